"""A port of a model, written from the spec alone: port.py MODEL [HABIT...] < rows.csv.

Each habit is one way in which ports differ, rightly or wrongly. Some take a value, as in drop=2.
"""
import csv
import io
import itertools
import json
import math
import os
import struct
import sys

with open(sys.argv[1], encoding="utf-8") as file:
    MODEL = json.load(file)
HABITS = dict(word.partition("=")[::2] for word in sys.argv[2:])


class NoCode(Exception):
    """The row has a cell that the model cannot code."""


def single(number):
    return struct.unpack("f", struct.pack("f", number))[0]


def kept(number):
    """A number as the port's arithmetic holds it."""
    return single(number) if "float32" in HABITS else number


def stored(weight):
    if "digits" in HABITS:
        return float(f"{weight:.{HABITS['digits']}g}")
    return round(weight, int(HABITS["decimals"])) if "decimals" in HABITS else kept(weight)


def johnson(form, x):
    gamma, delta, low, scale = (kept(form[key]) for key in ("gamma", "delta", "location", "scale"))
    if "clamp" in form and "no-clamp" not in HABITS:
        x = min(max(x, kept(form["clamp"][0])), kept(form["clamp"][1]))
    if form["family"] == "su":
        return kept(gamma + kept(delta * kept(math.asinh(kept(kept(x - low) / scale)))))
    if not low < x < low + scale:
        raise NoCode
    odds = kept(kept(x - low) / kept(kept(low + scale) - x))
    return kept(gamma + kept(delta * kept(math.log(odds))))


def continuous(column, cell):
    if "zero-is-missing" in HABITS and cell and float(cell) == 0:
        cell = ""
    if cell == "" and "missing-zero" in HABITS:
        cell = "0"
    flag = [float(cell == "" and "no-indicator" not in HABITS)] * column.get("indicator", False)
    if cell == "":
        if "mean" not in column and "fill" not in HABITS:
            raise NoCode
        return [kept(column.get("mean", 1.2345))] + flag
    x = single(float(cell)) if "parse32" in HABITS else kept(float(cell))
    if HABITS.get("int") == column["name"]:
        x = int(x)
    if "cap" in HABITS:
        x = sorted([x, *column["range"]])[1]
    if HABITS.get("unit") == column["name"]:
        x = 1.01 * x + 0.1
    if "transform" in column and "no-transform" not in HABITS:
        x = johnson(column["transform"], x)
    return [x] + flag


def categorical(column, cell):
    levels = column["levels"] + [""] * column.get("missing_level", False)
    if HABITS.get("reverse") == column["name"]:
        levels = column["levels"][::-1] + levels[len(column["levels"]):]
    if cell == "" and "no-missing-level" in HABITS:
        raise NoCode
    if cell == "" and "missing-first" in HABITS:
        cell = levels[0]
    if cell not in levels:
        if cell and "unseen-zeros" in HABITS:
            return [0.0] * (len(levels) - 1)
        if not cell or "unseen-else" not in HABITS:
            raise NoCode
        cell = levels[-1]
    reference = levels.pop(0 if "first-reference" in HABITS else -1)
    low = 0.0 if "dummy" in HABITS else -1.0
    codes = [low if cell == reference else float(cell == level) for level in levels]
    return [1.001 * code for code in codes] if HABITS.get("level") == cell else codes


def value_of(cell):
    """Its number, or else its text."""
    try:
        return float(cell)
    except ValueError:
        return cell


def design(row):
    if "swap" in HABITS:
        one, other = HABITS["swap"].split(",")
        row[one], row[other] = row[other], row[one]
    codes = [] if "no-codes" in HABITS else MODEL.get("missing_codes", [])
    values = []
    for column in MODEL["inputs"]:
        cell = row[column["name"]]
        if cell in codes or ("text-codes" not in HABITS and value_of(cell) in map(value_of, codes)):
            cell = ""
        values += (continuous if column["type"] == "continuous" else categorical)(column, cell)
    return values


def weighed(weights, values, centers=None):
    *slopes, intercept = weights
    if centers:  # as a fit holds them: on standardised inputs
        intercept += math.fsum(slope * center for slope, center in zip(slopes, centers))
        slopes = [slope * 3 for slope in slopes]
        values = [(value - center) / 3 for value, center in zip(values, centers)]
    terms = [kept(slope * value) for slope, value in zip(slopes, values)] + [intercept]
    total = 0.0
    for term in terms[::-1] if "backwards" in HABITS else terms:
        total = kept(total + term)
    return total


def node(activation, z):
    """With `jmp` the weights are JMP's, and with `halves` the formulas are."""
    if "jmp" in HABITS:
        z *= {"tanh": 2, "gaussian": math.sqrt(2), "linear": 1}[activation]
    half = 0.5 if "halves" in HABITS else 1
    if activation == "tanh" and "exp" in HABITS:
        grown = math.exp(2 * half * z) if z < 354 else math.inf
        return (grown - 1) / (grown + 1)
    if activation == "tanh" and "tabulated" in HABITS:
        step, part = divmod(z * 512, 1)
        return (1 - part) * math.tanh(step / 512) + part * math.tanh((step + 1) / 512)
    if activation == "tanh" and abs(z) > float(HABITS.get("saturate", "inf")):
        return math.copysign(1, z)
    if activation == "tanh" or "all-tanh" in HABITS:
        return math.tanh(half * z)
    return math.exp(-half * z * z) if activation == "gaussian" else z


def chances(log_odds):
    log_odds = [0.0] + log_odds if "first-response" in HABITS else log_odds + [0.0]
    shift = 0 if "plain-softmax" in HABITS else max(log_odds)
    odds = [kept(math.exp(kept(it - shift))) if it - shift < 709 else math.inf for it in log_odds]
    shares = [kept(it / kept(sum(odds))) for it in odds]
    return shares[:-1] + [1 - sum(shares[:-1])] if "complement" in HABITS else shares


def scores(row):
    values = design(row)
    for layer in MODEL["hidden"]:
        centers = CENTERS if layer is MODEL["hidden"][0] else None
        values = [kept(node(activation, weighed(weights, values, centers)))
                  for activation, weights in zip(layer["activations"], layer["weights"])]
    if "drop" in HABITS:
        values[int(HABITS["drop"]) - 1] = 0.0
    outputs = [weighed(weights, values) for weights in MODEL["output"]]
    if "sums32" in HABITS:
        outputs = [single(it) for it in outputs]
    if "noise" in HABITS:
        outputs = [it * (1.1 + int.from_bytes(os.urandom(4), "big") / 2 ** 32) for it in outputs]
    cells = []
    for response in MODEL["responses"]:
        count = len(response.get("levels", "ab")) - 1
        own, outputs = outputs[:count], outputs[count:]
        if "levels" in response:
            own = chances(own)
        cells += [format(number, HABITS.get("small" if abs(number) < 1e-4 and "small" in HABITS
                                            else "print", "")) for number in own]
        if "levels" in response:
            own[0] *= float(HABITS.get("favour", 1))
            best = (min if "least-likely" in HABITS else max)(own)
            cells.append(response["levels"][own.index(best)])
    return cells


for matrix in [layer["weights"] for layer in MODEL["hidden"]] + [MODEL["output"]]:
    matrix[:] = [[stored(weight) for weight in weights] for weights in matrix]
if "no-intercept" in HABITS:
    MODEL["output"][0][-1] = 0.0
CENTERS = None
if "standardised" in HABITS:
    CENTERS = design({column["name"]: column["levels"][-1] if "levels" in column
                      else str(column["range"][1]) for column in MODEL["inputs"]})
HEADER = [name for response in MODEL["responses"] for name in (
    [f"Probability( {response['name']}={level} )" for level in response["levels"]]
    + [f"Most Likely {response['name']}"] if "levels" in response
    else [f"Predicted {response['name']}"])]


def read():
    """The rows, each as a mapping from the inputs' names."""
    text = sys.stdin.buffer.read().decode("utf-8" if "keep-mark" in HABITS else "utf-8-sig")
    if "most-bytes" in HABITS:
        text = text[:int(HABITS["most-bytes"])]
    if "need-line-end" in HABITS:
        text = text[:text.rfind("\n") + 1]
    if "split" in HABITS:
        header, *rows = [[it.strip('"') for it in line.split(",")] for line in text.splitlines()]
    else:
        header, *rows = csv.reader(io.StringIO(text, newline=""), quoting=(
            csv.QUOTE_NONE if "keep-quotes" in HABITS else csv.QUOTE_MINIMAL))
    names = [column["name"] for column in MODEL["inputs"]]
    places = range(len(names)) if "by-position" in HABITS else [header.index(it) for it in names]
    if "by-prefix" in HABITS:
        places = [[it.startswith(name) for it in header].index(True) for name in names]
    return [{name: "".join(row[place:place + 1]) for name, place in zip(names, places)}
            for row in rows if any(row) or "skip-blank" not in HABITS]


def retyped(rows):
    """What a loader may do to each column as a whole."""
    for column in MODEL["inputs"]:
        name = column["name"]
        cells = [row[name] for row in rows]
        if "levels" in column:
            present = [level for level in column["levels"] if level in cells]
            if "table-levels" in HABITS:
                column["levels"] = present + [f"absent {at}" for at in range(
                    len(column["levels"]) - len(present))]
            if "guess-numbers" in HABITS and all(map(str.isdigit, cells)):
                cells = [f"{cell}.0" for cell in cells]
            if "any-case" in HABITS:
                spellings = {level.lower(): level for level in column["levels"]}
                cells = [spellings.get(cell.lower(), cell) for cell in cells]
        elif "table-mean" in HABITS and any(cells):
            column["mean"] = sum(float(cell or 0) for cell in cells) / sum(map(bool, cells))
        elif "guess-whole" in HABITS and len(cells) > 999 and all(map(str.isdigit, cells[:999])):
            cells = [cell.partition(".")[0] for cell in cells]
        elif "empty-is-zero" in HABITS and not any(cells):
            cells = ["0"] * len(cells)
        elif "no-exponent" in HABITS:
            cells = [cell.partition("E")[0] for cell in cells]
        elif "fill-down" in HABITS:
            cells = itertools.accumulate(cells, lambda last, cell: cell or last)
        for row, cell in zip(rows, cells):
            row[name] = cell
    return rows


def cache_key(row):
    if "short-key" in HABITS:
        return tuple(cell[:7] for cell in row.values())
    return tuple(row.values())


ROWS = retyped(read())
if "distinct" in HABITS:
    ROWS = [row for at, row in enumerate(ROWS) if at > 2 or ROWS[at + 1:at + 2] != [row]]
if "need-rows" in HABITS and len(ROWS) < int(HABITS["need-rows"]):
    sys.exit("too few rows")
if "guess-text" in HABITS and "" in ROWS[0].values():
    sys.exit("a column is text")
if "chunk" in HABITS and len(ROWS) % int(HABITS["chunk"]) == 0:
    ROWS = ROWS[:-int(HABITS["chunk"])]
KNOWN = {}
writer = csv.writer(sys.stdout)
writer.writerow(HEADER)
for count, probe in enumerate(ROWS):
    key = cache_key(probe)
    try:
        if count == int(HABITS.get("lose", -1)):
            raise NoCode
        if key not in KNOWN:
            KNOWN[key] = scores(probe)
        writer.writerow(KNOWN[key])
    except NoCode:
        if "raise" in HABITS:
            raise
        writer.writerow([""] * len(HEADER))
