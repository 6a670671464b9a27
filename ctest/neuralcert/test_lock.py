"""neuralcert lock, in a folder that has no git history."""
import math
import unittest

from support.small_suite import NLL, SmallSuite


class Lock(SmallSuite):
    def setUp(self):
        super().setUp()
        self.neuralcert("lock")
        self.lock = self.folder / "spec/lock.yaml"
        self.locked = self.lock.read_text()

    def assert_needs_a_version(self, message):
        self.save()
        for call in (["lock", "--check"], ["lock"]):
            self.assertIn(message, self.neuralcert(*call, status=1).stderr)
        self.assertEqual(self.lock.read_text(), self.locked)
        self.write("spec/VERSION", "1.10.0\n")
        self.assertIn("Run `neuralcert lock`", self.neuralcert("lock", "--check", status=1).stderr)
        self.neuralcert("lock")
        self.neuralcert("lock", "--check")

    def test_a_clause(self):
        self.edit("spec/04-likelihood.md", r"\frac n2 \left(", r"\frac n3 \left(")
        self.assert_needs_a_version("clause LIK-GAUSSIAN changed")

    def test_the_text_above_the_clauses(self):
        self.edit("spec/04-likelihood.md", "$L = 0$", "$L = 1$")
        self.assert_needs_a_version("page spec/04-likelihood.md changed")

    def test_a_new_clause(self):
        self.write("spec/99-more.md", "# More\n\n## MORE-ONE: One\n"
                   "> level: pro; status: chosen; source: none; tolerance: exact\n")
        self.assert_needs_a_version("clause MORE-ONE is new")

    def test_a_tolerance(self):
        self.edit("spec/tolerances.yaml", "{chosen: exact}", "{chosen: unit}")
        self.assert_needs_a_version("tolerance /ops/search.penalty/chosen changed")

    def test_the_last_bit_of_a_golden(self):
        self.goldens["nll"]["result"]["nll"] = math.nextafter(NLL, 3)
        self.assert_needs_a_version("case nll or its golden changed")

    def test_a_published_figures_margin(self):
        self.goldens["nll"]["printed"][0]["within"] = 0.5
        self.assert_needs_a_version("case nll ")

    def test_a_case_made_double_only(self):
        self.cases["tanh"]["precision"] = "double"
        self.assert_needs_a_version("case tanh ")

    def test_a_case_moved_out_of_core(self):
        self.cases["nll"]["clauses"].append("LIK-FREQUENCY")
        self.assert_needs_a_version("case nll ")

    def test_a_removed_case(self):
        del self.cases["ragged"]
        self.assert_needs_a_version("case ragged is gone")

    def test_a_new_case_needs_only_a_new_lock_which_then_holds_it(self):
        self.add_case()
        self.assertIn("no new version", self.neuralcert("lock", "--check", status=1).stderr)
        self.neuralcert("lock")
        self.neuralcert("lock", "--check")
        del self.cases["more"]
        self.save()
        self.neuralcert("lock", status=1)

    def test_layout_and_errata_need_nothing(self):
        self.change_only_the_layout()
        self.write("spec/errata.md", "# Errata\n")
        self.neuralcert("lock", "--check", cwd=self.folder / "cases/small")

    def test_the_version_only_goes_up(self):
        self.write("spec/VERSION", "1.8.9\n")
        self.assertIn("went back", self.neuralcert("lock", status=1).stderr)
        self.write("spec/VERSION", "2.0\n")
        self.assertIn("not like 1.2.3", self.neuralcert("lock", status=2).stderr)

    def test_a_missing_or_damaged_lock_fails(self):
        self.edit("spec/lock.yaml", "version: 1", "version: 2")
        self.assertIn("lock.yaml:2", self.neuralcert("lock", "--check", status=2).stderr)
        self.lock.unlink()
        self.neuralcert("lock", "--check", status=1)
        self.assertFalse(self.lock.exists())


if __name__ == "__main__":
    unittest.main()
