"""spec/protocol.md: from a request to its reply."""

import json
import sys
from collections.abc import Callable
from importlib import import_module

from . import ops
from .reals import Json, exact, rounded

PAGES = (
    "design",
    "johnson",
    "network",
    "likelihood",
    "objective",
    "measures",
    "evaluation",
    "decisions",
    "boosting",
    "legacy",
    "constraints",
    "criteria",
    "pca",
)
for page in PAGES:
    import_module(f".{page}", __package__)  # fills ops.TABLE

Answer = Callable[[str, Json], Json]


def answer(op: str, args: Json) -> Json:
    """The reply to a formula or decision op, without its id."""
    registered = ops.TABLE[op]
    function = getattr(
        sys.modules[registered.__module__], registered.__name__
    )  # a mistake may have replaced it
    named = {"lambda_" if name == "lambda" else name: value for name, value in exact(args).items()}
    try:
        return {"result": rounded(function(**named))}
    except ops.SpecError as error:
        return {"error": {"code": error.code, "message": str(error)}}


def serve(name: str, respond: Answer) -> None:
    hello = {
        "protocol": 1,
        "name": name,
        "version": "1.0.0",
        "precision": "double",
        "ops": sorted(ops.TABLE),
        "levels": ["core", "pro", "legacy", "extended", "scoring", "errors"],
    }
    for line in sys.stdin.buffer:
        request = json.loads(line)
        if request["op"] == "hello":
            reply: Json = {"result": hello}
        elif request["op"] in ops.TABLE:
            reply = respond(request["op"], request["args"])
        else:
            reply = {"unsupported": "the oracle answers formula and decision ops only"}
        print(json.dumps({"id": request["id"]} | reply), flush=True)
