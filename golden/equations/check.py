"""Whether every equation is read and run, and gives its example and the goldens."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from . import bindings, examples
from .bindings import Binding
from .comparison import Case, Run, runs_of
from .definitions import definitions_of
from .evaluation import Fault
from .latex import Unreadable
from .pages import Clause


@dataclass
class Findings:
    runs: list[Run] = field(default_factory=list)
    errors: list[tuple[str, str]] = field(default_factory=list)  # a clause, and what is wrong

    def using(self, clause: Clause) -> list[Run]:
        return [run for run in self.runs if not run.evaluation.used.isdisjoint(clause.equations)]


def readable(clause: Clause, findings: Findings) -> Clause:
    """The clause without the equations that cannot be read, each of which is an error."""
    equations = []
    for equation in clause.equations:
        try:
            definitions_of(equation)
            equations.append(equation)
        except Unreadable as error:
            findings.errors.append((clause.id, f"{equation}: {error}"))
    return replace(clause, equations=equations)


def failures(clauses: dict[str, Clause], runs: list[Run]) -> Iterator[tuple[str, str]]:
    """The first of each clause. A wrong value is laid at the equation that passes least often."""
    owner = {it: clause.id for clause in clauses.values() for it in clause.equations}
    passed = Counter(it for run in runs if not run.failure for it in run.evaluation.used)
    found: dict[str, list[str]] = defaultdict(list)
    for run in (run for run in runs if run.failure):
        suspects = [run.error.equation] if isinstance(run.error, Fault) else run.evaluation.used
        names = [owner[it] for it in sorted(suspects, key=lambda it: (passed[it], str(it)))]
        found[(names or run.case.clauses)[0]].append(run.failure)
    for name, (first, *others) in found.items():
        yield name, first + (f"; and {len(others)} more" if others else "")


def omissions(clause: Clause, runs: list[Run], cases: list[Case]) -> Iterator[str]:
    """What the clause lacks. `runs` are those that use it."""
    covered = any(clause.id in case.clauses for case in cases)
    for equation in clause.equations:
        if not any(equation in run.evaluation.used for run in runs):
            other = ("write it without `=`" if covered else
                     'add to its paragraph "This equation is not checked, because ..."')
            yield f"{equation}: no case runs it. Bind its symbols in {bindings.FILE}, or {other}"
    if clause.exempt and covered:
        yield f"{next(iter(clause.exempt))}: goldens cover this clause, so it cannot be exempt"
    if runs and not clause.examples and not clause.id.endswith(".md"):
        yield f"it needs a paragraph such as: **Example** (`{runs[0].case.id}`). With ..."
    for case, figures in clause.examples:
        yield from examples.problems(case, figures, [run for run in runs if run.case.id == case])


def check(clauses: dict[str, Clause], bound: list[Binding], cases: list[Case]) -> Findings:
    findings = Findings()
    clauses = {name: readable(clause, findings) for name, clause in clauses.items()}
    unread = list(findings.errors)
    for binding in bound:
        try:
            runs = list(runs_of(binding, clauses, cases))
            findings.runs += runs
            for path in sorted(binding.compare.keys() - {run.path for run in runs}):
                raise Unreadable(f"it compares {path} on no case")
            if not runs or not all(run.evaluation.used or run.error for run in runs):
                raise Unreadable("it compares what no equation gives")
        except Unreadable as error:
            findings.errors.append((bindings.FILE, f"the binding {binding.name}: {error}"))
    findings.errors += failures(clauses, findings.runs)
    for clause in clauses.values():
        lacks = omissions(clause, findings.using(clause), cases)
        findings.errors += [(clause.id, text) for text in lacks]
    findings.errors = unread or findings.errors  # the rest may only follow from those
    return findings
