#include "neuralspec/protocol/json/matrix_json.hpp"

#include <fmt/format.h>

namespace neuralspec {

arma::vec read_vector(const Field& list) { return {list.list(&Field::number)}; }

arma::mat read_matrix(const Field& rows, arma::uword columns_if_empty) {
  const std::vector<arma::vec> values = rows.list(read_vector);
  for (std::size_t row = 0; row < values.size(); ++row) {
    if (values[row].n_elem != values[0].n_elem) {
      const std::string path = fmt::format("{}/{}", rows.path(), row);
      throw FieldError(Fault::shape_mismatch,
                       fmt::format("{} has {} numbers, but {}/0 has {}", path, values[row].n_elem,
                                   rows.path(), values[0].n_elem),
                       path);
    }
  }
  arma::mat matrix(values.size(), values.empty() ? columns_if_empty : values[0].n_elem);
  for (std::size_t row = 0; row < values.size(); ++row) matrix.row(row) = values[row].t();
  return matrix;
}

Json vector_json(const arma::vec& values) {
  Json list = Json::array();
  for (const double value : values) list.push_back(number_json(value));
  return list;
}

Json matrix_json(const arma::mat& values) {
  Json rows = Json::array();
  for (arma::uword row = 0; row < values.n_rows; ++row) {
    rows.push_back(vector_json(values.row(row).t()));
  }
  return rows;
}

}  // namespace neuralspec
