version: 1
goldens:
  - id: measures.confusion.three-levels
    provenance: oracle
    result:
      misclassification: 0.42857142857142855
      confusion: [[2.0, 2.0, 0.0], [0.0, 1.0, 0.0], [1.0, 0.0, 1.0]]
      confusion_rates: [[0.5, 0.5, 0.0], [0.0, 1.0, 0.0], [0.5, 0.0, 0.5]]
    mistakes:
      confusion-transposed: {result: {misclassification: 0.42857142857142855, confusion: [[2.0, 0.0, 1.0], [2.0, 1.0, 0.0], [0.0, 0.0, 1.0]], confusion_rates: [[0.6666666666666666, 0.0, 0.3333333333333333], [0.6666666666666666, 0.3333333333333333, 0.0], [0.0, 0.0, 1.0]]}}
      misclassification-as-accuracy: {result: {misclassification: 0.5714285714285714, confusion: [[2.0, 2.0, 0.0], [0.0, 1.0, 0.0], [1.0, 0.0, 1.0]], confusion_rates: [[0.5, 0.5, 0.0], [0.0, 1.0, 0.0], [0.5, 0.0, 0.5]]}}
      misclassification-balanced: {result: {misclassification: 0.3333333333333333, confusion: [[2.0, 2.0, 0.0], [0.0, 1.0, 0.0], [1.0, 0.0, 1.0]], confusion_rates: [[0.5, 0.5, 0.0], [0.0, 1.0, 0.0], [0.5, 0.0, 0.5]]}}
      most-likely-needs-half: {result: {misclassification: 0.42857142857142855, confusion: [[2.0, 1.0, 1.0], [0.0, 1.0, 0.0], [1.0, 0.0, 1.0]], confusion_rates: [[0.5, 0.25, 0.25], [0.0, 1.0, 0.0], [0.5, 0.0, 0.5]]}}
      rates-by-column: {result: {misclassification: 0.42857142857142855, confusion: [[2.0, 2.0, 0.0], [0.0, 1.0, 0.0], [1.0, 0.0, 1.0]], confusion_rates: [[0.6666666666666666, 0.6666666666666666, 0.0], [0.0, 0.3333333333333333, 0.0], [0.3333333333333333, 0.0, 1.0]]}}
  - id: measures.confusion.two-levels
    provenance: oracle
    result:
      misclassification: 0.2
      confusion: [[2.0, 1.0], [0.0, 2.0]]
      confusion_rates: [[0.6666666666666666, 0.3333333333333333], [0.0, 1.0]]
    mistakes:
      confusion-transposed: {result: {misclassification: 0.2, confusion: [[2.0, 0.0], [1.0, 2.0]], confusion_rates: [[1.0, 0.0], [0.3333333333333333, 0.6666666666666666]]}}
      misclassification-as-accuracy: {result: {misclassification: 0.8, confusion: [[2.0, 1.0], [0.0, 2.0]], confusion_rates: [[0.6666666666666666, 0.3333333333333333], [0.0, 1.0]]}}
      misclassification-balanced: {result: {misclassification: 0.16666666666666666, confusion: [[2.0, 1.0], [0.0, 2.0]], confusion_rates: [[0.6666666666666666, 0.3333333333333333], [0.0, 1.0]]}}
      rates-by-column: {result: {misclassification: 0.2, confusion: [[2.0, 1.0], [0.0, 2.0]], confusion_rates: [[1.0, 0.3333333333333333], [0.0, 0.6666666666666666]]}}
  - id: measures.confusion.given-order
    provenance: oracle
    result:
      misclassification: 0.5
      confusion: [[1.0, 1.0, 0.0], [0.0, 1.0, 0.0], [1.0, 0.0, 0.0]]
      confusion_rates: [[0.5, 0.5, 0.0], [0.0, 1.0, 0.0], [1.0, 0.0, 0.0]]
    mistakes:
      confusion-transposed: {result: {misclassification: 0.5, confusion: [[1.0, 0.0, 1.0], [1.0, 1.0, 0.0], [0.0, 0.0, 0.0]], confusion_rates: [[0.5, 0.0, 0.5], [0.5, 0.5, 0.0], [null, null, null]]}}
      most-likely-needs-half: {result: {misclassification: 0.5, confusion: [[1.0, 0.0, 1.0], [0.0, 1.0, 0.0], [1.0, 0.0, 0.0]], confusion_rates: [[0.5, 0.0, 0.5], [0.0, 1.0, 0.0], [1.0, 0.0, 0.0]]}}
      rates-by-column: {result: {misclassification: 0.5, confusion: [[1.0, 1.0, 0.0], [0.0, 1.0, 0.0], [1.0, 0.0, 0.0]], confusion_rates: [[0.5, 0.5, null], [0.0, 0.5, null], [0.5, 0.0, null]]}}
  - id: measures.confusion.unseen-level
    provenance: oracle
    result:
      misclassification: 0.3333333333333333
      confusion: [[1.0, 1.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 0.0]]
      confusion_rates: [[0.5, 0.5, 0.0], [0.0, 1.0, 0.0], [null, null, null]]
    mistakes:
      confusion-seen-levels-only: {result: {misclassification: 0.3333333333333333, confusion: [[1.0, 1.0], [0.0, 1.0]], confusion_rates: [[0.5, 0.5], [0.0, 1.0]]}}
      confusion-transposed: {result: {misclassification: 0.3333333333333333, confusion: [[1.0, 0.0, 0.0], [1.0, 1.0, 0.0], [0.0, 0.0, 0.0]], confusion_rates: [[1.0, 0.0, 0.0], [0.5, 0.5, 0.0], [null, null, null]]}}
      empty-rates-zero: {result: {misclassification: 0.3333333333333333, confusion: [[1.0, 1.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 0.0]], confusion_rates: [[0.5, 0.5, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 0.0]]}}
      misclassification-as-accuracy: {result: {misclassification: 0.6666666666666666, confusion: [[1.0, 1.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 0.0]], confusion_rates: [[0.5, 0.5, 0.0], [0.0, 1.0, 0.0], [null, null, null]]}}
      misclassification-balanced: {result: {misclassification: 0.25, confusion: [[1.0, 1.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 0.0]], confusion_rates: [[0.5, 0.5, 0.0], [0.0, 1.0, 0.0], [null, null, null]]}}
      most-likely-needs-half: {result: {misclassification: 0.6666666666666666, confusion: [[1.0, 1.0, 0.0], [0.0, 0.0, 1.0], [0.0, 0.0, 0.0]], confusion_rates: [[0.5, 0.5, 0.0], [0.0, 0.0, 1.0], [null, null, null]]}}
      rates-by-column: {result: {misclassification: 0.3333333333333333, confusion: [[1.0, 1.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 0.0]], confusion_rates: [[1.0, 0.5, null], [0.0, 0.5, null], [0.0, 0.0, null]]}}
  - id: measures.confusion.ties
    provenance: oracle
    result:
      misclassification: 0.6666666666666666
      confusion: [[1.0, 0.0], [2.0, 0.0]]
      confusion_rates: [[1.0, 0.0], [1.0, 0.0]]
    mistakes:
      confusion-transposed: {result: {misclassification: 0.6666666666666666, confusion: [[1.0, 2.0], [0.0, 0.0]], confusion_rates: [[0.3333333333333333, 0.6666666666666666], [null, null]]}}
      misclassification-as-accuracy: {result: {misclassification: 0.3333333333333333, confusion: [[1.0, 0.0], [2.0, 0.0]], confusion_rates: [[1.0, 0.0], [1.0, 0.0]]}}
      misclassification-balanced: {result: {misclassification: 0.5, confusion: [[1.0, 0.0], [2.0, 0.0]], confusion_rates: [[1.0, 0.0], [1.0, 0.0]]}}
      most-likely-tie-to-last: {result: {misclassification: 0.3333333333333333, confusion: [[0.0, 1.0], [0.0, 2.0]], confusion_rates: [[0.0, 1.0], [0.0, 1.0]]}}
      rates-by-column: {result: {misclassification: 0.6666666666666666, confusion: [[1.0, 0.0], [2.0, 0.0]], confusion_rates: [[0.3333333333333333, null], [0.6666666666666666, null]]}}
  - id: measures.confusion.missing
    provenance: oracle
    result:
      misclassification: 0.75
      confusion: [[0.0, 1.0, 0.0], [1.0, 0.0, 0.0], [1.0, 0.0, 1.0]]
      confusion_rates: [[0.0, 1.0, 0.0], [1.0, 0.0, 0.0], [0.5, 0.0, 0.5]]
    mistakes:
      confusion-transposed: {result: {misclassification: 0.75, confusion: [[0.0, 1.0, 1.0], [1.0, 0.0, 0.0], [0.0, 0.0, 1.0]], confusion_rates: [[0.0, 0.5, 0.5], [1.0, 0.0, 0.0], [0.0, 0.0, 1.0]]}}
      misclassification-as-accuracy: {result: {misclassification: 0.25, confusion: [[0.0, 1.0, 0.0], [1.0, 0.0, 0.0], [1.0, 0.0, 1.0]], confusion_rates: [[0.0, 1.0, 0.0], [1.0, 0.0, 0.0], [0.5, 0.0, 0.5]]}}
      misclassification-balanced: {result: {misclassification: 0.8333333333333334, confusion: [[0.0, 1.0, 0.0], [1.0, 0.0, 0.0], [1.0, 0.0, 1.0]], confusion_rates: [[0.0, 1.0, 0.0], [1.0, 0.0, 0.0], [0.5, 0.0, 0.5]]}}
      missing-actual-as-zero: {result: {misclassification: 0.6666666666666666, confusion: [[1.0, 2.0, 0.0], [1.0, 0.0, 0.0], [1.0, 0.0, 1.0]], confusion_rates: [[0.3333333333333333, 0.6666666666666666, 0.0], [1.0, 0.0, 0.0], [0.5, 0.0, 0.5]]}}
      most-likely-needs-half: {result: {misclassification: 0.75, confusion: [[0.0, 0.0, 1.0], [1.0, 0.0, 0.0], [1.0, 0.0, 1.0]], confusion_rates: [[0.0, 0.0, 1.0], [1.0, 0.0, 0.0], [0.5, 0.0, 0.5]]}}
      rates-by-column: {result: {misclassification: 0.75, confusion: [[0.0, 1.0, 0.0], [1.0, 0.0, 0.0], [1.0, 0.0, 1.0]], confusion_rates: [[0.0, 1.0, 0.0], [0.5, 0.0, 0.0], [0.5, 0.0, 1.0]]}}
  - id: measures.confusion.frequencies
    provenance: oracle
    result:
      misclassification: 0.7021276595744681
      confusion: [[2.0, 5.25, 0.0], [0.0, 0.5, 0.0], [3.0, 0.0, 1.0]]
      confusion_rates: [[0.27586206896551724, 0.7241379310344828, 0.0], [0.0, 1.0, 0.0], [0.75, 0.0, 0.25]]
    mistakes:
      confusion-transposed: {result: {misclassification: 0.7021276595744681, confusion: [[2.0, 0.0, 3.0], [5.25, 0.5, 0.0], [0.0, 0.0, 1.0]], confusion_rates: [[0.4, 0.0, 0.6], [0.9130434782608695, 0.08695652173913043, 0.0], [0.0, 0.0, 1.0]]}}
      frequencies-ignored: {result: {misclassification: 0.42857142857142855, confusion: [[2.0, 2.0, 0.0], [0.0, 1.0, 0.0], [1.0, 0.0, 1.0]], confusion_rates: [[0.5, 0.5, 0.0], [0.0, 1.0, 0.0], [0.5, 0.0, 0.5]]}}
      frequencies-truncated: {result: {misclassification: 0.7272727272727273, confusion: [[2.0, 5.0, 0.0], [0.0, 0.0, 0.0], [3.0, 0.0, 1.0]], confusion_rates: [[0.2857142857142857, 0.7142857142857143, 0.0], [null, null, null], [0.75, 0.0, 0.25]]}}
      misclassification-as-accuracy: {result: {misclassification: 0.2978723404255319, confusion: [[2.0, 5.25, 0.0], [0.0, 0.5, 0.0], [3.0, 0.0, 1.0]], confusion_rates: [[0.27586206896551724, 0.7241379310344828, 0.0], [0.0, 1.0, 0.0], [0.75, 0.0, 0.25]]}}
      misclassification-balanced: {result: {misclassification: 0.49137931034482757, confusion: [[2.0, 5.25, 0.0], [0.0, 0.5, 0.0], [3.0, 0.0, 1.0]], confusion_rates: [[0.27586206896551724, 0.7241379310344828, 0.0], [0.0, 1.0, 0.0], [0.75, 0.0, 0.25]]}}
      most-likely-needs-half: {result: {misclassification: 0.7021276595744681, confusion: [[2.0, 4.0, 1.25], [0.0, 0.5, 0.0], [3.0, 0.0, 1.0]], confusion_rates: [[0.27586206896551724, 0.5517241379310345, 0.1724137931034483], [0.0, 1.0, 0.0], [0.75, 0.0, 0.25]]}}
      rates-by-column: {result: {misclassification: 0.7021276595744681, confusion: [[2.0, 5.25, 0.0], [0.0, 0.5, 0.0], [3.0, 0.0, 1.0]], confusion_rates: [[0.4, 0.9130434782608695, 0.0], [0.0, 0.08695652173913043, 0.0], [0.6, 0.0, 1.0]]}}
  - id: measures.confusion.absent-level
    provenance: oracle
    result:
      misclassification: 0.3333333333333333
      confusion: [[0.5, 0.25], [0.0, 0.0]]
      confusion_rates: [[0.6666666666666666, 0.3333333333333333], [null, null]]
    mistakes:
      confusion-transposed: {result: {misclassification: 0.3333333333333333, confusion: [[0.5, 0.0], [0.25, 0.0]], confusion_rates: [[1.0, 0.0], [1.0, 0.0]]}}
      empty-rates-zero: {result: {misclassification: 0.3333333333333333, confusion: [[0.5, 0.25], [0.0, 0.0]], confusion_rates: [[0.6666666666666666, 0.3333333333333333], [0.0, 0.0]]}}
      frequencies-ignored: {result: {misclassification: 0.3333333333333333, confusion: [[1.0, 1.0], [0.0, 1.0]], confusion_rates: [[0.5, 0.5], [0.0, 1.0]]}}
      frequencies-truncated: {error: no_data}
      misclassification-as-accuracy: {result: {misclassification: 0.6666666666666666, confusion: [[0.5, 0.25], [0.0, 0.0]], confusion_rates: [[0.6666666666666666, 0.3333333333333333], [null, null]]}}
      rates-by-column: {result: {misclassification: 0.3333333333333333, confusion: [[0.5, 0.25], [0.0, 0.0]], confusion_rates: [[1.0, 1.0], [0.0, 0.0]]}}
  - id: measures.confusion.no-rows
    provenance: oracle
    error: no_data
    mistakes:
      missing-actual-as-zero: {result: {misclassification: 0.0, confusion: [[1.0, 0.0], [0.0, 0.0]], confusion_rates: [[1.0, 0.0], [null, null]]}}
  - id: measures.confusion.unknown-label
    provenance: oracle
    error: unknown_level
  - id: measures.confusion.row-length
    provenance: oracle
    error: shape_mismatch
  - id: measures.confusion.bad-sum
    provenance: oracle
    error: invalid_argument
    mistakes:
      probability-sum-unchecked: {result: {misclassification: 0.0, confusion: [[1.0, 0.0], [0.0, 0.0]], confusion_rates: [[1.0, 0.0], [null, null]]}}
  - id: measures.categorical.three-levels
    provenance: oracle
    result:
      n: 7.0
      nll: 5.482721089546316
      null_nll: 6.68989923778774
      generalized_r2: 0.34233700292770575
      entropy_r2: 0.18044788199838743
      rmse: 0.5351902198551197
      mad: 0.5
      misclassification: 0.42857142857142855
      confusion: [[2.0, 2.0, 0.0], [0.0, 1.0, 0.0], [1.0, 0.0, 1.0]]
      confusion_rates: [[0.5, 0.5, 0.0], [0.0, 1.0, 0.0], [0.5, 0.0, 0.5]]
    mistakes:
      categorical-mad-root: {result: {n: 7.0, nll: 5.482721089546316, null_nll: 6.68989923778774, generalized_r2: 0.34233700292770575, entropy_r2: 0.18044788199838743, rmse: 0.5351902198551197, mad: 0.7071067811865476, misclassification: 0.42857142857142855, confusion: [[2.0, 2.0, 0.0], [0.0, 1.0, 0.0], [1.0, 0.0, 1.0]], confusion_rates: [[0.5, 0.5, 0.0], [0.0, 1.0, 0.0], [0.5, 0.0, 0.5]]}}
      confusion-transposed: {result: {n: 7.0, nll: 5.482721089546316, null_nll: 6.68989923778774, generalized_r2: 0.34233700292770575, entropy_r2: 0.18044788199838743, rmse: 0.5351902198551197, mad: 0.5, misclassification: 0.42857142857142855, confusion: [[2.0, 0.0, 1.0], [2.0, 1.0, 0.0], [0.0, 0.0, 1.0]], confusion_rates: [[0.6666666666666666, 0.0, 0.3333333333333333], [0.6666666666666666, 0.3333333333333333, 0.0], [0.0, 0.0, 1.0]]}}
      entropy-as-ratio: {result: {n: 7.0, nll: 5.482721089546316, null_nll: 6.68989923778774, generalized_r2: 0.34233700292770575, entropy_r2: 0.8195521180016125, rmse: 0.5351902198551197, mad: 0.5, misclassification: 0.42857142857142855, confusion: [[2.0, 2.0, 0.0], [0.0, 1.0, 0.0], [1.0, 0.0, 1.0]], confusion_rates: [[0.5, 0.5, 0.0], [0.0, 1.0, 0.0], [0.5, 0.0, 0.5]]}}
      errors-of-predicted-level: {result: {n: 7.0, nll: 5.482721089546316, null_nll: 6.68989923778774, generalized_r2: 0.34233700292770575, entropy_r2: 0.18044788199838743, rmse: 0.433836703973149, mad: 0.42142857142857143, misclassification: 0.42857142857142855, confusion: [[2.0, 2.0, 0.0], [0.0, 1.0, 0.0], [1.0, 0.0, 1.0]], confusion_rates: [[0.5, 0.5, 0.0], [0.0, 1.0, 0.0], [0.5, 0.0, 0.5]]}}
      errors-over-all-levels: {result: {n: 7.0, nll: 5.482721089546316, null_nll: 6.68989923778774, generalized_r2: 0.34233700292770575, entropy_r2: 0.18044788199838743, rmse: 0.6718843437888484, mad: 1.0, misclassification: 0.42857142857142855, confusion: [[2.0, 2.0, 0.0], [0.0, 1.0, 0.0], [1.0, 0.0, 1.0]], confusion_rates: [[0.5, 0.5, 0.0], [0.0, 1.0, 0.0], [0.5, 0.0, 0.5]]}}
      mad-as-median: {result: {n: 7.0, nll: 5.482721089546316, null_nll: 6.68989923778774, generalized_r2: 0.34233700292770575, entropy_r2: 0.18044788199838743, rmse: 0.5351902198551197, mad: 0.44999999999999996, misclassification: 0.42857142857142855, confusion: [[2.0, 2.0, 0.0], [0.0, 1.0, 0.0], [1.0, 0.0, 1.0]], confusion_rates: [[0.5, 0.5, 0.0], [0.0, 1.0, 0.0], [0.5, 0.0, 0.5]]}}
      misclassification-as-accuracy: {result: {n: 7.0, nll: 5.482721089546316, null_nll: 6.68989923778774, generalized_r2: 0.34233700292770575, entropy_r2: 0.18044788199838743, rmse: 0.5351902198551197, mad: 0.5, misclassification: 0.5714285714285714, confusion: [[2.0, 2.0, 0.0], [0.0, 1.0, 0.0], [1.0, 0.0, 1.0]], confusion_rates: [[0.5, 0.5, 0.0], [0.0, 1.0, 0.0], [0.5, 0.0, 0.5]]}}
      misclassification-balanced: {result: {n: 7.0, nll: 5.482721089546316, null_nll: 6.68989923778774, generalized_r2: 0.34233700292770575, entropy_r2: 0.18044788199838743, rmse: 0.5351902198551197, mad: 0.5, misclassification: 0.3333333333333333, confusion: [[2.0, 2.0, 0.0], [0.0, 1.0, 0.0], [1.0, 0.0, 1.0]], confusion_rates: [[0.5, 0.5, 0.0], [0.0, 1.0, 0.0], [0.5, 0.0, 0.5]]}}
      most-likely-needs-half: {result: {n: 7.0, nll: 5.482721089546316, null_nll: 6.68989923778774, generalized_r2: 0.34233700292770575, entropy_r2: 0.18044788199838743, rmse: 0.5351902198551197, mad: 0.5, misclassification: 0.42857142857142855, confusion: [[2.0, 1.0, 1.0], [0.0, 1.0, 0.0], [1.0, 0.0, 1.0]], confusion_rates: [[0.5, 0.25, 0.25], [0.0, 1.0, 0.0], [0.5, 0.0, 0.5]]}}
      null-uniform: {result: {n: 7.0, nll: 5.482721089546316, null_nll: 7.690286020676768, generalized_r2: 0.526273154144322, entropy_r2: 0.28705888509153005, rmse: 0.5351902198551197, mad: 0.5, misclassification: 0.42857142857142855, confusion: [[2.0, 2.0, 0.0], [0.0, 1.0, 0.0], [1.0, 0.0, 1.0]], confusion_rates: [[0.5, 0.5, 0.0], [0.0, 1.0, 0.0], [0.5, 0.0, 0.5]]}}
      r2-cox-snell: {result: {n: 7.0, nll: 5.482721089546316, null_nll: 6.68989923778774, generalized_r2: 0.29171451726161507, entropy_r2: 0.18044788199838743, rmse: 0.5351902198551197, mad: 0.5, misclassification: 0.42857142857142855, confusion: [[2.0, 2.0, 0.0], [0.0, 1.0, 0.0], [1.0, 0.0, 1.0]], confusion_rates: [[0.5, 0.5, 0.0], [0.0, 1.0, 0.0], [0.5, 0.0, 0.5]]}}
      rates-by-column: {result: {n: 7.0, nll: 5.482721089546316, null_nll: 6.68989923778774, generalized_r2: 0.34233700292770575, entropy_r2: 0.18044788199838743, rmse: 0.5351902198551197, mad: 0.5, misclassification: 0.42857142857142855, confusion: [[2.0, 2.0, 0.0], [0.0, 1.0, 0.0], [1.0, 0.0, 1.0]], confusion_rates: [[0.6666666666666666, 0.6666666666666666, 0.0], [0.0, 0.3333333333333333, 0.0], [0.3333333333333333, 0.0, 1.0]]}}
      rmse-n-minus-1: {result: {n: 7.0, nll: 5.482721089546316, null_nll: 6.68989923778774, generalized_r2: 0.34233700292770575, entropy_r2: 0.18044788199838743, rmse: 0.5780715065341542, mad: 0.5, misclassification: 0.42857142857142855, confusion: [[2.0, 2.0, 0.0], [0.0, 1.0, 0.0], [1.0, 0.0, 1.0]], confusion_rates: [[0.5, 0.5, 0.0], [0.0, 1.0, 0.0], [0.5, 0.0, 0.5]]}}
  - id: measures.categorical.two-levels
    provenance: oracle
    result:
      n: 5.0
      nll: 2.641139495819583
      null_nll: 3.365058335046282
      generalized_r2: 0.33987246869898263
      entropy_r2: 0.21512816930608797
      rmse: 0.42485291572496003
      mad: 0.37
      misclassification: 0.2
      confusion: [[2.0, 1.0], [0.0, 2.0]]
      confusion_rates: [[0.6666666666666666, 0.3333333333333333], [0.0, 1.0]]
    mistakes:
      categorical-mad-root: {result: {n: 5.0, nll: 2.641139495819583, null_nll: 3.365058335046282, generalized_r2: 0.33987246869898263, entropy_r2: 0.21512816930608797, rmse: 0.42485291572496003, mad: 0.6082762530298219, misclassification: 0.2, confusion: [[2.0, 1.0], [0.0, 2.0]], confusion_rates: [[0.6666666666666666, 0.3333333333333333], [0.0, 1.0]]}}
      confusion-transposed: {result: {n: 5.0, nll: 2.641139495819583, null_nll: 3.365058335046282, generalized_r2: 0.33987246869898263, entropy_r2: 0.21512816930608797, rmse: 0.42485291572496003, mad: 0.37, misclassification: 0.2, confusion: [[2.0, 0.0], [1.0, 2.0]], confusion_rates: [[1.0, 0.0], [0.3333333333333333, 0.6666666666666666]]}}
      entropy-as-ratio: {result: {n: 5.0, nll: 2.641139495819583, null_nll: 3.365058335046282, generalized_r2: 0.33987246869898263, entropy_r2: 0.7848718306939121, rmse: 0.42485291572496003, mad: 0.37, misclassification: 0.2, confusion: [[2.0, 1.0], [0.0, 2.0]], confusion_rates: [[0.6666666666666666, 0.3333333333333333], [0.0, 1.0]]}}
      errors-of-predicted-level: {result: {n: 5.0, nll: 2.641139495819583, null_nll: 3.365058335046282, generalized_r2: 0.33987246869898263, entropy_r2: 0.21512816930608797, rmse: 0.31701734968294715, mad: 0.29, misclassification: 0.2, confusion: [[2.0, 1.0], [0.0, 2.0]], confusion_rates: [[0.6666666666666666, 0.3333333333333333], [0.0, 1.0]]}}
      errors-over-all-levels: {result: {n: 5.0, nll: 2.641139495819583, null_nll: 3.365058335046282, generalized_r2: 0.33987246869898263, entropy_r2: 0.21512816930608797, rmse: 0.6008327554319921, mad: 0.74, misclassification: 0.2, confusion: [[2.0, 1.0], [0.0, 2.0]], confusion_rates: [[0.6666666666666666, 0.3333333333333333], [0.0, 1.0]]}}
      mad-as-median: {result: {n: 5.0, nll: 2.641139495819583, null_nll: 3.365058335046282, generalized_r2: 0.33987246869898263, entropy_r2: 0.21512816930608797, rmse: 0.42485291572496003, mad: 0.4, misclassification: 0.2, confusion: [[2.0, 1.0], [0.0, 2.0]], confusion_rates: [[0.6666666666666666, 0.3333333333333333], [0.0, 1.0]]}}
      misclassification-as-accuracy: {result: {n: 5.0, nll: 2.641139495819583, null_nll: 3.365058335046282, generalized_r2: 0.33987246869898263, entropy_r2: 0.21512816930608797, rmse: 0.42485291572496003, mad: 0.37, misclassification: 0.8, confusion: [[2.0, 1.0], [0.0, 2.0]], confusion_rates: [[0.6666666666666666, 0.3333333333333333], [0.0, 1.0]]}}
      misclassification-balanced: {result: {n: 5.0, nll: 2.641139495819583, null_nll: 3.365058335046282, generalized_r2: 0.33987246869898263, entropy_r2: 0.21512816930608797, rmse: 0.42485291572496003, mad: 0.37, misclassification: 0.16666666666666666, confusion: [[2.0, 1.0], [0.0, 2.0]], confusion_rates: [[0.6666666666666666, 0.3333333333333333], [0.0, 1.0]]}}
      null-uniform: {result: {n: 5.0, nll: 2.641139495819583, null_nll: 3.4657359027997265, generalized_r2: 0.37461359487871415, entropy_r2: 0.23792822941702207, rmse: 0.42485291572496003, mad: 0.37, misclassification: 0.2, confusion: [[2.0, 1.0], [0.0, 2.0]], confusion_rates: [[0.6666666666666666, 0.3333333333333333], [0.0, 1.0]]}}
      r2-cox-snell: {result: {n: 5.0, nll: 2.641139495819583, null_nll: 3.365058335046282, generalized_r2: 0.25141276515226585, entropy_r2: 0.21512816930608797, rmse: 0.42485291572496003, mad: 0.37, misclassification: 0.2, confusion: [[2.0, 1.0], [0.0, 2.0]], confusion_rates: [[0.6666666666666666, 0.3333333333333333], [0.0, 1.0]]}}
      rates-by-column: {result: {n: 5.0, nll: 2.641139495819583, null_nll: 3.365058335046282, generalized_r2: 0.33987246869898263, entropy_r2: 0.21512816930608797, rmse: 0.42485291572496003, mad: 0.37, misclassification: 0.2, confusion: [[2.0, 1.0], [0.0, 2.0]], confusion_rates: [[1.0, 0.3333333333333333], [0.0, 0.6666666666666666]]}}
      rmse-n-minus-1: {result: {n: 5.0, nll: 2.641139495819583, null_nll: 3.365058335046282, generalized_r2: 0.33987246869898263, entropy_r2: 0.21512816930608797, rmse: 0.475, mad: 0.37, misclassification: 0.2, confusion: [[2.0, 1.0], [0.0, 2.0]], confusion_rates: [[0.6666666666666666, 0.3333333333333333], [0.0, 1.0]]}}
  - id: measures.categorical.mostly-wrong
    provenance: oracle
    result:
      n: 4.0
      nll: 6.789972243325754
      null_nll: 4.1588830833596715
      generalized_r2: -3.1163199571424562
      entropy_r2: -0.6326432138699624
      rmse: 0.7881941385217223
      mad: 0.775
      misclassification: 0.75
      confusion: [[0.0, 1.0, 0.0], [1.0, 1.0, 0.0], [1.0, 0.0, 0.0]]
      confusion_rates: [[0.0, 1.0, 0.0], [0.5, 0.5, 0.0], [1.0, 0.0, 0.0]]
    mistakes:
      categorical-mad-root: {result: {n: 4.0, nll: 6.789972243325754, null_nll: 4.1588830833596715, generalized_r2: -3.1163199571424562, entropy_r2: -0.6326432138699624, rmse: 0.7881941385217223, mad: 0.8803408430829505, misclassification: 0.75, confusion: [[0.0, 1.0, 0.0], [1.0, 1.0, 0.0], [1.0, 0.0, 0.0]], confusion_rates: [[0.0, 1.0, 0.0], [0.5, 0.5, 0.0], [1.0, 0.0, 0.0]]}}
      confusion-transposed: {result: {n: 4.0, nll: 6.789972243325754, null_nll: 4.1588830833596715, generalized_r2: -3.1163199571424562, entropy_r2: -0.6326432138699624, rmse: 0.7881941385217223, mad: 0.775, misclassification: 0.75, confusion: [[0.0, 1.0, 1.0], [1.0, 1.0, 0.0], [0.0, 0.0, 0.0]], confusion_rates: [[0.0, 0.5, 0.5], [0.5, 0.5, 0.0], [null, null, null]]}}
      entropy-as-ratio: {result: {n: 4.0, nll: 6.789972243325754, null_nll: 4.1588830833596715, generalized_r2: -3.1163199571424562, entropy_r2: 1.6326432138699625, rmse: 0.7881941385217223, mad: 0.775, misclassification: 0.75, confusion: [[0.0, 1.0, 0.0], [1.0, 1.0, 0.0], [1.0, 0.0, 0.0]], confusion_rates: [[0.0, 1.0, 0.0], [0.5, 0.5, 0.0], [1.0, 0.0, 0.0]]}}
      errors-of-predicted-level: {result: {n: 4.0, nll: 6.789972243325754, null_nll: 4.1588830833596715, generalized_r2: -3.1163199571424562, entropy_r2: -0.6326432138699624, rmse: 0.44791182167922294, mad: 0.4375, misclassification: 0.75, confusion: [[0.0, 1.0, 0.0], [1.0, 1.0, 0.0], [1.0, 0.0, 0.0]], confusion_rates: [[0.0, 1.0, 0.0], [0.5, 0.5, 0.0], [1.0, 0.0, 0.0]]}}
      errors-over-all-levels: {result: {n: 4.0, nll: 6.789972243325754, null_nll: 4.1588830833596715, generalized_r2: -3.1163199571424562, entropy_r2: -0.6326432138699624, rmse: 0.9962429422585637, mad: 1.55, misclassification: 0.75, confusion: [[0.0, 1.0, 0.0], [1.0, 1.0, 0.0], [1.0, 0.0, 0.0]], confusion_rates: [[0.0, 1.0, 0.0], [0.5, 0.5, 0.0], [1.0, 0.0, 0.0]]}}
      mad-as-median: {result: {n: 4.0, nll: 6.789972243325754, null_nll: 4.1588830833596715, generalized_r2: -3.1163199571424562, entropy_r2: -0.6326432138699624, rmse: 0.7881941385217223, mad: 0.825, misclassification: 0.75, confusion: [[0.0, 1.0, 0.0], [1.0, 1.0, 0.0], [1.0, 0.0, 0.0]], confusion_rates: [[0.0, 1.0, 0.0], [0.5, 0.5, 0.0], [1.0, 0.0, 0.0]]}}
      misclassification-as-accuracy: {result: {n: 4.0, nll: 6.789972243325754, null_nll: 4.1588830833596715, generalized_r2: -3.1163199571424562, entropy_r2: -0.6326432138699624, rmse: 0.7881941385217223, mad: 0.775, misclassification: 0.25, confusion: [[0.0, 1.0, 0.0], [1.0, 1.0, 0.0], [1.0, 0.0, 0.0]], confusion_rates: [[0.0, 1.0, 0.0], [0.5, 0.5, 0.0], [1.0, 0.0, 0.0]]}}
      misclassification-balanced: {result: {n: 4.0, nll: 6.789972243325754, null_nll: 4.1588830833596715, generalized_r2: -3.1163199571424562, entropy_r2: -0.6326432138699624, rmse: 0.7881941385217223, mad: 0.775, misclassification: 0.8333333333333334, confusion: [[0.0, 1.0, 0.0], [1.0, 1.0, 0.0], [1.0, 0.0, 0.0]], confusion_rates: [[0.0, 1.0, 0.0], [0.5, 0.5, 0.0], [1.0, 0.0, 0.0]]}}
      most-likely-needs-half: {result: {n: 4.0, nll: 6.789972243325754, null_nll: 4.1588830833596715, generalized_r2: -3.1163199571424562, entropy_r2: -0.6326432138699624, rmse: 0.7881941385217223, mad: 0.775, misclassification: 1.0, confusion: [[0.0, 1.0, 0.0], [1.0, 0.0, 1.0], [1.0, 0.0, 0.0]], confusion_rates: [[0.0, 1.0, 0.0], [0.5, 0.0, 0.5], [1.0, 0.0, 0.0]]}}
      null-uniform: {result: {n: 4.0, nll: 6.789972243325754, null_nll: 4.394449154672439, generalized_r2: -2.6017799624996494, entropy_r2: -0.5451247708956315, rmse: 0.7881941385217223, mad: 0.775, misclassification: 0.75, confusion: [[0.0, 1.0, 0.0], [1.0, 1.0, 0.0], [1.0, 0.0, 0.0]], confusion_rates: [[0.0, 1.0, 0.0], [0.5, 0.5, 0.0], [1.0, 0.0, 0.0]]}}
      r2-cox-snell: {result: {n: 4.0, nll: 6.789972243325754, null_nll: 4.1588830833596715, generalized_r2: -2.7267799624996494, entropy_r2: -0.6326432138699624, rmse: 0.7881941385217223, mad: 0.775, misclassification: 0.75, confusion: [[0.0, 1.0, 0.0], [1.0, 1.0, 0.0], [1.0, 0.0, 0.0]], confusion_rates: [[0.0, 1.0, 0.0], [0.5, 0.5, 0.0], [1.0, 0.0, 0.0]]}}
      rates-by-column: {result: {n: 4.0, nll: 6.789972243325754, null_nll: 4.1588830833596715, generalized_r2: -3.1163199571424562, entropy_r2: -0.6326432138699624, rmse: 0.7881941385217223, mad: 0.775, misclassification: 0.75, confusion: [[0.0, 1.0, 0.0], [1.0, 1.0, 0.0], [1.0, 0.0, 0.0]], confusion_rates: [[0.0, 0.5, null], [0.5, 0.5, null], [0.5, 0.0, null]]}}
      rmse-n-minus-1: {result: {n: 4.0, nll: 6.789972243325754, null_nll: 4.1588830833596715, generalized_r2: -3.1163199571424562, entropy_r2: -0.6326432138699624, rmse: 0.9101281960984031, mad: 0.775, misclassification: 0.75, confusion: [[0.0, 1.0, 0.0], [1.0, 1.0, 0.0], [1.0, 0.0, 0.0]], confusion_rates: [[0.0, 1.0, 0.0], [0.5, 0.5, 0.0], [1.0, 0.0, 0.0]]}}
  - id: measures.categorical.missing
    provenance: oracle
    result:
      n: 4.0
      nll: 2.35915544448244
      null_nll: 4.1588830833596715
      generalized_r2: 0.6781428224054604
      entropy_r2: 0.43274302325983094
      rmse: 0.4513867521316947
      mad: 0.425
      misclassification: 0.25
      confusion: [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [1.0, 0.0, 1.0]]
      confusion_rates: [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.5, 0.0, 0.5]]
    mistakes:
      categorical-mad-root: {result: {n: 4.0, nll: 2.35915544448244, null_nll: 4.1588830833596715, generalized_r2: 0.6781428224054604, entropy_r2: 0.43274302325983094, rmse: 0.4513867521316947, mad: 0.6519202405202649, misclassification: 0.25, confusion: [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [1.0, 0.0, 1.0]], confusion_rates: [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.5, 0.0, 0.5]]}}
      confusion-transposed: {result: {n: 4.0, nll: 2.35915544448244, null_nll: 4.1588830833596715, generalized_r2: 0.6781428224054604, entropy_r2: 0.43274302325983094, rmse: 0.4513867521316947, mad: 0.425, misclassification: 0.25, confusion: [[1.0, 0.0, 1.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]], confusion_rates: [[0.5, 0.0, 0.5], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]}}
      entropy-as-ratio: {result: {n: 4.0, nll: 2.35915544448244, null_nll: 4.1588830833596715, generalized_r2: 0.6781428224054604, entropy_r2: 0.5672569767401691, rmse: 0.4513867521316947, mad: 0.425, misclassification: 0.25, confusion: [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [1.0, 0.0, 1.0]], confusion_rates: [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.5, 0.0, 0.5]]}}
      errors-of-predicted-level: {result: {n: 4.0, nll: 2.35915544448244, null_nll: 4.1588830833596715, generalized_r2: 0.6781428224054604, entropy_r2: 0.43274302325983094, rmse: 0.41982139059366663, mad: 0.4, misclassification: 0.25, confusion: [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [1.0, 0.0, 1.0]], confusion_rates: [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.5, 0.0, 0.5]]}}
      errors-over-all-levels: {result: {n: 4.0, nll: 2.35915544448244, null_nll: 4.1588830833596715, generalized_r2: 0.6781428224054604, entropy_r2: 0.43274302325983094, rmse: 0.5744562646538028, mad: 0.85, misclassification: 0.25, confusion: [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [1.0, 0.0, 1.0]], confusion_rates: [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.5, 0.0, 0.5]]}}
      misclassification-as-accuracy: {result: {n: 4.0, nll: 2.35915544448244, null_nll: 4.1588830833596715, generalized_r2: 0.6781428224054604, entropy_r2: 0.43274302325983094, rmse: 0.4513867521316947, mad: 0.425, misclassification: 0.75, confusion: [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [1.0, 0.0, 1.0]], confusion_rates: [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.5, 0.0, 0.5]]}}
      misclassification-balanced: {result: {n: 4.0, nll: 2.35915544448244, null_nll: 4.1588830833596715, generalized_r2: 0.6781428224054604, entropy_r2: 0.43274302325983094, rmse: 0.4513867521316947, mad: 0.425, misclassification: 0.16666666666666666, confusion: [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [1.0, 0.0, 1.0]], confusion_rates: [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.5, 0.0, 0.5]]}}
      missing-actual-as-zero: {result: {n: 6.0, nll: 4.343286806357951, null_nll: 6.068425588244111, generalized_r2: 0.5039907871469004, entropy_r2: 0.2842811132475838, rmse: 0.5131601439446885, mad: 0.48333333333333334, misclassification: 0.3333333333333333, confusion: [[2.0, 1.0, 0.0], [0.0, 1.0, 0.0], [1.0, 0.0, 1.0]], confusion_rates: [[0.6666666666666666, 0.3333333333333333, 0.0], [0.0, 1.0, 0.0], [0.5, 0.0, 0.5]]}}
      most-likely-needs-half: {result: {n: 4.0, nll: 2.35915544448244, null_nll: 4.1588830833596715, generalized_r2: 0.6781428224054604, entropy_r2: 0.43274302325983094, rmse: 0.4513867521316947, mad: 0.425, misclassification: 0.5, confusion: [[1.0, 0.0, 0.0], [0.0, 0.0, 1.0], [1.0, 0.0, 1.0]], confusion_rates: [[1.0, 0.0, 0.0], [0.0, 0.0, 1.0], [0.5, 0.0, 0.5]]}}
      null-uniform: {result: {n: 4.0, nll: 2.35915544448244, null_nll: 4.394449154672439, generalized_r2: 0.7183749696047779, entropy_r2: 0.46315104318045275, rmse: 0.4513867521316947, mad: 0.425, misclassification: 0.25, confusion: [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [1.0, 0.0, 1.0]], confusion_rates: [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.5, 0.0, 0.5]]}}
      r2-cox-snell: {result: {n: 4.0, nll: 2.35915544448244, null_nll: 4.1588830833596715, generalized_r2: 0.5933749696047779, entropy_r2: 0.43274302325983094, rmse: 0.4513867521316947, mad: 0.425, misclassification: 0.25, confusion: [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [1.0, 0.0, 1.0]], confusion_rates: [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.5, 0.0, 0.5]]}}
      rates-by-column: {result: {n: 4.0, nll: 2.35915544448244, null_nll: 4.1588830833596715, generalized_r2: 0.6781428224054604, entropy_r2: 0.43274302325983094, rmse: 0.4513867521316947, mad: 0.425, misclassification: 0.25, confusion: [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [1.0, 0.0, 1.0]], confusion_rates: [[0.5, 0.0, 0.0], [0.0, 1.0, 0.0], [0.5, 0.0, 1.0]]}}
      rmse-n-minus-1: {result: {n: 4.0, nll: 2.35915544448244, null_nll: 4.1588830833596715, generalized_r2: 0.6781428224054604, entropy_r2: 0.43274302325983094, rmse: 0.5212165257037297, mad: 0.425, misclassification: 0.25, confusion: [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [1.0, 0.0, 1.0]], confusion_rates: [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.5, 0.0, 0.5]]}}
  - id: measures.categorical.perfect
    provenance: oracle
    result:
      n: 3.0
      nll: 0.0
      null_nll: 1.9095425048844386
      generalized_r2: 1.0
      entropy_r2: 1.0
      rmse: 0.0
      mad: 0.0
      misclassification: 0.0
      confusion: [[1.0, 0.0], [0.0, 2.0]]
      confusion_rates: [[1.0, 0.0], [0.0, 1.0]]
    mistakes:
      entropy-as-ratio: {result: {n: 3.0, nll: 0.0, null_nll: 1.9095425048844386, generalized_r2: 1.0, entropy_r2: 0.0, rmse: 0.0, mad: 0.0, misclassification: 0.0, confusion: [[1.0, 0.0], [0.0, 2.0]], confusion_rates: [[1.0, 0.0], [0.0, 1.0]]}}
      misclassification-as-accuracy: {result: {n: 3.0, nll: 0.0, null_nll: 1.9095425048844386, generalized_r2: 1.0, entropy_r2: 1.0, rmse: 0.0, mad: 0.0, misclassification: 1.0, confusion: [[1.0, 0.0], [0.0, 2.0]], confusion_rates: [[1.0, 0.0], [0.0, 1.0]]}}
      null-uniform: {result: {n: 3.0, nll: 0.0, null_nll: 2.0794415416798357, generalized_r2: 1.0, entropy_r2: 1.0, rmse: 0.0, mad: 0.0, misclassification: 0.0, confusion: [[1.0, 0.0], [0.0, 2.0]], confusion_rates: [[1.0, 0.0], [0.0, 1.0]]}}
      r2-cox-snell: {result: {n: 3.0, nll: 0.0, null_nll: 1.9095425048844386, generalized_r2: 0.720017544467806, entropy_r2: 1.0, rmse: 0.0, mad: 0.0, misclassification: 0.0, confusion: [[1.0, 0.0], [0.0, 2.0]], confusion_rates: [[1.0, 0.0], [0.0, 1.0]]}}
  - id: measures.categorical.not-rescaled
    provenance: oracle
    result:
      n: 3.0
      nll: 1.4928263360015497
      null_nll: 1.9095425048844386
      generalized_r2: 0.33688049759707583
      entropy_r2: 0.21822827604882641
      rmse: 0.40352672360906494
      mad: 0.3661
      misclassification: 0.3333333333333333
      confusion: [[1.0, 0.0], [1.0, 1.0]]
      confusion_rates: [[1.0, 0.0], [0.5, 0.5]]
    mistakes:
      categorical-mad-root: {result: {n: 3.0, nll: 1.4928263360015497, null_nll: 1.9095425048844386, generalized_r2: 0.33688049759707583, entropy_r2: 0.21822827604882641, rmse: 0.40352672360906494, mad: 0.6050619802962338, misclassification: 0.3333333333333333, confusion: [[1.0, 0.0], [1.0, 1.0]], confusion_rates: [[1.0, 0.0], [0.5, 0.5]]}}
      confusion-transposed: {result: {n: 3.0, nll: 1.4928263360015497, null_nll: 1.9095425048844386, generalized_r2: 0.33688049759707583, entropy_r2: 0.21822827604882641, rmse: 0.40352672360906494, mad: 0.3661, misclassification: 0.3333333333333333, confusion: [[1.0, 1.0], [0.0, 1.0]], confusion_rates: [[0.5, 0.5], [0.0, 1.0]]}}
      entropy-as-ratio: {result: {n: 3.0, nll: 1.4928263360015497, null_nll: 1.9095425048844386, generalized_r2: 0.33688049759707583, entropy_r2: 0.7817717239511736, rmse: 0.40352672360906494, mad: 0.3661, misclassification: 0.3333333333333333, confusion: [[1.0, 0.0], [1.0, 1.0]], confusion_rates: [[1.0, 0.0], [0.5, 0.5]]}}
      errors-of-predicted-level: {result: {n: 3.0, nll: 1.4928263360015497, null_nll: 1.9095425048844386, generalized_r2: 0.33688049759707583, entropy_r2: 0.21822827604882641, rmse: 0.31062346444959155, mad: 0.2997, misclassification: 0.3333333333333333, confusion: [[1.0, 0.0], [1.0, 1.0]], confusion_rates: [[1.0, 0.0], [0.5, 0.5]]}}
      errors-over-all-levels: {result: {n: 3.0, nll: 1.4928263360015497, null_nll: 1.9095425048844386, generalized_r2: 0.33688049759707583, entropy_r2: 0.21822827604882641, rmse: 0.5710056216886135, mad: 0.7324666666666666, misclassification: 0.3333333333333333, confusion: [[1.0, 0.0], [1.0, 1.0]], confusion_rates: [[1.0, 0.0], [0.5, 0.5]]}}
      mad-as-median: {result: {n: 3.0, nll: 1.4928263360015497, null_nll: 1.9095425048844386, generalized_r2: 0.33688049759707583, entropy_r2: 0.21822827604882641, rmse: 0.40352672360906494, mad: 0.29910000000000003, misclassification: 0.3333333333333333, confusion: [[1.0, 0.0], [1.0, 1.0]], confusion_rates: [[1.0, 0.0], [0.5, 0.5]]}}
      misclassification-as-accuracy: {result: {n: 3.0, nll: 1.4928263360015497, null_nll: 1.9095425048844386, generalized_r2: 0.33688049759707583, entropy_r2: 0.21822827604882641, rmse: 0.40352672360906494, mad: 0.3661, misclassification: 0.6666666666666666, confusion: [[1.0, 0.0], [1.0, 1.0]], confusion_rates: [[1.0, 0.0], [0.5, 0.5]]}}
      misclassification-balanced: {result: {n: 3.0, nll: 1.4928263360015497, null_nll: 1.9095425048844386, generalized_r2: 0.33688049759707583, entropy_r2: 0.21822827604882641, rmse: 0.40352672360906494, mad: 0.3661, misclassification: 0.25, confusion: [[1.0, 0.0], [1.0, 1.0]], confusion_rates: [[1.0, 0.0], [0.5, 0.5]]}}
      null-uniform: {result: {n: 3.0, nll: 1.4928263360015497, null_nll: 2.0794415416798357, generalized_r2: 0.4315623873630349, entropy_r2: 0.2821022827140409, rmse: 0.40352672360906494, mad: 0.3661, misclassification: 0.3333333333333333, confusion: [[1.0, 0.0], [1.0, 1.0]], confusion_rates: [[1.0, 0.0], [0.5, 0.5]]}}
      r2-cox-snell: {result: {n: 3.0, nll: 1.4928263360015497, null_nll: 1.9095425048844386, generalized_r2: 0.24255986865893914, entropy_r2: 0.21822827604882641, rmse: 0.40352672360906494, mad: 0.3661, misclassification: 0.3333333333333333, confusion: [[1.0, 0.0], [1.0, 1.0]], confusion_rates: [[1.0, 0.0], [0.5, 0.5]]}}
      rates-by-column: {result: {n: 3.0, nll: 1.4928263360015497, null_nll: 1.9095425048844386, generalized_r2: 0.33688049759707583, entropy_r2: 0.21822827604882641, rmse: 0.40352672360906494, mad: 0.3661, misclassification: 0.3333333333333333, confusion: [[1.0, 0.0], [1.0, 1.0]], confusion_rates: [[0.5, 0.0], [0.5, 1.0]]}}
      rmse-n-minus-1: {result: {n: 3.0, nll: 1.4928263360015497, null_nll: 1.9095425048844386, generalized_r2: 0.33688049759707583, entropy_r2: 0.21822827604882641, rmse: 0.4942172852096535, mad: 0.3661, misclassification: 0.3333333333333333, confusion: [[1.0, 0.0], [1.0, 1.0]], confusion_rates: [[1.0, 0.0], [0.5, 0.5]]}}
  - id: measures.categorical.tiny-probability
    provenance: oracle
    result:
      n: 3.0
      nll: 46.63152035513386
      null_nll: 1.9095425048844386
      generalized_r2: -12330926844114.775
      entropy_r2: -23.42025785540495
      rmse: 0.6137317546507323
      mad: 0.5
      misclassification: 0.3333333333333333
      confusion: [[0.0, 1.0], [0.0, 2.0]]
      confusion_rates: [[0.0, 1.0], [0.0, 1.0]]
    mistakes:
      categorical-mad-root: {result: {n: 3.0, nll: 46.63152035513386, null_nll: 1.9095425048844386, generalized_r2: -12330926844114.775, entropy_r2: -23.42025785540495, rmse: 0.6137317546507323, mad: 0.7071067811865476, misclassification: 0.3333333333333333, confusion: [[0.0, 1.0], [0.0, 2.0]], confusion_rates: [[0.0, 1.0], [0.0, 1.0]]}}
      clipped-given-probabilities: {result: {n: 3.0, nll: 35.11859489016363, null_nll: 1.9095425048844386, generalized_r2: -5723509233.38571, entropy_r2: -17.391104047348207, rmse: 0.6137317546507323, mad: 0.5, misclassification: 0.3333333333333333, confusion: [[0.0, 1.0], [0.0, 2.0]], confusion_rates: [[0.0, 1.0], [0.0, 1.0]]}}
      confusion-transposed: {result: {n: 3.0, nll: 46.63152035513386, null_nll: 1.9095425048844386, generalized_r2: -12330926844114.775, entropy_r2: -23.42025785540495, rmse: 0.6137317546507323, mad: 0.5, misclassification: 0.3333333333333333, confusion: [[0.0, 0.0], [1.0, 2.0]], confusion_rates: [[null, null], [0.3333333333333333, 0.6666666666666666]]}}
      entropy-as-ratio: {result: {n: 3.0, nll: 46.63152035513386, null_nll: 1.9095425048844386, generalized_r2: -12330926844114.775, entropy_r2: 24.42025785540495, rmse: 0.6137317546507323, mad: 0.5, misclassification: 0.3333333333333333, confusion: [[0.0, 1.0], [0.0, 2.0]], confusion_rates: [[0.0, 1.0], [0.0, 1.0]]}}
      errors-of-predicted-level: {result: {n: 3.0, nll: 46.63152035513386, null_nll: 1.9095425048844386, generalized_r2: -12330926844114.775, entropy_r2: -23.42025785540495, rmse: 0.20816659994661327, mad: 0.16666666666666666, misclassification: 0.3333333333333333, confusion: [[0.0, 1.0], [0.0, 2.0]], confusion_rates: [[0.0, 1.0], [0.0, 1.0]]}}
      errors-over-all-levels: {result: {n: 3.0, nll: 46.63152035513386, null_nll: 1.9095425048844386, generalized_r2: -12330926844114.775, entropy_r2: -23.42025785540495, rmse: 0.8679477710861024, mad: 1.0, misclassification: 0.3333333333333333, confusion: [[0.0, 1.0], [0.0, 2.0]], confusion_rates: [[0.0, 1.0], [0.0, 1.0]]}}
      mad-as-median: {result: {n: 3.0, nll: 46.63152035513386, null_nll: 1.9095425048844386, generalized_r2: -12330926844114.775, entropy_r2: -23.42025785540495, rmse: 0.6137317546507323, mad: 0.30000000000000004, misclassification: 0.3333333333333333, confusion: [[0.0, 1.0], [0.0, 2.0]], confusion_rates: [[0.0, 1.0], [0.0, 1.0]]}}
      misclassification-as-accuracy: {result: {n: 3.0, nll: 46.63152035513386, null_nll: 1.9095425048844386, generalized_r2: -12330926844114.775, entropy_r2: -23.42025785540495, rmse: 0.6137317546507323, mad: 0.5, misclassification: 0.6666666666666666, confusion: [[0.0, 1.0], [0.0, 2.0]], confusion_rates: [[0.0, 1.0], [0.0, 1.0]]}}
      misclassification-balanced: {result: {n: 3.0, nll: 46.63152035513386, null_nll: 1.9095425048844386, generalized_r2: -12330926844114.775, entropy_r2: -23.42025785540495, rmse: 0.6137317546507323, mad: 0.5, misclassification: 0.5, confusion: [[0.0, 1.0], [0.0, 2.0]], confusion_rates: [[0.0, 1.0], [0.0, 1.0]]}}
      null-uniform: {result: {n: 3.0, nll: 46.63152035513386, null_nll: 2.0794415416798357, generalized_r2: -10570285735029.627, entropy_r2: -21.42502105515479, rmse: 0.6137317546507323, mad: 0.5, misclassification: 0.3333333333333333, confusion: [[0.0, 1.0], [0.0, 2.0]], confusion_rates: [[0.0, 1.0], [0.0, 1.0]]}}
      r2-cox-snell: {result: {n: 3.0, nll: 46.63152035513386, null_nll: 1.9095425048844386, generalized_r2: -8878483667311.674, entropy_r2: -23.42025785540495, rmse: 0.6137317546507323, mad: 0.5, misclassification: 0.3333333333333333, confusion: [[0.0, 1.0], [0.0, 2.0]], confusion_rates: [[0.0, 1.0], [0.0, 1.0]]}}
      rates-by-column: {result: {n: 3.0, nll: 46.63152035513386, null_nll: 1.9095425048844386, generalized_r2: -12330926844114.775, entropy_r2: -23.42025785540495, rmse: 0.6137317546507323, mad: 0.5, misclassification: 0.3333333333333333, confusion: [[0.0, 1.0], [0.0, 2.0]], confusion_rates: [[null, 0.3333333333333333], [null, 0.6666666666666666]]}}
      rmse-n-minus-1: {result: {n: 3.0, nll: 46.63152035513386, null_nll: 1.9095425048844386, generalized_r2: -12330926844114.775, entropy_r2: -23.42025785540495, rmse: 0.7516648189186454, mad: 0.5, misclassification: 0.3333333333333333, confusion: [[0.0, 1.0], [0.0, 2.0]], confusion_rates: [[0.0, 1.0], [0.0, 1.0]]}}
    constants:
      clipped-given-probabilities: [{result: {n: 3.0, nll: 7.487573774235079, null_nll: 1.9095425048844386, generalized_r2: -55.846237301527104, entropy_r2: -2.921134908012017, rmse: 0.6137317546507323, mad: 0.5, misclassification: 0.3333333333333333, confusion: [[0.0, 1.0], [0.0, 2.0]], confusion_rates: [[0.0, 1.0], [0.0, 1.0]]}}, {result: {n: 3.0, nll: 14.395329053217216, null_nll: 1.9095425048844386, generalized_r2: -5722.120379728347, entropy_r2: -6.538627192846064, rmse: 0.6137317546507323, mad: 0.5, misclassification: 0.3333333333333333, confusion: [[0.0, 1.0], [0.0, 2.0]], confusion_rates: [[0.0, 1.0], [0.0, 1.0]]}}, {result: {n: 3.0, nll: 21.303084332199354, null_nll: 1.9095425048844386, generalized_r2: -572349.5346224103, entropy_r2: -10.156119477680111, rmse: 0.6137317546507323, mad: 0.5, misclassification: 0.3333333333333333, confusion: [[0.0, 1.0], [0.0, 2.0]], confusion_rates: [[0.0, 1.0], [0.0, 1.0]]}}, {result: {n: 3.0, nll: 28.21083961118149, null_nll: 1.9095425048844386, generalized_r2: -57235090.95889061, entropy_r2: -13.77361176251416, rmse: 0.6137317546507323, mad: 0.5, misclassification: 0.3333333333333333, confusion: [[0.0, 1.0], [0.0, 2.0]], confusion_rates: [[0.0, 1.0], [0.0, 1.0]]}}, {result: {n: 3.0, nll: 35.11859489016363, null_nll: 1.9095425048844386, generalized_r2: -5723509233.38571, entropy_r2: -17.391104047348207, rmse: 0.6137317546507323, mad: 0.5, misclassification: 0.3333333333333333, confusion: [[0.0, 1.0], [0.0, 2.0]], confusion_rates: [[0.0, 1.0], [0.0, 1.0]]}}, {result: {n: 3.0, nll: 42.026350169145765, null_nll: 1.9095425048844386, generalized_r2: -572350923476.0676, entropy_r2: -21.008596332182254, rmse: 0.6137317546507323, mad: 0.5, misclassification: 0.3333333333333333, confusion: [[0.0, 1.0], [0.0, 2.0]], confusion_rates: [[0.0, 1.0], [0.0, 1.0]]}}, null, null]
  - id: measures.categorical.frequencies
    provenance: oracle
    result:
      n: 11.75
      nll: 10.833005575681076
      null_nll: 9.389411073452154
      generalized_r2: -0.3491607604746624
      entropy_r2: -0.15374707646047955
      rmse: 0.5951935140346677
      mad: 0.5659574468085107
      misclassification: 0.7021276595744681
      confusion: [[2.0, 5.25, 0.0], [0.0, 0.5, 0.0], [3.0, 0.0, 1.0]]
      confusion_rates: [[0.27586206896551724, 0.7241379310344828, 0.0], [0.0, 1.0, 0.0], [0.75, 0.0, 0.25]]
    mistakes:
      categorical-mad-root: {result: {n: 11.75, nll: 10.833005575681076, null_nll: 9.389411073452154, generalized_r2: -0.3491607604746624, entropy_r2: -0.15374707646047955, rmse: 0.5951935140346677, mad: 0.7523014334749806, misclassification: 0.7021276595744681, confusion: [[2.0, 5.25, 0.0], [0.0, 0.5, 0.0], [3.0, 0.0, 1.0]], confusion_rates: [[0.27586206896551724, 0.7241379310344828, 0.0], [0.0, 1.0, 0.0], [0.75, 0.0, 0.25]]}}
      confusion-transposed: {result: {n: 11.75, nll: 10.833005575681076, null_nll: 9.389411073452154, generalized_r2: -0.3491607604746624, entropy_r2: -0.15374707646047955, rmse: 0.5951935140346677, mad: 0.5659574468085107, misclassification: 0.7021276595744681, confusion: [[2.0, 0.0, 3.0], [5.25, 0.5, 0.0], [0.0, 0.0, 1.0]], confusion_rates: [[0.4, 0.0, 0.6], [0.9130434782608695, 0.08695652173913043, 0.0], [0.0, 0.0, 1.0]]}}
      entropy-as-ratio: {result: {n: 11.75, nll: 10.833005575681076, null_nll: 9.389411073452154, generalized_r2: -0.3491607604746624, entropy_r2: 1.1537470764604796, rmse: 0.5951935140346677, mad: 0.5659574468085107, misclassification: 0.7021276595744681, confusion: [[2.0, 5.25, 0.0], [0.0, 0.5, 0.0], [3.0, 0.0, 1.0]], confusion_rates: [[0.27586206896551724, 0.7241379310344828, 0.0], [0.0, 1.0, 0.0], [0.75, 0.0, 0.25]]}}
      errors-of-predicted-level: {result: {n: 11.75, nll: 10.833005575681076, null_nll: 9.389411073452154, generalized_r2: -0.3491607604746624, entropy_r2: -0.15374707646047955, rmse: 0.45668789100132057, mad: 0.44574468085106383, misclassification: 0.7021276595744681, confusion: [[2.0, 5.25, 0.0], [0.0, 0.5, 0.0], [3.0, 0.0, 1.0]], confusion_rates: [[0.27586206896551724, 0.7241379310344828, 0.0], [0.0, 1.0, 0.0], [0.75, 0.0, 0.25]]}}
      errors-over-all-levels: {result: {n: 11.75, nll: 10.833005575681076, null_nll: 9.389411073452154, generalized_r2: -0.3491607604746624, entropy_r2: -0.15374707646047955, rmse: 0.7542080530159052, mad: 1.1319148936170214, misclassification: 0.7021276595744681, confusion: [[2.0, 5.25, 0.0], [0.0, 0.5, 0.0], [3.0, 0.0, 1.0]], confusion_rates: [[0.27586206896551724, 0.7241379310344828, 0.0], [0.0, 1.0, 0.0], [0.75, 0.0, 0.25]]}}
      frequencies-as-weights: {result: {n: 6.0, nll: 10.833005575681076, null_nll: 9.389411073452154, generalized_r2: -0.6462709810436549, entropy_r2: -0.15374707646047955, rmse: 0.8329165624478841, mad: 1.1083333333333334, misclassification: 0.7021276595744681, confusion: [[2.0, 5.25, 0.0], [0.0, 0.5, 0.0], [3.0, 0.0, 1.0]], confusion_rates: [[0.27586206896551724, 0.7241379310344828, 0.0], [0.0, 1.0, 0.0], [0.75, 0.0, 0.25]]}}
      frequencies-ignored: {result: {n: 7.0, nll: 5.482721089546316, null_nll: 6.68989923778774, generalized_r2: 0.34233700292770575, entropy_r2: 0.18044788199838743, rmse: 0.5351902198551197, mad: 0.5, misclassification: 0.42857142857142855, confusion: [[2.0, 2.0, 0.0], [0.0, 1.0, 0.0], [1.0, 0.0, 1.0]], confusion_rates: [[0.5, 0.5, 0.0], [0.0, 1.0, 0.0], [0.5, 0.0, 0.5]]}}
      frequencies-truncated: {result: {n: 11.0, nll: 10.175233285689556, null_nll: 7.21029951291532, generalized_r2: -0.9780777524561105, entropy_r2: -0.4112081290747146, rmse: 0.597152333237432, mad: 0.5681818181818182, misclassification: 0.7272727272727273, confusion: [[2.0, 5.0, 0.0], [0.0, 0.0, 0.0], [3.0, 0.0, 1.0]], confusion_rates: [[0.2857142857142857, 0.7142857142857143, 0.0], [null, null, null], [0.75, 0.0, 0.25]]}}
      mad-as-median: {result: {n: 11.75, nll: 10.833005575681076, null_nll: 9.389411073452154, generalized_r2: -0.3491607604746624, entropy_r2: -0.15374707646047955, rmse: 0.5951935140346677, mad: 0.6, misclassification: 0.7021276595744681, confusion: [[2.0, 5.25, 0.0], [0.0, 0.5, 0.0], [3.0, 0.0, 1.0]], confusion_rates: [[0.27586206896551724, 0.7241379310344828, 0.0], [0.0, 1.0, 0.0], [0.75, 0.0, 0.25]]}}
      misclassification-as-accuracy: {result: {n: 11.75, nll: 10.833005575681076, null_nll: 9.389411073452154, generalized_r2: -0.3491607604746624, entropy_r2: -0.15374707646047955, rmse: 0.5951935140346677, mad: 0.5659574468085107, misclassification: 0.2978723404255319, confusion: [[2.0, 5.25, 0.0], [0.0, 0.5, 0.0], [3.0, 0.0, 1.0]], confusion_rates: [[0.27586206896551724, 0.7241379310344828, 0.0], [0.0, 1.0, 0.0], [0.75, 0.0, 0.25]]}}
      misclassification-balanced: {result: {n: 11.75, nll: 10.833005575681076, null_nll: 9.389411073452154, generalized_r2: -0.3491607604746624, entropy_r2: -0.15374707646047955, rmse: 0.5951935140346677, mad: 0.5659574468085107, misclassification: 0.49137931034482757, confusion: [[2.0, 5.25, 0.0], [0.0, 0.5, 0.0], [3.0, 0.0, 1.0]], confusion_rates: [[0.27586206896551724, 0.7241379310344828, 0.0], [0.0, 1.0, 0.0], [0.75, 0.0, 0.25]]}}
      most-likely-needs-half: {result: {n: 11.75, nll: 10.833005575681076, null_nll: 9.389411073452154, generalized_r2: -0.3491607604746624, entropy_r2: -0.15374707646047955, rmse: 0.5951935140346677, mad: 0.5659574468085107, misclassification: 0.7021276595744681, confusion: [[2.0, 4.0, 1.25], [0.0, 0.5, 0.0], [3.0, 0.0, 1.0]], confusion_rates: [[0.27586206896551724, 0.5517241379310345, 0.1724137931034483], [0.0, 1.0, 0.0], [0.75, 0.0, 0.25]]}}
      null-uniform: {result: {n: 11.75, nll: 10.833005575681076, null_nll: 12.90869439185029, generalized_r2: 0.33484464346309323, entropy_r2: 0.16079773470194386, rmse: 0.5951935140346677, mad: 0.5659574468085107, misclassification: 0.7021276595744681, confusion: [[2.0, 5.25, 0.0], [0.0, 0.5, 0.0], [3.0, 0.0, 1.0]], confusion_rates: [[0.27586206896551724, 0.7241379310344828, 0.0], [0.0, 1.0, 0.0], [0.75, 0.0, 0.25]]}}
      r2-cox-snell: {result: {n: 11.75, nll: 10.833005575681076, null_nll: 9.389411073452154, generalized_r2: -0.2785392472234888, entropy_r2: -0.15374707646047955, rmse: 0.5951935140346677, mad: 0.5659574468085107, misclassification: 0.7021276595744681, confusion: [[2.0, 5.25, 0.0], [0.0, 0.5, 0.0], [3.0, 0.0, 1.0]], confusion_rates: [[0.27586206896551724, 0.7241379310344828, 0.0], [0.0, 1.0, 0.0], [0.75, 0.0, 0.25]]}}
      rates-by-column: {result: {n: 11.75, nll: 10.833005575681076, null_nll: 9.389411073452154, generalized_r2: -0.3491607604746624, entropy_r2: -0.15374707646047955, rmse: 0.5951935140346677, mad: 0.5659574468085107, misclassification: 0.7021276595744681, confusion: [[2.0, 5.25, 0.0], [0.0, 0.5, 0.0], [3.0, 0.0, 1.0]], confusion_rates: [[0.4, 0.9130434782608695, 0.0], [0.0, 0.08695652173913043, 0.0], [0.6, 0.0, 1.0]]}}
      rmse-n-minus-1: {result: {n: 11.75, nll: 10.833005575681076, null_nll: 9.389411073452154, generalized_r2: -0.3491607604746624, entropy_r2: -0.15374707646047955, rmse: 0.622261442100972, mad: 0.5659574468085107, misclassification: 0.7021276595744681, confusion: [[2.0, 5.25, 0.0], [0.0, 0.5, 0.0], [3.0, 0.0, 1.0]], confusion_rates: [[0.27586206896551724, 0.7241379310344828, 0.0], [0.0, 1.0, 0.0], [0.75, 0.0, 0.25]]}}
  - id: measures.categorical.absent-impossible-row
    provenance: oracle
    result:
      n: 3.5
      nll: 1.2768557694723686
      null_nll: 2.0939435600484004
      generalized_r2: 0.5346551019394681
      entropy_r2: 0.3902148110224829
      rmse: 0.32513733362117264
      mad: 0.28571428571428575
      misclassification: 0.14285714285714285
      confusion: [[2.0, 0.5], [0.0, 1.0]]
      confusion_rates: [[0.8, 0.2], [0.0, 1.0]]
    mistakes:
      categorical-mad-root: {result: {n: 3.5, nll: 1.2768557694723686, null_nll: 2.0939435600484004, generalized_r2: 0.5346551019394681, entropy_r2: 0.3902148110224829, rmse: 0.32513733362117264, mad: 0.5345224838248488, misclassification: 0.14285714285714285, confusion: [[2.0, 0.5], [0.0, 1.0]], confusion_rates: [[0.8, 0.2], [0.0, 1.0]]}}
      confusion-transposed: {result: {n: 3.5, nll: 1.2768557694723686, null_nll: 2.0939435600484004, generalized_r2: 0.5346551019394681, entropy_r2: 0.3902148110224829, rmse: 0.32513733362117264, mad: 0.28571428571428575, misclassification: 0.14285714285714285, confusion: [[2.0, 0.0], [0.5, 1.0]], confusion_rates: [[1.0, 0.0], [0.3333333333333333, 0.6666666666666666]]}}
      entropy-as-ratio: {result: {n: 3.5, nll: 1.2768557694723686, null_nll: 2.0939435600484004, generalized_r2: 0.5346551019394681, entropy_r2: 0.6097851889775171, rmse: 0.32513733362117264, mad: 0.28571428571428575, misclassification: 0.14285714285714285, confusion: [[2.0, 0.5], [0.0, 1.0]], confusion_rates: [[0.8, 0.2], [0.0, 1.0]]}}
      errors-of-predicted-level: {result: {n: 3.5, nll: 1.2768557694723686, null_nll: 2.0939435600484004, generalized_r2: 0.5346551019394681, entropy_r2: 0.3902148110224829, rmse: 0.27774602993176545, mad: 0.2571428571428572, misclassification: 0.14285714285714285, confusion: [[2.0, 0.5], [0.0, 1.0]], confusion_rates: [[0.8, 0.2], [0.0, 1.0]]}}
      errors-over-all-levels: {result: {n: 3.5, nll: 1.2768557694723686, null_nll: 2.0939435600484004, generalized_r2: 0.5346551019394681, entropy_r2: 0.3902148110224829, rmse: 0.45981362684088806, mad: 0.5714285714285714, misclassification: 0.14285714285714285, confusion: [[2.0, 0.5], [0.0, 1.0]], confusion_rates: [[0.8, 0.2], [0.0, 1.0]]}}
      frequencies-as-weights: {result: {n: 3.0, nll: 1.2768557694723686, null_nll: 2.0939435600484004, generalized_r2: 0.558208214221197, entropy_r2: 0.3902148110224829, rmse: 0.35118845842842467, mad: 0.33333333333333337, misclassification: 0.14285714285714285, confusion: [[2.0, 0.5], [0.0, 1.0]], confusion_rates: [[0.8, 0.2], [0.0, 1.0]]}}
      frequencies-ignored: {result: {n: 4.0, nll: "inf", null_nll: 2.772588722239781, generalized_r2: "-inf", entropy_r2: "-inf", rmse: 0.6041522986797286, mad: 0.5, misclassification: 0.5, confusion: [[1.0, 1.0], [1.0, 1.0]], confusion_rates: [[0.5, 0.5], [0.5, 0.5]]}}
      frequencies-truncated: {result: {n: 3.0, nll: 0.8187104035352911, null_nll: 1.9095425048844386, generalized_r2: 0.7176910062166725, entropy_r2: 0.5712531135383981, rmse: 0.2516611478423584, mad: 0.23333333333333336, misclassification: 0.0, confusion: [[2.0, 0.0], [0.0, 1.0]], confusion_rates: [[1.0, 0.0], [0.0, 1.0]]}}
      mad-as-median: {result: {n: 3.5, nll: 1.2768557694723686, null_nll: 2.0939435600484004, generalized_r2: 0.5346551019394681, entropy_r2: 0.3902148110224829, rmse: 0.32513733362117264, mad: 0.30000000000000004, misclassification: 0.14285714285714285, confusion: [[2.0, 0.5], [0.0, 1.0]], confusion_rates: [[0.8, 0.2], [0.0, 1.0]]}}
      misclassification-as-accuracy: {result: {n: 3.5, nll: 1.2768557694723686, null_nll: 2.0939435600484004, generalized_r2: 0.5346551019394681, entropy_r2: 0.3902148110224829, rmse: 0.32513733362117264, mad: 0.28571428571428575, misclassification: 0.8571428571428571, confusion: [[2.0, 0.5], [0.0, 1.0]], confusion_rates: [[0.8, 0.2], [0.0, 1.0]]}}
      misclassification-balanced: {result: {n: 3.5, nll: 1.2768557694723686, null_nll: 2.0939435600484004, generalized_r2: 0.5346551019394681, entropy_r2: 0.3902148110224829, rmse: 0.32513733362117264, mad: 0.28571428571428575, misclassification: 0.1, confusion: [[2.0, 0.5], [0.0, 1.0]], confusion_rates: [[0.8, 0.2], [0.0, 1.0]]}}
      null-uniform: {result: {n: 3.5, nll: 1.2768557694723686, null_nll: 2.4260151319598084, generalized_r2: 0.6418943849162697, entropy_r2: 0.47368186098621495, rmse: 0.32513733362117264, mad: 0.28571428571428575, misclassification: 0.14285714285714285, confusion: [[2.0, 0.5], [0.0, 1.0]], confusion_rates: [[0.8, 0.2], [0.0, 1.0]]}}
      r2-cox-snell: {result: {n: 3.5, nll: 1.2768557694723686, null_nll: 2.0939435600484004, generalized_r2: 0.3730618006897969, entropy_r2: 0.3902148110224829, rmse: 0.32513733362117264, mad: 0.28571428571428575, misclassification: 0.14285714285714285, confusion: [[2.0, 0.5], [0.0, 1.0]], confusion_rates: [[0.8, 0.2], [0.0, 1.0]]}}
      rates-by-column: {result: {n: 3.5, nll: 1.2768557694723686, null_nll: 2.0939435600484004, generalized_r2: 0.5346551019394681, entropy_r2: 0.3902148110224829, rmse: 0.32513733362117264, mad: 0.28571428571428575, misclassification: 0.14285714285714285, confusion: [[2.0, 0.5], [0.0, 1.0]], confusion_rates: [[1.0, 0.3333333333333333], [0.0, 0.6666666666666666]]}}
      rmse-n-minus-1: {result: {n: 3.5, nll: 1.2768557694723686, null_nll: 2.0939435600484004, generalized_r2: 0.5346551019394681, entropy_r2: 0.3902148110224829, rmse: 0.3847076812334269, mad: 0.28571428571428575, misclassification: 0.14285714285714285, confusion: [[2.0, 0.5], [0.0, 1.0]], confusion_rates: [[0.8, 0.2], [0.0, 1.0]]}}
      zero-frequency-kept: {result: {n: 3.5, nll: "nan", null_nll: 2.0939435600484004, generalized_r2: "nan", entropy_r2: "nan", rmse: 0.32513733362117264, mad: 0.28571428571428575, misclassification: 0.14285714285714285, confusion: [[2.0, 0.5], [0.0, 1.0]], confusion_rates: [[0.8, 0.2], [0.0, 1.0]]}}
  - id: measures.categorical.absent-bad-row
    provenance: oracle
    error: invalid_argument
    mistakes:
      probability-sum-unchecked: {result: {n: 2.0, nll: 0.7133498878774649, null_nll: 0.0, generalized_r2: null, entropy_r2: null, rmse: 0.30000000000000004, mad: 0.30000000000000004, misclassification: 0.0, confusion: [[2.0, 0.0], [0.0, 0.0]], confusion_rates: [[1.0, 0.0], [null, null]]}}
  - id: measures.categorical.no-rows
    provenance: oracle
    error: no_data
  - id: measures.categorical.row-count
    provenance: oracle
    error: shape_mismatch
  - id: measures.categorical.one-level
    provenance: oracle
    error: invalid_argument
  - id: measures.categorical.penguins
    provenance: oracle
    result:
      n: 6.0
      nll: 1.9431347022854328
      null_nll: 6.068425588244111
      generalized_r2: 0.8610932842783265
      entropy_r2: 0.6797959085055411
      rmse: 0.3146956201368766
      mad: 0.24666666666666667
      misclassification: 0.16666666666666666
      confusion: [[2.0, 1.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 2.0]]
      confusion_rates: [[0.6666666666666666, 0.3333333333333333, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]
    mistakes:
      categorical-mad-root: {result: {n: 6.0, nll: 1.9431347022854328, null_nll: 6.068425588244111, generalized_r2: 0.8610932842783265, entropy_r2: 0.6797959085055411, rmse: 0.3146956201368766, mad: 0.496655480858378, misclassification: 0.16666666666666666, confusion: [[2.0, 1.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 2.0]], confusion_rates: [[0.6666666666666666, 0.3333333333333333, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]}}
      confusion-transposed: {result: {n: 6.0, nll: 1.9431347022854328, null_nll: 6.068425588244111, generalized_r2: 0.8610932842783265, entropy_r2: 0.6797959085055411, rmse: 0.3146956201368766, mad: 0.24666666666666667, misclassification: 0.16666666666666666, confusion: [[2.0, 0.0, 0.0], [1.0, 1.0, 0.0], [0.0, 0.0, 2.0]], confusion_rates: [[1.0, 0.0, 0.0], [0.5, 0.5, 0.0], [0.0, 0.0, 1.0]]}}
      entropy-as-ratio: {result: {n: 6.0, nll: 1.9431347022854328, null_nll: 6.068425588244111, generalized_r2: 0.8610932842783265, entropy_r2: 0.32020409149445894, rmse: 0.3146956201368766, mad: 0.24666666666666667, misclassification: 0.16666666666666666, confusion: [[2.0, 1.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 2.0]], confusion_rates: [[0.6666666666666666, 0.3333333333333333, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]}}
      errors-of-predicted-level: {result: {n: 6.0, nll: 1.9431347022854328, null_nll: 6.068425588244111, generalized_r2: 0.8610932842783265, entropy_r2: 0.6797959085055411, rmse: 0.29963867129149624, mad: 0.23833333333333334, misclassification: 0.16666666666666666, confusion: [[2.0, 1.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 2.0]], confusion_rates: [[0.6666666666666666, 0.3333333333333333, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]}}
      errors-over-all-levels: {result: {n: 6.0, nll: 1.9431347022854328, null_nll: 6.068425588244111, generalized_r2: 0.8610932842783265, entropy_r2: 0.6797959085055411, rmse: 0.41154181642533805, mad: 0.49333333333333335, misclassification: 0.16666666666666666, confusion: [[2.0, 1.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 2.0]], confusion_rates: [[0.6666666666666666, 0.3333333333333333, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]}}
      mad-as-median: {result: {n: 6.0, nll: 1.9431347022854328, null_nll: 6.068425588244111, generalized_r2: 0.8610932842783265, entropy_r2: 0.6797959085055411, rmse: 0.3146956201368766, mad: 0.16500000000000004, misclassification: 0.16666666666666666, confusion: [[2.0, 1.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 2.0]], confusion_rates: [[0.6666666666666666, 0.3333333333333333, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]}}
      misclassification-as-accuracy: {result: {n: 6.0, nll: 1.9431347022854328, null_nll: 6.068425588244111, generalized_r2: 0.8610932842783265, entropy_r2: 0.6797959085055411, rmse: 0.3146956201368766, mad: 0.24666666666666667, misclassification: 0.8333333333333334, confusion: [[2.0, 1.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 2.0]], confusion_rates: [[0.6666666666666666, 0.3333333333333333, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]}}
      misclassification-balanced: {result: {n: 6.0, nll: 1.9431347022854328, null_nll: 6.068425588244111, generalized_r2: 0.8610932842783265, entropy_r2: 0.6797959085055411, rmse: 0.3146956201368766, mad: 0.24666666666666667, misclassification: 0.1111111111111111, confusion: [[2.0, 1.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 2.0]], confusion_rates: [[0.6666666666666666, 0.3333333333333333, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]}}
      most-likely-needs-half: {result: {n: 6.0, nll: 1.9431347022854328, null_nll: 6.068425588244111, generalized_r2: 0.8610932842783265, entropy_r2: 0.6797959085055411, rmse: 0.3146956201368766, mad: 0.24666666666666667, misclassification: 0.16666666666666666, confusion: [[2.0, 0.0, 1.0], [0.0, 1.0, 0.0], [0.0, 0.0, 2.0]], confusion_rates: [[0.6666666666666666, 0.0, 0.3333333333333333], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]}}
      null-uniform: {result: {n: 6.0, nll: 1.9431347022854328, null_nll: 6.591673732008658, generalized_r2: 0.8861047181330846, entropy_r2: 0.705213761893323, rmse: 0.3146956201368766, mad: 0.24666666666666667, misclassification: 0.16666666666666666, confusion: [[2.0, 1.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 2.0]], confusion_rates: [[0.6666666666666666, 0.3333333333333333, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]}}
      r2-cox-snell: {result: {n: 6.0, nll: 1.9431347022854328, null_nll: 6.068425588244111, generalized_r2: 0.7471849188361459, entropy_r2: 0.6797959085055411, rmse: 0.3146956201368766, mad: 0.24666666666666667, misclassification: 0.16666666666666666, confusion: [[2.0, 1.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 2.0]], confusion_rates: [[0.6666666666666666, 0.3333333333333333, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]}}
      rates-by-column: {result: {n: 6.0, nll: 1.9431347022854328, null_nll: 6.068425588244111, generalized_r2: 0.8610932842783265, entropy_r2: 0.6797959085055411, rmse: 0.3146956201368766, mad: 0.24666666666666667, misclassification: 0.16666666666666666, confusion: [[2.0, 1.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 2.0]], confusion_rates: [[1.0, 0.5, 0.0], [0.0, 0.5, 0.0], [0.0, 0.0, 1.0]]}}
      rmse-n-minus-1: {result: {n: 6.0, nll: 1.9431347022854328, null_nll: 6.068425588244111, generalized_r2: 0.8610932842783265, entropy_r2: 0.6797959085055411, rmse: 0.3447317797940886, mad: 0.24666666666666667, misclassification: 0.16666666666666666, confusion: [[2.0, 1.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 2.0]], confusion_rates: [[0.6666666666666666, 0.3333333333333333, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]}}
  - id: measures.from-confusion.two-levels
    provenance: oracle
    result:
      n: 80.0
      null_nll: 54.22044396514393
      generalized_r2: 0.5447376337055894
      entropy_r2: 0.382151868370245
      misclassification: 0.2375
      confusion_rates: [[0.851063829787234, 0.14893617021276595], [0.36363636363636365, 0.6363636363636364]]
    mistakes:
      entropy-as-ratio: {result: {n: 80.0, null_nll: 54.22044396514393, generalized_r2: 0.5447376337055894, entropy_r2: 0.6178481316297549, misclassification: 0.2375, confusion_rates: [[0.851063829787234, 0.14893617021276595], [0.36363636363636365, 0.6363636363636364]]}}
      misclassification-as-accuracy: {result: {n: 80.0, null_nll: 54.22044396514393, generalized_r2: 0.5447376337055894, entropy_r2: 0.382151868370245, misclassification: 0.7625, confusion_rates: [[0.851063829787234, 0.14893617021276595], [0.36363636363636365, 0.6363636363636364]]}}
      misclassification-balanced: {result: {n: 80.0, null_nll: 54.22044396514393, generalized_r2: 0.5447376337055894, entropy_r2: 0.382151868370245, misclassification: 0.2562862669245648, confusion_rates: [[0.851063829787234, 0.14893617021276595], [0.36363636363636365, 0.6363636363636364]]}}
      null-uniform: {result: {n: 80.0, null_nll: 55.451774444795625, generalized_r2: 0.563138902680832, entropy_r2: 0.39587145162774656, misclassification: 0.2375, confusion_rates: [[0.851063829787234, 0.14893617021276595], [0.36363636363636365, 0.6363636363636364]]}}
      r2-cox-snell: {result: {n: 80.0, null_nll: 54.22044396514393, generalized_r2: 0.4042958329335282, entropy_r2: 0.382151868370245, misclassification: 0.2375, confusion_rates: [[0.851063829787234, 0.14893617021276595], [0.36363636363636365, 0.6363636363636364]]}}
      rates-by-column: {result: {n: 80.0, null_nll: 54.22044396514393, generalized_r2: 0.5447376337055894, entropy_r2: 0.382151868370245, misclassification: 0.2375, confusion_rates: [[0.7692307692307693, 0.25], [0.23076923076923078, 0.75]]}}
  - id: measures.from-confusion.three-levels
    provenance: oracle
    result:
      n: 75.0
      null_nll: 76.39140847868198
      generalized_r2: 0.7000522175086012
      entropy_r2: 0.4606723344877533
      misclassification: 0.24
      confusion_rates:
        - [0.72, 0.08, 0.2]
        - [0.3076923076923077, 0.6923076923076923, 0.0]
        - [0.02702702702702703, 0.16216216216216217, 0.8108108108108109]
    mistakes:
      entropy-as-ratio: {result: {n: 75.0, null_nll: 76.39140847868198, generalized_r2: 0.7000522175086012, entropy_r2: 0.5393276655122468, misclassification: 0.24, confusion_rates: [[0.72, 0.08, 0.2], [0.3076923076923077, 0.6923076923076923, 0.0], [0.02702702702702703, 0.16216216216216217, 0.8108108108108109]]}}
      misclassification-as-accuracy: {result: {n: 75.0, null_nll: 76.39140847868198, generalized_r2: 0.7000522175086012, entropy_r2: 0.4606723344877533, misclassification: 0.76, confusion_rates: [[0.72, 0.08, 0.2], [0.3076923076923077, 0.6923076923076923, 0.0], [0.02702702702702703, 0.16216216216216217, 0.8108108108108109]]}}
      misclassification-balanced: {result: {n: 75.0, null_nll: 76.39140847868198, generalized_r2: 0.7000522175086012, entropy_r2: 0.4606723344877533, misclassification: 0.25896049896049894, confusion_rates: [[0.72, 0.08, 0.2], [0.3076923076923077, 0.6923076923076923, 0.0], [0.02702702702702703, 0.16216216216216217, 0.8108108108108109]]}}
      null-uniform: {result: {n: 75.0, null_nll: 82.39592165010822, generalized_r2: 0.7499796076960998, entropy_r2: 0.49997525150632394, misclassification: 0.24, confusion_rates: [[0.72, 0.08, 0.2], [0.3076923076923077, 0.6923076923076923, 0.0], [0.02702702702702703, 0.16216216216216217, 0.8108108108108109]]}}
      r2-cox-snell: {result: {n: 75.0, null_nll: 76.39140847868198, generalized_r2: 0.6087613548115682, entropy_r2: 0.4606723344877533, misclassification: 0.24, confusion_rates: [[0.72, 0.08, 0.2], [0.3076923076923077, 0.6923076923076923, 0.0], [0.02702702702702703, 0.16216216216216217, 0.8108108108108109]]}}
      rates-by-column: {result: {n: 75.0, null_nll: 76.39140847868198, generalized_r2: 0.7000522175086012, entropy_r2: 0.4606723344877533, misclassification: 0.24, confusion_rates: [[0.782608695652174, 0.11764705882352941, 0.14285714285714285], [0.17391304347826086, 0.5294117647058824, 0.0], [0.043478260869565216, 0.35294117647058826, 0.8571428571428571]]}}
  - id: measures.from-confusion.fractional-counts
    provenance: oracle
    result:
      n: 0.9375
      null_nll: 0.6309484378211779
      generalized_r2: 0.5258960063379776
      entropy_r2: 0.3660337738828554
      misclassification: 0.2
      confusion_rates: [[0.6666666666666666, 0.3333333333333333], [0.1111111111111111, 0.8888888888888888]]
    mistakes:
      entropy-as-ratio: {result: {n: 0.9375, null_nll: 0.6309484378211779, generalized_r2: 0.5258960063379776, entropy_r2: 0.6339662261171446, misclassification: 0.2, confusion_rates: [[0.6666666666666666, 0.3333333333333333], [0.1111111111111111, 0.8888888888888888]]}}
      misclassification-as-accuracy: {result: {n: 0.9375, null_nll: 0.6309484378211779, generalized_r2: 0.5258960063379776, entropy_r2: 0.3660337738828554, misclassification: 0.8, confusion_rates: [[0.6666666666666666, 0.3333333333333333], [0.1111111111111111, 0.8888888888888888]]}}
      misclassification-balanced: {result: {n: 0.9375, null_nll: 0.6309484378211779, generalized_r2: 0.5258960063379776, entropy_r2: 0.3660337738828554, misclassification: 0.2222222222222222, confusion_rates: [[0.6666666666666666, 0.3333333333333333], [0.1111111111111111, 0.8888888888888888]]}}
      null-uniform: {result: {n: 0.9375, null_nll: 0.6498254817749487, generalized_r2: 0.5508471042472939, entropy_r2: 0.3844501158873756, misclassification: 0.2, confusion_rates: [[0.6666666666666666, 0.3333333333333333], [0.1111111111111111, 0.8888888888888888]]}}
      r2-cox-snell: {result: {n: 0.9375, null_nll: 0.6309484378211779, generalized_r2: 0.3890193567077833, entropy_r2: 0.3660337738828554, misclassification: 0.2, confusion_rates: [[0.6666666666666666, 0.3333333333333333], [0.1111111111111111, 0.8888888888888888]]}}
      rates-by-column: {result: {n: 0.9375, null_nll: 0.6309484378211779, generalized_r2: 0.5258960063379776, entropy_r2: 0.3660337738828554, misclassification: 0.2, confusion_rates: [[0.8, 0.2], [0.2, 0.8]]}}
  - id: measures.from-confusion.perfect
    provenance: oracle
    result:
      n: 8.0
      null_nll: 5.292505905263856
      generalized_r2: 1.0
      entropy_r2: 1.0
      misclassification: 0.0
      confusion_rates: [[1.0, 0.0], [0.0, 1.0]]
    mistakes:
      entropy-as-ratio: {result: {n: 8.0, null_nll: 5.292505905263856, generalized_r2: 1.0, entropy_r2: 0.0, misclassification: 0.0, confusion_rates: [[1.0, 0.0], [0.0, 1.0]]}}
      misclassification-as-accuracy: {result: {n: 8.0, null_nll: 5.292505905263856, generalized_r2: 1.0, entropy_r2: 1.0, misclassification: 1.0, confusion_rates: [[1.0, 0.0], [0.0, 1.0]]}}
      null-uniform: {result: {n: 8.0, null_nll: 5.545177444479562, generalized_r2: 1.0, entropy_r2: 1.0, misclassification: 0.0, confusion_rates: [[1.0, 0.0], [0.0, 1.0]]}}
      r2-cox-snell: {result: {n: 8.0, null_nll: 5.292505905263856, generalized_r2: 0.7336985859841798, entropy_r2: 1.0, misclassification: 0.0, confusion_rates: [[1.0, 0.0], [0.0, 1.0]]}}
  - id: measures.from-confusion.infinite-nll
    provenance: oracle
    result:
      n: 11.0
      null_nll: 7.579101623243244
      generalized_r2: "-inf"
      entropy_r2: "-inf"
      misclassification: 0.2727272727272727
      confusion_rates: [[0.8333333333333334, 0.16666666666666666], [0.4, 0.6]]
    mistakes:
      infinite-nll-undefined: {result: {n: 11.0, null_nll: 7.579101623243244, generalized_r2: null, entropy_r2: null, misclassification: 0.2727272727272727, confusion_rates: [[0.8333333333333334, 0.16666666666666666], [0.4, 0.6]]}}
      misclassification-as-accuracy: {result: {n: 11.0, null_nll: 7.579101623243244, generalized_r2: "-inf", entropy_r2: "-inf", misclassification: 0.7272727272727273, confusion_rates: [[0.8333333333333334, 0.16666666666666666], [0.4, 0.6]]}}
      misclassification-balanced: {result: {n: 11.0, null_nll: 7.579101623243244, generalized_r2: "-inf", entropy_r2: "-inf", misclassification: 0.2833333333333333, confusion_rates: [[0.8333333333333334, 0.16666666666666666], [0.4, 0.6]]}}
      null-uniform: {result: {n: 11.0, null_nll: 7.6246189861593985, generalized_r2: "-inf", entropy_r2: "-inf", misclassification: 0.2727272727272727, confusion_rates: [[0.8333333333333334, 0.16666666666666666], [0.4, 0.6]]}}
      rates-by-column: {result: {n: 11.0, null_nll: 7.579101623243244, generalized_r2: "-inf", entropy_r2: "-inf", misclassification: 0.2727272727272727, confusion_rates: [[0.7142857142857143, 0.25], [0.2857142857142857, 0.75]]}}
  - id: measures.from-confusion.no-rows
    provenance: oracle
    error: no_data
  - id: measures.from-confusion.not-square
    provenance: oracle
    error: shape_mismatch
  - id: measures.from-confusion.negative-count
    provenance: oracle
    error: invalid_argument
  - id: measures.from-confusion.negative-nll
    provenance: oracle
    error: invalid_argument
