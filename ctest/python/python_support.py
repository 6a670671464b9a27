"""What the tests of the Python package share. pandas declares no types, so its objects are Any."""

import subprocess
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

ROOT = Path(__file__).resolve().parents[2]
PENGUINS = ROOT / "cases/data/penguins.csv"


def run(*words: object, status: int = 0, **options: Any) -> "subprocess.CompletedProcess[str]":
    done = subprocess.run([str(word) for word in words], capture_output=True, text=True, **options)
    assert done.returncode == status, done.stdout + done.stderr
    return done


def penguins(response: str, complete: bool = False) -> tuple[Any, Any]:
    table = pd.read_csv(PENGUINS)
    if complete:
        table = table.dropna()
    return table.drop(columns=response), table[response]


def wave(rows: int = 120) -> tuple[Any, Any]:
    """Two numbers and a level, all of which the response depends on."""
    random = np.random.default_rng(1)
    X = pd.DataFrame({"a": random.normal(size=rows), "b": random.uniform(size=rows),
                      "g": random.choice(["u", "v", "w"], rows)})
    y = np.tanh(2 * X["a"]) + X["b"] + (X["g"] == "v") + random.normal(0, 0.05, rows)
    return X, y.rename("y")
