"""The goldens' results are the oracle's. suite.goldens, which is slow, checks the mistakes' too."""
import json
import sys

from support import ROOT, Scratch


class GoldenResults(Scratch):
    def test_none_is_stale(self):
        done = self.run_program(sys.executable, "-B", ROOT / "golden/oracle", "stale",
                                "--results-only")
        self.assertEqual((json.loads(done.stdout), done.stderr), ([], ""))
