"""The bugs that are planted. Each function gives the changes that it can make in one place."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from clang.cindex import Cursor


class Change(NamedTuple):
    kind: str
    start: int
    end: int
    new: str


def both_ways(pairs: str) -> dict[str, str]:
    forth = dict(pair.split(":") for pair in pairs.split())
    return forth | {second: first for first, second in forth.items()}


ARITHMETIC = both_ways("+:- *:/ *=:/=") | {"%": "/", "%=": "/=", "+=": "=", "-=": "+="}
COMPARISONS = both_ways("<:<= >:>= ==:!=")
LOGIC = both_ways("&&:|| &=:|=")
NAMES = both_ways(
    "true:false min:max min_element:max_element index_min:index_max all:any all_of:any_of "
    "floor:ceil front:back head:tail head_cols:tail_cols head_rows:tail_rows zeros:ones"
)
DROPPED_CALLS = "abs|fabs|sqrt|square|exp|expm1|log|log1p|round"
NUMBER = r"(?<![\w.'])(?:0x[\da-f.]+p[-+]?\d+|\d[\d']*\.?\d*(?:e[-+]?\d+)?)"


def kind_of(node: Cursor) -> str:
    try:
        return str(node.kind.name)
    except ValueError:  # the binding lacks some of the library's kinds
        return "UNEXPOSED_EXPR"


def span(node: Cursor) -> tuple[int, int]:
    return node.extent.start.offset, node.extent.end.offset


def doubled(number: str) -> str:
    """Twice a literal, in the same type. Zero becomes one."""
    if number.replace("'", "").isdigit():
        return str(2 * int(number.replace("'", "")) or 1)
    return repr(2 * (float.fromhex(number) if "x" in number else float(number)) or 1.0)


def in_text(code: str, start: int, end: int) -> Iterator[Change]:
    """clang-format puts blanks around a binary operator, and around nothing that looks like one."""

    def found(pattern: str) -> Iterator[re.Match[str]]:
        return re.compile(pattern).finditer(code, start, end)

    for kind, table in (("arithmetic", ARITHMETIC), ("comparison", COMPARISONS), ("logic", LOGIC)):
        for word in found(r"(?<=\s)[-+*/%<>=!&|]+(?=\s)"):
            if word[0] in table:
                yield Change(kind, *word.span(), table[word[0]])
    for word in found(r"(?<=[\s(\[{])[-!](?=[\w(])"):
        yield Change("arithmetic" if word[0] == "-" else "logic", *word.span(), "")
    for word in found(NUMBER):
        yield Change("constant", *word.span(), doubled(word[0]))
    for word in found(r"\b(true|false)\b|(?<=[.:>])\w+(?=[(<])"):
        if word[0] in NAMES:
            yield Change("constant" if word[1] else "call", *word.span(), NAMES[word[0]])
    for word in found(rf"\b(std|arma)::({DROPPED_CALLS})(?=\()"):
        yield Change("call", *word.span(), "")


def in_conditions(node: Cursor, children: list[Cursor], code: str) -> Iterator[Change]:
    kind = kind_of(node)
    if kind in ("IF_STMT", "CONDITIONAL_OPERATOR"):
        condition = next(child for child in children if kind_of(child) != "DECL_STMT")
        yield Change("condition", *span(condition), "false")
        yield Change("condition", *span(condition), "true")
    if kind == "BINARY_OPERATOR":
        (left_start, left_end), (right_start, right_end) = map(span, children)
        if code[left_end:right_start].strip() in ("&&", "||"):
            yield Change("logic", left_start, right_start, "")
            yield Change("logic", left_end, right_end, "")


def in_statement(node: Cursor) -> Iterator[Change]:
    """Deletes a call or an assignment."""
    if not kind_of(node).endswith("_STMT"):
        yield Change("statement", *span(node), "")


def in_name(node: Cursor, code: str) -> Iterator[Change]:
    """Puts a neighbouring enumerator, field or parameter of the same type in its place."""
    if kind_of(node) not in ("DECL_REF_EXPR", "MEMBER_REF_EXPR") or node.referenced is None:
        return
    named, end = node.referenced, span(node)[1]
    if kind_of(named) not in ("ENUM_CONSTANT_DECL", "FIELD_DECL", "PARM_DECL"):
        return
    siblings = [
        sibling.spelling
        for sibling in named.semantic_parent.get_children()
        if kind_of(sibling) == kind_of(named) and sibling.type == named.type and sibling.spelling
    ]
    if len(siblings) > 1 and named.spelling in siblings and code.endswith(named.spelling, 0, end):
        place = siblings.index(named.spelling)
        neighbour = siblings[place - 1 if place else 1]
        yield Change("name", end - len(named.spelling), end, neighbour)
