#include "neuralspec/protocol/json/json.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <set>

namespace neuralspec {
namespace {

// No object of ours has a tenth as many. Ordered objects take quadratic time to fill.
constexpr std::size_t kMostJsonKeys = 20'000;

// A first pass that builds nothing, and so can refuse a document before it costs time or stack.
class JsonLimits final : public nlohmann::json_sax<Json> {
 public:
  explicit JsonLimits(std::size_t most_values) : most_values_(most_values) {}

  bool null() override { return count(); }
  bool boolean(bool /*value*/) override { return count(); }
  bool number_integer(number_integer_t /*value*/) override { return count(); }
  bool number_unsigned(number_unsigned_t /*value*/) override { return count(); }
  bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return count(); }
  bool string(string_t& /*value*/) override { return count(); }
  bool binary(binary_t& /*value*/) override { return count(); }
  bool start_object(std::size_t /*size*/) override { return open(); }
  bool start_array(std::size_t /*size*/) override { return open(); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& name) override {
    if (!keys_.back().insert(name).second)
      fail(fmt::format("the key \"{:.80}\" is repeated", name));
    if (keys_.back().size() > kMostJsonKeys) {
      fail(fmt::format("an object has more than {} keys", kMostJsonKeys));
    }
    return true;
  }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const Json::exception& error) override {
    const std::string_view what = error.what();
    fail(std::string(what.substr(what.find("] ") + 2, 300)));
  }

 private:
  [[noreturn]] static void fail(const std::string& why) {
    throw Error(Fault::invalid_argument, "not valid JSON: " + why);
  }

  bool count() {
    if (++values_ <= most_values_) return true;
    throw Error(Fault::invalid_argument,
                fmt::format("it has more than the limit of {} values", most_values_));
  }

  bool open() {
    keys_.emplace_back();
    if (keys_.size() > kMostJsonDepth) fail(fmt::format("it nests over {} deep", kMostJsonDepth));
    return count();
  }

  bool close() {
    keys_.pop_back();
    return true;
  }

  std::vector<std::set<std::string>> keys_;
  std::size_t most_values_;
  std::size_t values_ = 0;
};

std::string_view subject_at(const std::string& path) {
  return path.empty() ? std::string_view("the document") : path;
}

}  // namespace

Json parse_json(std::string_view text, std::size_t most_values) {
  JsonLimits limits(most_values);
  Json::sax_parse(text, &limits);
  return Json::parse(text);
}

std::string one_line(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string exact_line(const Json& value) {
  try {
    return value.dump();
  } catch (const Json::type_error&) {
    throw Error(Fault::invalid_argument,
                fmt::format("{:.200} holds text that is not UTF-8", one_line(value)));
  }
}

Json number_json(std::optional<double> value) {
  if (!value || std::isnan(*value)) return nullptr;
  if (std::isinf(*value)) return *value > 0 ? "inf" : "-inf";
  return *value;
}

Json likelihood_json(double value) { return std::isnan(value) ? Json("nan") : number_json(value); }

Field Field::operator[](const char* key) const {
  if (!value_->is_object()) refuse("must be an object");
  const auto found = value_->find(key);
  if (found == value_->end()) refuse(fmt::format("lacks \"{}\"", key));
  return Field(*found, path_ + "/" + key);
}

std::vector<Field> Field::items() const {
  if (!value_->is_array()) refuse("must be a list");
  std::vector<Field> items;
  items.reserve(value_->size());
  for (const Json& item : *value_)
    items.emplace_back(item, path_ + "/" + std::to_string(items.size()));
  return items;
}

double Field::number() const {
  if (!value_->is_number()) refuse("must be a number");
  return value_->get<double>();
}

double Field::likelihood() const {
  if (value_->is_number()) return number();
  if (*value_ == "inf") return std::numeric_limits<double>::infinity();
  if (*value_ == "-inf") return -std::numeric_limits<double>::infinity();
  if (*value_ == "nan") return std::numeric_limits<double>::quiet_NaN();
  refuse(R"(must be a number, "inf", "-inf" or "nan")");
}

long Field::integer() const {
  const double value = number();
  if (value != std::floor(value) || std::abs(value) > 0x1p53) refuse("must be a whole number");
  return static_cast<long>(value);
}

bool Field::boolean() const {
  if (!value_->is_boolean()) refuse("must be true or false");
  return value_->get<bool>();
}

std::string Field::text() const {
  if (!value_->is_string()) refuse("must be a string");
  return value_->get<std::string>();
}

void Field::allow_only(std::initializer_list<std::string_view> keys) const {
  if (!value_->is_object()) refuse("must be an object");
  for (auto entry = value_->begin(); entry != value_->end(); ++entry) {
    if (std::ranges::find(keys, entry.key()) != keys.end()) continue;
    throw FieldError(
        Fault::invalid_argument,
        fmt::format("{} has the unknown key \"{:.80}\"; it may have {}", subject_at(path_),
                    entry.key(), fmt::join(keys.begin(), keys.end(), ", ")),
        path_ + "/" + entry.key());
  }
}

void Field::refuse(std::string_view why) const {
  throw FieldError(Fault::invalid_argument, fmt::format("{} {}", subject_at(path_), why), path_);
}

}  // namespace neuralspec
