"""docs/agreement-with-jmp.md lists real clauses, and all that JMP's printed figures test."""
import re
import unittest

import yaml
from support import ROOT


def listed_clauses() -> list[str]:
    page = (ROOT / "docs/agreement-with-jmp.md").read_text()
    table = page.split("## Clause by clause")[1].split("\n## ")[0]
    rows = re.findall(r"(?m)^\| ([A-Z]+-[^|]*) \| \w[^|]* \|$", table)
    return [clause for row in rows for clause in row.split(", ")]


class Agreement(unittest.TestCase):
    def test_each_listed_clause_is_in_the_spec_and_has_one_row(self) -> None:
        clauses = {clause for page in (ROOT / "spec").glob("*.md")
                   for clause in re.findall(r"(?m)^## ([A-Z]+-[A-Z0-9-]+):", page.read_text())}
        self.assertCountEqual(listed_clauses(), clauses.intersection(listed_clauses()))

    def test_each_clause_of_a_case_with_jmps_figures_is_listed(self) -> None:
        cases = yaml.safe_load((ROOT / "cases/jmp/reports.yaml").read_text())["cases"]
        tested = {clause for case in cases for clause in case["clauses"]}
        self.assertTrue(tested)
        self.assertEqual(tested.difference(listed_clauses()), set())


if __name__ == "__main__":
    unittest.main()
