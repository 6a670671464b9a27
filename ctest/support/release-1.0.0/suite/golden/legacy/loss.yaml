version: 1
goldens:
  - id: legacy.loss.one-response
    provenance: oracle
    result: {weights: [0.05992808629644426], loss: 0.7203355972832602}
