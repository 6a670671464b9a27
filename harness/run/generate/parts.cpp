#include "neuralspec/harness/run/generate/parts.hpp"

#include <algorithm>
#include <utility>

#include "neuralspec/formulas/penalty.hpp"

namespace neuralspec {
namespace {

template <typename Enum>
std::vector<std::string> names_but(Enum usual) {
  std::vector<std::string> names = every_name<Enum>();
  std::erase(names, name_of(usual));
  return names;
}

Json transposed(const Json& columns, long rows) {
  Json table(rows, Json::array());
  for (const Json& column : columns) {
    for (long row = 0; row < rows; ++row) table[row].push_back(column[row]);
  }
  return table;
}

}  // namespace

Json list_of(long count, const std::function<Json()>& make) {
  Json list = Json::array();
  for (long index = 0; index < count; ++index) list.push_back(make());
  return list;
}

double Parts::number(double low, double high) {
  return static_cast<double>(whole(std::lround(100 * low), std::lround(100 * high))) / 100;
}

double Parts::quarters(double low, double high) {
  return static_cast<double>(whole(std::lround(4 * low), std::lround(4 * high))) / 4;
}

Json Parts::numbers(long count, double low, double high) {
  return list_of(count, [&] { return number(low, high); });
}

Json Parts::matrix(long rows, long columns, double low, double high) {
  return list_of(rows, [&] { return numbers(columns, low, high); });
}

Json Parts::column(long rows, bool may_be_constant) {
  const double origin = chance(0.5) ? 0 : number(-12, 12);
  const double spread = may_be_constant && chance(0.08) ? 0 : 4;
  const double unit = pick<double>({1, 1, 1, 1, 0.01, 100});
  return list_of(rows,
                 [&] { return to_digits(unit * number(origin - spread, origin + spread), 4); });
}

Json Parts::table(long rows, long columns, bool may_be_constant) {
  return transposed(list_of(columns, [&] { return column(rows, may_be_constant); }), rows);
}

Json Parts::design(long rows, long elements) {
  Json design = matrix(rows, elements, -2, 2);
  for (Json& row : design) row.push_back(1);
  return design;
}

Json Parts::probabilities(long rows, long levels) {
  return list_of(rows, [&] {
    const long steps = chance(0.3) ? 10 : 1000;  // tenths bring ties and zeros
    std::vector<long> cuts{0, steps};
    for (long level = 1; level < levels; ++level) cuts.push_back(whole(1, steps - 1));
    std::ranges::sort(cuts);
    Json row;
    for (long level = 0; level < levels; ++level) {
      row.push_back(static_cast<double>(cuts[level + 1] - cuts[level]) /
                    static_cast<double>(steps));
    }
    return row;
  });
}

Json Parts::likelihood() {
  if (chance(0.1)) return pick<const char*>({"nan", "nan", "inf", "inf", "-inf"});
  return chance(0.4) ? quarters(-0.5, 0.5) : quarters(-3, 12);
}

Json Parts::levels(long count) {
  auto pool = pick<std::vector<const char*>>(
      {{"A", "B", "C", "D", "E", "F"},
       {"a", "B", "b", "Zoo", "é", "z", "", " a", "NA", "null", "10", "9", "Ａ", "😀"},
       {"1", "2", "10", "-3", "1.0", "2e1", ".5", "+4", "01", "-20"}});
  shuffle(pool);
  pool.resize(count);
  return pool;
}

Json Parts::labels(long rows, const Json& levels) {
  return list_of(rows, [&] {
    // The lesser of two draws leaves the levels unbalanced.
    const std::size_t first = index(levels.size());
    return or_missing(levels[std::min(first, index(levels.size() + 1))]);
  });
}

Json Parts::transform() {
  Json transform{{"family", chance(0.5) ? "su" : "sb"},
                 {"gamma", number(-1.5, 1.5)},
                 {"delta", number(0.3, 2)},
                 {"location", quarters(-5, 3)},
                 {"scale", quarters(1.5, 9)}};
  if (transform["family"] == "sb" && chance(0.4)) {
    const double low = transform["location"];
    const double high = low + transform["scale"].get<double>();
    transform["clamp"] = {low + quarters(0.25, 0.5), high - quarters(0.25, 0.75)};
  }
  return transform;
}

double Parts::value_for(const Json& transform, bool may_lie_outside) {
  if (transform["family"] == "su") return chance(0.1) ? number(-900, 900) : number(-9, 9);
  const double low = transform["location"];
  const double high = low + transform["scale"].get<double>();
  if (may_lie_outside && chance(0.1))
    return chance(0.5) ? low - quarters(0, 1) : high + quarters(0, 1);
  return number(low + 0.1, high - 0.1);
}

Json Parts::inputs() {
  long made = 0;
  return list_of(whole(1, 4), [&] {
    Json input{{"name", "x" + std::to_string(++made)}, {"type", "continuous"}};
    if (chance(0.45)) {
      input["type"] = "categorical";
      input["levels"] = levels(whole(1, 4));
      if (extra()) input["missing_level"] = true;
      return input;
    }
    if (extra(0.35)) input["transform"] = transform();
    if (extra()) input["mean"] = number(-2, 2);
    if (input.contains("mean") && chance(0.6)) input["indicator"] = true;
    return input;
  });
}

Json Parts::rows(long count, const Json& inputs, bool may_lack_a_code) {
  const auto cell = [&](const Json& input) -> Json {
    const bool coded = input.contains("mean") || input.contains("missing_level");
    if (chance(coded ? 0.25 : may_lack_a_code ? 0.04 : 0)) return nullptr;
    if (input.contains("levels")) {
      if (may_lack_a_code && chance(0.04)) return "unheard of";
      return input["levels"][index(input["levels"].size())];
    }
    if (!input.contains("transform")) return number(-3, 3);
    return value_for(input["transform"], may_lack_a_code || input["transform"].contains("clamp"));
  };
  return list_of(count, [&] {
    Json row;
    for (const Json& input : inputs) row.push_back(cell(input));
    return row;
  });
}

Json Parts::response(const std::string& name, bool categorical) {
  Json response{{"name", name}, {"type", categorical ? "categorical" : "continuous"}};
  if (categorical) response["levels"] = levels(whole(2, 4));
  if (!categorical && extra(0.4)) response["robust"] = true;
  return response;
}

Json Parts::responses() {
  const bool mixed = extra();
  if (!mixed && chance(0.4)) return Json::array({response("y", true)});
  long made = 0;
  return list_of(whole(1, 3),
                 [&] { return response("y" + std::to_string(++made), mixed && chance(0.5)); });
}

Json Parts::cells(long rows, const Json& response) {
  if (response.contains("levels")) return labels(rows, response["levels"]);
  return list_of(rows, [&] { return or_missing(number(-5, 7)); });
}

Json Parts::actual(long rows, const Json& responses) {
  Json columns;
  for (const Json& response : responses) columns.push_back(cells(rows, response));
  return transposed(columns, rows);
}

std::string Parts::activation() { return extra(0.6) ? pick(names_but(Activation::tanh)) : "tanh"; }

std::string Parts::penalty() { return extra(0.7) ? pick(names_but(Penalty::squared)) : "squared"; }

Json Parts::layer(long nodes, long reads) {
  return {
      {"activations", list_of(nodes, [&] { return activation(); })},
      {"weights", list_of(nodes, [&] { return list_of(reads + 1, [&] { return weight(); }); })}};
}

Json Parts::network(long elements, long outputs) {
  long reads = elements;
  const Json hidden = list_of(extra(0.4) ? 2 : 1, [&] {
    const long nodes = whole(1, 4);
    return layer(nodes, std::exchange(reads, nodes));
  });
  return {{"hidden", hidden}, {"output", matrix(outputs, reads + 1, -2, 2)}};
}

Json Parts::edges(const std::vector<long>& sizes) {
  std::vector<Json> edges;
  for (std::size_t layer = 1; layer < sizes.size(); ++layer) {
    for (long from = 1; from <= sizes[layer - 1] + 1; ++from) {
      for (long to = 1; to <= sizes[layer]; ++to) {
        if (chance(0.25)) edges.push_back({layer, from, to});
      }
    }
  }
  shuffle(edges);
  return edges;
}

Json Parts::with_frequencies(Json args, long rows) {
  if (!extra(0.6)) return args;
  args["frequencies"] = list_of(rows, [&] { return chance(0.12) ? 0 : quarters(0.25, 4); });
  return args;
}

long width_of(const Json& columns) {
  long count = 0;
  for (const Json& input : columns) {
    count += input.contains("levels") ? static_cast<long>(input["levels"].size()) - 1 : 1;
    if (input.contains("indicator") || input.contains("missing_level")) ++count;
  }
  return count;
}

}  // namespace neuralspec
