# Mistakes in a whole fit, in order of harm. spec/suite.md says how they are named from their signs.
version: 1

mistakes:
  - id: never-learns
    clauses: [BEHAVE-LEARN, FIT-QUALITY]
    mistake: "The predictions do not follow the data: the fit stays at its start or at a constant."
    fix: "run the optimiser, and predict with the weights that it keeps"
    signs: [learns-nothing]
    explains: [any]

  - id: standardised-predictions
    clauses: [BEHAVE-LEARN, FIT-UNIT]
    mistake: "The predictions are left on the response's standardised scale."
    fix: "fold the response's centre and scale back in"
    signs: [right-shape-wrong-unit]
    explains: [any]

  - id: no-hidden-bend
    clauses: [BEHAVE-LEARN, FIT-QUALITY]
    mistake: "Tanh nodes are linear, so the prediction is affine."
    fix: "apply tanh to each node"
    signs: [only-affine]
    explains: [inputs-unit, response-unit, gaussian-ends-differ, second-layer-too-wide, one-node-not-tanh, boosting-adds-nothing, shares-off, penalty-wins-unearned, classifier-does-not-turn, layer-of-one-kind]

  - id: trains-on-validation-rows
    clauses: [BEHAVE-VALIDATION, FIT-ISOLATION, FIT-SEARCH]
    mistake: "Validation rows are trained on, from the start, in a final refit, or because the sets are swapped."
    fix: "minimise on the training rows alone, and return that model"
    signs: [validation-learnt]
    explains: [chases-noise, holdback-chases-noise, kfold-chases-noise, every-fold-learnt, scales-from-validation, other-penalty, objective-rises, validation-has-no-say, reported-errors, test-learnt, holdback-too-small, folds-too-many]

  - id: trains-on-test-rows
    clauses: [BEHAVE-TEST, FIT-ISOLATION, FIT-SEARCH]
    mistake: "Test rows are trained on."
    fix: "leave test rows out of the fit"
    signs: [test-learnt]
    explains: [test-responses-matter, test-inputs-matter, scales-from-test, other-penalty, reported-errors]

  - id: validation-unused
    clauses: [BEHAVE-VALIDATION, FIT-SEARCH, FIT-ISOLATION]
    mistake: "The validation rows choose nothing: the penalty is fixed and there is no early stopping."
    fix: "stop on the validation likelihood, and choose the penalty by it"
    signs: [validation-has-no-say]
    explains: [chases-noise, holdback-chases-noise, kfold-chases-noise, objective-rises, other-penalty, reported-errors, every-fold-learnt, penalty-wins-unearned, holdback-too-small, folds-too-many]

  - id: chooses-on-test-rows
    clauses: [BEHAVE-TEST, FIT-ISOLATION, FIT-SEARCH]
    mistake: "Test rows count as validation rows, or help to standardise the response."
    fix: "leave test rows out of the fit"
    signs: [test-responses-matter]
    explains: [test-inputs-matter, scales-from-test, other-penalty, reported-errors]

  - id: probabilities-unnormalised
    clauses: [BEHAVE-PROBABILITY]
    mistake: "A row's probabilities are scores that do not sum to 1."
    fix: "divide the odds by their sum, with 1 for the last level"
    signs: [not-probabilities]
    explains: [shares-off, base-rate, boosted-base-rate, misses-logistic, a-mixed-response-is-lost, frequencies-off, missing-class-used]

  - id: labels-for-probabilities
    clauses: [BEHAVE-PROBABILITY]
    mistake: "The most likely level gets 1 and the others 0."
    fix: "return the probabilities"
    signs: [only-zero-and-one]
    explains: [shares-off, base-rate, boosted-base-rate, misses-logistic, a-mixed-response-is-lost, reported-errors, frequencies-off, missing-class-used, holdback-chases-noise, kfold-chases-noise, classifier-does-not-turn, boosting-adds-nothing]

  - id: levels-in-own-order
    clauses: [BEHAVE-PROBABILITY]
    mistake: "The probabilities are in the library's order of levels."
    fix: "give them in the order of `levels`"
    signs: [levels-in-other-order]
    explains: [shares-off, base-rate, boosted-base-rate, misses-logistic, a-mixed-response-is-lost, reported-errors, frequencies-off, missing-class-used]

  - id: classes-balanced
    clauses: [BEHAVE-PROBABILITY]
    mistake: "The probabilities miss the base rate: the classes are reweighted, or the intercept is lost."
    fix: "weigh rows by their frequency alone, and keep the intercept"
    signs: [base-rate]
    explains: [shares-off, probabilities-off, boosted-base-rate, misses-logistic, reported-errors, frequencies-off, missing-class-used]

  - id: boosting-drops-start
    clauses: [BEHAVE-BOOST, FIT-BOOST]
    mistake: "The starting log odds of boosting are left out of the predictions."
    fix: "add the start to the stages' sum"
    signs: [boosted-base-rate]

  - id: inputs-cut-off
    clauses: [BEHAVE-NODES]
    mistake: "An input has no effect: the network reads only some of them."
    fix: "give the first layer a weight for every design element"
    signs: [an-input-has-no-say]
    explains: [other-fold-kept, every-fold-learnt]

  - id: nodes-short-of-those-asked
    clauses: [BEHAVE-NODES, FIT-QUALITY]
    mistake: "The network has fewer nodes than were asked for, or stops long before they are used."
    fix: "take the nodes from `hidden`"
    signs: [too-few-dimensions]
    explains: [learns-poorly, inputs-unit, response-unit, classifier-does-not-turn, too-few-stages]

  - id: descends-poorly
    clauses: [BEHAVE-LEARN, FIT-QUALITY]
    mistake: "A plain table is learnt poorly: the gradient is wrong, or the optimiser stalls."
    fix: "check the gradient against differences, and the optimiser's limits"
    signs: [learns-poorly]
    explains: [inputs-unit, response-unit, line-off, penalty-wins-unearned, shares-off, probabilities-off, classifier-does-not-turn, misses-least-squares, misses-logistic, too-few-stages]

  - id: classifier-stays-linear
    clauses: [BEHAVE-NODES]
    mistake: "A classifier has one node or none, whatever is asked for."
    fix: "take its nodes from `hidden` too"
    signs: [classifier-does-not-turn]
    explains: [shares-off, probabilities-off]

  - id: inputs-not-scaled
    clauses: [BEHAVE-UNIT, FIT-UNIT]
    mistake: "Inputs are fitted in their own units, or are scaled but not centred."
    fix: "centre and scale each design element on the training rows"
    signs: [inputs-unit]
    explains: [other-penalty]

  - id: response-not-scaled
    clauses: [BEHAVE-UNIT, FIT-UNIT]
    mistake: "A response is fitted in its own unit, so the penalty or a tolerance swamps a small one; or predictions are rounded to a few decimals."
    fix: "standardise the response, scale the predictions back, and send all their digits"
    signs: [response-unit]
    explains: [a-response-is-lost]

  - id: new-rows-rescaled
    clauses: [BEHAVE-ROWS]
    mistake: "New rows are centred or scaled by their own values."
    fix: "use the training rows' centres and scales"
    signs: [new-rows-interact]
    explains: [any]

  - id: levels-as-numbers
    clauses: [BEHAVE-LEARN]
    mistake: "A categorical input is one number, or the new rows' levels are numbered afresh."
    fix: "use effect coding, with the levels of the fit"
    signs: [levels-not-learnt]
    explains: [missing-level-says-nothing]

  - id: nodes-beyond-those-asked
    clauses: [BEHAVE-NODES]
    mistake: "The network has more nodes than were asked for."
    fix: "take the nodes from `hidden`"
    signs: [one-node-turns]
    explains: [one-node-not-tanh, gaussian-ends-differ, second-layer-too-wide]

  - id: nodes-not-tanh
    clauses: [BEHAVE-NODES]
    mistake: "A node is not tanh, or the prediction has a direct term or averages several models."
    fix: "use tanh nodes alone, and predict with one model"
    signs: [one-node-not-tanh]

  - id: predictions-biased
    clauses: [BEHAVE-MEAN]
    mistake: "Predictions are shifted or shrunk."
    fix: "undo the response's scaling with the mean and scale that made it, and leave intercepts unpenalised"
    signs: [line-off]
    explains: [misses-least-squares, frequencies-off, follows-the-mean, missing-response-used, incomplete-rows-used, boosted-sum-short, boosted-sum-long]

  - id: always-robust
    clauses: [BEHAVE-MEAN, FIT-SEARCH]
    mistake: "A plain fit minimises absolute deviations."
    fix: "use least squares unless `robust` is true"
    signs: [follows-the-median]
    explains: [misses-least-squares, frequencies-off, reported-likelihood, reported-r2, boosted-sum-short, boosted-sum-long, frequencies-squared]

  - id: robust-as-least-squares
    clauses: [BEHAVE-ROBUST, FIT-QUALITY, FIT-OPTIMUM, FIT-SEARCH]
    mistake: "A robust fit is least squares."
    fix: "minimise the sum of absolute deviations"
    signs: [follows-the-mean]

  - id: missing-response-as-zero
    clauses: [BEHAVE-ROWS]
    mistake: "A missing response counts as 0."
    fix: "leave it out of that response's likelihood"
    signs: [missing-response-used]
    explains: [partial-rows-unused]

  - id: missing-class-as-a-level
    clauses: [BEHAVE-ROWS]
    mistake: "A row that lacks its class is given one of the levels."
    fix: "leave it out of that response's likelihood"
    signs: [missing-class-used]

  - id: imputes-unasked
    clauses: [BEHAVE-ROWS, FIT-ROWS]
    mistake: "Rows that lack an input are imputed and used, although no coding was asked for."
    fix: "leave them out unless `informative_missing` is true"
    signs: [incomplete-rows-used]
    explains: [incomplete-row-scored]

  - id: scores-incomplete-rows
    clauses: [BEHAVE-ROWS]
    mistake: "A new row that lacks an input gets a prediction, although the model has no code for it."
    fix: "give null for that row"
    signs: [incomplete-row-scored]

  - id: drops-partly-missing-rows
    clauses: [BEHAVE-RESPONSES]
    mistake: "A row is dropped when any one of its responses is missing."
    fix: "let it count for the responses that it has"
    signs: [partial-rows-unused]

  - id: one-fold-for-all
    clauses: [BEHAVE-KFOLD, FIT-KFOLD]
    mistake: "One fold is fitted, and its runs are copied for the others."
    fix: "fit every fold"
    signs: [folds-repeat]
    explains: [other-fold-kept]

  - id: fixed-fold-kept
    clauses: [BEHAVE-KFOLD, FIT-KFOLD]
    mistake: "K-fold keeps a fixed fold, or holds out other rows than those given."
    fix: "fit every fold, and keep the one that is best on the complete data"
    signs: [other-fold-kept]

  - id: refits-after-kfold
    clauses: [BEHAVE-KFOLD, FIT-KFOLD]
    mistake: "K-fold's model is fitted to all rows, or averages the folds, or has other folds than those given; or an input that is constant in its training rows has an effect, as when the scales come from all rows."
    fix: "return the best given fold's model as it is, and give an input that is constant there no effect"
    signs: [every-fold-learnt]
    explains: [kfold-chases-noise, folds-too-many]

  - id: fold-count-ignored
    clauses: [BEHAVE-KFOLD, FIT-KFOLD]
    mistake: "With two folds, the model is trained on well over half the rows."
    fix: "take the number of folds from `kfold`, and return one fold's model"
    signs: [folds-too-many]

  - id: folds-in-runs
    clauses: [BEHAVE-KFOLD, FIT-KFOLD]
    mistake: "Each fold is a run of rows."
    fix: "draw the folds at random"
    signs: [sorted-folds-half-learnt]

  - id: holdback-from-the-end
    clauses: [BEHAVE-HOLDBACK, FIT-HOLDBACK]
    mistake: "The holdback is the first or the last rows."
    fix: "draw it at random"
    signs: [sorted-table-half-learnt]

  - id: holdback-unused
    clauses: [BEHAVE-HOLDBACK]
    mistake: "With a holdback, nothing stops the fit from learning noise."
    fix: "validate on the rows held back"
    signs: [holdback-chases-noise]
    explains: [holdback-too-small]

  - id: holdback-size-ignored
    clauses: [BEHAVE-HOLDBACK, FIT-HOLDBACK]
    mistake: "Too few rows are held back: the share is fixed, or is taken for the training rows' share."
    fix: "hold back the share `holdback`, and never train on it"
    signs: [holdback-too-small]

  - id: fit-ignores-frequencies
    clauses: [BEHAVE-FREQUENCY, FIT-SEARCH, FIT-OPTIMUM]
    mistake: "Every row counts once."
    fix: "multiply each row's term by its frequency"
    signs: [frequencies-have-no-say]

  - id: frequencies-twice
    clauses: [BEHAVE-FREQUENCY, FIT-SEARCH, FIT-OPTIMUM]
    mistake: "A frequency multiplies the residual before it is squared."
    fix: "multiply the squared residual"
    signs: [frequencies-squared]

  - id: frequencies-by-root
    clauses: [BEHAVE-FREQUENCY, FIT-SEARCH, FIT-OPTIMUM]
    mistake: "A row counts by its frequency's square root."
    fix: "weigh it by the frequency itself"
    signs: [frequencies-rooted]

  - id: missing-coding-ignored
    clauses: [BEHAVE-MISSING, FIT-PREPARE]
    mistake: "`informative_missing` has no effect."
    fix: "code missing cells, in the fit and in new rows"
    signs: [missing-cell-not-scored]

  - id: imputes-without-indicator
    clauses: [BEHAVE-MISSING, FIT-PREPARE]
    mistake: "A missing number gets the mean, but no indicator."
    fix: "add the indicator to the design row"
    signs: [missing-number-says-nothing]

  - id: missing-as-a-known-level
    clauses: [BEHAVE-MISSING, FIT-PREPARE]
    mistake: "A missing level is replaced by another level."
    fix: "make it a level of its own"
    signs: [missing-level-says-nothing]

  - id: transforms-ignored
    clauses: [BEHAVE-TRANSFORM, FIT-PREPARE]
    mistake: "`transform_covariates` has no effect, or none on new rows."
    fix: "transform the inputs, in the fit and in new rows"
    signs: [transform-has-no-say]

  - id: boosting-ignored
    clauses: [BEHAVE-BOOST, FIT-BOOST]
    mistake: "Boosting gives the base learner alone."
    fix: "add stages while both likelihoods improve"
    signs: [boosting-adds-nothing]
    explains: [too-few-stages]

  - id: boosted-last-stage-scaled
    clauses: [BEHAVE-BOOST, FIT-BOOST]
    mistake: "The last stage is scaled by the rate like the others."
    fix: "add the last stage unscaled"
    signs: [boosted-sum-short]

  - id: stages-ignore-offset
    clauses: [BEHAVE-BOOST, FIT-BOOST, FIT-SEARCH]
    mistake: "Each stage is fitted to the response, and not to what is left."
    fix: "fit it with the offset so far"
    signs: [boosted-sum-long]
    explains: [objective-rises, too-few-stages]

  - id: boosting-stops-early
    clauses: [BEHAVE-BOOST, FIT-BOOST]
    mistake: "Boosting ends although further stages would help."
    fix: "add stages, up to `limit`, while both likelihoods improve"
    signs: [too-few-stages]

  - id: linear-as-tanh
    clauses: [BEHAVE-KINDS]
    mistake: "Linear nodes are fitted as another kind."
    fix: "give each node the activation asked for"
    signs: [linear-nodes-bend]
    explains: [misses-least-squares, misses-logistic, frequencies-off, transform-off, boosted-sum-short, boosted-sum-long, layer-of-one-kind]

  - id: one-kind-for-a-layer
    clauses: [BEHAVE-KINDS]
    mistake: "All the nodes of a layer get one activation."
    fix: "give each node the activation asked for"
    signs: [layer-of-one-kind]

  - id: gaussian-as-tanh
    clauses: [BEHAVE-KINDS]
    mistake: "Gaussian nodes are fitted as another kind."
    fix: "give each node the activation asked for"
    signs: [gaussian-ends-differ]

  - id: second-layer-ignored
    clauses: [BEHAVE-KINDS]
    mistake: "The second layer is ignored, or the layers are in the other order."
    fix: "let `hidden[0]` read the inputs and `hidden[1]` read it"
    signs: [second-layer-too-wide]

  - id: stops-short
    clauses: [BEHAVE-OPTIMUM, FIT-OPTIMUM]
    mistake: "With no penalty and nothing to stop it, the fit ends short of the optimum."
    fix: "raise the limit on iterations, and apply no penalty"
    signs: [misses-least-squares]
    explains: [misses-logistic, frequencies-off]

  - id: scales-from-all-rows
    clauses: [BEHAVE-TEST, FIT-ISOLATION, FIT-SEARCH]
    mistake: "The test rows' inputs enter the centres and scales."
    fix: "learn them from the training rows"
    signs: [test-inputs-matter]
    explains: [scales-from-test, scales-from-validation, other-penalty]

  - id: scales-include-validation
    clauses: [FIT-ISOLATION, FIT-SEARCH]
    mistake: "The validation rows' inputs enter the centres and scales."
    fix: "learn them from the training rows"
    signs: [scales-from-validation]
    explains: [other-penalty]

  - id: penalty-form-ignored
    clauses: [FIT-SEARCH]
    mistake: "The penalty has another form than the one asked for."
    fix: "take the form from `penalty`"
    signs: [penalty-of-another-form]

  - id: penalty-not-applied
    clauses: [FIT-SEARCH]
    mistake: "The penalty is traced, but is not in the objective or its gradient."
    fix: "minimise L + lambda P"
    signs: [objective-rises]

  - id: penalty-fixed
    clauses: [BEHAVE-VALIDATION]
    mistake: "A penalty holds the fit back although the validation rows prefer none, or the fit stops while they still improve."
    fix: "fit with no penalty first, and keep the penalty that is best on the validation rows"
    signs: [penalty-wins-unearned]
    explains: [shares-off]

  - id: probabilities-sharpened
    clauses: [BEHAVE-PROBABILITY]
    mistake: "The probabilities are sharpened or smoothed, so they do not maximise the likelihood."
    fix: "minimise the multinomial likelihood, and return its probabilities as they are"
    signs: [shares-off]
    explains: [probabilities-off, misses-logistic]

  - id: not-repeatable
    clauses: [BEHAVE-SEED, FIT-ISOLATION]
    mistake: "The same request gives other predictions."
    fix: "draw all random numbers from the request's seed"
    signs: [does-not-repeat]

  - id: seed-ignored
    clauses: [BEHAVE-SEED]
    mistake: "Every seed gives the same predictions."
    fix: "draw the starting weights from the request's seed"
    signs: [seed-has-no-say]

  - id: measures-of-other-rows
    clauses: [BEHAVE-MEASURES]
    mistake: "The reported errors are those of another model, or of other rows."
    fix: "measure the returned model on each set's rows"
    signs: [reported-errors]

  - id: rmse-with-other-divisor
    clauses: [BEHAVE-MEASURES]
    mistake: "The reported RMSE has another divisor than n, or no root."
    fix: "report the root of SSE / n"
    signs: [reported-rmse]

  - id: r2-against-other-null
    clauses: [BEHAVE-MEASURES]
    mistake: "The reported r² is not against the set's own best constant."
    fix: "compute the null model on the set itself"
    signs: [reported-r2]
