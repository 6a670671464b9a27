"""Measures the strength of the suite: how many mutants of the oracle's formulas do the cases kill?

It fails if a mutant survives that equivalent.yaml does not explain, or if an entry there is stale.
"""

import argparse
import json
import random
import shlex
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from types import FrameType
from typing import Any

from mutants import Mutant, mutants_of

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
sys.path.insert(0, str(ROOT / "golden"))
files, protocol = import_module("oracle.files"), import_module("oracle.protocol")

# Far wider than any tolerance at double precision, so that the harness would fail every kill too.
RELATIVE, ABSOLUTE = 1e-7, 1e-9


@dataclass
class Case:
    id: str
    op: str
    args: dict[str, Any]
    golden: dict[str, Any]
    seconds: float = 0


class Hang(BaseException):
    """Not an Exception, so that the code under test cannot catch it."""


def on_timer(signum: int, frame: FrameType | None) -> None:
    raise Hang


def committed_cases() -> list[Case]:
    cases = []
    for path in sorted(ROOT.glob("cases/*/*.yaml")):
        wanted = [case for case in files.read(path, "cases") if not case["op"].startswith("fit.")]
        if wanted:
            mirror = ROOT / "golden" / path.relative_to(ROOT / "cases")
            goldens = {golden["id"]: golden for golden in files.read(mirror, "goldens")}
            cases += [Case(c["id"], c["op"], c["args"], goldens[c["id"]]) for c in wanted]
    return cases


def agrees(expected: Any, actual: Any) -> bool:
    if type(expected) in (int, float) and type(actual) in (int, float):
        return bool(abs(actual - expected) <= max(RELATIVE * abs(expected), ABSOLUTE))
    if type(expected) is not type(actual):
        return False
    if isinstance(expected, list):
        return len(expected) == len(actual) and all(map(agrees, expected, actual))
    if isinstance(expected, dict):
        return expected.keys() == actual.keys() and all(
            agrees(value, actual[key]) for key, value in expected.items()
        )
    return bool(expected == actual)


def fault(case: Case) -> str | None:
    """How the oracle, as it now stands, fails the case."""
    try:
        signal.setitimer(signal.ITIMER_PROF, 5 + 20 * case.seconds)  # CPU time, so load is no hang
        reply = json.loads(json.dumps(protocol.answer(case.op, case.args)))
    except Hang:
        return "hang"
    except Exception:
        return "crash"
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
    if "error" in reply:
        return None if reply["error"]["code"] == case.golden.get("error") else "wrong reply"
    return None if agrees(case.golden.get("result"), reply["result"]) else "wrong reply"


def reach(cases: list[Case]) -> dict[str, list[Case]]:
    """For each function of the oracle, the cases that call it, cheapest first."""
    called: set[tuple[str, str]] = set()

    def note(frame: FrameType, event: str, arg: Any) -> None:
        called.add((frame.f_globals["__name__"], frame.f_code.co_qualname))

    callers = defaultdict(list)
    for case in cases:
        called.clear()
        start = time.process_time()
        sys.settrace(note)
        problem = fault(case)
        sys.settrace(None)
        case.seconds = time.process_time() - start
        if problem:
            sys.exit(f"the oracle fails {case.id} with no mutation: {problem}")
        for module, function in called:
            callers[f"{module.removeprefix('oracle.')}.{function}"].append(case)
    return {name: sorted(each, key=lambda case: case.seconds) for name, each in callers.items()}


def first_kill(mutant: Mutant, cases: list[Case]) -> dict[str, str] | None:
    with mutant.applied():
        for case in cases:
            if problem := fault(case):
                return {"case": case.id, "by": problem}
    return None


def harness_fails(neuralcert: str, key: str, case: str) -> bool:
    adapter = shlex.join([sys.executable, str(HERE / "mutate.py"), "--serve", key])
    with tempfile.TemporaryDirectory() as folder:
        report = Path(folder) / "report.json"
        command = [neuralcert, "check", "--impl", adapter, "--case", case, "--json", str(report)]
        status = subprocess.call([*command, "--suite", str(ROOT)], stdout=subprocess.DEVNULL)
        if status not in (0, 1):
            sys.exit(f"{neuralcert} gave no verdict on {case}: exit status {status}")
        (judged,) = json.loads(report.read_text())["cases"]
    return judged["status"] in ("fail", "crash", "timeout")


def explained() -> dict[str, str]:
    """The mutants that no case can kill, each with its class of equivalence."""
    return {
        key: entry["class"]
        for entry in files.read(HERE / "equivalent.yaml", "equivalent")
        for key in entry["mutants"]
        if entry["reason"]
    }


def tally(counts: Counter[str]) -> str:
    return ", ".join(f"{count} {name}" for name, count in counts.most_common())


def options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--kills",
        type=Path,
        metavar="FILE",
        help="record each kill in this JSON file, and run only the mutants that it lacks",
    )
    parser.add_argument(
        "--confirm", metavar="NEURALCERT", help="have this program judge a sample of the kills"
    )
    parser.add_argument("--sample", type=int, default=40, help="the size of that sample")
    parser.add_argument("--serve", metavar="MUTANT", help="act as an adapter with this mutation")
    return parser.parse_args()


def main() -> int:
    args = options()
    modules = [import_module(f"oracle.{name}") for name in (*protocol.PAGES, "frequency")]
    mutants = {mutant.key: mutant for module in modules for mutant in mutants_of(module)}
    if args.serve:
        with mutants[args.serve].applied():
            protocol.serve("mutant", protocol.answer)
        return 0

    signal.signal(signal.SIGPROF, on_timer)
    cases = committed_cases()
    callers = reach(cases)
    earlier = {}
    if args.kills and args.kills.exists():
        earlier = json.loads(args.kills.read_text())["kills"]
    outcomes = {
        key: earlier.get(key) or first_kill(mutant, callers.get(mutant.owner, []))
        for key, mutant in mutants.items()
    }
    kills = {key: kill for key, kill in outcomes.items() if kill}
    if args.kills:
        args.kills.write_text(json.dumps({"version": 1, "kills": kills}, indent=1))

    survivors, equivalent = [key for key in mutants if key not in kills], explained()
    problems = [f"survives: {key}" for key in survivors if key not in equivalent]
    problems += [f"stale in equivalent.yaml: {key}" for key in equivalent if key not in survivors]
    classes = Counter(equivalent.get(key, "unexplained") for key in survivors)
    print(f"{len(cases)} cases")
    print(f"{len(mutants)} mutants: {tally(Counter(each.kind for each in mutants.values()))}")
    print(f"{len(kills)} killed: {tally(Counter(kill['by'] for kill in kills.values()))}")
    print(f"{len(survivors)} survive: {tally(classes)}")
    if args.confirm:
        sample = random.Random(1).sample(sorted(kills), args.sample)
        passed = [key for key in sample if not harness_fails(args.confirm, key, kills[key]["case"])]
        problems += [f"the harness does not confirm the kill of {key}" for key in passed]
        print(f"{len(sample) - len(passed)} of {len(sample)} sampled kills fail in the harness")
    for problem in problems:
        print(problem)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
