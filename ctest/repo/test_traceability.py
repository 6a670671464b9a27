"""Clauses, code and cases point at each other."""
import re
import unittest

from repo.traceability import table
from support import ROOT
from support.clauses import CASES, CLAUSES

TEXT_ENDINGS = {".cpp", ".hpp", ".py", ".R", ".md", ".yaml", ".json"}


def text_files(*folders):
    return [path for folder in folders for path in (ROOT / folder).rglob("*")
            if path.suffix in TEXT_ENDINGS]


def cited_in(text):
    """What is written like a clause's id and shares either end with one, unlike JMP-PRO."""
    starts, ends = map(set, zip(*(clause.split("-", 1) for clause in CLAUSES)))
    return {f"{start}-{end}"
            for start, end in re.findall(r"\b([A-Z]+)-([A-Z][A-Z0-9]*(?:-[A-Z0-9]+)*)\b", text)
            if start in starts or end in ends}


class Traceability(unittest.TestCase):
    def test_the_published_table_is_current(self):
        self.assertEqual((ROOT / "docs/generated/traceability.md").read_text(), table.page())

    def test_every_clause_has_a_function(self):
        links = table.functions()
        self.assertEqual(sorted(clause for clause in CLAUSES if not links[clause]), [])
        self.assertEqual({clause.name for clause in table.clauses()}, CLAUSES)

    def test_only_a_claim_on_a_function_counts(self):
        found = table.functions_in(
            "// NET-TANH, in a heading.\n\n// NET-LINEAR\nconstexpr int kOne = one();\n\n"
            "// A square (PEN-SQUARED)\nint two();\n\n"
            "// PEN-NONE\ndouble term(double weight) {\n"
            "  // PEN-DECAY\n  return other(weight);\n}\n")
        self.assertEqual({clause: names for clause, names in found.items() if names},
                         {"PEN-NONE": ["term"]})

    def test_the_formulas_know_nothing_of_tuning(self):
        binding = ROOT / "solver/formulas/lapack.cpp"  # it holds no formula, and passes pointers
        for path in set(ROOT.glob("solver/formulas/*")) - {binding}:
            self.assertNotRegex(path.read_text(),
                                r"(?i)\b(omp|thread|lane|batch|smoothing|memptr|colptr)", path)

    def test_every_clause_has_a_case(self):
        tested = {clause for _, case in CASES for clause in case["clauses"]}
        self.assertEqual(sorted(CLAUSES - tested), [])

    def test_every_id_cited_is_a_clause(self):
        files = [*ROOT.glob("*.md"),
                 *text_files("spec", "solver", "cases", "golden", "harness", "docs")]
        strays = [f"{path.relative_to(ROOT)}: {stray}"
                  for path in files for stray in cited_in(path.read_text()) - CLAUSES]
        self.assertEqual(strays, [])

    def test_a_slip_at_either_end_of_an_id_is_seen(self):
        text = "LIK-GAUSSIAN, LIK-GAUSS and LIKE-GAUSSIAN; JMP-PRO, UTF-8, L-BFGS"
        self.assertEqual(cited_in(text) - CLAUSES, {"LIK-GAUSS", "LIKE-GAUSSIAN"})

    def test_every_case_is_in_the_test_of_its_topic(self):
        self.assertEqual([f"cases/{topic}: {case['id']}" for topic, case in CASES
                          if not case["id"].startswith(topic + ".")], [])


if __name__ == "__main__":
    unittest.main()
