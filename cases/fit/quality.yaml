# A fit learns, in any unit. The known network has a bump in its first input, which no linear model
# follows.
version: 1
cases:
  - id: fit.quality.bump
    clauses: [FIT-QUALITY, FIT-SEARCH]
    catches: a fit that stops at its start, or at the linear model
    op: fit.network
    args:
      inputs: [{name: x1, type: continuous}, {name: x2, type: continuous}]
      responses: [{name: y, type: continuous}]
      validation: {sets: [training, training, validation]}
      hidden: [[tanh, tanh, tanh, tanh, tanh]]
      penalty: squared
      seed: 8
    data:
      seed: 108
      rows: 180
      inputs: [{center: 10, scale: 3}, {center: -1, scale: 0.5}]
      hidden:
        - activations: [tanh, tanh, tanh]
          weights: [[2, 0, 1.5], [2, 0, -1.5], [0, 0.8, 0.1]]
      output: [[1.5, -1.1, 0.4, 0.3]]
      responses: [{center: 20, scale: 4, noise: 0.1}]
    checks: {quality: {floor: 0.7, tries: 3}}

  - id: fit.quality.two-levels
    clauses: [FIT-QUALITY]
    catches: a categorical fit that does not learn, or that swaps its levels
    op: fit.network
    args:
      inputs: [{name: x1, type: continuous}, {name: x2, type: continuous}]
      responses: [{name: g, type: categorical}]
      validation: {sets: [training, training, validation]}
      hidden: [[tanh, tanh, tanh, tanh, tanh]]
      penalty: squared
      seed: 9
    data:
      seed: 109
      rows: 240
      inputs: [{center: 10, scale: 3}, {center: -1, scale: 0.5}]
      hidden:
        - activations: [tanh, tanh, tanh]
          weights: [[2, 0, 1.5], [2, 0, -1.5], [0, 0.8, 0.1]]
      output: [[6, -6, 0.5, -6]]
      responses: [{levels: [pass, fail]}]
    checks: {quality: {floor: 0.5, tries: 3}}

  - id: fit.quality.three-levels
    clauses: [FIT-QUALITY]
    catches: log odds against the wrong level
    op: fit.network
    args:
      inputs: [{name: x1, type: continuous}, {name: x2, type: continuous}]
      responses: [{name: g, type: categorical}]
      validation: {sets: [training, training, validation]}
      hidden: [[tanh, tanh, tanh, tanh, tanh]]
      penalty: squared
      seed: 10
    data:
      seed: 110
      rows: 270
      inputs: [{center: 10, scale: 3}, {center: -1, scale: 0.5}]
      hidden:
        - activations: [tanh, tanh, tanh]
          weights: [[2, 0, 1.5], [2, 0, -1.5], [0, 0.8, 0.1]]
      output: [[8, -8, 0, -8], [0, 0, 1.5, 0]]
      responses: [{levels: [C, A, B]}]
    checks: {quality: {floor: 0.5, tries: 3}}

  - id: fit.quality.categorical-input
    clauses: [FIT-QUALITY, FIT-ROWS]
    catches: effect columns that are coded one way in the fit and another in the model
    op: fit.network
    args:
      inputs: [{name: x1, type: continuous}, {name: site, type: categorical}]
      responses: [{name: y, type: continuous}]
      validation: {sets: [training, training, validation]}
      hidden: [[tanh, tanh, tanh, tanh, tanh]]
      penalty: squared
      seed: 11
    data:
      seed: 111
      rows: 180
      inputs: [{center: 10, scale: 3}, {levels: [north, east, south]}]
      hidden:
        - activations: [tanh, tanh, tanh]
          weights: [[2, 0, 0, 1.5], [2, 0, 0, -1.5], [0, 0.8, -0.5, 0.1]]
      output: [[1.5, -1.1, 0.9, 0.3]]
      responses: [{center: 20, scale: 4, noise: 0.1}]
    checks: {quality: {floor: 0.8, tries: 3}}

  - id: fit.unit.large-response
    clauses: [FIT-UNIT, FIT-QUALITY]
    catches: a fit on the raw response, whose output weights cannot travel far enough
    op: fit.network
    args:
      inputs: [{name: x1, type: continuous}, {name: x2, type: continuous}]
      responses: [{name: y, type: continuous}]
      validation: {sets: [training, training, validation]}
      hidden: [[tanh, tanh, tanh, tanh, tanh]]
      penalty: squared
      seed: 12
    data:
      seed: 112
      rows: 180
      inputs: [{center: 10, scale: 3}, {center: -1, scale: 0.5}]
      hidden:
        - activations: [tanh, tanh, tanh]
          weights: [[2, 0, 1.5], [2, 0, -1.5], [0, 0.8, 0.1]]
      output: [[1.5, -1.1, 0.4, 0.3]]
      responses: [{center: 20, scale: 4, noise: 0.1}]
    checks: {quality: {floor: 0.7, tries: 3}, unit: {y: 10000}}

  - id: fit.unit.small-response
    clauses: [FIT-UNIT, FIT-QUALITY]
    catches: a response of a few thousandths, whose likelihoods are negative
    op: fit.network
    args:
      inputs: [{name: x1, type: continuous}, {name: x2, type: continuous}]
      responses: [{name: y, type: continuous}]
      validation: {sets: [training, training, validation]}
      hidden: [[tanh, tanh, tanh, tanh, tanh]]
      penalty: squared
      seed: 13
    data:
      seed: 113
      rows: 180
      inputs: [{center: 10, scale: 3}, {center: -1, scale: 0.5}]
      hidden:
        - activations: [tanh, tanh, tanh]
          weights: [[2, 0, 1.5], [2, 0, -1.5], [0, 0.8, 0.1]]
      output: [[1.5, -1.1, 0.4, 0.3]]
      responses: [{center: 20, scale: 4, noise: 0.1}]
    checks: {quality: {floor: 0.7, tries: 3}, unit: {y: 0.0001}}

  - id: fit.unit.inputs
    clauses: [FIT-UNIT, FIT-QUALITY]
    catches: a design that is not scaled, so that one input saturates every node
    op: fit.network
    args:
      inputs: [{name: x1, type: continuous}, {name: x2, type: continuous}]
      responses: [{name: y, type: continuous}]
      validation: {sets: [training, training, validation]}
      hidden: [[tanh, tanh, tanh, tanh, tanh]]
      penalty: squared
      seed: 14
    data:
      seed: 114
      rows: 180
      inputs: [{center: 10, scale: 3}, {center: -1, scale: 0.5}]
      hidden:
        - activations: [tanh, tanh, tanh]
          weights: [[2, 0, 1.5], [2, 0, -1.5], [0, 0.8, 0.1]]
      output: [[1.5, -1.1, 0.4, 0.3]]
      responses: [{center: 20, scale: 4, noise: 0.1}]
    checks: {quality: {floor: 0.7, tries: 3}, unit: {x1: 0.001, x2: 5000}}

  - id: fit.unit.tiny-input
    clauses: [FIT-UNIT, FIT-QUALITY]
    catches: an input of size 1e-20 taken for a constant
    precision: double
    op: fit.network
    args:
      inputs: [{name: x1, type: continuous}, {name: x2, type: continuous}]
      responses: [{name: y, type: continuous}]
      validation: {sets: [training, training, validation]}
      hidden: [[tanh, tanh, tanh, tanh, tanh]]
      penalty: squared
      seed: 15
    data:
      seed: 115
      rows: 180
      inputs: [{center: 10, scale: 3}, {center: -1, scale: 0.5}]
      hidden:
        - activations: [tanh, tanh, tanh]
          weights: [[2, 0, 1.5], [2, 0, -1.5], [0, 0.8, 0.1]]
      output: [[1.5, -1.1, 0.4, 0.3]]
      responses: [{center: 20, scale: 4, noise: 0.1}]
    checks: {quality: {floor: 0.7, tries: 3}, unit: {x1: 1.0e-20}}

  - id: fit.unit.beside-another
    clauses: [FIT-UNIT, FIT-QUALITY]
    catches: a plain sum of squares, in which the larger response drowns the other
    op: fit.network
    args:
      inputs: [{name: x1, type: continuous}, {name: x2, type: continuous}]
      responses: [{name: y1, type: continuous}, {name: y2, type: continuous}]
      validation: {sets: [training, training, validation]}
      hidden: [[tanh, tanh, tanh, tanh, tanh, tanh]]
      penalty: squared
      seed: 16
    data:
      seed: 116
      rows: 180
      inputs: [{center: 10, scale: 3}, {center: -1, scale: 0.5}]
      hidden:
        - activations: [tanh, tanh, tanh]
          weights: [[2, 0, 1.5], [2, 0, -1.5], [0, 0.8, 0.1]]
      output: [[1.5, -1.1, 0.4, 0.3], [0.1, 0, 1.5, 0]]
      responses: [{noise: 0.2}, {noise: 0.2}]
    checks: {quality: {floor: 0.7, tries: 5}, unit: {y1: 0.001, y2: 1000}}
