"""neuralcert audit, on a scratch repository."""
import math
import shlex
import sys
import unittest

import yaml

from support import BIN, ROOT
from support.small_suite import ENV, NLL, SmallRepository


class Audit(SmallRepository):
    def test_no_change(self):
        self.change_only_the_layout()
        self.assertIn("The suite is unchanged", self.audit(status=0, cwd=self.folder / "cases"))

    def test_text_shows_the_sentence_and_needs_a_version(self):
        self.edit("spec/04-likelihood.md", "$L$ can be negative.", "$L$ is not\nalways positive.")
        report = self.audit(status=1)
        self.assertIn("LIK-GAUSSIAN: Gaussian likelihood\n  Spec text changed\n    edited\n"
                      "    - $L$ can be negative.\n    + $L$ is not always positive.\n  N", report)
        self.assertIn("spec/VERSION", report.splitlines()[-1])
        self.write("spec/VERSION", "1.10.0\n")
        report = self.audit("--wording-only", "LIK-GAUSSIAN", "--reason", "Plainer.", status=0)
        self.assertIn("1.9.0 → 1.10.0", report)
        self.write("spec/VERSION", "1.8.0\n")
        self.audit(status=1)

    def test_new_cases_and_errata_need_no_version(self):
        self.add_case()
        self.edit("spec/errata.md", "\n\n", "\n\nOne more.\n\n")
        report = self.audit(status=0)
        self.assert_listed(report, "NET-TANH", "Cases added", "more: it catches a slip")
        self.assert_listed(report, "spec/errata.md", "Spec text changed", "edited .not normative")

    def test_goldens_moved_and_the_solver_left_behind(self):
        self.goldens["tanh"]["result"]["values"][:2] = [math.tanh(0.5) * 1.25, -0.96]
        self.goldens["nll"]["result"]["nll"] = math.nextafter(NLL, 3)
        self.goldens["ragged"]["error"] = "no_data"
        self.write("spec/VERSION", "2.0.0\n")
        report = self.audit(status=1)
        self.assert_listed(report, "NET-TANH", "Goldens moved", r"tanh: /values/0: 0.462\d* → "
                           r"0.577\d*, by \+0.116 \(relative 0.2\); and 1 more$")
        self.assert_listed(report, "LIK-GAUSSIAN", "Goldens moved", "nll: .*within the old tol")
        self.assert_listed(report, "LIK-GAUSSIAN", "Goldens moved",
                           "ragged: the error shape_mismatch → the error no_data")
        self.assert_listed(report, "NET-TANH", "The solver disagrees", "tanh: ")
        self.assertIn("\nThe solver disagrees: 2\n", report)
        self.assertLess(report.index("NET-TANH"), report.index("LIK-GAUSSIAN"))

    def test_a_golden_of_another_shape(self):
        self.goldens["tanh"]["result"]["values"] = [1]
        self.assert_listed(self.audit(status=1), "NET-TANH", "Goldens moved",
                           r"tanh: /values: \[0.46.* → \[1\]$")

    def test_each_way_to_loosen_and_to_tighten(self):
        self.edit("spec/tolerances.yaml", "double:\n    roundoff: 1.", "double:\n    roundoff: 2.")
        self.edit("spec/tolerances.yaml", "{chosen: exact}", "{chosen: relative}")
        self.edit("spec/tolerances.yaml", "gaussian: {nll: rows}", "gaussian: {nll: relative}")
        self.goldens["nll"]["printed"][0]["within"] = 0.05
        self.cases["tanh"]["precision"] = "double"
        loosened = [("spec/tolerances.yaml", "/precisions/double/roundoff: "),
                    ("spec/tolerances.yaml", "/ops/search.penalty/chosen: "),
                    ("LIK-GAUSSIAN", "nll: the published figure at /nll: within "),
                    ("NET-TANH", "tanh: now ")]
        report = self.audit(status=1)
        for clause, text in loosened:
            self.assert_listed(report, clause, "Tolerances loosened", text)
        self.assert_listed(report, "LIK-GAUSSIAN", "Tolerances otherwise changed",
                           "/ops/likelihood.gaussian/nll: rows → relative, tighter")

        # The way back is the mirror image.
        self.commit()
        self.git("checkout", "HEAD~", "--", ".")
        report = self.neuralcert("audit", "--against", "HEAD", status=1, env=ENV).stdout
        for clause, text in loosened:
            self.assert_listed(report, clause, "Tolerances otherwise changed", text + ".*tighter")
        self.assertIn("\nTolerances loosened: 1\n", report)

    def test_the_checks_of_a_fit_case(self):
        fit = next(it for path in sorted(ROOT.glob("cases/fit/*.yaml"))
                   for it in yaml.safe_load(path.read_text())["cases"]
                   if "validation" in it.get("checks", {}).get("isolation", []))
        self.cases["fit"] = {**fit, "id": "fit", "clauses": ["FIT-QUALITY"], "checks": {
            "quality": {"floor": -5, "tries": 2}, "isolation": ["test"], "unit": {"y": 10}}}
        self.commit()
        self.write("spec/VERSION", "2.0.0\n")
        self.cases["fit"]["checks"] = {"quality": {"floor": -6, "tries": 3},
                                       "isolation": ["validation"]}
        report = self.audit(status=0)
        for text in ("quality/floor: -5 → -6", "quality/tries: 2 → 3", "isolation/0", "unit: "):
            self.assert_listed(report, "FIT-QUALITY", "Tolerances loosened", "fit: /checks/" + text)
        self.cases["fit"]["checks"] = {"quality": {"floor": -4}, "unit": {"y": 10, "x1": 2},
                                       "isolation": ["test", "validation"]}
        report = self.audit(status=0)
        self.assertIn("\nTolerances otherwise changed: 4\n", report)
        self.assertNotIn("loosened", report)

    def test_a_dropped_figure_and_a_changed_case(self):
        self.goldens["nll"] = {"result": {"nll": NLL}}
        self.cases["ragged"]["args"]["predicted"][1] = 5
        self.cases["ragged"]["clauses"].append("LIK-FREQUENCY")
        report = self.audit(status=1)
        self.assert_listed(report, "LIK-GAUSSIAN", "Tolerances loosened", "nll: .*no longer")
        for text in ("/args/predicted/1: 2 → 5", "level core → pro"):
            self.assert_listed(report, "LIK-GAUSSIAN", "Cases changed", "ragged: " + text)

    def test_a_failure_that_was_removed_still_shows(self):
        self.goldens["tanh"]["result"]["values"][0] = 0.5
        self.commit()
        del self.cases["tanh"]
        report = self.audit(status=1)
        self.assert_listed(report, "NET-TANH", "Cases removed", "tanh: it caught a slip")
        self.assert_listed(report, "NET-TANH", "The solver disagrees with the old case", "tanh: ")

    def test_a_failure_that_was_excused_still_shows(self):
        self.goldens["tanh"]["result"]["values"][0] *= 1 + 1e-9
        self.commit()
        self.edit("spec/tolerances.yaml", "e-16", "e-8")
        self.write("spec/VERSION", "1.10.0\n")
        report = self.audit(status=0)
        self.assert_listed(report, "NET-TANH", "The solver disagrees with the old case", "tanh: ")
        self.assertIn("looser under: spec/tolerances.yaml", report.splitlines()[-1])

    def test_a_solver_that_changed_alone(self):
        wrong = shlex.join([sys.executable, "-B", str(ROOT / "golden/oracle"), "serve", "--mistake",
                            "tanh-half"])
        report = self.audit("--impl", wrong, status=1)
        self.assert_listed(report, "NET-TANH", "The solver disagrees", "tanh: /values/0")
        self.assertNotIn("old case", report)

    def test_changed_judging_code_is_named(self):
        self.write("harness/judge/sizes.cpp", "// one\n")
        self.commit()
        self.write("harness/judge/sizes.cpp", "// two\n")
        self.assertIn("may loosen them: harness/judge/sizes.cpp", self.audit(status=0))

    def test_the_reader_of_tolerances_is_judging_code(self):
        self.write("harness/suite/tolerances.cpp", "// new\n")
        self.write("harness/suite/yaml.cpp", "// new\n")
        self.assertIn("may loosen them: harness/suite/tolerances.cpp\n", self.audit(status=0))

    def test_untracked_files_are_seen(self):
        self.write("harness/judge/größe.cpp", "// new\n")
        self.write("golden/__pycache__/left.pyc", "")
        report = self.audit(status=0)
        self.assertIn("may loosen them: harness/judge/größe.cpp\n", report)
        self.assertIn("Not yet added to git: harness/judge/größe.cpp\n", report)
        self.assertIn("judges replies changed", report.splitlines()[-1])

    def test_the_lock_must_follow(self):
        self.neuralcert("lock")
        self.commit()
        self.add_case()
        self.assertIn("1. Run `neuralcert lock`.\n", self.audit(status=1))
        self.neuralcert("lock")
        self.audit(status=0)
        (self.folder / "spec/lock.yaml").unlink()
        self.audit(status=1)

    def test_markdown_keeps_text_as_text_and_lists_short(self):
        self.edit("spec/04-likelihood.md", "$L$ can be negative.", "See\n```\nthis.")
        for number in range(12):
            name = f"more-{number}"
            self.cases[name] = {**self.cases["tanh"], "id": name, "catches": "<b>[a](b) @all"}
            self.goldens[name] = self.goldens["tanh"]
        self.assertIn("more-11", self.audit("--markdown", "audit.md", status=1))
        page = (self.folder / "audit.md").read_text()
        self.assertIn("\n### LIK-GAUSSIAN: Gaussian likelihood\n", page)
        self.assertIn("\n```diff\n- $L$ can be negative.\n+ See ``` this.\n```\n", page)
        self.assertIn(r"- more-0: it catches \<b\>\[a\](b) @&#8203;all", page)
        self.assertIn("\n- and 2 more\n", page)

    def test_a_suite_in_a_subfolder_and_the_repository_left_as_it_was(self):
        (self.folder / "third party").mkdir()
        self.git("mv", "spec", "cases", "golden", "third party")
        self.git("commit", "-m", "Move")
        temporary = self.folder / ".git/temporary"
        temporary.mkdir()
        self.neuralcert("audit", "--against", "HEAD", "--suite", "third party",
                        env={**ENV, "TMPDIR": str(temporary)})
        self.assertEqual(self.git("status", "--porcelain").stdout, "")
        self.assertEqual(list(temporary.iterdir()), [])
        done = self.neuralcert("audit", "--against", "HEAD~", "--suite", "third party", status=2,
                               env=ENV)
        self.assertIn("cannot read the suite of commit", done.stderr)

    def test_in_the_hook_of_a_linked_worktree(self):
        (self.folder / "sub").mkdir()
        self.git("mv", "spec", "cases", "golden", "sub")
        self.git("commit", "-m", "Move")
        self.git("worktree", "add", "linked")
        audit = shlex.quote(str(BIN / "neuralcert")) + " audit --against HEAD --suite sub"
        self.write(".git/hooks/pre-commit", f"#!/bin/sh\n{audit} > '{self.folder}/report'\n"
                   ).chmod(0o755)
        for number, top in enumerate(["linked", "linked", "."]):
            self.write(f"{top}/sub/harness/judge/{number}.cpp", "")
            self.git("-C", top, "add", "sub")
            self.git("-C", top, *[["commit"], ["--literal-pathspecs", "commit", "-a"],
                                  ["--git-dir=.git", "--work-tree=.", "commit", "sub"]][number],
                     "-m", "A step")
            report = (self.folder / "report").read_text()
            self.assertIn(f"Suite: {self.folder / top / 'sub'}\n", report)
            self.assertIn(f"may loosen them: harness/judge/{number}.cpp\n", report)
            self.assertNotIn("Not yet added", report)

    def test_a_revision_is_only_ever_a_name(self):
        for revision in ("nowhere", "HEAD; touch made", "$(touch made)", "--output=made", "",
                         "HEAD:spec", "^HEAD"):
            done = self.neuralcert("audit", f"--against={revision}", status=2, env=ENV)
            self.assertRegex(done.stderr, "cannot find the revision|--against")
        self.assertFalse((self.folder / "made").exists())

    def test_a_broken_revision_is_told_from_a_broken_tree(self):
        self.cases["tanh"]["clauses"] = ["NO-SUCH"]
        self.commit()
        self.git("checkout", "HEAD~", "--", ".")
        done = self.neuralcert("audit", "--against", "HEAD", status=2, env=ENV)
        self.assertIn("at HEAD, cases/small/a.yaml:1", done.stderr)

    def test_the_report_does_not_replace_a_file_of_the_suite(self):
        for name in ("README.md", "lock.yaml", "declarations.yaml"):
            self.audit("--markdown", "spec/" + name, status=2)


if __name__ == "__main__":
    unittest.main()
