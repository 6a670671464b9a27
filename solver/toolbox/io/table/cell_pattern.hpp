#pragma once

#include <regex.h>

#include <string>
#include <string_view>

namespace neuralspec {

// A POSIX pattern, which ignores case.
class CellPattern {
 public:
  explicit CellPattern(const char* pattern) {
    regcomp(&compiled_, pattern, REG_EXTENDED | REG_ICASE | REG_NOSUB);
  }
  CellPattern(const CellPattern&) = delete;
  CellPattern& operator=(const CellPattern&) = delete;
  ~CellPattern() { regfree(&compiled_); }

  [[nodiscard]] bool matches(std::string_view cell) const {
    constexpr std::size_t kLongest = 64;
    return cell.size() <= kLongest &&
           regexec(&compiled_, std::string(cell).c_str(), 0, nullptr, 0) == 0;
  }

 private:
  regex_t compiled_{};
};

}  // namespace neuralspec
