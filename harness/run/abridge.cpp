#include "neuralspec/harness/run/abridge.hpp"

#include "neuralspec/harness/transport/plain_text.hpp"

namespace neuralspec {
namespace {

constexpr std::size_t kAlwaysKeptBytes = 16'000;
constexpr std::size_t kMostTimesTheGolden = 16;  // a golden's 0 may come back with 17 digits
constexpr std::size_t kMostQuotedBytes = 2'000;

}  // namespace

void abridge_failure(CaseOutcome& failure, std::size_t bytes) {
  const std::optional<Golden>& golden = failure.test.golden;
  const std::size_t golden_bytes = golden ? one_line(golden->reply).size() : 0;
  if (bytes <= kAlwaysKeptBytes + kMostTimesTheGolden * golden_bytes) return;
  failure.replies.clear();
  failure.verdict.wrong_fields.clear();
  for (Difference& difference : failure.verdict.differences) {
    for (std::string* text : {&difference.path, &difference.message}) {
      if (text->size() > kMostQuotedBytes) clipped(*text).swap(*text);
    }
    for (Json* value : {&difference.expected, &difference.actual}) {
      const std::string text = one_line(*value);
      if (text.size() > kMostQuotedBytes) *value = clipped(text);
    }
  }
}

}  // namespace neuralspec
