#include "splits.hpp"

namespace independent {
namespace {

using FoldNumbers = std::vector<std::optional<size_t>>;

Indices remaining_rows(const Request& request) {
  Indices rows;
  for (size_t i = 0; i < request.rows.size(); ++i) {
    if (request.frequencies[i] == 0) continue;
    if (std::ranges::all_of(request.actual[i], is_missing)) continue;
    if (!request.informative_missing && std::ranges::any_of(request.rows[i], is_missing)) continue;
    rows.push_back(i);
  }
  return rows;
}

// Shuffles the rows and groups them by the first categorical response, so that dealing them out
// in turn stratifies.
Indices dealing_order(const Request& request, Indices rows, Random& random) {
  random.shuffle(rows);
  for (size_t r = 0; r < request.responses.size(); ++r) {
    if (!request.responses[r].categorical()) continue;
    std::ranges::stable_sort(
        rows, [&](size_t a, size_t b) { return request.actual[a][r] < request.actual[b][r]; });
    break;
  }
  return rows;
}

Split holdback_split(const Request& request, const Indices& rows, Random& random) {
  const double share = *request.validation.holdback;
  require(share > 0 && share < 1, "invalid_argument", "the holdback is outside (0, 1)");
  const size_t n = rows.size();
  const auto held = static_cast<size_t>(std::lround(share * static_cast<double>(n)));
  const Indices order = dealing_order(request, rows, random);
  Split split(request.rows.size(), Set::none);
  for (size_t i = 0; i < n; ++i) {
    const bool is_held = (i + 1) * held / n > i * held / n;
    split[order[i]] = is_held ? Set::validation : Set::training;
  }
  return split;
}

std::vector<Split> fold_splits(const Request& request, const Indices& rows, Random& random) {
  FoldNumbers folds = request.validation.folds.value_or(FoldNumbers(request.rows.size()));
  size_t count = request.validation.kfold.value_or(0);
  for (const auto& fold : folds) {
    if (fold) count = std::max(count, *fold + 1);
  }
  require(count >= 2, "invalid_argument", "there are fewer than two folds");
  require(count <= rows.size(), "no_data", "there are more folds than rows");
  if (request.validation.kfold) {
    const Indices order = dealing_order(request, rows, random);
    for (size_t i = 0; i < order.size(); ++i) folds[order[i]] = i % count;
  }
  std::vector<Split> splits(count, Split(request.rows.size(), Set::none));
  for (size_t k = 0; k < count; ++k) {
    for (const size_t i : rows) {
      if (folds[i]) splits[k][i] = *folds[i] == k ? Set::validation : Set::training;
    }
  }
  return splits;
}

}  // namespace

std::vector<Split> make_splits(const Request& request, Random& random) {
  const Indices rows = remaining_rows(request);
  std::vector<Split> splits;
  if (request.validation.sets) {
    splits.emplace_back(request.rows.size(), Set::none);
    for (const size_t i : rows) splits[0][i] = (*request.validation.sets)[i];
  } else if (request.validation.holdback) {
    splits.push_back(holdback_split(request, rows, random));
  } else {
    splits = fold_splits(request, rows, random);
  }
  for (const Split& split : splits) {
    require(!rows_in(split, Set::training).empty(), "no_data", "there is no training row");
    require(!rows_in(split, Set::validation).empty(), "no_data", "there is no validation row");
  }
  return splits;
}

Indices rows_in(const Split& split, Set set) {
  Indices rows;
  for (size_t i = 0; i < split.size(); ++i) {
    if (split[i] == set) rows.push_back(i);
  }
  return rows;
}

Indices fitted_rows(const Split& split) {
  Indices rows = rows_in(split, Set::training);
  for (const size_t i : rows_in(split, Set::validation)) rows.push_back(i);
  return rows;
}

}  // namespace independent
