#include "neuralspec/command/command.hpp"

int main(int argc, char** argv) {
  return neuralspec::run_program(
      "neuralref", "The reference solver of neuralspec: fits, scores and reports neural networks.",
      1, argc, argv);
}
