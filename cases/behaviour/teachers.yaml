# Networks that a fit must give back. spec/14-behaviour.md explains the keys of `data`.
version: 1

cases:
  - id: behaviour.teacher-one-node
    clauses: [BEHAVE-TEACHER]
    catches: a loss that is not least squares, or an intercept that is never trained
    op: fit.predict
    args: {seed: 201}
    data:
      seed: 301
      options: {hidden: [[tanh]]}
      numbers: 2
      responses: [{noise: 0.2}]
    checks: {experiment: teacher, within: 0.003, tries: 6, sign: plain-teacher-missed}

  - id: behaviour.teacher-two-nodes
    clauses: [BEHAVE-TEACHER]
    catches: a wrong derivative of tanh, a node that is never trained, or a low limit on iterations
    op: fit.predict
    args: {seed: 202}
    data:
      seed: 302
      options: {hidden: [[tanh, tanh]]}
      responses: [{}]
    checks: {experiment: teacher, within: 0.003, tries: 9, sign: plain-teacher-missed}

  - id: behaviour.teacher-many-inputs
    clauses: [BEHAVE-TEACHER]
    catches: inputs past some number that are dropped or share a weight
    op: fit.predict
    args: {seed: 203}
    data:
      seed: 303
      options: {hidden: [[tanh]]}
      numbers: 24
      rows: 100
      responses: [{}]
    checks: {experiment: teacher, within: 0.003, tries: 6, sign: teacher-missed}

  - id: behaviour.teacher-many-rows
    clauses: [BEHAVE-TEACHER]
    catches: a fit to a sample of the rows
    op: fit.predict
    args: {seed: 204}
    data:
      seed: 304
      options: {hidden: [[tanh]]}
      numbers: 1
      rows: 1100
      responses: [{noise: 0.5}]
    checks: {experiment: teacher, within: 0.001, tries: 6, sign: teacher-missed}

  - id: behaviour.teacher-input-levels
    clauses: [BEHAVE-TEACHER]
    catches: levels that are merged, or two inputs whose elements overlap
    op: fit.predict
    args: {seed: 205}
    data:
      seed: 305
      options: {hidden: [[tanh]]}
      numbers: 1
      levels: [3, 12]
      rows: 140
      gain: 1
      responses: [{}]
    checks: {experiment: teacher, within: 0.003, tries: 7, sign: teacher-missed}

  - id: behaviour.teacher-units
    clauses: [BEHAVE-TEACHER, BEHAVE-UNIT]
    catches: a response that is fitted in its own unit, or scales that are not undone exactly
    op: fit.predict
    args: {seed: 206}
    data:
      seed: 306
      options: {hidden: [[tanh]]}
      units: true
      responses: [{unit: 1000000}]
    checks: {experiment: teacher, within: 0.003, tries: 6, sign: teacher-missed}

  - id: behaviour.teacher-folds
    clauses: [BEHAVE-TEACHER, BEHAVE-KFOLD]
    catches: a fit that goes otherwise under K-fold
    op: fit.predict
    args: {seed: 207}
    data:
      seed: 307
      options: {hidden: [[tanh]]}
      rows: 30
      folds: 4
      responses: [{noise: 0.2}]
    checks: {experiment: teacher, within: 0.003, tries: 6, sign: teacher-missed}

  - id: behaviour.teacher-holdback
    clauses: [BEHAVE-TEACHER, BEHAVE-HOLDBACK]
    catches: a fit that goes otherwise with a holdback
    op: fit.predict
    args: {seed: 208}
    data:
      seed: 308
      options: {hidden: [[tanh]], validation: {holdback: 0.3}}
      numbers: 2
      responses: [{noise: 0.001}]
    checks: {experiment: teacher, within: 0.01, tries: 6, sign: teacher-missed}

  - id: behaviour.teacher-drawn-folds
    clauses: [BEHAVE-TEACHER, BEHAVE-KFOLD]
    catches: a fold's weights that are used with another fold's scales
    op: fit.predict
    args: {seed: 209}
    data:
      seed: 309
      options: {hidden: [[tanh]], validation: {kfold: 3}}
      numbers: 2
      rows: 45
      responses: [{noise: 0.001}]
    checks: {experiment: teacher, within: 0.01, tries: 6, sign: teacher-missed}

  - id: behaviour.teacher-missing-responses
    clauses: [BEHAVE-TEACHER, BEHAVE-RESPONSES]
    catches: a response whose missing cells count in its n or its sum
    op: fit.predict
    args: {seed: 211}
    data:
      seed: 311
      options: {hidden: [[tanh]]}
      responses: [{noise: 0.1, missing: 0.5}, {noise: 0.1}, {noise: 0.2, missing: 0.2}]
    checks: {experiment: teacher, within: 0.003, tries: 6, sign: teacher-missed}

  - id: behaviour.teacher-two-classes
    clauses: [BEHAVE-TEACHER]
    catches: a wrong gradient or smoothed labels for two levels
    op: fit.predict
    args: {seed: 212}
    data:
      seed: 312
      options: {hidden: [[tanh]]}
      numbers: 2
      rows: 20
      repeats: 10
      responses: [{levels: 2, unit: 1.5}]
    checks: {experiment: teacher, within: 0.003, tries: 6, sign: classifier-teacher-missed}

  - id: behaviour.teacher-five-classes
    clauses: [BEHAVE-TEACHER]
    catches: a wrong gradient for several levels, or one model for each level
    op: fit.predict
    args: {seed: 213}
    data:
      seed: 313
      options: {hidden: [[tanh]]}
      numbers: 2
      rows: 20
      repeats: 10
      responses: [{levels: 5, unit: 1.5}]
    checks: {experiment: teacher, within: 0.003, tries: 7, sign: classifier-teacher-missed}

  - id: behaviour.teacher-gaussian
    clauses: [BEHAVE-KINDS, BEHAVE-TEACHER]
    catches: a wrong derivative or shape of the Gaussian
    op: fit.predict
    args: {seed: 214}
    data:
      seed: 314
      options: {hidden: [[gaussian]], penalty: none, tours: 5}
      numbers: 2
      responses: [{}]
    checks: {experiment: teacher, within: 0.003, tries: 7, sign: teacher-missed}

  - id: behaviour.teacher-tanh-and-linear
    clauses: [BEHAVE-KINDS, BEHAVE-TEACHER]
    catches: a linear node that gets the derivative of its neighbour
    op: fit.predict
    args: {seed: 215}
    data:
      seed: 315
      options: {hidden: [[tanh, linear]], penalty: none, tours: 4}
      numbers: 2
      gain: 2
      responses: [{noise: 0.02}]
    checks: {experiment: teacher, within: 0.003, tries: 7, sign: teacher-missed}

  - id: behaviour.teacher-tanh-and-gaussian
    clauses: [BEHAVE-KINDS, BEHAVE-TEACHER]
    catches: a Gaussian node that gets the derivative of its neighbour
    op: fit.predict
    args: {seed: 216}
    data:
      seed: 316
      options: {hidden: [[tanh, gaussian]], penalty: none, tours: 8}
      numbers: 2
      gain: 1.8
      responses: [{noise: 0.02}]
    checks: {experiment: teacher, within: 0.003, tries: 10, sign: teacher-missed}

  - id: behaviour.teacher-two-layers
    clauses: [BEHAVE-KINDS, BEHAVE-TEACHER]
    catches: a layer that is never trained, or a wrong step of the chain rule
    op: fit.predict
    args: {seed: 217}
    data:
      seed: 317
      options: {hidden: [[tanh, tanh], [tanh]], penalty: none, tours: 2}
      numbers: 2
      rows: 80
      responses: [{noise: 0.01}]
    checks: {experiment: teacher, within: 0.003, tries: 9, sign: teacher-missed}

  - id: behaviour.teacher-gaussian-second
    clauses: [BEHAVE-KINDS, BEHAVE-TEACHER]
    catches: a second layer with the first layer's activations or derivatives
    op: fit.predict
    args: {seed: 218}
    data:
      seed: 318
      options: {hidden: [[tanh], [gaussian]], penalty: none, tours: 6}
      numbers: 2
      gain: 1.8
      responses: [{noise: 0.01}]
    checks: {experiment: teacher, within: 0.003, tries: 9, sign: teacher-missed}

  - id: behaviour.teacher-linear-first
    clauses: [BEHAVE-KINDS, BEHAVE-TEACHER]
    catches: a second layer of which only some nodes pass the gradient back
    op: fit.predict
    args: {seed: 219}
    data:
      seed: 319
      options: {hidden: [[linear, linear], [tanh, tanh]], penalty: none, tours: 3}
      responses: [{noise: 0.02}]
    checks: {experiment: teacher, within: 0.003, tries: 9, sign: teacher-missed}

  - id: behaviour.teacher-gaussian-first
    clauses: [BEHAVE-KINDS, BEHAVE-TEACHER]
    catches: a linear second layer that bends, or a Gaussian first layer that is not trained
    op: fit.predict
    args: {seed: 220}
    data:
      seed: 320
      options: {hidden: [[gaussian], [linear]], penalty: none, tours: 6}
      numbers: 2
      responses: [{}]
    checks: {experiment: teacher, within: 0.003, tries: 9, sign: teacher-missed}

  - id: behaviour.optima-classes
    clauses: [BEHAVE-OPTIMUM, BEHAVE-TEACHER]
    catches: a classifier that stops short of the logistic regression
    op: fit.predict
    args: {seed: 222}
    data:
      seed: 322
      options: {hidden: [[linear, linear]], penalty: none}
      rows: 90
      responses: [{levels: 3}]
    checks: {experiment: teacher, within: 0.003, tries: 4, sign: misses-logistic}

  - id: behaviour.teacher-robust
    clauses: [BEHAVE-ROBUST, BEHAVE-TEACHER]
    catches: a robust loss that is not the absolute deviation
    op: fit.predict
    args: {seed: 224}
    data:
      seed: 324
      options: {hidden: [[tanh]], penalty: none}
      numbers: 2
      rows: 61
      responses: [{robust: true, noise: 0.3}]
    checks: {experiment: teacher, within: 0.01, tries: 7, sign: robust-teacher-missed}

  - id: behaviour.teacher-robust-responses
    clauses: [BEHAVE-ROBUST, BEHAVE-TEACHER]
    catches: a robust loss for the first response alone, or one sum for all
    op: fit.predict
    args: {seed: 225}
    data:
      seed: 325
      options: {hidden: [[linear]], penalty: none}
      rows: 41
      responses: [{robust: true, noise: 0.2}, {robust: true, noise: 0.5}]
    checks: {experiment: teacher, within: 0.01, tries: 7, sign: robust-teacher-missed}

  - id: behaviour.teacher-robust-frequencies
    clauses: [BEHAVE-FREQUENCY, BEHAVE-ROBUST, BEHAVE-TEACHER]
    catches: a robust fit that ignores frequencies
    op: fit.predict
    args: {seed: 228}
    data:
      seed: 328
      options: {hidden: [[linear]], penalty: none}
      frequencies: [0.4, 1, 2.5, 6]
      responses: [{robust: true, noise: 0.5}]
    checks: {experiment: teacher, within: 0.01, tries: 7, sign: robust-teacher-missed}

  - id: behaviour.teacher-frequent-responses
    clauses: [BEHAVE-FREQUENCY, BEHAVE-MIXED, BEHAVE-TEACHER]
    catches: a response's n that counts rows and not frequencies
    op: fit.predict
    args: {seed: 229}
    data:
      seed: 329
      options: {hidden: [[linear]], penalty: none}
      rows: 90
      frequencies: [1, 3, 8]
      responses: [{noise: 0.7}, {levels: 2, unit: 1.5}]
    checks: {experiment: teacher, within: 0.003, tries: 5, sign: teacher-missed}

  - id: behaviour.teacher-missing-cells
    clauses: [BEHAVE-MISSING, BEHAVE-TEACHER]
    catches: indicators or missing levels that are shared, lost or misplaced
    op: fit.predict
    args: {seed: 230}
    data:
      seed: 330
      options: {hidden: [[tanh]], informative_missing: true}
      numbers: 2
      levels: [2, 3]
      rows: 100
      gain: 1
      responses: [{}]
    checks: {experiment: teacher, within: 0.003, tries: 6, sign: teacher-missed}

  - id: behaviour.teacher-boosted
    clauses: [BEHAVE-BOOST, BEHAVE-TEACHER]
    catches: stages that lose the frequencies, or the unit of a response
    op: fit.predict
    args: {seed: 231}
    data:
      seed: 331
      options: {hidden: [[linear, linear]], penalty: none, boosting: {limit: 3, rate: 0.4}}
      frequencies: [1, 2, 6]
      responses: [{noise: 0.3, unit: 30}, {noise: 0.5}]
    checks: {experiment: teacher, within: 0.003, tries: 4, sign: boosted-teacher-missed}

  - id: behaviour.teacher-boosted-classes
    clauses: [BEHAVE-BOOST, BEHAVE-TEACHER]
    catches: stages that do not add as log odds
    op: fit.predict
    args: {seed: 232}
    data:
      seed: 332
      options: {hidden: [[linear, linear]], penalty: none, boosting: {limit: 3, rate: 0.4}}
      rows: 90
      responses: [{levels: 3, unit: 1.5}]
    checks: {experiment: teacher, within: 0.003, tries: 4, sign: boosted-teacher-missed}

  - id: behaviour.teacher-boosted-robust
    clauses: [BEHAVE-BOOST, BEHAVE-ROBUST, BEHAVE-TEACHER]
    catches: stages that are not robust, or folds that share an offset
    op: fit.predict
    args: {seed: 233}
    data:
      seed: 333
      options: {hidden: [[linear]], penalty: none, boosting: {limit: 3, rate: 0.4}}
      rows: 31
      folds: 4
      responses: [{robust: true, noise: 0.5}]
    checks: {experiment: teacher, within: 0.01, tries: 7, sign: boosted-teacher-missed}

  - id: behaviour.teacher-linear-layers
    clauses: [BEHAVE-KINDS, BEHAVE-TEACHER]
    catches: a wrong chain rule between two layers, which only a layer of several nodes can show
    op: fit.predict
    args: {seed: 271}
    data:
      seed: 371
      options: {hidden: [[linear, linear, linear], [linear, linear]], penalty: none}
      numbers: 7
      responses: [{noise: 0.3}, {noise: 0.3}, {noise: 0.3}]
    checks: {experiment: teacher, within: 0.003, tries: 9, needed: 7, sign: teacher-missed}

  - id: behaviour.teacher-classes-drawn-folds
    clauses: [BEHAVE-TEACHER, BEHAVE-KFOLD]
    catches: folds that are not drawn at random when the response has levels
    op: fit.predict
    args: {seed: 273}
    data:
      seed: 373
      options: {hidden: [[tanh]], validation: {kfold: 2}}
      numbers: 1
      rows: 10
      repeats: 30
      responses: [{levels: 3}]
    checks: {experiment: teacher, within: 0.1, tries: 5, sign: teacher-missed}

  - id: behaviour.teacher-classes-holdback
    clauses: [BEHAVE-TEACHER, BEHAVE-HOLDBACK]
    catches: a holdback that is not drawn at random when the response has levels
    op: fit.predict
    args: {seed: 274}
    data:
      seed: 374
      options: {hidden: [[tanh]], validation: {holdback: 0.5}}
      numbers: 1
      rows: 10
      repeats: 30
      responses: [{levels: 3}]
    checks: {experiment: teacher, within: 0.1, tries: 5, sign: teacher-missed}
