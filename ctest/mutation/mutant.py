"""What a mutant is, and how a sample of them is drawn."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:10]


@dataclass(frozen=True)
class Region:
    """Whole statements of a file, which a changed copy can stand in for."""

    path: str
    start: int
    end: int
    probed: bool  # whether it may record that a test reached it, which would slow a vector loop


@dataclass(frozen=True)
class Mutant:
    id: str  # from the path, the function, the line's text and the change, so lines may move
    kind: str
    path: str
    line: int
    change: str  # the line, with [[old => new]] in it
    copies: tuple[tuple[Region, str], ...]  # several only for a named constant

    def __str__(self) -> str:
        return f"{self.id} {self.path}:{self.line}: {self.change}"


def shuffled(mutants: Iterable[Mutant], seed: int) -> list[Mutant]:
    """A random order, in which two mutants keep their order when the code around them changes."""
    return sorted(mutants, key=lambda mutant: digest(seed, mutant.id))
