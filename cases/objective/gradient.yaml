# The gradient of the objective.
version: 1
cases:
  - id: objective.gradient.one-node
    clauses: [OBJ-GRADIENT, LIK-GAUSSIAN]
    catches: the gradient of the SSE in place of that of L
    op: objective.gradient
    args:
      hidden: [{activations: [tanh], weights: [[0.8, -0.3]]}]
      output: [[1.5, 0.4]]
      responses: [{name: y, type: continuous}]
      design: [[1.25, 1], [-0.5, 1]]
      actual: [[2], [-1.5]]
      penalty: squared
      lambda: 0

  - id: objective.gradient.gaussian
    clauses: [OBJ-GRADIENT, LIK-GAUSSIAN, PEN-SQUARED]
    catches: the derivative of tanh taken at the value of the node, or a penalised intercept
    op: objective.gradient
    args:
      hidden: [{activations: [tanh, tanh, tanh], weights: [[-0.4, -0.5, 0.8], [0.7, 0.8, 0.8], [-0.3, -0.6, -0.9]]}]
      output: [[-1.3, 1.3, 0.8, -1.6]]
      responses: [{name: y, type: continuous}]
      design: [[1.6, 0.9, 1], [1.5, -1.6, 1], [-0.4, 1.4, 1], [-1.5, 0.8, 1]]
      actual: [[1.8], [-0.6], [3.1], [-2.4]]
      penalty: squared
      lambda: 0.35

  - id: objective.gradient.two-levels
    clauses: [OBJ-GRADIENT, LIK-MULTINOMIAL]
    catches: the indicator of the reference level in place of the first
    op: objective.gradient
    args:
      hidden: [{activations: [tanh, tanh], weights: [[0.2, 0.7, 0.2], [-0.4, 0.4, 0.9]]}]
      output: [[-0.3, 1.6, -0.9]]
      responses: [{name: y, type: categorical, levels: ["no", "yes"]}]
      design: [[-1.2, -0.6, 1], [1.4, -0.6, 1], [0.2, -1.4, 1], [0.5, -1.4, 1]]
      actual: [["no"], ["yes"], ["no"], ["no"]]
      penalty: squared
      lambda: 0.2

  - id: objective.gradient.three-levels
    clauses: [OBJ-GRADIENT, LIK-MULTINOMIAL]
    catches: the sign of p minus the indicator
    op: objective.gradient
    args:
      hidden: [{activations: [tanh, tanh], weights: [[-0.9, 0.7, 0.2, -0.4], [0.4, 0.2, -0.2, 0.5]]}]
      output: [[0.8, -0.6, -1.3], [1.8, 0.3, 1.0]]
      responses: [{name: y, type: categorical, levels: ["A", "B", "C"]}]
      design: [[-1.2, -0.7, -0.9, 1], [0.5, 0.2, 0.4, 1], [0.6, 1.6, 1.6, 1], [0.8, 0.4, 0.7, 1], [-1.4, -0.8, -1.5, 1]]
      actual: [["A"], ["B"], ["C"], ["A"], ["A"]]
      penalty: squared
      lambda: 0.35

  - id: objective.gradient.levels-with-frequencies
    clauses: [OBJ-GRADIENT, LIK-MULTINOMIAL, LIK-FREQUENCY]
    catches: a multinomial gradient that ignores frequencies
    op: objective.gradient
    args:
      hidden: [{activations: [tanh], weights: [[0.8, -0.3]]}]
      output: [[1.5, 0.4], [-0.7, 0.2]]
      responses: [{name: y, type: categorical, levels: ["A", "B", "C"]}]
      design: [[-0.6, 1], [0.3, 1], [1.1, 1]]
      actual: [["B"], ["C"], ["A"]]
      penalty: squared
      lambda: 0.35
      frequencies: [2, 0.5, 3]

  - id: objective.gradient.two-responses
    clauses: [OBJ-GRADIENT, LIK-TOTAL]
    catches: one n or one SSE shared by the responses
    op: objective.gradient
    args:
      hidden: [{activations: [tanh, tanh], weights: [[-0.9, 0.9], [0.8, -0.9]]}]
      output: [[1.4, -0.8, -1.7], [0.4, 1.8, 1.5]]
      responses: [{name: u, type: continuous}, {name: v, type: continuous}]
      design: [[0.7, 1], [1.2, 1], [-0.7, 1], [1.1, 1], [1.4, 1]]
      actual: [[1.8, null], [-0.6, 14], [null, -9], [2.4, 5], [0.3, null]]
      penalty: squared
      lambda: 0.35

  - id: objective.gradient.missing-label
    clauses: [OBJ-GRADIENT, LIK-MULTINOMIAL]
    catches: a missing label that pulls towards the reference level
    op: objective.gradient
    args:
      hidden: [{activations: [tanh, tanh], weights: [[-0.5, -0.6], [-0.4, 0.3]]}]
      output: [[1.7, 1.4, 1.2], [0.3, 0.3, -1.8]]
      responses: [{name: y, type: categorical, levels: ["A", "B", "C"]}]
      design: [[-1.0, 1], [-1.4, 1], [-0.4, 1], [1.5, 1], [1.5, 1]]
      actual: [["B"], [null], ["A"], ["C"], [null]]
      penalty: squared
      lambda: 0.35

  - id: objective.gradient.penalty-alone
    clauses: [OBJ-GRADIENT, PEN-SQUARED, PEN-SCOPE]
    catches: a derivative of the squared penalty that lacks its factor 2
    op: objective.gradient
    args:
      hidden: [{activations: [tanh, tanh], weights: [[0.5, -1.2, 3], [-0.3, 2, -4]]}]
      output: [[1.5, -2.5, 0.7]]
      responses: [{name: y, type: continuous}]
      design: []
      actual: []
      penalty: squared
      lambda: 0.7

  - id: objective.gradient.perfect
    clauses: [OBJ-GRADIENT]
    catches: a division by an SSE of 0
    op: objective.gradient
    args:
      hidden: [{activations: [tanh], weights: [[0.8, -0.3]]}]
      output: [[0, 2.5]]
      responses: [{name: y, type: continuous}]
      design: [[1.25, 1], [-0.5, 1]]
      actual: [[2.5], [2.5]]
      penalty: squared
      lambda: 0.5

  - id: objective.gradient.one-perfect-response
    clauses: [OBJ-GRADIENT, LIK-TOTAL]
    catches: a perfect response that silences the other one too
    op: objective.gradient
    args:
      hidden: [{activations: [tanh], weights: [[0.8, -0.3]]}]
      output: [[0, 2.5], [1.5, 0.4]]
      responses: [{name: u, type: continuous}, {name: v, type: continuous}]
      design: [[1.25, 1], [-0.5, 1]]
      actual: [[2.5, 2], [2.5, -1.5]]
      penalty: squared
      lambda: 0.5

  - id: objective.gradient.empty-response
    clauses: [OBJ-GRADIENT, LIK-TOTAL]
    catches: NaN from a response with no value
    op: objective.gradient
    args:
      hidden: [{activations: [tanh], weights: [[0.8, -0.3]]}]
      output: [[-0.7, 2.5], [1.5, 0.4]]
      responses: [{name: u, type: continuous}, {name: v, type: continuous}]
      design: [[1.25, 1], [-0.5, 1]]
      actual: [[null, 2], [null, -1.5]]
      penalty: squared
      lambda: 0.5

  - id: objective.gradient.small-unit
    clauses: [OBJ-GRADIENT]
    catches: a floor under the SSE
    op: objective.gradient
    args:
      hidden: [{activations: [tanh], weights: [[0.8, -0.3]]}]
      output: [[1.5e-6, 4.0e-7]]
      responses: [{name: y, type: continuous}]
      design: [[1.25, 1], [-0.5, 1]]
      actual: [[2.0e-6], [-1.5e-6]]
      penalty: squared
      lambda: 0.5

  - id: objective.gradient.extreme-log-odds
    clauses: [OBJ-GRADIENT, LIK-MULTINOMIAL]
    catches: overflow in the probabilities at log odds near 800
    op: objective.gradient
    args:
      hidden: [{activations: [tanh], weights: [[0.8, -0.3]]}]
      output: [[1.5, 800], [-0.6, -800]]
      responses: [{name: y, type: categorical, levels: ["A", "B", "C"]}]
      design: [[1.25, 1], [-1.5, 1]]
      actual: [["B"], ["C"]]
      penalty: squared
      lambda: 0.5

  - id: objective.gradient.penguins
    clauses: [OBJ-GRADIENT, LIK-MULTINOMIAL]
    catches: the gradient averaged over rows
    credit: Palmer penguins (K. Gorman and Palmer Station LTER, CC0), rows 1, 2, 153, 154, 277, 278, as (bill length - 44) / 5 and (bill depth - 17) / 2
    op: objective.gradient
    args:
      hidden: [{activations: [tanh, tanh], weights: [[0.9, -0.2, 0.3], [0.4, -0.8, -0.5]]}]
      output: [[-1.6, -0.9, 0.2], [1.1, -1.7, -0.4]]
      responses: [{name: species, type: categorical, levels: ["Adelie", "Chinstrap", "Gentoo"]}]
      design: [[-0.98, 0.85, 1], [-0.9, 0.2, 1], [0.42, -1.9, 1], [1.2, -0.35, 1], [0.5, 0.45, 1], [1.2, 1.25, 1]]
      actual: [["Adelie"], ["Adelie"], ["Gentoo"], ["Gentoo"], ["Chinstrap"], ["Chinstrap"]]
      penalty: squared
      lambda: 0.1

  - id: objective.gradient.robust
    clauses: [OBJ-GRADIENT, LIK-LAPLACIAN]
    catches: residuals in place of their signs, or a lost factor n / SAD
    op: objective.gradient
    args:
      hidden: [{activations: [tanh, tanh], weights: [[-0.9, 0.8, -0.3], [0.3, 0.6, -0.2]]}]
      output: [[-0.3, -1.4, -0.6]]
      responses: [{name: y, type: continuous, robust: true}]
      design: [[-0.3, 1.6, 1], [-0.8, 1.3, 1], [1.3, 0.3, 1], [1.2, 1.3, 1], [-1.6, -0.8, 1]]
      actual: [[3.8], [-2.6], [4.1], [5.2], [-3.3]]
      penalty: squared
      lambda: 0.35

  - id: objective.gradient.robust-perfect
    clauses: [OBJ-GRADIENT, LIK-LAPLACIAN]
    catches: a division by a SAD of 0
    op: objective.gradient
    args:
      hidden: [{activations: [tanh], weights: [[0.8, -0.3]]}]
      output: [[0, 2.5]]
      responses: [{name: y, type: continuous, robust: true}]
      design: [[1.25, 1], [-0.5, 1]]
      actual: [[2.5], [2.5]]
      penalty: squared
      lambda: 0.5

  - id: objective.gradient.gaussian-nodes
    clauses: [OBJ-GRADIENT, NET-GAUSSIAN]
    catches: a derivative of the Gaussian node that lacks its sign or its factor 2
    op: objective.gradient
    args:
      hidden: [{activations: [gaussian, gaussian], weights: [[-0.7, -0.5, 0.9], [0.8, 0.2, -0.7]]}]
      output: [[1.4, -1.7, 0.6]]
      responses: [{name: y, type: continuous}]
      design: [[-0.4, 0.5, 1], [0.9, -1.1, 1], [0.3, 0.3, 1], [-1.6, 1.2, 1]]
      actual: [[1.8], [-0.6], [3.1], [-2.4]]
      penalty: squared
      lambda: 0.35

  - id: objective.gradient.linear-nodes
    clauses: [OBJ-GRADIENT, NET-LINEAR]
    catches: the derivative of tanh used for linear nodes
    op: objective.gradient
    args:
      hidden: [{activations: [linear, tanh], weights: [[-0.5, -0.2, -0.9], [0.7, 0.6, 0.8]]}]
      output: [[0.5, -1.7, -1.7]]
      responses: [{name: y, type: continuous}]
      design: [[-0.8, 1.4, 1], [-0.5, 0.6, 1], [-0.7, 0.3, 1], [1.2, 1.4, 1]]
      actual: [[1.8], [-0.6], [3.1], [-2.4]]
      penalty: squared
      lambda: 0.35

  - id: objective.gradient.two-layers
    clauses: [OBJ-GRADIENT, NET-TWO-LAYERS]
    catches: the intercept of the second layer passed back as a node
    op: objective.gradient
    args:
      hidden:
        - {activations: [tanh, tanh, tanh], weights: [[-0.3, 0.2, -0.6], [-0.2, 0.8, 0.6], [-0.7, -0.3, -0.7]]}
        - {activations: [tanh, tanh], weights: [[-0.7, 0.3, -0.5, -0.3], [0.6, -0.3, 0.4, 0.2]]}
      output: [[-1.6, 1.8, -1.2]]
      responses: [{name: y, type: continuous}]
      design: [[1.1, -0.5, 1], [-1.0, 0.4, 1], [-0.2, -0.3, 1], [-1.6, 0.3, 1]]
      actual: [[1.8], [-0.6], [3.1], [-2.4]]
      penalty: squared
      lambda: 0.35

  - id: objective.gradient.two-square-layers
    clauses: [OBJ-GRADIENT, NET-TWO-LAYERS, NET-GAUSSIAN, NET-LINEAR]
    catches: the weights of the second layer not transposed on the way back
    op: objective.gradient
    args:
      hidden:
        - {activations: [tanh, gaussian], weights: [[0.6, -0.6], [-0.9, 0.7]]}
        - {activations: [linear, tanh], weights: [[-0.3, -0.4, 0.2], [-0.2, 0.4, -0.6]]}
      output: [[-1.8, -0.5, 0.6], [-0.9, 0.9, 0.4]]
      responses: [{name: y, type: categorical, levels: ["A", "B", "C"]}]
      design: [[-0.3, 1], [-0.5, 1], [-0.8, 1], [0.3, 1], [-1.0, 1]]
      actual: [["A"], ["B"], ["C"], ["A"], ["A"]]
      penalty: squared
      lambda: 0.35

  - id: objective.gradient.absolute
    clauses: [OBJ-GRADIENT, PEN-ABSOLUTE]
    catches: a derivative of the absolute penalty without the sign of the weight
    op: objective.gradient
    args:
      hidden: [{activations: [tanh, tanh], weights: [[0.4, -0.7, 0.7], [-0.9, 0.7, -0.8]]}]
      output: [[1.2, -1.2, -1.8]]
      responses: [{name: y, type: continuous}]
      design: [[-0.5, -0.2, 1], [-0.4, -1.4, 1], [-1.3, 0.3, 1], [1.3, -0.7, 1]]
      actual: [[1.8], [-0.6], [3.1], [-2.4]]
      penalty: absolute
      lambda: 0.8

  - id: objective.gradient.decay
    clauses: [OBJ-GRADIENT, NET-TWO-LAYERS, PEN-DECAY]
    catches: a derivative of weight decay whose denominator is not squared
    op: objective.gradient
    args:
      hidden:
        - {activations: [tanh, tanh], weights: [[-0.3, -0.3, 0.7], [0.9, 0.9, 0.9]]}
        - {activations: [tanh], weights: [[-0.8, 0.3, 0.6]]}
      output: [[-0.8, -1.1]]
      responses: [{name: y, type: continuous}]
      design: [[0.9, -0.8, 1], [0.9, -0.5, 1], [1.2, 1.4, 1], [0.3, 0.2, 1]]
      actual: [[1.8], [-0.6], [3.1], [-2.4]]
      penalty: weight-decay
      lambda: 1.5

  - id: objective.gradient.none
    clauses: [OBJ-GRADIENT, PEN-NONE]
    catches: a penalty gradient left in where there is no penalty
    op: objective.gradient
    args:
      hidden: [{activations: [tanh, tanh], weights: [[0.9, 0.6], [0.3, 0.3]]}]
      output: [[-0.8, 0.4, 0.3]]
      responses: [{name: y, type: continuous}]
      design: [[-0.5, 1], [1.0, 1], [-1.5, 1], [-1.0, 1]]
      actual: [[1.8], [-0.6], [3.1], [-2.4]]
      penalty: none
      lambda: 4

  - id: objective.gradient.mixed
    clauses: [OBJ-GRADIENT, LIK-MIXED, NET-GAUSSIAN, LIK-LAPLACIAN]
    catches: the derivatives of mixed responses put at the wrong outputs
    op: objective.gradient
    args:
      hidden: [{activations: [tanh, gaussian], weights: [[0.3, 0.2], [-0.6, -0.4]]}]
      output: [[-1.5, 0.8, -0.4], [0.2, -0.7, -0.3], [0.9, -0.4, -1.6], [0.8, 0.6, 1.3]]
      responses:
        - {name: g, type: categorical, levels: ["A", "B", "C"]}
        - {name: r, type: continuous, robust: true}
        - {name: u, type: continuous}
      design: [[-0.4, 1], [1.4, 1], [-1.1, 1], [0.8, 1]]
      actual: [["B", 1.8, null], ["A", -0.6, 4], [null, 2.9, -3], ["C", null, 1.5]]
      penalty: squared
      lambda: 0.35

  - id: objective.gradient.frequencies
    clauses: [OBJ-GRADIENT, LIK-FREQUENCY]
    catches: frequencies in the SSE but not in the term of each row
    op: objective.gradient
    args:
      hidden: [{activations: [tanh, tanh], weights: [[0.6, 0.5, 0.9], [0.7, 0.5, -0.9]]}]
      output: [[0.8, 0.3, 0.5]]
      responses: [{name: y, type: continuous}]
      design: [[-1.1, -0.7, 1], [-0.9, -0.4, 1], [-0.3, 1.4, 1], [0.9, 0.4, 1]]
      actual: [[1.8], [-0.6], [3.1], [-2.4]]
      penalty: squared
      lambda: 0.35
      frequencies: [2, 0.5, 0, 3]

  - id: objective.gradient.frequencies-mixed
    clauses: [OBJ-GRADIENT, LIK-MIXED, LIK-FREQUENCY, LIK-LAPLACIAN]
    catches: frequencies left out of the multinomial or the Laplacian derivative
    op: objective.gradient
    args:
      hidden: [{activations: [tanh, tanh], weights: [[-0.6, 0.5], [0.6, 0.3]]}]
      output: [[0.7, 1.8, -0.4], [0.7, 1.6, -1.8], [-1.4, -1.3, -0.2], [-1.6, -1.2, 1.1]]
      responses:
        - {name: g, type: categorical, levels: ["A", "B", "C"]}
        - {name: r, type: continuous, robust: true}
        - {name: u, type: continuous}
      design: [[-1.5, 1], [1.6, 1], [-1.1, 1], [-0.4, 1]]
      actual: [["B", 1.8, null], ["A", -0.6, 4], [null, 2.9, -3], ["C", null, 1.5]]
      penalty: squared
      lambda: 0.35
      frequencies: [2, 0.5, 1.25, 3]

  - id: objective.gradient.offsets
    clauses: [OBJ-OFFSET, OBJ-GRADIENT]
    catches: offsets in the value but not in the gradient
    op: objective.gradient
    args:
      hidden: [{activations: [tanh, tanh], weights: [[-0.3, 0.9], [0.6, 0.9]]}]
      output: [[0.8, -0.7, 0.3]]
      responses: [{name: y, type: continuous}]
      design: [[1.0, 1], [1.1, 1], [1.2, 1], [1.2, 1]]
      actual: [[1.8], [-0.6], [3.1], [-2.4]]
      penalty: squared
      lambda: 0.35
      offsets: [[0.9], [-1.3], [2], [-0.2]]

  - id: objective.gradient.offsets-multinomial
    clauses: [OBJ-OFFSET, OBJ-GRADIENT]
    catches: probabilities for the gradient taken without the offsets
    op: objective.gradient
    args:
      hidden: [{activations: [tanh, tanh], weights: [[0.3, -0.8], [0.6, 0.9]]}]
      output: [[0.7, -0.3, 0.5], [0.3, -0.7, -0.8]]
      responses: [{name: y, type: categorical, levels: ["A", "B", "C"]}]
      design: [[-0.6, 1], [0.4, 1], [1.2, 1]]
      actual: [["A"], ["B"], ["C"]]
      penalty: squared
      lambda: 0.35
      offsets: [[0.9, -1.3], [2, -0.2], [-0.6, 0.4]]

  - id: objective.gradient.negative-lambda
    clauses: [OBJ-GRADIENT]
    catches: a negative lambda accepted by the gradient
    op: objective.gradient
    args:
      hidden: [{activations: [tanh], weights: [[0.8, -0.3]]}]
      output: [[1.5, 0.4]]
      responses: [{name: y, type: continuous}]
      design: [[1.25, 1], [-0.5, 1]]
      actual: [[2], [-1.5]]
      penalty: squared
      lambda: -2

  - id: objective.gradient.unknown-label
    clauses: [OBJ-GRADIENT]
    catches: an unknown label treated as the reference level
    op: objective.gradient
    args:
      hidden: [{activations: [tanh], weights: [[0.8, -0.3]]}]
      output: [[1.5, 0.4]]
      responses: [{name: y, type: categorical, levels: ["A", "B"]}]
      design: [[1.25, 1], [-0.5, 1]]
      actual: [["A"], ["Z"]]
      penalty: squared
      lambda: 0.5

  - id: objective.gradient.row-count
    clauses: [OBJ-GRADIENT]
    catches: more design rows than responses accepted
    op: objective.gradient
    args:
      hidden: [{activations: [tanh], weights: [[0.8, -0.3]]}]
      output: [[1.5, 0.4]]
      responses: [{name: y, type: continuous}]
      design: [[1.25, 1], [-0.5, 1]]
      actual: [[1]]
      penalty: squared
      lambda: 0.5

  - id: objective.kink.zero-weight
    clauses: [OBJ-KINK, OBJ-GRADIENT, PEN-ABSOLUTE]
    catches: a derivative of 1 or NaN for the absolute value of a weight of 0
    op: objective.gradient
    args:
      hidden: [{activations: [tanh, tanh], weights: [[0, -0.6, 0.3], [0.9, 0, -0.2]]}]
      output: [[1.5, -0.8, 0.4]]
      responses: [{name: y, type: continuous}]
      design: [[1.25, 0.5, 1], [-0.5, 1.5, 1], [0.3, -1, 1]]
      actual: [[2], [-1.5], [0.2]]
      penalty: absolute
      lambda: 0.5

  - id: objective.kink.zero-weight-alone
    clauses: [OBJ-KINK, OBJ-GRADIENT, PEN-ABSOLUTE]
    catches: the sign of 0 taken as 1 or as -1, with no data to hide it
    op: objective.gradient
    args:
      hidden: [{activations: [tanh], weights: [[0, -0.6, 0.2, 0.3]]}]
      output: [[1.5, 0.4]]
      responses: [{name: y, type: continuous}]
      design: []
      actual: []
      penalty: absolute
      lambda: 0.5

  - id: objective.kink.tiny-weight
    clauses: [OBJ-KINK, OBJ-GRADIENT, PEN-ABSOLUTE]
    catches: a dead zone or a smoothed absolute value around 0
    op: objective.gradient
    args:
      hidden: [{activations: [tanh], weights: [[1.0e-12, -1.0e-12, 0.3]]}]
      output: [[1.5, 0.4]]
      responses: [{name: y, type: continuous}]
      design: []
      actual: []
      penalty: absolute
      lambda: 0.5

  - id: objective.kink.zero-residual
    clauses: [OBJ-KINK, OBJ-GRADIENT, NET-LINEAR, LIK-LAPLACIAN]
    catches: a residual of 0 counted as positive, or its row dropped from n
    op: objective.gradient
    args:
      hidden: [{activations: [linear], weights: [[0.5, -0.25]]}]
      output: [[2, 1.5]]
      responses: [{name: y, type: continuous, robust: true}]
      design: [[1, 1], [3, 1], [-2, 1], [4, 1]]
      actual: [[2], [7], [-3], [6]]
      penalty: squared
      lambda: 0

  - id: objective.kink.zero-residual-tanh
    clauses: [OBJ-KINK, OBJ-GRADIENT, LIK-LAPLACIAN]
    catches: NaN from a residual divided by its absolute value
    op: objective.gradient
    args:
      hidden: [{activations: [tanh], weights: [[0.8, 0]]}]
      output: [[1.5, 0.5]]
      responses: [{name: y, type: continuous, robust: true}]
      design: [[0, 1], [1.25, 1], [-0.5, 1], [2, 1]]
      actual: [[0.5], [3], [1], [-1]]
      penalty: squared
      lambda: 0.1
