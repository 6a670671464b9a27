"""How often faithful fitters fail a fit case by luck.

For each seed, every fit case is run on tables and starting weights drawn from it, as `certify`
does. The cases with committed seeds are left out: luck has no part in them.
"""

import argparse
import json
import os
import shlex
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SCIPY = shlex.join([sys.executable, "-B", str(ROOT / "harness/adapters/scipy_fitter")])
FITTERS = {
    "reference": "",
    "bfgs": SCIPY,
    "lbfgs": f"{SCIPY} --optimiser L-BFGS-B --patience 8 --spread 1.5",
}


def failures_at(programs: Path, command: str, seed: int) -> list[str]:
    with tempfile.TemporaryDirectory() as scratch:
        report = Path(scratch) / "run.json"
        subprocess.run([programs / "neuralcert", "check", "--kind", "fit", "--case", "generated.*",
                        "--generated", "1", "--seed", str(seed), "--json", report,
                        *(["--impl", command] if command else [])],
                       stdout=subprocess.DEVNULL, env=os.environ | {"OPENBLAS_NUM_THREADS": "1"})
        cases = json.loads(report.read_text())["cases"]
    return [case["id"] for case in cases if case["status"] not in ("pass", "unsupported")]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bin", type=Path, default=ROOT / "build/bin", metavar="FOLDER")
    parser.add_argument("--fitter", choices=FITTERS, action="append", help="run this one only")
    parser.add_argument("--seeds", type=int, nargs=2, default=(1, 20), metavar=("FIRST", "LAST"))
    options = parser.parse_args()
    seeds = range(options.seeds[0], options.seeds[1] + 1)
    for name in options.fitter or FITTERS:
        failed: Counter[str] = Counter()
        unlucky = 0
        for seed in seeds:
            cases = failures_at(options.bin, FITTERS[name], seed)
            print(name, "seed", seed, *cases, file=sys.stderr, flush=True)
            failed.update(cases)
            unlucky += bool(cases)
        print(f"{name}: {unlucky} of {len(seeds)} certifications failed", flush=True)
        for case, count in failed.most_common():
            print(f"  {case}: {count}")


if __name__ == "__main__":
    main()
