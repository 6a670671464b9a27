#include "neuralspec/harness/certify/certificate.hpp"
#include "neuralspec/harness/cli/run_options.hpp"
#include "neuralspec/harness/record/report_file.hpp"

namespace neuralspec {
namespace {

struct CertifyArguments : RunArguments {
  std::string html;
  std::string rerun;
  std::string write_tasks;
};

int run_certify(CertifyArguments& arguments) {
  RunOptions& options = arguments.run;
  if (options.command.empty() && options.replies.empty() && arguments.write_requests.empty() &&
      options.tasks.empty() && arguments.write_tasks.empty()) {
    throw std::runtime_error(
        "certify needs --impl 'COMMAND', or --requests and --replies, or --tasks");
  }
  options.generated = kCertifyGenerated;
  const bool reruns = !arguments.rerun.empty();
  const Json earlier =
      reruns ? adopt_certificate(arguments.rerun, options, arguments.seed) : Json();
  const Suite suite = prepare_run(arguments, {arguments.html}, arguments.rerun);
  if (!arguments.write_requests.empty()) return write_requests(suite, arguments);
  if (!arguments.write_tasks.empty()) {
    const std::size_t count = write_task_folder(suite, options, arguments.write_tasks);
    std::cerr << "Wrote " << count << " tasks in " << arguments.write_tasks
              << ". Its README.txt says how to do them and have them judged.\n";
    return 0;
  }

  Certification certification =
      certify(suite, options, implementation_under_test(suite, options), !arguments.seed);
  certification.record = report_to_confirm(arguments.json, arguments.rerun);
  const Diagnosis diagnosis = diagnose(suite, certification.run);
  const Json certificate = certificate_json(suite, certification, diagnosis);
  const Json view = certificate_view(suite, certification, diagnosis, certificate, arguments.shown);
  const Comparison comparison =
      reruns ? compare_certificate(earlier, suite, certification) : Comparison();
  write_output_files({{arguments.json, [&] { return report_file_text(certificate); }},
                      {arguments.html, [&] { return certificate_html(view); }}},
                     check_text(suite, certification.run, diagnosis, arguments.shown) +
                         verdicts_text(view, arguments.shown) +
                         rerun_text(arguments.rerun, comparison));
  return certificate["conforms"] == true && comparison.differences.empty() ? 0 : 1;
}

Action define_certify(CLI::App& command) {
  const auto arguments = std::make_shared<CertifyArguments>();
  add_run_options(command, *arguments);
  command.add_option("--html", arguments->html, "Write the certificate as one HTML page")
      ->type_name("FILE")
      ->excludes("--write-requests");
  command
      .add_option("--rerun", arguments->rerun,
                  "Take the seed, levels and precision of this JSON certificate, and compare")
      ->type_name("FILE")
      ->excludes("--seed", "--level", "--precision");
  command
      .add_option("--write-tasks", arguments->write_tasks,
                  "Only write the behaviour experiments as tables, for a program with no adapter")
      ->type_name("DIR")
      ->excludes("--impl", "--replies", "--write-requests", "--tasks", "--json", "--html",
                 "--rerun");
  return [arguments] { return run_certify(*arguments); };
}

const Subcommand kCertify(
    "certify", "Award levels, on the committed cases and freshly generated ones",
    "neuralcert certify --impl 'neuralref serve' --json certificate.json --html certificate.html",
    define_certify);

}  // namespace
}  // namespace neuralspec
