// Shrinking knows no op's shapes. It proposes cuts, and the reference says which leave the request
// valid.
#include <algorithm>
#include <set>

#include "neuralspec/harness/run/generate/generate.hpp"
#include "neuralspec/harness/run/generate/recipes.hpp"

namespace neuralspec {
namespace {

using Pointer = Json::json_pointer;

// Among more lists than this, not every combination is tried.
constexpr std::size_t kMostCombined = 9;

// Lists that can only be cut together, such as the rows of one matrix.
using Axis = std::vector<Pointer>;

void find_axes(const Json& value, const Pointer& path, const std::string& pattern,
               std::map<std::string, Axis>& axes) {
  if (!value.is_structured()) return;
  if (value.is_array()) axes[pattern].push_back(path);
  for (const auto& entry : value.items()) {
    const bool is_row = value.is_array() && entry.value().is_array();
    find_axes(entry.value(), path / entry.key(), pattern + "/" + (is_row ? "*" : entry.key()),
              axes);
  }
}

void find_places(const Json& value, const Pointer& path, std::vector<Pointer>& places) {
  places.push_back(path);
  if (!value.is_structured()) return;
  for (const auto& entry : value.items()) find_places(entry.value(), path / entry.key(), places);
}

// To multiples of 1/2, which are exact in binary and so never leave a tie to rounding.
void round_numbers(Json& value, double step) {
  if (value.is_number()) value = std::round(value.get<double>() / step) * step + 0;
  if (!value.is_structured()) return;
  for (Json& item : value) round_numbers(item, step);
}

struct Shrinker {
  const Spec& spec;
  const std::function<bool(const Case&)>& still_fails;
  Case best;

  [[nodiscard]] bool is_invalid() const { return best.golden.value().reply.contains("error"); }

  // The case of these arguments, if it is fair and has the same kind of reply.
  [[nodiscard]] std::optional<Case> candidate(Json args) const {
    Case test = case_of(spec, best.op, std::move(args));
    test.id = best.id;
    const Pointer code("/error/code");
    const bool same = is_invalid() ? test.golden.value().reply.value(code, "") ==
                                         best.golden.value().reply.value(code, "")
                                   : is_fair(test);
    return same ? std::optional(std::move(test)) : std::nullopt;
  }

  bool adopt(std::optional<Case> test) {
    if (!test || test->args == best.args || !still_fails(*test)) return false;
    best = std::move(*test);
    return true;
  }

  [[nodiscard]] Json without(const std::vector<Axis>& axes, unsigned chosen,
                             std::size_t index) const {
    Json args = best.args;
    // Inner lists first, while the paths to them still hold.
    for (std::size_t axis = axes.size(); axis-- > 0;) {
      if ((chosen >> axis & 1U) == 0) continue;
      for (const Pointer& list : axes[axis]) {
        if (index < args[list].size()) args[list].erase(index);
      }
    }
    return args;
  }

  // A row, column or node has one place in lists of this length, and in those one longer, which
  // end with an intercept.
  bool cut_from_lists(const std::map<std::string, Axis>& all, std::size_t length) {
    std::vector<Axis> axes;
    for (const auto& [pattern, lists] : all) {
      const std::size_t size = best.args[lists[0]].size();
      if (size == length || size == length + 1) axes.push_back(lists);
    }
    for (std::size_t first = 0; first < axes.size(); first += kMostCombined) {
      std::vector<Axis> some;
      for (std::size_t axis = first; axis < std::min(axes.size(), first + kMostCombined); ++axis) {
        some.push_back(axes[axis]);
      }
      for (unsigned chosen = 1; chosen < 1U << some.size(); ++chosen) {
        const Json reply = case_of(spec, best.op, without(some, chosen, 0)).golden.value().reply;
        if (reply.value(Pointer("/error/code"), "") == "shape_mismatch") continue;
        for (std::size_t index = length; index-- > 0;) {
          if (adopt(candidate(without(some, chosen, index)))) return true;
        }
      }
    }
    return false;
  }

  bool cut() {
    std::map<std::string, Axis> axes;
    find_axes(best.args, Pointer(), "", axes);
    std::set<std::size_t, std::greater<>> lengths;
    for (const auto& [pattern, lists] : axes) lengths.insert(best.args[lists[0]].size());
    return std::ranges::any_of(
        lengths, [&](std::size_t length) { return length > 1 && cut_from_lists(axes, length); });
  }

  // An invalid request only loses whole rows, and keeps three with no gap in them. Any other change
  // could add a second fault unseen.
  bool cut_row() {
    std::size_t rows = 0;
    for (const Json& value : best.args) rows = std::max(rows, value.is_array() ? value.size() : 0);
    std::vector<Axis> axes;
    for (const char* key : {"actual", "predicted", "log_odds", "probabilities", "outputs", "design",
                            "offsets", "rows", "sets", "values"}) {
      if (best.args.contains(key)) axes.push_back({Pointer() / key});
    }
    if (axes.empty() || rows <= 3 || best.args.contains("frequencies")) return false;
    for (std::size_t index = rows; index-- > 0;) {
      const Json args = without(axes, ~0U, index);
      if (args.dump().find("null") == std::string::npos && adopt(candidate(args))) return true;
    }
    return false;
  }

  bool drop_option() {
    static const std::set<std::string> options{"frequencies", "offsets",  "transform",    "clamp",
                                               "indicator",   "mean",     "robust",       "start",
                                               "constants",   "variance", "missing_level"};
    std::vector<Pointer> places;
    find_places(best.args, Pointer(), places);
    return std::ranges::any_of(places, [&](const Pointer& place) {
      if (place.empty()) return false;
      const bool optional = options.contains(place.back()) ||
                            (place.back() == "exclude" && best.op.starts_with("criteria."));
      if (!optional) return false;
      Json args = best.args;
      args[place.parent_pointer()].erase(place.back());
      return adopt(candidate(args));
    });
  }

  // Everything at once if that will do, and otherwise part by part.
  void round() {
    std::vector<Pointer> places;
    find_places(best.args, Pointer(), places);
    for (const double step : {1.0, 0.5}) {
      for (const Pointer& place : places) {
        Json args = best.args;
        round_numbers(args[place], step);
        if (args != best.args) adopt(candidate(args));
      }
    }
  }
};

}  // namespace

Case shrink(const Spec& spec, const Case& failing,
            const std::function<bool(const Case&)>& still_fails) {
  Shrinker shrinker{spec, still_fails, failing};
  if (shrinker.is_invalid()) {
    while (shrinker.cut_row()) {
    }
    return shrinker.best;
  }
  while (shrinker.drop_option() || shrinker.cut()) {
  }
  shrinker.round();
  return shrinker.best;
}

}  // namespace neuralspec
