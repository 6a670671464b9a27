# Known optima. The validation rows repeat the training rows, and the nodes are linear.
version: 1
cases:
  - id: fit.optimum.longley
    clauses: [FIT-OPTIMUM, NET-LINEAR, PEN-NONE]
    catches: an optimiser that gives up on nearly collinear inputs
    credit: J. W. Longley (1967), with the certified coefficients of the NIST Statistical Reference Datasets
    precision: double
    op: fit.network
    args:
      inputs:
        [{name: deflator, type: continuous}, {name: gnp, type: continuous},
         {name: unemployed, type: continuous}, {name: armed_forces, type: continuous},
         {name: population, type: continuous}, {name: year, type: continuous}]
      responses: [{name: employed, type: continuous}]
      rows:
        [[83.0, 234289, 2356, 1590, 107608, 1947], [88.5, 259426, 2325, 1456, 108632, 1948],
         [88.2, 258054, 3682, 1616, 109773, 1949], [89.5, 284599, 3351, 1650, 110929, 1950],
         [96.2, 328975, 2099, 3099, 112075, 1951], [98.1, 346999, 1932, 3594, 113270, 1952],
         [99.0, 365385, 1870, 3547, 115094, 1953], [100.0, 363112, 3578, 3350, 116219, 1954],
         [101.2, 397469, 2904, 3048, 117388, 1955], [104.6, 419180, 2822, 2857, 118734, 1956],
         [108.4, 442769, 2936, 2798, 120445, 1957], [110.8, 444546, 4681, 2637, 121950, 1958],
         [112.6, 482704, 3813, 2552, 123366, 1959], [114.2, 502601, 3931, 2514, 125368, 1960],
         [115.7, 518173, 4806, 2572, 127852, 1961], [116.9, 554894, 4007, 2827, 130081, 1962],
         [83.0, 234289, 2356, 1590, 107608, 1947], [88.5, 259426, 2325, 1456, 108632, 1948],
         [88.2, 258054, 3682, 1616, 109773, 1949], [89.5, 284599, 3351, 1650, 110929, 1950],
         [96.2, 328975, 2099, 3099, 112075, 1951], [98.1, 346999, 1932, 3594, 113270, 1952],
         [99.0, 365385, 1870, 3547, 115094, 1953], [100.0, 363112, 3578, 3350, 116219, 1954],
         [101.2, 397469, 2904, 3048, 117388, 1955], [104.6, 419180, 2822, 2857, 118734, 1956],
         [108.4, 442769, 2936, 2798, 120445, 1957], [110.8, 444546, 4681, 2637, 121950, 1958],
         [112.6, 482704, 3813, 2552, 123366, 1959], [114.2, 502601, 3931, 2514, 125368, 1960],
         [115.7, 518173, 4806, 2572, 127852, 1961], [116.9, 554894, 4007, 2827, 130081, 1962]]
      actual:
        [[60323], [61122], [60171], [61187], [63221], [63639], [64989], [63761], [66019], [67857],
         [68169], [66513], [68655], [69564], [69331], [70551], [60323], [61122], [60171], [61187],
         [63221], [63639], [64989], [63761], [66019], [67857], [68169], [66513], [68655], [69564],
         [69331], [70551]]
      validation:
        sets:
          [training, training, training, training, training, training, training, training,
           training, training, training, training, training, training, training, training,
           validation, validation, validation, validation, validation, validation, validation,
           validation, validation, validation, validation, validation, validation, validation,
           validation, validation]
      hidden: [[linear, linear]]
      penalty: none
      seed: 72
    checks:
      optimum:
        tries: 4
        coefficients:
          [15.0618722713733, -0.0358191792925910, -2.02022980381683, -1.03322686717359,
           -0.0511041056535807, 1829.15146461355, -3482258.63459582]

  - id: fit.optimum.least-deviations
    clauses: [FIT-OPTIMUM, NET-LINEAR, PEN-NONE, LIK-LAPLACIAN]
    catches: a robust fit that stalls at a kink above the least sum of deviations, 3.5
    op: fit.network
    args:
      inputs: [{name: x, type: continuous}]
      responses: [{name: y, type: continuous, robust: true}]
      rows: [[0], [1], [2], [3], [4], [0], [1], [2], [3], [4]]
      actual: [[1], [2], [4], [7], [11], [1], [2], [4], [7], [11]]
      validation:
        sets:
          [training, training, training, training, training, validation, validation, validation,
           validation, validation]
      hidden: [[linear, linear]]
      penalty: none
      seed: 73
    checks: {optimum: {}}

  - id: fit.optimum.logistic
    clauses: [FIT-OPTIMUM, NET-LINEAR, PEN-NONE]
    catches: a multinomial gradient that is wrong, so that the fit ends elsewhere
    op: fit.network
    args:
      inputs: [{name: x1, type: continuous}, {name: x2, type: continuous}]
      responses: [{name: g, type: categorical}]
      rows:
        [[-1.8, 2], [-1.1, 5], [-0.9, 1], [-0.4, 4], [-0.2, 7], [0.1, 3], [0.3, 6], [0.6, 1],
         [0.8, 5], [1.2, 2], [1.5, 8], [1.9, 4], [-1.4, 6], [2.3, 6], [0, 2], [1, 7], [-1.8, 2],
         [-1.1, 5], [-0.9, 1], [-0.4, 4], [-0.2, 7], [0.1, 3], [0.3, 6], [0.6, 1], [0.8, 5],
         [1.2, 2], [1.5, 8], [1.9, 4], [-1.4, 6], [2.3, 6], [0, 2], [1, 7]]
      actual:
        [[A], [A], [B], [A], [C], [B], [A], [C], [B], [C], [B], [C], [B], [A], [A], [C], [A], [A],
         [B], [A], [C], [B], [A], [C], [B], [C], [B], [C], [B], [A], [A], [C]]
      validation:
        sets:
          [training, training, training, training, training, training, training, training,
           training, training, training, training, training, training, training, training,
           validation, validation, validation, validation, validation, validation, validation,
           validation, validation, validation, validation, validation, validation, validation,
           validation, validation]
      hidden: [[linear, linear, linear]]
      penalty: none
      seed: 74
    checks: {optimum: {}}

  - id: fit.optimum.weighted
    clauses: [FIT-OPTIMUM, NET-LINEAR, PEN-NONE, LIK-FREQUENCY]
    catches: frequencies that reach the likelihood but not its gradient
    op: fit.network
    args:
      inputs: [{name: x1, type: continuous}, {name: site, type: categorical}]
      responses: [{name: y, type: continuous}]
      rows:
        [[0.5, A], [1.5, B], [-1, C], [2, A], [0, B], [3, C], [-2, A], [1, C], [0.5, A], [1.5, B],
         [-1, C], [2, A], [0, B], [3, C], [-2, A], [1, C]]
      actual:
        [[1.2], [4.5], [-2.7], [2.1], [0.4], [3.1], [-1.9], [2.6], [1.2], [4.5], [-2.7], [2.1],
         [0.4], [3.1], [-1.9], [2.6]]
      frequencies: [1, 5, 0.5, 2, 8, 1, 3, 0.25, 1, 5, 0.5, 2, 8, 1, 3, 0.25]
      validation:
        sets:
          [training, training, training, training, training, training, training, training,
           validation, validation, validation, validation, validation, validation, validation,
           validation]
      hidden: [[linear, linear]]
      penalty: none
      seed: 75
    checks: {optimum: {}}

  - id: fit.optimum.two-responses
    clauses: [FIT-OPTIMUM, NET-LINEAR, PEN-NONE]
    catches: a row that lacks one response and is dropped for both
    op: fit.network
    args:
      inputs: [{name: x1, type: continuous}, {name: x2, type: continuous}]
      responses: [{name: y1, type: continuous}, {name: y2, type: continuous}]
      rows:
        [[0.5, 3], [1.5, 9], [-1, 2], [2, 7], [0, 1], [3, 4], [-2, 6], [1, 5], [0.5, 3], [1.5, 9],
         [-1, 2], [2, 7], [0, 1], [3, 4], [-2, 6], [1, 5]]
      actual:
        [[1.2, 310], [2.5, null], [-0.7, 180], [3.9, 640], [null, 150], [3.1, 290], [-0.9, 720],
         [0.6, 430], [1.2, 310], [2.5, null], [-0.7, 180], [3.9, 640], [null, 150], [3.1, 290],
         [-0.9, 720], [0.6, 430]]
      validation:
        sets:
          [training, training, training, training, training, training, training, training,
           validation, validation, validation, validation, validation, validation, validation,
           validation]
      hidden: [[linear, linear, linear]]
      penalty: none
      seed: 76
    checks: {optimum: {}}

  # The last stage is not scaled, so it makes up all that the offset lacks of the optimum.
  - id: fit.optimum.boosted
    clauses: [FIT-OPTIMUM, NET-LINEAR, PEN-NONE, FIT-BOOST, LIK-FREQUENCY]
    catches: stages that are fitted to the response, and not to what the offset leaves of it
    op: fit.network
    args:
      inputs: [{name: x1, type: continuous}, {name: site, type: categorical}]
      responses: [{name: y, type: continuous}]
      rows:
        [[0.5, A], [1.5, B], [-1, C], [2, A], [0, B], [3, C], [-2, A], [1, C], [0.5, A], [1.5, B],
         [-1, C], [2, A], [0, B], [3, C], [-2, A], [1, C]]
      actual:
        [[1.2], [4.5], [-2.7], [2.1], [0.4], [3.1], [-1.9], [2.6], [1.2], [4.5], [-2.7], [2.1],
         [0.4], [3.1], [-1.9], [2.6]]
      frequencies: [1, 5, 0.5, 2, 8, 1, 3, 0.25, 1, 5, 0.5, 2, 8, 1, 3, 0.25]
      validation:
        sets:
          [training, training, training, training, training, training, training, training,
           validation, validation, validation, validation, validation, validation, validation,
           validation]
      hidden: [[linear, linear]]
      penalty: none
      boosting: {limit: 3, rate: 0.3}
      seed: 92
    checks: {optimum: {}}

  - id: fit.optimum.boosted-levels
    clauses: [FIT-OPTIMUM, NET-LINEAR, PEN-NONE, FIT-BOOST]
    catches: stages of log odds that are fitted without their offset
    op: fit.network
    args:
      inputs: [{name: x1, type: continuous}, {name: x2, type: continuous}]
      responses: [{name: g, type: categorical}]
      rows:
        [[-1.8, 2], [-1.1, 5], [-0.9, 1], [-0.4, 4], [-0.2, 7], [0.1, 3], [0.3, 6], [0.6, 1],
         [0.8, 5], [1.2, 2], [1.5, 8], [1.9, 4], [-1.4, 6], [2.3, 6], [0, 2], [1, 7], [-1.8, 2],
         [-1.1, 5], [-0.9, 1], [-0.4, 4], [-0.2, 7], [0.1, 3], [0.3, 6], [0.6, 1], [0.8, 5],
         [1.2, 2], [1.5, 8], [1.9, 4], [-1.4, 6], [2.3, 6], [0, 2], [1, 7]]
      actual:
        [[A], [A], [B], [A], [C], [B], [A], [C], [B], [C], [B], [C], [B], [A], [A], [C], [A], [A],
         [B], [A], [C], [B], [A], [C], [B], [C], [B], [C], [B], [A], [A], [C]]
      validation:
        sets:
          [training, training, training, training, training, training, training, training,
           training, training, training, training, training, training, training, training,
           validation, validation, validation, validation, validation, validation, validation,
           validation, validation, validation, validation, validation, validation, validation,
           validation, validation]
      hidden: [[linear, linear, linear]]
      penalty: none
      boosting: {limit: 3, rate: 0.25}
      seed: 93
    checks: {optimum: {}}
