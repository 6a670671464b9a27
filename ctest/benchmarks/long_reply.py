"""What long replies cost neuralcert, in the peak resident size of its process.

An adapter answers the cases of one op with a long, wrong result. The JSON report is always written.
"""

import json
import os
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

import programs

MEGABYTE = 1e6
OP = "network.activation"
# What a list repeats, with each shape's name.
SHAPES = {"Zeros": "0,", "Doubles": "0.12345678901234567,", "Empty objects": "{},",
          "Short strings": f'"{"x" * 60}",', "One string": ""}
# It writes in pieces, since the peak that is read for a process includes its children's.
ADAPTER = f"""
import json, sys
item, size = sys.argv[1], int(sys.argv[2])
start, piece, end = ("[", item * 1000, "0]") if item else ('"', "x" * 1000, '"')
for line in sys.stdin:
    request = json.loads(line)
    print('{{"id": %d, "result": ' % request["id"], end="")
    if request["op"] == "hello":
        print(json.dumps(dict(protocol=1, name="long", version="1", precision="double",
                              ops=[{OP!r}])) + "}}", flush=True)
        continue
    print('{{"values": ' + start, end="")
    sys.stdout.writelines(piece for _ in range(size // len(piece)))
    print(end + "}}}}", flush=True)
"""


def measure(neuralcert: Path, item: str, size: float) -> tuple[list[str], int]:
    """The status of each case, and the peak in bytes."""
    with tempfile.TemporaryDirectory() as scratch:
        report = Path(scratch) / "report.json"
        adapter = shlex.join([sys.executable, "-c", ADAPTER, item, str(int(size))])
        command = [str(neuralcert), "check", "--op", OP, "--impl", adapter, "--json", str(report)]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
            usage = os.wait4(process.pid, 0)[2]
        cases = json.loads(report.read_text())["cases"]
    return [case["status"] for case in cases], int(usage.ru_maxrss) * 1024


def main() -> None:
    parser = programs.parser(__doc__)
    parser.add_argument("--megabytes", type=float, nargs="+", default=[6, 60], metavar="MB",
                        help="the sizes of a reply")
    options = parser.parse_args()
    neuralcert = options.bin / "neuralcert"
    statuses, base = measure(neuralcert, "", 0)
    print(f"{len(statuses)} cases. With short replies the peak is {base / MEGABYTE:.0f} MB.\n")
    rows = []
    for shape, item in SHAPES.items():
        for megabytes in options.megabytes:
            statuses, peak = measure(neuralcert, item, megabytes * MEGABYTE)
            rows.append([shape, f"{megabytes:g}", ", ".join(sorted(set(statuses))),
                         f"{peak / MEGABYTE:.0f}", f"{(peak - base) / MEGABYTE / megabytes:.1f}"])
    programs.print_table(["Reply", "MB", "Status", "Peak MB", "Growth over one reply"], rows)


if __name__ == "__main__":
    main()
