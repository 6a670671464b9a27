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


def head_of(node: Node) -> Head:
    match node:
        case ("symbol", name, indices) if all(it[0] == "symbol" and not it[2] for it in indices):
            return Head(name, tuple(it[1] for it in indices))
        case ("power", ("symbol", *_) as base, ("number", "2")):
            return head_of(base)._replace(name=f"{base[1]}^2")
        case ("run", ("symbol", *_) as function, ("group", ("symbol", parameter, ()))):
            return head_of(function)._replace(parameter=parameter)
    raise Unreadable("a single symbol must stand here, such as $x_{ij}$, $s^2$ or $t(x)$")


@cache
def definitions_of(equation: Maths) -> list[Definition]:
    node = parse(equation.text)
    node, *conditions = node[1:] if node[0] == "guarded" else [node]
    match node:
        case ("relation", ("run", left, middle, ("transpose", right)), "=",
              ("run", ("function", r"\operatorname{svd}"), matrix)):
            return [
                Definition(head_of(factor), (("svd", place, matrix),), tuple(conditions), equation)
                for place, factor in enumerate([left, middle, right])
            ]
        case ("relation", left, *rest) if set(rest[::2]) == {"="}:
            return [Definition(head_of(left), tuple(rest[1::2]), tuple(conditions), equation)]
    raise Unreadable("it must have the form `symbol = expression`")
