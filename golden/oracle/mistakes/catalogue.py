"""A mistake is a wrong function that stands in for a right one while a request is answered."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, TypeVar, cast

from .. import protocol
from ..reals import Json

Function = TypeVar("Function", bound=Callable[..., Any])

# The values at which a small constant is tried: programs use anything down to the least double.
SMALL = (1e-3, 1e-6, 1e-9, 1e-12, 1e-15, 1e-18, 1e-40, 1e-308)


@contextmanager
def replaced(target: Callable[..., Any], stand_in: Callable[..., Any]) -> Iterator[None]:
    module = sys.modules[target.__module__]
    setattr(module, target.__name__, stand_in)
    try:
        yield
    finally:
        setattr(module, target.__name__, target)


@dataclass(frozen=True)
class Mistake:
    id: str
    clauses: tuple[str, ...]
    description: str
    fix: str
    target: Callable[..., Any]
    wrong: Callable[..., Any]
    constants: tuple[float, ...]  # values for the argument `constant` of `wrong`, if it has one

    def with_constant(self, constant: float) -> "Mistake":
        wrong = partial(self.wrong, constant=constant)
        setattr(wrong, "target", self.target)
        return replace(self, wrong=wrong)

    def answer(self, op: str, args: Json) -> Json:
        with replaced(self.target, self.wrong):
            try:
                return protocol.answer(op, args)
            except (ArithmeticError, LookupError, ValueError) as error:
                # Wrong code may break on a request, which is a wrong reply too.
                return {"error": {"code": "invalid_argument", "message": repr(error)}}


CATALOGUE: dict[str, Mistake] = {}


def replaces(
    target: Callable[..., Any], clauses: str, fix: str, constants: tuple[float, ...] = ()
) -> Callable[[Function], Function]:
    """Catalogues a wrong function. Its name gives the id and its docstring the description."""

    def register(wrong: Function) -> Function:
        name = wrong.__name__.replace("_", "-")
        assert wrong.__doc__ and name not in CATALOGUE, (
            f"{name} needs a docstring and a name of its own"
        )
        description = " ".join(wrong.__doc__.split())
        CATALOGUE[name] = Mistake(
            name, tuple(clauses.split()), description, fix, target, wrong, constants
        )
        setattr(wrong, "target", target)
        return wrong

    return register


def right(function: Function) -> Function:
    """For use inside a mistake: the function that it stands in for."""
    return cast(Function, getattr(function, "target"))


@contextmanager
def reached() -> Iterator[list[Mistake]]:
    """After the block, the list holds the mistakes whose target it called."""
    called = set()

    def watched(target: Callable[..., Any]) -> Callable[..., Any]:
        def call(*args: Any, **named: Any) -> Any:
            called.add(target)
            return target(*args, **named)

        return call

    found: list[Mistake] = []
    with ExitStack() as stack:
        for target in {mistake.target for mistake in CATALOGUE.values()}:
            stack.enter_context(replaced(target, watched(target)))
        yield found
    found += [mistake for mistake in CATALOGUE.values() if mistake.target in called]
