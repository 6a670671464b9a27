#include "fit.hpp"

#include "search.hpp"

namespace independent {
namespace {

// Adds stages for as long as each improves both likelihoods of the offsets (BOOST-STAGES).
void boost(const Request& request, std::vector<Fold>& folds, Random& random) {
  double last_training = kInfinity, last_validation = kInfinity;
  for (size_t m = 0; m < request.stage_limit; ++m) {
    const std::vector<Stage> stages = fit_stage(request, folds, random);
    double training = 0, validation = 0;
    for (size_t k = 0; k < folds.size(); ++k) {
      Fold& fold = folds[k];
      const Model& model = fold.model;
      fold.training_offsets =
          model.add_stage(stages[k], model.rate, fold.training.design, fold.training_offsets);
      fold.validation_offsets =
          model.add_stage(stages[k], model.rate, fold.validation.design, fold.validation_offsets);
      training += Likelihood(model.responses, fold.training).total(fold.training_offsets);
      validation += Likelihood(model.responses, fold.validation).total(fold.validation_offsets);
    }
    const bool improved =
        improves(training, last_training) && improves(validation, last_validation);
    if (m > 0 && !improved) return;
    for (size_t k = 0; k < folds.size(); ++k) folds[k].model.stages.push_back(stages[k]);
    last_training = training;
    last_validation = validation;
  }
}

// Finds the fold whose model is best on its training and validation rows as one set
// (DECIDE-KFOLD-FOLD).
size_t choose_fold(const Request& request, const std::vector<Fold>& folds) {
  size_t chosen = 0;
  double best = kInfinity;
  for (size_t k = 0; k < folds.size(); ++k) {
    const Model& model = folds[k].model;
    const Sample all = model.sample(request, fitted_rows(folds[k].split));
    const double complete = Likelihood(model.responses, all).total(model.outputs(all.design));
    if (improves(complete, best)) {
      best = complete;
      chosen = k;
    }
  }
  return chosen;
}

}  // namespace

Fold fit(const Request& request) {
  Random random(request.seed);
  std::vector<Fold> folds;
  for (const Split& split : make_splits(request, random))
    folds.push_back(make_fold(request, split));
  boost(request, folds, random);
  return folds[choose_fold(request, folds)];
}

}  // namespace independent
