# Loadings, their signs and ties, and scores.
version: 1
cases:
  - id: pca.loadings.two-columns
    clauses: [PCA-LOADINGS, PCA-SCORES]
    catches: the first entry made positive in place of the largest
    op: pca.decompose
    args: {rows: [[1, -2], [3, -3], [4, -8], [-2, -0.5]], standardize: false}

  - id: pca.loadings.three-columns
    clauses: [PCA-LOADINGS, PCA-SCORES]
    catches: loadings transposed, or multiplied by their singular values
    op: pca.decompose
    args: {rows: [[2.5, -1, 10], [0.5, 3, 14], [-1.5, 0.5, 9], [4, 2, 12], [1, -2.5, 6]], standardize: false}

  - id: pca.loadings.standardized
    clauses: [PCA-SCORES, PCA-LOADINGS]
    catches: scores of the unscaled table
    op: pca.decompose
    args: {rows: [[2.5, -1, 10], [0.5, 3, 14], [-1.5, 0.5, 9], [4, 2, 12], [1, -2.5, 6]], standardize: true}

  - id: pca.loadings.wide
    clauses: [PCA-SCORES, PCA-LOADINGS]
    catches: U in place of U D, or a third component from three rows
    op: pca.decompose
    args: {rows: [[1, 4, -2, 0.5], [3, -1, 0, 2], [-2, 2, 5, 6]], standardize: false}

  - id: pca.loadings.one-column
    clauses: [PCA-SCORES, PCA-LOADINGS]
    catches: a loading of -1, or scores of the uncentred column
    op: pca.decompose
    args: {rows: [[-1], [-2], [-7]], standardize: false}

  - id: pca.loadings.equal-sizes
    clauses: [PCA-LOADINGS, PCA-SCORES]
    catches: a sign decided by rounding error between two entries of equal size
    op: pca.decompose
    args: {rows: [[1, 9], [3, 2], [4, 3], [-2, 7]], standardize: true}

  - id: pca.loadings.nearly-equal-sizes
    clauses: [PCA-LOADINGS, PCA-SCORES]
    catches: the strictly largest entry made positive, where an earlier one is within 0.1 %
    op: pca.decompose
    args: {rows: [[0, 0], [2, -2.001]], standardize: false}

  - id: pca.loadings.just-unequal-sizes
    clauses: [PCA-LOADINGS, PCA-SCORES]
    catches: an earlier entry made positive although it is 0.2 % smaller
    op: pca.decompose
    args: {rows: [[0, 0], [2, -2.004]], standardize: false}

  - id: pca.loadings.penguins
    clauses: [PCA-LOADINGS, PCA-SCORES]
    catches: the signs that a library happens to give
    credit: Palmer penguins (K. Gorman and Palmer Station LTER, CC0), rows 1, 2, 3, 153, 154, 277, 280
    op: pca.decompose
    args:
      rows: [[39.1, 18.7, 181], [39.5, 17.4, 186], [40.3, 18, 195], [46.1, 13.2, 211], [50, 16.3, 230],
             [46.5, 17.9, 192], [45.4, 18.7, 188]]
      standardize: true

  - id: pca.loadings.one-row
    clauses: [PCA-LOADINGS, PCA-SCORES]
    catches: components of a single row
    op: pca.decompose
    args: {rows: [[1, 2]], standardize: true}

  - id: pca.ties.all-constant
    clauses: [PCA-TIES, PCA-LOADINGS]
    catches: loadings of 0 or NaN for a table with no variance
    op: pca.decompose
    args: {rows: [[2, -3, 5], [2, -3, 5], [2, -3, 5]], standardize: false}

  - id: pca.ties.constant-column
    clauses: [PCA-TIES, PCA-LOADINGS]
    catches: an arbitrary direction for a component with no variance
    op: pca.decompose
    args: {rows: [[5, 1, -2], [5, 2, -2], [5, 7, -2]], standardize: false}

  - id: pca.ties.constant-columns-standardized
    clauses: [PCA-TIES, PCA-LOADINGS]
    catches: constant columns given a direction by their rounding error
    op: pca.decompose
    args: {rows: [[0.1, 4, 0.5], [0.1, 4, -2], [0.1, 4, 7]], standardize: true}

  - id: pca.ties.rotated-square
    clauses: [PCA-TIES, PCA-LOADINGS]
    catches: the basis that a library happens to give for two equal variances
    precision: double
    op: pca.decompose
    args: {rows: [[4, 6], [-3, 5], [-2, -2], [5, -1]], standardize: false}

  - id: pca.ties.tied-plane
    clauses: [PCA-TIES, PCA-LOADINGS]
    catches: a tied plane spanned by unit vectors that are not projected on it
    precision: double
    op: pca.decompose
    args: {rows: [[2, 4, 4], [-2, -4, -4], [2, 1, -2], [-2, -1, 2], [2, -2, 1], [-2, 2, -1]], standardize: false}

  - id: pca.ties.tied-leading-pair
    clauses: [PCA-TIES, PCA-LOADINGS]
    catches: a tie looked for among the smallest singular values only
    precision: double
    op: pca.decompose
    args: {rows: [[4, 12, 6], [-4, -12, -6], [12, -6, 4], [-12, 6, -4], [3, 2, -6], [-3, -2, 6]], standardize: false}

  - id: pca.ties.rank-one
    clauses: [PCA-TIES, PCA-LOADINGS]
    catches: a null space taken from the first m directions alone
    precision: double
    op: pca.decompose
    args: {rows: [[1, 2, -2, 4], [2, 4, -4, 8], [6, 12, -12, 24]], standardize: false}

  - id: pca.ties.skipped-unit-vector
    clauses: [PCA-TIES, PCA-LOADINGS]
    catches: a unit vector kept although it lies almost outside the tied subspace
    precision: double
    op: pca.decompose
    args: {rows: [[0, 0, 0], [65536, 0, 1], [327680, 0, 5]], standardize: false}

  - id: pca.ties.short-unit-vector
    clauses: [PCA-TIES, PCA-LOADINGS]
    catches: a unit vector skipped although its length in the subspace is above 1e-4
    precision: double
    op: pca.decompose
    args: {rows: [[0, 0, 0], [4096, 1, 2], [20480, 5, 10]], standardize: false}

  - id: pca.ties.nearly-tied
    clauses: [PCA-TIES, PCA-LOADINGS]
    catches: a tie declared for singular values that differ by 1 %
    precision: double
    op: pca.decompose
    args: {rows: [[3030, 4040], [-4000, 3000], [-3030, -4040], [4000, -3000]], standardize: false}

  - id: pca.ties.just-not-tied
    clauses: [PCA-TIES, PCA-LOADINGS]
    catches: a tie declared for a gap of 4e-10
    precision: double
    op: pca.decompose
    args: {rows: [[1, 0], [-1, 0], [0, 1.0000000004], [0, -1.0000000004]], standardize: false}

  - id: pca.ties.just-tied
    clauses: [PCA-TIES, PCA-LOADINGS]
    catches: no tie for a gap of 3e-11
    precision: double
    op: pca.decompose
    args: {rows: [[1, 0], [-1, 0], [0, 1.00000000003], [0, -1.00000000003]], standardize: false}

  - id: pca.ties.tie-scaled-by-the-largest
    clauses: [PCA-TIES, PCA-LOADINGS]
    catches: a gap measured against its neighbours and not against the largest singular value
    precision: double
    op: pca.decompose
    args:
      rows: [[1000, 0, 0], [-1000, 0, 0], [0, 1, 0], [0, -1, 0], [0, 0, 1.00000001], [0, 0, -1.00000001]]
      standardize: false

  - id: pca.ties.tiny-unit
    clauses: [PCA-TIES, PCA-LOADINGS]
    catches: an absolute threshold for ties
    precision: double
    op: pca.decompose
    args: {rows: [[1.0e-20, 2.0e-20], [3.0e-20, 3.0e-20], [4.0e-20, 8.0e-20]], standardize: false}

  - id: pca.ties.huge-unit
    clauses: [PCA-TIES, PCA-LOADINGS]
    catches: a threshold for ties that grows with the square of the unit
    precision: double
    op: pca.decompose
    args: {rows: [[1.0e+50, 2.0e+50], [3.0e+50, 3.0e+50], [4.0e+50, 8.0e+50]], standardize: false}

  - id: pca.ties.wide-on-a-line
    clauses: [PCA-TIES, PCA-LOADINGS]
    catches: a tie at 0 settled without the directions that a thin decomposition leaves out
    op: pca.decompose
    args: {rows: [[1, 2, -1, 3, 0.5], [2, 4, -2, 6, 1], [-4, -8, 4, -12, -2]], standardize: false}
