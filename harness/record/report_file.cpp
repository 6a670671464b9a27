#include "neuralspec/harness/record/report_file.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <ctime>

#include "neuralspec/formulas/error.hpp"
#include "neuralspec/harness/transport/plain_text.hpp"
#include "neuralspec/io/files.hpp"

namespace neuralspec {
namespace {

constexpr std::size_t kMostReportBytes = std::size_t{256} << 20U;

}  // namespace

std::string todays_date() { return fmt::format("{:%Y-%m-%d}", fmt::gmtime(std::time(nullptr))); }

Json text_or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

std::string option_words(std::initializer_list<std::pair<const char*, std::string>> options) {
  std::string words;
  for (const auto& [option, value] : options) {
    if (!value.empty()) words += fmt::format(" {} {}", option, shell_word(value));
  }
  return words;
}

std::string report_file_text(const Json& report) {
  return report.dump(1, ' ', false, Json::error_handler_t::replace) + '\n';
}

void read_report(const std::filesystem::path& path, const std::function<void(const Field&)>& read) {
  try {
    const Json json = parse_json(read_file(path, kMostReportBytes));
    const Field report(json);
    if (!report.has("format") || !report["format"].text().starts_with("neuralcert-")) {
      report.refuse("is not a report of neuralcert");
    }
    if (report["version"].integer() != kReportFileVersion) {
      report["version"].refuse(fmt::format("must be {} for this neuralcert", kReportFileVersion));
    }
    read(report);
  } catch (const Error& error) {
    throw std::runtime_error(defused(fmt::format("{}: {}", path.string(), error.what())));
  }
}

std::string report_to_confirm(const std::string& written, const std::string& rerun) {
  return written.empty() || written == "-" || written.starts_with("/dev/") ? rerun : written;
}

}  // namespace neuralspec
