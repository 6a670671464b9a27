version: 1

cases:
  - id: behaviour.linear-nodes
    clauses: [BEHAVE-KINDS]
    catches: linear nodes that are fitted as tanh nodes
    op: fit.predict
    args: {seed: 22}
    data: {seed: 122}
    checks: {experiment: linear-nodes}

  - id: behaviour.gaussian-node
    clauses: [BEHAVE-KINDS]
    catches: Gaussian nodes that are fitted as another kind
    op: fit.predict
    args: {seed: 23}
    data: {seed: 123}
    checks: {experiment: gaussian-node}

  - id: behaviour.two-layers
    clauses: [BEHAVE-KINDS]
    catches: a second layer that is ignored, or the layers in the other order
    op: fit.predict
    args: {seed: 24}
    data: {seed: 124}
    checks: {experiment: two-layers}

  - id: behaviour.mixed-responses
    clauses: [BEHAVE-MIXED, BEHAVE-TEACHER]
    catches: one type of response that crowds out the other
    op: fit.predict
    args: {seed: 25}
    data:
      seed: 125
      options: {hidden: [[tanh]]}
      rows: 120
      responses: [{noise: 0.5}, {levels: 3, unit: 1.5}, {noise: 0.7}]
    checks: {experiment: teacher, within: 0.005, tries: 6, sign: a-mixed-response-is-lost}

  - id: behaviour.optima
    clauses: [BEHAVE-OPTIMUM, BEHAVE-TEACHER]
    catches: a low limit on iterations, or a penalty that cannot be turned off
    op: fit.predict
    args: {seed: 26}
    data:
      seed: 126
      options: {hidden: [[linear, linear]], penalty: none}
      numbers: 12
      rows: 20
      responses: [{noise: 0.5}]
    checks: {experiment: teacher, within: 0.003, tries: 3, sign: misses-least-squares}

  - id: behaviour.robust
    clauses: [BEHAVE-ROBUST]
    catches: least squares under the name of a robust fit
    op: fit.predict
    args: {seed: 27}
    data: {seed: 127}
    checks: {experiment: robust}

  - id: behaviour.frequencies
    clauses: [BEHAVE-FREQUENCY, BEHAVE-TEACHER]
    catches: frequencies that are ignored, squared, rooted or rounded
    op: fit.predict
    args: {seed: 28}
    data:
      seed: 128
      options: {hidden: [[linear, linear]], penalty: none}
      frequencies: [0, 0.4, 1, 2.5, 12]
      responses: [{noise: 0.5}]
    checks: {experiment: teacher, within: 0.003, tries: 3, sign: frequencies-off}

  - id: behaviour.missing-value-coding
    clauses: [BEHAVE-MISSING]
    catches: a missing cell that is imputed with no indicator, or has no level
    op: fit.predict
    args: {seed: 29}
    data: {seed: 129}
    checks: {experiment: missing-value-coding}

  - id: behaviour.transforms
    clauses: [BEHAVE-TRANSFORM]
    catches: a transform that is ignored, or not applied to the new rows
    op: fit.predict
    args: {seed: 30}
    data: {seed: 130}
    checks: {experiment: transforms}

  - id: behaviour.boosting-adds-nodes
    clauses: [BEHAVE-BOOST]
    catches: boosting that is ignored
    op: fit.predict
    args: {seed: 31}
    data: {seed: 131}
    checks: {experiment: boosting-adds-nodes}

  - id: behaviour.boosting-adds-up
    clauses: [BEHAVE-BOOST]
    catches: a last stage that is scaled, or stages that ignore the offset
    op: fit.predict
    args: {seed: 32}
    data: {seed: 132}
    checks: {experiment: boosting-adds-up}

  - id: behaviour.boosted-base-rate
    clauses: [BEHAVE-BOOST]
    catches: starting log odds that are dropped from the predictions
    op: fit.predict
    args: {seed: 33}
    data: {seed: 133}
    checks: {experiment: boosted-base-rate}

  - id: behaviour.mixed-layer
    clauses: [BEHAVE-KINDS]
    catches: one activation for a whole layer
    op: fit.predict
    args: {seed: 50}
    data: {seed: 150}
    checks: {experiment: mixed-layer}

  - id: behaviour.boosting-goes-on
    clauses: [BEHAVE-BOOST]
    catches: boosting that has another rate or limit than that asked for
    op: fit.predict
    args: {seed: 51}
    data:
      seed: 151
      options: {hidden: [[linear]], penalty: none, boosting: {limit: 5, rate: 0.7}}
      numbers: 6
    checks: {experiment: stage-factors}

  - id: behaviour.classifier-boosting
    clauses: [BEHAVE-BOOST]
    catches: a classifier that is not boosted
    op: fit.predict
    args: {seed: 52}
    data: {seed: 152}
    checks: {experiment: classifier-boosting}

  - id: behaviour.classifier-frequencies
    clauses: [BEHAVE-FREQUENCY, BEHAVE-TEACHER]
    catches: a classifier that ignores frequencies
    op: fit.predict
    args: {seed: 53}
    data:
      seed: 153
      options: {hidden: [[linear, linear]], penalty: none}
      rows: 90
      frequencies: [0, 0.4, 1, 2.5, 6]
      responses: [{levels: 2}]
    checks: {experiment: teacher, within: 0.003, tries: 4, sign: frequencies-off}
