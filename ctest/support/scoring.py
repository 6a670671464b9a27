"""What the tests of import and export share: scoring rows, and comparing two sets of scores."""
import csv
import io

from support import ROOT, Scratch

SAMPLES = ROOT / "ctest" / "fuzz" / "seeds" / "import"


def sample(name):
    """One of the made-up exports, which also seed the fuzzer."""
    return (SAMPLES / name).read_text()


def scores_in(text):
    """For each row of a CSV table, a dict of its predictions, or None."""
    header, *rows = csv.reader(io.StringIO(text))
    return [{name: cell if name.startswith("Most Likely") else float(cell)
             for name, cell in zip(header, row, strict=True)} if any(row) else None for row in rows]


class Scoring(Scratch):
    def imported(self, text, *options):
        self.neuralref("import", self.write("export", text), "--model", "imported.json", *options)
        return self.read_json("imported.json")

    def refusal(self, text, *options):
        done = self.neuralref("import", self.write("export", text), "--model", "refused.json",
                              *options, status=1)
        self.assertFalse((self.folder / "refused.json").exists())
        self.assertRegex(done.stderr, r"line \d+, column \d+: ")
        return done.stderr

    def write_rows(self, name, rows):
        with open(self.folder / name, "w", newline="", encoding="utf-8") as file:
            writer = csv.DictWriter(file, rows[0], quoting=csv.QUOTE_ALL)
            writer.writeheader()
            writer.writerows(rows)

    def predicted(self, rows, model="imported.json"):
        self.write_rows("rows.csv", rows)
        return scores_in(self.neuralref("predict", model, "rows.csv").stdout)

    def assert_scores(self, actual, expected):
        """Equal to 1e-12 of each column's scale, with the same rows left empty."""
        self.assertEqual([row is None for row in actual], [row is None for row in expected])
        pairs = [(got, want) for got, want in zip(actual, expected) if want is not None]
        self.assertTrue(pairs)
        self.assertEqual(list(pairs[0][0]), list(pairs[0][1]))
        for name, first in pairs[0][1].items():
            if isinstance(first, str):
                self.assertEqual([got[name] for got, _ in pairs], [want[name] for _, want in pairs])
                continue
            scale = max(abs(want[name]) for _, want in pairs)
            for got, want in pairs:
                self.assertAlmostEqual(got[name], want[name], delta=1e-12 * scale, msg=name)
