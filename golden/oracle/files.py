"""The YAML of spec/suite.md, read by its rule for scalars and written so that any parser agrees."""

import json
import math
import re
import sys
from pathlib import Path
from typing import Any

import yaml

from .reals import Json

VERSION = 1
WIDTH = 120

JSON_SCALAR = re.compile(r"null|true|false|-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][+-]?[0-9]+)?")
YAML_NUMBER = re.compile(
    r"[+-]?(([0-9]+\.?[0-9]*|\.[0-9]+)(e[+-]?[0-9]+)?|0x[0-9a-f]+|0o[0-7]+|\.inf|\.nan)", re.I
)


class SuiteError(Exception):
    """A case or golden file that cannot be used, or must not be overwritten."""


def fault(node: yaml.Node, why: str) -> SuiteError:
    return SuiteError(f"{node.start_mark.name}:{node.start_mark.line + 1}: {why}")


def scalar(node: yaml.ScalarNode) -> Any:
    text = node.value
    if node.style:
        return text
    if JSON_SCALAR.fullmatch(text):
        value = json.loads(text)
        if value in (math.inf, -math.inf):
            raise fault(node, f"{text} is too large for a double")
        return value
    if YAML_NUMBER.fullmatch(text):
        raise fault(node, f"{text} only looks like a number; quote it, or write it as JSON does")
    return text


def value_of(node: Any) -> Any:
    if isinstance(node, yaml.ScalarNode):
        return scalar(node)
    if isinstance(node, yaml.SequenceNode):
        return [value_of(item) for item in node.value]
    mapping = {}
    for key, item in node.value:
        if key.value in mapping:
            raise fault(key, f"the key {key.value} is repeated")
        mapping[key.value] = value_of(item)
    return mapping


def read(path: Path, key: str) -> list[Json]:
    """The entries under `key`, each of which has an id of its own."""
    with path.open("rb") as stream:
        root = yaml.CBaseLoader(stream).get_single_node()
    document = root and value_of(root)
    if not isinstance(document, dict) or set(document) != {"version", key}:
        raise SuiteError(f"{path}: the file must hold `version` and `{key}`, and nothing else")
    if document["version"] != VERSION:
        raise SuiteError(f"{path}: the format version is {document['version']}, not {VERSION}")
    entries = document[key]
    if not isinstance(entries, list) or not all(isinstance(e, dict) and "id" in e for e in entries):
        raise SuiteError(f"{path}: `{key}` must be a list of entries, each with an id")
    ids = [entry["id"] for entry in entries]
    for name in ids:
        if ids.count(name) > 1:
            raise SuiteError(f"{path}: the id {name} is repeated")
    return entries


class Word(str):
    """An id or a code. Unlike a label, it cannot be taken for anything but a string."""


def flow(value: Any) -> str:
    if isinstance(value, Word):
        return value
    if isinstance(value, str):
        return str(
            yaml.dump(value, default_style='"', allow_unicode=True, width=sys.maxsize)
        ).strip()
    if isinstance(value, list):
        return "[" + ", ".join(map(flow, value)) + "]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {flow(item)}" for key, item in value.items()) + "}"
    text = json.dumps(value)
    # YAML 1.1 reads 1e-07 as a string.
    return text.replace("e", ".0e") if isinstance(value, float) and "." not in text else text


def block(lead: str, value: Any, indent: str) -> list[str]:
    """The lines of a value after `lead`: one if it fits, and otherwise one for each item."""
    line = f"{lead} {flow(value)}"
    if len(line) <= WIDTH:
        return [line]
    if isinstance(value, dict):
        return [lead] + fields(value, indent + "  ")
    if isinstance(value, list) and any(isinstance(item, (list, dict)) for item in value):
        return [lead] + [f"{indent}  - {flow(item)}" for item in value]
    return [line]


def fields(entry: Json, indent: str) -> list[str]:
    lines = []
    for key, value in entry.items():
        # Wrong replies take one line each, however long: programs read them, people rarely do.
        if key in ("mistakes", "constants") and isinstance(value, dict):
            lines.append(f"{indent}{key}:")
            lines += [f"{indent}  {name}: {flow(reply)}" for name, reply in value.items()]
        else:
            lines += block(f"{indent}{key}:", value, indent)
    return lines


def write(path: Path, key: str, entries: list[Json]) -> None:
    """Replaces the file in one step, so that a failure leaves the old one."""
    lines = [f"version: {VERSION}", f"{key}:"]
    for entry in entries:
        first, *rest = fields(entry, "    ")
        lines += ["  - " + first.lstrip(), *rest]
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.draft")
    try:
        draft.write_text("\n".join(lines) + "\n", encoding="utf-8")
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
