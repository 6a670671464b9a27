// K folds of a long table would hold it K times over. So large folds drop their rows, and read them
// again from the table whenever they are used. No result depends on it.
#pragma once

#include <array>
#include <atomic>

#include "neuralspec/fast/memory.hpp"

namespace neuralspec {

// A Fold has the members `training` and `validation`, which are EngineRows.
template <typename Fold>
class PagedFolds {
 public:
  using Visitor = std::function<void(const Fold&)>;

  explicit PagedFolds(Fold only) { folds_.push_back(std::move(only)); }

  // `learn` makes a fold, with its rows. `read_rows` gives a fold the same rows again.
  PagedFolds(const FitSize& size, ForEach for_each, const std::function<Fold(std::size_t)>& learn,
             std::function<void(Fold&)> read_rows)
      : folds_(size.folds),
        at_once_(folds_at_once(size)),
        for_each_(std::move(for_each)),
        read_rows_(std::move(read_rows)) {
    for_each_number([&](std::size_t number, Fold& /*page*/) {
      Fold& fold = folds_[number] = learn(number);
      if (!paged()) return;
      for (EngineRows* rows : {&fold.training, &fold.validation}) *rows = {};
    });
  }

  // These give folds that may lack their design, actual values and frequencies.
  [[nodiscard]] std::size_t size() const { return folds_.size(); }
  [[nodiscard]] auto begin() const { return folds_.begin(); }
  [[nodiscard]] auto end() const { return folds_.end(); }
  const Fold& operator[](std::size_t number) const { return folds_[number]; }
  Fold& operator[](std::size_t number) { return folds_[number]; }

  // These give whole folds, which last as long as the call.
  void each(const Visitor& task) const {
    for_each_number([&](std::size_t number, Fold& page) { task(with_rows(number, page)); });
  }
  void visit(std::size_t number, const Visitor& task) const {
    Fold page;
    task(with_rows(number, page));
  }

  // Runs jobs that each go through the folds. They run side by side only if all rows are at hand.
  void share_among(std::size_t jobs, const Task& job) const {
    paged() ? in_turn(jobs, job) : for_each_(jobs, job);
  }

 private:
  [[nodiscard]] bool paged() const { return at_once_ < folds_.size(); }

  // Each thread has one page, which it fills with one fold after another.
  void for_each_number(const std::function<void(std::size_t number, Fold& page)>& task) const {
    std::atomic<std::size_t> next = 0;
    for_each_(at_once_, [&](std::size_t own) {
      Fold page;
      if (!paged()) return task(own, page);
      for (std::size_t number = next++; number < size(); number = next++) task(number, page);
    });
  }

  const Fold& with_rows(std::size_t number, Fold& page) const {
    if (!paged()) return folds_[number];
    // Fresh memory would take longer to get than to fill, so the page keeps that of its designs.
    std::array designs{std::move(page.training.design), std::move(page.validation.design)};
    page = folds_[number];
    page.training.design = std::move(designs[0]);
    page.validation.design = std::move(designs[1]);
    read_rows_(page);
    return page;
  }

  std::vector<Fold> folds_;
  std::size_t at_once_ = 1;
  ForEach for_each_ = in_turn;
  std::function<void(Fold&)> read_rows_;
};

}  // namespace neuralspec
