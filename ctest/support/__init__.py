"""What the end-to-end tests share: the programs, the penguins table and a scratch folder."""
import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BIN = Path(os.environ.get("NEURALSPEC_BIN", ROOT / "build" / "bin")).resolve()
PENGUINS = ROOT / "cases" / "data" / "penguins.csv"
PROGRAMS = ROOT / "ctest" / "support" / "programs"  # adapters and scorers, right and wrong


class Scratch(unittest.TestCase):
    """A test that runs in an empty folder of its own, `self.folder`."""

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def run_program(self, *words, status=0, **options):
        """Runs a command there and checks its exit status, unless `status` is None."""
        options.setdefault("cwd", self.folder)
        done = subprocess.run([str(word) for word in words], capture_output=True, text=True,
                              **options)
        if status is not None:
            self.assertEqual(done.returncode, status, f"{words}\n{done.stdout}\n{done.stderr}")
        return done

    def neuralref(self, *words, **options):
        return self.run_program(BIN / "neuralref", *words, **options)

    def neuralcert(self, *words, **options):
        return self.run_program(BIN / "neuralcert", *words, **options)

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def suite_of(self, *topics):
        """The options for a suite of these folders of cases only, which loads far sooner."""
        suite = self.folder / "-".join(["suite", *topics])
        if not suite.exists():
            for name in ("spec", *(f"{top}/{it}" for top in ("cases", "golden") for it in topics)):
                if (ROOT / name).exists():
                    shutil.copytree(ROOT / name, suite / name)
            for catalogue in ROOT.glob("golden/*.yaml"):
                self.write(suite / "golden" / catalogue.name, catalogue.read_bytes())
        return "--suite", suite

    def read_json(self, name):
        return json.loads((self.folder / name).read_text())
