"""Variable importance and ROC areas in the text and JSON reports."""
import json
import random
import re
from statistics import pvariance

from support.tables import SETS, Tables, made_up, records, small_model, with_cells, with_column


def effects_in(report, response=0):
    return {entry["input"]: entry["total_effect"]
            for entry in report["responses"][response]["importance"]}


def area(rows, level):
    """From every pair of rows, by the definition."""
    own, others = ([(float(row[f"Probability( kind={level} )"]), float(row["n"]))
                    for row in rows if (row["kind"] == level) == same] for same in (True, False))
    pairs = [(n * m, (p > q) + (p == q) / 2) for p, n in own for q, m in others]
    return sum(count * won for count, won in pairs) / sum(count for count, _ in pairs)


class Importance(Tables):
    def evaluated(self, table, *words):
        self.save(table, "again.csv")
        return json.loads(self.neuralref("evaluate", "model.json", "again.csv", "--importance",
                                         "--json", "-", *words).stdout)

    def test_an_input_that_alternates_with_the_rows_is_seen(self):
        draw = random.Random(1)
        temps = [draw.gauss(0, 1) for _ in range(4000)]
        rows = [[("day", "night")[row % 2], temp, 20 * (row % 2) + 2 * temp + draw.gauss(0, 0.5)]
                for row, temp in enumerate(temps)]
        self.fit([["shift", "temp", "y"], *rows], "--y", "y", "--importance", "--html", "page.html")
        effects = effects_in(self.report)
        self.assertEqual(list(effects), ["shift", "temp"])
        self.assertAlmostEqual(effects["shift"], 100 / 104, delta=0.01)
        self.assertAlmostEqual(effects["temp"], 4 / 104, delta=0.01)
        self.assertRegex(self.text, rf"Total effect\n  shift +{effects['shift']:.3f}\n  temp ")
        self.assertIn(f">{effects['shift']:.3f}<", (self.folder / "page.html").read_text())
        draw.shuffle(rows)
        self.assertEqual(effects_in(self.evaluated([["shift", "temp", "y"], *rows])), effects)

    def test_a_rare_level_among_many_has_its_share_and_is_drawn(self):
        levels = [*(f"m{index}" for index in range(50)), "faulty", "last"]
        self.write("model.json", small_model(
            [{"name": "machine", "type": "categorical", "levels": levels},
             {"name": "t", "type": "continuous"}], [0] * 50 + [400, 1, 0]))
        rows = [[level, t, 0, 1 if level == "faulty" else 2000]
                for level in levels[:-1] for t in (-1, 1)]
        effects = effects_in(self.evaluated([["machine", "t", "y", "n"], *rows], "--freq", "n",
                                            "--html", "page.html"))
        variance = pvariance([400] + [0] * 100_000)
        self.assertAlmostEqual(effects["machine"], variance / (variance + 1), delta=0.01)
        self.assertAlmostEqual(effects["t"], 1 / (variance + 1), delta=0.01)
        self.assertIn(">faulty<", (self.folder / "page.html").read_text())

    def test_a_frequency_is_repeated_rows_with_missing_cells_too(self):
        table = with_cells(made_up(), "a", lambda row, cell: cell if row % 7 else "")
        table = with_cells(table, "site", lambda row, cell: cell if row % 11 else "")
        self.fit(table, "--y", "y", "--y", "kind", "--informative-missing")
        self.assertNotIn("importance", self.report["responses"][0])
        self.assertNotIn("importance", self.text)
        counted = self.evaluated(with_column(table, "n", lambda row: row % 4), "--freq", "n")
        repeated = self.evaluated(
            [table[0]] + [row for index, row in enumerate(table[1:]) for _ in range(index % 4)])
        for response in (0, 1):
            self.assertEqual(effects_in(counted, response), effects_in(repeated, response))
        self.assertNotEqual(effects_in(counted), effects_in(self.evaluated(table)))

    def test_legacy_has_it_and_bare_predictions_cannot(self):
        self.save(made_up())
        done = self.neuralref("legacy", "data.csv", "--y", "y", "--x", "a,b", "--importance",
                              "--model", "model.json", "--json", "legacy.json")
        self.assertIn("Total effect", done.stdout)
        self.assertEqual(effects_in(self.read_json("legacy.json")),
                         effects_in(self.evaluated(made_up())))
        done = self.neuralref("evaluate", "data.csv", "--y", "y", "--predicted", "a",
                              "--importance", status=1)
        self.assertIn("--importance needs a model", done.stderr)


class RocAreas(Tables):
    def test_each_set_and_level_has_the_area_of_its_pairs(self):
        table = with_cells(made_up(90), "kind", lambda row, cell: cell if row % 5 else "odd")
        table = with_column(with_column(table, "part", lambda row: SETS[row // 3 % 5]),
                            "n", lambda row: 1 + row % 3 / 2)
        self.fit(table, "--y", "kind", "--x", "site", "--validation-column", "part", "--freq", "n")
        rows = records(self.neuralref("predict", "model.json", "data.csv", "--carry-all").stdout)
        response = self.report["responses"][0]
        for place, level in enumerate(response["levels"]):
            areas = [area([row for row in rows if row["part"].lower() == name], level)
                     for name in response["sets"]]
            for expected, measures in zip(areas, response["sets"].values()):
                self.assertAlmostEqual(measures["roc_areas"][place], expected, places=12)
            self.assertRegex(self.text.partition("ROC")[2],
                             level + "".join(f" +{value:.4f}" for value in areas))

    def test_probabilities_that_round_to_one_are_still_ranked(self):
        self.save("y,a,b\nA,1,1e-30\nB,1,1e-20\nA,0.5,0.5\nB,1e-25,1\nA,1e-20,1\n")
        self.neuralref("evaluate", "data.csv", "--y", "y", "--probability", "A=a",
                       "--probability", "B=b", "--json", "report.json")
        for found in self.read_json("report.json")["responses"][0]["sets"]["training"]["roc_areas"]:
            self.assertAlmostEqual(found, 4 / 6, places=12)

    def test_a_level_that_a_set_lacks_has_none(self):
        self.save("y,a,b\nA,0.75,0.125\nB,0.5,0.375\nA,0.25,0.25\nB,0.125,0.625\nA,,\n")
        done = self.neuralref("evaluate", "data.csv", "--y", "y", "--probability", "A=a",
                              "--probability", "C=b", "--json", "report.json")
        response = self.read_json("report.json")["responses"][0]
        self.assertEqual(dict(zip(response["levels"], response["sets"]["training"]["roc_areas"])),
                         {"A": 0.75, "B": 0.375, "C": None})
        self.assertRegex(done.stdout.partition("ROC")[2], r"C +undefined")

    def test_outer_folds_have_the_area_of_their_own_predictions(self):
        table = with_column(with_column(made_up(80), "fold", lambda row: row % 5), "n", lambda _: 1)
        words = ("--y", "kind", "--x", "a,b", "--validation-column", "fold", "--cross-validate")
        rows = []
        for fold in "01234":
            self.fit([row for row in table if row[5] != fold], *words, 0)
            self.save([table[0]] + [row for row in table if row[5] == fold], "held.csv")
            rows += records(
                self.neuralref("predict", "model.json", "held.csv", "--carry-all").stdout)
        self.fit(table, *words, 5)
        found = self.report["responses"][0]["cross_validated"]["roc_areas"][0]
        self.assertAlmostEqual(found, area(rows, "high"), places=12)
        self.assertEqual(re.search(r"Cross-validated\n  high .* (\S+)\n", self.text)[1],
                         f"{found:.4f}")
