"""The penalty search and its tours (FIT-SEARCH, FIT-KFOLD, FIT-TOURS)."""

from dataclasses import dataclass

import numpy as np

from .decisions import best
from .descent import FREEDOMS, Run, descend
from .network import Network
from .splits import Split
from .values import Array, Json, Real, array, real

STRENGTHS = (0.02, 0.1, 0.5, 2.5, 12.5, 62.5)
FRUITLESS_TRIALS = 3


@dataclass
class Trial:
    strength: Real
    runs: list[Run]

    def networks(self) -> list[Network]:
        return [run.iterates[run.kept()] for run in self.runs]

    def score(self) -> Real:
        return sum(run.validation[run.kept()] for run in self.runs)

    def to_json(self) -> Json:
        return {"lambda": self.strength,
                "runs": [{"training": run.training, "validation": run.validation,
                          "penalty": run.penalty} for run in self.runs]}


def random_start(activations: list[Array], split: Split, rng: np.random.Generator) -> Network:
    sizes = [len(split.centers), *map(len, activations), len(split.unit)]
    weights = [array(rng.normal(0, FREEDOMS.spread / np.sqrt(reads + 1), (nodes, reads + 1)))
               for reads, nodes in zip(sizes, sizes[1:])]
    return Network(activations, weights)


def best_trial(trials: list[Trial]) -> int:
    return best([trial.score() for trial in trials]) or 0


def tour(activations: list[Array], splits: list[Split], penalty: str,
         rng: np.random.Generator) -> list[Trial]:
    """Each trial after the first starts from the best so far."""
    starts = [random_start(activations, split, rng) for split in splits]
    trials: list[Trial] = []
    for strength in map(real, (0,) if penalty == "none" else (0, *STRENGTHS)):
        trials.append(Trial(strength, [descend(start, split, penalty, strength)
                                       for start, split in zip(starts, splits)]))
        leader = best_trial(trials)
        if len(trials) - 1 - leader >= FRUITLESS_TRIALS:
            break
        starts = trials[leader].networks()
    return trials


def search(activations: list[Array], splits: list[Split], penalty: str, tours: int,
           rng: np.random.Generator) -> tuple[list[Network], list[Json]]:
    """The chosen network of each split, and the trace of each tour."""
    searches = [tour(activations, splits, penalty, rng) for _ in range(tours)]
    winners = [trials[best_trial(trials)] for trials in searches]
    return (winners[best_trial(winners)].networks(),
            [{"trials": [trial.to_json() for trial in trials]} for trials in searches])
