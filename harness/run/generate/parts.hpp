// Random pieces of requests. Numbers are short, and any that meets a bound or is summed and then
// compared is a multiple of 1/4, so that no answer turns on rounding.
#pragma once

#include <functional>

#include "neuralspec/harness/judge/draws.hpp"
#include "neuralspec/protocol/json/json.hpp"

namespace neuralspec {

// `count` results of `make`, in the order made.
Json list_of(long count, const std::function<Json()>& make);

class Parts : public Draws {
 public:
  Parts(std::uint64_t seed, std::string_view name, bool beyond_core)
      : Draws(seed, name), beyond_core_(beyond_core) {}

  // Whether to use a feature that core lacks.
  bool extra(double probability = 0.5) { return beyond_core_ && chance(probability); }

  long row_count() { return chance(0.05) ? whole(20, 60) : whole(3, 9); }
  double number(double low, double high);  // with two decimals
  double quarters(double low, double high);
  double weight() { return chance(0.08) ? 0 : number(-1.5, 1.5); }
  Json numbers(long count, double low, double high);
  Json matrix(long rows, long columns, double low, double high);
  Json or_missing(Json cell) { return chance(0.15) ? Json() : std::move(cell); }

  // Numbers with an origin and a unit of their own, or now and then all equal.
  Json column(long rows, bool may_be_constant = true);
  Json table(long rows, long columns, bool may_be_constant = true);
  Json design(long rows, long elements);
  Json probabilities(long rows, long levels);
  Json likelihood();  // with many ties, and some that are not finite
  Json levels(long count);
  Json labels(long rows, const Json& levels);

  Json transform();
  double value_for(const Json& transform, bool may_lie_outside);
  Json inputs();
  Json rows(long count, const Json& inputs, bool may_lack_a_code);
  Json response(const std::string& name, bool categorical);
  Json responses();
  Json cells(long rows, const Json& response);
  Json actual(long rows, const Json& responses);

  std::string activation();
  std::string penalty();
  Json layer(long nodes, long reads);
  Json network(long elements, long outputs);  // {hidden, output}
  Json edges(const std::vector<long>& sizes);

  // The arguments, perhaps with `frequencies`.
  Json with_frequencies(Json args, long rows);

 private:
  bool beyond_core_;
};

// The design elements of these inputs, or the outputs of these responses.
long width_of(const Json& columns);

}  // namespace neuralspec
