"""One evaluation of the loss and its gradient: the solver beside NumPy on one thread.

The problem is that of gradient_benchmark: 100,000 rows, 20 inputs, 10 tanh nodes and one Gaussian
response. Each time is the best of several.
"""

import timeit
from typing import Any

import programs

import numpy as np

ROWS, INPUTS, NODES = 100_000, 20, 10


def loss_and_gradient(design: Any, y: Any, hidden: Any, output: Any, work: Any) -> tuple[Any, ...]:
    """`work` is two arrays of nodes by rows, so that nothing large is allocated."""
    nodes, slopes = work
    np.tanh(np.matmul(hidden, design.T, out=nodes), out=nodes)
    residuals = output[:-1] @ nodes + output[-1] - y
    n, sse = len(y), residuals @ residuals
    residuals *= n / sse
    np.subtract(1, np.square(nodes, out=slopes), out=slopes)
    slopes *= residuals
    return (n / 2 * (np.log(2 * np.pi * sse / n) + 1), output[:-1, None] * (slopes @ design),
            np.append(nodes @ residuals, residuals.sum()))


def numpy_seconds(repeats: int) -> float:
    rng = np.random.default_rng(1)
    design = np.column_stack([rng.normal(size=(ROWS, INPUTS)), np.ones(ROWS)])
    problem = (design, rng.normal(size=ROWS), rng.normal(0, INPUTS ** -0.5, (NODES, INPUTS + 1)),
               rng.normal(0, NODES ** -0.5, NODES + 1), np.empty((2, NODES, ROWS)))
    return min(timeit.repeat(lambda: loss_and_gradient(*problem), number=1, repeat=repeats))


def main() -> None:
    parser = programs.parser(__doc__)
    parser.add_argument("--repeats", type=int, default=30, metavar="N", help="NumPy's timings")
    options = parser.parse_args()
    times = {"NumPy, 1 thread": (baseline := numpy_seconds(options.repeats))}
    for label, words in {"solver, 1 thread": (1, "fast"), "solver, 2 threads": (2, "fast"),
                         "plain engine": (1, "plain")}.items():
        times[label] = float(programs.output_of(options.bin / "gradient_benchmark", *words))
    programs.print_table(["Program", "ms", "Speed over NumPy"],
                         [[label, f"{1000 * seconds:.2f}", f"{baseline / seconds:.2f}"]
                          for label, seconds in times.items()])


if __name__ == "__main__":
    main()
