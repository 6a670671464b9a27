"""A function that the traceability table lists under a clause really runs for its cases."""
import re
from collections import defaultdict

from repo.traceability import table
from support import BIN, Scratch
from support.clauses import CASES, CLAUSES


class FunctionsRun(Scratch):
    maxDiff = None

    def functions_by_case(self):
        """For each case, the words in the names of its experiment or of what answered it."""
        self.run_program("cmake", "--build", BIN.parent, "--target", "functions_run")
        symbols = self.run_program("nm", "--demangle", BIN / "functions_run").stdout
        names = {int(address, 16): re.findall(r"\w+", name) for address, name in re.findall(
            r"(?m)^(\w+) [tTW] [^(\n]*?neuralspec::([\w:]+)",
            symbols.replace("(anonymous namespace)::", ""))}
        ran = defaultdict(set)
        for line in self.run_program(BIN / "functions_run").stdout.splitlines():
            case, *addresses = line.split()
            ran[case].update(name for it in addresses for name in names.get(int(it, 16), []))
        return ran

    def test_each_runs_for_a_case_of_its_clause(self):
        by_case, by_clause = self.functions_by_case(), defaultdict(set)
        for _, case in CASES:
            for clause in case["clauses"]:
                by_clause[clause] |= by_case[case["id"]]
        self.assertNotIn("laplacian_likelihood", by_clause["NET-TANH"])
        self.assertNotIn("learns", by_clause["BEHAVE-ROBUST"])
        claims = table.functions()
        self.assertEqual([f"{clause}: {name} in {path.name}"
                          for clause in CLAUSES for name, path in claims[clause]
                          if name.split("::")[-1] not in by_clause[clause]], [])
