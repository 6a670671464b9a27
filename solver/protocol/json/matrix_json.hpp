// Vectors and matrices as JSON lists. A matrix is a list of rows.
#pragma once

#include <armadillo>

#include "neuralspec/protocol/json/json.hpp"

namespace neuralspec {

arma::vec read_vector(const Field& list);

// Throws shape_mismatch if the rows differ in length. With no row, it has `columns_if_empty`.
arma::mat read_matrix(const Field& rows, arma::uword columns_if_empty = 0);

// Each number is written by number_json.
Json vector_json(const arma::vec& values);
Json matrix_json(const arma::mat& values);

}  // namespace neuralspec
