"""A scratch suite, and the oracle run on it as a user runs it."""

import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from support import ROOT


def oracle(*arguments, **options):
    command = [sys.executable, ROOT / "golden" / "oracle", *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", **options)


def case(op, args, **more):
    return {
        "id": "a.case",
        "clauses": ["LIK-GAUSSIAN"],
        "catches": "it",
        "op": op,
        "args": args,
    } | more


class ScratchSuite(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name)
        self.cases = self.root / "cases" / "topic" / "name.yaml"
        self.golden = self.root / "golden" / "topic" / "name.yaml"
        self.cases.parent.mkdir(parents=True)
        self.golden.parent.mkdir(parents=True)

    def put_cases(self, *cases):
        self.cases.write_text(
            json.dumps({"version": 1, "cases": cases}, ensure_ascii=False), "utf-8"
        )

    def run_oracle(self, command, *files, **options):
        return oracle(command, "--suite", self.root, *files, cwd=self.root, **options)

    def assert_passes(self, run):
        self.assertEqual((run.returncode, run.stderr), (0, ""))

    def assert_refused(self, run, why):
        self.assertNotEqual(run.returncode, 0)
        self.assertIn(why, run.stderr)
        self.assertNotIn("Traceback", run.stderr)
