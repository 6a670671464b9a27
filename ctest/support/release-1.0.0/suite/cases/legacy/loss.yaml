version: 1
cases:
  - id: legacy.loss.one-response
    clauses: [LEGACY-LOSS]
    catches: a variance with divisor n, or no weight for a lone response
    op: legacy.loss
    args: {actual: [[3.2], [-1.5], [0.4], [7.9]], predicted: [[2.5], [-0.3], [1.9], [5.1]]}
