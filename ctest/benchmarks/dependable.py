"""Whether a fit holds on problems where a search can fail without a sign.

Each seed draws a table afresh and is the fit's seed too. Rows are split and scored as in peers.py.
The shapes are set beside tuned scikit-learn. Each other kind is set beside a fit of the same table
without its difficulty.
"""

import statistics
import tempfile
import warnings
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import programs

import hard_tables
import numpy as np
import peers
import shapes
from hard_tables import Columns, records_of
from sklearn.exceptions import ConvergenceWarning

Pair = tuple[float, float]  # the score, and the one that it should match


@dataclass
class Bench:
    folder: Path  # of the programs
    scratch: Path

    def scores(self, columns: Columns, seed: int, nodes: int, *options: object) -> list[float]:
        """The test score of each response."""
        table = self.scratch / "table.csv"
        peers.write_with_sets(table, *peers.shuffled(records_of(columns), seed))
        report = programs.fit_report(self.folder, table, "--validation-column", peers.SET_COLUMN,
                                     "--tanh", nodes, "--seed", seed, "--threads", 1, *options)
        return [response["sets"]["test"]["entropy_r2" if "levels" in response else "generalized_r2"]
                for response in report["responses"]]

    def shape(self, shape: shapes.Shape, seed: int) -> Pair:
        columns = shape.draw(seed)
        entry = {"response": "y", "categorical_inputs": [],
                 "response_type": "categorical" if shape.classes else "continuous"}
        task = peers.Task(entry, *peers.shuffled(records_of(columns), seed), shape.nodes, seed,
                          self.scratch)
        return self.scores(columns, seed, shape.nodes, "--y", "y")[0], peers.run_sklearn(task).score

    def several(self, name: str, penalty: str, seed: int) -> Pair:
        """The response that loses most by being fitted with the others."""
        columns = hard_tables.SEVERAL[name](np.random.default_rng(seed))
        names = [name for name in columns if name.startswith("y")]
        fit = partial(self.scores, columns, seed, 12, "--x", "a,b,c", "--penalty", penalty, "--y")
        pairs = zip(fit(",".join(names)), (fit(name)[0] for name in names))
        return min(pairs, key=lambda pair: pair[0] - pair[1])

    def wild(self, name: str, value: float, seed: int) -> Pair:
        columns = hard_tables.patterned(name, np.random.default_rng(seed))
        clean = self.scores(columns, seed, 10, "--y", "y", "--robust")[0]
        order, sets = peers.shuffled([{"row": str(row)} for row in range(hard_tables.ROWS)], seed)
        fitted = [int(record["row"]) for record, own in zip(order, sets) if own != peers.TEST]
        columns["y"][fitted[::80]] = value
        return self.scores(columns, seed, 10, "--y", "y", "--robust")[0], clean

    def ties(self, name: str, seed: int) -> Pair:
        fit = partial(self.scores, hard_tables.tied(name, np.random.default_rng(seed)), seed, 3,
                      "--y", "y")
        return fit("--transform-covariates")[0], fit()[0]

    def frequencies(self, name: str, total: float, seed: int) -> Pair:
        rng = np.random.default_rng(seed)
        columns, weights = hard_tables.patterned(name, rng), rng.uniform(0.5, 1.5, hard_tables.ROWS)
        scaled, plain = (self.scores({**columns, "w": own}, seed, 10, "--y", "y", "--freq", "w")[0]
                         for own in (weights * total / weights.sum(), weights))
        return scaled, plain

    def plateau(self, inputs: int, seed: int) -> Pair:
        """Beside the best of three tours."""
        fit = partial(self.scores, hard_tables.wide(inputs, np.random.default_rng(seed)), seed, 3,
                      "--y", "y")
        return fit()[0], fit("--tours", 3)[0]

    def noise(self, rows: int, seed: int) -> Pair:
        """The cross-validated r-squared of pure noise, and the validation one."""
        table = self.scratch / "noise.csv"
        np.savetxt(table, np.random.default_rng(seed).normal(size=(rows, 6)), delimiter=",",
                   header="a,b,c,d,e,y", comments="")
        response = programs.fit_report(self.folder, table, "--y", "y", "--kfold", 5, "--tours", 5,
                                       "--seed", seed)["responses"][0]
        return (response["cross_validated"]["generalized_r2"],
                response["sets"]["validation"]["generalized_r2"])


def kinds(bench: Bench) -> dict[str, tuple[str, dict[str, Callable[[int], Pair]]]]:
    """For each kind, what it is set beside, and its families."""
    return {
        "shapes": ("Tuned scikit-learn", {
            name: partial(bench.shape, shape) for name, shape in shapes.BENCHMARK.items()}),
        "responses": ("Fitted alone", {
            f"{name}; penalty {penalty}": partial(bench.several, name, penalty)
            for name in hard_tables.SEVERAL for penalty in ("squared", "none")}),
        "wild": ("Without them", {
            f"{name}, 6 responses of {value:g}": partial(bench.wild, name, value)
            for name in hard_tables.PATTERNS for value in (9999, -1e8)}),
        "ties": ("Untransformed", {name: partial(bench.ties, name) for name in hard_tables.TIES}),
        "frequencies": ("Averaging 1", {
            f"{name}, summing to {total:g}": partial(bench.frequencies, name, total)
            for name in hard_tables.PATTERNS for total in (1, 1e6)}),
        "plateau": ("With 3 tours", {
            f"{inputs} inputs": partial(bench.plateau, inputs) for inputs in (50, 150)}),
        "noise": ("Validation", {f"{rows} rows": partial(bench.noise, rows) for rows in (30, 100)}),
    }


def summary(scores: Iterable[Any]) -> list[str]:
    values = list(scores)
    return [f"{figure:.3f}" for figure in (statistics.mean(values), min(values), max(values))]


def main() -> None:
    parser = programs.parser(__doc__)
    parser.add_argument("--kind", choices=kinds(Bench(Path(), Path())), action="append",
                        help="run this kind only")
    parser.add_argument("--seeds", type=int, default=12, metavar="N", help="use seeds 1 to N")
    options = parser.parse_args()
    warnings.simplefilter("ignore", ConvergenceWarning)
    with tempfile.TemporaryDirectory() as scratch:
        for kind, (rival, families) in kinds(Bench(options.bin, Path(scratch))).items():
            if kind not in (options.kind or [kind]):
                continue
            rows = []
            for name, pair_at in families.items():
                own, other = zip(*map(pair_at, range(1, options.seeds + 1)))
                rows.append([name, *summary(own), *summary(other)])
            programs.print_table([kind.title(), "Mean", "Lowest", "Highest", rival, "Lowest",
                                  "Highest"], rows)


if __name__ == "__main__":
    main()
