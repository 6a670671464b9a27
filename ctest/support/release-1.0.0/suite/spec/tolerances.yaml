version: 1
precisions:
  double:
    roundoff: 1.1102230246251565e-16  # u = 2^-53
    own: 1024
    carried: 32
    floor: 1.0e-300
    fit: 1024
    optimum: 1.0e-5
    robust_optimum: 2.0e-3
    stationary: 2.0e-3
  single:
    roundoff: 5.9604644775390625e-08  # u = 2^-24
    own: 128
    carried: 16
    floor: 1.0e-35
    fit: 4
    optimum: 2.0e-3
    robust_optimum: 1.0e-2
    stationary: 1.0e-2
ops:
  legacy.loss: {weights: relative, loss: relative}
  legacy.objective: {objective: rows, hidden: gradient, output: gradient}
  legacy.null: {nll: rows}
  legacy.sequence: {nodes: exact, lambda: relative}
  legacy.choose: {chosen: exact}
