#include "neuralspec/harness/judge/compare.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace neuralspec {
namespace {

// A wrong table is wrong in most of its cells, and the first few tell as much as all.
constexpr std::size_t kMostDifferences = 20;
constexpr double kMostDigits = 16;

std::size_t longest_list(const Json& value) {
  if (!value.is_structured()) return 0;
  std::size_t longest = value.is_array() ? value.size() : 0;
  for (const Json& item : value) longest = std::max(longest, longest_list(item));
  return longest;
}

double sum_of_numbers(const Json& value) {
  if (!value.is_structured()) return value.is_number() ? value.get<double>() : 0;
  double sum = 0;
  for (const Json& item : value) sum += sum_of_numbers(item);
  return sum;
}

double largest_number(const Json& value) {
  if (!value.is_structured()) return value.is_number() ? std::abs(value.get<double>()) : 0;
  double largest = 0;
  for (const Json& item : value) largest = std::max(largest, largest_number(item));
  return largest;
}

double rows_of_request(const Json& args) {
  for (const char* key : {"frequencies", "n", "confusion"}) {
    if (args.contains(key)) return sum_of_numbers(args[key]);
  }
  for (const char* key : {"actual", "values"}) {
    if (args.contains(key)) return static_cast<double>(args[key].size());
  }
  return 0;
}

const Json kNothingCarried = 0;

const Json& carried_by(const Json& carried, const std::string& key) {
  if (!carried.is_object()) return carried;
  return carried.contains(key) ? carried[key] : kNothingCarried;
}

const Json& carried_by(const Json& carried, std::size_t index) {
  if (!carried.is_array()) return carried;
  return index < carried.size() ? carried[index] : kNothingCarried;
}

bool is_unround(const Json& value) {
  if (!value.is_number()) return false;
  const double number = value.get<double>();
  return std::abs(number) > 1e-3 && 4 * number != std::floor(4 * number);
}

struct ResultWalk {
  const ToleranceBasis& basis;
  const std::map<std::string, Rule>& rules;
  Verdict verdict;
  Json::json_pointer path;

  struct FieldRule {
    Rule rule = Rule::exact;
    double largest = 0;  // of the field's numbers
  };

  void differ(Difference difference) {
    difference.path = path.to_string();
    const double digits = difference.digits.value_or(0);
    WrongField& field =
        verdict.wrong_fields.try_emplace(field_holding(difference.path), WrongField{digits})
            .first->second;
    field.digits = std::min(field.digits, digits);
    field.has_real = field.has_real || is_unround(difference.actual);
    if (verdict.differences.size() < kMostDifferences) {
      verdict.differences.push_back(std::move(difference));
    }
  }

  [[nodiscard]] double size_by(const FieldRule& field, double size, double carried) const {
    switch (field.rule) {
      case Rule::unit:
        return size + 1;
      case Rule::terms:
      case Rule::gradient:
        return std::max(size, carried);
      case Rule::rows:
        return size + basis.rows;
      case Rule::array:
        return field.largest;
      case Rule::exponential:
        return size > 0 && size < 1 ? size * (1 - std::log(size)) : size;
      default:
        return size;
    }
  }

  void number(const FieldRule& field, const Json& expected, const Json& actual, const Json& sizes) {
    const double wanted = expected.get<double>();
    const double error = std::abs(actual.get<double>() - wanted);
    // A size that overflowed, or is 0/0 at a degenerate point, must not excuse every answer.
    const double carried =
        sizes.is_number() && std::isfinite(sizes.get<double>()) ? sizes.get<double>() : 0;
    const double size = size_by(field, std::abs(wanted), carried);
    const double tolerance = basis.tolerance(size, carried);
    // NIST's log relative error. A value that is 0 to within its tolerance has no digits of its
    // own, so its error is set against the size that it was computed from.
    const double against = std::abs(wanted) > tolerance ? std::abs(wanted) : size + carried;
    const double digits =
        error <= basis.allowances.floor
            ? kMostDigits
            : std::clamp(0 - std::log10(error / (against > 0 ? against : 1)), 0.0, kMostDigits);
    verdict.digits = std::min(verdict.digits.value_or(digits), digits);
    verdict.tolerance_used = std::max(
        verdict.tolerance_used, std::min(error / tolerance, std::numeric_limits<double>::max()));
    if (!(error <= tolerance)) {
      differ({.expected = expected, .actual = actual, .digits = digits, .tolerance = tolerance});
    }
  }

  void object(const Json& expected, const Json& actual, const Json& carried) {
    for (auto entry = expected.begin(); entry != expected.end(); ++entry) {
      path.push_back(entry.key());
      if (actual.contains(entry.key())) {
        const auto rule = rules.find(entry.key());
        FieldRule field{rule == rules.end() ? Rule::exact : rule->second};
        if (field.rule == Rule::array) field.largest = largest_number(*entry);
        value(field, *entry, actual[entry.key()], carried_by(carried, entry.key()));
      } else {
        differ({.message = "this field is missing", .expected = *entry});
      }
      path.pop_back();
    }
    for (auto entry = actual.begin(); entry != actual.end(); ++entry) {
      if (expected.contains(entry.key())) continue;
      path.push_back(entry.key());
      differ({.message = "the result should not have this field", .actual = *entry});
      path.pop_back();
    }
  }

  void list(const FieldRule& field, const Json& expected, const Json& actual, const Json& carried) {
    if (expected.size() != actual.size()) {
      differ({.message = fmt::format("the list should have {} elements, not {}", expected.size(),
                                     actual.size()),
              .expected = expected,
              .actual = actual});
      return;
    }
    for (std::size_t index = 0; index < expected.size(); ++index) {
      path.push_back(std::to_string(index));
      value(field, expected[index], actual[index], carried_by(carried, index));
      path.pop_back();
    }
  }

  void value(const FieldRule& field, const Json& expected, const Json& actual,
             const Json& carried) {
    if (expected.is_object() && actual.is_object()) {
      object(expected, actual, carried);
    } else if (expected.is_array() && actual.is_array()) {
      list(field, expected, actual, carried);
    } else if (carried.is_string() && carried == kAnyValue &&
               (actual.is_number() || actual.is_null() || actual == "inf" || actual == "-inf")) {
      return;
    } else if (expected.is_number() && actual.is_number() && field.rule != Rule::exact) {
      number(field, expected, actual, carried);
    } else if (expected != actual) {
      differ({.expected = expected, .actual = actual});
    }
  }
};

}  // namespace

std::string field_holding(const std::string& path) {
  const std::size_t in_last_key = path.find_last_not_of("/0123456789");
  return in_last_key == std::string::npos ? path : path.substr(0, path.find('/', in_last_key));
}

double ToleranceBasis::noise() const {
  return factor * allowances.roundoff * (allowances.carried + std::sqrt(length));
}

double ToleranceBasis::tolerance(double size, double carried) const {
  return factor * allowances.roundoff * (allowances.own + length) * size + noise() * carried +
         allowances.floor;
}

ToleranceBasis tolerance_basis(const Allowances& allowances, const Json& args) {
  return {allowances, static_cast<double>(longest_list(args)), rows_of_request(args)};
}

Verdict compare_results(const ToleranceBasis& basis, const std::map<std::string, Rule>& rules,
                        const Json& expected, const Json& actual, const Json& carried) {
  ResultWalk walk{basis, rules, {}, Json::json_pointer()};
  walk.value({}, expected, actual, carried);
  return std::move(walk.verdict);
}

}  // namespace neuralspec
