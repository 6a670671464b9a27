"""The quick tests of a build, in the smallest parts that can be run alone."""

import json
import os
import re
import signal
import subprocess
import tempfile
import threading
from dataclasses import dataclass, field
from pathlib import Path

MOST_BYTES = 6 << 30  # of address space, for each process
MOST_CLEAN_SECONDS = 600


@dataclass
class Test:
    name: str
    command: list[str]
    folder: str
    environment: dict[str, str]
    seconds: float = 0  # of processor time, with no mutant
    reached: list[str] = field(default_factory=list)


def boost_cases(command: list[str]) -> list[str]:
    listed = subprocess.run([command[0], "--list_content"], stderr=subprocess.PIPE, text=True)
    suite = command[1].removeprefix("--run_test=")
    found = re.search(rf"(?m)^{suite}\*\n((?: .*\n)+)", listed.stderr)
    return re.findall(r"(?m)^    (\w+)\*", found[1]) if found else []


def quick_tests(build: Path, programs: Path, pattern: str) -> list[Test]:
    """Those of `build`, run on other programs. The tests of the repository are about neither."""
    choice = ["--label-exclude", "slow", "--exclude-regex", "^repo", "--tests-regex", pattern]
    listed = subprocess.check_output(["ctest", "--show-only=json-v1", *choice], cwd=build)
    listed = listed.replace(bytes(build / "bin"), bytes(programs))
    tests: list[Test] = []
    topics: list[str] = []
    for entry in json.loads(listed)["tests"]:
        name, command = entry["name"], entry["command"]
        settings = {each["name"]: each["value"] for each in entry["properties"]}
        folder = settings["WORKING_DIRECTORY"]
        environment = dict(each.split("=", 1) for each in settings.get("ENVIRONMENT", []))
        if command[1:3] == ["check", "--case"]:
            topics += command[2:]
            check = command[:2]
        elif Path(command[0]).name == "unit_tests":
            tests += [Test(f"{name}/{case}", [command[0], f"{command[1]}/{case}"], folder, {})
                      for case in boost_cases(command)]
        else:
            stop_early = ["--failfast"] if "unittest" in command else []
            tests.append(Test(name, command + stop_early, folder, environment))
    # Loading the suite takes longer than a topic's cases, so the topics are run together.
    if topics:
        kinds = {"formulas": ["--kind=formula", "--kind=decision"], "fits": ["--kind=fit"]}
        tests += [Test(f"cases.*/{name}", check + topics + kind, str(build), {})
                  for name, kind in kinds.items()]
    return tests


def run(test: Test, limit: float, **variables: str) -> tuple[str, float]:
    """Gives "passes", "fails" or "hangs", and the processor time that it took."""
    limits = ["prlimit", f"--cpu={round(limit)}", f"--as={MOST_BYTES}:", "--core=0"]
    with tempfile.TemporaryDirectory() as scratch:
        quiet = {"OPENBLAS_NUM_THREADS": "1", "OMP_WAIT_POLICY": "passive", "TMPDIR": scratch}
        process = subprocess.Popen(
            limits + test.command, cwd=test.folder, start_new_session=True,
            env=os.environ | quiet | test.environment | variables,
            stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        # A deadlock uses no processor time. The clock's limit is wide, for a busy machine.
        alarm = threading.Timer(20 * limit, os.killpg, (process.pid, signal.SIGKILL))
        alarm.daemon = True
        alarm.start()
        _, process.returncode, usage = os.wait4(process.pid, 0)
        alarm.cancel()
    seconds = usage.ru_utime + usage.ru_stime
    if process.returncode == 0:
        return "passes", seconds
    stopped = process.returncode == signal.SIGKILL or seconds >= round(limit)
    return "hangs" if stopped else "fails", seconds


def measured(test: Test) -> Test:
    """Runs it with no mutant, to learn what it costs and what it reaches."""
    with tempfile.NamedTemporaryFile("r") as log:
        ending, test.seconds = run(test, MOST_CLEAN_SECONDS, NEURALSPEC_REACHED=log.name)
        test.reached = sorted(set(log.read().split()))
    if ending != "passes":
        raise SystemExit(f"mutants: {test.name} {ending} with no mutant: {' '.join(test.command)}")
    return test
