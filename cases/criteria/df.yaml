# Degrees of freedom.
version: 1
cases:
  - id: criteria.df.one-node
    clauses: [DF-PARAMETERS, DF-RANK, DF-TRACE]
    catches: intercepts left out of the count
    op: criteria.df
    args:
      hidden: [{activations: [tanh], weights: [[0.8, -0.3]]}]
      output: [[1.5, 0.4]]
      responses: [{name: y, type: continuous}]
      design: [[-2.5, 1], [-1.4, 1], [-0.6, 1], [0.3, 1], [1.1, 1], [1.9, 1], [3, 1]]
      actual: [[-1.2], [-1.9], [0.4], [0.1], [2.3], [1.1], [2.6]]
      penalty: squared
      lambda: 0

  - id: criteria.df.excluded
    clauses: [DF-PARAMETERS, DF-RANK, DF-TRACE, CONSTRAIN-EXCLUDE]
    catches: excluded weights counted, or set to 0 in the linearisation
    op: criteria.df
    args:
      hidden: [{activations: [tanh, tanh], weights: [[1.4, 1.1], [-0.9, 1.3]]}]
      output: [[1.5, -2, 0.4]]
      responses: [{name: y, type: continuous}]
      design: [[-2.5, 1], [-1.4, 1], [-0.6, 1], [0.3, 1], [1.1, 1], [1.9, 1], [3, 1]]
      actual: [[-1.2], [-1.9], [0.4], [0.1], [2.3], [1.1], [2.6]]
      penalty: squared
      lambda: 0.8
      exclude: [[2, 2, 1], [1, 1, 2]]

  - id: criteria.df.excluded-slope
    clauses: [DF-PARAMETERS, DF-RANK, DF-TRACE, CONSTRAIN-EXCLUDE]
    catches: an excluded weight read in the layout of the model, with the intercept last
    op: criteria.df
    args:
      hidden: [{activations: [tanh], weights: [[0.8, -0.3]]}]
      output: [[1.5, 0.4]]
      responses: [{name: y, type: continuous}]
      design: [[-2.5, 1], [-1.4, 1], [-0.6, 1], [0.3, 1], [1.1, 1], [1.9, 1], [3, 1]]
      actual: [[-1.2], [-1.9], [0.4], [0.1], [2.3], [1.1], [2.6]]
      penalty: squared
      lambda: 2
      exclude: [[1, 2, 1]]

  - id: criteria.df.all-excluded
    clauses: [DF-PARAMETERS, DF-RANK, DF-TRACE, CONSTRAIN-EXCLUDE]
    catches: an error where no weight is free
    op: criteria.df
    args:
      hidden: [{activations: [tanh], weights: [[0.8, -0.3]]}]
      output: [[1.5, 0.4]]
      responses: [{name: y, type: continuous}]
      design: [[-2.5, 1], [-1.4, 1], [-0.6, 1], [0.3, 1], [1.1, 1], [1.9, 1], [3, 1]]
      actual: [[-1.2], [-1.9], [0.4], [0.1], [2.3], [1.1], [2.6]]
      penalty: squared
      lambda: 2
      exclude: [[1, 1, 1], [1, 2, 1], [2, 1, 1], [2, 2, 1]]

  - id: criteria.df.zero-weight-is-free
    clauses: [DF-PARAMETERS, DF-RANK, DF-TRACE]
    catches: a free weight left out of the count because it is 0
    op: criteria.df
    args:
      hidden: [{activations: [tanh], weights: [[0.8, 0]]}]
      output: [[1.5, 0]]
      responses: [{name: y, type: continuous}]
      design: [[-2.5, 1], [-1.4, 1], [-0.6, 1], [0.3, 1], [1.1, 1], [1.9, 1], [3, 1]]
      actual: [[-1.2], [-1.9], [0.4], [0.1], [2.3], [1.1], [2.6]]
      penalty: squared
      lambda: 0.5

  - id: criteria.df.fewer-rows-than-weights
    clauses: [DF-RANK, DF-PARAMETERS, DF-TRACE]
    catches: a rank above the number of rows
    op: criteria.df
    args:
      hidden: [{activations: [tanh, tanh], weights: [[1.4, 1.1], [-0.9, 1.3]]}]
      output: [[1.5, -2, 0.4]]
      responses: [{name: y, type: continuous}]
      design: [[-1.4, 1], [0.3, 1], [1.9, 1]]
      actual: [[-1.9], [0.1], [1.1]]
      penalty: squared
      lambda: 0

  - id: criteria.df.linear-nodes
    clauses: [DF-RANK, DF-PARAMETERS, DF-TRACE, NET-LINEAR]
    catches: the parameter count as the rank of a linear network
    precision: double
    op: criteria.df
    args:
      hidden: [{activations: [linear, linear], weights: [[-0.7, 0.5, 0.8], [-0.5, 0.5, -0.9]]}]
      output: [[1.4, 1.4, -1.3]]
      responses: [{name: y, type: continuous}]
      design: [[0.5, -0.2, 1], [0.6, 0.3, 1], [0.6, 1.1, 1], [1.3, -1.1, 1], [-1.6, 1.3, 1], [1.4, -0.9, 1],
               [0.4, 0.2, 1]]
      actual: [[-1.2], [-1.9], [0.4], [0.1], [2.3], [1.1], [2.6]]
      penalty: squared
      lambda: 0

  - id: criteria.df.twin-nodes
    clauses: [DF-RANK, DF-PARAMETERS, DF-TRACE]
    catches: two equal nodes counted twice
    precision: double
    op: criteria.df
    args:
      hidden: [{activations: [tanh, tanh], weights: [[0.8, -0.3], [0.8, -0.3]]}]
      output: [[1.5, -0.5, 0.4]]
      responses: [{name: y, type: continuous}]
      design: [[-2.5, 1], [-1.4, 1], [-0.6, 1], [0.3, 1], [1.1, 1], [1.9, 1], [3, 1]]
      actual: [[-1.2], [-1.9], [0.4], [0.1], [2.3], [1.1], [2.6]]
      penalty: squared
      lambda: 0

  - id: criteria.df.dead-node
    clauses: [DF-RANK, DF-PARAMETERS, DF-TRACE]
    catches: weights counted that feed a node whose output weight is 0
    precision: double
    op: criteria.df
    args:
      hidden: [{activations: [tanh, tanh], weights: [[1.4, 1.1], [-0.9, 1.3]]}]
      output: [[1.5, 0, 0.4]]
      responses: [{name: y, type: continuous}]
      design: [[-2.5, 1], [-1.4, 1], [-0.6, 1], [0.3, 1], [1.1, 1], [1.9, 1], [3, 1]]
      actual: [[-1.2], [-1.9], [0.4], [0.1], [2.3], [1.1], [2.6]]
      penalty: squared
      lambda: 0

  - id: criteria.df.small-column
    clauses: [DF-RANK, DF-PARAMETERS, DF-TRACE]
    catches: a rank threshold far above 1e-7, or one applied to the eigenvalues of the information
    precision: double
    op: criteria.df
    args:
      hidden: [{activations: [tanh], weights: [[0.8, -0.3]]}]
      output: [[1.5, 0.4]]
      responses: [{name: y, type: continuous}]
      design: [[-2.5e-5, 1], [-1.4e-5, 1], [-6.0e-6, 1], [3.0e-6, 1], [1.1e-5, 1], [1.9e-5, 1], [3.0e-5, 1]]
      actual: [[-1.2], [-1.9], [0.4], [0.1], [2.3], [1.1], [2.6]]
      penalty: squared
      lambda: 0
      exclude: [[1, 1, 1], [2, 2, 1]]

  - id: criteria.df.negligible-column
    clauses: [DF-RANK, DF-PARAMETERS, DF-TRACE]
    catches: a rank threshold near the rounding error
    precision: double
    op: criteria.df
    args:
      hidden: [{activations: [tanh], weights: [[0.8, -0.3]]}]
      output: [[1.5, 0.4]]
      responses: [{name: y, type: continuous}]
      design: [[-2.5e-10, 1], [-1.4e-10, 1], [-6.0e-11, 1], [3.0e-11, 1], [1.1e-10, 1], [1.9e-10, 1], [3.0e-10, 1]]
      actual: [[-1.2], [-1.9], [0.4], [0.1], [2.3], [1.1], [2.6]]
      penalty: squared
      lambda: 0
      exclude: [[1, 1, 1], [2, 2, 1]]

  - id: criteria.df.huge-residuals
    clauses: [DF-RANK, DF-PARAMETERS, DF-TRACE]
    catches: an absolute threshold on the singular values
    op: criteria.df
    args:
      hidden: [{activations: [tanh], weights: [[0.8, -0.3]]}]
      output: [[1.5, 0.4]]
      responses: [{name: y, type: continuous}]
      design: [[-2.5, 1], [-1.4, 1], [-0.6, 1], [0.3, 1], [1.1, 1], [1.9, 1], [3, 1]]
      actual: [[-1.2e+9], [-1.9e+9], [4.0e+8], [1.0e+8], [2.3e+9], [1.1e+9], [2.6e+9]]
      penalty: squared
      lambda: 0

  - id: criteria.df.two-levels
    clauses: [DF-RANK, DF-PARAMETERS, DF-TRACE]
    catches: two independent rows counted for each row of a two-level response
    precision: double
    op: criteria.df
    args:
      hidden: [{activations: [tanh], weights: [[0.8, -0.3]]}]
      output: [[1.5, 0.4]]
      responses: [{name: y, type: categorical, levels: ["A", "B"]}]
      design: [[-0.6, 1], [0.3, 1], [1.1, 1]]
      actual: [["A"], ["B"], ["A"]]
      penalty: squared
      lambda: 0

  - id: criteria.df.no-rows
    clauses: [DF-RANK, DF-PARAMETERS, DF-TRACE]
    catches: an error or a rank of 1 for an empty matrix
    op: criteria.df
    args:
      hidden: [{activations: [tanh], weights: [[0.8, -0.3]]}]
      output: [[1.5, 0.4]]
      responses: [{name: y, type: continuous}]
      design: []
      actual: []
      penalty: squared
      lambda: 0.5

  - id: criteria.df.missing-rows
    clauses: [DF-RANK, DF-PARAMETERS, DF-TRACE]
    catches: rows with no response left in the matrix
    op: criteria.df
    args:
      hidden: [{activations: [tanh], weights: [[0.8, -0.3]]}]
      output: [[1.5, 0.4]]
      responses: [{name: y, type: continuous}]
      design: [[-2.5, 1], [-1.4, 1], [-0.6, 1], [0.3, 1], [1.1, 1], [1.9, 1], [3, 1]]
      actual: [[null], [-1.9], [null], [null], [2.3], [null], [null]]
      penalty: squared
      lambda: 0

  - id: criteria.df.squared
    clauses: [DF-TRACE, DF-RANK, DF-PARAMETERS]
    catches: the Jacobian not divided by sigma, or a curvature of 1 for the squared penalty
    op: criteria.df
    args:
      hidden: [{activations: [tanh], weights: [[0.8, -0.3]]}]
      output: [[1.5, 0.4]]
      responses: [{name: y, type: continuous}]
      design: [[-2.5, 1], [-1.4, 1], [-0.6, 1], [0.3, 1], [1.1, 1], [1.9, 1], [3, 1]]
      actual: [[-1.2], [-1.9], [0.4], [0.1], [2.3], [1.1], [2.6]]
      penalty: squared
      lambda: 1.5

  - id: criteria.df.two-nodes
    clauses: [DF-TRACE, DF-RANK, DF-PARAMETERS]
    catches: intercepts or output weights penalised in D
    op: criteria.df
    args:
      hidden: [{activations: [tanh, tanh], weights: [[1.4, 1.1], [-0.9, 1.3]]}]
      output: [[1.5, -2, 0.4]]
      responses: [{name: y, type: continuous}]
      design: [[-2.5, 1], [-1.4, 1], [-0.6, 1], [0.3, 1], [1.1, 1], [1.9, 1], [3, 1]]
      actual: [[-1.2], [-1.9], [0.4], [0.1], [2.3], [1.1], [2.6]]
      penalty: squared
      lambda: 0.3

  - id: criteria.df.heavy-penalty
    clauses: [DF-TRACE, DF-RANK, DF-PARAMETERS]
    catches: a trace that falls to 0 although three weights are not penalised
    op: criteria.df
    args:
      hidden: [{activations: [tanh], weights: [[0.8, -0.3]]}]
      output: [[1.5, 0.4]]
      responses: [{name: y, type: continuous}]
      design: [[-2.5, 1], [-1.4, 1], [-0.6, 1], [0.3, 1], [1.1, 1], [1.9, 1], [3, 1]]
      actual: [[-1.2], [-1.9], [0.4], [0.1], [2.3], [1.1], [2.6]]
      penalty: squared
      lambda: 500

  - id: criteria.df.penalty-sets-the-threshold
    clauses: [DF-TRACE, DF-RANK, DF-PARAMETERS]
    catches: the threshold for the stacked matrix taken from A alone
    precision: double
    op: criteria.df
    args:
      hidden: [{activations: [tanh], weights: [[0.8, -0.3]]}]
      output: [[0.0001, 0.4]]
      responses: [{name: y, type: continuous}]
      design: [[-2.5, 1], [-1.4, 1], [-0.6, 1], [0.3, 1], [1.1, 1], [1.9, 1], [3, 1]]
      actual: [[-1.2], [-1.9], [0.4], [0.1], [2.3], [1.1], [2.6]]
      penalty: squared
      lambda: 5.0e+9

  - id: criteria.df.twin-nodes-penalised
    clauses: [DF-TRACE, DF-RANK, DF-PARAMETERS]
    catches: a plain inverse, where the penalty leaves the matrix singular
    precision: double
    op: criteria.df
    args:
      hidden: [{activations: [tanh, tanh], weights: [[0.8, -0.3], [0.8, -0.3]]}]
      output: [[1.5, -0.5, 0.4]]
      responses: [{name: y, type: continuous}]
      design: [[-2.5, 1], [-1.4, 1], [-0.6, 1], [0.3, 1], [1.1, 1], [1.9, 1], [3, 1]]
      actual: [[-1.2], [-1.9], [0.4], [0.1], [2.3], [1.1], [2.6]]
      penalty: squared
      lambda: 1.5

  - id: criteria.df.perfect-fit
    clauses: [DF-TRACE, DF-RANK, DF-PARAMETERS, NET-LINEAR]
    catches: a division by a sigma of 0
    precision: double
    op: criteria.df
    args:
      hidden: [{activations: [linear], weights: [[0.5, 0.25]]}]
      output: [[2, 1]]
      responses: [{name: y, type: continuous}]
      design: [[1, 1], [3, 1], [-2, 1]]
      actual: [[2.5], [4.5], [-0.5]]
      penalty: squared
      lambda: 4
      exclude: [[2, 2, 1]]

  - id: criteria.df.levels-with-frequencies
    clauses: [DF-TRACE, DF-RANK, DF-PARAMETERS, LIK-FREQUENCY]
    catches: the rows of a categorical response without their frequencies
    precision: double
    op: criteria.df
    args:
      hidden: [{activations: [tanh], weights: [[0.8, -0.3]]}]
      output: [[1.5, 0.4]]
      responses: [{name: y, type: categorical, levels: ["A", "B"]}]
      design: [[-2.5, 1], [-0.6, 1], [0.3, 1], [1.1, 1], [3, 1]]
      actual: [["B"], ["A"], ["B"], ["A"], ["A"]]
      penalty: squared
      lambda: 0.5
      frequencies: [2, 0.5, 3, 1, 4]

  - id: criteria.df.perfect-fit-all-free
    clauses: [DF-TRACE, DF-RANK, DF-PARAMETERS, NET-LINEAR]
    catches: a sigma other than 1 when the fit is perfect
    precision: double
    op: criteria.df
    args:
      hidden: [{activations: [linear], weights: [[0.5, 1, 0.25]]}]
      output: [[2, 1]]
      responses: [{name: y, type: continuous}]
      design: [[1, 0, 1], [3, 1, 1], [-2, 2, 1], [0, -1, 1]]
      actual: [[2.5], [6.5], [3.5], [-0.5]]
      penalty: squared
      lambda: 4

  - id: criteria.df.two-responses
    clauses: [DF-TRACE, DF-RANK, DF-PARAMETERS]
    catches: one sigma for both responses
    op: criteria.df
    args:
      hidden: [{activations: [tanh], weights: [[0.8, -0.3]]}]
      output: [[1.5, 0.4], [-6, 3]]
      responses: [{name: u, type: continuous}, {name: v, type: continuous}]
      design: [[-2.5, 1], [-1.4, 1], [-0.6, 1], [0.3, 1], [1.1, 1], [1.9, 1], [3, 1]]
      actual: [[-1.2, 11], [-1.9, null], [0.4, 4], [0.1, 6], [2.3, null], [1.1, -5], [2.6, 0.5]]
      penalty: squared
      lambda: 1.5

  - id: criteria.df.three-levels
    clauses: [DF-TRACE, DF-RANK, DF-PARAMETERS]
    catches: the Jacobian of the log odds without the multinomial weights
    op: criteria.df
    args:
      hidden: [{activations: [tanh], weights: [[0.8, -0.3]]}]
      output: [[1.5, 0.4], [-0.9, 0.2]]
      responses: [{name: y, type: categorical, levels: ["A", "B", "C"]}]
      design: [[-2.5, 1], [-1.4, 1], [-0.6, 1], [0.3, 1], [1.1, 1], [1.9, 1], [3, 1]]
      actual: [["A"], ["B"], ["A"], ["C"], ["B"], ["C"], ["A"]]
      penalty: squared
      lambda: 0.2

  - id: criteria.df.five-levels
    clauses: [DF-TRACE, DF-RANK, DF-PARAMETERS]
    catches: multinomial weights that are right only up to three levels
    op: criteria.df
    args:
      hidden: [{activations: [tanh], weights: [[0.8, -0.3]]}]
      output: [[1.5, 0.4], [-0.9, 0.2], [0.6, -0.5], [-1.3, 0.1]]
      responses: [{name: y, type: categorical, levels: ["A", "B", "C", "D", "E"]}]
      design: [[-2.5, 1], [-1.4, 1], [-0.6, 1], [0.3, 1], [1.1, 1], [1.9, 1], [3, 1]]
      actual: [["D"], ["B"], ["A"], ["C"], ["E"], ["C"], ["A"]]
      penalty: squared
      lambda: 0.2

  - id: criteria.df.robust
    clauses: [DF-TRACE, DF-RANK, DF-PARAMETERS, LIK-LAPLACIAN]
    catches: the Laplacian scale in place of sigma for a robust response
    op: criteria.df
    args:
      hidden: [{activations: [tanh], weights: [[0.8, -0.3]]}]
      output: [[1.5, 0.4]]
      responses: [{name: y, type: continuous, robust: true}]
      design: [[-2.5, 1], [-1.4, 1], [-0.6, 1], [0.3, 1], [1.1, 1], [1.9, 1], [3, 1]]
      actual: [[-1.2], [-1.9], [0.4], [0.1], [2.3], [1.1], [2.6]]
      penalty: squared
      lambda: 1.5

  - id: criteria.df.absolute
    clauses: [DF-TRACE, DF-RANK, DF-PARAMETERS, PEN-ABSOLUTE]
    catches: a curvature for the absolute penalty
    op: criteria.df
    args:
      hidden: [{activations: [tanh], weights: [[0.8, -0.3]]}]
      output: [[1.5, 0.4]]
      responses: [{name: y, type: continuous}]
      design: [[-2.5, 1], [-1.4, 1], [-0.6, 1], [0.3, 1], [1.1, 1], [1.9, 1], [3, 1]]
      actual: [[-1.2], [-1.9], [0.4], [0.1], [2.3], [1.1], [2.6]]
      penalty: absolute
      lambda: 1.5

  - id: criteria.df.no-penalty
    clauses: [DF-TRACE, DF-RANK, DF-PARAMETERS, PEN-NONE]
    catches: lambda applied where there is no penalty
    op: criteria.df
    args:
      hidden: [{activations: [tanh], weights: [[0.8, -0.3]]}]
      output: [[1.5, 0.4]]
      responses: [{name: y, type: continuous}]
      design: [[-2.5, 1], [-1.4, 1], [-0.6, 1], [0.3, 1], [1.1, 1], [1.9, 1], [3, 1]]
      actual: [[-1.2], [-1.9], [0.4], [0.1], [2.3], [1.1], [2.6]]
      penalty: none
      lambda: 1.5

  - id: criteria.df.decay
    clauses: [DF-TRACE, DF-RANK, DF-PARAMETERS, PEN-DECAY]
    catches: the negative curvature of a large weight kept in D
    op: criteria.df
    args:
      hidden: [{activations: [tanh], weights: [[0.35, -0.9, 0.2]]}]
      output: [[1.5, 0.4]]
      responses: [{name: y, type: continuous}]
      design: [[-2.5, 0.7, 1], [-1.4, -1.2, 1], [-0.6, 1.6, 1], [0.3, -0.4, 1], [1.1, 0.9, 1], [1.9, -1.7, 1],
               [3, 0.2, 1]]
      actual: [[-1.2], [-1.9], [0.4], [0.1], [2.3], [1.1], [2.6]]
      penalty: weight-decay
      lambda: 2

  - id: criteria.df.frequencies
    clauses: [DF-TRACE, DF-RANK, DF-PARAMETERS, LIK-FREQUENCY]
    catches: frequencies in place of their roots, or left out of sigma
    op: criteria.df
    args:
      hidden: [{activations: [tanh], weights: [[0.8, -0.3]]}]
      output: [[1.5, 0.4]]
      responses: [{name: y, type: continuous}]
      design: [[-2.5, 1], [-1.4, 1], [-0.6, 1], [0.3, 1], [1.1, 1], [1.9, 1], [3, 1]]
      actual: [[-1.2], [-1.9], [0.4], [0.1], [2.3], [1.1], [2.6]]
      penalty: squared
      lambda: 1.5
      frequencies: [2, 0.5, 0, 1, 3, 1, 1.5]

  - id: criteria.df.mixed
    clauses: [DF-TRACE, DF-RANK, DF-PARAMETERS, LIK-MIXED, LIK-FREQUENCY, NET-GAUSSIAN]
    catches: the rows of a categorical response built from the wrong outputs, or without frequencies
    op: criteria.df
    args:
      hidden: [{activations: [gaussian], weights: [[0.5, -0.3]]}]
      output: [[2, -0.6], [1.5, 0.4], [-0.9, 0.2]]
      responses: [{name: y, type: continuous}, {name: g, type: categorical, levels: ["A", "B", "C"]}]
      design: [[-2.5, 1], [-1.4, 1], [-0.6, 1], [0.3, 1], [1.1, 1], [1.9, 1], [3, 1]]
      actual: [[-1.2, "A"], [-1.9, "B"], [0.4, null], [0.1, "C"], [2.3, "B"], [1.1, "C"], [2.6, "A"]]
      penalty: squared
      lambda: 1.5
      frequencies: [2, 0.5, 1, 1, 3, 1, 1.5]

  - id: criteria.df.two-layers
    clauses: [DF-TRACE, DF-RANK, DF-PARAMETERS, NET-TWO-LAYERS, NET-GAUSSIAN]
    catches: the second layer left out of D
    op: criteria.df
    args:
      hidden: [{activations: [tanh], weights: [[0.8, -0.3]]}, {activations: [gaussian], weights: [[1.2, 0.5]]}]
      output: [[1.5, 0.4]]
      responses: [{name: y, type: continuous}]
      design: [[-2.5, 1], [-1.4, 1], [-0.6, 1], [0.3, 1], [1.1, 1], [1.9, 1], [3, 1]]
      actual: [[-1.2], [-1.9], [0.4], [0.1], [2.3], [1.1], [2.6]]
      penalty: squared
      lambda: 0.4

  - id: criteria.df.exclude-out-of-range
    clauses: [DF-PARAMETERS, DF-RANK, DF-TRACE, CONSTRAIN-EXCLUDE]
    catches: an index out of range accepted
    op: criteria.df
    args:
      hidden: [{activations: [tanh], weights: [[0.8, -0.3]]}]
      output: [[1.5, 0.4]]
      responses: [{name: y, type: continuous}]
      design: [[-2.5, 1], [-1.4, 1], [-0.6, 1], [0.3, 1], [1.1, 1], [1.9, 1], [3, 1]]
      actual: [[-1.2], [-1.9], [0.4], [0.1], [2.3], [1.1], [2.6]]
      penalty: squared
      lambda: 0
      exclude: [[1, 3, 1]]

  - id: criteria.df.negative-lambda
    clauses: [DF-TRACE, DF-RANK, DF-PARAMETERS]
    catches: the root of a negative lambda
    op: criteria.df
    args:
      hidden: [{activations: [tanh], weights: [[0.8, -0.3]]}]
      output: [[1.5, 0.4]]
      responses: [{name: y, type: continuous}]
      design: [[-2.5, 1], [-1.4, 1], [-0.6, 1], [0.3, 1], [1.1, 1], [1.9, 1], [3, 1]]
      actual: [[-1.2], [-1.9], [0.4], [0.1], [2.3], [1.1], [2.6]]
      penalty: squared
      lambda: -1

  - id: criteria.df.row-count
    clauses: [DF-RANK, DF-PARAMETERS, DF-TRACE]
    catches: unequal numbers of rows accepted
    op: criteria.df
    args:
      hidden: [{activations: [tanh], weights: [[0.8, -0.3]]}]
      output: [[1.5, 0.4]]
      responses: [{name: y, type: continuous}]
      design: [[-2.5, 1], [-1.4, 1], [-0.6, 1], [0.3, 1], [1.1, 1], [1.9, 1], [3, 1]]
      actual: [[-1.2], [-1.9], [0.4]]
      penalty: squared
      lambda: 0
