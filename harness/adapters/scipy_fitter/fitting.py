"""fit.network (spec/09-fitting.md). A fit without boosting is one stage of one."""

from dataclasses import dataclass, field

import numpy as np

from .boosting import flatten, require_rate, shares, stages_op
from .decisions import best
from .descent import FREEDOMS, in_units
from .likelihood import total_nll
from .measures import evaluate_op
from .network import Network, outputs_of, read_activations
from .objective import require_penalty, sample_nll
from .search import search
from .splits import Split, Table, assign_folds, assign_sets, make_split
from .values import (Cells, Json, Real, Rows, op, real, require, require_same_length,
                     require_width, row_weights)


@dataclass
class Stage:
    networks: list[Network]  # one for each split
    complete: list[Real]  # of each split's model, were this its last stage
    likelihoods: Json = field(default_factory=dict)  # of the offsets after it, summed over splits


def advance(networks: list[Network], splits: list[Split], rate: float) -> Stage:
    """Add a stage to the offsets of each split (BOOST-OFFSET)."""
    stage = Stage(networks, [])
    for standard, split in zip(networks, splits):
        network = in_units(standard, split)
        stage.complete.append(sample_nll(network, split.samples["complete"]))
        for sample in split.samples.values():
            sample.offsets += real(rate) * outputs_of(network, sample.design)
    for name in ("training", "validation"):
        samples = [split.samples[name] for split in splits]
        stage.likelihoods[name] = sum(total_nll(part.targets, part.offsets) for part in samples)
    return stage


def best_fold(stage: Stage) -> int:
    return best(stage.complete) or 0


def final_network(stages: list[Network], split: Split, rate: float) -> Network:
    if len(stages) > 1:
        return flatten(stages, shares(len(stages), rate), split.origin)
    *hidden, output = stages[0].weights
    output = np.column_stack([output[:, :-1], output[:, -1] + split.origin])
    return Network(stages[0].activations, [*hidden, output])


def divide(table: Table, validation: Json,
           rng: np.random.Generator) -> tuple[list[Split], list[int | None] | None]:
    """The splits, and under K-fold each row's fold."""
    if "sets" in validation or "holdback" in validation:
        return [make_split(table, assign_sets(table, validation, rng))], None
    folds, count = assign_folds(table, validation, rng)
    return [make_split(table, [None if fold is None else "validation" if fold == held
                               else "training" for fold in folds])
            for held in range(count)], folds


@op("fit.network")
def fit_op(inputs: list[Json], responses: list[Json], rows: Rows, actual: Rows, validation: Json,
           hidden: Rows, penalty: str, seed: int, frequencies: Cells | None = None, tours: int = 1,
           boosting: Json | None = None, informative_missing: bool = False,
           transform_covariates: bool = False, constraints: Json | None = None) -> Json:
    if constraints is not None:
        raise NotImplementedError("no constraints")
    activations = read_activations(hidden)
    limit, rate = (boosting["limit"], boosting["rate"]) if boosting else (1, 1)
    require_penalty(penalty)
    require_rate(rate)
    require(tours >= 1 and limit >= 1, "invalid_argument", "fewer than one tour or stage")
    require(not boosting or len(hidden) == 1, "invalid_argument", "boosting needs one layer")
    require_same_length(rows, actual)
    require_width(rows, len(inputs))
    require_width(actual, len(responses))
    table = Table(inputs, responses, rows, actual, row_weights(frequencies, len(rows)),
                  informative_missing, transform_covariates)
    rng = np.random.default_rng(int(seed))
    splits, folds = divide(table, validation, rng)

    trace: Json = {"patience": FREEDOMS.patience, "searches": []}
    stages: list[Stage] = []
    kept = 0
    while kept == len(stages) < limit:
        networks, searches = search(activations, splits, penalty, int(tours), rng)
        trace["searches"] += searches
        stages.append(advance(networks, splits, rate))
        kept = stages_op([stage.likelihoods for stage in stages], limit)["kept"]

    fold = best_fold(stages[kept - 1])
    split = splits[fold]
    networks = [split.unscaled(stage.networks[fold]) for stage in stages]
    model = {"format": "neuralspec-model", "version": 1, "inputs": split.inputs,
             **final_network(networks[:kept], split, rate).to_json(), "responses": split.responses}
    result: Json = {"model": model, "sets": split.sets, "trace": trace,
                    **evaluate_op(model, rows, actual, split.sets, frequencies)}
    if folds is not None:
        result["folds"] = folds
        trace["complete"] = stages[kept - 1].complete
    if boosting:
        trace["boosting"] = {"start": split.origin,
                             "stages": [{**stage.likelihoods, **network.to_json()}
                                        for stage, network in zip(stages, networks)]}
    return result
