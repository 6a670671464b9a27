# The mutants of mutate.py that no case kills, and why none could or should.
#
# class same:      every request gets the same reply
#       rounding:  replies differ by far less than any tolerance
#       threshold: replies differ only at a threshold, where a right implementation may go either way
#       outside:   replies differ only on requests that the spec does not allow
version: 1
equivalent:
  - id: set-size
    class: same
    reason: A set is never larger than the list it was made from.
    mutants:
      - "design.check_inputs: len(set(column['levels'])) == len(column['levels']) -> len(set(column['levels'])) >= len(column['levels'])"
      - "network.check_levels: len(set(levels)) == len(levels) >= 2 -> len(set(levels)) >= len(levels) >= 2"
      - "constraints.excluded: len(set(named)) == len(named) -> len(set(named)) >= len(named)"

  - id: one-element
    class: same
    reason: The list has exactly one element here, so its first is its last.
    mutants:
      - "network.prediction: share[0] -> share[-1]"
      - "likelihood.rows_of: share[0] -> share[-1]"
      - "objective.gradient_of: next(flat)[0] -> next(flat)[-1]"
      - "boosting.op_flatten: stage['hidden'][0] -> stage['hidden'][-1]"
      - "legacy.loss: by_response[0] -> by_response[-1]"
      - "legacy.op_objective: problem.hidden[0] -> problem.hidden[-1]"

  - id: equal-lengths
    class: same
    reason: Only the length of the element is read, and all have been checked to be equally long. Where the index is 1,
      two rows have been checked for.
    mutants:
      - "network.check: first[0] -> first[-1]"
      - "network.check: first[0] -> first[-1] (2)"
      - "decisions.op_kfold_penalty: trials[0] -> trials[-1]"
      - "boosting.summed: rows[0] -> rows[-1]"
      - "boosting.op_flatten: outputs[0] -> outputs[-1]"
      - "criteria.excluded: weights[0][0] -> weights[0][-1]"
      - "pca.canonical_basis: subspace[0] -> subspace[-1]"
      - "pca.components_of: rows[0] -> rows[1]"
      - "pca.components_of: rows[0] -> rows[-1]"

  - id: equal-values
    class: same
    reason: The values are all equal, or are being tested for that, so any one of them will do.
    mutants:
      - "design.center_and_scale: values[0] -> values[-1]"
      - "frequency.is_constant: values[0] -> values[-1]"
      - "frequency.mean: values[0] -> values[-1]"

  - id: constant-column
    class: same
    reason: The general branch gives the same, because frequency.mean returns the common value exactly and the
      deviations are then 0.
    mutants:
      - "design.center_and_scale: frequency.is_constant(values) -> False"

  - id: infinities
    class: same
    reason: No number lies beyond an infinity.
    mutants:
      - "objective.gradient: term == -mp.inf -> term <= -mp.inf"
      - "measures.r_squares: nll == mp.inf -> nll >= mp.inf"
      - "decisions.usable: nll == mp.inf -> nll >= mp.inf"

  - id: sign-of-infinity
    class: same
    reason: The likelihood is infinite here, so any finite bound tells its sign.
    mutants:
      - "measures.r_squares: nll < 0 -> nll <= 0"
      - "measures.r_squares: nll < 0 -> nll < 1"
      - "measures.r_squares: nll < 0 -> nll < -1"

  - id: infinite-likelihood
    class: same
    reason: With an infinite L, both categorical formulas give minus infinity by themselves.
    mutants:
      - "measures.r_squares: nll == mp.inf -> False"

  - id: unusable-fold
    class: same
    reason: A sum with a NaN or plus infinity among its terms is NaN or plus infinity, and so is unusable anyway.
    mutants:
      - "decisions.trial_score: all(map(usable, likelihoods)) -> any(map(usable, likelihoods))"
      - "decisions.trial_score: all(map(usable, likelihoods)) -> True"

  - id: checked-range
    class: same
    reason: The values that the wider comparison lets in cannot occur. An earlier check refuses them, or a count by ones
      meets the bound first.
    mutants:
      - "design.effect: index == count - 1 -> index >= count - 1"
      - "measures.r_squares: null_nll == 0 -> null_nll <= 0"
      - "decisions.last_iterate: waited == patience -> waited >= patience"
      - "boosting.op_flatten: len({network.check(stage['hidden'], stage['output']) for stage in stages}) == 1 -> len({network.check(stage['hidden'], stage['output']) for stage in stages}) <= 1"
      - "legacy.op_objective: len(problem.hidden) == 1 -> len(problem.hidden) <= 1"
      - "legacy.op_objective: set(problem.hidden[0]['activations']) == {'tanh'} -> set(problem.hidden[0]['activations']) <= {'tanh'}"
      - "legacy.op_choose: len({'validation' in fit for fit in fits}) == 1 -> len({'validation' in fit for fit in fits}) <= 1"
      - "constraints.position: source == 1 -> source <= 1"
      - "criteria.shape: layers == 1 -> layers <= 1"

  - id: refused-next
    class: same
    reason: A stage with no layer is refused by the next check, with the same code.
    mutants:
      - "boosting.op_flatten: len(stage['hidden']) == 1 -> len(stage['hidden']) <= 1"

  - id: no-response-passes
    class: same
    reason: With no response, the other side of the `or` is true.
    mutants:
      - "legacy.check_responses: len(responses) == 1 -> len(responses) <= 1"

  - id: all-or-none
    class: same
    reason: All fits have a validation loss or none has. The check says so of the negation too, and any fit then shows
      which.
    mutants:
      - "legacy.losses: fits[0] -> fits[-1]"
      - "legacy.op_choose: 'validation' in fit -> 'validation' not in fit"

  - id: constant-term
    class: same
    reason: A constant added to the objective leaves its gradient as it is.
    mutants:
      - "objective.gradient: ZERO if skip else term -> 1 if skip else term"

  - id: row-signs
    class: same
    reason: Negating rows of A changes neither its singular values nor the squares in the trace.
    mutants:
      - "criteria.linearised: [-likelihood.level_nll(row.f, j) for row in rows for j in range(len(response['levels']))] -> [likelihood.level_nll(row.f, j) for row in rows for j in range(len(response['levels']))]"

  - id: either-gram-matrix
    class: same
    reason: A'A and AA' have the same positive eigenvalues; the smaller is only faster.
    mutants:
      - "criteria.rank: min(a, columns(a), key=len) -> max(a, columns(a), key=len)"

  - id: times-one
    class: same
    reason: Dividing by 1 is multiplying by 1.
    mutants:
      - "criteria.curvature: 2 * ONE -> 2 / ONE"
      - "criteria.costs: 2 * ONE -> 2 / ONE"

  - id: sort-key
    class: same
    reason: The first element of the key need only be smaller for a usable risk than for an unusable one.
    mutants:
      - "criteria.rank_key: (0, risk, parameters, index) -> (-1, risk, parameters, index)"
      - "criteria.rank_key: (1, index) -> (2, index)"

  - id: placeholder
    class: same
    reason: The number stands in for an absent argument. It is either tested only for being at least 0, or goes into a
      GIC that is not returned.
    mutants:
      - "criteria.op_information: variance or 0 -> variance or 1"
      - "criteria.op_coarse: costs(len(design), ZERO) -> costs(len(design), 1)"

  - id: leading-entry
    class: same
    reason: The leading entry of a unit vector is never 0.
    mutants:
      - "pca.signed: leading(loading) > 0 -> leading(loading) >= 0"

  - id: any-median
    class: same
    reason: Where exactly half the frequency lies on each side, both neighbours minimise the SAD and give the same null
      likelihood.
    mutants:
      - "frequency.median: below >= above -> below > above"

  - id: noise
    class: rounding
    reason: This decides only whether rounding error, at most 1e-25 of the largest value, is returned as it is or as 0.
    mutants:
      - "pca.singular: 2 * mp.dps -> 3 * mp.dps"
      - "pca.singular: 2 * mp.dps -> 1 * mp.dps"
      - "pca.singular: abs(square) -> square"
      - "pca.signed: denoised(x, ONE) -> denoised(x, 0)"
      - "pca.scores: abs(a * b) -> a * b"

  - id: exactly-on-a-threshold
    class: threshold
    reason: The two differ only where a computed value equals a decimal threshold to 50 digits. There the rounding of an
      implementation decides.
    mutants:
      - "network.check_probabilities: abs(mp.fsum(row) - 1) <= mp.mpf('0.001') -> abs(mp.fsum(row) - 1) < mp.mpf('0.001')"
      - "criteria.passes: eigenvalue > mp.mpf('1e-14') * largest -> eigenvalue >= mp.mpf('1e-14') * largest"
      - "pca.tied_runs: values[j - 1] - values[j] <= mp.mpf('1e-10') * values[0] -> values[j - 1] - values[j] < mp.mpf('1e-10') * values[0]"
      - "pca.canonical_basis: length >= mp.mpf('1e-4') -> length > mp.mpf('1e-4')"
      - "pca.leading: abs(x) >= mp.mpf('0.999') * largest -> abs(x) > mp.mpf('0.999') * largest"

  - id: near-the-rank-threshold
    class: threshold
    reason: This moves the threshold on singular values by a factor of 3.2, and DF-RANK promises that no case lies near
      it.
    mutants:
      - "criteria.passes: mp.mpf('1e-14') -> mp.mpf('1e-13')"
      - "criteria.passes: mp.mpf('1e-14') -> mp.mpf('1e-15')"

  - id: beyond-the-schema
    class: outside
    reason: The check refuses only what request.schema.json or the spec rules out, which the harness never sends. That
      is a design row without its 1, or fits of which only some have a validation loss.
    mutants:
      - "design.op_scaling: fits(all(design)) -> pass"
      - "legacy.op_choose: valid(len({'validation' in fit for fit in fits}) == 1) -> pass"
      - "legacy.op_choose: len({'validation' in fit for fit in fits}) == 1 -> len({'validation' in fit for fit in fits}) >= 1"

  - id: no-response
    class: outside
    reason: The two differ only for a network with no response, which is never asked.
    mutants:
      - "legacy.loss: any((response['type'] == 'categorical' for response in problem.responses)) -> all((response['type'] == 'categorical' for response in problem.responses))"
