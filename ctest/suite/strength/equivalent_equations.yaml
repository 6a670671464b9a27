# The mutants of mutate_equations.py that the checker lets pass, as regular expressions, by reason.
# The reasons are model-written arguments, not proofs.

The name of a parameter or an index that the right side does not use:
  - 'PEN-NONE: \\rho\(.*\) = 0'
  - 'DF-TRACE: \\rho''''\(.*\) = [02]'
  - 'PCA-VARIANCES: s_. = 1'
The name of a factor that no equation uses:
  - 'PCA-VARIANCES: \S+ D V\^\\top = \\operatorname\{svd\} X'
Not equivalent. The spec keeps its cases away from this threshold, so that no right answer fails:
  - 'DF-TRACE: df = .* (20\^\{-14\}|11\^\{-14\}|10\^\{-1[35]\})\).*'
Not equivalent. The request gives every other log odds, so only the last takes this value:
  - 'NET-PROBABILITY: \\theta_j = 0'
