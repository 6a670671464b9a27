"""neuralref fit: the cross-validated figure, the saved sets, and the two engines."""
import random
import statistics

from support.tables import SETS, Tables, made_up, records, with_cell, with_column

ROWS = made_up(90)
Y = ("--y", "y", "--exclude", "kind")


def noise(seed, count=30):
    draw = random.Random(seed)
    return [list("abcdey")] + [[draw.gauss(0, 1) for _ in range(6)] for _ in range(count)]


class CrossValidated(Tables):
    def outer(self):
        return self.report["responses"][0].get("cross_validated")

    def test_pure_noise_gets_no_credit(self):
        flattered, honest = [], []
        for seed in range(6):
            self.fit(noise(seed), "--y", "y", "--kfold", 5, "--tours", 3)
            flattered.append(self.report["responses"][0]["sets"]["validation"]["generalized_r2"])
            honest.append(self.outer()["generalized_r2"])
        self.assertGreater(max(flattered), 0.2)
        self.assertLess(statistics.mean(honest), 0)
        self.assertLess(max(honest), 0.1)

    def test_it_is_a_column_in_every_report_with_the_fields_of_a_set(self):
        self.fit(ROWS, "--y", "y", "--y", "kind", "--html", "page.html")
        for response in self.report["responses"]:
            self.assertEqual(response["cross_validated"].keys(),
                             response["sets"]["training"].keys())
            self.assertEqual(response["cross_validated"]["n"], 90)
        self.assertGreater(self.outer()["generalized_r2"], 0.8)
        self.assertEqual(self.report["cross_validation"], {"folds": 5, "unscored": 0})
        self.assertRegex(self.text, r"Measure +Training +Validation +Cross-validated\n")
        self.assertRegex((self.folder / "page.html").read_text(), r"<th[^>]*>Cross-validated<")

    def test_it_is_no_part_of_the_fit(self):
        seen = []
        for words in ([], ["--cross-validate", 0], ["--cross-validate", 3, "--threads", 1]):
            model = self.fit(ROWS, *Y, *words)
            seen.append((model, self.report["evaluations"], self.report["trace"]))
            self.assertEqual(self.outer() is None, 0 in words)
        self.assertEqual(seen, [seen[0]] * 3)
        alone = self.outer()
        self.fit(ROWS, *Y, "--cross-validate", 3, "--threads", 4)
        self.assertEqual(self.outer(), alone)

    def test_by_default_only_without_test_rows_and_under_200_validation_rows(self):
        long = made_up(400)
        for count, expected in ((199, True), (200, False)):
            self.fit(with_column(long, "Validation", lambda row: SETS[row < count]), *Y)
            self.assertEqual(self.outer() is not None, expected)
        tested = with_column(ROWS, "Validation", lambda row: SETS[row % 5])
        self.fit(tested, *Y)
        self.assertIsNone(self.outer())
        self.fit(tested, *Y, "--cross-validate", 4)
        before = self.outer()
        self.assertEqual(before["n"], 72)
        self.fit(with_cell(tested, "y", 3, "500"), *Y, "--cross-validate", 4)
        self.assertEqual(self.outer(), before)

    def test_given_folds_are_held_out_whole(self):
        """Each fold's rows are copies, so a fit that has seen one of them knows the others."""
        draw = random.Random(1)
        groups = [[draw.gauss(0, 1) for _ in range(4)] + [fold] for fold in range(12)]
        table = [["a", "b", "c", "y", "fold"]] + groups * 6
        for words, folds in (([], 10), (["--cross-validate", 3], 3),
                             (["--cross-validate", 50], 12)):
            self.fit(table, "--y", "y", "--tanh", 6, "--validation-column", "fold", *words)
            self.assertEqual(self.report["cross_validation"]["folds"], folds)
            self.assertLess(self.outer()["generalized_r2"], 0.3)
        self.fit(table, "--y", "y", "--tanh", 6, "--exclude", "fold", "--kfold", 5)
        self.assertGreater(self.outer()["generalized_r2"], 0.9)

    def test_it_equals_fits_made_one_by_one(self):
        folded = with_column(ROWS, "fold", lambda row: row % 5)
        self.fit(folded, *Y, "--validation-column", "fold")
        pooled, sse = self.outer(), 0
        for held in range(5):
            self.fit([row for row in folded if row[-1] != str(held)], *Y, "--validation-column",
                     "fold", "--cross-validate", 0)
            self.save([row for row in folded if row[-1] in ("fold", str(held))], "held.csv")
            self.neuralref("evaluate", "model.json", "held.csv", "--json", "held.json")
            sse += self.read_json("held.json")["responses"][0]["sets"]["training"]["sse"]
        self.assertAlmostEqual(pooled["sse"], sse, 9)

    def test_a_level_in_one_row_is_counted_apart(self):
        self.fit(with_cell(with_cell(ROWS, "site", 0, "east"), "kind", 1, "a-few"), "--y", "kind")
        self.assertEqual((self.outer()["n"], self.report["cross_validation"]["unscored"]), (88, 2))
        self.assertLess(self.outer()["misclassification"], 0.3)
        self.assertIn("2 row(s) have a level", self.text)

    def test_when_it_cannot_be_had_the_default_keeps_the_fit_and_a_request_is_refused(self):
        self.fit(ROWS[:5], "--y", "y", "--x", "a")
        self.assertIsNone(self.outer())
        self.assertIn("no cross-validated figure", self.notes)
        self.assert_fit_refused(ROWS, (*Y, "--cross-validate", 91), "91 folds but only 90 rows")
        self.assert_fit_refused(ROWS, (*Y, "--cross-validate", 1), "2 or more", status=2)


class SavedSets(Tables):
    def test_they_repeat_the_fit(self):
        table = with_cell(ROWS, "y", 4, "")
        for words, column in (([], "set"), (["--kfold", 4], "fold")):
            model = self.fit(table, *Y, *words, "--save-sets", "sets.csv")
            saved = records((self.folder / "sets.csv").read_text())
            self.assertEqual(saved[4], {"row": "5", "set": "", "fold": ""})
            self.assertEqual(sum(row["set"] == "validation" for row in saved),
                             self.report["rows"]["validation"])
            again = with_column(table, "part", lambda row: saved[row][column])
            self.assertEqual(self.fit(again, *Y, "--validation-column", "part"), model)

    def test_they_cannot_replace_the_table(self):
        self.assert_fit_refused(ROWS, (*Y, "--save-sets", "data.csv"), "data.csv")


class Engines(Tables):
    def test_both_take_the_same_first_steps_to_as_good_a_fit(self):
        reports = {}
        for engine in ("plain", "fast"):
            self.fit(ROWS, "--y", "y", "--y", "kind", "--robust", "--engine", engine)
            self.assertEqual(self.report["engine"], engine)
            measures = self.report["responses"][0]["sets"]["validation"]
            self.assertGreater(measures["generalized_r2"], 0.7)
            reports[engine] = self.report
        plain, fast = (report["trace"]["searches"][0]["scouts"][0]["runs"][0]["training"]
                       for report in reports.values())
        for first, second in zip(plain[:3], fast[:3], strict=True):
            self.assertAlmostEqual(first, second, 8)


class Frequencies(Tables):
    def test_shares_are_refused_by_name_wherever_their_sum_is_a_count(self):
        self.save(with_column(ROWS, "w", lambda row: 1 / 90))
        for words in (["pca"], ["legacy", *Y], ["tune", *Y], ["fit", *Y, "--criteria"],
                      ["fit", *Y, "--pca", 2], ["fit", *Y, "--transform-covariates"]):
            done = self.neuralref(*words, "data.csv", "--freq", "w", status=1)
            self.assertRegex(done.stderr, r"frequencies of the (90 rows used sum to 1,|60 rows "
                                          r"used sum to 0.666667,).*multiply them by 90 ")

    def test_a_fit_takes_them(self):
        for words in ([], ["--boost", 3], ["--robust"]):
            self.fit(with_column(ROWS, "w", lambda row: 1 / 90), "--y", "y", "--y", "kind",
                     "--freq", "w", *words)
            for response, floor in zip(self.report["responses"], (0.7, 0.3)):
                self.assertGreater(response["sets"]["validation"]["generalized_r2"], floor)
