"""What the table of options gives every command: bounds, wrong calls, and lines in the report."""
import json
import unittest

from support import PENGUINS
from support.pages import Paged

FIT = ("fit", PENGUINS, "--y", "body_mass_g", "--tanh", 1, "--cross-validate", 0)


class WrongCalls(Paged):
    def test_each_kind_of_value_is_checked(self) -> None:
        for words, message in (
                (["--tours", 0], "--tours: Value 0 not in range 1 to 10000"),
                (["--tours", 2.5], "--tours: Value 2.5 not in range"),
                (["--seed", 2 ** 64], f"--seed: Value {2 ** 64} not in range"),
                (["--tours", "1.0"], "or not a whole number"),
                (["--kfold", "3x"], "Could not convert: --kfold = 3x"),
                (["--holdback", ""], "Could not convert: --holdback"),
                (["--robust=maybe"], "Could not convert: --robust = maybe"),
                (["--search", "best"], "--search: best not in {plain,aided}"),
                (["--decimal", "tab"], '--decimal: "\\t" cannot be used. The decimal mark'),
                (["--json", ""], "--json: the path is empty"),
                (["--learning-rate", 0.5], "--learning-rate requires --boost"),
                (["--holdback", 0.5, "--kfold", 3], "--holdback excludes --kfold")):
            with self.subTest(words):
                self.assertIn(message, self.neuralref(*FIT, *words, status=2).stderr)

    def test_one_outer_fold_is_refused_however_it_is_spelt(self) -> None:
        self.assertIn("--cross-validate: must be 0, or 2 or more",
                      self.neuralref(*FIT[:-1], "01", status=2).stderr)


class Search(Paged):
    def test_only_the_plain_search_is_reported(self) -> None:
        aided = self.page(*FIT, "--search", "aided", "--json", "aided.json")
        plain = self.page(*FIT, "--search", "plain", "--json", "plain.json")
        self.assertEqual(plain.facts()["Search"], "plain")
        self.assertNotIn("Search", aided.facts())
        self.assertEqual(self.read_json("plain.json")["search"], "plain")
        self.assertNotIn("search", self.read_json("aided.json"))
        self.assertNotEqual(self.read_json("plain.json")["trace"],
                            self.read_json("aided.json")["trace"])
        self.assertRegex(self.neuralref(*FIT, "--search", "plain").stdout, r"Search +plain")

    def test_the_plain_search_warns_of_several_responses(self) -> None:
        for words, warns in {("--search", "plain"): False, ("--y", "sex"): False,
                             ("--y", "sex", "--search", "plain"): True}.items():
            self.assertEqual("--search aided" in self.neuralref(*FIT, *words).stderr, warns)

    def test_serve_takes_it(self) -> None:
        rows = [[row / 10] for row in range(-20, 20)]
        request = json.dumps({"id": 1, "op": "fit.network", "args": {
            "inputs": [{"name": "x", "type": "continuous"}], "rows": rows,
            "responses": [{"name": "y", "type": "continuous"}],
            "actual": [[x * x + index % 3 / 10] for index, [x] in enumerate(rows)],
            "hidden": [["tanh", "tanh"]], "penalty": "squared", "validation": {"holdback": 0.3},
            "seed": 1}})
        default, aided, plain = (
            json.loads(self.neuralref("serve", *words, input=request + "\n").stdout)["result"]
            for words in ([], ["--search", "aided"], ["--search", "plain"]))
        self.assertEqual(default, aided)
        self.assertNotEqual(default, plain)


if __name__ == "__main__":
    unittest.main()
