# Information criteria.
version: 1
cases:
  - id: criteria.information.estimated-variance
    clauses: [CRITERIA-INFORMATION]
    catches: a variance of SSE / n, or n log(SSE / n) in place of the SSE
    op: criteria.information
    args: {sse: 37.5, n: 20, df: 6, weight: 3.5}

  - id: criteria.information.given-variance
    clauses: [CRITERIA-INFORMATION]
    catches: a given variance ignored or squared
    op: criteria.information
    args: {sse: 37.5, n: 20, df: 6, weight: 3.5, variance: 1.8}

  - id: criteria.information.fractional-df
    clauses: [CRITERIA-INFORMATION]
    catches: degrees of freedom rounded
    op: criteria.information
    args: {sse: 210, n: 47, df: 8.35, weight: 0.6}

  - id: criteria.information.barely-defined
    clauses: [CRITERIA-INFORMATION]
    catches: a residual df below 1 treated as none
    op: criteria.information
    args: {sse: 3, n: 7, df: 6.5, weight: 4}

  - id: criteria.information.saturated
    clauses: [CRITERIA-INFORMATION]
    catches: a division by n - df = 0
    op: criteria.information
    args: {sse: 3, n: 7, df: 7, weight: 4}

  - id: criteria.information.oversaturated
    clauses: [CRITERIA-INFORMATION]
    catches: a negative variance
    op: criteria.information
    args: {sse: 3, n: 7, df: 9.5, weight: 4}

  - id: criteria.information.oversaturated-with-variance
    clauses: [CRITERIA-INFORMATION]
    catches: undefined although the variance is given
    op: criteria.information
    args: {sse: 3, n: 7, df: 9.5, weight: 4, variance: 0.4}

  - id: criteria.information.zero-variance
    clauses: [CRITERIA-INFORMATION]
    catches: a variance of 0 taken for none
    op: criteria.information
    args: {sse: 12, n: 9, df: 2, weight: 4, variance: 0}

  - id: criteria.information.zeros
    clauses: [CRITERIA-INFORMATION]
    catches: an SSE, df or weight of 0 refused
    op: criteria.information
    args: {sse: 0, n: 5, df: 0, weight: 0}

  - id: criteria.information.one-row
    clauses: [CRITERIA-INFORMATION]
    catches: an n of 1 refused
    op: criteria.information
    args: {sse: 2.5, n: 1, df: 0.5, weight: 3}

  - id: criteria.information.n-below-one
    clauses: [CRITERIA-INFORMATION]
    catches: a negative log n accepted
    op: criteria.information
    args: {sse: 2.5, n: 0.5, df: 0.25, weight: 3}

  - id: criteria.information.negative-sse
    clauses: [CRITERIA-INFORMATION]
    catches: a negative SSE accepted
    op: criteria.information
    args: {sse: -0.5, n: 9, df: 2, weight: 3}

  - id: criteria.information.negative-df
    clauses: [CRITERIA-INFORMATION]
    catches: a negative df accepted
    op: criteria.information
    args: {sse: 5, n: 9, df: -0.5, weight: 3}

  - id: criteria.information.negative-weight
    clauses: [CRITERIA-INFORMATION]
    catches: a negative weight accepted
    op: criteria.information
    args: {sse: 5, n: 9, df: 2, weight: -0.5}

  - id: criteria.information.negative-variance
    clauses: [CRITERIA-INFORMATION]
    catches: a negative variance accepted
    op: criteria.information
    args: {sse: 5, n: 9, df: 2, weight: 3, variance: -0.5}

  - id: criteria.information.negative-sse-given-variance
    clauses: [CRITERIA-INFORMATION]
    catches: a negative SSE refused only through the variance that it gives
    op: criteria.information
    args: {sse: -0.5, n: 9, df: 2, weight: 3, variance: 0.7}

  - id: criteria.information.negative-df-and-variance
    clauses: [CRITERIA-INFORMATION]
    catches: only the product of df and the variance checked
    op: criteria.information
    args: {sse: 5, n: 9, df: -2, weight: 3, variance: -0.5}

  - id: criteria.deviance.plain
    clauses: [CRITERIA-DEVIANCE]
    catches: L in place of 2L
    op: criteria.deviance
    args: {nll: 41.3, n: 60, df: 7, weight: 3.5}

  - id: criteria.deviance.fractional-df
    clauses: [CRITERIA-DEVIANCE]
    catches: a logarithm to base 10, or df rounded
    op: criteria.deviance
    args: {nll: 1855.1, n: 7042, df: 23.6, weight: 0.8}

  - id: criteria.deviance.negative-nll
    clauses: [CRITERIA-DEVIANCE]
    catches: a negative likelihood refused or made positive
    op: criteria.deviance
    args: {nll: -52.4, n: 30, df: 4, weight: 5}

  - id: criteria.deviance.more-df-than-rows
    clauses: [CRITERIA-DEVIANCE]
    catches: undefined where n is at most df, as for the SSE
    op: criteria.deviance
    args: {nll: 3.2, n: 5, df: 9, weight: 1.5}

  - id: criteria.deviance.limits
    clauses: [CRITERIA-DEVIANCE]
    catches: an n of 1, or a df or weight of 0, refused
    op: criteria.deviance
    args: {nll: 3.2, n: 1, df: 0, weight: 0}

  - id: criteria.deviance.perfect
    clauses: [CRITERIA-DEVIANCE]
    catches: minus infinity refused
    op: criteria.deviance
    args: {nll: "-inf", n: 12, df: 3, weight: 4}

  - id: criteria.deviance.impossible
    clauses: [CRITERIA-DEVIANCE]
    catches: an infinite likelihood refused
    op: criteria.deviance
    args: {nll: "inf", n: 12, df: 3, weight: 4}

  - id: criteria.deviance.n-below-one
    clauses: [CRITERIA-DEVIANCE]
    catches: no_data or a value for an n of 0
    op: criteria.deviance
    args: {nll: 3.2, n: 0, df: 2, weight: 3}

  - id: criteria.deviance.negative-df
    clauses: [CRITERIA-DEVIANCE]
    catches: a negative df accepted
    op: criteria.deviance
    args: {nll: 3.2, n: 9, df: -0.5, weight: 3}

  - id: criteria.deviance.negative-weight
    clauses: [CRITERIA-DEVIANCE]
    catches: a negative weight accepted
    op: criteria.deviance
    args: {nll: 3.2, n: 9, df: 2, weight: -0.5}

  - id: criteria.coarse.neuralnet
    clauses: [CRITERIA-COARSE]
    catches: half the SSE, or a variance in the criteria
    precision: double
    op: criteria.coarse
    args:
      hidden: [{activations: [tanh, tanh], weights: [[0.2, 0.3, 0.1], [0.5, 0.6, 0.4]]}]
      output: [[0.8, 0.9, 0.7]]
      design: [[-1, 1, 1], [-0.5, 0, 1], [0, -1, 1], [0.5, 1, 1], [1, 0, 1], [1.5, -1, 1]]
      actual: [[0.2], [0.1], [0.5], [0.9], [0.7], [1.4]]

  - id: criteria.coarse.two-outputs
    clauses: [CRITERIA-COARSE]
    catches: n taken as rows times outputs
    op: criteria.coarse
    args:
      hidden: [{activations: [tanh, tanh], weights: [[-0.5, 0.4], [-0.7, 0.4]]}]
      output: [[0.3, 0.6, -1.7], [1.2, 0.9, -1.3]]
      design: [[-0.9, 1], [-0.2, 1], [-1.1, 1]]
      actual: [[1.8, -3], [-0.6, 2], [0.4, 1.1]]

  - id: criteria.coarse.excluded-zero
    clauses: [CRITERIA-COARSE, CONSTRAIN-EXCLUDE]
    catches: an excluded weight of 0 counted, or a free weight of 0 not counted
    op: criteria.coarse
    args:
      hidden: [{activations: [tanh, tanh], weights: [[0, 0.3, 0.1], [0.5, -0.6, 0]]}]
      output: [[0.8, -0.9, 0.7]]
      design: [[-1.4, -0.6, 1], [-0.7, -0.2, 1], [1.3, -0.2, 1]]
      actual: [[1.8], [-0.6], [0.4]]
      exclude: [[1, 2, 1]]

  - id: criteria.coarse.excluded-constant
    clauses: [CRITERIA-COARSE, CONSTRAIN-EXCLUDE]
    catches: a weight fixed at another value than 0 left out of K or of the predictions
    op: criteria.coarse
    args:
      hidden: [{activations: [tanh, tanh], weights: [[0, 0.3, 0.1], [0.5, -0.6, 0]]}]
      output: [[0.8, -0.9, 0.7]]
      design: [[-1.4, -0.6, 1], [-0.7, -0.2, 1], [1.3, -0.2, 1]]
      actual: [[1.8], [-0.6], [0.4]]
      exclude: [[1, 3, 1], [1, 1, 2], [2, 3, 1]]

  - id: criteria.coarse.two-layers
    clauses: [CRITERIA-COARSE, NET-TWO-LAYERS, NET-LINEAR, NET-GAUSSIAN]
    catches: the second layer left out of K
    op: criteria.coarse
    args:
      hidden:
        - {activations: [tanh, linear], weights: [[-0.6, -0.8], [0.3, -0.8]]}
        - {activations: [gaussian], weights: [[0.7, -0.4, -0.7]]}
      output: [[0.9, -0.2]]
      design: [[1.5, 1], [-1.2, 1], [0.7, 1]]
      actual: [[1.8], [-0.6], [0.4]]

  - id: criteria.coarse.one-row
    clauses: [CRITERIA-COARSE]
    catches: log(n + 1), or one row refused
    op: criteria.coarse
    args:
      hidden: [{activations: [tanh], weights: [[0.8, -0.3]]}]
      output: [[1.5, 0.4]]
      design: [[1.25, 1]]
      actual: [[3]]

  - id: criteria.coarse.no-rows
    clauses: [CRITERIA-COARSE]
    catches: the logarithm of 0 rows
    op: criteria.coarse
    args: {hidden: [{activations: [tanh], weights: [[0.8, -0.3]]}], output: [[1.5, 0.4]], design: [], actual: []}

  - id: criteria.coarse.row-count
    clauses: [CRITERIA-COARSE]
    catches: unequal numbers of rows accepted
    op: criteria.coarse
    args:
      hidden: [{activations: [tanh], weights: [[0.8, -0.3]]}]
      output: [[1.5, 0.4]]
      design: [[1.25, 1]]
      actual: [[3], [4]]

  - id: criteria.coarse.row-length
    clauses: [CRITERIA-COARSE]
    catches: more responses than outputs accepted
    op: criteria.coarse
    args:
      hidden: [{activations: [tanh], weights: [[0.8, -0.3]]}]
      output: [[1.5, 0.4]]
      design: [[1.25, 1]]
      actual: [[3, 4]]

  - id: criteria.coarse.design-length
    clauses: [CRITERIA-COARSE]
    catches: a design row accepted that does not fit the weights
    op: criteria.coarse
    args:
      hidden: [{activations: [tanh], weights: [[0.8, -0.3]]}]
      output: [[1.5, 0.4]]
      design: [[1.25, 2, 1]]
      actual: [[3]]

  - id: criteria.coarse.repeated-exclusion
    clauses: [CRITERIA-COARSE, CONSTRAIN-EXCLUDE]
    catches: a repeated row of exclude accepted
    op: criteria.coarse
    args:
      hidden: [{activations: [tanh], weights: [[0.8, -0.3]]}]
      output: [[1.5, 0.4]]
      design: [[1.25, 1]]
      actual: [[3]]
      exclude: [[1, 2, 1], [1, 2, 1]]
