"""One run: SciPy's BFGS at one penalty, stopped early (FIT-SEARCH).

BFGS keeps its own state in double. Every weight is rounded to the working precision before it is
used, so in single precision all that the optimiser sees was computed in float32.
"""

from dataclasses import dataclass, field, replace

import numpy as np
from scipy.optimize import minimize

from .decisions import Stopping
from .network import Network
from .objective import Sample, penalty_value, sample_nll, value_and_gradient
from .splits import Split
from .values import Array, Real, array

MAX_ITERATES = 4000
# BFGS starts afresh for each: a robust fit sharpens |r| step by step, any other just restarts.
SMOOTHINGS = (1e-1, 1e-2, 1e-3, 1e-4, 1e-5, 1e-6, 1e-7)
RESTARTS = (0.0, 0.0, 0.0)


@dataclass
class Freedoms:
    """Choices that FIT-SEARCH leaves open. The command line can change them."""

    optimiser: str = "BFGS"
    patience: int = 16
    spread: float = 0.7  # of the starting weights, times the root of the values that a node reads


FREEDOMS = Freedoms()
LIMITS = {"BFGS": {"gtol": 1e-8, "maxiter": MAX_ITERATES},
          "L-BFGS-B": {"gtol": 1e-8, "ftol": 1e-15, "maxcor": 20, "maxiter": MAX_ITERATES}}


@dataclass
class Run:
    training: list[Real] = field(default_factory=list)
    validation: list[Real] = field(default_factory=list)
    penalty: list[Real] = field(default_factory=list)
    iterates: list[Network] = field(default_factory=list)
    stopping: Stopping = field(default_factory=lambda: Stopping(FREEDOMS.patience))

    def kept(self) -> int:
        return self.stopping.kept or 0

    def ended(self) -> bool:
        return self.stopping.ended() or len(self.iterates) >= MAX_ITERATES


class Halt(Exception):
    """Leaves BFGS, whose callback has no other way to stop it."""


def in_units(network: Network, split: Split) -> Network:
    *hidden, output = network.weights
    return replace(network, weights=[*hidden, split.unit[:, None] * output])


def standardised(split: Split) -> Sample:
    """The training rows with each continuous response as its working response, in its `unit`."""
    sample = split.samples["training"]
    offsets, targets = sample.offsets.copy(), []
    for target in sample.targets:
        own = target.outputs.start
        if target.kind == "multinomial":
            targets.append(target)
        elif split.unit[own] > 0:
            working = target.actual - offsets[target.rows, own]
            targets.append(replace(target, actual=working / split.unit[own]))
            offsets[:, own] = 0
    return Sample(sample.design, targets, offsets)


def unpack(point: Array, like: Network) -> Network:
    rest, weights = array(point), []
    for part in like.weights:
        weights.append(rest[:part.size].reshape(part.shape).copy())
        rest = rest[part.size:]
    return Network(like.activations, weights)


def pack(weights: list[Array]) -> Array:
    return np.asarray(np.concatenate([part.ravel() for part in weights]), dtype=np.float64)


def descend(start: Network, split: Split, penalty: str, strength: Real) -> Run:
    run, sample = Run(), standardised(split)
    robust = any(target.kind == "laplacian" for target in sample.targets)
    # BFGS begins with a unit Hessian, which suits a mean better than a sum.
    n = max(target.weights.sum() for target in split.samples["training"].targets)

    def objective(point: Array, smoothing: float) -> tuple[float, Array]:
        value, gradient = value_and_gradient(unpack(point, start), sample, penalty, strength,
                                             smoothing)
        return float(value / n), pack([part / n for part in gradient])

    def record(point: Array) -> None:
        run.iterates.append(unpack(point, start))
        network = in_units(run.iterates[-1], split)
        run.training.append(sample_nll(network, split.samples["training"]))
        run.validation.append(sample_nll(network, split.samples["validation"]))
        run.penalty.append(penalty_value(penalty, network))
        run.stopping.see(run.validation[-1])

    def step(point: Array, leg: Stopping) -> None:
        record(point)
        leg.see(run.training[-1])
        # A blunt |r| that no longer helps must give way before it uses up the run's patience.
        if run.ended() or (robust and leg.ended()):
            raise Halt

    for smoothing in SMOOTHINGS if robust else RESTARTS:
        leg = Stopping(max(FREEDOMS.patience // 4, 1))
        try:
            minimize(objective, pack((run.iterates[-1] if run.iterates else start).weights),
                     args=(smoothing,), jac=True, method=FREEDOMS.optimiser,
                     callback=lambda point: step(point, leg),
                     options=LIMITS[FREEDOMS.optimiser])
        except Halt:
            if run.ended():
                break
    # The start counts as an iterate only when there is no other.
    if not run.iterates:
        record(pack(start.weights))
    return run
