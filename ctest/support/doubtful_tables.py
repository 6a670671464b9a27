"""Seeded variations of the tables that the guards must tell apart, each with its right reading."""
import json
import random
import statistics
import subprocess
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from support.tables import as_text

Rows = list[list[object]]
QUICK = ["--y", "y", "--linear", "1", "--penalty", "none", "--cross-validate", "0"]


@dataclass
class Case:
    """If `asks`, the fit is refused in those words. Otherwise it has these inputs and test rows."""
    rows: Rows
    asks: str = ""
    inputs: list[str] = field(default_factory=lambda: ["x"])
    test_rows: int = 0
    options: list[str] = field(default_factory=list)

    def save(self, path: Path, draw: random.Random) -> None:
        delimiter = draw.choice(",;\t")
        mark = "," if delimiter == ";" else "."
        rows = [[str(cell).replace(".", mark) if isinstance(cell, float) else cell for cell in row]
                for row in self.rows]
        path.write_text(as_text(rows, delimiter=delimiter), encoding="utf-8")

    def fit(self, program: Path, path: Path, *more: str) -> subprocess.CompletedProcess[str]:
        command = [str(program), "fit", str(path), *QUICK, *self.options, *more, "--json", "-"]
        return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)

    def is_right(self, done: subprocess.CompletedProcess[str]) -> bool:
        if self.asks or done.returncode != 0:
            return done.returncode == 1 and bool(self.asks) and self.asks in done.stderr
        report = json.loads(done.stdout)
        return (sorted(column["name"] for column in report["inputs"]) == sorted(self.inputs)
                and report["rows"].get("test", 0) == self.test_rows)


def styled(draw: random.Random, *names: str) -> str:
    """One of the names, in some case and with some separator."""
    words = draw.choice(names).split()
    case = draw.choice((str.lower, str.upper, str.title))
    return draw.choice((" ", "_", ".", "" if case is str.title else "-")).join(map(case, words))


def with_x_and_y(draw: random.Random, name: str, cells: Sequence[object]) -> Rows:
    rows: Rows = [["x", "y"]]
    rows += [[round(draw.gauss(5, 2), 2), round(draw.gauss(50, 9), 1)] for _ in cells]
    at = draw.randrange(3)
    return [row[:at] + [cell] + row[at:] for row, cell in zip(rows, [name, *cells])]


def repeated(draw: random.Random, values: Sequence[object]) -> list[object]:
    cells = list(values) * draw.randrange(60 // len(values) + 2, 90 // len(values) + 3)
    return cells if draw.random() < 0.5 else draw.sample(cells, len(cells))


def measure_named_like_an_id(draw: random.Random) -> Case:
    name = styled(draw, "humid", "amount paid", "lipid", "uric acid", "fluid", "heat index",
                  "pipe id (mm)", "tube id in", "Reynolds number", "bid", "torino", "whisky key",
                  "opioid", "Nitrid", "Snelheid", "customers", "students", "Dept no of staff")
    count = draw.randrange(25, 60)
    cells = draw.sample(range(20, 20 + count * draw.choice((1, 2, 40))), count)
    return Case(with_x_and_y(draw, name, cells), inputs=["x", name])


def id_name(draw: random.Random) -> str:
    return styled(draw, "id", "subject id", "patientid", "id client", "customer number", "subject",
                  "Patienten Nr", "participant", "user uuid", "Kundennummer", "animal #", "患者 id")


def id_of_each_row(draw: random.Random) -> Case:
    count, start = draw.randrange(25, 90), draw.choice((0, 1, 1001))
    if draw.random() < 0.3:
        name = styled(draw, "row", "obs", "case no", "index", "Nr", "serial number", "rownames")
        return Case(with_x_and_y(draw, name, range(start, start + count)))
    cells = draw.choice((range(start, start + 7 * count, 7),
                         draw.sample(range(1, count + 9), count),
                         draw.sample(range(10**5, 10**7), count),
                         [f"{row:05}" for row in range(count)],
                         [f"{draw.choice('AKZ')}-{row}x" for row in range(count)]))
    return Case(with_x_and_y(draw, id_name(draw), cells))


def repeated_id(draw: random.Random) -> Case:
    form = draw.choice(("{}", "10{}", "S{:02}", "{:04}"))
    ids = [form.format(number) for number in range(1, draw.randrange(15, 50))]
    name = id_name(draw) if draw.random() < 0.5 else styled(
        draw, "patid", "usubjid", "hhid", "eid", "videoid", "mrn", "animal", "mouse", "user",
        "customer", "patient name", "patient id (m)", "pt no", "donor")
    cells = repeated(draw, ids) if draw.random() < 0.7 else [*ids, ids[3]]
    return Case(with_x_and_y(draw, name, cells), asks=f'"{name}"')


def repeated_codes(draw: random.Random) -> Case:
    form, name = draw.choice(("KB{:03}", "b-{}")), styled(draw, "name", "sample", "ear tag", "lot")
    return Case(with_x_and_y(draw, name, repeated(draw, [form.format(it) for it in range(25)])),
                asks=f'--together "{name}"')


def kind_named_like_an_id(draw: random.Random) -> Case:
    name, levels = draw.choice((("subject", "art maths music history French"),
                                ("animal", "cat dog hen horse goat cow"),
                                ("household", "1 2 3 4 5 6 7"), ("customer", "new old")))
    name = styled(draw, name)
    return Case(with_x_and_y(draw, name, repeated(draw, levels.split())), inputs=["x", name])


def id_that_follows_the_classes(draw: random.Random) -> Case:
    count = draw.randrange(25, 90)
    cells = sorted(draw.sample(range(1, count * draw.choice((2, 900))), count))
    name = styled(draw, "accession", "X", "barcode", "tube")
    rows = list(zip(cells[::draw.choice((1, -1))], ["ill"] * 12 + ["well"] * count))
    if draw.random() < 0.4:
        rows = draw.sample(list(enumerate(y for _, y in rows)), count)
    return Case([[name, "x", "y"], *([cell, draw.random(), y] for cell, y in rows)],
                asks=f'"{name}"')


def column_of_sets(draw: random.Random) -> Case:
    train, validation, test = draw.choice((
        ("train", "val", "test"), ("training set", "validation set", "test set"),
        ("train", "dev", "hold out"), ("1 training", "2 validation", "3 testing"),
        ("train", "valid", "held out"), ("apprentissage", "validation", "test"),
        ("entrenamiento", "validación", "prueba"), ("训练集", "验证集", "测试集")))
    train, validation, test = (styled(draw, word) for word in (train, validation, test))
    cells = repeated(draw, [train, train, draw.choice((train, validation)), test])
    name = styled(draw, "split", "data set", "use", "Gruppe", "partition")
    return Case(with_x_and_y(draw, name, cells), test_rows=len(cells) // 4,
                options=draw.choice(([], [], ["--kfold", "3"], ["--holdback", "0.2"])))


def perhaps_sets(draw: random.Random) -> Case:
    name, values = draw.choice((
        (styled(draw, "is train", "is test", "holdout", "in training set", "test flag"),
         draw.choice(((0, 1), ("TRUE", "FALSE"), ("yes", "no")))),
        (styled(draw, "fold", "cv fold", "kfold", "split", "partition"),
         range(draw.choice((3, 5)))),
        (styled(draw, "set", "source", "part"),
         [styled(draw, label) for label in draw.choice((
             "tr/va/te", "cal/val", "train csv/test csv", "tr/oot", "2019 train/2020 test",
             "estimation sample/validation sample")).split("/")])))
    return Case(with_x_and_y(draw, name, repeated(draw, values)), asks=f'"{name}"')


def amounts(draw: random.Random, count: int) -> list[list[float]]:
    """Rows of x and y, of some size and spread."""
    size, spread = draw.choice((3, 5, 8)), draw.choice((0.2, 0.6))
    return [[draw.lognormvariate(size, spread) for _ in "xy"] for _ in range(count)]


def summarised(draw: random.Random, label: str, of: Callable[[Sequence[float]], float],
               groups: int) -> Case:
    """Each group has a summary above or below it. Every number is rounded afterwards."""
    digits, above = draw.choice((None, 1, 2) if of is sum else (1, 2)), draw.random() < 0.3
    rows: Rows = [[draw.choice(("item", "")), "x", "y"]]
    lines = []
    for _ in range(groups):
        terms = amounts(draw, draw.randrange(30, 60) // groups)
        summary = [label, *(round(of(column), digits) for column in zip(*terms))]
        block: Rows = [[f"p{index}", *(round(cell, digits) for cell in row)]
                       for index, row in enumerate(terms)]
        lines.append(len(rows) + 1 + (0 if above else len(block)))
        rows += [summary, *block] if above else [*block, summary]
    return Case(rows, asks=f"line {lines[0]}:", options=["--x", "x"])


def labelled_total(draw: random.Random) -> Case:
    label = styled(draw, "total", "grand total", "all", "sub total", "north total", "all regions",
                   "Summe", "Gesamtergebnis", "total général", "итого", "合計", "yhteensä",
                   "regional total for the year to date")
    return summarised(draw, label, sum, draw.choice((1, 3, 6)))


def stale_footer(draw: random.Random) -> Case:
    """Rows were added or weighted after the summary was made."""
    label, of = draw.choice((("total", sum), ("weighted average", statistics.fmean)))
    terms = amounts(draw, draw.randrange(30, 60))
    rows: Rows = [["item", "x", "y"], *(["p", round(x, 1), round(y, 1)] for x, y in terms)]
    rows.append([styled(draw, label), *(round(of(column[1:]), 1) for column in zip(*terms))])
    return Case(rows, asks=f"line {len(rows)}:", options=["--x", "x"])


def margin(draw: random.Random) -> Case:
    """One level adds up the others, whatever it is called and wherever its rows stand."""
    name = draw.choice(("Both sexes", "World", "EU27", "Persons", "T"))
    levels = "abcd"[:draw.randrange(2, 5)]
    rows: Rows = []
    for year in range(2000, 2000 + draw.randrange(8, 30)):
        terms = [draw.randrange(100, 900) for _ in levels]
        rows += [[level, year, y] for level, y in zip([*levels, name], [*terms, sum(terms)])]
    rows = draw.choice((rows, sorted(rows, key=str), draw.sample(rows, len(rows))))
    return Case([["g", "x", "y"], *rows], asks="is a total")


def unlabelled_total(draw: random.Random) -> Case:
    return summarised(draw, draw.choice(("", "*", "kokku")), sum, draw.choice((1, 1, 3)))


def labelled_statistic(draw: random.Random) -> Case:
    kinds: list[tuple[str, Callable[[Sequence[float]], float]]] = [
        (styled(draw, "mean", "average", "Mittelwert", "moyenne", "média", "overall"),
         statistics.fmean),
        (styled(draw, "sd", "std dev", "standard deviation", "écart type"), statistics.stdev),
        (styled(draw, "median"), statistics.median), (styled(draw, "count", "Anzahl"), len),
        (styled(draw, "max", "maximum"), max), (styled(draw, "variance"), statistics.variance)]
    return summarised(draw, *draw.choice(kinds), draw.choice((1, 1, 3)))


def data_like_a_summary(draw: random.Random) -> Case:
    """Sorted amounts with a long tail, or a row with the name of a company or a state."""
    count = draw.randrange(20, 60)
    sizes = [100 * draw.paretovariate(0.9) for _ in range(count)]
    labels = [f"p{index}" for index in range(count)]
    if draw.random() < 0.6:
        sizes.sort(reverse=draw.random() < 0.5)
    else:
        sizes = [row[0] for row in amounts(draw, count)]
        labels[draw.randrange(count)] = draw.choice(("Total", "SD", "Max", "All Saints", "Media"))
    rows: Rows = [[label, round(size), round(size * draw.uniform(2.8, 3.2))]
                  for label, size in zip(labels, sizes)]
    return Case([["item", "x", "y"], *rows], options=["--x", "x"])


def levels_with_digits(draw: random.Random) -> Case:
    levels = draw.choice(("2G/3G/4G", "0/1/2/3+", "2WD/4WD", "720p/1080p", "<1/1/2/3/>3", "2D/3D",
                          "1/2/3/4 or more", "36 months/60 months", "1/2/3a/3b/4", "1st/2nd/3rd",
                          "0/1/2/3/4/5/6/7/8/9/10/11/12+"))
    return Case(with_x_and_y(draw, "g", repeated(draw, levels.split("/"))), inputs=["x", "g"])


def sparse_column(draw: random.Random) -> Case:
    values = draw.choice((("ok", "redo"), (1.5, 2.5, 4.0), ("geprüft", "neu")))
    gaps = [draw.choice(("", "NA"))] * len(values) * draw.choice((2, 4))
    name = styled(draw, "note", "Bemerkung", "second reading")
    cells = [cell for _ in range(15) for cell in (*values, *gaps)]
    return Case(with_x_and_y(draw, name, cells), asks=f'"{name}"')


KINDS = (measure_named_like_an_id, kind_named_like_an_id, id_of_each_row, repeated_id,
         repeated_codes, id_that_follows_the_classes, column_of_sets, perhaps_sets,
         labelled_total, unlabelled_total, stale_footer, margin, labelled_statistic,
         data_like_a_summary, levels_with_digits, sparse_column)
