#include "neuralspec/harness/audit/audit.hpp"

#include <memory>

#include "documents.hpp"
#include "neuralspec/harness/audit/content.hpp"
#include "neuralspec/harness/talk/plain_text.hpp"
#include "neuralspec/io/files.hpp"

namespace neuralspec {
namespace {

struct AuditArguments {
  std::string revision;
  std::string markdown;
  std::string command;
  std::string suite;
};

int run_audit(const AuditArguments& arguments) {
  const std::filesystem::path root = working_suite(arguments.suite);
  check_outputs({arguments.markdown}, suite_paths(root));
  const Audit audit = audit_against(root, arguments.revision, arguments.command);
  write_documents({{arguments.markdown, [&] { return defused(audit_markdown(audit)); }}},
                  defused(audit_text(audit)));
  return audit_problems(audit).empty() ? 0 : 1;
}

Action define_audit(CLI::App& command) {
  const auto arguments = std::make_shared<AuditArguments>();
  const auto option = [&](const char* name, std::string& value, const char* type,
                          const char* help) {
    return command.add_option(name, value, help)
        ->type_name(type)
        ->check([](const std::string& text) { return text.empty() ? "is empty" : ""; });
  };
  option("--against", arguments->revision, "REV", "The git revision to compare with")->required();
  option("--markdown", arguments->markdown, "FILE", "Also write the report for a pull request");
  option("--impl", arguments->command, "COMMAND", "The solver to run (default: neuralref serve)");
  option("--suite", arguments->suite, "DIR",
         "The folder that holds spec/, cases/ and golden/ (default: the checkout you are in)");
  return [arguments] { return run_audit(*arguments); };
}

const Subcommand kAudit("audit", "Show, clause by clause, what changed since a git revision",
                        "neuralcert audit --against HEAD --markdown audit.md", define_audit);

}  // namespace
}  // namespace neuralspec
