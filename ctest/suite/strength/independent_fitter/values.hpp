// The request, and the plain values that the other files share.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace independent {

using std::size_t;
using Vector = std::vector<double>;
using Indices = std::vector<size_t>;

inline constexpr double kInfinity = std::numeric_limits<double>::infinity();
// Stands for a missing number or an undefined measure.
inline constexpr double kMissing = std::numeric_limits<double>::quiet_NaN();

// A matrix stored column by column, so that loops over rows are contiguous.
class Matrix {
 public:
  Matrix() = default;
  Matrix(size_t rows, size_t columns) : rows_(rows), columns_(columns), cells_(rows * columns) {}

  size_t rows() const { return rows_; }
  size_t columns() const { return columns_; }
  double& operator()(size_t i, size_t j) { return cells_[j * rows_ + i]; }
  double operator()(size_t i, size_t j) const { return cells_[j * rows_ + i]; }
  std::span<double> column(size_t j) { return {cells_.data() + j * rows_, rows_}; }
  std::span<const double> column(size_t j) const { return {cells_.data() + j * rows_, rows_}; }
  Vector& cells() { return cells_; }
  const Vector& cells() const { return cells_; }

 private:
  size_t rows_ = 0;
  size_t columns_ = 0;
  Vector cells_;
};

// A cell is missing, a number or a label.
using Cell = std::variant<std::monostate, double, std::string>;
using Row = std::vector<Cell>;
using Table = std::vector<Row>;

inline bool is_missing(const Cell& cell) { return std::holds_alternative<std::monostate>(cell); }

enum class Activation { tanh, linear, gaussian };
enum class Penalty { none, squared, absolute, weight_decay };
enum class Family { gaussian, laplacian, multinomial };
enum class Set { training, validation, test, none };

struct Response {
  Family family = Family::gaussian;
  std::vector<std::string> levels;

  bool categorical() const { return family == Family::multinomial; }
  size_t outputs() const { return categorical() ? levels.size() - 1 : 1; }
};

// Exactly one of the four forms is present.
struct Validation {
  std::optional<std::vector<Set>> sets;
  std::optional<std::vector<std::optional<size_t>>> folds;
  std::optional<double> holdback;
  std::optional<size_t> kfold;
};

// The arguments of fit.predict. A fit without boosting is a fit of one stage.
struct Request {
  std::vector<bool> categorical_inputs;
  std::vector<Response> responses;  // Their levels are in the order in which to report them.
  Table rows;
  Table actual;
  Table new_rows;
  Vector frequencies;
  Validation validation;
  std::vector<std::vector<Activation>> hidden;
  Penalty penalty = Penalty::squared;
  std::uint64_t seed = 0;
  size_t tours = 1;
  size_t stage_limit = 1;
  double rate = 1;
  bool informative_missing = false;
  bool transform_covariates = false;
};

// Thrown when the spec calls for an error.
struct Refusal {
  std::string code;
  std::string message;
};

inline void require(bool condition, const char* code, const char* message) {
  if (!condition) throw Refusal{code, message};
}

}  // namespace independent
