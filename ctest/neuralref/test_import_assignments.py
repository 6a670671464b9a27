"""neuralref import reads lists of assignments: SAS, MATLAB, NumPy, and those of no one language."""
import itertools
import unittest
from math import asinh, exp, tanh

from support.scoring import Scoring, sample

STEP = sample("data_step.sas")
MATLAB = sample("pasted.m")
NODE = "H1 = tanh(0.5 * ((-1) + 0.4 * a + -0.2 * b))"
POINTS = [(1, 2), (-3, 0.5), (0.25, -4)]


def network(a, b):
    return 10 + 3 * tanh(0.5 * (-1 + 0.4 * a - 0.2 * b))


class Lists(Scoring):
    def assert_imports(self, text, formula=network, *options, inputs=("a", "b"), response="y"):
        with self.subTest(text):
            model = self.imported(text, *options)
            self.assertEqual([column["name"] for column in model["inputs"]], list(inputs))
            self.assert_scores(self.predicted([dict(zip(inputs, point)) for point in POINTS]),
                               [{f"Predicted {response}": formula(*point)} for point in POINTS])

    def assert_refused(self, *cases):
        for text, *words in cases:
            with self.subTest(text):
                message = self.refusal(text)
                for word in words:
                    self.assertIn(word, message)


class Plain(Lists):
    def test_one_list_in_each_language(self):
        for text in [sample("assignments.txt"), f"{NODE}\ny = 10 + 3 * H1",
                     f"clc; clear all\n{NODE}; % it's a node\ny = 10 + 3 .* H1\ndisp(y)",
                     f"{NODE};\ny = 10 +\n  3 * h1;", f"// node\n{NODE};\ny = 10 + 3 * H1; y",
                     "H1 = TanH( 0.5 * (-1 + 0.4 * :a + -0.2 * :b) ); y = 10 + 3 * H1;",
                     f"var {NODE.replace('tanh', 'Math.tanh')};\nvar y = 10 + 3 * H1;",
                     f"  {NODE}  # node\n  y = 10\n  y += 3 * H1\n  print(y)\n",
                     f"import numpy as np\na = df['a']\nb = df['b']\n"
                     f"{NODE.replace('tanh', 'np.tanh')}\ny = 10 + 3 * H1",
                     f"{NODE}\ny = 10 + 3 * H1\nif y > 12: print(y)",
                     f"/*\nParameter Estimates\n*/\n{NODE}; y = 10 + 3 * H1;",
                     f"from math import *\ndef net(a, b):\n  {NODE}\n  return 10 + 3 * H1\n"
                     "print(net(1, 2), net(3, 4), net(5, 6), net(7, 8))",
                     "\ufeff" + sample("assignments.txt").replace("\n", "\r\n")]:
            self.assert_imports(text)

    def test_every_variable_that_nothing_uses_is_a_response(self):
        self.imported(f"n = 5; {NODE}; lift = 10 + 3 * H1; drag = 2 * H1; drag = drag + 1;")
        self.assert_scores(self.predicted([{"a": 1, "b": 2}]), [
            {"Predicted lift": network(1, 2), "Predicted drag": 1 + 2 * tanh(-0.5)}])

    def test_the_one_response_can_be_named(self):
        self.assert_imports(sample("assignments.txt"), network, "--response", "dry mass",
                            response="dry mass")

    def test_a_list_that_lost_a_line_is_refused(self):
        self.assert_refused((f"{NODE};", 'no line uses "H1"'),
                            (f"{NODE}; y = 3 * H1 + 2 * H2;", '"H2" is named as a node'),
                            (f"{NODE}; H2 = 2 * a + 1; y = 3 * H1;", 'no line uses "H2"'),
                            ("y = 3 * n; n = tanh(a);", 'no line uses "n"'),
                            (f"{NODE}\ny += 3 * H1", '"y" is read before it is set'),
                            (f"a = 1; b = 2; {NODE}; y = 3 * H1;", "give the inputs values"))

    def test_no_line_that_may_change_the_result_is_passed_over(self):
        for line in ["y = 10 ^ y", "z = exp(y)", "z = max(y, 0)", "y <- 2 * y", "+ 2 * H1",
                     "y(1) = 0", "y[0] = 0", "clear", "rescale", "y = y * pi", "y = y + eps"]:
            self.assert_refused((f"{NODE}\ny = 10 + 3 * H1\n{line}\n",))

    def test_no_stray_word_becomes_part_of_an_input(self):
        for tail in ["b\nend", "b'", "b.c", "b\\c"]:
            self.refusal(f"{NODE};\ny = 3 * H1 + {tail}")

    def test_languages_that_disagree_need_the_dialect(self):
        cases = "H1 = tanh(T - 2 * t); y = 3 * H1;"
        self.assert_refused((cases, "--dialect"), (f"{NODE};\ny = 3 * H1 // 2", "--dialect"),
                            (f"{NODE}; y = 2^3^2 * H1;", "--dialect"))
        self.assert_imports(cases, lambda a, b: 3 * tanh(a - 2 * b), "--dialect", "matlab",
                            inputs=("T", "t"))
        self.imported(cases, "--dialect", "sas")
        self.assert_scores(self.predicted([{"T": 0.5}]), [{"Predicted y": 3 * tanh(-0.5)}])

    def test_names_are_not_merged_because_matlab_refuses_the_list(self):
        self.assert_refused(
            ("H1 = tanh(T);\nH2 = tanh(T + 2 * h1);\ny = 3 * H1 + H2;", "--dialect"),
            ("H1 = tanh(D + d);\nH2 = tanh(D - 2 * d);\ny = 3 * H1\n- 2 * H2;", "--dialect"))

    def test_a_formula_in_jsl_may_spell_a_name_in_two_ways(self):
        self.assert_imports("w = 3; W * TanH( 0.5 * (-1 + 0.4 * :a + -0.2 * :b) ) + 10")

    def test_powers_and_signs_bind_as_in_each_language(self):
        for dialect, power, tower in [("matlab", "^", 64), ("matlab", ".^", 64), ("sas", "**", 512),
                                      ("python", "**", 512)]:
            text = "y = -2^2 + 2^3^2 * exp(-(a - b)^2) + 2^-1 * tanh(a);".replace("^", power)
            self.assert_imports(text, lambda a, b: -4 + tower * exp(-(a - b) ** 2) + tanh(a) / 2,
                                "--dialect", dialect)
        for dialect, text in [("python", "y = exp(-a^2)"), ("sas", "y = exp(-a^2);"),
                              ("matlab", "y = exp(-a**2)"), ("matlab", "y = 2^-1^2 * tanh(a)")]:
            self.refusal(text, "--dialect", dialect)

    def test_a_refusal_names_the_dialect_and_what_to_do(self):
        self.assert_refused(
            ("1 + Sine( :x )", "read as JSL; copy the whole"),
            ("def f(x):\n  return 2 * sin(x)", "read as Python; keep"),
            ("function score(i, o) { o.y = 1; }", "read as JavaScript; keep"),
            (STEP.replace("tanh", "sin"), "line 8, column 6", "read as SAS; keep"),
            ("% it's mine\nH1 = tanh(a .* b);\ny = 2 * H1;", "line 2", "read as MATLAB; keep"),
            ("H1 = tanh(a);\ny = H1 + 2 * H2; % kJ", '"H2"', "read as MATLAB; keep"),
            ('"""A neural network, written by neuralref export."""\ndef a(): pass', "only JSL"),
            ("H1 = tanh(a * b); y = 2 * H1;", "product", "read as a list of assignments; keep"),
            ("Parameter,Estimate\nH1_1:x,1", "read as an Estimates table; the model's saved"),
            ("#include <math.h>\nvoid score(Indata *in) {}", "looks like C,", "its Python"),
            ("#include <math.h>\nconst double w = 1;", "looks like C,"),
            ("data t; input a; y = 2 * tanh(a);", '"input"', "read as SAS"),
            ("if g in ('A') then y = 1;", "read as SAS"),
            ("Neural Net( Y( :y ), X( :a ), Go )", "launch script"),
            ("double H1 = Math.tanh(a);", "looks like C or Java"),
            ("SELECT 2 * TANH(a) AS y FROM t;", "looks like SQL"),
            ("proc ds2;\nmethod run();", "looks like SAS DS2"),
            ("H1 <- tanh(a)\ny <- 2 * H1", "looks like R,"),
            ("=10+3*TANH(A2)", "looks like a spreadsheet"),
            (sample("launch.jsl"), "JSL launch script", "no weights", "fit DATA.csv --script"))


class Sas(Lists):
    def test_the_data_step_of_jmp(self):
        model = self.imported(STEP)
        self.assertEqual([layer["activations"] for layer in model["hidden"]],
                         [["tanh", "linear"]] * 2)
        [row] = self.predicted([{"a": 1, "b": 2}])
        self.assertAlmostEqual(row["Predicted y"], 10.982071877, places=9)
        self.assertEqual(self.imported(STEP.replace("2*H1", "2*h1").replace("0.3*a", "0.3*A")),
                         model)

    def test_its_comments_declare_the_inputs_and_outputs(self):
        self.assert_refused((STEP.replace("0.1*b", "0.1*c"), '"c" is given no value'),
                            (STEP.replace("y_Predicted = THETA1;", ""), "no line sets the output"),
                            (STEP.rstrip(";\n"), 'expected ";"'))

    def test_branches_missing_values_and_probabilities(self):
        self.imported(sample("branches.sas"))
        sites, grades = {"A": 0.5, "O'Hare": -0.2, None: -0.3}, {1: -1, 2: 1}
        cells = list(itertools.product((0.5, None), [*sites, "B"], [*grades, 3], (-1, None), [0.7]))
        expected = []
        for weight, site, grade, x, z in cells:
            if site not in sites or grade not in grades:
                expected.append(None)
                continue
            first = tanh((0.8 * (weight or 1.25) + sites[site] + grades[grade] + 0.2) / 2)
            second = exp(-(0.3 * (x or 2) + 0.4 * asinh(1 + 2 * z) + (x is None)) ** 2 / 2)
            no = 1 / (1 + exp(-(2 * first + second + 1)))
            expected.append({"Probability( y=no )": no, "Probability( y=yes )": 1 - no,
                             "Most Likely y": "no" if no >= 0.5 else "yes"})
        names = ("dry weight", "site", "grade", "X", "z")
        self.assert_scores(self.predicted([dict(zip(names, row)) for row in cells]), expected)

    def test_words_of_the_language_can_be_variables(self):
        self.assert_imports("data t; set u; label = tanh(length + end); y = 2 * label; run;",
                            lambda a, b: 2 * tanh(a + b), inputs=("length", "end"))

    def test_statements_that_change_rows_or_values_are_refused(self):
        for line in ["retain H1 0;", "H1 + 1;", "if a > 0;", "if a < 0 then delete;", "output;",
                     "if a > 1 then H1 = 0;", "if a = 1 then H1 = 0;", "H1 = sum(H1, b);",
                     "H1 = H1 <> 0;", "H1 = H1 = 0;", "H1 = lag(H1);", "H1 = &scale * H1;",
                     "%rescale(H1);", "do i = 1 to 2; H1 = H1 / 2; end;", "set other;", "run;",
                     "rename a = b;", "H1 = max(a, 0);", "return;", "* never ends /* ;",
                     'if a = "&level" then H1 = 0;']:
            self.assert_refused((STEP.replace("H2 = 0.3", f"{line}\nH2 = 0.3"), "read as SAS"))
        self.assert_refused(("data t; set u(rename=(a=b));\n" + STEP, "line 1"),
                            (f"%macro m;\n{NODE}; y = 3 * H1;\n%mend;", "read as SAS"))


class Matlab(Lists):
    def test_a_function_reads_its_parameters(self):
        self.assert_imports(MATLAB, inputs=("a_in", "b_in"))
        self.assert_imports(MATLAB.replace("[y]", "y").replace("end", ""), inputs=("a_in", "b_in"))

    def test_a_result_that_is_always_nan_is_no_response(self):
        self.assert_imports(MATLAB.replace("[y]", "[z y]").replace("end", "z = NaN; end"),
                            inputs=("a_in", "b_in"))

    def test_comments_continued_lines_branches_and_two_results(self):
        self.imported(sample("branches.m"))
        cells = list(itertools.product((-1, 0.5), (2, None), "AB"))
        expected = []
        for big, small, site in cells:
            first = tanh((1 + 2 * big - (small or 4) / 4 + {"A": 0.5, "B": -0.5}[site]) / 2)
            second = exp(-(big - 1) ** 2 / 8 ** 0.5)
            expected.append({"Predicted lift": 10 + 3 * first + second / 2,
                             "Predicted drag": 1 + 2 * second})
        self.assert_scores(
            self.predicted([dict(zip(("T", "t", "site"), row)) for row in cells]), expected)

    def test_what_matlab_would_do_otherwise_is_refused(self):
        for old, new in [("3 * H1;", "3 * H1\n + 2 * H1;"), ("3 * H1", "3 * h1"), ("H1;", "H1';"),
                         ("3 * H1", "[3 -1] * H1"), ("3 * H1", "3 \\ H1"), ("3 * H1", "3i * H1"),
                         ("b_in;", "b_in(2);"), ("b_in;", "b_in; if b == NaN, b = 0; end"),
                         ("b_in;", "b_in; return"), ("b_in;", "b_in; tanh = 2;"),
                         ("end", "end\nfunction z = tanh(z)\nend"), ("net(", "tanh("),
                         ("end", "for k = 1:2, y = y / 2; end"), ("end", "%{\nend"),
                         ("[y]", "[y, z]")]:
            self.assert_refused((MATLAB.replace(old, new), "read as MATLAB"))


class NumPy(Lists):
    CODE = sample("positional-python.txt")

    def test_a_function_that_rescales_its_input_and_result(self):
        self.assert_imports(self.CODE, lambda p, t: 1e3 * (5 - 7 * tanh(0.4 + 3e-7 * p - 0.04 * t)),
                            inputs=("P", "T"))
        self.assertEqual(self.imported(self.CODE)["hidden"][0]["activations"], ["tanh"])

    def test_several_results_have_the_names_of_their_variables(self):
        model = self.imported(self.CODE.replace("return out", "low = 2 * H1_1; return out, low"))
        self.assertEqual([response["name"] for response in model["responses"]], ["out", "low"])
        self.assert_refused((self.CODE.replace("return out", "return out, 2 * out"), "variable"))

    def test_where_fills_a_missing_cell(self):
        self.imported("x = np.where(np.isnan(x), 3, x)\ny = 2 * np.exp(-np.square(x - 1))")
        self.assert_scores(self.predicted([{"x": 0.5, "id": 1}, {"x": None, "id": 2}]),
                           [{"Predicted y": 2 * exp(-0.25)}, {"Predicted y": 2 * exp(-4)}])

    def test_a_helper_is_not_taken_for_the_model(self):
        self.assert_refused((f"def half(z):\n    return 2 * tanh(z)\n{NODE}\ny = 3 * half(H1)",
                             "--function"),
                            (self.CODE + self.CODE.replace("heat", "cold"), "--function"))

    def test_names_from_elsewhere_are_no_inputs(self):
        tail = f"\n{NODE}\ny = 3 * H1"
        self.assert_refused(("from weights import b" + tail, '"b" is given no value'),
                            ("from mine import tanh" + tail, "may change"),
                            ("from mine import *" + tail, "may replace"),
                            ("from math import *" + tail + " + e", '"e" is given no value'),
                            ("a = train['a']\nb = test['b']" + tail, "line 2"))

    def test_a_change_through_a_second_name_is_refused(self):
        self.assert_refused((self.CODE.replace("P *= 1e-6", "Q = P\n    Q *= 2"), "on arrays"))


if __name__ == "__main__":
    unittest.main()
