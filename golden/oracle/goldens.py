"""From a case to its golden."""

import math
from pathlib import Path
from typing import Any

from . import files, mistakes, optimum, protocol
from .files import SuiteError, Word
from .mistakes.catalogue import Mistake
from .ops import SpecError
from .reals import Json, exact, rounded

# A mistake is recorded where it moves a number by more than this share of it.
CHANGE = 1e-9
# Its replies at other constants are bounds, so they are recorded down to the last digits.
LEAST_CHANGE = 1e-15


def close(a: Any, b: Any, relative: float) -> bool:
    """Whether two JSON values are the same, their numbers to within a share of their size."""
    if isinstance(a, dict) and isinstance(b, dict):
        return a.keys() == b.keys() and all(close(a[key], b[key], relative) for key in a)
    if isinstance(a, list) and isinstance(b, list):
        return len(a) == len(b) and all(close(x, y, relative) for x, y in zip(a, b))
    if {type(a), type(b)} <= {int, float}:
        return math.isclose(a, b, rel_tol=relative)
    return isinstance(a, bool) == isinstance(b, bool) and bool(a == b)


def recorded(reply: Json) -> Json:
    """A reply as a golden holds it: of an error, only the code."""
    return {"error": Word(reply["error"]["code"])} if "error" in reply else reply


def at_constants(mistake: Mistake, op: str, args: Json, right: Json) -> list[Json | None]:
    """The mistake's reply at each of its constants, or None where that is the right one."""
    tried = [recorded(mistake.with_constant(each).answer(op, args)) for each in mistake.constants]
    return [None if close(reply, right, LEAST_CHANGE) else reply for reply in tried]


def replies(op: str, args: Json) -> Json:
    """The right reply, and the wrong ones of each mistake that changes it."""
    with mistakes.reached() as candidates:
        right = recorded(protocol.answer(op, args))
    tried = {mistake.id: recorded(mistake.answer(op, args)) for mistake in candidates}
    wrong = {
        name: reply for name, reply in sorted(tried.items()) if not close(reply, right, CHANGE)
    }
    varied = {mistake.id: at_constants(mistake, op, args, right) for mistake in candidates}
    bounds = {name: each for name, each in sorted(varied.items()) if any(each)}
    return (
        right | ({"mistakes": wrong} if wrong else {}) | ({"constants": bounds} if bounds else {})
    )


def check_printed(reply: Json, printed: list[Json]) -> None:
    for figure in printed:
        try:
            value = reply["result"]
            for step in figure["path"].split("/")[1:]:
                value = value[int(step) if isinstance(value, list) else step]
        except (LookupError, TypeError, ValueError):
            raise SuiteError(f"the reply has nothing at {figure['path']}") from None
        if value is None or not abs(float(value) - float(figure["figure"])) <= figure["within"]:
            raise SuiteError(
                f"{figure['path']} is {value}, which contradicts "
                f"the printed {figure['figure']} (within {figure['within']})"
            )


def is_published(golden: Json) -> bool:
    return "source" in golden or "printed" in golden


def has_golden(case: Json) -> bool:
    return not case["op"].startswith("fit.") or "optimum" in case.get("checks", {})


def golden_of(case: Json, old: Json, results_only: bool) -> Json:
    """The golden of a case, with the published figures of its `old` one."""
    if case["op"].startswith("fit."):
        reply = {"result": {"nll": rounded(optimum.nll(exact(case["args"])))}}
    elif results_only:
        reply = recorded(protocol.answer(case["op"], case["args"]))
        reply |= {key: old[key] for key in ("mistakes", "constants") if key in old}
    else:
        reply = replies(case["op"], case["args"])
    check_printed(reply, old.get("printed", []))
    head = {"id": Word(case["id"]), "provenance": Word(old.get("provenance", "oracle"))}
    return head | {key: old[key] for key in ("source", "printed") if key in old} | reply


def goldens_of(case_file: Path, golden_file: Path, results_only: bool = False) -> list[Json]:
    """What the golden file should hold. With `results_only`, its wrong replies are trusted."""
    old = (
        {entry["id"]: entry for entry in files.read(golden_file, "goldens")}
        if golden_file.exists()
        else {}
    )
    goldens = []
    for case in files.read(case_file, "cases") if case_file.exists() else []:
        try:
            if has_golden(case):
                goldens.append(golden_of(case, old.pop(case["id"], {}), results_only))
        except (SuiteError, SpecError, ArithmeticError) as error:
            raise SuiteError(f"{case_file}: {case['id']}: {error}") from error
        except (LookupError, TypeError, ValueError) as error:
            raise SuiteError(f"{case_file}: {case['id']}: malformed case: {error!r}") from error
    for name, golden in old.items():
        if is_published(golden):
            raise SuiteError(f"{golden_file}: {name} has published figures, but no case")
    return goldens


def catalogue() -> list[Json]:
    """What golden/mistakes.yaml should hold."""
    return [
        {
            "id": Word(each.id),
            "clauses": list(map(Word, each.clauses)),
            "mistake": each.description,
            "fix": each.fix,
        }
        | ({"constants": list(each.constants)} if each.constants else {})
        for each in mistakes.CATALOGUE.values()
    ]
