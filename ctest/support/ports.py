"""What the tests of verify-scorer share: fitted models, and running it on a port of one."""
import functools
import json
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

from support import BIN, PENGUINS, PROGRAMS, Scratch

PORT = PROGRAMS / "port.py"
FITS = {
    "mass": ["--y", "body_mass_g"],
    "species": ["--y", "species"],
    "rich": ["--y", "body_mass_g", "--y", "species", "--tanh", "2", "--gaussian", "1", "--linear",
             "1", "--then-tanh", "2", "--then-gaussian", "1", "--informative-missing",
             "--transform-covariates", "--missing=-999"],
    "boosted": ["--y", "bill_length_mm", "--boost", "12"],
}


@functools.cache
def fitted(name):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "model.json"
        rows = [line.split(",") for line in PENGUINS.read_text().splitlines()]
        for row in rows[1::9] if "--informative-missing" in FITS[name] else []:
            row[2] = "-999"
        subprocess.run([BIN / "neuralref", "fit", "-", *FITS[name], "--model", path], check=True,
                       input="\n".join(map(",".join, rows)), text=True, capture_output=True)
        return path.read_text()


def port(*habits, model="model.json"):
    return shlex.join([sys.executable, "-S", str(PORT), model, *habits])


class Verifying(Scratch):
    def use(self, model):
        """Saves a model, or the fit of that name, as model.json, and gives it."""
        self.write("model.json", fitted(model) if isinstance(model, str) else json.dumps(model))
        return self.read_json("model.json")

    def verify(self, *words, status=0):
        """Gives the record, if there is one."""
        (self.folder / "out.json").unlink(missing_ok=True)
        self.done = self.neuralcert("verify-scorer", "model.json", "--json", "out.json", *words,
                                    status=status)
        if status == 2:
            self.assertFalse((self.folder / "out.json").exists())
            return None
        return self.read_json("out.json")

    def run_scorer(self, command, *words, status=0):
        record = self.verify("--scorer", command, "--seed", 1, *words, status=status)
        self.assertEqual(record["conforms"], status == 0)
        return record


def mistakes(record, alternatives=False):
    return [cause["mistake"] for cause in record["diagnosis"]["causes"]
            if alternatives or not cause["alternative"]]
