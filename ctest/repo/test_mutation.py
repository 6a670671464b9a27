"""./run mutants, on a solver of one small file."""
import unittest
from concurrent.futures import ThreadPoolExecutor
from unittest import mock

from mutation import build, tests
from mutation.mutant import shuffled
from mutation.population import population
from mutation.report import report
from mutation.trial import Trials
from support import Scratch

SOURCE = """constexpr int kStep = 1;
struct Sets { int training; int validation; };
int gap(const Sets& sets) {
  const char* const wording = "1 + 1";
  int count = 0;
  for (long at = sets.training; at != sets.validation; at = at + kStep) {
    count += &wording[1] - wording;
  }
  return count;
}
int untested(int value) { return -value; }
int main() { return gap({2, 5}) - 3; }
"""


class Mutants(Scratch):
    def setUp(self):
        super().setUp()
        self.source = self.write("project/solver/fit/gap.cpp", SOURCE)
        self.root = self.source.parents[2].resolve()
        self.mutants = population(self.root)

    def mutant(self, text):
        (found,) = [each for each in self.mutants if text in each.change]
        return found

    def test_ids_and_the_order_of_a_seed_outlast_other_changes(self):
        self.source.write_text("int first() { return 7; }\n" + SOURCE)
        before = [each.id for each in shuffled(self.mutants, 1)]
        after = [each.id for each in shuffled(population(self.root), 1) if each.line > 1]
        self.assertEqual(before, after)
        self.assertNotEqual(before, [each.id for each in shuffled(self.mutants, 2)])
        self.assertEqual([each for each in self.mutants if each.line == 4], [])

    def test_kills_and_survivors_are_told_apart_and_remembered(self):
        order = list(map(self.mutant, (
            "[[- => +]] wording", "kStep = [[1 => 2]]", "at = sets.[[training => validation]]",
            "[[+= => =]]", "[[- => ]]value", "count = [[0 => 1]]")))
        with mock.patch.object(build, "compiler_command", return_value=["g++"]):
            with ThreadPoolExecutor() as pool:
                sample, objects = build.build_sample(self.root, None, self.folder, order, 4, pool)
        self.assertEqual(sample, order[1:5])
        self.assertEqual(self.source.read_text(), SOURCE)

        self.run_program("g++", *objects, "-o", "gap")
        test = tests.measured(tests.Test("gap", ["./gap"], str(self.folder), {}))
        log = self.folder / "outcomes"
        trials = Trials(log, "first")
        outcomes = {each: trials.attempt(each, [test], 10) for each in sample}
        endings = [each.ending for each in outcomes.values()]
        self.assertEqual(endings, ["hangs", "fails", "fails", ""])
        self.assertRegex("\n".join(report(outcomes, [test], {})),
                         r"Survived: 1\n.*gap.cpp:11: .*\n *0 tests reach it")
        self.assertIn("all: killed 3 of 4 (75.0%); of those not equivalent, 3 of 3 (100.0%)",
                      report(outcomes, [test], {sample[3].id: "It is never called."}))
        self.assertEqual(Trials(log, "first").outcomes, trials.outcomes)
        self.assertEqual(Trials(log, "second").outcomes, {})

    def test_a_test_must_pass_with_no_mutant(self):
        with self.assertRaisesRegex(SystemExit, "fails with no mutant"):
            tests.measured(tests.Test("wrong", ["false"], str(self.folder), {}))


if __name__ == "__main__":
    unittest.main()
