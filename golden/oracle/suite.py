"""The commands `write`, `verify` and `stale`. The first two yield a line for each problem."""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from textwrap import shorten
from typing import Any, NamedTuple

import yaml

from . import files, goldens, mistakes
from .files import SuiteError
from .reals import Json

LAST_BITS = 2 * sys.float_info.epsilon
CATCHES = 2  # how many cases must catch each mistake

UNUSABLE = (SuiteError, OSError, yaml.YAMLError)


class Problem(NamedTuple):
    id: str  # of a golden or a mistake; empty if the problem is the whole file's
    text: str


def pairs(root: Path, chosen: list[Path]) -> list[tuple[Path, Path]]:
    """Each case file with its golden file. Either may be missing, or be the one chosen."""
    folders = root / "cases", root / "golden"
    found = {path.resolve() for folder in folders for path in folder.glob("*/*.yaml")}
    for path in chosen:
        if path.resolve() not in found:
            raise SuiteError(
                f"{path} is not a file TOPIC/NAME.yaml in {folders[0]} or {folders[1]}"
            )
    names = {Path(*path.parts[-2:]) for path in [path.resolve() for path in chosen] or found}
    if not names:
        raise SuiteError(f"{folders[0]} holds no cases")
    return [(folders[0] / name, folders[1] / name) for name in sorted(names)]


def write(root: Path, chosen: list[Path]) -> Iterator[str]:
    for case_file, golden_file in pairs(root, chosen):
        try:
            entries = goldens.goldens_of(case_file, golden_file)
            if entries:
                files.write(golden_file, "goldens", entries)
            else:
                golden_file.unlink(missing_ok=True)
        except UNUSABLE as error:
            yield str(error)
    files.write(root / "golden" / "mistakes.yaml", "mistakes", goldens.catalogue())


def first_difference(found: Any, expected: Any, path: str = "") -> str:
    """Where two values part, and how. Empty if they are the same to the last bits."""
    if goldens.close(found, expected, LAST_BITS):
        return ""
    if isinstance(found, list) and isinstance(expected, list) and len(found) == len(expected):
        found, expected = dict(enumerate(found)), dict(enumerate(expected))
    if isinstance(found, dict) and isinstance(expected, dict):
        for key in expected | found:
            if text := first_difference(found.get(key), expected.get(key), f"{path}/{key}"):
                return text
    held, given = (shorten(json.dumps(value), 60) for value in (found, expected))
    return f"{path or 'it'} is {held}, not {given}"


def differences(path: Path, key: str, expected: list[Json]) -> Iterator[Problem]:
    held = {entry["id"]: entry for entry in files.read(path, key)} if path.exists() else {}
    for entry in expected:
        name = entry["id"]
        found = held.pop(name, None)
        if found is None:
            yield Problem(name, f"{name} is missing")
            continue
        for field in sorted(entry | found, reverse=True):  # the result before the mistakes
            if text := first_difference(found.get(field), entry.get(field)):
                yield Problem(name, f"{name}: `{field}` is not what the oracle gives: {text}")
    for name in held:
        yield Problem(name, f"{name} should not be there")


def stale(root: Path, chosen: list[Path], results_only: bool) -> Iterator[tuple[Path, Problem]]:
    """Each way in which a golden file is not what `write` would make it."""
    for case_file, golden_file in pairs(root, chosen):
        try:
            entries = goldens.goldens_of(case_file, golden_file, results_only)
            yield from ((golden_file, it) for it in differences(golden_file, "goldens", entries))
        except UNUSABLE as error:
            yield golden_file, Problem("", str(error))
    path = root / "golden" / "mistakes.yaml"
    yield from ((path, it) for it in differences(path, "mistakes", goldens.catalogue()))


def stale_json(root: Path, chosen: list[Path], results_only: bool) -> str:
    """The same, as `neuralcert audit` reads it."""
    return json.dumps(
        [
            {"file": "golden" + str(path).removeprefix(str(root / "golden"))} | problem._asdict()
            for path, problem in stale(root, chosen, results_only)
        ]
    )


def verify(root: Path, chosen: list[Path]) -> Iterator[str]:
    problems = list(stale(root, chosen, results_only=False))
    for path, (name, text) in problems:
        yield f"{path}: {text}" if name else text
    if chosen or problems:
        return
    catches = Counter(
        name
        for _, golden_file in pairs(root, [])
        if golden_file.exists()
        for entry in files.read(golden_file, "goldens")
        for name in entry.get("mistakes", {})
    )
    for name in mistakes.CATALOGUE:
        if catches[name] < CATCHES:
            yield f"the mistake {name} is caught by {catches[name]} cases; it needs {CATCHES}"
