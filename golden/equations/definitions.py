"""What an equation defines: the symbol on its left, by the expressions on its right."""

from functools import cache
from typing import NamedTuple

from .latex import Node, Unreadable, parse
from .pages import Maths


class Head(NamedTuple):
    """A left side, such as $s_r^2$ or $t(x)$."""

    name: str
    indices: tuple[str, ...]
    parameter: str | None = None

    @property
    def key(self) -> tuple[str, int]:
        """$n$ and $n_j$ are different symbols, where $n_j$ and $n_l$ are one."""
        return self.name, len(self.indices)


class Definition(NamedTuple):
    head: Head
    sides: tuple[Node, ...]  # in a chain, each must have the same value
    conditions: tuple[Node, ...]
    source: Maths
    free: set[str]  # the symbols that neither the left side nor a sum introduces


def head_of(node: Node) -> Head:
    match node:
        case ("symbol", name, indices) if all(it[0] == "symbol" and not it[2] for it in indices):
            return Head(name, tuple(it[1] for it in indices))
        case ("power", ("symbol", *_) as base, ("number", "2")):
            return head_of(base)._replace(name=f"{base[1]}^2")
        case ("run", ("symbol", *_) as function, ("group", ("symbol", parameter, ()))):
            return head_of(function)._replace(parameter=parameter)
    raise Unreadable("a single symbol, such as $x_{ij}$, $s^2$ or $t(x)$, must stand on the left "
                     "of `=`, and first under a sum")


def free_in(node: Node, bound: set[str]) -> set[str]:
    match node:
        case ("symbol", name, ()):
            return {name} - bound
        case ("relation", member, r"\in", _):
            return free_in(member, bound)
        case ("over", _, start, *_):
            index = head_of(start[1] if start[0] == "relation" else start).name
            if index in bound:
                raise Unreadable(f"the index {index} is in use already")
            bound = bound | {index}
    parts = node if isinstance(node, tuple) else ()
    return {name for part in parts for name in free_in(part, bound)}


@cache
def definitions_of(equation: Maths) -> list[Definition]:
    node = parse(equation.text)
    node, *conditions = node[1:] if node[0] == "guarded" else [node]
    if any(condition[0] != "relation" for condition in conditions):
        raise Unreadable('a comparison must follow "if"')

    def definition(left: Node, *sides: Node) -> Definition:
        head = head_of(left)
        free = free_in((*sides, *conditions), set(head.indices))
        return Definition(head, sides, tuple(conditions), equation, free)

    match node:
        case ("relation", ("run", left, middle, ("transpose", right)), "=",
              ("run", ("function", r"\operatorname{svd}"), matrix)):
            factors = enumerate([left, middle, right])
            return [definition(factor, ("svd", place, matrix)) for place, factor in factors]
        case ("relation", left, *rest) if set(rest[::2]) == {"="}:
            return [definition(left, *rest[1::2])]
    raise Unreadable("it must have the form `symbol = expression`")
