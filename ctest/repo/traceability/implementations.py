"""Prints docs/generated/implementations.md, by running the suite on each implementation."""
import os
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
NEURALCERT = Path(os.environ.get("NEURALSPEC_BIN", ROOT / "build/bin")) / "neuralcert"
ADAPTERS = ROOT / "harness/adapters"
PYTHON = [sys.executable, "-B"]
# The reference solver needs no command. The two libraries come last.
COMMANDS: list[list[str]] = [
    [],
    [*PYTHON, str(ADAPTERS / "scipy_fitter")],
    [*PYTHON, str(ADAPTERS / "scipy_fitter"), "--precision", "single"],
    [*PYTHON, str(ADAPTERS / "sklearn_adapter.py")],
    ["Rscript", str(ADAPTERS / "r_adapter.R")]]
HEAD = """# Formulas and decisions, by implementation

`python3 ctest/repo/traceability/implementations.py > docs/generated/implementations.md` writes this
page, and the test `repo.implementations` fails if it is stale. The test skips the last two columns'
versions, principal components and totals, which depend on the machine.
[Implementations](../implementations.md) describes the columns.

"""


def neuralcert(*words: str | Path) -> str:
    """Its output. The status 1 only says that some case failed, as the libraries' do."""
    done = subprocess.run([NEURALCERT, *words], stdout=subprocess.PIPE, encoding="utf-8")
    if done.returncode != 1:
        done.check_returncode()
    return done.stdout


def page() -> str:
    with tempfile.TemporaryDirectory() as folder:
        reports = [Path(folder, f"{index}.json") for index in range(len(COMMANDS))]
        for report, command in zip(reports, COMMANDS):
            implementation = ["--impl", shlex.join(command)] if command else []
            neuralcert("check", "--kind", "formula", "--kind", "decision", "--json", report,
                       *implementation)
        return HEAD + neuralcert("matrix", *reports)


if __name__ == "__main__":
    sys.stdout.write(page())
