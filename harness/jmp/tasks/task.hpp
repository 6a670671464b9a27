// One request of fit.predict, as the files that a person or a script works from.
#pragma once

#include <filesystem>

#include "neuralspec/harness/run/run.hpp"

namespace neuralspec::tasking {

inline constexpr const char* kTaskOp = "fit.predict";
inline constexpr const char* kPredictionsFile = "predictions.csv";
inline constexpr const char* kRowColumn = "Row";
inline constexpr const char* kSetColumn = "Validation";
inline constexpr const char* kFrequencyColumn = "Freq";

struct Task {
  std::string case_id;
  std::string name;  // of its folder: the case's id and the request's place in it
  Json args;
};

// Those of the selected cases. Throws for a case of another op.
std::vector<Task> tasks_of(const Suite& suite, RunOptions options);

// The columns of a response's prediction, or of its levels' probabilities, as JMP names them.
std::vector<std::string> answer_columns(const Json& response);

// fit.csv: the inputs, the responses, and any frequencies and sets or folds.
std::string fit_table(const Json& args);

// new.csv: each row's number, and its inputs.
std::string new_table(const Json& args);

// settings.txt
std::string settings_text(const Task& task);

// launch.jsl, unless JMP's Neural platform has no way to ask for this fit.
std::optional<std::string> launch_script(const Json& args);

// run-in-jmp.jsl, which runs these tasks' launch scripts.
std::string jmp_script(const std::vector<std::string>& names);

struct Answer {
  Json predictions;
  std::string remark;  // what might explain a failure
};

// From the task's file of predictions. Throws std::runtime_error, saying where and why, if it is
// malformed.
Answer read_answer(const std::filesystem::path& file, const Json& args);

}  // namespace neuralspec::tasking
