# Where scikit-learn and SciPy answer otherwise than the spec, from 1.2.1 and 1.10.1 to 1.9 and 1.18.
# An entry that may pass depends on their versions or on the processor.
version: 1
failures:
  - case: design.levels.numerals
    reason: LabelEncoder sorts numerals as text
  - case: design.coding.no-cells
    reason: scikit-learn refuses an array with no rows or no columns
  - case: design.scaling.intercept-only
    reason: scikit-learn refuses an array with no rows or no columns
  - case: likelihood.multinomial.no-rows
    reason: scikit-learn refuses an array with no rows or no columns
  - case: measures.null.categorical-no-rows
    reason: scikit-learn refuses an array with no rows or no columns
  - case: network.predict.weights-and-inputs-no-rows
    reason: scikit-learn refuses an array with no rows or no columns
  - case: pca.project.no-rows
    reason: scikit-learn refuses an array with no rows or no columns
  - case: design.scaling.all-absent
    reason: older StandardScaler gives NaN, not an error, when the weights sum to 0
    may_pass: true
  - case: design.constant.absent-row-differs
    reason: StandardScaler gives a constant column the scale 1, not 0
  - case: design.constant.beside-a-varying-column
    reason: StandardScaler gives a constant column the scale 1, not 0
  - case: design.constant.one-row
    reason: StandardScaler gives a constant column the scale 1, not 0
  - case: design.constant.rounded-mean
    reason: StandardScaler gives a constant column the scale 1, not 0
  - case: design.constant.thousand-copies
    reason: StandardScaler gives a constant column the scale 1, not 0
  - case: design.constant.zeros
    reason: StandardScaler gives a constant column the scale 1, not 0
  - case: johnson.su.far-left
    reason: older johnsonsu takes asinh as log(u + sqrt(u^2 + 1)), which cancels for negative u
    may_pass: true
  - case: johnson.su.left-tail
    reason: older johnsonsu takes asinh as log(u + sqrt(u^2 + 1)), which cancels for negative u
    may_pass: true
  - case: johnson.su.huge
    reason: johnsonsu squares u, which overflows
  - case: johnson.sb.near-lower-bound
    reason: the transform is offered only through the cdf, which rounds to 0 or 1 in the tails
  - case: johnson.sb.near-upper-bound
    reason: the transform is offered only through the cdf, which rounds to 0 or 1 in the tails
  - case: likelihood.gaussian.no-rows
    reason: SciPy fits NaN to an empty sample
  - case: measures.null-robust.no-rows
    reason: SciPy fits NaN to an empty sample
  - case: likelihood.laplacian.perfect
    reason: nnlf treats a scale of 0 as invalid and gives +inf
  - case: measures.null-robust.constant
    reason: nnlf treats a scale of 0 as invalid and gives +inf
  - case: measures.null.one-row
    reason: nnlf treats a scale of 0 as invalid and gives +inf
  - case: likelihood.multinomial.confidently-wrong
    reason: log_loss clips probabilities at machine epsilon
  - case: likelihood.multinomial.extreme
    reason: log_loss clips probabilities at machine epsilon
  - case: likelihood.multinomial.very-negative
    reason: log_loss clips probabilities at machine epsilon
  - case: measures.confusion.absent-level
    reason: confusion_matrix gives the rates of an empty row as 0
  - case: measures.confusion.unseen-level
    reason: confusion_matrix gives the rates of an empty row as 0
  - case: measures.undefined.constant-predicted-exactly
    reason: r2_score gives 0 or 1 for a constant response
  - case: measures.undefined.two-equal-rows
    reason: r2_score gives 0 or 1 for a constant response
  - case: pca.loadings.equal-sizes
    reason: PCA takes a component's sign from its largest score, or in newer versions from its largest loading with no allowance for ties
    may_pass: true
  - case: pca.loadings.just-unequal-sizes
    reason: PCA takes a component's sign from its largest score, or in newer versions from its largest loading with no allowance for ties
    may_pass: true
  - case: pca.loadings.last-entry-barely-largest
    reason: PCA takes a component's sign from its largest score, or in newer versions from its largest loading with no allowance for ties
    may_pass: true
  - case: pca.loadings.nearly-equal-sizes
    reason: PCA takes a component's sign from its largest score, or in newer versions from its largest loading with no allowance for ties
    may_pass: true
  - case: pca.loadings.one-column
    reason: PCA takes a component's sign from its largest score, or in newer versions from its largest loading with no allowance for ties
    may_pass: true
  - case: pca.loadings.penguins
    reason: PCA takes a component's sign from its largest score, or in newer versions from its largest loading with no allowance for ties
    may_pass: true
  - case: pca.loadings.standardized
    reason: PCA takes a component's sign from its largest score, or in newer versions from its largest loading with no allowance for ties
    may_pass: true
  - case: pca.loadings.three-columns
    reason: PCA takes a component's sign from its largest score, or in newer versions from its largest loading with no allowance for ties
    may_pass: true
  - case: pca.loadings.two-columns
    reason: PCA takes a component's sign from its largest score, or in newer versions from its largest loading with no allowance for ties
    may_pass: true
  - case: pca.loadings.wide
    reason: PCA takes a component's sign from its largest score, or in newer versions from its largest loading with no allowance for ties
    may_pass: true
  - case: pca.ties.just-not-tied
    reason: PCA takes a component's sign from its largest score, or in newer versions from its largest loading with no allowance for ties
    may_pass: true
  - case: pca.ties.nearly-tied
    reason: PCA takes a component's sign from its largest score, or in newer versions from its largest loading with no allowance for ties
    may_pass: true
  - case: pca.reconstruct.no-components
    reason: newer versions refuse to transform scores that have no columns
    may_pass: true
  - case: pca.reconstruct.within-a-tie
    reason: PCA keeps LAPACK's basis for tied singular values
    may_pass: true
  - case: pca.ties.constant-column
    reason: PCA keeps LAPACK's basis for tied singular values
    may_pass: true
  - case: pca.ties.constant-columns-standardized
    reason: PCA keeps LAPACK's basis for tied singular values
    may_pass: true
  - case: pca.ties.just-tied
    reason: PCA keeps LAPACK's basis for tied singular values
    may_pass: true
  - case: pca.ties.wide-on-a-line
    reason: PCA keeps LAPACK's basis for tied singular values
    may_pass: true
  - case: pca.ties.rank-one
    reason: PCA keeps LAPACK's basis for tied singular values
    may_pass: true
  - case: pca.ties.rotated-square
    reason: PCA keeps LAPACK's basis for tied singular values
    may_pass: true
  - case: pca.ties.short-unit-vector
    reason: PCA keeps LAPACK's basis for tied singular values
    may_pass: true
  - case: pca.ties.skipped-unit-vector
    reason: PCA keeps LAPACK's basis for tied singular values
    may_pass: true
  - case: pca.ties.tie-scaled-by-the-largest
    reason: PCA keeps LAPACK's basis for tied singular values
    may_pass: true
  - case: pca.ties.tied-leading-pair
    reason: PCA keeps LAPACK's basis for tied singular values
    may_pass: true
  - case: pca.ties.tied-plane
    reason: PCA keeps LAPACK's basis for tied singular values
    may_pass: true
  - case: pca.variances.constant-column
    reason: StandardScaler divides by n, not n - 1
  - case: pca.variances.penguins
    reason: StandardScaler divides by n, not n - 1
  - case: pca.variances.standardized
    reason: StandardScaler divides by n, not n - 1
  - case: pca.variances.tiny-unit
    reason: StandardScaler divides by n, not n - 1
  - case: pca.variances.two-rows
    reason: StandardScaler divides by n, not n - 1
