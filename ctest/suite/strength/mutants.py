"""Mechanical mutants of a Python module: one small change to one function each."""

import ast
import inspect
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import reduce
from types import ModuleType
from typing import Any

OPERATORS: dict[type, list[type]] = {
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Div],
    ast.Div: [ast.Mult],
    ast.FloorDiv: [ast.Mod],
    ast.Pow: [ast.Mult],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
}
COMPARISONS: dict[type, list[type]] = {
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.LtE],
    ast.Eq: [ast.NotEq, ast.LtE, ast.GtE],
    ast.NotEq: [ast.Eq],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    ast.Is: [ast.IsNot],
    ast.IsNot: [ast.Is],
}
NAMES = {"min": "max", "max": "min", "any": "all", "all": "any", "sorted": "list"}
CONSTANTS = {"ZERO": "1", "ONE": "0"}

Change = tuple[str, ast.AST]  # the kind of mutation, and the node to put in


@dataclass
class Mutant:
    module: ModuleType
    function: str  # qualified within the module
    kind: str
    mutation: str  # "before -> after", which stays the same when lines move
    definition: ast.FunctionDef

    @property
    def owner(self) -> str:
        return f"{self.module.__name__.rpartition('.')[2]}.{self.function}"

    @property
    def key(self) -> str:
        return f"{self.owner}: {self.mutation}"

    @contextmanager
    def applied(self) -> Iterator[None]:
        """Swaps the code inside the function object, so that every reference to it is mutated."""
        target: Any = reduce(getattr, self.function.split("."), self.module)
        scope: dict[str, Any] = {}
        tree = ast.fix_missing_locations(ast.Module([self.definition], []))
        exec(compile(tree, self.key, "exec"), vars(self.module), scope)
        mutated = scope[self.definition.name]
        saved = target.__code__, target.__defaults__
        target.__code__, target.__defaults__ = mutated.__code__, mutated.__defaults__
        try:
            yield
        finally:
            target.__code__, target.__defaults__ = saved


def altered(node: ast.AST, **fields: Any) -> ast.AST:
    return type(node)(**dict(ast.iter_fields(node)) | fields)


def expression(source: str) -> ast.AST:
    return ast.parse(source, mode="eval").body


def operator_changes(node: ast.AST) -> Iterator[Change]:
    if isinstance(node, (ast.BinOp, ast.AugAssign, ast.BoolOp)):
        for operator in OPERATORS.get(type(node.op), []):
            yield "operator", altered(node, op=operator())
    if isinstance(node, ast.UnaryOp):
        yield "operator", node.operand
    if isinstance(node, ast.Compare):
        for i, old in enumerate(node.ops):
            right = node.comparators[i]
            word = isinstance(right, ast.Constant) and isinstance(right.value, str)
            for new in COMPARISONS[type(old)][: 1 if word else None]:  # words have no useful order
                yield "comparison", altered(node, ops=node.ops[:i] + [new()] + node.ops[i + 1:])


def constant_changes(node: ast.AST) -> Iterator[Change]:
    if isinstance(node, ast.Constant) and isinstance(node.value, bool):
        yield "constant", ast.Constant(not node.value)
    elif isinstance(node, ast.Constant) and isinstance(node.value, (int, float)):
        yield from (("constant", ast.Constant(node.value + step)) for step in (1, -1))
    elif isinstance(node, ast.Name) and node.id in CONSTANTS:
        yield "constant", expression(CONSTANTS[node.id])


def call_changes(node: ast.AST) -> Iterator[Change]:
    if not isinstance(node, ast.Call):
        return
    name = ast.unparse(node.func)
    if name in NAMES:
        keywords = [] if name == "sorted" else node.keywords
        yield "call", altered(node, func=expression(NAMES[name]), keywords=keywords)
    if name in ("abs", "mp.sqrt", "mp.log", "mp.exp"):
        yield "call", node.args[0]
    if name == "mp.mpf" and isinstance(node.args[0], ast.Constant):  # a threshold, as a string
        for factor in (10, 0.1):
            yield "constant", expression(f"mp.mpf('{float(node.args[0].value) * factor:g}')")


def changes(node: ast.AST, parent: ast.AST, field: str) -> Iterator[Change]:
    for kind, new in (*operator_changes(node), *constant_changes(node), *call_changes(node)):
        yield "index" if field in ("slice", "lower", "upper") else kind, new
    if field in ("test", "ifs") and not isinstance(parent, ast.While):
        yield from (("condition", ast.Constant(value)) for value in (True, False))
    if isinstance(node, ast.BoolOp):
        for i in range(len(node.values)):
            rest = node.values[:i] + node.values[i + 1:]
            yield "condition", altered(node, values=rest) if rest[1:] else rest[0]
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
        yield "statement", ast.Pass()


Step = tuple[ast.AST, str, int | None]  # a parent, its field, and the place in it if it is a list


def sites(parent: ast.AST, path: list[Step]) -> Iterator[tuple[ast.AST, list[Step]]]:
    """Every node with the path to it, but for annotations and the text of messages."""
    for field, value in ast.iter_fields(parent):
        if field in ("annotation", "returns"):
            continue
        for place, child in enumerate(value) if isinstance(value, list) else [(None, value)]:
            if isinstance(child, ast.AST) and not isinstance(child, ast.JoinedStr):
                below = path + [(parent, field, place)]
                yield child, below
                yield from sites(child, below)


def rebuilt(path: list[Step], new: ast.AST) -> Any:
    """A copy of the first node of the path, with `new` at the path's end."""
    for parent, field, place in reversed(path):
        if place is None:
            new = altered(parent, **{field: new})
        else:
            siblings = list(getattr(parent, field))
            siblings[place] = new
            new = altered(parent, **{field: siblings})
    return new


def shown(node: ast.AST) -> str:
    call = node.value if isinstance(node, ast.Expr) else None
    if isinstance(call, ast.Call) and isinstance(call.args[-1], (ast.Constant, ast.JoinedStr)):
        node = altered(call, args=call.args[:-1])  # rewording a message must not change a key
    return ast.unparse(ast.fix_missing_locations(node)).strip()


def described(node: ast.AST, path: list[Step], new: ast.AST) -> str:
    """A lone constant or name says little, so it is shown within the expression around it."""
    start, old = len(path), node
    if isinstance(node, (ast.Constant, ast.Name, ast.UnaryOp)) and path[-1][1] != "test":
        while start == len(path) or isinstance(old, (ast.UnaryOp, ast.Slice)):
            start -= 1
            old = path[start][0]
    return f"{shown(old)} -> {shown(rebuilt(path[start:], new))}"


def functions(
    tree: ast.Module | ast.ClassDef, prefix: str
) -> Iterator[tuple[str, ast.FunctionDef]]:
    for node in tree.body:
        if isinstance(node, ast.FunctionDef):
            node.decorator_list = []
            yield prefix + node.name, node
        elif isinstance(node, ast.ClassDef):
            yield from functions(node, f"{prefix}{node.name}.")


def mutants_of(module: ModuleType) -> Iterator[Mutant]:
    for name, definition in functions(ast.parse(inspect.getsource(module)), ""):
        seen: Counter[str] = Counter()
        for node, path in sites(definition, []):
            for kind, new in changes(node, *path[-1][:2]):
                mutation = described(node, path, new)
                seen[mutation] += 1
                if seen[mutation] > 1:
                    mutation += f" ({seen[mutation]})"
                yield Mutant(module, name, kind, mutation, rebuilt(path, new))
