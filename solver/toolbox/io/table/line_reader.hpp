#pragma once

#include <cstdio>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace neuralspec {

inline constexpr std::size_t kMostRowBytes = std::size_t{16} << 20U;

// The lines of a file, a pipe or bytes in memory as UTF-8, without a byte-order mark. CR, LF and
// CRLF end a line.
class LineReader {
 public:
  // The path "-" is standard input. `encoding` is a name that iconv knows.
  LineReader(const std::string& path, std::string encoding);
  // The bytes must outlive the reader. `name` stands for them in messages.
  LineReader(std::string name, std::string_view bytes, std::string encoding);

  // The next line, valid until the next call. Throws Error at bytes that are not in the encoding.
  std::optional<std::string_view> next();

  [[nodiscard]] const std::string& name() const { return name_; }

 private:
  void start(std::FILE* file);
  void decode_more();
  void unify_line_ends(std::size_t from);

  std::string name_;
  std::string encoding_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{nullptr, nullptr};
  std::unique_ptr<void, int (*)(void*)> decoder_;
  std::string undecoded_;  // the start of a character that the next read completes
  std::string text_;
  std::size_t start_ = 0;  // of the next line in `text_`
  std::size_t lines_ = 0;
  bool after_return_ = false;
  bool ended_ = false;
  bool invalid_ = false;  // `text_` stops at bytes that are not text
};

}  // namespace neuralspec
