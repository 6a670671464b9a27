"""The audit holds the goldens to the oracle, and the oracle to the spec."""
import shutil
import sys
import unittest

from support import ROOT
from support.small_suite import DECAY, ENV, OBJECTIVE, WithDecay, case, decay_case


class Oracle(WithDecay):
    """The oracle also stands in for the solver, which therefore follows every change."""

    def setUp(self):
        super().setUp()
        shutil.copytree(ROOT / "golden/oracle", self.folder / "golden/oracle",
                        ignore=shutil.ignore_patterns("__pycache__"))
        self.regenerate()
        self.git("add", "golden")
        self.git("commit", "-m", "Add the oracle")

    def regenerate(self):
        self.save()
        self.run_program(sys.executable, "golden/oracle", "write")

    def audit(self, *options, status, python=sys.executable):
        return self.neuralcert("audit", "--against", "HEAD", "--python", python, *options,
                               status=status, env=ENV).stdout

    def change_the_oracle(self, body):
        self.edit("golden/oracle/objective.py", "beta**2 / (1 + beta**2)", body)
        return "--impl", f"'{sys.executable}' -B golden/oracle serve"

    def test_the_oracle_the_goldens_and_the_clause_must_all_move(self):
        solver = self.change_the_oracle("beta**2 / (4 + beta**2)")
        report = self.audit(status=1)
        self.assert_listed(report, "PEN-DECAY", "Stale goldens", "decay: .*/value is 0.5, not 0.2")
        self.assertIn("1. Run `python3 golden/oracle write`", report)
        self.regenerate()
        self.assertIn("the spec's mathematics is as it was", self.verdict(*solver, status=1))
        self.edit(OBJECTIVE, DECAY, DECAY.replace("1", "4"))
        self.assertEqual(self.verdict(*solver, status=0),
                         "Complete as far as checked: the solver passes the suite, and the spec "
                         "version is new. The equations were not run.")
        self.edit(OBJECTIVE, "on its own", "in an order that is free")
        for option in ("--wording-only", "--freedom"):
            self.assertIn("the spec's mathematics is as it was", self.verdict(
                *solver, option, "PEN-DECAY", "--reason", "Untrue.", status=1))

    def test_an_unrelated_change_of_the_spec_does_not_excuse_the_oracle(self):
        solver = self.change_the_oracle("beta**2 / (4 + beta**2)")
        self.edit("golden/oracle/network.py", '"tanh", z,', '"tanh", z / 2,')
        self.regenerate()
        self.edit("spec/03-network.md", r"\tanh", r"\tanh \tfrac12")
        self.edit("spec/protocol.md", "in any language", "in Fortran")
        self.assertEqual(
            self.verdict(*solver, "--beyond-goldens", "spec/protocol.md", "--reason", "A rule.",
                         status=1),
            "Incomplete: the oracle gives other answers under PEN-DECAY, but the spec's "
            "mathematics is as it was.")

    def test_another_answer_needs_the_first_number_of_the_version(self):
        solver = self.change_the_oracle("beta**2 / (4 + beta**2)")
        self.regenerate()
        self.edit(OBJECTIVE, DECAY, DECAY.replace("1", "4"))
        self.write("spec/VERSION", "1.10.0\n")
        self.assertEqual(self.verdict(*solver, status=1),
                         "Incomplete: the first number of spec/VERSION must rise.")

    def test_the_catalogue_may_not_list_the_new_formula_as_a_mistake(self):
        self.cases["bell"] = case("bell", "NET-GAUSSIAN", "network.activation",
                                  activation="gaussian", values=[1])
        self.goldens["bell"] = {"result": {}}
        self.regenerate()
        self.git("commit", "-m", "Add a case", "cases", "golden")
        self.edit("spec/03-network.md", "e^{-z^2}", "e^{-z^2/2}")
        self.edit("golden/oracle/network.py", "-z * z,", "-z * z / 2,")
        self.regenerate()
        report = self.audit("--impl", f"'{sys.executable}' -B golden/oracle serve", status=1)
        self.assert_listed(report, "NET-GAUSSIAN", "Mistakes that too few cases catch",
                           "gaussian-node-half: caught by 0")
        self.assertEqual(report.splitlines()[-1], "Incomplete: too few cases catch a catalogued "
                                                  "mistake under NET-GAUSSIAN.")

    def test_a_golden_edited_by_hand_is_found_even_once_committed(self):
        self.edit("golden/small/a.yaml", "{value: 0.5}", "{value: 0.500000000000001}")
        self.git("commit", "-a", "-m", "By hand")
        self.assertEqual(self.verdict(status=1),
                         "Incomplete: some goldens are not what the oracle gives.")

    def test_a_stale_wrong_reply(self):
        self.edit("golden/small/a.yaml", "{nll: -2.9", "{nll: -3.9")
        self.assert_listed(self.audit(status=1), "LIK-GAUSSIAN", "Stale goldens", "nll: `mistakes`")

    def test_a_new_case_shows_a_change_only_if_the_old_oracle_fails_it(self):
        solver = self.change_the_oracle("min(beta**2 / (1 + beta**2), mp.mpf(3) / 5)")
        self.edit(OBJECTIVE, "on its own", "on its own, but at most 0.6")
        self.goldens["more"] = {"result": {}}
        for weight, status in ((0.5, 1), (3, 0)):
            self.cases["more"] = decay_case("more", weight, "PEN-DECAY")
            self.regenerate()
            report = self.audit(*solver, status=status)
        self.assert_listed(report, "PEN-DECAY", "New cases that the old oracle fails", "more: ")

    def test_an_oracle_that_cannot_run(self):
        self.assertIn("not compared with the oracle",
                      self.audit(status=0, python="no-such-python").splitlines()[-1])
        self.write("golden/oracle/more.py", "")
        report = self.audit(status=1, python="no-such-python")
        self.assertIn("The oracle changed: golden/oracle/more.py\n", report)
        self.assertRegex(report, "The oracle did not run: .*no-such-python")
        self.write("golden/oracle/reals.py", "import no_such_module\n")
        self.assertIn("No module named 'no_such_module'", self.audit(status=1))
        shutil.rmtree(self.folder / "golden/oracle")
        self.assertIn("could not be compared", self.verdict(status=1))


if __name__ == "__main__":
    unittest.main()
