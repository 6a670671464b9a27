#include "neuralspec/protocol/serve.hpp"

#include <iostream>

#include "fit_options.hpp"

namespace neuralspec {
namespace {

Action define_serve(CLI::App& command) {
  const auto engine = std::make_shared<Engine>(Engine::fast);
  add_engine_option(command, *engine);
  return [engine] {
    std::ios::sync_with_stdio(false);
    serve(std::cin, std::cout, *engine);
    return 0;
  };
}

const Subcommand kServe("serve", "Answer the harness's protocol on standard input and output",
                        R"(echo '{"id": 1, "op": "hello", "args": {}}' | neuralref serve)",
                        define_serve);

}  // namespace
}  // namespace neuralspec
