"""How neuralref's memory and time grow with the job, and how K-fold gains from a second thread.

The long tables have 20 normal inputs and a noisy response from a small tanh network. Memory is the
peak resident size of the whole process, and the design matrix is 8 bytes for each of 21 cells a
row. The jobs of the last table run on one thread, at a usual size and at ten times it; their
seconds are the processor's, for the whole command.
"""

import json
import math
import os
import random
import subprocess
import tempfile
from functools import partial
from operator import mul
from pathlib import Path
from typing import NamedTuple

import programs

INPUTS = 20
MEGABYTE = 1e6
REPEATS = 5  # of the K-fold fits, alternating between one thread and two; the best times count


def write_table(path: Path, rows: int, inputs: int = INPUTS, levels: int = 0,
                classes: int = 0) -> None:
    """Row by row and without NumPy: a child's peak memory is never below that of its parent.

    With `levels`, one more input has so many levels. With `classes`, y is cut into so many.
    """
    rng = random.Random(1)
    nodes = [[rng.gauss(0, inputs ** -0.5) for _ in range(inputs)] for _ in range(3)]
    with path.open("w") as file:
        print(*(["town"] if levels else []), *(f"x{j}" for j in range(inputs)), "y", sep=",",
              file=file)
        for _ in range(rows):
            x = [rng.gauss(0, 1) for _ in range(inputs)]
            y = rng.gauss(0, 0.3) + sum(math.tanh(sum(map(mul, node, x))) for node in nodes)
            cells = [f"{value:.6g}" for value in x]
            if levels:
                town = rng.randrange(levels)
                cells.insert(0, f"t{town}")
                y += math.sin(town)
            quantile = (1 + math.erf(y / 1.6)) / 2
            cells.append(f"c{int(classes * quantile)}" if classes else f"{y:.6g}")
            print(",".join(cells), file=file)


class Cost(NamedTuple):
    seconds: float  # of the processor
    peak_bytes: int


def cost_of(*command: object, folder: Path | None = None) -> Cost:
    with subprocess.Popen([str(word) for word in command], stdout=subprocess.DEVNULL,
                          cwd=folder) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise subprocess.CalledProcessError(os.waitstatus_to_exitcode(status), process.args)
    return Cost(usage.ru_utime + usage.ru_stime, int(usage.ru_maxrss) * 1024)


class Job(NamedTuple):
    command: str  # {size} stands for the size
    rows: int
    grows: str  # "folds", or an argument of write_table
    usual: int


FIT = "fit --y y --threads 1 --cross-validate 0"
JOBS = [Job("pca", 50, "inputs", 300),
        Job("fit --pca 5", 50, "inputs", 300),
        Job("fit", 500, "inputs", 300),
        Job("fit --html page.html", 500, "inputs", 300),
        Job("fit --tanh 3", 3000, "classes", 30),
        Job("fit --tanh 3 --criteria", 3000, "classes", 30),
        Job("fit --categorical town", 60_000, "levels", 1000),
        Job("fit --kfold {size}", 100_000, "folds", 3)]


def measure_job(folder: Path, table: Path, share: float, job: Job) -> list[str]:
    rows = max(round(share * job.rows), min(job.rows, 500))
    usual = max(round(share * job.usual), min(job.usual, 6))
    costs = []
    for size in (usual, 10 * usual):
        write_table(table, rows, **({} if job.grows == "folds" else {job.grows: size}))
        name, *words = job.command.format(size=size).replace("fit", FIT).split()
        costs.append(cost_of(folder / "neuralref", name, table, *words, folder=table.parent))
    return [f"`{job.command.format(size='K')}`", f"{rows:,}", f"{usual:,} {job.grows}",
            " to ".join(f"{cost.seconds:.2f}" for cost in costs),
            " to ".join(f"{cost.peak_bytes / MEGABYTE:.0f}" for cost in costs)]


def measure(folder: Path, table: Path, rows: int) -> list[str]:
    neuralref = folder / "neuralref"
    model, report_file = table.with_suffix(".model"), table.with_suffix(".json")
    fitting = cost_of(neuralref, "fit", table, "--y", "y", "--threads", 1, "--model", model,
                      "--json", report_file).peak_bytes
    report = json.loads(report_file.read_text())
    seconds = report["fit_seconds"] / report["evaluations"]
    return [f"{rows:,}", f"{fitting / MEGABYTE:.1f}", f"{fitting / (8 * rows * (INPUTS + 1)):.2f}",
            f"{1e3 * seconds:.3f}", f"{1e9 * seconds / rows:.1f}",
            f"{cost_of(neuralref, 'predict', model, table).peak_bytes / MEGABYTE:.1f}"]


def main() -> None:
    parser = programs.parser(__doc__)
    parser.add_argument("--rows", type=int, nargs="+", default=[100_000, 1_000_000], metavar="N",
                        help="the sizes; K-fold runs on the first")
    parser.add_argument("--kfold", type=int, default=5, metavar="K")
    parser.add_argument("--jobs", default="", metavar="TEXT",
                        help="only the jobs that have this in their command")
    parser.add_argument("--share", type=float, default=1, help="of each job's rows and usual size")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        tables = {rows: Path(scratch) / f"{rows}.csv" for rows in options.rows}
        for rows, table in tables.items():
            write_table(table, rows)
        programs.print_table(["Rows", "fit, peak MB", "Over the design matrix", "ms an evaluation",
                              "ns an evaluation and row", "predict, peak MB"],
                             [measure(options.bin, table, rows) for rows, table in tables.items()])
        pairs = [[programs.fit_report(options.bin, tables[options.rows[0]], "--y", "y", "--kfold",
                                      options.kfold, "--threads", threads)["fit_seconds"]
                  for threads in (1, 2)] for _ in range(REPEATS)]
        measure_one = partial(measure_job, options.bin.resolve(), Path(scratch) / "job.csv",
                              options.share)
        jobs = [measure_one(job) for job in JOBS if options.jobs in job.command]
    one, two = min(pair[0] for pair in pairs), min(pair[1] for pair in pairs)
    programs.print_table(["Rows", "Folds", "Seconds, 1 thread", "Seconds, 2 threads", "Speed-up"],
                         [[f"{options.rows[0]:,}", str(options.kfold), f"{one:.2f}", f"{two:.2f}",
                           f"{one / two:.2f}"]])
    programs.print_table(["Command", "Rows", "Usual size", "Seconds", "Peak MB"], jobs)


if __name__ == "__main__":
    main()
