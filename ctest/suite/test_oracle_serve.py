"""The oracle as an adapter, and its numerical derivatives against closed forms."""

import json
import math
import re
import unittest

import yaml
from support.oracle_suite import ROOT, oracle

TANH = ("network.activation", {"activation": "tanh", "values": [1]})


def replies(*requests, options=()):
    lines = [json.dumps({"id": n, "op": op, "args": args}) for n, (op, args) in enumerate(requests)]
    run = oracle("serve", *options, input="\n".join(lines) + "\n", check=True)
    return [json.loads(line) for line in run.stdout.splitlines()]


def gradient(weight, x, actual, **more):
    """Of the network tanh(weight x), for each row of x."""
    args = {
        "hidden": [{"activations": ["tanh"], "weights": [[weight, 0]]}],
        "output": [[1, 0]],
        "responses": [{"name": "y", "type": "continuous"}],
        "design": [[each, 1] for each in x],
        "actual": [[y] for y in actual],
        "penalty": "none",
        "lambda": 0,
    }
    return replies(("objective.gradient", args | more))[0]["result"]


class Protocol(unittest.TestCase):
    def test_offers_every_formula_and_decision_op_of_the_spec(self):
        ops = yaml.safe_load((ROOT / "spec" / "ops.yaml").read_bytes())["ops"]
        hello, fit = replies(("hello", {"protocol": 1}), ("fit.johnson", {"values": []}))
        self.assertCountEqual(hello["result"]["ops"],
                              [op for op in ops if ops[op]["kind"] != "fit"])
        self.assertEqual((fit["id"], set(fit)), (1, {"id", "unsupported"}))

    def test_a_mistake_reaches_every_op_built_on_its_function(self):
        network = {
            "hidden": [{"activations": ["tanh"], "weights": [[1]]}],
            "output": [[2, 0]],
            "design": [[1]],
        }
        for options, z in [((), 1), (("--mistake", "tanh-half"), 0.5)]:
            node, forward = replies(TANH, ("network.forward", network), options=options)
            self.assertAlmostEqual(node["result"]["values"][0], math.tanh(z), 14)
            self.assertAlmostEqual(forward["result"]["outputs"][0][0], 2 * math.tanh(z), 14)

    def test_refuses_an_unknown_mistake(self):
        run = oracle("serve", "--mistake", "nonesuch", input="")
        self.assertEqual(run.returncode, 2)
        self.assertIn("no mistake nonesuch", run.stderr)

    def test_every_formula_and_decision_clause_has_a_mistake(self):
        spec = "".join(page.read_text("utf-8") for page in (ROOT / "spec").glob("[0-9]*.md"))
        clauses = dict(re.findall(r"^## ([A-Z0-9-]+):.*\n>.*tolerance: (.*)", spec, re.MULTILINE))
        catalogue = yaml.safe_load((ROOT / "golden" / "mistakes.yaml").read_bytes())["mistakes"]
        self.assertEqual(
            {clause for mistake in catalogue for clause in mistake["clauses"]},
            {
                name
                for name, rule in clauses.items()
                if rule != "fit" and not name.startswith("FIT-")
            },
        )


class Derivatives(unittest.TestCase):
    def test_agree_with_the_chain_rule_in_any_unit(self):
        x, actual = [0.5, -1.25, 2], [1, -2, 0.25]
        nodes = [math.tanh(0.75 * each) for each in x]
        residuals = [y - node for y, node in zip(actual, nodes)]
        expected = (
            -3
            * sum(r * (1 - h * h) * each for r, h, each in zip(residuals, nodes, x))
            / sum(r * r for r in residuals)
        )
        for unit in (1, 2.0**300, 2.0**-300):
            found = gradient(0.75 / unit, [each * unit for each in x], actual)["hidden"][0][0][0]
            self.assertAlmostEqual(found / unit, expected, 13)

    def test_a_kink_has_slope_zero_and_a_point_beside_it_does_not(self):
        for weight, expected in [(0, 0), (1e-200, 3), (-1e-200, -3)]:
            found = gradient(weight, [0, 0], [1, 2], penalty="absolute", **{"lambda": 3})
            self.assertEqual(found["hidden"][0][0][0], expected)

    def test_a_true_zero_has_no_noise(self):
        # The residuals are 0, 1 and -1: one kink, and two signs that cancel.
        robust = [{"name": "y", "type": "continuous", "robust": True}]
        found = gradient(0, [0.3, 0.7, 0.7], [0, 1, -1], responses=robust)
        self.assertEqual(found, {"hidden": [[[0, 0]]], "output": [[0, 0]]})

    def test_the_johnson_slope_holds_next_to_a_bound(self):
        x = 2.0**-200
        transform = {"family": "sb", "gamma": -math.log(x), "delta": 1, "location": 0, "scale": 1}
        (reply,) = replies(("johnson.likelihood", {"transform": transform, "values": [x]}))
        self.assertAlmostEqual(reply["result"]["nll"], math.log(2 * math.pi) / 2 + math.log(x), 12)


if __name__ == "__main__":
    unittest.main()
