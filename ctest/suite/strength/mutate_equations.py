"""Changes one token at a time in the spec's equations, and lists what the checker lets pass.

    python3 ctest/suite/strength/mutate_equations.py [--seed N] [--sample COUNT]

It fails on a survivor that equivalent_equations.yaml does not explain.
"""

import argparse
import random
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import yaml

ROOT = Path(__file__).resolve().parents[3]
sys.path.insert(0, str(ROOT / "golden"))

from equations import bindings, check, comparison, pages  # noqa: E402
from equations.latex import Unreadable  # noqa: E402

EXPLAINED = Path(__file__).with_name("equivalent_equations.yaml")

GREEK = r"\\(?:beta|gamma|delta|theta|lambda|mu|nu|xi|pi|rho|sigma)"
TOKEN = re.compile(
    r"(?P<words>\\text\{[^}]*\}|(?<=\$)[^$]*\b(?:if|and)\b[^$]*)"
    r"|(?P<index>(?<=_)[a-z]|(?:(?<=_\{)|(?<=_\{[a-z])|(?<=_\{[a-z]{2}))[a-z])"
    rf"|(?P<symbol>{GREEK}|[A-Za-z]+)"
    r"|(?P<digit>\d)"
    r"|(?P<operator>\\operatorname\{\w+\}|\^\\top|\\[a-z]+|[-+/<=']|\|[^|]*\|)"
    r"|(?P<product>(?<=[\w}]) (?=[A-Za-z(\[]|\\(?:left|sum|log|frac|operatorname)|" + GREEK + "))"
)
SWAPS = {
    "+": ["-"], "-": ["+", ""], "/": [r"\cdot "], r"\cdot": ["/", "+"], "'": [""], "=": [r"\ne "],
    "<": [r"\le ", ">"], r"\le": ["<"], r"\in": ["="], r"^\top": [""], r"\sqrt": [""],
    r"\frac": [""], r"\tfrac": [""], r"\bar": [""], r"\hat": [""], r"\tilde": [""],
    r"\sum": [r"\max"], r"\min": [r"\max"], r"\max": [r"\min"], r"\partial": [""],
    r"\log": [r"\tanh", ""], r"\exp": [r"\tanh", ""], r"\tanh": [r"\operatorname{asinh}", ""],
}


class Mutant(NamedTuple):
    clause: str
    page: str
    text: str  # of the whole page
    name: str


def replacements(token: re.Match[str], others: list[str], draw: random.Random) -> list[str]:
    old = token[0]
    if token["digit"]:
        return [str((int(old) + step) % 10) for step in ([1, -1] if old != "0" else [1])]
    if token["symbol"] or token["index"]:
        others = [it for it in others if it != old] or ["n"]
        return [it + " " * it.startswith("\\") for it in draw.sample(others, min(2, len(others)))]
    if token["product"]:
        return [" + "]
    if old.startswith("|"):
        return [f"({old[1:-1]})"]
    return [r"\tanh", ""] if old.startswith(r"\operatorname") else SWAPS.get(old, [])


def tokens_of(text: str, start: int, end: int) -> Iterator[re.Match[str]]:
    for token in TOKEN.finditer(text, start, end):
        yield token
        if token[0].startswith("|"):
            yield from tokens_of(text, token.start() + 1, token.end() - 1)


def mutants_of(clause: pages.Clause, draw: random.Random) -> Iterator[Mutant]:
    """A symbol or an index becomes two others of the clause, so that most mutants can be read."""
    text = (ROOT / clause.equations[0].page).read_text()
    tokens = [(it, token) for it in clause.equations for token in tokens_of(text, *it.span)]
    for equation, token in tokens:
        alike = sorted({it[0] for _, it in tokens if it.lastgroup == token.lastgroup})
        for new in replacements(token, alike, draw):
            before, after = text[:token.start()], text[token.end():]
            name = before[equation.span[0]:] + new + text[token.end():equation.span[1]]
            name = " ".join(name.replace("$", "").removesuffix(r"\qquad").split())
            yield Mutant(clause.id, equation.page, before + new + after, f"{clause.id}: {name}")


class Checker:
    def __init__(self) -> None:
        self.clauses, self.bound = pages.read(ROOT), bindings.read(ROOT)
        self.cases = comparison.read_cases(ROOT)
        self.findings = check.check(self.clauses, self.bound, self.cases)

    def mutants(self, draw: random.Random) -> list[Mutant]:
        clauses = [clause for clause in self.clauses.values() if clause.equations]
        return [mutant for clause in clauses for mutant in mutants_of(clause, draw)]

    def bindings_of(self, name: str) -> list[bindings.Binding]:
        using = self.findings.using(self.clauses[name])
        return [it for it in self.bound if any(run.evaluation.binding is it for run in using)]

    def fate(self, mutant: Mutant) -> str:
        """Runs only the bindings that use the clause, and stops at the first failure."""
        changed = {it.id: it for it in pages.clauses_of(mutant.page, mutant.text)}
        clauses = self.clauses | {mutant.clause: changed[mutant.clause]}
        runs = []
        try:
            for binding in self.bindings_of(mutant.clause):
                for run in comparison.runs_of(binding, clauses, self.cases):
                    if run.failure:
                        return "refused" if run.error else "gave a wrong value"
                    runs.append(run)
        except Unreadable:
            return "refused"
        clause = clauses[mutant.clause]
        lacks = check.omissions(clause, check.Findings(runs).using(clause), self.cases)
        return "refused" if any(lacks) else "survived"


def reason_for(survivor: Mutant) -> str | None:
    reasons: dict[str, list[str]] = yaml.safe_load(EXPLAINED.read_text())
    return next((reason for reason, patterns in reasons.items()
                 if any(re.fullmatch(it, survivor.name) for it in patterns)), None)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--sample", type=int, help="try only this many")
    options = parser.parse_args()
    checker, draw = Checker(), random.Random(options.seed)
    if checker.findings.errors:
        sys.exit("The checker fails on the spec as it is: run python3 golden/equations.")
    mutants = checker.mutants(draw)
    fates: Counter[str] = Counter()
    unexplained = 0
    for mutant in draw.sample(mutants, options.sample) if options.sample else mutants:
        fate = checker.fate(mutant)
        fates[fate] += 1
        if fate == "survived":
            reason = reason_for(mutant)
            unexplained += not reason
            print(f"{mutant.name}\n  {reason or 'NOT EXPLAINED'}", flush=True)
    print(f"Of {fates.total()} mutants:", "; ".join(f"{n} {it}" for it, n in fates.most_common()))
    return 1 if unexplained else 0


if __name__ == "__main__":
    sys.exit(main())
