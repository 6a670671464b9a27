"""What real wrong implementations are told: field by field, another constant, and order of harm."""
import shlex
import sys

from support import ROOT, Scratch


class Diagnosed(Scratch):
    def diagnose(self, ops, *words, adapter="ctest/support/programs/wrong_oracle.py"):
        """The mistakes named, in order. It also sets `text`, `diagnosis` and `causes`."""
        filters = [word for op in ops.split() for word in ("--op", op)]
        command = shlex.join([sys.executable, "-B", str(ROOT / adapter), *words])
        self.text = self.neuralcert("check", "--impl", command, *filters, "--show", "1000",
                                    "--json", "run.json", status=1).stdout
        self.diagnosis = self.read_json("run.json")["diagnosis"]
        self.causes = {cause["mistake"]: cause for cause in self.diagnosis["causes"]}
        return list(self.causes)


class FieldByField(Diagnosed):
    def test_two_mistakes_in_one_reply_are_both_named(self):
        made = ["null-from-training", "rmse-n-minus-1"]
        self.assertCountEqual(self.diagnose("model.evaluate", *made), made)
        shared = set(self.causes[made[0]]["cases"]) & set(self.causes[made[1]]["cases"])
        self.assertGreater(len(shared), 5)
        self.assertEqual(self.diagnosis["unmatched"], [])
        for case in shared:
            self.assertEqual(self.text.count(f"fail: {case} "), 1)

    def test_a_mistake_is_named_beside_an_uncatalogued_one(self):
        named = self.diagnose("model.evaluate", "rmse-n-minus-1", "measures.mad*1.5")
        self.assertEqual(named, ["rmse-n-minus-1"])
        self.assertEqual(self.diagnosis["unmatched_fields"], ["mad"])
        self.assertIn("part of a reply, it leaves `mad`.", self.text)

    def test_a_field_that_two_mistakes_change_is_not_blamed_on_a_third(self):
        # The second pair gives one model the misclassification rate that `intercept-first` gives.
        for made in (["null-from-training", "gaussian-n-minus-1"],
                     ["first-response-level-reference", "node-intercept-dropped"]):
            with self.subTest(made):
                self.assertCountEqual(self.diagnose("model.evaluate", *made), made)
                self.assertEqual(self.diagnosis["unmatched"], [])


class Blame(Diagnosed):
    def clauses(self, status):
        return {it["id"] for it in self.read_json("run.json")["clauses"] if it[status]}

    def test_a_wrong_mad_breaks_its_own_clause_and_no_other(self):
        self.diagnose("measures.continuous measures.errors model.evaluate", "measures.mad*1.01")
        self.assertEqual(self.diagnosis["most_basic_clause"], "MEASURE-ERRORS")
        self.assertLessEqual(self.clauses("fail"), {"MEASURE-ERRORS", "MEASURE-ERRORS-CATEGORICAL"})
        self.assertLessEqual({"MEASURE-R2-CONTINUOUS", "MEASURE-SETS"}, self.clauses("pass"))
        self.assertRegex(self.text, r"\ARoot causes\n.* with `mad` wrong and as few as [12]\.\d")

    def test_an_approximate_tanh_is_blamed_and_not_called_single_precision(self):
        ops = "network.activation network.forward objective.value"
        self.assertEqual(self.diagnose(ops, "network.tanh*1.0000001"), [])
        self.assertEqual(self.clauses("fail"), {"NET-TANH"})
        self.assertNotRegex(self.text, "float32|single")

    def test_error_codes_pass_no_clause(self):
        self.neuralcert("check", "--level", "errors", "--kind", "formula", "--json", "run.json")
        self.assertEqual(self.clauses("cases"), set())


class AnotherConstant(Diagnosed):
    def test_it_is_named_with_a_range_that_holds_it(self):
        for ops, mistake, constants in [
                ("likelihood.*", "clipped-probabilities", [1e-7, 1e-12, 2.2e-16]),
                ("measures.*", "clipped-given-probabilities", [1e-7]),
                ("network.log_odds", "log-odds-clipped", [1e-10]),
                ("likelihood.* measures.*", "sse-floored", [1e-8, 1e-300]),
                ("likelihood.*", "sad-floored", [1e-8]),
                ("likelihood.* objective.value", "residual-smoothed", [1e-4, 1e-12]),
                ("likelihood.* objective.value", "residual-smoothed-shifted", [3e-3, 1e-8]),
                ("design.scaling", "scale-floored", [1e-8]),
                ("johnson.transform", "sb-clipped", [1e-5])]:
            for constant in constants:
                with self.subTest(mistake, constant=constant):
                    self.assertEqual(self.diagnose(ops, f"{mistake}={constant}"), [mistake])
                    found = self.causes[mistake]["another_constant"]
                    self.assertTrue(found["least"] <= constant <= found["most"], found)
                    self.assertIn(f"`{mistake}` with another constant: clause", self.text)
                    self.assertIn(f"between {found['least']:g} and {found['most']:g}.", self.text)
                    self.assertEqual(self.diagnosis["unmatched"], [])

    def test_the_catalogued_constant_is_not_called_another(self):
        for mistake in ("clipped-probabilities", "sse-floored", "residual-smoothed"):
            with self.subTest(mistake):
                self.assertEqual(self.diagnose("likelihood.*", mistake), [mistake])
                self.assertNotIn("another_constant", self.causes[mistake])
                self.assertNotIn("another constant", self.text)
                self.assertEqual(self.diagnosis["unmatched"], [])

    def test_a_slightly_wrong_sum_is_not_taken_for_smoothing(self):
        for factor in (1.0001, 1.0000001, 0.9999, 0.9999999):
            with self.subTest(factor):
                named = self.diagnose("likelihood.* objective.value", f"likelihood.sad*{factor}")
                self.assertEqual(named, [])

    def test_scikit_learn_clips_at_machine_epsilon(self):
        self.diagnose("likelihood.multinomial", adapter="harness/adapters/sklearn_adapter.py")
        self.assertEqual(self.causes["clipped-probabilities"]["another_constant"],
                         {"least": 1e-18, "most": 1e-15})


class OrderOfHarm(Diagnosed):
    def test_the_more_basic_of_two_gross_mistakes_comes_first(self):
        named = self.diagnose("network.activation measures.*", "tanh-half", "rmse-n-minus-1")
        self.assertEqual(named, ["tanh-half", "rmse-n-minus-1"])
        self.assertLess(*(len(self.causes[mistake]["cases"]) for mistake in named))

    def test_a_gross_mistake_comes_before_one_that_loses_digits(self):
        named = self.diagnose("objective.gradient measures.confusion", "residual-smoothed=1e-10",
                              "rates-by-column")
        self.assertEqual(named, ["rates-by-column", "residual-smoothed"])

    def test_gross_failures_come_before_lost_digits(self):
        ops = "network.activation penalty.value"
        self.diagnose(ops, "network.tanh*1.00000001", "objective.absolute*1.7")
        self.assertEqual(self.diagnosis["most_basic_clause"][:4], "PEN-")
        self.assertIn("most basic clause of the worst failures is PEN-", self.text)
        self.diagnose(ops, "network.tanh*1.3", "objective.absolute*1.7")
        self.assertIn("most basic failing clause is NET-TANH", self.text)
