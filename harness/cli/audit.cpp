#include "neuralspec/harness/audit/audit.hpp"

#include <memory>

#include "neuralspec/command/command.hpp"
#include "neuralspec/command/output_files.hpp"
#include "neuralspec/harness/audit/lock.hpp"
#include "neuralspec/harness/cli/suite_option.hpp"
#include "neuralspec/harness/record/report_file.hpp"
#include "neuralspec/harness/transport/plain_text.hpp"
#include "neuralspec/io/files.hpp"

namespace neuralspec {
namespace {

struct AuditArguments {
  AuditOptions options;
  std::string markdown;
  std::string json;
  std::string suite;
};

int run_audit(const AuditArguments& arguments) {
  const std::filesystem::path root = find_suite(arguments.suite);
  std::vector<std::filesystem::path> kept = suite_paths(root);
  kept.insert(kept.end(), {root / kLockFile, root / kDeclarationsFile});
  check_outputs({arguments.markdown, arguments.json}, kept);
  const Audit audit = audit_against(root, arguments.options);
  write_output_files({{arguments.markdown, [&] { return defused(audit_markdown(audit)); }},
                      {arguments.json, [&] { return report_file_text(audit_json(audit)); }}},
                     defused(audit_text(audit)));
  return audit_problems(audit).empty() ? 0 : 1;
}

Action define_audit(CLI::App& command) {
  const auto arguments = std::make_shared<AuditArguments>();
  const auto option = [&](const char* name, std::string& value, const char* type,
                          const char* help) {
    return command.add_option(name, value, help)->type_name(type)->check(has_text);
  };
  option("--against", arguments->options.revision, "REV", "The git revision to compare with")
      ->required();
  option("--markdown", arguments->markdown, "FILE", "Also write the report for a pull request");
  option("--json", arguments->json, "FILE", "Also write the report as JSON");
  option("--impl", arguments->options.solver, "COMMAND",
         "The solver to run (default: neuralref serve)");
  option("--python", arguments->options.python, "PROGRAM",
         "The Python that runs the oracle and the equations (default: python3)");
  DeclarationRequest& declare = arguments->options.declare;
  CLI::Option* reason = option("--reason", declare.reason, "TEXT", "Why the declaration holds");
  const auto declaration = [&](Claim claim, const char* help) {
    command.add_option("--" + std::string(name_of(claim)), declare.names[claim], help)
        ->type_name("NAME")
        ->delimiter(',')
        ->needs(reason);
  };
  declaration(Claim::wording_only, "Declare that this clause or page means what it did at REV");
  declaration(Claim::freedom, "Declare that it keeps its rule, and now allows another answer too");
  declaration(Claim::beyond_goldens,
              "Declare a real change to a page, or to a clause that has no goldens");
  add_suite_option(command, arguments->suite);
  return [arguments] { return run_audit(*arguments); };
}

const Subcommand kAudit("audit", "Show, clause by clause, what changed since a git revision",
                        "neuralcert audit --against HEAD --markdown audit.md", define_audit);

}  // namespace
}  // namespace neuralspec
