#include "documents.hpp"

#include <iostream>

#include "neuralspec/io/files.hpp"

namespace neuralspec {

void add_file_option(CLI::App& command, const char* name, std::string& path, const char* help) {
  // An unset shell variable should not cost the user the result.
  const auto named = [](const std::string& text) {
    return text.empty() ? "the path is empty" : "";
  };
  command.add_option(name, path, help)->check(named)->type_name("FILE")->group("Output");
}

void check_documents(const std::vector<Document>& documents,
                     const std::vector<std::string>& inputs) {
  std::vector<std::filesystem::path> outputs;
  outputs.reserve(documents.size());
  for (const Document& document : documents) outputs.emplace_back(document.path);
  check_outputs(outputs, {inputs.begin(), inputs.end()});
}

void write_documents(const std::vector<Document>& documents, const std::string& text) {
  // If one of them cannot be made, none is written.
  std::vector<std::string> contents;
  contents.reserve(documents.size());
  for (const Document& document : documents) {
    contents.push_back(document.path.empty() ? "" : document.content());
  }
  const std::string* printed = &text;
  for (std::size_t index = 0; index < documents.size(); ++index) {
    if (is_standard_output(documents[index].path)) {
      printed = &contents[index];
    } else if (!documents[index].path.empty()) {
      write_file(documents[index].path, contents[index]);
    }
  }
  std::cout << *printed;
}

}  // namespace neuralspec
