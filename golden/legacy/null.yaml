version: 1
goldens:
  - id: legacy.null.continuous
    provenance: oracle
    result: {nll: 10.160723025986758}
    mistakes:
      legacy-null-n-minus-1: {result: {nll: 9.810071191474753}}
      legacy-null-own-set: {result: {nll: 6.22829689185622}}
      legacy-null-own-variance: {result: {nll: 9.473145551830562}}
  - id: legacy.null.same-rows
    provenance: oracle
    result: {nll: 7.151680311177326}
    mistakes:
      legacy-null-n-minus-1: {result: {nll: 7.259877973339573}}
  - id: legacy.null.one-row
    provenance: oracle
    result: {nll: 3.6186834523609055}
    mistakes:
      legacy-null-n-minus-1: {result: {nll: 3.4262547160924073}}
      legacy-null-own-set: {result: {nll: "-inf"}}
      legacy-null-own-variance: {result: {nll: 3.364848682259986}}
  - id: legacy.null.missing
    provenance: oracle
    result: {nll: -5.984668267958497}
    mistakes:
      legacy-null-n-minus-1: {result: {nll: -5.688177518824692}}
      legacy-null-own-set: {result: {nll: -7.758757666686727}}
      legacy-null-own-variance: {result: {nll: -6.429621719406786}}
      missing-actual-as-zero: {result: {nll: -7.711301704760667}}
  - id: legacy.null.nothing-to-measure
    provenance: oracle
    result: {nll: 0.0}
    mistakes:
      missing-actual-as-zero: {result: {nll: 2.6903450499623345}}
  - id: legacy.null.constant-training
    provenance: oracle
    result: {nll: null}
    mistakes:
      legacy-null-own-set: {result: {nll: 2.7352904776342446}}
      legacy-null-own-variance: {result: {nll: 3.4284376581941896}}
  - id: legacy.null.constant-training-nothing-to-measure
    provenance: oracle
    result: {nll: null}
    mistakes:
      legacy-null-own-set: {result: {nll: 0.0}}
      legacy-null-own-variance: {result: {nll: 0.0}}
  - id: legacy.null.no-training
    provenance: oracle
    error: no_data
    mistakes:
      missing-actual-as-zero: {result: {nll: null}}
  - id: legacy.null.categorical
    provenance: oracle
    result: {nll: 5.144583266605995}
    mistakes:
      legacy-null-own-set: {result: {nll: 1.9095425048844386}}
      missing-actual-as-zero: {result: {nll: 6.015181073725298}}
  - id: legacy.null.level-lacking-in-training
    provenance: oracle
    result: {nll: "inf"}
    mistakes:
      clipped-given-probabilities: {result: {nll: 34.94424150301885}}
      legacy-null-own-set: {result: {nll: 1.3862943611198906}}
    constants:
      clipped-given-probabilities: [{result: {nll: 7.313220387090301}}, {result: {nll: 14.22097566607244}}, {result: {nll: 21.128730945054574}}, {result: {nll: 28.03648622403671}}, {result: {nll: 34.94424150301885}}, {result: {nll: 41.85199678200099}}, {result: {nll: 92.50886882786999}}, {result: {nll: 709.6016737502742}}]
  - id: legacy.null.level-lacking-in-both
    provenance: oracle
    result: {nll: 2.6026896854443837}
    mistakes:
      legacy-null-own-set: {result: {nll: 1.9095425048844386}}
  - id: legacy.null.one-training-level
    provenance: oracle
    result: {nll: 0.0}
  - id: legacy.null.categorical-no-training
    provenance: oracle
    error: no_data
  - id: legacy.null.unknown-label
    provenance: oracle
    error: unknown_level
  - id: legacy.null.unknown-training-label
    provenance: oracle
    error: unknown_level
  - id: legacy.null.robust
    provenance: oracle
    error: invalid_argument
