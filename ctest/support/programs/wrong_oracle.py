"""The oracle as an adapter with several faults, each in a function of its own.

An argument is a catalogued mistake, `ID`; that with another constant, `ID=1e-7`; or a function
whose value is multiplied, as in `measures.mad*1.5`.
"""
import sys
from contextlib import ExitStack
from importlib import import_module
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[3] / "golden"))
protocol = import_module("oracle.protocol")
catalogue = import_module("oracle.mistakes.catalogue")


def fault(word):
    """The function that is replaced, and its stand-in."""
    if "*" in word:
        name, factor = word.split("*")
        module, function = name.split(".")
        target = getattr(import_module(f"oracle.{module}"), function)
        return target, lambda *args: target(*args) * float(factor)
    name, _, constant = word.partition("=")
    mistake = catalogue.CATALOGUE[name]
    return mistake.target, (mistake.with_constant(float(constant)) if constant else mistake).wrong


def answer(op, args):
    try:
        return protocol.answer(op, args)
    except (ArithmeticError, LookupError, ValueError) as error:
        return {"error": {"code": "invalid_argument", "message": repr(error)}}


if __name__ == "__main__":
    with ExitStack() as stack:
        for argument in sys.argv[1:]:
            stack.enter_context(catalogue.replaced(*fault(argument)))
        protocol.serve("wrong-oracle", answer)
