"""An estimator's parameters as the options of `neuralref fit`, whose own parser checks them."""

from collections.abc import Mapping
from numbers import Integral
from typing import Any

import joblib
import numpy as np
from sklearn.utils import check_random_state

from ._messages import OPTION_OF
from ._programs import option_words

_VALUES = ("tanh", "linear", "gaussian", "then_tanh", "then_linear", "then_gaussian", "boost",
           "tours", "holdback", "kfold", "cross_validate", "pca", "engine")
_FLAGS = ("robust", "informative_missing", "transform_covariates", "criteria", "importance")


def position_of(column: object, names: list[str], parameter: str) -> int:
    """Of a column that a parameter gives by name or by position."""
    if isinstance(column, str) and column in names:
        return names.index(column)
    if isinstance(column, (int, np.integer)) and not isinstance(column, bool):
        if 0 <= int(column) < len(names):
            return int(column)
    raise ValueError(f"`{parameter}` has {column!r}, which is not the name or the position of a "
                     "column of X")


def listed(given: Any) -> list[Any]:
    return [] if given is None else [given] if np.isscalar(given) else list(given)


def fit_words(parameters: Mapping[str, Any], inputs: list[str]) -> list[str]:
    options: dict[str, object] = {
        name: str(parameters[name]) for name in _VALUES if parameters[name] is not None}
    for name in _FLAGS:
        options[name] = checked_flag(name, parameters[name])
    options.update(
        penalty="none" if parameters["penalty"] is None else str(parameters["penalty"]),
        learning_rate=str(parameters["learning_rate"]) if parameters["boost"] else None,
        random_state=_seed(parameters["random_state"]),
        n_jobs=_threads(parameters["n_jobs"]),
        groups=[_group(name, group, inputs) for name, group in _groups(parameters["groups"])],
        exclude_weights=[_weight(weight) for weight in listed(parameters["exclude_weights"])])
    return option_words({OPTION_OF.get(name, name): value for name, value in options.items()})


def checked_flag(name: str, value: object) -> bool:
    if not isinstance(value, (bool, np.bool_)):
        raise ValueError(f"`{name}` must be True or False, not {value!r}")
    return bool(value)


def _seed(random_state: Any) -> str:
    if isinstance(random_state, Integral):
        return str(random_state)
    return str(check_random_state(random_state).randint(2**31))


def _threads(n_jobs: Any) -> str | None:
    if isinstance(n_jobs, Integral) and int(n_jobs) < -1:
        n_jobs = max(joblib.cpu_count() + 1 + int(n_jobs), 1)
    return None if n_jobs in (None, -1) else str(n_jobs)


def _groups(groups: Any) -> list[tuple[Any, Any]]:
    if groups is not None and not isinstance(groups, Mapping):
        raise ValueError(f"`groups` must be a dict, such as {{'size': (['a', 'b'], 2)}}, not "
                         f"{groups!r}")
    return list((groups or {}).items())


def _group(name: object, group: Any, inputs: list[str]) -> str:
    if "=" in str(name):
        raise ValueError(f"the name of a group cannot hold '=', as {name!r} does")
    items = listed(group)
    columns, nodes = items if len(items) == 2 and not np.isscalar(items[0]) else (items, 1)
    names = (inputs[position_of(column, inputs, "groups")] for column in columns)
    return f"{name}=" + ",".join('"' + it.replace('"', '""') + '"' for it in names) + f":{nodes}"


def _weight(weight: Any) -> str:
    items = listed(weight)
    if len(items) == 4:
        return ",".join(map(str, items[:3])) + f"={float(items[3])}"
    return ",".join(map(str, items))
