"""A JMP table fits as its CSV twin does, with what the table itself says about its columns."""
import random
import struct

from support import BIN
from support.jmp_writer import Column, jmp_bytes
from support.tables import Tables, made_up, records

HEADER, *ROWS = made_up(40)
CELLS = dict(zip(HEADER, zip(*ROWS)))
SITES, A, B, Y = (list(CELLS["site"]), [float(cell) for cell in CELLS["a"]],
                  [int(cell) for cell in CELLS["b"]], [float(cell) for cell in CELLS["y"]])
QUICK = ("--y", "y", "--tanh", "1")
SET_LABELS = {0: "Training", 1: "Validation", 2: "Test"}


def plain(*others):
    return [Column("a", A), Column("y", Y), *others]


def twin(columns, without=()):
    rows = zip(*(["" if cell is None else cell for cell in column.cells] for column in columns))
    return [[column.name for column in columns],
            *(row for index, row in enumerate(rows) if index not in without)]


class JmpTables(Tables):
    """The format is known by the bytes, so `fit` may name every table data.csv."""

    def levels(self, column, *words):
        self.fit(jmp_bytes(plain(column)), *QUICK, *words)
        return self.model["inputs"][1]["levels"]

    def assert_refused(self, table, *phrases):
        self.assert_fit_refused(table, QUICK, *phrases)

    def test_every_way_of_storing_cells_gives_the_model_of_the_csv_file(self):
        draw = random.Random(1)
        for _ in range(12):
            def some_missing(cells):
                return [None if draw.random() < 0.1 else cell for cell in cells]
            small = [draw.randrange(-126, 128) for _ in A]
            tail = draw.choice(["", " é 辛口", "x" * 300])
            columns = [
                Column("a", some_missing(A), storage=draw.choice(["real", "listed"])),
                Column("b", some_missing(B), storage=draw.choice(["real", "int2", "int4"])),
                Column("small (°C)", some_missing(small), storage=draw.choice(["int1", "listed"])),
                Column("site", some_missing([site + tail for site in SITES]),
                       storage=draw.choice(["counted", "padded", "compact", "listed"]),
                       properties={"Value Ordering": f'{{"north{tail}", "south{tail}"}}'}),
                Column("y", Y)]
            for column in columns:
                column.compressed = draw.random() < 0.5
            excluded = draw.sample(range(len(A)), draw.choice([0, 5]))
            table = jmp_bytes(columns, {"A/B": "Neural()"}, excluded, draw.choice([7, 8]))
            with self.subTest([(column.storage, column.compressed) for column in columns]):
                self.assertEqual(self.fit(table, *QUICK), self.fit(twin(columns, excluded), *QUICK))

    def test_excluded_rows_are_scored_but_not_fitted_or_measured(self):
        self.fit(jmp_bytes(plain(), excluded=[0, 7]), *QUICK)
        self.assert_says(self.text + self.notes, "2 of its 40 rows are excluded")
        scored = records(self.neuralref("predict", "model.json", "data.csv").stdout)
        self.assertEqual(len([row for row in scored if row["Predicted y"]]), 40)
        self.assertRegex(self.neuralref("evaluate", "model.json", "data.csv").stdout,
                         r"Sum Freq +38\b")
        self.assert_refused(jmp_bytes(plain(), excluded=range(40)), "40 of its 40 rows")

    def test_the_modelling_type_decides_unless_the_user_does(self):
        grade = Column("grade", [10, 2, -1.5, 2] * 10, nominal=True)
        self.assertEqual(self.levels(grade), ["-1.5", "2", "10"])
        self.fit(jmp_bytes(plain(grade)), *QUICK, "--continuous", "grade")
        self.assertEqual(self.model["inputs"][1]["type"], "continuous")
        self.assertEqual(self.levels(Column("code", ["007", "NA"] * 20)), ["007", "NA"])

    def test_levels_go_in_the_order_of_jmp(self):
        for properties, levels in [
                ({}, ["?", "2", "10", "A2", "A10"]),
                ({}, ["Jan", "Feb", "Apr", "Dec"]),
                ({}, ["Sunday", "Monday", "Friday"]),
                ({"Value Order": "{Common Order(0)}"}, ["Apr", "Feb", "Jan"]),
                ({"Value Order": "{Numerical Order(0)}"}, ["A10", "A2"]),
                ({"Value Order": '{Custom Order({"z", "absent", "m"})}'}, ["z", "m", "a", "b"]),
                ({"Value Ordering": "{3, -1}"}, [3, -1, 2]),
                ({"Row Order Levels": "1"}, ["b", "c", "a"])]:
            cells = (levels if "Row Order Levels" in properties else levels[::-1]) * 20
            column = Column("level", cells[:40], nominal=True, properties=properties)
            with self.subTest(properties=properties, levels=levels):
                self.assertEqual(self.levels(column), [str(level) for level in levels])

    def test_levels_are_stored_values_and_a_model_may_know_them_by_their_labels(self):
        labels = {1: "north", 2: "south", 3: "west"}
        coded = Column("site", [index % 3 + 1 for index in range(40)], True, labels=labels)
        self.assertEqual(self.levels(coded), ["1", "2", "3"])
        self.assert_says(self.text + self.notes, "1 = north")
        self.write("coded.jmp", jmp_bytes(plain(coded)))
        self.fit(twin(plain(Column("site", SITES))), *QUICK)
        from_words, from_codes = (self.neuralref("predict", "model.json", table, "--strict").stdout
                                  for table in ("data.csv", "coded.jmp"))
        self.assertEqual(from_codes, from_words)

    def test_a_log_holds_the_labels_that_the_model_knows(self):
        labels = {1: "north", 2: "south", 3: "west"}
        codes = [index % 3 + 1 for index in range(40)]
        self.write("coded.jmp", jmp_bytes(plain(Column("site", codes, True, labels=labels),
                                                Column("other", codes, True, labels=labels))))
        for response in "y", "site":
            self.fit(twin(plain(Column("site", SITES))), "--y", response, "--tanh", 1)
            log = self.neuralref("predict", "model.json", "coded.jmp", "--carry-all").stdout
            self.assertEqual([(row["site"], int(row["other"])) for row in records(log)],
                             list(zip(SITES, codes)))
            self.neuralcert("verify-table", "-", "--model", "model.json", input=log)

    def test_a_script_of_a_table_that_comes_through_a_pipe(self):
        launch = "Neural( Y( :y ), X( :a ), Validation Method( {} ), Fit( NTanH( 1 ) ) )"
        for method in '"Holdback", 0.25', '"Excluded Rows Holdback"':
            table = jmp_bytes(plain(Column("long", [str(at) * 2000 for at in range(40)])),
                              {"Net": launch.format(method)}, range(10))
            expected = self.fit(table, "--script", "Net")
            for path in "-", "/dev/stdin":
                self.run_program("sh", "-c", 'cat data.csv | "$@"', "sh", BIN / "neuralref", "fit",
                                 path, "--script", "Net", "--model", "piped.json")
                self.assertEqual((self.folder / "piped.json").read_text(), expected)

    def test_labels_that_are_other_stored_values_are_never_mixed_with_them(self):
        def table(first, **labels):
            return plain(Column("dose", [index % 3 + first for index in range(40)], True, **labels))

        def predicted(name):
            return self.neuralref("predict", "model.json", name, "--strict")
        self.write("shifted.jmp", jmp_bytes(table(0, labels={0: "1", 1: "2", 2: "3"})))
        for first, how in (0, "stored values"), (1, "value labels"):
            self.fit(twin(table(first)), *QUICK, "--categorical", "dose")
            self.assertEqual(predicted("shifted.jmp").stdout, predicted("data.csv").stdout)
            self.assertIn(f"is read by its {how}", predicted("shifted.jmp").stderr)

    def test_a_copy_of_a_missing_code_is_empty_or_is_told_of(self):
        self.fit(jmp_bytes(plain(Column("coded", [5, 1, 2, 3] * 10,
                                        properties={"Missing Value Codes": "{5}"}))),
                 *QUICK, "--informative-missing")
        log = self.neuralref("predict", "model.json", "data.csv", "--carry", "coded").stdout
        self.assertEqual([row["coded"] for row in records(log)], ["", "1", "2", "3"] * 10)
        self.assertIn('"coded" has the missing codes',
                      self.neuralref("show", "data.csv", "--csv", "cells.csv").stderr)

    def test_a_missing_code_belongs_to_its_column(self):
        def table(code, other):
            return plain(Column("coded", [code, 1, 2, 3] * 10,
                                properties={"Missing Value Codes": "{-99, 5}"}),
                         Column("other", [4, 6, other, 4, 4] * 8))
        self.fit(twin(table(None, 5)), *QUICK)
        weights = self.model["hidden"]
        self.fit(jmp_bytes(table(5, 5)), *QUICK)
        self.assertEqual(self.model["hidden"], weights)
        self.assertEqual(self.model["missing_codes"], ["-99"])
        self.assert_says(self.text + self.notes, '"5" is a missing code in "coded" but a value in')

    def test_the_roles_give_frequencies_and_sets(self):
        columns = plain(Column("n", [1, 2, 3, 4] * 10), Column("part", [0, 0, 1, 2] * 10, True))
        wanted = self.fit(twin(columns), *QUICK, "--freq", "n", "--validation-column", "part")
        self.assertEqual(self.fit(jmp_bytes(columns, freq="n", validation="part"), *QUICK), wanted)
        self.assertRegex(self.neuralref("evaluate", "model.json", "data.csv").stdout,
                         r"Sum Freq +30 +30 +40\b")
        other = Column("Validation", [0, 1] * 20, True)
        self.assertEqual(
            self.fit(jmp_bytes([other, *columns], freq="n", validation="part"), *QUICK), wanted)
        columns[-1].labels = SET_LABELS
        self.assertEqual(self.fit(jmp_bytes(columns, freq="n"), *QUICK), wanted)
        columns.append(Column("again", [1, 0] * 20, True, labels=SET_LABELS))
        self.assert_refused(jmp_bytes(columns), "several validation columns", '"part", "again"')
        self.assertEqual(
            self.fit(jmp_bytes(columns, freq="n"), *QUICK, "--validation-column", "part"), wanted)

    def test_what_is_computed_from_the_response_or_by_a_model_is_no_input(self):
        table = jmp_bytes(plain(
            Column("Log[y]", B, formula="Log(:Y)"),
            Column("twice", B, formula='2 * :"Log[y]"n'),
            Column("Predicted y", B, properties={"Predicting": '{:y, Creator("Neural")}'}),
            Column("high", B, formula=':Name("Predicted y") > 1'),
            Column(" square", B, formula=':a ^ 2 /* :y */ + Length(":y")')))
        self.fit(table, *QUICK)
        self.assertEqual([column["name"] for column in self.model["inputs"]], ["a", " square"])
        self.fit(table, *QUICK, "--x", "high")
        self.assertEqual([column["name"] for column in self.model["inputs"]], ["high"])

    def test_what_the_response_is_computed_from_is_no_input_unasked(self):
        table = jmp_bytes([Column("a", A), Column("raw", B), Column("kg", B, formula=":raw / 1000"),
                           Column("root", B, formula="Sqrt(:raw)"),
                           Column("y", Y, formula="Log(:kg)")])
        self.assert_refused(table, 'computed from "kg", "raw"', "--exclude", "--x")
        self.assert_fit_refused(table, [*QUICK, "--exclude", "kg"], 'computed from "raw"')
        for words, inputs in (["--exclude", "raw,kg"], ["a"]), (["--x", "raw"], ["raw"]):
            self.fit(table, *QUICK, *words)
            self.assertEqual([column["name"] for column in self.model["inputs"]], inputs)

    def test_a_column_that_is_not_understood_is_refused_only_if_it_is_used(self):
        states = jmp_bytes(plain(Column("odd", A, storage="states")))
        codes = jmp_bytes(plain(Column("odd", A, properties={"Missing Value Codes": "{Pi()}"})))
        for table, why in [(states, "holds row states"), (codes, "not plain values"),
                           (states.replace(b"odd\3\3", b"odd\x21\0"), "cells of kind 33")]:
            self.assert_refused(table, '"odd"', why, "--exclude")
            self.fit(table, *QUICK, "--exclude", "odd")
            self.neuralref("predict", "model.json", "data.csv", "--strict")

    def test_other_containers_are_named(self):
        self.assert_refused(jmp_bytes(plain(), container=3), "older container")
        self.assert_refused(b"\0\0\xff\xff\0\0\0\3" + bytes(500), "older container")
        self.assert_refused(jmp_bytes(plain(), container=9), "newer container")

    def test_a_table_that_is_cut_short_or_damaged_is_refused(self):
        table = jmp_bytes(plain(Column("site", SITES), Column("b", B, compressed=True)),
                          {"Fit": "Neural()"}, excluded=[1])
        for size in [*random.Random(2).sample(range(8, len(table)), 25), len(table) - 1]:
            self.assert_refused(table[:size], "cut short or damaged")
        self.assert_refused(table[:-20] + bytes([table[-20] ^ 1]) + table[-19:], "damaged")

    def test_limits_are_applied_before_anything_is_expanded(self):
        table = jmp_bytes([Column("y", Y, compressed=True)])
        for claim, stated, phrase in [(40, 10 ** 12, "the limits are 250000000 cells"),
                                      (320, 2 ** 40, "expand past the limit"),
                                      (320, 2 ** 30, "damaged"), (40, 10 ** 8, "damaged")]:
            self.assert_refused(
                table.replace(struct.pack("<Q", claim), struct.pack("<Q", stated), 1), phrase)
