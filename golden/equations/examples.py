"""Checks each figure of a worked example against the request, the equations and the golden."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import partial

from .arithmetic import Value, mp, shown
from .comparison import Run
from .evaluation import WRONG_KIND
from .latex import Unreadable, parse
from .pages import Maths

FIGURE = re.compile(r"(.+?)(=|\\approx)((?:[ (),]|\\[,;]|-?[0-9]+(?:\.[0-9]+)?)+)")
EXACT = 1e-13  # after "=", only the rounding of decimals to doubles is allowed


def shows(printed: list[str], values: list[Value], sign: str) -> bool:
    def within(figure: str, value: Value) -> bool:
        half_digit = mp.mpf(10) ** int(Decimal(figure).as_tuple().exponent) / 2
        allowed = EXACT * abs(value) if sign == "=" else half_digit
        return bool(mp.isfinite(value) and abs(value - mp.mpf(figure)) <= allowed)

    return len(printed) == len(values) and all(map(within, printed, values))


def problems(case: str, figures: list[Maths], runs: list[Run]) -> Iterator[str]:
    """`runs` are those of the case that use an equation of the clause."""
    if not runs:
        yield f"the example's case {case} gives no value by this clause's equations"
        return
    evaluation = runs[0].evaluation
    has_result = False
    for figure in figures:
        try:
            found = FIGURE.fullmatch(figure.text)
            if not found:
                raise Unreadable(r"an example must have only numbers after = or \approx")
            node, printed = parse(found[1]), re.findall(r"-?[0-9.]+", found[3])
            values = list(evaluation.each(partial(evaluation.value, node), {}))
            goldens = [it.golden for run in runs if parse(run.symbol) == node for it in run.values]
            has_result |= bool(goldens)
            for source, numbers in ("the case gives", values), ("the golden is", goldens or values):
                if not shows(printed, numbers, found[2]):
                    raise Unreadable(f"{source} {', '.join(map(shown, numbers))}")
        except (Unreadable, *WRONG_KIND) as error:
            yield f"{figure}: in the example from {case}, {error}"
    if not has_result:
        symbols = " or ".join(f"${run.symbol}$" for run in runs)
        yield f"the example from {case} must show a result that the golden holds: {symbols}"
