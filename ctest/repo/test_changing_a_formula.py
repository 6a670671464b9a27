"""docs/changing-a-formula.md, step by step, in a scratch repository with a solver of its own."""
import re
import unittest

from support import ROOT
from support.checkout import Checkout, blocks_of
from support.small_suite import check_only


class ChangingAFormula(Checkout):
    def test_the_whole_path(self):
        self.reuse_objects()
        # Each audit replays every golden, and the page needs those of one topic.
        check_only(self.top, ["CRITERIA-INFORMATION", "CRITERIA-DEVIANCE"],
                   ["criteria.information", "criteria.deviance"])
        self.shell("for topic in cases/*/; do topic=${topic#cases/}\n"
                   "  [[ $topic == @(criteria|data)/ ]] || rm -rf cases/$topic golden/$topic\n"
                   "done; rm spec/lock.yaml; neuralcert lock; git commit -q -a -m 'One topic'")
        clause, oracle, solver, version, declaration = blocks_of("docs/changing-a-formula.md")

        self.assertIn("clause CRITERIA-DEVIANCE changed", self.shell(clause).stderr)

        done = self.shell(oracle)
        audit = done.stdout
        self.assertEqual(done.stderr, "")
        self.assertIn("the solver has not followed", audit)
        page = (ROOT / "docs/changing-a-formula.md").read_text()
        for line in re.search(r"(?s)```text\n(.*?)```", page)[1].splitlines():
            self.assertIn(line.split("...")[0], audit)
        moved = int(re.search(r"(?m)^Goldens moved: (\d+)", audit)[1])
        self.assertIn(f"\nThe solver disagrees: {moved}\n", audit)
        self.shell("build/bin/neuralcert lock", status=1)

        self.shell(solver)

        audit = self.shell(version).stdout
        self.assertIn("Complete: the solver passes the suite, and the spec version is new", audit)
        self.assertIn(f"\nThe solver disagrees with the old case: {moved}\n", audit)
        self.assertEqual(re.findall(r"(?m)^### ([^:\n]+)", (self.top / "audit.md").read_text()),
                         ["CRITERIA-DEVIANCE"])
        self.assertTrue(audit.endswith("the spec version is new.\n"), audit)
        self.shell("build/bin/neuralcert lock --check")

        self.shell("git commit -q -a -m Halve")
        self.assertIn("on the author's word: PEN-DECAY.", self.shell(declaration).stdout)


if __name__ == "__main__":
    unittest.main()
