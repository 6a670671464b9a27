"""Mistakes against spec/03-network.md."""

from typing import Any

from mpmath import mp

from .. import network
from ..reals import ONE, ZERO, Json, Matrix, Real, Vector
from .arithmetic import divide, double_sum, exp
from .catalogue import SMALL, replaces, right


@replaces(network.tanh, "NET-TANH", "use tanh(z), with no half")
def tanh_half(z: Real) -> Real:
    """A tanh node is tanh(z / 2), as in JMP's saved formulas."""
    return right(network.tanh)(z / 2)


@replaces(network.tanh, "NET-TANH", "use tanh(z)")
def logistic_nodes(z: Real) -> Real:
    """A tanh node is the logistic function."""
    return 1 / (1 + mp.exp(-z))


@replaces(network.tanh, "NET-TANH", "call the library's tanh")
def tanh_overflow(z: Real) -> Real:
    """tanh is (e^2z - 1) / (e^2z + 1), which is NaN for a large z."""
    return mp.nan if mp.isinf(exp(2 * z)) else right(network.tanh)(z)


@replaces(network.gaussian, "NET-GAUSSIAN", "use exp(-z^2), with no half")
def gaussian_node_half(z: Real) -> Real:
    """A Gaussian node is exp(-z^2 / 2)."""
    return mp.exp(-z * z / 2)


@replaces(network.linear, "NET-LINEAR", "pass negative values through a linear node too")
def linear_rectified(z: Real) -> Real:
    """A linear node is the rectified linear unit."""
    return max(z, ZERO)


@replaces(network.layer_values, "NET-LINEAR NET-GAUSSIAN", "give each node its own activation")
def one_activation_a_layer(layer: Json, read: Vector) -> Vector:
    """Every node has the activation of its layer's first."""
    return right(network.layer_values)(
        layer | {"activations": layer["activations"][:1] * len(layer["weights"])}, read
    )


@replaces(
    network.layer_values, "NET-LINEAR NET-GAUSSIAN", "keep the activations in the order given"
)
def activations_grouped(layer: Json, read: Vector) -> Vector:
    """A layer is taken as counts: its tanh nodes first, then the linear, then the Gaussian."""
    grouped = sorted(layer["activations"], key=["tanh", "linear", "gaussian"].index)
    return right(network.layer_values)(layer | {"activations": grouped}, read)


@replaces(network.node_sum, "NET-FORWARD", "read a node's last weight as its intercept")
def node_intercept_first(weights: Vector, read: Vector) -> Real:
    """A hidden node's first weight is taken for its intercept."""
    return mp.fdot(weights[1:] + weights[:1], read)


@replaces(network.node_sum, "NET-FORWARD", "include the design row's final 1 in each node's sum")
def node_intercept_dropped(weights: Vector, read: Vector) -> Real:
    """Hidden nodes have no intercept."""
    return mp.fdot(weights[:-1], read)


@replaces(network.output_value, "NET-FORWARD", "apply no activation to an output")
def output_activated(weights: Vector, last: Vector) -> Real:
    """The outputs pass through tanh too."""
    return network.tanh(right(network.output_value)(weights, last))


@replaces(network.output_value, "NET-FORWARD", "add each output's last weight as its intercept")
def output_intercept_dropped(weights: Vector, last: Vector) -> Real:
    """The outputs have no intercept."""
    return mp.fdot(weights[:-1], last)


@replaces(network.nodes, "NET-TWO-LAYERS", "append 1 to the first layer's nodes")
def second_layer_no_intercept(hidden: list[Json], x: Vector) -> Matrix:
    """The second layer has no intercepts."""
    first = network.layer_values(hidden[0], x)
    return [first] + [network.layer_values(second, first + [ZERO]) for second in hidden[1:]]


@replaces(
    network.nodes, "NET-TWO-LAYERS", "feed the second layer the first layer's activated values"
)
def second_layer_reads_sums(hidden: list[Json], x: Vector) -> Matrix:
    """The second layer reads the first layer's sums, before their activation."""
    sums = [network.node_sum(weights, x) for weights in hidden[0]["weights"]]
    return [network.layer_values(layer, read) for layer, read in zip(hidden, [x, sums + [ONE]])]


@replaces(
    network.with_reference,
    "NET-PROBABILITY LIK-MULTINOMIAL",
    "give the log odds 0 to the last level",
)
def first_response_level_reference(log_odds: Vector) -> Vector:
    """The log odds are against a response's first level."""
    return [ZERO] + log_odds


@replaces(
    network.probabilities, "NET-PROBABILITY", "subtract the largest log odds before exponentiating"
)
def softmax_overflow(log_odds: Vector) -> Vector:
    """The log odds are exponentiated as they are, and overflow."""
    powers = [exp(theta) for theta in network.with_reference(log_odds)]
    return [power / mp.fsum(powers) for power in powers]


@replaces(
    network.probabilities,
    "NET-PROBABILITY",
    "count the last level's 0 when finding the largest log odds",
)
def softmax_shift_without_reference(log_odds: Vector) -> Vector:
    """The shift is the largest of the k - 1 log odds, so the last level's term can overflow."""
    shift = max(log_odds, default=ZERO)
    powers = [exp(theta - shift) for theta in network.with_reference(log_odds)]
    return [power / mp.fsum(powers) for power in powers]


@replaces(
    network.probabilities, "NET-PROBABILITY", "compute the last probability from its own term"
)
def last_probability_by_subtraction(log_odds: Vector) -> Vector:
    """The last probability is 1 minus the rest, which loses a small one."""
    others = right(network.probabilities)(log_odds)[:-1]
    return others + [max(1 - double_sum(others), ZERO)]


@replaces(network.log_odds_of, "NET-LOG-ODDS", "divide by the last level's probability")
def log_odds_as_logit(row: Vector) -> list[Real | None]:
    """Each log odds is log(p / (1 - p)), against all other levels."""
    return [network.log_ratio(p, 1 - p) for p in row[:-1]]


@replaces(
    network.log_ratio, "NET-LOG-ODDS", "take the logarithms of the probabilities as they are", SMALL
)
def log_odds_clipped(p: Real, reference: Real, constant: float = 1e-15) -> Real | None:
    """Probabilities are raised to 1e-15 before their log odds are taken."""
    return right(network.log_ratio)(max(p, mp.mpf(constant)), max(reference, mp.mpf(constant)))


@replaces(
    network.check_probabilities, "NET-LOG-ODDS", "refuse a row whose sum is more than 0.001 from 1"
)
def probability_sum_unchecked(rows: Matrix) -> None:
    """A row of probabilities may have any sum."""
    if all(0 <= p <= 1 for row in rows for p in row):
        rows = [[divide(ONE, len(row)) for _ in row] for row in rows]
    right(network.check_probabilities)(rows)


@replaces(network.most_likely, "NET-MOST-LIKELY", "predict the first of the most likely levels")
def most_likely_tie_to_last(row: Vector) -> int:
    """A tie for the highest probability goes to the last level."""
    return len(row) - 1 - right(network.most_likely)(row[::-1])


@replaces(
    network.most_likely, "NET-MOST-LIKELY", "predict the level of highest probability, however low"
)
def most_likely_needs_half(row: Vector) -> int:
    """A level is predicted only with a probability of a half or more, and otherwise the last is."""
    return right(network.most_likely)(row) if max(row) >= 0.5 else len(row) - 1


@replaces(network.op_predict, "NET-PREDICT", "keep an unscorable row in its place, as null")
def unscorable_rows_dropped(**args: Any) -> Json:
    """Rows that cannot be scored are left out, so the results no longer line up."""
    result = right(network.op_predict)(**args)
    kept = [row for row in result["predictions"] if row is not None]
    return {"predictions": kept, "reasons": [None] * len(kept)}


@replaces(network.score, "NET-PREDICT", "give the reason of the first cell that has no code")
def reason_from_last_cell(model: Json, cells: list[Any]) -> Matrix | str:
    """The reason is that of the row's last cell with no code."""
    scored = right(network.score)(model, cells)
    if isinstance(scored, str):
        return right(network.score)(model | {"inputs": model["inputs"][::-1]}, cells[::-1])
    return scored


@replaces(network.prediction, "NET-PREDICT", "return all k probabilities of a categorical response")
def predicts_log_odds(response: Json, share: Vector) -> Real | Vector:
    """A categorical prediction is the list of log odds."""
    return share[0] if response["type"] == "continuous" else share
