"""Plants one-line bugs in the solver, one at a time, and reports those that the quick tests miss.

The work is done in build-mutants. Run it again to go on after an interruption.
"""

import argparse
import json
import os
import sys
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import asdict
from fnmatch import fnmatch
from itertools import repeat
from pathlib import Path

from .build import build_sample, link
from .mutant import digest, shuffled
from .population import population
from .report import EQUIVALENT, equivalents, report
from .tests import Test, measured, quick_tests
from .trial import Trials

ROOT = Path(__file__).resolve().parents[2]
WORK = ROOT / "build-mutants"


def options() -> argparse.Namespace:
    parser = argparse.ArgumentParser("./run mutants", description=__doc__)
    add = parser.add_argument
    add("--seed", type=int, default=0, help="which sample to draw (default: 0)")
    add("--count", type=int, default=300, help="how many mutants to draw (default: 300)")
    add("--file", action="append", metavar="GLOB",
        help="draw only from such files, as in 'solver/fit/*'; repeatable")
    add("--only", action="append", metavar="ID", help="try only this one of the sample; repeatable")
    add("--tests", default=r"^(cases|solver)\.", metavar="REGEX",
        help="the quick tests to use; '.' is all of them (default: %(default)s)")
    add("--seconds", type=float, default=30,
        help="of tests for each mutant, before it counts as a survivor (default: %(default)s)")
    add("--build", type=lambda name: Path(name).resolve(), default=ROOT / "build", metavar="DIR",
        help="an up-to-date build with the tests, of which only the solver is compiled again")
    add("--jobs", type=int, default=os.cpu_count(), help="how many programs run at once")
    return parser.parse_args()


def version() -> str:
    """Changes with any file that the solver or its tests are made from."""
    paths = [path for folder in ("solver", "harness", "spec", "cases", "golden", "ctest")
             for path in sorted((ROOT / folder).rglob("*"))
             if path.is_file() and path != EQUIVALENT and "__pycache__" not in path.parts]
    return digest([(str(path), path.read_bytes()) for path in paths])


def clean_run(args: argparse.Namespace, record: Path, pool: Executor) -> list[Test]:
    if not record.exists():
        print("Running the tests with no mutant", file=sys.stderr)
        tests = list(pool.map(measured, quick_tests(args.build, WORK / "bin", args.tests)))
        if not tests:
            sys.exit(f"mutants: no quick test has a name that matches {args.tests}")
        record.write_text(json.dumps([asdict(test) for test in tests]))
    return [Test(**test) for test in json.loads(record.read_text())]


def main(args: argparse.Namespace, pool: Executor) -> None:
    WORK.mkdir(exist_ok=True)
    trials = Trials(WORK / "outcomes.jsonl", version())
    globs = args.file or ["*"]
    everyone, reasons = population(ROOT), equivalents()
    for gone in sorted(reasons.keys() - {each.id for each in everyone}):
        print(f"{EQUIVALENT.name} lists {gone}, which is no longer a mutant", file=sys.stderr)
    chosen = [each for each in everyone if any(fnmatch(each.path, glob) for glob in globs)]
    sample, objects = build_sample(
        ROOT, args.build, WORK, shuffled(chosen, args.seed), args.count, pool)
    link(args.build, WORK, objects)
    name = digest(trials.version, args.tests, [each.id for each in sample])
    sample = [each for each in sample if not args.only or each.id in args.only]
    if not sample:
        sys.exit("mutants: no mutant is chosen")
    tests = clean_run(args, WORK / f"clean-{name}.json", pool)
    outcomes = {}
    seconds = [args.seconds / 10 if each.id in reasons else args.seconds for each in sample]
    attempts = pool.map(trials.attempt, sample, repeat(tests), seconds)
    for mutant, outcome in zip(sample, attempts):
        outcomes[mutant] = outcome
        print(f"{len(outcomes)}/{len(sample)} {mutant.id}", outcome.killer or "survives",
              file=sys.stderr)
    print(*report(outcomes, tests, reasons), sep="\n")
    print(f"Seed {args.seed} drew them from {len(chosen)} mutants, less those that do not compile.")


if __name__ == "__main__":
    arguments = options()
    workers = ThreadPoolExecutor(arguments.jobs)
    try:
        main(arguments, workers)
    finally:
        workers.shutdown(cancel_futures=True)
