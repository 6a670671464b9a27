"""The goldens of fit cases, against optima that are known by other means."""

import itertools
import math
import random
import unittest

import yaml
from support.oracle_suite import ScratchSuite, case

X = {"name": "x", "type": "continuous"}
GROUP = {"name": "g", "type": "categorical"}


def fit(inputs, response, rows, actual, **more):
    args = {
        "inputs": inputs,
        "responses": [{"name": "y"} | response],
        "rows": rows,
        "actual": [[y] for y in actual],
        "validation": {"sets": ["training"] * len(rows)},
    }
    return case("fit.network", args | more, checks={"optimum": True})


class Optimum(ScratchSuite):
    def optima(self, *cases):
        self.put_cases(*[each | {"id": f"case.{n}"} for n, each in enumerate(cases)])
        self.assert_passes(self.run_oracle("write"))
        return [
            golden["result"]["nll"]
            for golden in yaml.safe_load(self.golden.read_bytes())["goldens"]
        ]

    def test_least_squares_takes_the_training_rows_that_a_fit_keeps(self):
        # The group means are 2 and 6, so SSE is 1 + 1 + 2 * 1 + 4. The constant input is redundant.
        rows = [["A", 5], ["A", 5], ["B", 5], ["B", 5], ["B", 5], [None, 5], ["C", 5]]
        sets = ["training"] * 4 + ["validation"] + ["training"] * 2
        (nll,) = self.optima(
            fit(
                [GROUP, X],
                {"type": "continuous"},
                rows,
                [1, 3, 5, 8, 90, 90, 90],
                frequencies=[1, 1, 2, 1, 1, 1, 0],
                validation={"sets": sets},
            )
        )
        self.assertAlmostEqual(nll, 2.5 * (math.log(2 * math.pi * 8 / 5) + 1), 12)

    def test_logistic_regression_on_groups_reaches_their_proportions(self):
        counts = [[5, 1, 2], [1, 7, 3]]
        rows = [[group] for group in "AB" for _ in range(3)]
        (nll,) = self.optima(
            fit([GROUP], {"type": "categorical"}, rows, "pqrpqr", frequencies=sum(counts, []))
        )
        self.assertAlmostEqual(
            nll, -sum(n * math.log(n / sum(row)) for row in counts for n in row), 12
        )

    def test_separable_levels_have_no_optimum(self):
        self.put_cases(fit([X], {"type": "categorical"}, [[1], [2], [3], [4]], "ppqq"))
        self.assert_refused(self.run_oracle("write"), "separable")

    def test_least_deviations_match_the_best_line_through_two_points(self):
        draw = random.Random(1)  # small whole numbers, for the ties that can make a simplex cycle
        tables = [
            [(draw.randint(-3, 3), draw.randint(-3, 3), draw.randint(1, 3)) for _ in range(12)]
            for _ in range(30)
        ]
        cases = [
            fit(
                [X],
                {"type": "continuous", "robust": True},
                [[x] for x, _, _ in table],
                [y for _, y, _ in table],
                frequencies=[w for _, _, w in table],
            )
            for table in tables
        ]
        for table, nll in zip(tables, self.optima(*cases), strict=True):
            sad = min(
                sum(w * abs(y - b - (d - b) * (x - a) / (c - a)) for x, y, w in table)
                for (a, b, _), (c, d, _) in itertools.combinations(table, 2)
                if a != c
            )
            n = sum(w for _, _, w in table)
            self.assertAlmostEqual(nll, n * (math.log(2 * sad / n) + 1), 11)

    def test_other_fit_cases_have_no_golden(self):
        self.put_cases(fit([X], {"type": "continuous"}, [[1]], [1]) | {"checks": {}})
        self.assert_passes(self.run_oracle("write"))
        self.assertFalse(self.golden.exists())


if __name__ == "__main__":
    unittest.main()
