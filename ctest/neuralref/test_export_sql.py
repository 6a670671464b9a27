"""What is particular to SQLite and to PostgreSQL: column types, arithmetic, names and limits."""
import unittest

from support.exporting import SB, SU, Exporting, categorical, continuous, model_of
from support.scoring import scores_in
from support.tables import records

ENGINES = ("sqlite", "postgresql")


class Queries(Exporting):
    def run_sql(self, engine, text, status=0):
        words = self.psql if engine == "postgresql" else ["sqlite3", "-bail", "-csv", "-header"]
        return self.run_program(*words, input=text, status=status)

    def test_numbers_and_levels_in_columns_of_any_type(self):
        self.use(model_of([continuous("x", mean=0.3, indicator=True),
                           categorical("doors", ["02", "4", "6.5"], missing_level=True)],
                          missing_codes=["-999"]))
        rows = [{"x": x, "doors": doors} for x, doors in [(1, 2), (-2, 4), (-999, -999), (0, 5)]]
        for kind in ("smallint", "bigint", "numeric(9,2)", "real", "double precision", "char(8)"):
            self.assert_as_predict(rows, ENGINES, [kind] * 2)
        self.assert_as_predict([{"x": 0.1, "doors": 6.5}], ENGINES, ["real"] * 2)

    def test_null_is_missing(self):
        self.use(model_of([continuous("x", mean=0.3), categorical("g", ["a"], missing_level=True)]))
        expected = self.predicted([{"x": "", "g": ""}], "model.json")
        for kind in ("text", "integer", "boolean"):
            table = (f"CREATE TEMP TABLE data AS SELECT CAST(NULL AS {kind}) AS x, "
                     f"CAST(NULL AS {kind}) AS g;")
            for engine in ENGINES:
                done = self.run_sql(engine, table + self.export(engine))
                self.assert_scores(scores_in(done.stdout), expected)

    def test_integers_above_two_to_the_53(self):
        model = model_of([continuous("t", mean=0)])
        model["hidden"][0]["weights"] = [[1e-16, -170.5]]
        self.use(model)
        rows = [{"t": t} for t in (1701136833878997956, 1706838539921574939, 2 ** 53 + 1)]
        for kind in ("bigint", "text", "numeric"):
            self.assert_as_predict(rows, ENGINES, [kind])

    def test_booleans(self):
        self.use(model_of([continuous("x"), categorical("r", ["FALSE", "TRUE"]),
                           categorical("p", ["f", "t"]), categorical("n", ["0", "1"])]))
        self.assert_as_predict([{"x": 1, "r": "FALSE", "p": "t", "n": "0"},
                                {"x": 0, "r": "TRUE", "p": "f", "n": "1"}],
                               ["postgresql"], ["boolean"] * 4)
        table = "CREATE TABLE data AS SELECT TRUE AS x, FALSE AS r, TRUE AS p, FALSE AS n;"
        self.assert_scores(
            scores_in(self.run_sql("sqlite", table + self.export("sqlite")).stdout),
            self.predicted([{"x": 1, "r": "FALSE", "p": "t", "n": "0"}], "model.json"))

    def test_nan_is_missing_and_infinity_has_no_prediction(self):
        self.use(model_of([continuous("x", transform={**SB, "clamp": [0, 2]}, mean=0.3)]))
        rows = [{"x": x} for x in ("NaN", "Infinity", "-Infinity", "1")]
        for kind in ("real", "double precision", "numeric"):
            self.assertEqual(self.assert_as_predict(rows, ENGINES, [kind]).count(None), 2)

    def test_levels_are_compared_exactly_under_any_collation(self):
        self.use(model_of([categorical("g", ["a", "A"])]))
        rows = [{"g": level} for level in "Aab"]
        self.run_sql("postgresql", "CREATE COLLATION nocase "
                     "(provider = icu, locale = 'und-u-ks-level2', deterministic = false)")
        self.assert_as_predict(rows, ENGINES, ["text COLLATE nocase"])

    def test_no_size_of_a_cell_ends_the_query(self):
        inputs = [continuous("x"), continuous("su", transform={**SU, "location": 0}),
                  continuous("sb", transform={**SB, "location": 0})]
        model = model_of(inputs, [["tanh", "gaussian"], ["gaussian", "tanh", "linear"]],
                         [categorical("y", ["a", "b", "c"])], output_scale=3000)
        for layer in model["hidden"]:
            layer["weights"] = [[row[0] / 8, *row[1:-1], 0] for row in layer["weights"]]
        self.use(model)
        sizes = [5e-324, 1e-310, 1e-200, 1e-9, 1e200, 1e300, *range(1, 2000, 3)]
        rows = [{"x": sign * size, "su": sign * size if size < 1 or size > 1e9 else 0, "sb": 2.7}
                for size in sizes for sign in (1, -1)]
        rows += [{"x": 1, "su": 1, "sb": size} for size in (1e-200, 0, 4.3, 1.7e308)]
        self.assertEqual(self.assert_as_predict(rows, ENGINES, ["float8"] * 3).count(None), 3)
        self.predicted([{"x": 1.7e308, "su": 1, "sb": 1}, {"x": 1, "su": 1.7e308, "sb": 5e-324}],
                       "model.json")
        self.assertEqual(scores_in(self.run_scorer(self.scorer("postgresql")).stdout), [None] * 2)

    def test_each_dialect_fails_on_the_other_engine(self):
        table = "CREATE TEMP TABLE data AS SELECT 1.5 AS x, 'a' AS g;"
        for column in (continuous("x"), categorical("g", ["a", "b"])):
            self.use(model_of([column], [["linear"]]))
            self.assertEqual(self.export("sql"), self.export("sqlite"))
            for dialect, other in (ENGINES, ENGINES[::-1]):
                code = table + self.export(dialect)
                self.assertNotIn(None, scores_in(self.run_sql(dialect, code).stdout))
                done = self.run_sql(other, code, status=None)
                self.assertEqual((done.returncode != 0, done.stdout), (True, ""))
                self.assertRegex(done.stderr, "typeof|unrecognized token|syntax error")

    def test_money_is_a_number(self):
        self.use(model_of([continuous("x", mean=0.3)], [["linear"]]))
        self.assert_as_predict([{"x": 1234.5}, {"x": -0.25}], ["postgresql"], ["money"])
        self.run_program(*self.psql, "-c", "CREATE DOMAIN price AS money")
        self.assert_as_predict([{"x": 1234.5}], ["postgresql"], ["price"])

    def test_a_database_in_any_encoding(self):
        self.use(model_of([categorical("g", ["à", "a\xa0b"]), continuous("x")]))
        rows = [{"g": "à\xa0", "x": " \xa01.5"}, {"g": "à", "x": "2"}, {"g": "a\xa0b ", "x": "3"}]
        expected = self.predicted(rows, "model.json")
        self.assertNotIn(None, expected)
        values = ", ".join("('{g}', '{x}')".format(**row) for row in rows)
        for encoding in ("SQL_ASCII", "LATIN1", "UTF8"):
            done = self.run_sql("postgresql", (
                f"CREATE DATABASE in_{encoding} ENCODING '{encoding}' TEMPLATE template0;\n"
                f"\\connect in_{encoding.lower()}\n"
                f"CREATE TEMP TABLE data (g, x) AS VALUES {values};") + self.export("postgresql"))
            self.assert_scores(scores_in(done.stdout), expected)

    def test_a_table_in_a_schema(self):
        self.use(model_of([continuous("x")]))
        for engine, schema in zip(ENGINES, ("temp", "pg_temp")):
            for table in ("cases", '"cases.csv"'):
                code = self.export(engine, "--table", f"{schema}.{table}")
                done = self.run_sql(engine, f"CREATE TEMP TABLE {table} AS SELECT 1 AS x;{code}")
                self.assert_scores(scores_in(done.stdout), self.predicted([{"x": 1}], "model.json"))

    def test_a_named_table_with_its_key_and_no_column_overlooked(self):
        self.use(model_of([continuous("x")]))
        for engine in ENGINES:
            code = self.export(engine, "--table", 'my "rows"', "--keep", "Id")
            table = 'CREATE TEMP TABLE "my ""rows""" AS SELECT 7 AS "Id", 1 AS {};'
            row, = records(self.run_sql(engine, table.format("x") + code).stdout)
            self.assertEqual((list(row), row["Id"]), (["Id", "Predicted y"], "7"))
            done = self.run_sql(engine, table.format("z") + code, status=None)
            self.assertRegex(done.stderr, "no such column|does not exist")


class Limits(Exporting):
    def refusal_of(self, engine, model):
        self.use(model)
        return self.neuralref("export", "model.json", "--to", engine, status=1).stderr

    def test_names_of_more_than_63_bytes(self):
        long = "é" * 40
        response = categorical(long, [f"a{long}", f"b{long}"])
        self.use(model_of([continuous(long)], responses=[response]))
        expected, = self.predicted([{long: 1}], "model.json")
        row, = scores_in(self.run_scorer(self.scorer("postgresql")).stdout)
        self.assertEqual(len(row), 3)
        for name, given in zip(expected, row):
            self.assertIn(f'"{name}" is too long a name for PostgreSQL, and becomes "{given}"',
                          self.notes)
        self.assert_scores([dict(zip(expected, row.values()))], [expected])

    def test_two_inputs_that_an_engine_takes_for_one(self):
        for names, (refuses, runs) in [(["x", "X"], ENGINES),
                                       (["é" * 31 + "é", "é" * 31 + "ü"], ENGINES[::-1])]:
            model = model_of([continuous(name) for name in names])
            self.assertIn("from one column", self.refusal_of(refuses, model))
            self.assert_as_predict([dict(zip(names, (1, 2)))], [runs])

    def test_more_terms_and_levels_than_one_expression_takes(self):
        inputs = [continuous(f"x{index}") for index in range(1101)]
        self.use(model_of(inputs, responses=[categorical("y", [f"L{n}" for n in range(201)])]))
        self.assert_as_predict([{each["name"]: 0.01 for each in inputs}], ENGINES)

    def test_more_columns_than_the_engine_has(self):
        for engine, most in zip(ENGINES, (2000, 1664)):
            self.assertIn(f"allows {most}", self.refusal_of(
                engine, model_of([continuous("x")], [["tanh"] * (most + 1)])))
            self.use(model_of([continuous("x")], [["tanh"] * most]))
            self.assert_as_predict([{"x": 0.5}], [engine])

    def test_the_plan_grows_as_the_query_does(self):
        inputs = [continuous(f"x{index}", transform=SU, mean=0) for index in range(8)]
        self.use(model_of(inputs, [["gaussian"] * 8] * 2, [categorical("y", list("abcdefgh"))]))
        table = ", ".join(f"1 AS {each['name']}" for each in inputs)
        code = self.export("postgresql")
        plan = self.run_program(*self.psql, input=f"CREATE TEMP TABLE data AS SELECT {table}; "
                                f"EXPLAIN VERBOSE {code}").stdout
        self.assertLess(len(code), len(plan))
        self.assertLess(len(plan), 10 * len(code))

    def test_weights_whose_products_would_underflow(self):
        model = model_of([continuous("x")], [["tanh"] * 2])
        model["hidden"][0]["weights"][0][0] = 1e-200
        self.assertIn("underflow", self.refusal_of("postgresql", model))


if __name__ == "__main__":
    unittest.main()
