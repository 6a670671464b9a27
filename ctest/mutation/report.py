"""Says which test killed each mutant, which mutants survived, and the rates."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import yaml

from .mutant import Mutant
from .tests import Test
from .trial import Outcome, reaching

EQUIVALENT = Path(__file__).with_name("equivalent.yaml")


def equivalents() -> dict[str, str]:
    """The reason for each mutant that is judged equivalent, by its id."""
    entries = yaml.safe_load(EQUIVALENT.read_text())["equivalent"]
    return {line.split()[0]: entry["reason"] for entry in entries for line in entry["mutants"]}


def rate(killed: int, count: int) -> str:
    return f"{killed} of {count} ({killed / count:.1%})" if count else "none"


def report(outcomes: dict[Mutant, Outcome], tests: list[Test],
           reasons: dict[str, str]) -> Iterator[str]:
    verdicts: dict[str, list[str]] = {"Killed": [], "Equivalent": [], "Survived": []}
    counts: Counter[tuple[str, str]] = Counter()
    for mutant in sorted(outcomes, key=lambda mutant: (mutant.path, mutant.line)):
        outcome = outcomes[mutant]
        if outcome.killer:
            verdict, why = "Killed", f"{outcome.killer} {outcome.ending}"
            why += ", though it is listed as equivalent" if mutant.id in reasons else ""
        elif mutant.id in reasons:
            verdict, why = "Equivalent", reasons[mutant.id]
        else:
            names = {test.name for test in reaching(mutant, tests)}
            verdict = "Survived"
            why = f"{len(names)} tests reach it, and {len(names & set(outcome.passed))} were run"
        verdicts[verdict].append(f"  {mutant}\n    {why}")
        folder = "/".join(mutant.path.split("/")[:2])
        counts.update((part, verdict) for part in (f"kind {mutant.kind}", folder, "all"))
    for verdict, lines in verdicts.items():
        yield "\n".join([f"{verdict}: {len(lines)}", *lines, ""])
    for part in sorted({part for part, _ in counts}, key=lambda part: (part == "all", part)):
        killed, equivalent, survived = (counts[part, verdict] for verdict in verdicts)
        yield (f"{part}: killed {rate(killed, killed + equivalent + survived)}; "
               f"of those not equivalent, {rate(killed, killed + survived)}")
    hangs = sum(outcome.ending == "hangs" for outcome in outcomes.values())
    yield f"{hangs} of the kills are hangs. The equivalents are model-labelled."
