"""Mistakes against spec/04-likelihood.md."""

from collections.abc import Sized
from typing import Any

from mpmath import mp

from .. import frequency, likelihood, measures, network
from ..likelihood import Row
from ..reals import ONE, ZERO, Json, Matrix, Real, Vector
from .arithmetic import divide, exp, log
from .catalogue import SMALL, replaces, right


@replaces(likelihood.gaussian_of, "LIK-GAUSSIAN", "return the negative log-likelihood")
def gaussian_sign(sse: Real, n: Real) -> Real:
    """The Gaussian L is the log-likelihood, as the monograph names it."""
    return -right(likelihood.gaussian_of)(sse, n)


@replaces(likelihood.gaussian_of, "LIK-GAUSSIAN", "estimate the variance as SSE / n")
def gaussian_n_minus_1(sse: Real, n: Real) -> Real:
    """The variance in the Gaussian L has the divisor n - 1."""
    return n / 2 * (log(divide(2 * mp.pi * sse, n - 1)) + 1)


@replaces(likelihood.gaussian_of, "LIK-GAUSSIAN", "keep the terms 1 and log 2 pi")
def gaussian_no_constant(sse: Real, n: Real) -> Real:
    """The Gaussian L is n / 2 log(SSE / n), without its constants."""
    return n / 2 * mp.log(sse / n)


@replaces(likelihood.gaussian_of, "LIK-GAUSSIAN", "put the variance at its estimate SSE / n")
def gaussian_unit_variance(sse: Real, n: Real) -> Real:
    """The Gaussian L takes the variance to be 1."""
    return (sse + n * mp.log(2 * mp.pi)) / 2


@replaces(
    likelihood.gaussian_of, "LIK-GAUSSIAN", "take the logarithm of SSE as it is, even of 0", SMALL
)
def sse_floored(sse: Real, n: Real, constant: float = 1e-12) -> Real:
    """SSE is kept above 1e-12, so a perfect fit has a finite L."""
    return right(likelihood.gaussian_of)(max(sse, mp.mpf(constant)), n)


@replaces(
    likelihood.observed,
    "LIK-GAUSSIAN",
    "leave a row whose actual is missing out of the sums and of n",
)
def missing_actual_as_zero(
    actual: list[Any], fitted: list[Any], frequencies: Vector | None
) -> list[Row]:
    """A missing actual value is read as 0, or as the first level."""
    return right(likelihood.observed)([0 if y is None else y for y in actual], fitted, frequencies)


@replaces(likelihood.laplacian_of, "LIK-LAPLACIAN", "return the negative log-likelihood")
def laplacian_sign(sad: Real, n: Real) -> Real:
    """The Laplacian L is the log-likelihood, as the monograph names it."""
    return -right(likelihood.laplacian_of)(sad, n)


@replaces(likelihood.laplacian_of, "LIK-LAPLACIAN", "subtract log(n / 2), not log n")
def laplacian_no_two(sad: Real, n: Real) -> Real:
    """The Laplacian density lacks its factor of one half."""
    return n * (mp.log(sad / n) + 1)


@replaces(likelihood.laplacian_of, "LIK-LAPLACIAN", "multiply by n, not n / 2")
def laplacian_half_n(sad: Real, n: Real) -> Real:
    """The Laplacian L has the Gaussian's factor n / 2."""
    return right(likelihood.laplacian_of)(sad, n) / 2


@replaces(
    likelihood.laplacian_of,
    "LIK-LAPLACIAN",
    "take the logarithm of SAD as it is, even of 0",
    SMALL,
)
def sad_floored(sad: Real, n: Real, constant: float = 1e-12) -> Real:
    """SAD is kept above 1e-12, so a perfect robust fit has a finite L."""
    return right(likelihood.laplacian_of)(max(sad, mp.mpf(constant)), n)


@replaces(
    likelihood.laplacian, "LIK-LAPLACIAN OBJ-KINK", "sum |r| itself, with no smoothing", SMALL
)
def residual_smoothed(rows: list[Row], constant: float = 1e-8) -> Real:
    """The Laplacian L takes sqrt(r^2 + 1e-8) for the size of a residual r."""
    smoothed = [Row(w, mp.sqrt((y - f) ** 2 + constant), ZERO) for w, y, f in rows]
    return right(likelihood.laplacian)(smoothed)


# Its effect is a plain shortfall of SAD, which only narrow ranges tell from a sum that is too low.
@replaces(
    likelihood.laplacian,
    "LIK-LAPLACIAN OBJ-KINK",
    "sum |r| itself, with no smoothing",
    tuple(float(f"1e-{power}") for power in range(2, 13)),
)
def residual_smoothed_shifted(rows: list[Row], constant: float = 1e-6) -> Real:
    """The Laplacian L takes sqrt(r^2 + e^2) - e, with e = 1e-6, for the size of a residual r."""
    smoothed = [Row(w, mp.hypot(y - f, constant) - constant, ZERO) for w, y, f in rows]
    return right(likelihood.laplacian)(smoothed)


@replaces(
    likelihood.of_response,
    "LIK-LAPLACIAN LIK-MIXED",
    "use the Laplacian likelihood for a robust response",
)
def robust_ignored(response: Json, rows: list[Row]) -> Real:
    """A robust response has the Gaussian likelihood."""
    return right(likelihood.of_response)(response | {"robust": False}, rows)


@replaces(likelihood.level_nll, "LIK-MULTINOMIAL", "subtract the observed level's log odds")
def multinomial_sign(log_odds: Vector, level: int) -> Real:
    """The observed level's log odds are added, as the monograph prints it."""
    return (
        right(likelihood.level_nll)(log_odds, level) + 2 * network.with_reference(log_odds)[level]
    )


@replaces(likelihood.multinomial, "LIK-MULTINOMIAL", "sum over the rows")
def multinomial_mean(rows: list[Row]) -> Real:
    """The multinomial L is the mean over the rows."""
    return right(likelihood.multinomial)(rows) / (likelihood.count(rows) or ONE)


@replaces(
    likelihood.level_nll, "LIK-MULTINOMIAL", "compute L from the log odds, with no clipping", SMALL
)
def clipped_probabilities(log_odds: Vector, level: int, constant: float = 1e-15) -> Real:
    """A probability is raised to 1e-15 before its logarithm is taken."""
    return min(right(likelihood.level_nll)(log_odds, level), -mp.log(constant))


@replaces(
    likelihood.level_nll,
    "LIK-MULTINOMIAL",
    "subtract the largest log odds inside the logarithm of the sum",
)
def log_sum_overflow(log_odds: Vector, level: int) -> Real:
    """The sum of exponentials overflows, which makes L infinite."""
    if any(mp.isinf(exp(theta)) for theta in log_odds):
        return mp.inf
    return right(likelihood.level_nll)(log_odds, level)


@replaces(
    likelihood.level_nll, "LIK-MULTINOMIAL", "include the last level's 1 in the sum of exponentials"
)
def reference_not_summed(log_odds: Vector, level: int) -> Real:
    """The sum of exponentials runs over the k - 1 log odds alone."""
    return mp.log(mp.fsum(map(mp.exp, log_odds))) - network.with_reference(log_odds)[level]


@replaces(
    measures.probability_nll,
    "LIK-MULTINOMIAL MEASURE-UNDEFINED",
    "let a probability of 0 make L infinite",
    SMALL,
)
def clipped_given_probabilities(rows: list[Row], constant: float = 1e-15) -> Real:
    """Probabilities given to a measure are raised to 1e-15 before their logarithm is taken."""
    return -mp.fsum(w * mp.log(max(p[y], constant)) for w, y, p in rows)


@replaces(likelihood.total, "LIK-TOTAL", "add the responses' likelihoods")
def total_averaged(terms: Vector) -> Real:
    """The total is the mean over the responses."""
    return mp.fsum(terms) / max(len(terms), 1)


@replaces(likelihood.by_response, "LIK-TOTAL", "give each response its own SSE and n")
def pooled_sse(responses: list[Json], rows: list[list[Row]]) -> Vector:
    """The Gaussian responses share one variance."""
    terms = right(likelihood.by_response)(responses, rows)
    sharing = [
        r
        for r, each in enumerate(responses)
        if each["type"] == "continuous" and not each.get("robust") and rows[r]
    ]
    pool = [row for r in sharing for row in rows[r]]
    for r in sharing:
        terms[r] = likelihood.gaussian(pool) * likelihood.count(rows[r]) / likelihood.count(pool)
    return terms


@replaces(
    likelihood.rows_by_response, "LIK-TOTAL", "leave a row out only for the response that it lacks"
)
def incomplete_rows_dropped(
    responses: list[Json], actual: list[list[Any]], *rest: Any
) -> list[list[Row]]:
    """A row that lacks one response is left out for all."""
    complete = [[None] * len(row) if None in row else row for row in actual]
    return right(likelihood.rows_by_response)(responses, complete, *rest)


@replaces(network.shares, "LIK-MIXED", "deal the outputs to the responses in their order")
def continuous_outputs_first(responses: list[Json], row: Vector) -> Matrix:
    """The continuous responses take the first outputs, wherever they stand."""
    order = sorted(range(len(responses)), key=lambda r: bool(responses[r]["type"] == "categorical"))
    dealt = right(network.shares)([responses[r] for r in order], row)
    return [dealt[order.index(r)] for r in range(len(responses))]


@replaces(network.shares, "LIK-MIXED", "advance by k - 1 outputs after a categorical response")
def outputs_by_response_index(responses: list[Json], row: Vector) -> Matrix:
    """The outputs of the r-th response start at the r-th output."""
    return [row[r:][: network.output_count(response)] for r, response in enumerate(responses)]


@replaces(frequency.of_rows, "LIK-FREQUENCY", "count each row as often as its frequency says")
def frequencies_ignored(rows: Sized, frequencies: Vector | None) -> Vector:
    """Every row counts once."""
    return [ONE for _ in right(frequency.of_rows)(rows, frequencies)]


@replaces(frequency.of_rows, "LIK-FREQUENCY", "keep the fraction of a frequency")
def frequencies_truncated(rows: Sized, frequencies: Vector | None) -> Vector:
    """Frequencies are cut to whole numbers."""
    return [mp.floor(w) for w in right(frequency.of_rows)(rows, frequencies)]


@replaces(frequency.total, "LIK-FREQUENCY", "take n as the sum of the frequencies")
def frequencies_as_weights(weights: Vector) -> Real:
    """Sums are weighted, but n is the number of rows."""
    return mp.mpf(len(weights))


@replaces(
    frequency.counts,
    "LIK-FREQUENCY",
    "drop a row of frequency 0 before anything is computed from it",
)
def zero_frequency_kept(w: Real) -> bool:
    """A row of frequency 0 stays, so it gives 0 times infinity, a level or a distinct value."""
    return True


@replaces(frequency.mean, "LIK-FREQUENCY", "weight a mean by the frequencies")
def mean_unweighted(values: Vector, weights: Vector) -> Real:
    """Means ignore the frequencies."""
    return right(frequency.mean)(values, [ONE] * len(values))
