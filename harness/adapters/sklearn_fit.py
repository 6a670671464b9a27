"""scikit-learn's MLP as an implementation of fit.predict. Copy it for a library of your own.

It only translates. The MLP takes no validation rows, so it is given the training rows alone.
"""

import json
import sys
from typing import Any

import numpy as np
import sklearn
from sklearn.neural_network import MLPClassifier, MLPRegressor

KINDS = {"tanh": "tanh", "linear": "identity"}
LACKS = {"frequencies", "boosting", "informative_missing", "transform_covariates"}
HELLO = {"protocol": 1, "name": "scikit-learn MLP", "version": sklearn.__version__,
         "precision": "double", "ops": ["fit.predict"]}


def fit_predict(args: dict[str, Any]) -> dict[str, Any]:
    kinds = {kind for layer in args["hidden"] for kind in layer}
    levels = args["responses"][-1].get("levels")
    lacking = {"an option": LACKS & args.keys(), "these nodes": len(kinds) > 1 or kinds - {*KINDS},
               "a holdback or folds": "sets" not in args["validation"],
               "categorical inputs": any(it["type"] == "categorical" for it in args["inputs"]),
               "missing cells": any(None in row for row in args["rows"] + args["actual"]),
               "these responses": args["responses"][0].get("robust")
               or (levels and len(args["responses"]) > 1)}
    if any(lacking.values()):
        return {"unsupported": ", ".join(what for what, lacks in lacking.items() if lacks)}
    network = (MLPClassifier if levels else MLPRegressor)(
        [len(layer) for layer in args["hidden"]], activation=KINDS[kinds.pop()], solver="lbfgs",
        random_state=args["seed"], **({"alpha": 0} if args["penalty"] == "none" else {}))
    training = np.array(args["validation"]["sets"]) == "training"
    network.fit(np.array(args["rows"])[training], np.array(args["actual"])[training].squeeze())
    if levels:
        order = [list(network.classes_).index(level) for level in levels]
        predictions = network.predict_proba(args["new_rows"])[:, None, order]
    else:
        predictions = network.predict(args["new_rows"]).reshape(len(args["new_rows"]), -1)
    return {"result": {"predictions": predictions.tolist()}}


for line in sys.stdin:
    request = json.loads(line)
    reply = {"result": HELLO} if request["op"] == "hello" else fit_predict(request["args"])
    print(json.dumps({"id": request["id"], **reply}), flush=True)
