"""How often `import --data` lets an Estimates table pass, for fits with and without transforms."""
import collections
import json
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from programs import output_of, parser


def estimates_of(model: dict[str, Any]) -> str:
    """The table that JMP would print for one layer of TanH nodes."""
    terms = [column["name"] + level for column in model["inputs"]
             for level in [f":{level}" for level in column.get("levels", [])[:-1]] or [""]]
    [layer], [response] = model["hidden"], model["responses"]
    nodes = [f"H1_{node + 1}" for node in range(len(layer["weights"]))]
    outputs = [f"({level})" for level in response.get("levels", [])[:-1]] or [""]
    rows = [(f"{node}:{term}", 2 * weight) for node, weights in zip(nodes, layer["weights"])
            for term, weight in zip([*terms, "Intercept"], weights)]
    rows += [(f"{response['name']}{output}:{term}", weight)
             for output, weights in zip(outputs, model["output"])
             for term, weight in zip([*nodes, "Intercept"], weights)]
    return f"NTanH({len(nodes)})\n" + "".join(f"{label}\t{value:.6g}\n" for label, value in rows)


def verdict_on(neuralref: Path, data: Path, *options: object) -> tuple[str, str]:
    """Whether this fit transformed an input, and what becomes of its table."""
    with tempfile.TemporaryDirectory() as scratch:
        saved = Path(scratch, "model.json")
        output_of(neuralref, "fit", data, *options, "--model", saved)
        model = json.loads(saved.read_text())
        done = subprocess.run([neuralref, "import", "-", "--data", data, "--model", saved],
                              input=estimates_of(model), text=True, capture_output=True)
    if done.returncode != 0 and "Transform Covariates" not in done.stderr:
        raise RuntimeError(done.stderr)
    transformed = any(column.get("transform") for column in model["inputs"])
    verdict = "asks" if "--untransformed" in done.stderr else "refused"
    return ("Transformed" if transformed else "Untransformed",
            verdict if done.returncode else "passes")


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument("folder", type=Path, help="as development_tables.R writes it")
    arguments.add_argument("--seeds", type=int, default=3)
    given = arguments.parse_args()
    transforms: list[list[str]] = [[], ["--transform-covariates"]]
    counts = collections.Counter(
        verdict_on(given.bin / "neuralref", given.folder / table["file"], "--y", table["response"],
                   *[f"--categorical={name}" for name in table["categorical_inputs"]],
                   "--seed", seed + 1, *transform)
        for table in json.loads((given.folder / "index.json").read_text())
        for seed in range(given.seeds) for transform in transforms)
    print("| Fit | Passes | Asks for `--untransformed` | Refused |\n|---|---|---|---|")
    for fit in ("Untransformed", "Transformed"):
        print("|", fit, *(f"| {counts[fit, end]}" for end in ("passes", "asks", "refused")), "|")


if __name__ == "__main__":
    main()
