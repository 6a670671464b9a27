# The penalty and early stopping, each where the other cannot stand in for it.
version: 1

cases:
  - id: behaviour.least-squared-penalty
    clauses: [BEHAVE-PENALTY]
    catches: a penalty that is absent, of another form, or never chosen
    op: fit.predict
    args: {seed: 234}
    data:
      seed: 334
      options: {hidden: [[tanh]], penalty: squared}
      numbers: 2
      tied: 9
      rows: 12
      repeats: 2
      responses: [{noise: 0.3}]
    checks: {experiment: least-penalty, within: 0.1, tries: 8}

  - id: behaviour.least-penalty-levels
    clauses: [BEHAVE-PENALTY]
    catches: levels that are not effect coded, or elements that are not scaled
    op: fit.predict
    args: {seed: 235}
    data:
      seed: 335
      options: {hidden: [[tanh]], penalty: squared}
      numbers: 1
      levels: [3]
      tied: 4
      rows: 15
      repeats: 2
      responses: [{noise: 0.3}]
    checks: {experiment: least-penalty, within: 0.1, tries: 8}

  - id: behaviour.least-penalty-units
    clauses: [BEHAVE-PENALTY, BEHAVE-UNIT]
    catches: inputs whose scale is not their standard deviation
    op: fit.predict
    args: {seed: 236}
    data:
      seed: 336
      options: {hidden: [[tanh]], penalty: squared}
      numbers: 3
      units: true
      tied: 5
      rows: 14
      repeats: 2
      responses: [{noise: 0.3}]
    checks: {experiment: least-penalty, within: 0.1, tries: 8}

  - id: behaviour.least-penalty-classes
    clauses: [BEHAVE-PENALTY]
    catches: a classifier with no penalty
    op: fit.predict
    args: {seed: 237}
    data:
      seed: 337
      options: {hidden: [[tanh]], penalty: squared}
      numbers: 2
      tied: 6
      rows: 15
      repeats: 14
      responses: [{levels: 2, unit: 2}]
    checks: {experiment: least-penalty, within: 0.12, tries: 9}

  - id: behaviour.least-absolute-penalty
    clauses: [BEHAVE-PENALTY, BEHAVE-FORMS]
    catches: an absolute penalty that is absent or of another form
    op: fit.predict
    args: {seed: 238}
    data:
      seed: 338
      options: {hidden: [[tanh]], penalty: absolute}
      numbers: 9
      tied: 2
      rows: 28
      repeats: 2
      responses: [{noise: 0.3}]
    checks: {experiment: least-penalty, within: 0.1, tries: 8}

  - id: behaviour.least-weight-decay
    clauses: [BEHAVE-PENALTY, BEHAVE-FORMS]
    catches: weight decay that is absent, or goes on growing with a large weight
    op: fit.predict
    args: {seed: 239}
    data:
      seed: 339
      options: {hidden: [[tanh]], penalty: weight-decay}
      numbers: 9
      tied: 2
      rows: 36
      repeats: 2
      gain: 3
      responses: [{noise: 0.2}]
    checks: {experiment: least-penalty, within: 0.1, tries: 8}

  - id: behaviour.penalty-spares-outputs
    clauses: [BEHAVE-PENALTY]
    catches: a penalty on the output weights
    op: fit.predict
    args: {seed: 240}
    data:
      seed: 340
      options: {hidden: [[tanh, tanh]]}
    checks: {experiment: straightens, within: 0.2, tries: 9, needed: 3}

  - id: behaviour.stops-beside-penalty
    clauses: [BEHAVE-STOPPING]
    catches: a fit that relies on its penalty alone
    op: fit.predict
    args: {seed: 241}
    data:
      seed: 341
      options: {hidden: [[tanh]]}
      slopes: [-1]
      responses: [{}]
    checks: {experiment: stops-early, within: 0.45, tries: 6, sign: late-pattern-learnt}

  - id: behaviour.stops-by-squares
    clauses: [BEHAVE-STOPPING]
    catches: validation by another measure than the likelihood
    op: fit.predict
    args: {seed: 242}
    data:
      seed: 342
      options: {hidden: [[tanh]]}
      slopes: [1, 1, 1, -8]
      responses: [{}]
    checks: {experiment: stops-early, within: 0.45, tries: 6, sign: validated-otherwise}

  - id: behaviour.stops-classifier
    clauses: [BEHAVE-STOPPING]
    catches: a classifier that relies on its penalty alone
    op: fit.predict
    args: {seed: 243}
    data:
      seed: 343
      options: {hidden: [[tanh]]}
      slopes: [-1]
      responses: [{levels: 2}]
    checks: {experiment: stops-early, within: 0.45, tries: 6, sign: late-pattern-learnt}

  - id: behaviour.stops-in-folds
    clauses: [BEHAVE-STOPPING, BEHAVE-KFOLD]
    catches: folds that do not stop early
    op: fit.predict
    args: {seed: 244}
    data:
      seed: 344
      options: {hidden: [[tanh]]}
      slopes: [-3]
      folds: 4
      responses: [{}]
    checks: {experiment: stops-early, within: 0.45, tries: 6, sign: late-pattern-learnt}

  - id: behaviour.stops-without-penalty
    clauses: [BEHAVE-STOPPING, BEHAVE-FORMS]
    catches: a fit that never stops early, or keeps its last iterate
    op: fit.predict
    args: {seed: 245}
    data:
      seed: 345
      options: {hidden: [[linear]], penalty: none}
      slopes: [-1]
      responses: [{}]
    checks: {experiment: stops-early, within: 0.45, tries: 6, sign: late-pattern-learnt}

  - id: behaviour.stops-by-frequencies
    clauses: [BEHAVE-STOPPING, BEHAVE-FREQUENCY]
    catches: validation that ignores frequencies
    op: fit.predict
    args: {seed: 246}
    data:
      seed: 346
      options: {hidden: [[linear]], penalty: none}
      slopes: [1.5, 1.5, 1.5, -1]
      frequencies: [1, 1, 1, 20]
      responses: [{}]
    checks: {experiment: stops-early, within: 0.45, tries: 6, sign: validated-otherwise}

  - id: behaviour.stops-by-deviations
    clauses: [BEHAVE-STOPPING, BEHAVE-ROBUST]
    catches: a robust fit that is validated by least squares
    op: fit.predict
    args: {seed: 247}
    data:
      seed: 347
      options: {hidden: [[linear]], penalty: none}
      slopes: [-1, -1, -1, 8]
      responses: [{robust: true}]
    checks: {experiment: stops-early, within: 0.45, tries: 6, sign: validated-otherwise}

  - id: behaviour.stops-boosting
    clauses: [BEHAVE-STOPPING, BEHAVE-BOOST]
    catches: stages that do not stop early
    op: fit.predict
    args: {seed: 248}
    data:
      seed: 348
      options: {hidden: [[linear]], penalty: none, boosting: {limit: 30, rate: 0.9}}
      slopes: [-1]
      responses: [{}]
    checks: {experiment: stops-early, within: 0.45, tries: 6, sign: boosting-learns-late-pattern}
