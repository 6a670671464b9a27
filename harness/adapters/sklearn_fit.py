"""scikit-learn's MLP as an implementation of fit.predict. Copy it for a library of your own.

It only translates. The MLP takes no validation rows, so it is given the training rows alone. It
holds back rows of its own only under Adam.
"""

import json
import sys
import warnings
from typing import Any

import numpy as np
import sklearn
from sklearn.compose import make_column_transformer
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier, MLPRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder

KINDS = {"tanh": "tanh", "linear": "identity"}
LACKS = {"frequencies", "boosting", "informative_missing", "transform_covariates", "tours"}
HELLO = {"protocol": 1, "name": "scikit-learn MLP", "version": sklearn.__version__,
         "precision": "double", "ops": ["fit.predict"]}


def fit_predict(args: dict[str, Any]) -> dict[str, Any]:
    kinds = {kind for layer in args["hidden"] for kind in layer}
    levels = args["responses"][-1].get("levels")
    rows, new_rows = np.array(args["rows"], object), np.array(args["new_rows"], object)
    lacking = {"an option": LACKS & args.keys(), "these nodes": len(kinds) > 1 or kinds - {*KINDS},
               "folds": {"kfold", "folds"} & args["validation"].keys(),
               "missing cells": any(None in row for key in ("rows", "actual", "new_rows")
                                    for row in args[key]),
               "this penalty": args["penalty"] not in ("squared", "none"),
               "these responses": args["responses"][0].get("robust")
               or (len(args["responses"]) > 1 and any("levels" in it for it in args["responses"]))}
    if any(lacking.values()):
        return {"unsupported": ", ".join(what for what, lacks in lacking.items() if lacks)}
    network = (MLPClassifier if levels else MLPRegressor)(
        hidden_layer_sizes=[len(layer) for layer in args["hidden"]], activation=KINDS[kinds.pop()],
        solver="lbfgs", random_state=args["seed"],
        **({"alpha": 0} if args["penalty"] == "none" else {}))
    if "holdback" in args["validation"]:
        network.set_params(solver="adam", learning_rate_init=0.05, early_stopping=True,
                           validation_fraction=args["validation"]["holdback"])
    labelled = [it["type"] == "categorical" for it in args["inputs"]]
    model = make_pipeline(make_column_transformer(
        (OneHotEncoder(), labelled), remainder="passthrough", sparse_threshold=0), network)
    training = np.array(args["validation"].get("sets", ["training"] * len(rows))) == "training"
    with warnings.catch_warnings(record=True) as heard:
        model.fit(rows[training], np.array(args["actual"])[training].squeeze())
    result: dict[str, Any] = {}
    for warning in heard:
        if warning.category is ConvergenceWarning:
            result["not_converged"] = " ".join(str(warning.message).split("\n\n")[0].split())
        else:
            print(warning.message, file=sys.stderr)
    if levels:
        order = [list(network.classes_).index(level) for level in levels]
        predictions = model.predict_proba(new_rows)[:, None, order]
    else:
        predictions = model.predict(new_rows).reshape(len(new_rows), -1)
    return {"result": {"predictions": predictions.tolist(), **result}}


for line in sys.stdin:
    request = json.loads(line)
    reply = {"result": HELLO} if request["op"] == "hello" else fit_predict(request["args"])
    print(json.dumps({"id": request["id"], **reply}), flush=True)
