version: 1
goldens:
  - id: design.coding.mean
    provenance: oracle
    result: {mean: 2.5, indicator: true}
    mistakes:
      mean-with-validation: {result: {mean: 2.375, indicator: true}}
  - id: design.coding.validation-stays-out
    provenance: oracle
    result: {mean: 4.166666666666667, indicator: false}
    mistakes:
      mean-with-validation: {result: {mean: 14.5, indicator: false}}
  - id: design.coding.missing-in-validation
    provenance: oracle
    result: {mean: -2.5, indicator: true}
    mistakes:
      indicator-from-training: {result: {mean: -2.5, indicator: false}}
      mean-with-validation: {result: {mean: -0.875, indicator: true}}
  - id: design.coding.none-present
    provenance: oracle
    result: {mean: 0.0, indicator: true}
    mistakes:
      mean-with-validation: {result: {mean: 3.5, indicator: true}}
  - id: design.coding.no-cells
    provenance: oracle
    result: {mean: 0.0, indicator: false}
  - id: design.coding.unknown-type
    provenance: oracle
    error: invalid_argument
  - id: design.coding.transformed-su
    provenance: oracle
    result: {mean: 1.2551969080521281, indicator: true}
    mistakes:
      gamma-inside-delta: {result: {mean: 1.0151969080521284, indicator: true}}
      mean-before-transform: {result: {mean: 2.743215851198509, indicator: true}}
      mean-with-validation: {result: {mean: 1.3547009503910312, indicator: true}}
      su-with-sinh: {result: {mean: 1389858.590235695, indicator: true}}
  - id: design.coding.bad-transform
    provenance: oracle
    error: invalid_argument
  - id: design.coding.transformed-clamped
    provenance: oracle
    result: {mean: 0.8005257713123624, indicator: true}
    mistakes:
      clamp-ignored: {error: out_of_bounds}
      clamp-only-outside-bounds: {result: {mean: 0.4956697504936037, indicator: true}}
      gamma-inside-delta: {result: {mean: 0.9405257713123624, indicator: true}}
      mean-before-transform: {result: {mean: 1.2074282209840401, indicator: true}}
      mean-with-validation: {result: {mean: 0.1916212837676778, indicator: true}}
      sb-as-lognormal: {result: {mean: -0.5499237263316533, indicator: true}}
  - id: design.coding.out-of-bounds
    provenance: oracle
    error: out_of_bounds
    mistakes:
      mean-before-transform: {result: {mean: 1.2074282209840401, indicator: true}}
      sb-clipped: {result: {mean: 7.701756015744056, indicator: true}}
    constants:
      sb-clipped: [{result: {mean: 2.1751515815121407, indicator: true}}, {result: {mean: 4.9386534932267265, indicator: true}}, {result: {mean: 7.701756015744056, indicator: true}}, {result: {mean: 10.464866965209662, indicator: true}}, {result: {mean: 13.228280066989072, indicator: true}}]
  - id: design.coding.other-cells-not-transformed
    provenance: oracle
    result: {mean: -0.2451701854079548, indicator: false}
    mistakes:
      frequencies-ignored: {error: out_of_bounds}
      frequencies-truncated: {result: {mean: -0.7918805794536765, indicator: false}}
      gamma-inside-delta: {result: {mean: -0.10517018540795484, indicator: false}}
      mean-before-transform: {result: {mean: -0.005343997882542828, indicator: false}}
      mean-unweighted: {result: {mean: 0.190813729674845, indicator: false}}
      mean-with-validation: {error: out_of_bounds}
      sb-as-lognormal: {result: {mean: -0.9460615741401697, indicator: false}}
      zero-frequency-kept: {error: out_of_bounds}
  - id: design.coding.frequencies
    provenance: oracle
    result: {mean: 2.7777777777777777, indicator: true}
    mistakes:
      frequencies-ignored: {result: {mean: 2.0, indicator: true}}
      frequencies-truncated: {result: {mean: 3.75, indicator: true}}
      mean-unweighted: {result: {mean: 2.0, indicator: true}}
      mean-with-validation: {result: {mean: 2.4545454545454546, indicator: true}}
  - id: design.coding.small-frequencies
    provenance: oracle
    result: {mean: -4.0, indicator: false}
    mistakes:
      frequencies-ignored: {result: {mean: -2.5, indicator: false}}
      frequencies-truncated: {result: {mean: 0.0, indicator: false}}
      mean-unweighted: {result: {mean: -2.5, indicator: false}}
      mean-with-validation: {result: {mean: -0.36363636363636365, indicator: false}}
  - id: design.coding.absent-missing-cell
    provenance: oracle
    result: {mean: 5.0, indicator: false}
    mistakes:
      frequencies-ignored: {result: {mean: 4.25, indicator: true}}
      mean-unweighted: {result: {mean: 4.25, indicator: false}}
      mean-with-validation: {result: {mean: 4.0, indicator: false}}
      zero-frequency-kept: {result: {mean: 5.0, indicator: true}}
  - id: design.coding.levels
    provenance: oracle
    result: {levels: ["a", "k", "m", "z"], missing_level: false}
    mistakes:
      levels-by-appearance: {result: {levels: ["m", "k", "z", "a"], missing_level: false}}
      levels-from-training: {result: {levels: ["k", "m"], missing_level: false}}
  - id: design.coding.missing-level
    provenance: oracle
    result: {levels: ["A", "B"], missing_level: true}
    mistakes:
      levels-by-appearance: {result: {levels: ["B", "A"], missing_level: true}}
  - id: design.coding.missing-level-in-validation
    provenance: oracle
    result: {levels: ["2", "9", "10"], missing_level: true}
    mistakes:
      indicator-from-training: {result: {levels: ["2", "9", "10"], missing_level: false}}
      levels-by-appearance: {result: {levels: ["10", "9", "2"], missing_level: true}}
      levels-from-training: {result: {levels: ["9", "10"], missing_level: true}}
      numerals-as-text: {result: {levels: ["10", "2", "9"], missing_level: true}}
  - id: design.coding.levels-sorted-together
    provenance: oracle
    result: {levels: ["10", "9", "b"], missing_level: false}
    mistakes:
      levels-from-training: {result: {levels: ["9", "10"], missing_level: false}}
  - id: design.coding.absent-label
    provenance: oracle
    result: {levels: ["A", "B"], missing_level: false}
    mistakes:
      frequencies-ignored: {result: {levels: ["A", "B", "C"], missing_level: true}}
      frequencies-truncated: {result: {levels: ["A"], missing_level: false}}
      zero-frequency-kept: {result: {levels: ["A", "B", "C"], missing_level: true}}
  - id: design.coding.only-missing
    provenance: oracle
    result: {levels: [], missing_level: true}
  - id: design.coding.negative-frequency
    provenance: oracle
    error: invalid_argument
  - id: design.coding.frequencies-of-both-sets
    provenance: oracle
    error: shape_mismatch
  - id: design.coding.penguins
    provenance: oracle
    result: {mean: 3580.0, indicator: true}
    mistakes:
      mean-with-validation: {result: {mean: 4014.285714285714, indicator: true}}
