"""The SciPy fitter with one fault in its own code, which no wrapper round a right fitter can make.
Run as: miswritten_fitters.py FAULT
"""
import sys
from pathlib import Path

import numpy as np

sys.path.append(str(Path(__file__).resolve().parents[3] / "harness/adapters"))
from scipy_fitter import descent, objective, search, server  # noqa: E402


def with_gradient(change):
    """`change` alters the list of each layer's gradient in place."""
    right = descent.value_and_gradient

    def spoilt(network, sample, penalty, strength, smoothing):
        value, gradient = right(network, sample, penalty, strength, smoothing)
        return value + (change(network, gradient, strength) or 0), gradient
    descent.value_and_gradient = spoilt


def with_sums(change):
    """The gradient sees other sums and nodes than the likelihood does."""
    right = objective.forward

    def spoilt(network, design):
        sums, nodes = right(network, design)
        return [*map(change, sums[:-1]), sums[-1]], nodes
    objective.forward = spoilt


def freeze_first_layer(network, gradient, strength):
    if len(gradient) == 3:
        gradient[0][:] = 0


def freeze_intercepts(network, gradient, strength):
    gradient[0][:, -1] = 0


def penalise_outputs(network, gradient, strength):
    gradient[-1][:, :-1] += 2 * strength * network.weights[-1][:, :-1]
    return strength * np.sum(network.weights[-1][:, :-1] ** 2)


def keep_last_iterate():
    descent.Run.kept = lambda run: len(run.iterates) - 1


def keep_last_tour():
    right = search.search

    def spoilt(activations, splits, penalty, tours, rng):
        return [right(activations, splits, penalty, 1, rng) for _ in range(tours)][-1]
    for module in list(sys.modules.values()):
        if module.__name__.startswith("scipy_fitter") and vars(module).get("search") is right:
            module.search = spoilt


def as_squared(form):
    objective.PENALTIES[form] = objective.PENALTIES["squared"]


FAULTS = {
    "none": lambda: None,
    "gaussian-slope-reversed": lambda: with_sums(np.negative),
    "first-layer-frozen": lambda: with_gradient(freeze_first_layer),
    "intercepts-frozen": lambda: with_gradient(freeze_intercepts),
    "outputs-penalised": lambda: with_gradient(penalise_outputs),
    "no-penalty": lambda: setattr(search, "STRENGTHS", (0,)),
    "absolute-as-squared": lambda: as_squared("absolute"),
    "decay-as-squared": lambda: as_squared("weight-decay"),
    "last-iterate-kept": keep_last_iterate,
    "last-tour-kept": keep_last_tour,
}

if __name__ == "__main__":
    FAULTS[sys.argv[1]]()
    server.main([])
