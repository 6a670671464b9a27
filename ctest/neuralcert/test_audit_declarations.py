"""The audit calls a change of text complete only if a golden or a declaration bears it out."""
import math
import unittest

from support import ROOT
from support.small_suite import DECAY, ENV, OBJECTIVE, WithDecay, decay_case


class Declarations(WithDecay):
    def test_mathematics_that_moves_no_golden_is_incomplete(self):
        self.edit(OBJECTIVE, DECAY, DECAY.replace("1", "4"))
        report = self.audit("--markdown", "audit.md", status=1)
        self.assertTrue(report.endswith("Incomplete: no golden shows the change to PEN-DECAY.\n"))
        for text in (report, (self.folder / "audit.md").read_text()):
            self.assertRegex(text, "1. Make the oracle follow PEN-DECAY.*--wording-only PEN-DECAY")
        self.assertIn("The equations were not run.", self.declare("PEN-DECAY"))

    def test_a_number_in_the_words_is_pointed_out(self):
        self.edit(OBJECTIVE, "on its own", "on its own, up to 100")
        self.assertIn("so read the change of: PEN-DECAY", self.declare("PEN-DECAY"))

    def test_a_declaration_is_recorded_and_shown(self):
        self.edit(OBJECTIVE, "on its own", "separately")
        self.declare("PEN-DECAY")
        report = self.audit("--markdown", "audit.md", status=0)
        self.assert_listed(report, "PEN-DECAY", "Declared wording only", r"Said \*plainly\*\.$")
        self.assertIn("on the author's word: PEN-DECAY.", report.splitlines()[-1])
        self.assertIn("Not yet added to git: spec/declarations.yaml", report)
        self.assertIn("**Declared wording only**\n\n- Said \\*plainly\\*.\n",
                      (self.folder / "audit.md").read_text())

    def test_a_declaration_covers_its_own_change_and_no_other(self):
        self.edit(OBJECTIVE, "on its own", "separately")
        self.declare("PEN-DECAY")
        self.edit(OBJECTIVE, "for each weight separately", "for each\nweight separately")
        self.audit(status=0)
        self.edit(OBJECTIVE, DECAY, DECAY.replace("1", "4"))
        self.assertIn("its declaration does not cover this change", self.audit(status=1))

        # Nor does a later declaration cover an earlier change.
        self.commit()
        self.write("spec/VERSION", "2.0.1\n")
        self.edit(OBJECTIVE, "separately", "by itself")
        self.declare("PEN-DECAY")
        self.neuralcert("audit", "--against", "HEAD~", status=1, env=ENV)

    def test_declarations_add_up_over_commits(self):
        self.edit(OBJECTIVE, "on its own", "separately")
        self.declare("PEN-DECAY")
        self.commit()
        self.write("spec/VERSION", "2.0.1\n")
        self.edit(OBJECTIVE, "separately", "by itself")
        self.audit(status=1)
        self.declare("PEN-DECAY")
        report = self.neuralcert("audit", "--against", "HEAD~", env=ENV).stdout
        self.assertIn("\nDeclared wording only: 2\n", report)

    def test_a_change_that_was_undone_covers_nothing_more(self):
        self.edit(OBJECTIVE, "on its own", "separately")
        self.declare("PEN-DECAY")
        self.commit()
        self.write("spec/VERSION", "2.0.1\n")
        self.edit(OBJECTIVE, "separately", "on its own")
        self.declare("PEN-DECAY")
        self.edit(OBJECTIVE, DECAY, DECAY.replace("1", "4"))
        self.audit(status=1)

    def test_what_does_not_show_a_change(self):
        self.edit(OBJECTIVE, DECAY, DECAY.replace("1", "4"))
        self.goldens["tanh"]["result"]["values"][0] = 0.5  # another clause's
        self.goldens["decay"]["result"]["value"] = math.nextafter(0.5, 1)
        self.cases["more"] = decay_case("more", 3, "PEN-DECAY")
        self.goldens["more"] = {"result": {"value": 0.9}}
        self.assertIn("no golden shows the change to PEN-DECAY", self.verdict(status=1))
        self.cases["decay"] = decay_case("decay", 2, "PEN-DECAY", "PEN-SCOPE")
        self.goldens["decay"]["result"]["value"] = 0.8
        self.assertIn("no golden shows the change to PEN-DECAY", self.verdict(status=1))

    def test_a_golden_that_moved_for_another_clause(self):
        self.cases["scope"] = decay_case("scope", 1, "PEN-SCOPE", "PEN-DECAY")
        self.cases["decay"]["clauses"] = ["PEN-DECAY"]
        self.goldens["scope"] = self.goldens["decay"]
        self.commit()
        self.edit(OBJECTIVE, DECAY, DECAY.replace("1", "4"))
        self.edit(OBJECTIVE, "No weight of", "Every weight of")
        self.goldens["decay"]["result"]["value"] = 0.2
        self.assertIn("no golden shows the change to PEN-SCOPE;", self.verdict(status=1))

    def test_pages_and_clauses_with_no_goldens_are_declared(self):
        self.edit("spec/protocol.md", "\n\n", "\n\nReplies come in any order.\n\n")
        self.edit("spec/09-fitting.md", "\n## FIT-KFOLD", "\nThere are two trials.\n\n## FIT-KFOLD")
        self.assertIn("spec/protocol.md, FIT-SEARCH is not declared", self.verdict(status=1))
        report = self.declare("FIT-SEARCH", "spec/protocol.md", option="--beyond-goldens")
        self.assert_listed(report, "FIT-SEARCH", "Declared beyond the goldens", "Said")

    def test_a_freedom_in_a_clause_with_goldens(self):
        self.edit(OBJECTIVE, "on its own", "on its own, or not")
        done = self.neuralcert("audit", "--against", "HEAD", "--freedom", "PEN-DECAY", "--reason",
                               "A", status=2, env=ENV)
        self.assertIn("calls nothing free", done.stderr)
        self.edit(OBJECTIVE, "or not", "in an order that is free")
        report = self.declare("PEN-DECAY", option="--freedom")
        self.assertIn("A new freedom, on the author's word: PEN-DECAY.", report)
        self.write("spec/VERSION", "1.9.1\n")
        self.assertIn("the second number", self.verdict(status=1))

    def test_a_new_clause_needs_a_case_and_a_new_source_nothing(self):
        self.edit(OBJECTIVE, "source: monograph §3.1", "source: monograph §3")
        self.write("spec/13-pca.md", (ROOT / "spec/13-pca.md").read_text() + "\n## MORE-ONE: One\n"
                   "> level: core; status: chosen; source: none; tolerance: exact\n")
        self.assertEqual(self.verdict(status=1),
                         "Incomplete: the change to MORE-ONE is not declared.")
        self.cases["tanh"]["clauses"].append("MORE-ONE")
        self.audit(status=0)

    def test_a_wrong_declaration_is_refused_and_nothing_is_written(self):
        self.edit(OBJECTIVE, "on its own", "separately")
        for words, why in [
                (["--wording-only", "PEN-DECAY,PEN-NONE", "--reason", "A"], "changed (PEN-DECAY)"),
                (["--beyond-goldens", "PEN-DECAY", "--reason", "A"], "it has goldens"),
                (["--wording-only", "PEN-DECAY"], "--reason"),
                (["--wording-only", "PEN-DECAY", "--reason", " "], "blank"),
                (["--reason", "A"], "needs --wording-only"),
                (["--wording-only", "PEN-DECAY", "--freedom", "PEN-DECAY", "--reason", "A"],
                 "another option")]:
            done = self.neuralcert("audit", "--against", "HEAD", *words, status=2, env=ENV)
            self.assertIn(why, done.stderr)
        self.assertFalse((self.folder / "spec/declarations.yaml").exists())
        self.declare("PEN-DECAY")
        self.edit("spec/declarations.yaml", "wording-only", "beyond-goldens")
        self.audit(status=1)
        self.edit("spec/declarations.yaml", "beyond-goldens", "trivial")
        done = self.neuralcert("audit", "--against", "HEAD", status=2, env=ENV)
        self.assertIn("declarations.yaml:4", done.stderr)

    def test_a_suite_with_no_oracle_says_so(self):
        self.add_case()
        self.assertRegex(self.verdict(status=0),
                         "^Complete as far as checked.*not compared with the oracle")


if __name__ == "__main__":
    unittest.main()
