"""neuralref import reads JSL and scoring code, and refuses what a model cannot hold."""
import itertools
import math
import os
import random
import resource
import sys
import types
import unittest
from math import asinh, exp, log, tanh
from unittest import mock

from support.scoring import Scoring, sample

INLINE = sample("inline-python.txt")
JAVASCRIPT = sample("javascript.txt")
LAST_LINE = '    return outdata[u"Predicted y"]\n'
FIRST_LINE = "    # H2_1\n"


def rows_of(*names):
    draw = random.Random(1)
    return [{name: draw.uniform(-3, 3) for name in names} for _ in range(20)]


def run_python(code, rows):
    """What the export itself gives."""
    library = types.SimpleNamespace(exp=exp, pow=math.pow,
                                    max_array=lambda _, values: values.index(max(values)))
    module = {}
    with mock.patch.dict(sys.modules, jmp_score=library):
        exec(code, module)
    results = [{} for _ in rows]
    for row, result in zip(rows, results):
        module["score"](row, result)
    return results


def binary(theta, name, first, last):
    return {f"Probability( {name}={first} )": exp(theta) / (1 + exp(theta)),
            f"Probability( {name}={last} )": 1 / (1 + exp(theta)),
            f"Most Likely {name}": first if theta >= 0 else last}


def place_of(text, piece):
    before = text[:text.index(piece)].split("\n")
    return f"line {len(before)}, column {len(before[-1]) + 1}: "


class Jsl(Scoring):
    def test_the_halves_are_folded_into_the_weights(self):
        model = self.imported("1 + 2 * TanH( 0.5 * (3 + 4 * :x) ) + Exp( -(0.5 * (2 * :x) ^ 2) )",
                              "--response", "yield")
        self.assertEqual(model["hidden"], [{"activations": ["tanh", "gaussian"],
                                            "weights": [[2, 1.5], [2 * math.sqrt(0.5), 0]]}])
        self.assertEqual(model["output"], [[2, 1, 1]])
        self.assertEqual(model["responses"][0]["name"], "yield")

    def test_all_activations_quoted_names_and_johnson_terms(self):
        self.imported(sample("formula.jsl"))
        rows = rows_of("x1", "a + b", "dry weight", "depth")
        expected = [{"Predicted y": 1.5 - 2 * tanh(
            0.5 * (-0.3 + 0.7 * x - 0.2 * ab + 0.4 * asinh(0.25 + 1.5 * weight)))
            + 0.75 * exp(-0.5 * (0.1 + 0.3 * ab - 0.6 * x) ** 2)
            + 0.5 * (2 + 3 * x - log((4 + depth) / (6 - depth)))}
            for x, ab, weight, depth in map(dict.values, rows)]
        outside = [{**rows[0], "depth": depth} for depth in (-4, 6, 7, None)]
        self.assert_scores(self.predicted(rows + outside), expected + [None] * 4)
        self.assertIn("bounds", self.neuralref("predict", "imported.json", "rows.csv").stderr)

    def test_a_lower_layer_repeated_inline_is_one_layer(self):
        lower = [f"TanH( 0.5 * ({node} + {node + 2} * :x) )" for node in range(40)]
        upper = [" + ".join(f"{(node * other) % 7 / 9} * {z}" for other, z in enumerate(lower))
                 for node in range(30)]
        model = self.imported(" + ".join(f"2 * TanH( 0.5 * ({node} + {text}) )"
                                         for node, text in enumerate(upper)))
        self.assertEqual([len(layer["weights"]) for layer in model["hidden"]], [40, 30])

    def test_linear_nodes_that_were_multiplied_out(self):
        self.imported("1 + 2 * :x + 3 * TanH( :z + TanH( :x - :z ) ) - TanH( 2 * (:x - 5) / 3 )")
        rows = rows_of("x", "z")
        self.assert_scores(self.predicted(rows), [
            {"Predicted y": 1 + 2 * x + 3 * tanh(z + tanh(x - z)) - tanh(2 * (x - 5) / 3)}
            for x, z in map(dict.values, rows)])

    def test_columns_with_levels_and_missing_value_coding(self):
        self.imported(sample("columns.jsl"))
        effects = {"A": 0.5, 'B "b"': -0.1, None: 0.3}
        rows = [{"x": x, "site": site} for x in (-9, 0.5, None) for site in [*effects, "new"]]
        self.assert_scores(self.predicted(rows), [
            None if site == "new" else binary(1 + 2 * tanh(0.5 * (
                0.2 + (0.8 * 1.25 - 0.3 if x is None else 0.8 * x) + effects[site])),
                "y", "no", "yes") for x, site in map(dict.values, rows)])

    def test_nodes_that_differ_in_their_stand_in(self):
        self.imported("TanH( If( Is Missing( :x ), 1, 2 * :x ) ) + "
                      "TanH( If( Is Missing( :x ), -3, 1e-9 * :x ) )")
        self.assert_scores(self.predicted([{"x": 0.2, "id": 1}, {"x": None, "id": 2}]), [
            {"Predicted y": tanh(0.4) + tanh(2e-10)}, {"Predicted y": tanh(1) + tanh(-3)}])

    def test_names_ignore_case_and_spaces(self):
        model = self.imported(sample("one_name_twice.jsl"))
        self.assertEqual([column["name"] for column in model["inputs"]], ["Body Mass"])
        self.assert_scores(self.predicted([{"Body Mass": 2}]),
                           [{"Predicted y": 1 + 2 * tanh(0.6) + 3 * tanh(1.3)}])
        columns = sample("columns.jsl")
        self.assertEqual(self.imported(columns.replace(":H1_1", ':"h 1_1"n')
                                       .replace("1.25, :x", '1.25, :Name("X")')),
                         self.imported(columns))

    def test_text_as_windows_and_documents_save_it(self):
        text = sample("formula.jsl")
        model = self.imported(text)
        self.assertEqual(self.imported("\ufeff" + text.replace("\n", "\r\n")), model)
        self.assertEqual(self.imported(text.replace("-", "\u2212").replace(" *", "\xa0*")), model)
        self.assertEqual(self.imported(text.encode("utf-16"), "--encoding", "UTF-16"), model)

    def test_refusals_say_where_and_why(self):
        for text, piece, why in [
            ("1 +\n  2 * Sine( :x )", "Sine", "no such call"),
            ("TanH( :é * :b )", "* :b", "product"),
            ("TanH( :x ^ 3 )", "^", "power"),
            ("1 + Exp( :x )", "Exp", "an exp belongs"),
            ("Exp( :x ^ 2 )", "Exp", "an exp belongs"),
            ("TanH( Log( :x ) )", "Log", "Johnson Sb"),
            ("TanH( Log( (1 + :x) / (2 + :x) ) )", "Log", "Johnson Sb"),
            ("TanH( Log( (1 + :x) / (2 - :z) ) )", "Log", "Johnson Sb"),
            ("TanH( 1 + TanH( 2 + TanH( :x ) ) )", "TanH( 1", "two hidden layers"),
            ("TanH( :x ) + TanH( ArcSinH( :x ) )", "ArcSinH", "transformed differently"),
            ("TanH( Max( :x, 0 ) )", "Max", "limited to a range"),
            ('TanH( Match( :g, "A", 1, 0 ) )', "Match", "not named"),
            ('TanH( Match( :g, "A", 1 ) ) + TanH( Match( :g, "B", 1 ) )', 'Match( :g, "B"',
             "levels"),
            ("TanH( If( :x > 0, 1, 2 ) )", ">", "no \">\""),
            ("TanH( x )", "x", "no value"),
            ("Exp( TanH( :x ) ) / (1 + Exp( TanH( :x ) ))", "Exp", "every level"),
            ("TanH( :x ) 2", "2", "expected an operator"),
            ("1e999 * TanH( :x )", "1e999", "does not fit"),
            ("1 + . * TanH( :x )", "1", "missing"),
            ("42", "42", "no input"),
            ('TanH( :Name("x) )', '"', "never ends"),
            ('New Column( "y", Formula( :x ) ); Delete Rows( 1 )', "Delete", "New Column"),
        ]:
            with self.subTest(text):
                message = self.refusal(text)
                self.assertIn(place_of(text, piece), message)
                self.assertIn(why, message)

    def test_the_model_is_never_written_over_the_export(self):
        path = self.write("formula", "TanH( :x )")
        self.neuralref("import", path, "--model", path, status=1)
        self.assertEqual(path.read_text(), "TanH( :x )")


class Python(Scoring):
    def test_inline_code_with_two_layers_and_two_responses(self):
        model = self.imported(INLINE)
        self.assertEqual([sorted(layer["activations"]) for layer in model["hidden"]],
                         [["gaussian", "linear", "tanh"]] * 2)
        rows = rows_of("x", "café", "z")
        self.assert_scores(self.predicted(rows), run_python(INLINE, rows))

    def test_accumulators_and_a_categorical_response(self):
        code = sample("accumulator-python.txt")
        self.assertEqual(self.imported(code)["responses"][0]["levels"], ["<=5", "<=9", "<=12"])
        rows = rows_of("x", "z")
        self.assert_scores(self.predicted(rows), run_python(code, rows))
        self.assertIn("not named as", self.refusal(code.replace('= u"<=9"', '= u"<=5"')))
        self.assertIn("add up to 1", self.refusal(code.replace("= 1 / (1 + ", "= 1 / (2 + ")))

    def test_lines_that_cannot_affect_the_score_are_passed_over(self):
        model = self.imported(INLINE)
        for line in ['"""Scores one row."""', 'print("row", indata, end="")', "pass; t = 3",
                     'print(f"{indata!r:>9}")', 'print "row", indata', "start = time.time()",
                     'if indata["x"] < 0 and "id" not in indata:\n        logger.warning("low")',
                     'unused = indata["id"] * indata["x"]', "from math import tanh"]:
            with self.subTest(line):
                self.assertEqual(self.imported(INLINE.replace(FIRST_LINE, f"    {line}\n")), model)
        for code in ['open("ran", "w").close()', "limit: float = 2\nif exp: row = {}",
                     "def other(log):\n    exp = 3\n    score = exp\n    return score",
                     'if __name__ == "__main__":\n    for x in (1, 2):\n'
                     '        print(score({"x": x}, outdata={}))']:
            with self.subTest(code):
                self.assertEqual(self.imported(f"{INLINE}\n{code}\n"), model)
        self.assertFalse((self.folder / "ran").exists())

    def test_lines_that_change_an_input_or_an_output_are_refused(self):
        before = ['indata[u"x"] = indata[u"x"] * 2', "indata = scaled(indata)", "clean(indata)",
                  'indata.update(x=1)', 'row = indata; row["x"] = 0', 'del indata["x"]',
                  'if indata["x"] < 0: return None', 'assert indata["x"] > 0', "tanh = sin",
                  'if indata["x"] < 0: raise ValueError("low")', 'print(f"{indata.clear()}")',
                  'for key in indata: indata[key] /= 2', 'row = indata or {}; row["x"] = 0']
        after = ['outdata[u"Predicted y"] *= 2', 'outdata[u"Predicted y"] = 0',
                 'if indata["x"] > 2: outdata[u"Predicted y"] = 0', "outdata.clear()",
                 'return max(outdata[u"Predicted y"], 0)', 'return 2 * outdata[u"Predicted y"]',
                 'outdata["note"] = "hello"', 'outdata["cost"] = exp(outdata[u"Predicted y"])']
        edits = [(line, INLINE.replace(FIRST_LINE, f"    {line}\n")) for line in before]
        edits += [(line, INLINE.replace(LAST_LINE, f"    {line}\n{LAST_LINE}")) for line in after]
        for line, code in edits:
            with self.subTest(line):
                where = place_of(code, "tanh((" if line == "tanh = sin" else line)
                self.assertIn(where.split("column")[0], self.refusal(code))

    def test_a_branch_on_a_node_is_refused(self):
        for line in ('if indata["x"] > 2: H2_1 = 0', 'if indata["flag"] == 1: H2_1 = 0',
                     "H2_1 = H2_1 * SCALE"):
            code = INLINE.replace("    H1_1_1 =", f"    {line}\n    H1_1_1 =")
            self.assertIn(place_of(code, line).split(",")[0] + ",", self.refusal(code))

    def test_code_around_score_that_could_change_it_is_refused(self):
        for line in ["tanh = sin", "def tanh(z): return z", "from mine import tanh", "tanh, b = c",
                     "from math import sin as tanh", "from mine import *", "jmp.exp = abs",
                     "score = twice(score)", "def score(indata, outdata): pass",
                     "def patch(): jmp.exp = abs", "def patch(): global tanh; tanh = abs",
                     "for tanh in (abs,): pass", "setattr(jmp, 'exp', abs)", "tanh: object = abs"]:
            with self.subTest(line):
                self.assertIn(f"line {INLINE.count(chr(10)) + 1},", self.refusal(INLINE + line))
        self.assertIn("decorator", self.refusal(INLINE.replace("def score", "@twice\ndef score")))

    def test_the_number_of_a_second_save_is_no_part_of_a_name(self):
        code = sample("second-save-python.txt")
        other = '    outdata[u"Predicted {}"] = H1_1_1\n    return outdata'
        for text, names in [
                (code, ["y"]), (code.replace("y_1", "y 2"), ["y"]),
                (code.replace('u"y"', 'u"y_1"'), ["y_1"]),
                (code.replace('u"y"', 'u"y_1"').replace("Predicted y_1", "Predicted y_1_1"),
                 ["y_1"]),
                (code.replace("    return outdata", other.format("z_1")), ["y", "z"]),
                (code.replace("    return outdata", other.format("y")), ["y_1", "y"])]:
            with self.subTest(text):
                self.assertEqual([one["name"] for one in self.imported(text)["responses"]], names)
        self.imported('New Column( "Predicted y_1", Formula( 2 * TanH( :a ) ) )', "--response", "y")
        self.assert_scores(self.predicted([{"a": 1}]), [{"Predicted y": 2 * tanh(1)}])

    def test_another_function_can_be_named(self):
        renamed = INLINE.replace("def score", "def drag")
        self.assertIn("--function", self.refusal(renamed))
        self.assertEqual(self.imported(renamed, "--function", "drag"), self.imported(INLINE))


class JavaScript(Scoring):
    def test_categorical_inputs_and_renamed_outputs(self):
        self.imported(JAVASCRIPT)
        grades, sites = {1: -1.5, 2: 1.5}, {"A": 0.5, "B": 0.25, "C": -0.75}
        cells = list(itertools.product([*grades, 3], [*sites, "D"], (-1, 2)))
        self.assert_scores(
            self.predicted([dict(zip(("grade", "site", "x"), row)) for row in cells]),
            [binary(0.2 + 2 * tanh(0.1 + 0.3 * x + 0.5 * (grades[grade] + sites[site])),
                    "enrolled", "1", "2") if grade in grades and site in sites else None
             for grade, site, x in cells])

    def test_edits_that_change_the_score_are_refused(self):
        node = "    H1_1 = Math"
        for old, new in [(node, 'indata["x"] = 0;\n' + node), (node, "indata.x++;\n" + node),
                         (node, "console.log(indata.x = 0);\n" + node),
                         (node, "if (indata.x > 1) { _temp_1 = 0; }\n" + node),
                         (node, 'if (indata.flag === 1) { _temp_1 = 0; }\n' + node),
                         (node, "{ let _temp_1 = 0; }\n" + node),
                         ("console.warn(", "_temp_0 = 0; console.warn("),
                         ("        }\n        break;\n        case 1", "        }\n        case 1"),
                         ("module.exports", "Math.tanh = Math.sin;\nmodule.exports"),
                         ("module.exports", "score = twice(score);\nmodule.exports"),
                         ('require("./jmp_score.js")', "{numeq: function() { return true; }}")]:
            with self.subTest(new):
                self.assertIn(old, JAVASCRIPT)
                self.refusal(JAVASCRIPT.replace(old, new))


@unittest.skipIf(os.environ.get("NEURALSPEC_SANITIZED"), "the sanitizers need more address space")
class Limits(Scoring):
    def neuralref(self, *words, **options):
        def cap():
            resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))
            resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
        return super().neuralref(*words, preexec_fn=cap, **options)

    def test_nesting_up_to_the_limit_is_read_and_past_it_refused(self):
        self.imported("(" * 190 + "TanH( :x )" + ")" * 190)
        deep = 100_000
        for text in ["(" * deep + ":x" + ")" * deep, "- " * deep + ":x", "2 ^ " * deep + ":x",
                     "Local( {}, " * deep, "function score(i, o) " + "{" * deep,
                     "y = " + "(" * deep, "do; " * deep + "y = 1;", "y = 1\n" + "if a\n" * deep,
                     "y = 1; " + "select; when (1) " * deep, "a = 2 * (a + 1);\n" * 1000,
                     "def score(i, o):\n return " + "1 if 1 else " * deep,
                     "def score(i, o):\n a = i['x']\n" + " a = 2 * (a + 1)\n" * 1000]:
            with self.subTest(text[:30]):
                self.assertIn("limit of 200", self.refusal(text))

    def test_a_long_sum_does_not_nest(self):
        model = self.imported("TanH( " + " + ".join(["0.5 * :x"] * 50_000) + " )")
        self.assertEqual(model["hidden"][0]["weights"], [[25_000, 0]])

    def test_a_sum_that_doubles_is_refused(self):
        self.assertIn("limit on work",
                      self.refusal("def score(i, o):\n a = i['x']\n" + " a = a + a\n" * 80))
        self.assertIn("limit on work", self.refusal("a = a + a;\n" * 80))

    def test_a_long_list_is_read(self):
        model = self.imported("".join(f"H{n} = tanh({n} + x);\n" for n in range(20_000))
                              + "y = " + " + ".join(f"H{n}" for n in range(20_000)) + ";")
        self.assertEqual(len(model["output"][0]), 20_001)

    def test_a_sparse_text_cannot_ask_for_a_huge_matrix(self):
        text = " + ".join(f"TanH( :x{node} )" for node in range(4000))
        self.assertIn("limit of 10000000", self.refusal(text))

    def test_a_text_past_the_limit_is_refused(self):
        self.assertIn("64 MiB", self.refusal(("1" * (1 << 20) + "\n") * 65))


if __name__ == "__main__":
    unittest.main()
