"""Writes the table of monograph section, clause, function and cases to standard output.

A function or class implements a clause if the comment straight above it names the clause, other
than in brackets. Only the plain formulas and the fit are searched, since they are what a reader
lays beside the sources.
A clause on behaviour belongs to no one function of a solver, and gets the experiments that test it.
"""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path

import yaml

ROOT = Path(__file__).resolve().parents[3]
SECTIONS = {"1": "Introduction", "2": "Modeling Details", "2.1": "The Neural Loglikelihood",
            "2.2": "Design Row Generation", "3": "Model Fitting Details",
            "3.1": "The Penalty Function", "3.2": "Boosting", "4": "Crossvalidation Statistics"}
ELSEWHERE = "The lecture notes, and other sources"
HEAD = """# From the monograph to the code

`python3 ctest/repo/traceability/table.py > docs/generated/traceability.md` writes this page, and
the test `repo.traceability` fails if it is stale. A clause stands under each section of the
monograph that it draws on. `neuralcert check --clause ID` runs its cases, and the test
`repo.functions_run` shows that they reach each function listed.
"""
# A comment, and the declarations that follow it up to a blank line, another comment or a body.
COMMENTED = re.compile(r"(?m)((?:^ *//.*\n)+)((?:^ *[^/\s].*[^{\n]\n)*(?:^ *[^/\s].*\{\n)?)")
FUNCTION = re.compile(r"(?m)^(?! *return\b) {0,2}(?:\[\[\w+\]\] )?[\w:<>, ]+[&*]? ([\w:]+)\(")
CLASS = re.compile(r"(?m)^class (\w+) \{")


@dataclass
class Clause:
    name: str
    title: str
    page: str
    sections: list[str]


def clauses() -> list[Clause]:
    return [Clause(name, title, page.name,
                   re.findall(r"§([\d.]*\d)", source.partition("lecture")[0]) or [ELSEWHERE])
            for page in sorted(ROOT.glob("spec/[0-9]*.md"))
            for name, title, source in re.findall(r"(?m)^## ([^:]+): (.*)\n>.*source: (.*); tol",
                                                  page.read_text())]


def functions_in(source: str) -> dict[str, list[str]]:
    """The functions under each clause id in one file's comments."""
    found: dict[str, list[str]] = defaultdict(list)
    for comment, code in COMMENTED.findall(source):
        for name in re.findall(r"\b[A-Z]+(?:-[A-Z][A-Z0-9]*)+(?![-\w)])", comment):
            found[name] += FUNCTION.findall(code) + CLASS.findall(code)
    return found


def functions() -> dict[str, list[tuple[str, Path]]]:
    """For each clause, the name and the file of each function."""
    found: dict[str, list[tuple[str, Path]]] = defaultdict(list)
    for folder in ("solver/formulas", "solver/fit", "harness/judge/behaviour"):
        for path in sorted(ROOT.glob(f"{folder}/**/*.[ch]pp")):
            for clause, names in functions_in(path.read_text()).items():
                found[clause] += [(name, path) for name in dict.fromkeys(names)]
    return found


def cases() -> dict[str, Counter[str]]:
    """For each clause, the number of cases in each file."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for path in sorted(ROOT.glob("cases/**/*.yaml")):
        for case in yaml.load(path.read_text(), yaml.CBaseLoader)["cases"]:
            for clause in case["clauses"]:
                counts[clause][str(path.relative_to(ROOT / "cases"))] += 1
    return counts


def page() -> str:
    claims, counts, every = functions(), cases(), clauses()
    lines = [HEAD]
    for section in sorted({section for clause in every for section in clause.sections}):
        title = section if section == ELSEWHERE else f"§{section} {SECTIONS[section]}"
        lines += [f"## {title}\n", "| Clause | Functions | Cases |", "|---|---|---|"]
        for clause in every:
            if section in clause.sections:
                files = ", ".join(f"[{file.removesuffix('.yaml')}](../../cases/{file}) {count}"
                                  for file, count in counts[clause.name].items())
                links = ", ".join(f"[`{name}`](../../{path.relative_to(ROOT)})"
                                  for name, path in claims[clause.name])
                lines.append(f"| [{clause.name}](../../spec/{clause.page}): {clause.title} | "
                             f"{links} | {files} |")
        lines.append("")
    return "\n".join(lines)


if __name__ == "__main__":
    print(page(), end="")
