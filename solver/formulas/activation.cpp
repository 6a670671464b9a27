#include "neuralspec/formulas/activation.hpp"

namespace neuralspec {

std::string_view name_of(Activation activation) {
  switch (activation) {
    case Activation::tanh:
      return "tanh";
    case Activation::linear:
      return "linear";
    case Activation::gaussian:
      return "gaussian";
  }
  return {};
}

Activation activation_named(std::string_view name) {
  return value_named<Activation>(name, "an activation");
}

arma::vec activate(Activation activation, const arma::vec& sums) {
  switch (activation) {
    case Activation::tanh:
      return arma::tanh(sums);
    case Activation::linear:
      return sums;
    case Activation::gaussian:
      return arma::exp(-arma::square(sums));
  }
  return {};
}

arma::vec activation_slopes(Activation activation, const arma::vec& sums) {
  switch (activation) {
    case Activation::tanh:
      return 1 - arma::square(arma::tanh(sums));
    case Activation::linear:
      return arma::ones(sums.n_elem);
    case Activation::gaussian:
      return -2 * sums % arma::exp(-arma::square(sums));
  }
  return {};
}

}  // namespace neuralspec
