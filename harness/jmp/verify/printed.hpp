// Reports as JMP printed them. A printed figure stands for every value that rounds to it.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace neuralspec {

struct Interval {
  double low = 0;
  double high = 0;
};

struct PrintedFigure {
  std::string name;  // as the report spells it
  std::string text;
  std::optional<Interval> range;  // none for JMP's ".", and for a figure of no known kind
};

enum class FigureKind {
  generalized_r2,
  entropy_r2,
  rmse,
  mad,
  misclassification,
  nll,
  sse,
  n,
  response_sd,  // in no Neural report, but it settles the r² of a continuous response
  confusion,
  confusion_rates
};

using PrintedMatrix = std::vector<std::vector<PrintedFigure>>;

struct PrintedSet {
  std::string name;
  std::vector<std::pair<std::string, std::optional<FigureKind>>> order;  // each key, as given
  std::map<FigureKind, PrintedFigure> figures;                           // but for the matrices
  PrintedMatrix confusion;
  PrintedMatrix confusion_rates;
};

struct PrintedReport {
  std::string id;
  bool categorical = false;
  bool robust = false;
  std::size_t levels = 0;  // 0 if they are not listed
  std::vector<PrintedSet> sets;
};

// From YAML or JSON. Throws, with file and line, for what is not a list of reports.
std::vector<PrintedReport> read_printed_reports(const std::filesystem::path& path);

}  // namespace neuralspec
