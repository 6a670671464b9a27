"""Counts what the guards of docs/tables.md do to real tables, or miss in generated ones.

With a folder, it reads each CSV file below it, with the last column of numbers as the response.
It leaves out the columns that are refused and tries again, so that every guard has its turn.
"""

import csv
import random
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import programs

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from support.doubtful_tables import KINDS  # noqa: E402

# The words by which each act is known. A message counts under the first that it has.
ACTS = {"Refused: a summary row": "the row is a total",
        "Left out: an id": "identifies",
        "Taken as the sets": "gives (each row's set|the .* test rows)",
        "Asked: sets": "validation column|may give each row's set",
        "Asked: an id": "named like an id|counts? the rows,",
        "Asked: most rows lack an input": "lack an input",
        "Asked: a unit": "take the unit",
        "Asked: a word among numbers": "if it marks a missing value"}
# A network past the limit ends the run once the table has been read.
NO_FIT = ["--tanh", "9000", "--then-tanh", "9000"]


def last_numbers(table: Path) -> str | None:
    with table.open(encoding="utf-8", errors="replace", newline="") as file:
        columns = list(zip(*csv.reader(file)))
    for name, *cells in reversed(columns[1:]):
        if len(set(cells)) > 1 and all(re.fullmatch(r"(-?\d[\d.e+-]*)?", cell) for cell in cells):
            return str(name)
    return None


def messages(program: Path, table: Path, response: str) -> Iterator[str]:
    command = [str(program), "fit", str(table), f"--y={response}", *NO_FIT]
    while True:
        said = subprocess.run(command, capture_output=True, errors="replace", check=False).stderr
        yield from said.splitlines()
        refusals = "\n".join(line for line in said.splitlines() if ": note: " not in line)
        more = {f"--exclude={name}" for name in re.findall(r'--exclude "([^"]*)"', refusals)}
        more |= set(re.findall("--keep-sums", refusals))
        if more <= set(command):
            return
        command += sorted(more)


def count_real(program: Path, folder: Path, listed: bool) -> None:
    found: dict[str, dict[Path, set[str]]] = {act: defaultdict(set) for act in ACTS}
    paths = sorted(folder.rglob("*.csv"))
    tables = {table: name for table in paths if (name := last_numbers(table))}
    for table, response in tables.items():
        for message in messages(program, table, response):
            act = next((act for act, words in ACTS.items() if re.search(words, message)), None)
            if act and '"rownames"' not in message:
                found[act][table].add(message)
    programs.print_table([f"Of {len(tables)} tables", "Tables"],
                         [[act, str(len(found[act]))] for act in ACTS])
    for act in ACTS if listed else ():
        for said in found[act].values():
            print(*(f"{act}\t{message}" for message in sorted(said)), sep="\n")


def count_generated(program: Path, count: int, seed: int, listed: bool) -> None:
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "table.csv"
        for kind in KINDS:
            draw, wrong = random.Random(seed), 0
            for _ in range(count):
                case = kind(draw)
                case.save(path, draw)
                done = case.fit(program, path)
                wrong += not case.is_right(done)
                if listed and not case.is_right(done):
                    print(kind.__name__, case.rows[:2], case.rows[-1], done.stderr)
            rows.append([kind.__name__.replace("_", " "), str(wrong)])
    programs.print_table(["Kind", f"Wrong, of {count}"], rows)


def main() -> None:
    parser = programs.parser(__doc__)
    parser.add_argument("folder", type=Path, nargs="?", help="of real tables")
    parser.add_argument("--count", type=int, default=100, help="generated tables of each kind")
    parser.add_argument("--seed", type=int, default=100)
    parser.add_argument("--list", action="store_true", help="print each case that is counted")
    arguments = parser.parse_args()
    program = arguments.bin / "neuralref"
    if arguments.folder:
        count_real(program, arguments.folder, arguments.list)
    else:
        count_generated(program, arguments.count, arguments.seed, arguments.list)


if __name__ == "__main__":
    main()
