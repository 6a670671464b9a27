"""Tables of counts, rows that belong together, and copies, as the commands report them."""
import random
from collections import Counter, defaultdict

from support.tables import Tables, records, with_cell, with_cells, with_column

# Dawson (1995), as R's datasets have it.
ABOARD = [0, 0, 35, 0, 0, 0, 17, 0, 118, 154, 387, 670, 4, 13, 89, 3,
          5, 11, 13, 0, 1, 13, 14, 0, 57, 14, 75, 192, 140, 80, 76, 20]
CELLS = [[rank, sex, age, survived] for survived in ("No", "Yes") for age in ("Child", "Adult")
         for sex in ("Male", "Female") for rank in ("1st", "2nd", "3rd", "Crew")]
TITANIC = with_column([["class", "sex", "age", "y"], *CELLS], "n", ABOARD.__getitem__)
COUNTS = ("--y", "y", "--freq", "n")
QUICK = ("--y", "y", "--cross-validate", 0, "--tanh", 1)


def repeated_noise(name_of=str, subjects=30):
    """Each subject's row comes four times."""
    draw = random.Random(1)
    rows = [[name_of(subject), *(f"{draw.gauss(0, 1):.3f}" for _ in range(7))]
            for subject in range(subjects)]
    return [["who", *"abcdefy"], *rows * 4]


class Sets(Tables):
    def measures(self, name):
        response = self.report["responses"][0]
        return response.get(name) or response["sets"][name]

    def saved(self):
        return records((self.folder / "sets.csv").read_text())

    def page(self):
        return (self.folder / "page.html").read_text()


class Counts(Sets):
    def test_the_titanic_is_learnt_from_any_seed(self):
        for seed in range(1, 11):
            self.fit(TITANIC, *COUNTS, "--seed", seed)
            self.assertGreater(self.measures("training")["roc_areas"][0], 0.73)
            self.assertEqual(self.measures("validation")["n"], 734)

    def test_a_tally_stays_one_when_a_cell_is_listed_twice(self):
        cells = [[a, b, y, 50 + 7 * a + b] for a in range(6) for b in range(6) for y in "pq"]
        self.fit([["a", "b", "y", "n"], *cells, cells[9]], *COUNTS)
        self.assertIn("people were drawn", self.text)

    def test_large_counts_stay_counts_without_their_empty_cells_and_a_column(self):
        cells = [[*row[:4], 10 * count] for row, count in zip(TITANIC[1:], ABOARD) if count]
        for inputs in ("class,sex", "sex,age", "class"):
            self.fit([TITANIC[0], *cells], *COUNTS, "--x", inputs)
            self.assertEqual(self.measures("validation")["n"], 7336)

    def test_a_column_of_counts_is_no_input_by_default(self):
        self.assert_fit_refused(TITANIC, ["--y", "y"], 'give --freq "n"')
        self.fit(with_column(repeated_noise()[:31], "n", str), *QUICK, "--exclude", "who")
        self.assertEqual(self.model["inputs"][-1]["name"], "n")

    def test_the_user_may_say_what_the_frequencies_are(self):
        self.fit(TITANIC, *COUNTS, "--freq-as", "weights")
        self.assertNotIn("divided", self.report["rows"])
        people = with_column(repeated_noise()[:31], "n", lambda i: 100 + i)
        self.fit(people, *COUNTS, "--x", "a", "--freq-as", "counts")
        self.assertEqual(self.report["rows"]["divided"], 30)
        self.assert_fit_refused(with_cell(people, "n", 3, "2.5"),
                                [*COUNTS, "--x", "a", "--freq-as", "counts"], "whole numbers")

    def test_reports_say_what_became_of_a_row(self):
        self.fit(TITANIC, *COUNTS, "--save-sets", "sets.csv", "--html", "page.html",
                 "--cross-validate", 3)
        for text in self.text, self.page():
            self.assertIn("people were drawn: 1467 train and 734 validate", text)
        lines = Counter(part["row"] for part in self.saved())
        self.assertEqual(self.report["rows"]["divided"], list(lines.values()).count(2))
        self.assertEqual(self.measures("cross_validated")["n"], 2201)
        self.assertAlmostEqual(self.measures("cross_validated")["roc_areas"][0], 0.76, delta=0.03)

    def test_the_saved_parts_add_up_and_give_the_same_measures(self):
        for method in ("--holdback", 0.4), ("--kfold", 4):
            self.fit(TITANIC, *COUNTS, *method, "--save-sets", "sets.csv", "--html", "page.html")
            parts = self.saved()
            totals = [0] * len(CELLS)
            for part in parts:
                totals[int(part["row"]) - 1] += int(part["count"])
            self.assertEqual(totals, ABOARD)
            self.save([[*TITANIC[0], "set"], *(
                [*CELLS[int(it["row"]) - 1], it["count"], it["set"]] for it in parts)], "parts.csv")
            self.neuralref("evaluate", "model.json", "parts.csv", "--freq", "n",
                           "--validation-column", "set", "--json", "again.json")
            for name, again in self.read_json("again.json")["responses"][0]["sets"].items():
                self.assertAlmostEqual(again["nll"], self.measures(name)["nll"])
                self.assertAlmostEqual(again["roc_areas"][0], self.measures(name)["roc_areas"][0])

    def test_huge_counts_are_drawn_like_any_others(self):
        huge = with_column([TITANIC[0][:4], *CELLS], "n", lambda row: ABOARD[row] * 10**11)
        self.fit(huge, *COUNTS, "--kfold", 2)
        self.assertEqual(self.measures("validation")["n"], 2201 * 10**11 / 2)
        self.assertGreater(self.measures("validation")["roc_areas"][0], 0.76)

    def test_legacy_and_tune_draw_people_too(self):
        self.save(TITANIC)
        self.neuralref("legacy", "data.csv", *COUNTS, "--holdback", 0.5, "--nodes", 1,
                       "--json", "report.json")
        self.report = self.read_json("report.json")
        self.assertEqual(self.measures("validation")["n"], 1101)
        self.assertGreater(self.measures("validation")["entropy_r2"], 0.15)
        self.neuralref("tune", "data.csv", *COUNTS, "--nodes", 2, "--lambda", 1, "--starts", 1,
                       "--json", "tuning.json")
        self.assertLess(self.read_json("tuning.json")["candidates"][0]["risk"], 1120)

    def test_weights_on_individuals_keep_each_row_whole(self):
        table = with_column(repeated_noise()[:31], "n", lambda row: 1000 + 37 * row)
        self.fit(table, *QUICK, "--freq", "n", "--exclude", "who", "--save-sets", "sets.csv")
        self.assertIn("taken as weights", self.text)
        self.assertEqual([list(part) for part in self.saved()], [["row", "set", "fold"]] * 30)


class Together(Sets):
    def test_any_kind_of_value_makes_groups(self):
        for name_of in (str, "{:03}".format, lambda it: str(10**19 + it),
                        lambda it: f"{it // 2}{'b' * (it % 2)}"):
            table = repeated_noise(name_of)
            self.fit(table, *QUICK, "--together", "who", "--kfold", 30, "--penalty", "none",
                     "--save-sets", "sets.csv")
            folds = defaultdict(set)
            for row, part in zip(table[1:], self.saved()):
                folds[part["fold"]].add(row[0])
            self.assertEqual([len(names) for names in folds.values()], [1] * 30)
            self.assertEqual([it["name"] for it in self.model["inputs"]], list("abcdef"))

    def test_a_name_in_another_case_is_the_same_group(self):
        table = repeated_noise("p{}".format)
        mixed = with_cells(table, "who", lambda i, name: name.upper() if i > 40 else name)
        self.assertEqual(*(self.fit(rows, *QUICK, "--together", "who") for rows in (table, mixed)))

    def test_there_may_be_more_groups_than_a_column_may_have_levels(self):
        table = [["who", "x", "y"], *([f"p{it}", it % 7, it % 7 + it % 2] for it in range(10_050))]
        self.fit(table, "--y", "y", "--linear", 1, "--penalty", "none", "--search", "plain",
                 "--together", "who", "--exclude", "who")
        self.assertEqual(self.report["rows"]["validation"], 3350)

    def test_what_cannot_be_kept_together_is_refused(self):
        table = repeated_noise()
        words = ("--y", "y", "--together", "who")
        self.assert_fit_refused(with_cell(table, "who", 4, ""), words, "no value for row 5")
        self.assert_fit_refused(table, (*words, "--kfold", 31), "31 folds", "only 30 group")
        self.assert_fit_refused(repeated_noise(lambda _: "one"), words, "only 1 group")
        self.assert_fit_refused(table, (*words, "--x", "who"), "named twice")
        self.assert_fit_refused(with_column(table, "part", lambda row: int(row >= 100)),
                                (*words, "--validation-column", "part"),
                                "rows 11 and 101", "the training set", "the validation set")
        self.assert_fit_refused(with_column(table, "part", lambda row: row % 4),
                                (*words, "--validation-column", "part"), "fold 1", "fold 3")

    def test_outer_folds_take_whole_groups_even_beside_given_sets(self):
        table = with_column(repeated_noise(subjects=6), "part", lambda row: row % 2)
        self.fit(table, "--y", "y", "--tanh", 1, "--together", "who", "--validation-column", "part",
                 "--cross-validate", 10)
        self.assertEqual(self.report["cross_validation"]["folds"], 6)


class Copies(Sets):
    TABLE = [row[1:] for row in repeated_noise()]
    REMEDY = "--together copies"

    def test_every_report_tells_of_them(self):
        self.fit(self.TABLE, *QUICK, "--html", "page.html")
        told = f"{self.report['rows']['copies']['validation']} validation rows are copies"
        for text in self.text, self.notes, self.page(), " ".join(self.report["notes"]):
            self.assert_says(text, told, self.REMEDY)

    def test_the_remedy_leaves_noise_no_credit(self):
        self.fit(self.TABLE, "--y", "y", *self.REMEDY.split())
        self.assertLess(self.measures("cross_validated")["generalized_r2"], 0.1)
        self.assertNotIn("copies", self.report["rows"])

    def test_replicates_and_copies_with_a_time_stamp(self):
        rows = repeated_noise()
        for table in (with_cells(rows, "y", lambda i, y: float(y) + i / 1000),
                      with_column(rows, "stamp", lambda i: 17000 + i * i),
                      with_column(rows, "replicate", lambda i: i // 30)):
            self.fit(table, *QUICK, "--exclude", "who")
            self.assertGreater(self.report["rows"]["copies"]["validation"], 30)
            self.fit(table, *QUICK, "--exclude", "who", "--together", "copies")
            self.assertNotIn("copies", self.report["rows"])

    def test_legacy_and_tune_tell_of_them_and_take_the_remedy(self):
        self.save(self.TABLE)
        for command in ("legacy", "--holdback", 0.3), ("tune", "--starts", 1):
            words = (*command, "data.csv", "--y", "y", "--nodes", 1, "--lambda", 10)
            self.assertIn("are copies", self.neuralref(*words).stdout)
            self.assertNotIn("are copies", self.neuralref(*words, *self.REMEDY.split()).stdout)

    def test_given_sets_get_a_remedy_of_their_own(self):
        self.fit(with_column(self.TABLE, "part", lambda row: row // 40), *QUICK,
                 "--validation-column", "part")
        self.assertEqual(self.report["rows"]["copies"], {"validation": 40, "test": 40})
        self.assertIn("the same value in the validation column", self.text)
