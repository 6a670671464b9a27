"""A neural network, written by neuralref export.

predict(row) takes a mapping from the name of each input to its cell, and gives a dict of
predictions. A missing cell is None, NaN, pandas' NA or NaT, or one of MISSING_TEXTS and
MISSING_NUMBERS. A row that has no prediction gives None.

Run as a program, this scores the CSV table on its standard input.
"""
import math
import re

# BEGIN MODEL. An export has its own model in place of this one, which predicts y = x.
ACTIVATIONS = {"linear": lambda z: z}
MISSING_TEXTS = [""]
MISSING_NUMBERS = []
POINTS_GROUP_DIGITS = False
INPUTS = [("x", dict())]
HIDDEN = [[("linear", [1.0, 0.0])]]
OUTPUT = [[1.0, 0.0]]
RESPONSES = [(["Predicted y"], None, [])]
# END MODEL


def text_of(cell):
    """Empty for None, and for whatever is not equal to itself."""
    try:
        return "" if cell is None or cell != cell else str(cell).strip(" \t\n\xa0")
    except TypeError:  # pandas' NA is neither equal nor unequal
        return ""


def number_of(cell):
    """The finite value of a number or a decimal numeral, or else None."""
    if isinstance(cell, str):
        cell = text_of(cell)
        if cell.strip("0123456789+-.eE") or "_" in cell:
            return None
        if POINTS_GROUP_DIGITS and re.fullmatch(r"[-+]?[1-9]\d?\d?\.\d\d\d", cell):
            return None  # the point in 8.744 may separate thousands
    try:
        number = float(cell)
    except (TypeError, ValueError, OverflowError):
        return None
    return number if math.isfinite(number) else None


def is_missing(cell):
    return text_of(cell) in MISSING_TEXTS or number_of(cell) in MISSING_NUMBERS


def transformed(x, family, gamma, delta, location, scale, clamp=None):
    if clamp:
        x = min(max(x, clamp[0]), clamp[1])
    above = x - location
    if family == "su":
        return gamma + delta * math.asinh(above / scale)
    below = scale - above
    ratio = above / below if below > 0 else 0
    return gamma + delta * math.log(ratio) if ratio > 0 else None


def continuous_elements(cell, transform=None, mean=None, indicator=False):
    missing = is_missing(cell)
    value = mean if missing else number_of(cell)
    if value is not None and transform and not missing:
        value = transformed(value, **transform)
    if value is None:
        return None
    return [value, float(missing)] if indicator else [value]


def categorical_elements(cell, levels, elements, truths):
    if not isinstance(cell, str) and text_of(cell) in ("False", "True"):
        cell = truths[bool(cell)]
    level = levels.get(text_of(cell))
    if level is None and is_missing(cell):
        level = levels.get(None)
    elif level is None and number_of(cell) is not None:
        level = levels.get(number_of(cell))
    if level is None:
        return None
    return [-1.0 if level == elements else float(level == other) for other in range(elements)]


def weighted(weights, values):
    return sum(weight * value for weight, value in zip(weights, values + [1.0]))


def predict(row):
    values = []
    for name, coding in INPUTS:
        code = categorical_elements if "levels" in coding else continuous_elements
        elements = code(row[name], **coding)
        if elements is None:
            return None
        values += elements
    for layer in HIDDEN:
        values = [ACTIVATIONS[activation](weighted(weights, values))
                  for activation, weights in layer]
    values = [weighted(weights, values) for weights in OUTPUT]
    if not all(map(math.isfinite, values)):
        return None
    outputs = iter(values)
    predictions = {}
    for columns, most_likely, levels in RESPONSES:
        if not levels:
            predictions[columns[0]] = next(outputs)
            continue
        log_odds = [next(outputs) for _ in levels[1:]] + [0.0]
        greatest = max(log_odds)
        odds = [math.exp(theta - greatest) for theta in log_odds]
        total = sum(odds)
        probabilities = [share / total for share in odds]
        predictions.update(zip(columns, probabilities))
        predictions[most_likely] = levels[probabilities.index(max(probabilities))]
    return predictions


def guarded(cell):
    """An apostrophe keeps a spreadsheet from running text as a formula."""
    runs = isinstance(cell, str) and text_of(cell).startswith(("=", "+", "-", "@"))
    runs = runs and text_of(cell) not in ("+", "-")
    return "'" + cell if runs and number_of(cell) is None else cell


def main():
    import csv
    import sys
    sys.stdin.reconfigure(encoding="utf-8-sig", newline="")
    sys.stdout.reconfigure(encoding="utf-8", newline="")
    rows, writer = csv.reader(sys.stdin), csv.writer(sys.stdout, lineterminator="\n")
    header = [text_of(name) for name in next(rows, [])]
    positions = {}
    for name, _ in INPUTS:
        spelling = text_of(name if text_of(name) in header else guarded(name))
        if header.count(spelling) != 1:
            sys.exit(f"the header needs one column named {name!r}")
        positions[name] = header.index(spelling)
    names = [name for columns, last, _ in RESPONSES for name in columns + [last] if name]
    writer.writerow(names)
    for cells in rows:
        if not cells and len(header) > 1:
            continue
        cells = cells or [""]
        if len(cells) != len(header):
            sys.exit(f"line {rows.line_num}: the row and the header differ in length")
        scores = predict({name: cells[position] for name, position in positions.items()}) or {}
        writer.writerow([guarded(scores.get(name, "")) for name in names])


if __name__ == "__main__":
    main()
