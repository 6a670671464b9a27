// JSON as spec/protocol.md writes values, and a reader whose errors say where.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "neuralspec/formulas/error.hpp"

namespace neuralspec {

using Json = nlohmann::ordered_json;

// A model nests 6 deep and a fit's trace 10.
inline constexpr int kMostJsonDepth = 64;

// Throws Error for text that is not JSON, repeats a key in an object, or nests past the limit. Each
// number, string, list and so on counts toward `most_values`, which bounds the memory taken.
Json parse_json(std::string_view text, std::size_t most_values = SIZE_MAX);

// Compact text on one line. Bytes that are not UTF-8 become U+FFFD.
std::string one_line(const Json& value);

// The same for text that must come back as it was, so it throws Error for such bytes.
std::string exact_line(const Json& value);

// A result: infinities become "inf" and "-inf"; NaN or no value becomes null, for undefined.
Json number_json(std::optional<double> value);

// A likelihood in a trace: the same, but NaN becomes "nan".
Json likelihood_json(double value);

// A fault in a document. From its path, a reader that knows the document's lines can name one.
struct FieldError : Error {
  FieldError(Fault code, const std::string& text, std::string where)
      : Error(code, text), path(std::move(where)) {}
  std::string path;
};

// A place in a document, which must outlive it. Each accessor throws FieldError if the
// value is absent or of another type.
class Field {
 public:
  explicit Field(const Json& value, std::string path = "")
      : value_(&value), path_(std::move(path)) {}

  [[nodiscard]] const Json& json() const { return *value_; }
  [[nodiscard]] bool is_null() const { return value_->is_null(); }
  [[nodiscard]] bool has(const char* key) const { return value_->contains(key); }
  [[nodiscard]] Field operator[](const char* key) const;
  [[nodiscard]] std::vector<Field> items() const;

  [[nodiscard]] double number() const;
  [[nodiscard]] double likelihood() const;  // a number, "inf", "-inf" or "nan"
  [[nodiscard]] long integer() const;
  [[nodiscard]] bool boolean() const;
  [[nodiscard]] std::string text() const;
  [[nodiscard]] bool flag(const char* key) const { return has(key) && (*this)[key].boolean(); }

  // read(item) for each item of a list, as in `field.list(&Field::text)`.
  template <typename Read>
  [[nodiscard]] auto list(Read read) const {
    std::vector<std::invoke_result_t<Read, const Field&>> values;
    for (const Field& item : items()) values.push_back(std::invoke(read, item));
    return values;
  }

  // Throws unless this is an object with no other keys. The error has the unknown key's path.
  void allow_only(std::initializer_list<std::string_view> keys) const;

  // Throws invalid_argument with the path and `why`.
  [[noreturn]] void refuse(std::string_view why) const;

  [[nodiscard]] const std::string& path() const { return path_; }

 private:
  const Json* value_;
  std::string path_;
};

}  // namespace neuralspec
