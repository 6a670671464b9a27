"""A numeral such as 7.619 is read as it was meant or is refused, in generated tables."""
import itertools
import json
import random

from support.exporting import continuous, model_of
from support.tables import Tables, as_text, records
from support.workbooks import workbook

DELIMITERS = "\t;|"
QUICK = ("--y", "y", "--linear", 1, "--cross-validate", 0)


def grouped(number, mark):
    return f"{number:_}".replace("_", mark)


def three_places(number, mark):
    return f"{number:.3f}".replace(".", mark)


def table_of(cells, name="x"):
    return [[name, "y"], *([cell, at % 7] for at, cell in enumerate(cells))]


class NumberMarks(Tables):
    def read_as(self, table, low, high, *words, **fields):
        """The numbers that a model of this range reads, or None if it refuses the table."""
        model = model_of([continuous("x", range=[low, high])], [["linear"]], **fields)
        model["hidden"][0]["weights"] = model["output"] = [[1, 0]]
        self.write("model.json", json.dumps(model))
        done = self.neuralref("predict", "model.json", self.save(table), *words, status=None)
        if done.returncode == 0:
            return [float(row["Predicted y"]) for row in records(done.stdout)]
        self.assert_says(done.stderr, "two ways", "--decimal", "--thousands")
        return None

    def test_thousands_are_never_scored_as_fractions(self):
        draw = random.Random(1)
        for delimiter, mark, low in itertools.product(DELIMITERS, ".,", (0, 800, 20_000)):
            high = draw.choice([30_000, 900_000])
            numbers = [draw.randint(max(low, 1000), high) for _ in range(draw.choice([1, 9]))]
            name, words = draw.choice([("x", []), ("X", []), ("pay", ["--column", "x=pay"])])
            numbers += draw.choice([[], [838]])
            rows = table_of([grouped(it, mark) for it in numbers], name)
            table = draw.choice([as_text(rows, delimiter=delimiter)] * 3 + [workbook(rows)])
            with self.subTest(rows):
                self.assertIsNone(self.read_as(table, low, high, *words))
                self.assertEqual(self.read_as(table, low, high, *words, "--thousands", mark),
                                 numbers)

    def test_fractions_of_three_places_are_scored_whatever_marks_the_model_has(self):
        draw = random.Random(2)
        others = [{}, *({"version": 3, "number_marks": {"decimal": one, "thousands": other}}
                        for one, other in (".,", ",."))]
        for delimiter, mark, fields in itertools.product(DELIMITERS, ".,", others):
            high = draw.choice([9, 80, 999])
            numbers = [round(draw.uniform(high / 9, high), 3) for _ in range(draw.choice([1, 9]))]
            rows = table_of([three_places(it, mark) for it in numbers])
            with self.subTest(rows):
                self.assertEqual(
                    self.read_as(as_text(rows, delimiter=delimiter), 0, high, **fields), numbers)

    def test_a_table_of_one_column_has_no_delimiter_to_go_by(self):
        self.assertIsNone(self.read_as("x\n7.619\n838\n", 800, 9000))
        self.assertEqual(self.read_as("x\n7.619\n8\n", 1, 9), [7.619, 8])

    def test_a_fit_asks_if_whole_numbers_stand_beside_them(self):
        draw = random.Random(3)
        for delimiter, mark, whole in itertools.product(DELIMITERS, ".,", (1, 1200)):
            numbers = [draw.randint(1, 999) for _ in range(whole)]
            numbers += [draw.randint(1000, 99_999) for _ in range(20)]
            table = as_text(table_of([grouped(it, mark) for it in numbers]), delimiter=delimiter)
            self.assert_fit_refused(table, QUICK, f"line {whole + 2}", "two ways", "--thousands")

    def test_a_fit_takes_ordinary_fractions_and_minds_no_unused_column(self):
        draw = random.Random(4)
        for delimiter, mark in ("\t.", "|.", ";,"):
            numbers = [draw.uniform(1, 999) for _ in range(20)]
            expected = self.fit(table_of([*(three_places(it, ".") for it in numbers), 0]), *QUICK)
            rows = table_of([*(three_places(it, mark) for it in numbers), 0])
            self.assertEqual(self.fit(as_text(rows, delimiter=delimiter), *QUICK), expected)
            self.assertEqual(self.notes, "")
        rows = [["x", "y", "z"], *([at % 5, at, grouped(99 * at, ".")] for at in range(20))]
        self.fit(as_text(rows, delimiter="\t"), *QUICK, "--x", "x")
