"""Finds the equations, worked examples and exemptions in the Markdown of spec/."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

NOTATION = "spec/README.md"

# Comments and blocks of code are not maths, but a block marked `math` is.
UNSEEN = re.compile(r"<!--.*?-->|^```(math)?.*?^```$", re.DOTALL | re.MULTILINE)
HEADING = re.compile(r"^## ([A-Z][A-Z0-9-]+):", re.MULTILINE)
PARAGRAPH = re.compile(r"(?:.*\S.*\n?)+")
MATHS = re.compile(
    r"(?:\$\$|```math)(?P<display>.+?)(?:\$\$|```)"
    r"|`[^`]*`"
    r"|\$(?P<inline>[^$]+)\$(?P<guard>\s+if\s+\$[^$]+\$(?:\s+and\s+\$[^$]+\$)*|\s+if\b)?",
    re.DOTALL,
)
PIECE = re.compile(r"(?:(?!\\qquad).|\\qquad(?=\s*\\text\{ ?if))+(?:\\qquad|$)", re.DOTALL)
EXAMPLE = re.compile(r"\*\*Example\*\*\s+\(`([^`]+)`\)")
EXEMPTION = re.compile(r"This\s+equation\s+is\s+not\s+checked,\s+because\s+(.+?)\.(\s|$)", re.S)
# In a sentence, "$n = 0$" speaks of a value and defines nothing, unless "if" follows it.
MENTION = re.compile(r"\\?[A-Za-z]+(_0)? ?= ?(-|\+|\\pm )?([0-9.]+|10\^(\d|\{-?\d+\})|\\infty)")


@dataclass(frozen=True)
class Maths:
    text: str
    page: str
    line: int
    span: tuple[int, int]  # in the page

    def __str__(self) -> str:
        return f"{self.page}:{self.line}: ${self.text}$"


@dataclass
class Clause:
    """A clause, or the part of a page above its first clause, whose id is the page's path."""

    id: str
    equations: list[Maths] = field(default_factory=list)
    exempt: dict[Maths, str] = field(default_factory=dict)  # with the reason
    remarks: list[Maths] = field(default_factory=list)  # the maths that defines nothing
    examples: list[tuple[str, list[Maths]]] = field(default_factory=list)  # a case, and figures
    words: list[str] = field(default_factory=list)  # of each paragraph, without its maths
    beside: list[str] = field(default_factory=list)  # those of the paragraphs with an equation


def maths_in(page: str, text: str, start: int, end: int) -> Iterator[tuple[Maths, bool]]:
    """Each piece of maths, and whether it is an equation. All that is displayed must be one."""
    def maths(source: str, span: tuple[int, int]) -> Maths:
        return Maths(" ".join(source.split()), page, text.count("\n", 0, span[0]) + 1, span)

    for found in MATHS.finditer(text, start, end):
        if found["display"]:
            for piece in PIECE.finditer(text, *found.span("display")):
                source = piece[0].replace(r"\qquad", " ")
                if not re.fullmatch(r"\s*(\\text\{[^{}]*\})?\s*", source):
                    yield maths(source, piece.span()), True
        elif source := found["inline"]:
            guard = found["guard"] or ""
            conditions = re.findall(r"\$([^$]+)\$", guard)
            defines = "=" in source and bool(guard or not MENTION.fullmatch(source))
            if conditions:
                source += r" \text{ if } " + r" \text{ and } ".join(conditions)
            yield maths(source, found.span()), defines


def clauses_of(page: str, text: str) -> Iterator[Clause]:
    text = UNSEEN.sub(lambda it: it[0] if it[1] else re.sub(r".", " ", it[0]), text)
    starts = [(page, 0), *((heading[1], heading.start()) for heading in HEADING.finditer(text))]
    for (name, start), (_, end) in zip(starts, [*starts[1:], ("", len(text))]):
        clause = Clause(name)
        for paragraph in PARAGRAPH.finditer(text, start, end):
            found = list(maths_in(page, text, *paragraph.span()))
            if example := EXAMPLE.match(paragraph[0]):
                figures = [it for it, _ in found if re.search(r"=|\\approx", it.text)]
                clause.examples.append((example[1], figures))
                continue
            equations = [it for it, defines in found if defines]
            clause.remarks += [it for it, defines in found if not defines]
            words = " ".join(MATHS.sub(lambda it: it[0] if it[0][:2].count("`") == 1 else "…",
                                       paragraph[0]).split())
            clause.words.append(words)
            clause.beside += [words] if equations else []
            if exemption := EXEMPTION.search(paragraph[0]):
                clause.exempt |= dict.fromkeys(equations, " ".join(exemption[1].split()))
            else:
                clause.equations += equations
        yield clause


def read(root: Path) -> dict[str, Clause]:
    """The numbered pages, and the notation that they share."""
    paths = [root / NOTATION, *sorted(root.glob("spec/[0-9]*.md"))]
    return {
        clause.id: clause
        for path in paths
        for clause in clauses_of(f"spec/{path.name}", path.read_text(encoding="utf-8"))
    }
