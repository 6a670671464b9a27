"""Checking documents against spec/schemas, and requests against what the level core allows."""
import json

from jsonschema import Draft7Validator

from support import ROOT

SCHEMAS = {
    path.name.split(".")[0]: json.loads(path.read_text(encoding="utf-8"))
    for path in ROOT.glob("spec/schemas/*.schema.json")
}


def faults(schema, document, definition=None):
    root = SCHEMAS[schema]
    if definition:
        root = {"$ref": f"#/definitions/{definition}", "definitions": root["definitions"]}
    return [error.message for error in Draft7Validator(root).iter_errors(document)]


def objects(value):
    """Every JSON object within a value."""
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    for item in value if isinstance(value, list) else []:
        yield from objects(item)


FIELD_CLAUSES = {
    "frequencies": "LIK-FREQUENCY",
    "offsets": "OBJ-OFFSET",
    "mean": "DESIGN-MISSING-CONTINUOUS",
    "indicator": "DESIGN-MISSING-CONTINUOUS",
    "missing_level": "DESIGN-MISSING-CATEGORICAL",
    "robust": "LIK-LAPLACIAN",
    "clamp": "JOHNSON-CLAMP",
    "tours": "DECIDE-TOURS",
    "boosting": "FIT-BOOST",
    "informative_missing": "FIT-PREPARE",
    "transform_covariates": "FIT-PREPARE",
    "constraints": "CONSTRAIN-FIT",
}
VALUE_CLAUSES = {
    "activation": {"tanh": None, "gaussian": "NET-GAUSSIAN", "linear": "NET-LINEAR"},
    "family": {"su": "JOHNSON-SU", "sb": "JOHNSON-SB"},
    "penalty": {
        "squared": None,
        "absolute": "PEN-ABSOLUTE",
        "weight-decay": "PEN-DECAY",
        "none": "PEN-NONE",
    },
}


def beyond_core(args):
    """The features of a request that spec/README.md keeps out of a core request."""
    found = set()
    for each in objects(args):
        found |= {FIELD_CLAUSES[key] for key in each if key in FIELD_CLAUSES}
        pairs = [*each.items(), *(("activation", name) for name in each.get("activations", []))]
        found |= {VALUE_CLAUSES[k].get(v, f"{k} {v}") for k, v in pairs if k in VALUE_CLAUSES}
        if "hidden" in each and len(each["hidden"]) != 1:
            found.add("NET-TWO-LAYERS")
        types = [response["type"] for response in each.get("responses", [])]
        if "categorical" in types and len(types) > 1:
            found.add("LIK-MIXED")
    return found - {None}
