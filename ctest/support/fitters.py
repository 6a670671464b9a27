"""What the tests of wrong fitters share: their commands, and the causes that they are told."""
import shlex
import sys

from support import PROGRAMS, Scratch

# The catalogued mistake that is named for some faults of programs/unfaithful.py.
NAMED = {"penalty-ignored": "penalty-not-applied", "always-squared": "penalty-form-ignored",
         "leak-validation-rows": "scales-include-validation", "one-fold-copied": "one-fold-for-all",
         "invented-trace": "validation-unused", "fixed-penalty": "penalty-fixed",
         "seed-ignored": "seed-ignored"}


def wrong(*mistakes):
    return shlex.join([sys.executable, "-B", str(PROGRAMS / "wrong_fitters.py"), *mistakes])


class Behaviour(Scratch):
    def causes(self, command, *options):
        self.neuralcert("check", "--op", "fit.predict", "--impl", command, "--json", "run.json",
                        *self.suite_of("behaviour"), *options, status=1)
        self.run_report = self.read_json("run.json")
        return [cause["mistake"] for cause in self.run_report["diagnosis"]["causes"]]
