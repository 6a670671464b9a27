"""The text report and the page of one command agree on their labels and figures."""
import re

from support import PENGUINS
from support.pages import Page, Paged

Rows = list[list[str]]


def cells(row: list[str]) -> list[str]:
    return [cell.strip() for cell in row if cell]


class Agreement(Paged):
    def run_both(self, *words: object) -> None:
        self.text = self.neuralref(*words, "--html", "page.html").stdout
        self.html = Page(self.folder / "page.html")

    def in_text(self, first_line: str) -> list[Rows]:
        """Each run of indented lines that opens with the pattern, as cells."""
        return [[re.split(" {2,}", line.strip()) for line in lines.splitlines()]
                for lines in re.findall(rf"(?m)^  +(?:{first_line}).*\n(?:  .*\n)*", self.text)]

    def on_page(self, *headers: str) -> list[Rows]:
        """Each table whose first row begins so."""
        return [[cells(row) for row in rows] for rows in self.html.tables
                if tuple(cells(rows[0])[:len(headers)]) == headers]

    def assert_same_tables(self, count: int, *headers: str) -> None:
        self.assertEqual(len(self.on_page(*headers)), count, headers)
        self.assertEqual(self.on_page(*headers), self.in_text(" +".join(headers) + r"\b"))

    def test_a_fit(self) -> None:
        self.run_both("fit", PENGUINS, "--y", "sex", "--y", "body_mass_g", "--x", "species",
                      "--x", "bill_depth_mm", "--tanh", 2, "--informative-missing", "--criteria",
                      "--estimates")
        self.assert_same_tables(2, "Measure")
        for headers in (["Read"], ["Free parameters"], ["AIC", "BIC"], ["Parameter", "Estimate"]):
            self.assert_same_tables(1, *headers)
        self.assertEqual([rows[1][0] for rows in self.on_page("Measure")],
                         ["Generalized RSquare", "RSquare"])
        [model] = self.in_text("Hidden layer")
        self.assertLessEqual(dict(model).items(), dict(self.html.tables[0]).items())

    def test_figures_that_each_lays_out_in_its_own_way(self) -> None:
        self.run_both("fit", PENGUINS, "--y", "sex", "--tanh", 1, "--importance")
        confusions = self.in_text("Actual")
        self.assertEqual(len(confusions), 3)
        for text, page in zip(confusions, self.on_page("Actual \\ Predicted"), strict=True):
            self.assertEqual(page[1:], [
                [level, *(f"{count} ({rate})" for count, rate in zip(row[:2], row[3:]))]
                for level, *row in text[1:]])
        [[sets, *areas]] = self.in_text("Level")
        self.assertEqual(re.findall(r"AUC ([\d.]+): (\w+)", self.html.text),
                         [(row[column], row[0]) for column in range(1, len(sets)) for row in areas])
        [[_, *effects]] = self.in_text("Input +Total effect")
        bars = self.html.text.partition("Total effect on sex")[2].split()
        self.assertEqual(bars[:2 * len(effects)], [cell for row in effects for cell in row])

    def test_tune(self) -> None:
        self.run_both("tune", PENGUINS, "--y", "body_mass_g", "--nodes", 1, "--lambda", "1,90",
                      "--starts", 1, "--by", "bic")
        self.assert_same_tables(1, "Rank")
        self.assertIn(self.text.splitlines()[1], self.html.texts)

    def test_legacy(self) -> None:
        self.run_both("legacy", PENGUINS, "--y", "body_mass_g", "--nodes", 1, "--lambda", "1,9",
                      "--holdback", 0.3)
        self.assert_same_tables(1, "Ended")
        self.assert_same_tables(1, "Measure")

    def test_principal_components(self) -> None:
        self.run_both("pca", PENGUINS, "--standardize")
        self.assert_same_tables(1, "Component")
        [[headers, _, *loadings]] = self.on_page("Column")  # the page adds a row of variances
        self.assertEqual(self.in_text("Column"), [[headers, *loadings]])
