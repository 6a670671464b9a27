"""The protocol loop."""

import argparse
import json
import sys

import numpy as np

from . import descent, fitting, values  # noqa: F401 (fitting imports all that registers ops)


def answer(name: str, args: values.Json) -> values.Json:
    if name not in values.OPS:
        return {"unsupported": "only the core and pro levels"}
    keywords = {"strength" if key == "lambda" else key: value for key, value in args.items()}
    try:
        return {"result": values.encode(values.OPS[name](**keywords))}
    except values.SpecError as error:
        return {"error": {"code": error.code, "message": str(error)}}
    except NotImplementedError as error:
        return {"unsupported": str(error)}


def main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="scipy_fitter", description="A neuralspec adapter.")
    parser.add_argument("--precision", choices=values.PRECISIONS, default="double",
                        help="the precision to compute in")
    parser.add_argument("--claim", choices=values.PRECISIONS,
                        help="the precision to declare, if not the true one")
    parser.add_argument("--optimiser", choices=descent.LIMITS, default=descent.FREEDOMS.optimiser)
    parser.add_argument("--patience", type=int, default=descent.FREEDOMS.patience)
    parser.add_argument("--spread", type=float, default=descent.FREEDOMS.spread)
    options = parser.parse_args(arguments)
    for name in vars(descent.FREEDOMS):
        setattr(descent.FREEDOMS, name, getattr(options, name))
    values.set_precision(options.precision)
    hello = {"protocol": 1, "name": "scipy-fitter", "version": "1.0.0",
             "precision": options.claim or options.precision,
             "levels": ["core", "pro", "errors"], "ops": sorted(values.OPS)}
    # Infinities are ordinary results here.
    np.seterr(all="ignore")
    for line in sys.stdin:
        request = json.loads(line)
        name = request["op"]
        reply = {"result": hello} if name == "hello" else answer(name, request["args"])
        print(json.dumps({"id": request["id"], **reply}, allow_nan=False), flush=True)
