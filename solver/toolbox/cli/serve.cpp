#include "neuralspec/protocol/serve.hpp"

#include <iostream>

#include "neuralspec/command/command.hpp"
#include "neuralspec/options/option_table.hpp"

namespace neuralspec {
namespace {

Action define_serve(CLI::App& command) {
  const auto options = std::make_shared<FitOptions>();
  add_options(command, solver_options(*options));
  return [options] {
    std::ios::sync_with_stdio(false);
    serve(std::cin, std::cout, options->engine, options->search);
    return 0;
  };
}

const Subcommand kServe("serve", "Answer the harness's protocol on standard input and output",
                        R"(echo '{"id": 1, "op": "hello", "args": {}}' | neuralref serve)",
                        define_serve);

}  // namespace
}  // namespace neuralspec
