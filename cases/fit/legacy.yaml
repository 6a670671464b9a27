# The JMP 8 fit: every row trains, to a stationary point of the legacy objective. Output weights bear no
# penalty, so a spare or nearly linear node lets them grow without end. These tables need each node, and steep, so that a minimum exists.
version: 1
cases:
  - id: fit.legacy.learns
    clauses: [LEGACY-FIT, FIT-QUALITY]
    catches: a fit that rests at zero weights, which are stationary too
    op: fit.legacy
    args:
      inputs: [{name: x1, type: continuous}, {name: x2, type: continuous}]
      responses: [{name: y, type: continuous}]
      nodes: 2
      lambda: 0.05
      seed: 84
    data:
      seed: 184
      rows: 100
      inputs: [{center: 10, scale: 3}, {center: -1, scale: 0.5}]
      hidden:
        - activations: [tanh, tanh]
          weights: [[3, 0.5, 3], [-0.5, 3, -3]]
      output: [[1, -0.9, 0.3]]
      responses: [{center: 20, scale: 4, noise: 0.1}]
    checks: {quality: {floor: 0.8, tries: 3}}

  - id: fit.legacy.strong-penalty
    clauses: [LEGACY-FIT]
    catches: a penalty with a factor of one half, on the intercepts, or on the user's scale
    op: fit.legacy
    args:
      inputs: [{name: x1, type: continuous}, {name: x2, type: continuous}]
      responses: [{name: y, type: continuous}]
      nodes: 2
      lambda: 1.5
      seed: 85
    data:
      seed: 185
      rows: 120
      inputs: [{center: 10, scale: 3}, {center: -1, scale: 0.5}]
      hidden:
        - activations: [tanh, tanh]
          weights: [[3, 0.5, 3], [-0.5, 3, -3]]
      output: [[1, -0.9, 0.3]]
      responses: [{center: 20, scale: 4, noise: 0.3}]

  - id: fit.legacy.two-responses
    clauses: [LEGACY-FIT]
    catches: a loss that is not weighted by each variance, over its own rows
    op: fit.legacy
    args:
      inputs: [{name: x1, type: continuous}, {name: x2, type: continuous}]
      responses: [{name: y1, type: continuous}, {name: y2, type: continuous}]
      nodes: 2
      lambda: 0.3
      seed: 86
    data:
      seed: 186
      rows: 120
      inputs: [{center: 10, scale: 3, missing: 0.1}, {center: -1, scale: 0.5}]
      hidden:
        - activations: [tanh, tanh]
          weights: [[3, 0.5, 3], [-0.5, 3, -3]]
      output: [[1, -0.6, 0.3], [0.5, 1, 0]]
      responses: [{center: 200, scale: 40, noise: 0.3, missing: 0.2}, {scale: 0.02, noise: 0.2}]

  - id: fit.legacy.levels
    clauses: [LEGACY-FIT]
    catches: early stopping, or a sum of squares, in a categorical fit
    op: fit.legacy
    args:
      inputs: [{name: x1, type: continuous}, {name: x2, type: continuous}]
      responses: [{name: g, type: categorical}]
      nodes: 2
      lambda: 0.4
      seed: 87
    data:
      seed: 187
      rows: 300
      inputs: [{center: 10, scale: 3}, {center: -1, scale: 0.5}]
      hidden:
        - activations: [tanh, tanh]
          weights: [[6, 1, 1], [-1, 6, -1]]
      output: [[2, 0, -0.3], [0, 2, 0]]
      responses: [{levels: [C, A, B]}]
