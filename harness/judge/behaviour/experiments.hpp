// The cases that judge a fit by what it does: spec/14-behaviour.md.
#pragma once

#include "neuralspec/harness/judge/behaviour/experiment_run.hpp"

namespace neuralspec {

bool is_experiment(const Case& test);

// Whether it is a case of spec 2 whose experiment has given way to a general one. Today's case of
// the same id asks at least as much.
bool is_superseded(const Case& test);

// The function that the case's `checks` name. Throws Error if there is none.
behaviour::Experiment experiment_of(const Case& test);

// Throws Error if the case is malformed.
void check_experiment(const Case& test);

// The arguments of each request that it may make.
std::vector<Json> experiment_requests(const Case& test);

// Asks only for the fits that the verdict needs.
Verdict judge_experiment(const Case& test, const behaviour::Fitter& fitter);

// The same experiment on the model that fit.network returns, as a case of core or pro. Nothing for
// the one on reported measures, since those levels ask more (FIT-MEASURES).
std::optional<Case> through_the_model(const Case& experiment);

}  // namespace neuralspec
