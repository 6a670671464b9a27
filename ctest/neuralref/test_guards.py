"""No silent guess about a column or a row: each kind of doubtful table, in seeded variations."""
import random
import re
import statistics
from collections.abc import Iterator

from support import BIN
from support.doubtful_tables import (KINDS, Case, perhaps_sets, repeated_id, sparse_column,
                                     with_x_and_y)
from support.tables import Tables, made_up, records, with_cells, with_column

Y = ("--y", "y")
ROWS = made_up()


class Variations(Tables):
    def cases(self, kind, count: int) -> Iterator[Case]:
        draw = random.Random(1)
        for _ in range(count):
            case = kind(draw)
            case.save(self.folder / "data.csv", draw)
            yield case

    def run_case(self, case: Case, *more: str):
        return case.fit(BIN / "neuralref", self.folder / "data.csv", *more)

    def test_each_kind(self) -> None:
        for kind in KINDS:
            for case in self.cases(kind, 15):
                with self.subTest(kind.__name__, rows=case.rows[:3], last=case.rows[-1]):
                    done = self.run_case(case)
                    self.assertTrue(case.is_right(done), done.stderr)

    def test_every_remedy_works(self) -> None:
        offered = set()
        for kind in (repeated_id, perhaps_sets, sparse_column):
            for case in self.cases(kind, 5):
                said = self.run_case(case).stderr.splitlines()[-1]
                for option in re.findall(r"--[a-z-]+", said):
                    value = {"--informative-missing": [], "--x": ["x"]}.get(
                        option, [case.asks.strip('"')])
                    done = self.run_case(case, option, *value)
                    self.assertEqual(done.returncode, 0, said + done.stderr)
                    offered.add(option)
        self.assertEqual(offered, {"--exclude", "--together", "--categorical", "--continuous",
                                   "--validation-column", "--informative-missing", "--x"})


class Rules(Tables):
    def test_test_rows_steer_nothing(self) -> None:
        rows = with_column(ROWS, "split", lambda i: ("train", "train", "test")[i % 3])
        other = with_cells(rows, "y", lambda i, cell: 7 if i % 3 == 2 else cell)
        for method in ([], ["--kfold", 3], ["--holdback", 0.2], ["--validation-column", "split"]):
            words = (*Y, "--x", "a", *method)
            self.assertEqual(self.fit(rows, *words), self.fit(other, *words))
            self.assertEqual(self.report["rows"]["test"], 20)

    def test_flags_and_short_names_give_the_same_sets(self) -> None:
        def fitted(name: str, *cells: object):
            rows = with_column(ROWS, name, lambda i: cells[i % 3 == 2])
            return self.fit(rows, *Y, "--validation-column", name)
        plain = fitted("split", "train", "test")
        for spelling in (("is_test", 0, 1), ("IsTrain", 1, 0), ("in training set", "Y", "N"),
                         ("holdout", "FALSE", "TRUE"), ("file", "train.csv", "test.csv"),
                         ("part", "tr", "te")):
            self.assertEqual(fitted(*spelling), plain, spelling)
        self.assertEqual(fitted("Holdout", 0, 1), fitted("split", "Cal", "Val"))

    def test_means_without_a_label_and_means_of_groups(self) -> None:
        rows = [row[1:4] for row in ROWS]
        means = [statistics.fmean(float(row[at]) for row in rows[1:]) for at in range(3)]
        self.assert_fit_refused([*rows, means, [1, 1, 1]], Y, "line 62")
        footer = [[f"{site} mean", *(round(statistics.fmean(
            float(row[at]) for row in ROWS if row[0] == site), 3) for at in (1, 2, 3)), "low"]
            for site in ("north", "south")]
        self.assert_fit_refused([*ROWS, *footer], Y, "line 62", "line 63")

    def test_a_second_header_in_a_table_of_words(self) -> None:
        rows = [[row[0], row[4]] for row in ROWS]
        self.assert_fit_refused(rows * 2, ["--y", "kind"], "line 62: the row repeats the header")

    def test_a_department_named_training(self) -> None:
        rows = with_column(ROWS, "office", lambda i: ("Training", "Validation", "Sales")[i % 3])
        self.assert_fit_refused(rows, Y, '--categorical "office"')
        self.fit(rows, *Y, "--categorical", "office")
        self.assertEqual(self.model["inputs"][-1]["name"], "office")

    def test_one_large_value_with_the_word_total(self) -> None:
        rows = [["operation", "age", "y"]] + [["cast", 20 + i, 400 + 7 * i] for i in range(40)]
        rows[8] = ["Total hip", 71, 9000]
        self.fit(rows, *Y)
        self.assertEqual(self.report["rows"]["read"], 40)

    def test_sets_that_show_only_far_down(self) -> None:
        rows = with_column(made_up(1100), "use", lambda i: "val" if i < 1050 else "train")
        self.assert_fit_refused(rows, Y, '--validation-column "use"')

    def test_a_count_of_rows_that_gives_the_response_away(self) -> None:
        rows = with_column(ROWS[:1] + sorted(ROWS[1:], key=lambda row: row[4]), "X", str)
        self.assert_fit_refused(rows, ["--y", "kind"], '"X" may count the rows', '--exclude "X"')
        self.fit(rows, *Y)
        self.assertEqual((self.model["inputs"][-1]["name"], self.notes), ("X", ""))

    def test_an_id_that_could_be_a_measurement(self) -> None:
        draw = random.Random(1)
        rows = with_x_and_y(draw, "Pipe ID", draw.sample(range(50, 900), 40))
        self.assert_fit_refused(rows, Y, "could be measurements", '--continuous "Pipe ID"')

    def test_subtotals_that_stand_apart_from_their_terms(self) -> None:
        men, women = ([row[2] for row in ROWS[first:first + 20]] for first in (1, 21))
        both = [int(one) + int(other) for one, other in zip(men, women)]
        rows = [[sex, year, count] for sex, counts in (("All", both), ("F", women), ("M", men))
                for year, count in enumerate(counts)]
        self.assert_fit_refused([["sex", "year", "y"], *rows], Y, "line 2: the row is a total",
                                "line 3", "10 more")

    def test_a_deviation_over_n(self) -> None:
        spreads = [f"{statistics.pstdev(float(row[at]) for row in ROWS[1:]):.4f}"
                   for at in (1, 2, 3)]
        self.assert_fit_refused([*ROWS, ["SD", *spreads, "low"]], Y, "line 62")

    def test_a_footer_with_labels_that_are_not_known(self) -> None:
        means = [f"{statistics.fmean(float(row[at]) for row in ROWS[1:]):.4f}" for at in (1, 2, 3)]
        mean, count = ["Mean", *means, "low"], ["N", 60, 60, 60, "low"]
        for footer, line in ([mean, count], 62), ([count, mean], 63):
            self.assert_fit_refused([*ROWS, *footer], Y, f"line {line}")

    def test_a_title_in_a_sorted_table_is_no_summary(self) -> None:
        for title in ("Max Payne", "Total Recall", "MIN", "All About Steve"):
            self.fit([["title", "year", "y"]] + [[title if i % 20 == 9 else "other", 1990 + i // 4,
                                                  "ab"[i % 2]] for i in range(60)], *Y)
            self.assertEqual(self.report["rows"]["read"], 60)

    def test_every_report_says_what_was_left_out(self) -> None:
        self.save(with_column(ROWS, "id", str))
        for words in (["fit", *Y], ["legacy", *Y, "--tours", 1], ["pca"],
                      ["tune", *Y, "--nodes", 1, "--lambda", 1, "--starts", 1]):
            text = self.neuralref(words[0], "data.csv", *words[1:], "--json", "report.json",
                                  "--html", "page.html").stdout
            for report in (text, self.read_json("report.json")["notes"][0],
                           (self.folder / "page.html").read_text()):
                self.assertIn("identifies the rows, and is not used", " ".join(report.split()))

    def test_spellings_of_true_and_false(self) -> None:
        def table(*words: str) -> list[list[str]]:
            return with_column(ROWS, "flag", lambda i: words[i % len(words)])
        plain = self.fit(table("True", "False"), *Y)
        scored = records(self.neuralref("predict", "model.json", "data.csv").stdout)
        for words in (("TRUE", "FALSE"), ("true", "false"), ("WAHR", "FALSCH")):
            self.save(table(*words))
            self.assertEqual(records(self.neuralref("predict", "model.json", "data.csv").stdout),
                             scored)
        self.assertEqual(self.fit(table("True", "False", "TRUE", "false"), *Y), plain)

    def test_an_accent_written_apart_is_the_same_level(self) -> None:
        rows = with_cells(ROWS, "site", lambda _, cell: cell.replace("west", "café"))
        apart = with_cells(rows, "site", lambda i, cell: cell.replace("é", "e\u0301", i // 30))
        self.assertEqual(self.fit(rows, *Y), self.fit(apart, *Y))
        self.assertEqual(self.notes, "")

    def test_names_are_folded_as_unicode_says(self) -> None:
        def named(name: str) -> list[list[str]]:
            return [["site", "a", "b", name, "kind"], *ROWS[1:]]
        for name, typed in (("Größe", "GRÖSSE"), ("Größe", "gro\u0308ße"), ("βάρος", "ΒΆΡΟΣ")):
            self.fit(named(name), "--y", typed)
            self.assertEqual(self.model["responses"][0]["name"], name)
        for name, typed in (("Grüße", "Größe"), ("año", "ano"), ("côte", "côté")):
            self.assert_fit_refused(named(name), ["--y", typed], "there is no column")
