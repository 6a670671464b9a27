"""neuralcert verify-table checks the formulas of a JMP table against its stored values and rows.

The tables are made up. Each term is built as JSL and as numbers at once.
"""
import math
from dataclasses import dataclass

import numpy as np
from scipy import optimize, special

from support import BIN, Scratch
from support.jmp_writer import Column, write_jmp

ROWS = 150
SETS = np.arange(ROWS) % 5 // 2  # 0, 0, 1, 1, 2
TRAINING = SETS == 0


@dataclass
class Term:
    text: str
    values: np.ndarray


def weighed(intercept, weights, terms):
    return Term(" + ".join([f"({intercept:.15g})", *(f"{weight:.15g} * {term.text}"
                                                     for weight, term in zip(weights, terms))]),
                intercept + sum(weight * term.values for weight, term in zip(weights, terms)))


def cells(values):
    return [None if math.isnan(it) else float(it) for it in values]


class Tables(Scratch):
    def setUp(self):
        super().setUp()
        self.draw = np.random.default_rng(1)
        self.x, self.z = self.draw.normal(size=(2, ROWS))
        self.g = self.draw.choice(list("abc"), ROWS)
        self.y = np.sin(2 * self.x) + self.z + self.draw.normal(0, 0.1, ROWS)
        self.others = []

    def node(self, *terms, edit=0.0):
        """A tanh node on the terms, or else on x, z and g."""
        first, second = self.draw.normal(size=2)
        effects = {"a": first + edit, "b": second, "c": -first - second}
        levels = Term("Match(:g, " + "".join(f'"{level}", {effect:.15g}, '
                                             for level, effect in effects.items()) + ".)",
                      np.array([effects[it] for it in self.g]))
        terms = terms or (Term(":x", self.x), Term(":z", self.z), levels)
        total = weighed(self.draw.normal(), self.draw.normal(size=len(terms)), terms)
        return Term(f"TanH(0.5 * ({total.text}))", np.tanh(total.values / 2))

    def output(self, nodes):
        return weighed(0.5, self.draw.normal(size=len(nodes)), nodes)

    def saved(self, term, name="Predicted y", title="NTanH(2)", sets=", Validation(:Sets)"):
        return Column(name, cells(term.values), formula=term.text, properties={
            "Notes": f'"Model {title}"', "Predicting": f'{{:y, Creator("Neural"){sets}}}'})

    def verify(self, *columns, status=0, **options):
        """What the record says of the first model."""
        y = self.y.tolist() if self.y.dtype.kind == "U" else cells(self.y)
        write_jmp(self.folder / "t.jmp", [
            Column("x", cells(self.x)), Column("z", cells(self.z)), Column("g", self.g.tolist()),
            Column("y", y), Column("Sets", cells(SETS), nominal=True), *columns], **options)
        self.done = self.neuralcert("verify-table", "t.jmp", "--json", "record.json", status=status)
        if status == 2:
            return None
        self.record = self.read_json("record.json")
        return (self.record["models"] or [None])[0]

    def findings(self, *columns, **options):
        return {(it["clause"], it["subject"]): it for it in self.verify(*columns, **options)["fit"]}

    def probabilities(self, odds, title="NTanH(2)"):
        chance = special.expit(odds.values)
        below = f"(1 + Exp({odds.text}))"
        names = [f"Probability( y={level} )" for level in ("no", "yes")]
        return [self.saved(Term(f"Exp({odds.text}) / {below}", chance), names[0], title),
                self.saved(Term(f"1 / {below}", 1 - chance), names[1], title),
                Column("Most Likely y", ["no" if it > 0.5 else "yes" for it in chance],
                       formula=f'IfMax(:"{names[0]}"n, "no", :"{names[1]}"n, "yes", "")')]


class StoredValues(Tables):
    def test_every_model_is_checked_and_measured_by_set(self):
        self.x[7] = math.nan
        first, second = (self.output([self.node(), self.node()]) for _ in range(2))
        counts = self.draw.integers(0, 4, ROWS)
        columns = [self.saved(first), self.saved(second, "Other", sets=""),
                   Column("n", cells(counts))]
        found = self.verify(*columns, freq="n", excluded=[0, 2])
        self.assertEqual((found["scored"], found["unscorable"]), (ROWS - 1, 1))
        counts[[0, 2, 7]] = 0
        squares = counts * np.nan_to_num(self.y - first.values) ** 2
        for number, measures in enumerate(found["measures"]):
            self.assertEqual(measures["set"], ["training", "validation", "test"][number])
            self.assertEqual(measures["n"], counts[SETS == number].sum())
            self.assertAlmostEqual(measures["sse"], squares[SETS == number].sum())
        self.assertEqual(len(found["measures"]), 3)
        self.assertEqual([(it["set"], it["n"]) for it in self.record["models"][1]["measures"]],
                         [("all", counts.sum())])
        self.neuralcert("verify-table", "t.jmp", "--rerun", "record.json")
        self.neuralcert("verify-table", "t.jmp", "--validation-column", "Sets", "--json", "by.json")
        self.assertEqual(len(self.read_json("by.json")["models"][1]["measures"]), 3)

        columns[1].cells[2] *= 1 + 1e-8  # an excluded row is scored too
        self.verify(*columns, freq="n", excluded=[0, 2], status=1)
        self.assertEqual([it["failed_rows"] for it in self.record["models"]], [[], [3]])

    def test_a_given_model_is_compared_with_the_column_that_saved_it(self):
        first, second = (self.output([self.node(), self.node()]) for _ in range(2))
        self.verify(self.saved(first), self.saved(second, "Other"))
        self.neuralref("import", "t.jmp", "--formula", "Other", "--model", "other.json")
        self.neuralcert("verify-table", "t.jmp", "--model", "other.json")

    def test_a_title_that_names_other_nodes_is_told_of(self):
        output = self.output([self.node(), self.node()])
        self.assertNotIn(("NET-FORWARD", "NTanH(2)"), self.findings(self.saved(output)))
        found = self.findings(self.saved(output, title="NTanH(3)"))
        self.assertEqual(found["NET-FORWARD", "NTanH(3)"]["outcome"], "differs")
        self.assertIn("differs from NET-FORWARD", " ".join(self.done.stdout.split()))

    def test_values_that_are_stale_or_rounded_fail(self):
        nodes = [self.node(), self.node()]
        true, edited = (weighed(1, [2, weight], nodes) for weight in (3, 3.0001))
        found = self.verify(self.saved(Term(edited.text, true.values)), status=1)
        self.assertEqual(found["diagnosis"]["causes"][0]["mistake"], "wrong-weight")
        found = self.verify(self.saved(Term(true.text, true.values.round(5))), status=1)
        self.assertEqual(found["diagnosis"]["causes"][0]["mistake"], "scores-rounded")

    def test_probabilities_levels_and_hidden_nodes_are_all_checked(self):
        self.y = np.where(self.y > 0, "yes", "no")
        lower = self.node()
        upper = [self.node(Term(":H2_1", lower.values)) for _ in range(2)]
        nodes = {"H2_1": lower, "H1_1": upper[0], "H1_2": upper[1]}
        columns = [Column(name, cells(it.values), formula=it.text) for name, it in nodes.items()]
        read = [Term(f":H1_{at + 1}", it.values) for at, it in enumerate(upper)]
        columns += self.probabilities(weighed(0.1, [3, -2], read))
        found = self.verify(*columns)
        self.assertEqual((len(found["columns"]), len(found["hidden_nodes"])), (3, 3))
        for column in columns:
            with self.subTest(column.name):
                true = column.cells[11]
                column.cells[11] = {"no": "yes", "yes": "no"}.get(true) or true + 1e-7
                self.verify(*columns, status=1)
                self.assertIn("Failing    row 12\n", self.done.stdout)
                column.cells[11] = true

    def test_a_row_without_a_positive_frequency_is_checked_but_not_measured(self):
        saved = self.saved(self.output([self.node(), self.node()]), sets="")
        counts = Column("n", [-2, None, 0] + [1] * (ROWS - 3))
        self.assertEqual(self.verify(saved, counts, freq="n")["measures"][0]["n"], ROWS - 3)
        saved.cells[0] += 1
        self.assertEqual(self.verify(saved, counts, freq="n", status=1)["failed"], 1)

    def test_a_pipe_gives_the_record_of_the_file(self):
        self.verify(self.saved(self.output([self.node(), self.node()])))
        for path in "-", "/dev/stdin":
            self.run_program("sh", "-c", 'cat t.jmp | "$@"', "sh", BIN / "neuralcert",
                             "verify-table", path, "--rerun", "record.json")

    def test_no_formula_is_passed_over(self):
        term = self.output([self.node(), self.node()])
        good, values = self.saved(term), self.saved(Term("", term.values), "Kept")
        odd = self.saved(Term(f"Sqrt({term.text})", term.values), "Odd")
        self.verify(good, odd, status=1)
        self.assertEqual(self.record["verdict"], "inconclusive")
        self.assertIn('the formula of "Odd" could not be checked', self.done.stdout)
        self.verify(odd, status=1)
        self.verify(good, self.saved(Term(term.text, term.values * math.nan), "Empty"), status=1)
        self.assertEqual([it["verdict"] for it in self.record["models"]],
                         ["conforms", "inconclusive"])
        self.verify(good, values)
        self.assertIn('for want of a formula: "Kept"', self.done.stdout.splitlines()[-1])
        for columns in ([values], []):
            self.verify(*columns, status=2)
            self.assertIn("no saved Neural formula", self.done.stderr)


class Fit(Tables):
    def test_level_terms_must_add_up_to_zero_though_the_values_follow_the_formula(self):
        for edit, outcome, status in [(0, "agrees", 0), (1e-9, "differs", 1), (0.5, "differs", 1)]:
            column = self.saved(self.output([self.node(), self.node(edit=edit)]))
            self.assertEqual(self.findings(column, status=status)["DESIGN-EFFECT", "g"]["outcome"],
                             outcome)
            self.assertEqual(self.record["models"][0]["failed"], 0)

    def test_it_says_on_which_rows_a_transform_was_fitted(self):
        self.x = np.sinh(1.5 * self.x + 0.5)

        def fitted(values):
            def likelihood(point):
                scaled = (values - point[0]) / math.exp(point[1])
                return (np.log(np.arcsinh(scaled).std()) + point[1]
                        + np.log1p(scaled ** 2).mean() / 2)
            point = optimize.minimize(likelihood, [0, 0], method="Nelder-Mead", tol=1e-10).x
            return point[0], math.exp(point[1])

        def finding(location, scale, **options):
            term = Term(f"ArcSinH((:x - ({location:.15g})) / {scale:.15g})",
                        np.arcsinh((self.x - location) / scale))
            column = self.saved(self.output([self.node(term), self.node(term)]), **options)
            found = self.findings(column)["JOHNSON-FIT", "x"]
            return found["outcome"], found["rows"]

        self.assertEqual(finding(*fitted(self.x)), ("agrees", "all"))
        self.assertEqual(finding(*fitted(self.x[TRAINING])), ("agrees", "training"))
        self.assertEqual(finding(*fitted(self.x[SETS < 2])), ("agrees", "training and validation"))
        self.assertEqual(finding(*fitted(self.x[~TRAINING]))[0], "differs")
        self.assertEqual(finding(*fitted(self.x[TRAINING]), sets="")[0], "not shown")

    def test_a_transform_may_be_its_starting_values(self):
        # JMP has given these bounds to a rating whose four quantiles are 1, 2, 4 and 6.
        self.x = np.repeat([1.0, 2, 3, 4, 5, 6, 7], [20, 35, 25, 35, 15, 16, 4])
        low, high = 0.535898384862246, 7.46410161513776
        term = Term(f"Log((:x - {low}) / ({high} - :x))", np.log((self.x - low) / (high - self.x)))
        found = self.findings(self.saved(self.output([self.node(term)])))["JOHNSON-FIT", "x"]
        self.assertEqual((found["outcome"], found["figures"]["starting_values"]), ("agrees", True))

    def test_it_says_whose_mean_stands_for_a_missing_cell(self):
        self.x[::7] = math.nan
        for mean, outcome, words in [(np.nanmean(self.x[TRAINING]), "agrees", ", the mean of the"),
                                     (np.nanmean(self.x), "agrees", ", the mean of all rows"),
                                     (0.0, "not shown", "no mean can be read"),
                                     (0.25, "differs", "; the mean of the training rows is")]:
            terms = [Term(f"If(Is Missing(:x), {mean:.15g}, :x)", np.nan_to_num(self.x, nan=mean)),
                     Term("Is Missing(:x)", np.isnan(self.x) * 1.0)]
            column = self.saved(self.output([self.node(*terms)]))
            found = self.findings(column)["DESIGN-CODING", "x"]
            self.assertEqual(found["outcome"], outcome)
            self.assertIn(words, found["detail"])

    def boosted(self, rates):
        """Stages of two random nodes, whose output weights fit what the earlier stages left."""
        categorical = self.y.dtype.kind == "U"
        actual = (self.y == "no" if categorical else self.y)[TRAINING]
        offsets, weights, nodes = np.zeros(ROWS), [], []
        for rate in rates:
            nodes += [self.node(), self.node()]
            design = np.column_stack([nodes[-2].values, nodes[-1].values, np.ones(ROWS)])

            def loss(point):
                outputs = (offsets + design @ point)[TRAINING]
                return np.sum(np.logaddexp(0, outputs) - actual * outputs if categorical
                              else (actual - outputs) ** 2)
            point = rate * optimize.minimize(loss, np.zeros(3)).x
            offsets += design @ point
            weights.append(point)
        term = weighed(sum(it[2] for it in weights), np.ravel([it[:2] for it in weights]), nodes)
        title = "NTanH(2)NBoost(9)"
        columns = (self.probabilities(term, title) if categorical
                   else [self.saved(term, title=title)])
        return {clause: it for (clause, _), it in self.findings(*columns).items()}

    def test_the_rows_show_the_stages_of_boosting(self):
        for self.y in (self.y, np.where(self.y + self.draw.normal(size=ROWS) > 0, "yes", "no")):
            found = self.boosted([0.2] * 4 + [1])
            self.assertAlmostEqual(found["BOOST-OFFSET"]["figures"]["rate"], 0.2, delta=0.01)
            self.assertAlmostEqual(found["BOOST-LAST"]["figures"]["slope"], 1, delta=0.001)
            for rates, offset, last in [([0.2] * 4 + [1], "agrees", "agrees"),
                                        ([0.2] * 5, "agrees", "differs"),
                                        ([0.2, 0.2, 1, 0.2, 1], "differs", "agrees")]:
                found = self.boosted(rates)
                self.assertEqual([found[it]["outcome"] for it in ("BOOST-OFFSET", "BOOST-LAST")],
                                 [offset, last])

    def test_stages_that_harm_the_validation_rows_are_listed(self):
        true = self.y
        for sign, outcome in ((1, "agrees"), (-1, "differs")):
            self.draw = np.random.default_rng(2)
            self.y = np.where(TRAINING, true, sign * true)
            self.assertEqual(self.boosted([0.1] * 3 + [1])["BOOST-STAGES"]["outcome"], outcome)
