"""A function that the traceability table lists under a clause really runs for its cases."""
import re
import sys
from collections import defaultdict

from support import BIN, Scratch
from repo.test_traceability import CASES, CLAUSES

sys.path.append(str(ROOT / "ctest/repo/traceability"))
import table  # noqa: E402

# The harness's table from the name of an experiment to its function.
EXPERIMENTS = {name: function for path in ROOT.glob("harness/judge/behaviour/*_experiments.cpp")
               for name, function in re.findall(r'\{"([a-z-]+)", (\w+)\}', path.read_text())}


class FunctionsRun(Scratch):
    maxDiff = None

    def solver_functions(self):
        """For each case, the classes and functions that answered it, without their namespaces."""
        self.run_program("cmake", "--build", BIN.parent, "--target", "functions_run")
        symbols = self.run_program("nm", "--demangle", BIN / "functions_run").stdout
        names = {int(address, 16): re.findall(r"\w+", name) for address, name in re.findall(
            r"(?m)^(\w+) [tTW] [^(\n]*?neuralspec::(?:\(anonymous namespace\)::)?([\w:]+)",
            symbols)}
        ran = defaultdict(set)
        for line in self.run_program(BIN / "functions_run").stdout.splitlines():
            case, *addresses = line.split()
            ran[case].update(name for it in addresses for name in names.get(int(it, 16), []))
        return ran

    def test_each_runs_for_a_case_of_its_clause(self):
        by_case, by_clause = self.solver_functions(), defaultdict(set)
        for _, case in CASES:
            experiment = case.get("checks", {}).get("experiment", "")
            for clause in case["clauses"]:
                by_clause[clause] |= by_case[case["id"]] | {EXPERIMENTS.get(experiment)}
        self.assertNotIn("laplacian_likelihood", by_clause["NET-TANH"])
        claims = table.functions()
        self.assertEqual([f"{clause}: {name} in {path.name}"
                          for clause in CLAUSES for name, path in claims[clause]
                          if name.split("::")[-1] not in by_clause[clause]], [])
