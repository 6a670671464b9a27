"""The general experiments catch faults inside a fitter, and give them no name that is untrue."""
import shlex
import sys

from support import PROGRAMS, Scratch
from support.fitters import CAUGHT


class MiswrittenFitters(Scratch):
    def check(self, fault, cases, status):
        command = shlex.join([sys.executable, "-B", str(PROGRAMS / "miswritten_fitters.py"), fault])
        chosen = [word for case in cases for word in ("--case", f"fit.behaviour.{case}")]
        self.neuralcert("check", "--impl", command, *chosen, "--json", "run.json",
                        *self.suite_of("behaviour"), status=status)
        return self.read_json("run.json")

    def test_with_no_fault_it_passes_those_cases(self):
        report = self.check("none", [case for case, _ in CAUGHT.values()], 0)
        self.assertEqual(report["summary"]["pass"], len(CAUGHT))

    def test_each_fault_fails_its_case(self):
        for fault, (case, causes) in CAUGHT.items():
            with self.subTest(fault):
                report = self.check(fault, [case], 1)
                self.assertEqual(report["summary"]["fail"], 1)
                self.assertEqual([it["mistake"] for it in report["diagnosis"]["causes"]], causes)
