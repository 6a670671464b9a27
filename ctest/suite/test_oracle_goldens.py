"""The oracle's `write` and `verify`."""

import math
import resource
import unittest

import yaml
from support.oracle_suite import ScratchSuite, case

# SSE is 1.25 on three rows, so L is 2.94361249358316850...
GAUSSIAN = case("likelihood.gaussian", {"actual": [1, 2, 4], "predicted": [1.5, 2, 3]})
NLL = 2.9436124935831685

PUBLISHED = """version: 1
goldens:
  - id: a.case
    provenance: monograph
    source: "a table: row 2"
    printed: [{path: /nll, figure: "2.940", within: 0.005}]
"""


class Goldens(ScratchSuite):
    def written(self):
        self.assert_passes(self.run_oracle("write"))
        return yaml.safe_load(self.golden.read_bytes())["goldens"]

    def edit(self, path, old, new):
        text = path.read_text("utf-8")
        self.assertIn(old, text)
        path.write_text(text.replace(old, new, 1), "utf-8")


class Write(Goldens):
    def test_records_the_result_and_only_the_mistakes_that_change_it(self):
        self.put_cases(GAUSSIAN)
        (golden,) = self.written()
        self.assertEqual((golden["provenance"], golden["result"]), ("oracle", {"nll": NLL}))
        self.assertEqual(golden["mistakes"]["gaussian-sign"], {"result": {"nll": -NLL}})
        self.assertNotIn("sse-floored", golden["mistakes"])

    def test_records_a_mistake_at_each_of_its_constants(self):
        self.put_cases(case("likelihood.gaussian", {"actual": [0], "predicted": [1e-4]}))
        floored = self.written()[0]["constants"]["sse-floored"]
        for reply, floor in zip(floored, (1e-3, 1e-6)):
            self.assertAlmostEqual(reply["result"]["nll"], (math.log(2 * math.pi * floor) + 1) / 2)
        self.assertEqual(floored[2:], [None] * 6)

    def test_records_an_error_as_its_code(self):
        self.put_cases(case("likelihood.gaussian", {"actual": [1], "predicted": []}))
        self.assertEqual(self.written()[0]["error"], "shape_mismatch")

    def test_labels_survive_an_ordinary_parser(self):
        labels = sorted(["NO", "null", "010", "1e3", "", ' a: "b" #\n', "😀\x7f", "word " * 40])
        self.cases.write_text(
            yaml.dump(
                {"version": 1, "cases": [case("design.levels", {"values": labels})]},
                default_style='"',
            ).replace('!!int "1"', "1")
        )
        self.assertEqual(self.written()[0]["result"], {"levels": labels})
        self.assert_passes(self.run_oracle("verify", self.cases))

    def test_numbers_survive_an_ordinary_parser(self):
        values = [1e-7, 1e22, 5e-324, 0.1, -3.0]
        self.put_cases(case("network.activation", {"activation": "linear", "values": values}))
        self.assertEqual(self.written()[0]["result"], {"values": values})

    def test_reads_plain_scalars_by_the_spec_and_follows_aliases(self):
        self.cases.write_text(
            "version: 1\ncases:\n"
            "  - {id: a, op: design.levels, args: {values: [&no NO, yes, *no, null, ~]}}\n"
            "  - {id: b, op: network.activation, args: {activation: linear, values: [1e-7]}}\n"
        )
        results = [golden["result"] for golden in self.written()]
        self.assertEqual(results, [{"levels": ["NO", "yes", "~"]}, {"values": [1e-7]}])

    def test_refuses_a_bad_case_file_and_keeps_the_golden(self):
        self.put_cases(GAUSSIAN)
        self.written()
        good, before = self.cases.read_text(), self.golden.read_bytes()
        for old, new, why in [
            ("1.5", "010", "name.yaml:1: 010 only looks like a number"),
            ("1.5", ".5", ".5 only looks like a number"),
            ("1.5", "1e999", "too large"),
            ('"predicted"', '"actual"', "the key actual is repeated"),
            ('"predicted"', '"fitted"', "a.case: malformed case"),
            ("likelihood.gaussian", "likelihood.normal", "likelihood.normal"),
            ('"version": 1', '"version": 2', "version is 2"),
            ('"cases": [', '"cases": [{"id": "a.case"}, ', "the id a.case is repeated"),
            ("]}", "", "name.yaml"),
        ]:
            with self.subTest(why):
                self.cases.write_text(good.replace(old, new))
                self.assert_refused(self.run_oracle("write"), why)
                self.assertEqual(self.golden.read_bytes(), before)

    def test_a_write_that_fails_half_way_leaves_the_old_file(self):
        self.put_cases(GAUSSIAN)
        self.golden.write_text(PUBLISHED)
        run = self.run_oracle(
            "write", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (64, 64))
        )
        self.assert_refused(run, "too large")
        self.assertEqual(self.golden.read_text(), PUBLISHED)
        self.assertEqual(list(self.golden.parent.iterdir()), [self.golden])

    def test_writes_only_the_files_named(self):
        self.put_cases(GAUSSIAN)
        self.cases.with_name("other.yaml").write_text(self.cases.read_text())
        self.assert_passes(self.run_oracle("write", "cases/topic/name.yaml"))
        self.assertEqual(list(self.golden.parent.iterdir()), [self.golden])
        self.assert_refused(
            self.run_oracle("write", "cases/topic/absent.yaml"), "absent.yaml is not a file"
        )


class PublishedFigures(Goldens):
    def setUp(self):
        super().setUp()
        self.put_cases(GAUSSIAN)
        self.golden.write_text(PUBLISHED)

    def test_are_kept(self):
        (golden,) = self.written()
        self.assertLessEqual(yaml.safe_load(PUBLISHED)["goldens"][0].items(), golden.items())
        self.assertEqual(golden["result"], {"nll": NLL})

    def assert_write_refused(self, why):
        before = self.golden.read_text()
        self.assert_refused(self.run_oracle("write"), why)
        self.assertEqual(self.golden.read_text(), before)

    def test_are_never_contradicted(self):
        self.edit(self.golden, "2.940", "2.950")
        self.assert_write_refused("contradicts the printed 2.950")

    def test_must_point_into_the_result(self):
        self.edit(self.golden, "/nll", "/rmse")
        self.assert_write_refused("nothing at /rmse")

    def test_are_not_lost_when_their_case_is_renamed(self):
        self.put_cases(GAUSSIAN | {"id": "renamed"})
        self.assert_write_refused("a.case has published figures, but no case")


class Verify(Goldens):
    def setUp(self):
        super().setUp()
        self.put_cases(GAUSSIAN)
        self.written()

    def verify(self):
        return self.run_oracle("verify", self.golden)

    def test_allows_the_last_bit(self):
        self.edit(self.golden, str(NLL), str(math.nextafter(NLL, 0)))
        self.assert_passes(self.verify())

    def test_fails_on_an_edited_result(self):
        self.edit(self.golden, str(NLL), str(NLL + 1e-14))
        self.assert_refused(self.verify(), "a.case: `result` is not what the oracle gives")

    def test_fails_on_an_edited_mistake(self):
        self.edit(self.golden, str(-NLL), "-3.0")
        self.assert_refused(self.verify(), "a.case: `mistakes` is not what the oracle gives")

    def test_fails_on_an_edited_catalogue(self):
        self.edit(
            self.root / "golden" / "mistakes.yaml", "compute the null on the set itself", "guess"
        )
        self.assert_refused(self.verify(), "null-from-training: `fix` is not")

    def test_fails_on_a_missing_golden(self):
        self.put_cases(GAUSSIAN, GAUSSIAN | {"id": "new"})
        self.assert_refused(self.verify(), "new is missing")

    def test_fails_on_a_golden_with_no_case(self):
        self.cases.unlink()
        self.assert_refused(self.verify(), "a.case should not be there")

    def test_the_whole_suite_must_catch_each_mistake_twice(self):
        self.assert_refused(self.run_oracle("verify"), "gaussian-sign is caught by 1")
        self.put_cases(GAUSSIAN, GAUSSIAN | {"id": "again"})
        self.written()
        run = self.run_oracle("verify")
        self.assert_refused(run, "dummy-coding is caught by 0")
        self.assertNotIn("gaussian-sign", run.stderr)


if __name__ == "__main__":
    unittest.main()
