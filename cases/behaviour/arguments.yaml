# Requests that differ in one argument, and what the options of a fit must do.
version: 1

cases:
  - id: behaviour.arguments
    clauses: [BEHAVE-ARGUMENTS]
    catches: nodes or sets that are ignored
    op: fit.predict
    args: {seed: 249}
    data:
      seed: 349
      options: {hidden: [[tanh]]}
      changes:
        - {hidden: [[tanh, tanh]]}
        - {validation: {sets: [validation, training, training]}}
    checks: {experiment: has-a-say, tries: 2}

  - id: behaviour.argument-folds
    clauses: [BEHAVE-ARGUMENTS, BEHAVE-KFOLD]
    catches: given folds that are drawn afresh
    op: fit.predict
    args: {seed: 250}
    data:
      seed: 350
      options: {hidden: [[tanh]], validation: {folds: [0, 1, 2, 3]}}
      changes: [{validation: {folds: [0, 0, 1, 1, 2, 2, 3, 3]}}]
    checks: {experiment: has-a-say, tries: 2}

  - id: behaviour.argument-penalty
    clauses: [BEHAVE-ARGUMENTS, BEHAVE-FORMS]
    catches: one form of the penalty that stands for all
    op: fit.predict
    args: {seed: 251}
    data:
      seed: 351
      options: {hidden: [[tanh]]}
      changes: [{penalty: none}, {penalty: absolute}, {penalty: weight-decay}]
    checks: {experiment: has-a-say, tries: 5}

  - id: behaviour.argument-options
    clauses: [BEHAVE-ARGUMENTS, BEHAVE-BOOST]
    catches: an option that boosting ignores
    op: fit.predict
    args: {seed: 252}
    data:
      seed: 352
      options: {hidden: [[tanh]], boosting: {limit: 2, rate: 0.3}}
      changes:
        - {boosting: {limit: 4}}
        - {boosting: {rate: 0.5}}
        - {hidden: [[tanh, tanh]]}
        - {penalty: none}
        - {tours: 6}
        - {frequencies: [1, 4]}
        - {informative_missing: true}
        - {transform_covariates: true}
        - {responses: [{name: y1, type: continuous, robust: true}]}
    checks: {experiment: has-a-say, tries: 4}

  - id: behaviour.tours
    clauses: [BEHAVE-TOURS]
    catches: tours that are ignored, share a start, or are not chosen by the validation rows
    op: fit.predict
    args: {seed: 255}
    data:
      seed: 355
      options: {hidden: [[linear]], penalty: none}
    checks: {experiment: more-tours}

  - id: behaviour.stray-rows
    clauses: [BEHAVE-ROWS]
    catches: rows with no set that are used, or a new level that is scored or refused
    op: fit.predict
    args: {seed: 256}
    data: {seed: 356}
    checks: {experiment: stray-rows}

  - id: behaviour.constant-input
    clauses: [BEHAVE-ROWS]
    catches: random weights that are left on a constant input
    op: fit.predict
    args: {seed: 257}
    data: {seed: 357}
    checks: {experiment: constant-input}

  - id: behaviour.unequal-folds
    clauses: [BEHAVE-KFOLD]
    catches: a fold that is chosen by its validation rows or its training rows alone
    op: fit.predict
    args: {seed: 258}
    data:
      seed: 358
      options: {hidden: [[tanh, tanh]]}
    checks: {experiment: unequal-folds}

  - id: behaviour.boosting-returns
    clauses: [BEHAVE-BOOST]
    catches: an offset that takes in the stages without the rate
    op: fit.predict
    args: {seed: 260}
    data:
      seed: 360
      options: {hidden: [[linear]], penalty: none, boosting: {limit: 4, rate: 0.6}}
      numbers: 2
    checks: {experiment: stage-factors}

  - id: behaviour.transformed-shapes
    clauses: [BEHAVE-TRANSFORM]
    catches: a transform of one family, or of the first input alone
    op: fit.predict
    args: {seed: 261}
    data:
      seed: 361
      options: {hidden: [[linear]], penalty: none, transform_covariates: true}
    checks: {experiment: transformed-shapes}

  - id: behaviour.transformed-with-gaps
    clauses: [BEHAVE-TRANSFORM, BEHAVE-MISSING]
    catches: a transform that is lost or spoilt by missing cells
    op: fit.predict
    args: {seed: 262}
    data:
      seed: 362
      options: {hidden: [[linear]], penalty: none, transform_covariates: true, informative_missing: true}
    checks: {experiment: transformed-shapes}

  - id: behaviour.imputed-means
    clauses: [BEHAVE-MISSING, BEHAVE-FREQUENCY]
    catches: a missing number that gets 0, the median, or the mean of other rows
    op: fit.predict
    args: {seed: 263}
    data:
      seed: 363
      options: {hidden: [[linear]], penalty: none, informative_missing: true}
    checks: {experiment: imputed-means}

  - id: behaviour.imputed-transformed
    clauses: [BEHAVE-MISSING, BEHAVE-TRANSFORM]
    catches: a mean that is taken before the transform
    op: fit.predict
    args: {seed: 264}
    data:
      seed: 364
      options: {hidden: [[linear]], penalty: none, informative_missing: true, transform_covariates: true}
    checks: {experiment: imputed-means}
