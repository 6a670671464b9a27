"""verify-scorer with files and faulty commands, and its records."""
import csv
import hashlib
import io
import json
import os
import shutil
import struct
import unittest

from support import BIN, PENGUINS, ROOT
from support.ports import Verifying, mistakes, port


def rows_of(text):
    return list(csv.reader(io.StringIO(text)))


class Commands(Verifying):
    def test_the_reference_passes_on_a_fresh_seed(self):
        self.use("rich")
        record = self.verify("--scorer", f"{BIN}/neuralref predict model.json -")
        self.assertTrue(record["conforms"] and record["seed_is_fresh"])
        self.assertGreater(record["probes"]["unscorable"], 0)

    def test_each_fault_has_its_message(self):
        self.use("species")
        for command, words in (
                ("echo sorry >&2; exit 3", r"(?s)sorry.*the scorer exited with status 3"),
                (f"{port()}; exit 1", "the scorer exited with status 1"),
                ("kill -SEGV $$", "the scorer was ended by SIGSEGV"),
                ("yes", r"the scorer wrote over \d+ bytes"),
                ("true", "the scorer's output is empty"),
                ("cat", r'there is no column "Probability\( species=Adelie \)"; the header has'),
                (f"{port()} | sed '9,$d'", r"has 7 row\(s\) for \d+ probes"),
                (f"{port()} | sed 2p", r"has \d+ row\(s\) for \d+ probes"),
                (f"{port()} | sed '3s/^[^,]*/high/'", r'output, line 3, column "Prob.*"high"')):
            with self.subTest(command):
                self.assertIsNotNone(self.run_scorer(command, status=1)["fault"])
                self.assertRegex(self.done.stdout, words)
        self.run_scorer("sleep 600", "--timeout", 0.1, status=1)
        self.assertIn("did not finish within 0.1 s", self.done.stdout)

    def test_columns_may_have_other_names_and_the_most_likely_may_be_absent(self):
        self.use("species")
        record = self.run_scorer(f"{port()} | cut -d, -f1-3 | sed '1s/^[^,]*/p1/'",
                                 "--column", "Probability( species=Adelie )=p1")
        self.assertFalse(record["responses"][0]["most_likely_checked"])
        self.assertIn("its most likely level is not checked", self.done.stdout)
        self.assertIn("--column='Probability( species=Adelie )=p1'", record["rerun"])

    def test_a_word_for_no_prediction_passes_with_the_option_that_is_advised(self):
        self.use("species")
        for word in "?0":
            command = f"{port()} | sed 's/^,,,/{word},{word},{word},{word}/'"
            self.run_scorer(command, status=1)
            self.assertEqual("--missing" in self.done.stdout, word == "?")
            self.assertEqual(self.run_scorer(command, "--missing", word)["read_as_empty"], [word])
            self.assertIn(f'Read as no prediction: "{word}".', self.done.stdout)
            self.run_scorer(command, "--missing", word, "--data", PENGUINS)

    def test_state_is_named_even_if_the_first_row_is_wrong(self):
        self.use("mass")
        smooth = """awk 'NR > 1 && $1 + 0 { $1 = sprintf("%.17g", y = 0.9 * $1 + y / 10) } 1'"""
        record = self.run_scorer(f"{port()} | tr -d '\\r' | {smooth}", status=1)
        self.assertEqual(record["diagnosis"]["causes"][0]["mistake"], "earlier-rows")

    def test_repeated_error_output_appears_once(self):
        self.use("mass")
        self.run_scorer("for it in 1 2 3 4; do echo grumble'!' >&2; done; exit 1", status=1)
        self.assertEqual(self.done.stdout.count("grumble!"), 1)

    def test_wrong_calls_judge_nothing(self):
        self.use("mass")
        self.write("few.csv", "island\nDream\n")
        for words, message in ((["--scorer", "./absent"], "did not start"),
                               ([], "needs --scorer"),
                               (["--scorer", ""], "is empty"),
                               (["--scorer", "cat", "--tolerance", "nan"], "must be a number"),
                               (["--scorer", "cat", "--data", "few.csv"], 'no column "species"'),
                               (["--scorer", "cat", "--html", "model.json"], "model.json"),
                               (["--scores", "absent.csv"], "is not a file"),
                               (["--scores", "few.csv"], "give the --seed")):
            self.verify(*words, status=2)
            self.assertIn(message, self.done.stderr)


class Files(Verifying):
    def scored(self, *words):
        """The probes with their scores, as a list of rows."""
        self.done = self.neuralcert("verify-scorer", "model.json", "--write-probes", "probes.csv",
                                    "--seed", 7, *words)
        probes = (self.folder / "probes.csv").read_text()
        scores = self.run_program("sh", "-c", port(), input=probes).stdout
        return [left + right for left, right in zip(rows_of(probes), rows_of(scores))]

    def judge(self, rows, *words, status=0, delimiter=",", encoding="utf-8"):
        with open(self.folder / "scores.csv", "w", newline="", encoding=encoding) as file:
            csv.writer(file, delimiter=delimiter).writerows(rows)
        return self.verify("--scores", "scores.csv", *words, status=status)

    def test_probe_values_survive_a_float(self):
        model = self.use("rich")
        header, *rows = self.scored()
        for column in model["inputs"]:
            for cell in (row[header.index(column["name"])] for row in rows if "range" in column):
                if cell:
                    [single] = struct.unpack("f", struct.pack("f", float(cell)))
                    self.assertEqual(float(f"{single:.6g}"), float(cell))

    def test_scores_are_read_as_other_programs_save_them(self):
        self.use("rich")
        header, *rows = self.scored()
        self.assertEqual(self.judge([header, *rows])["seed"], 7)

        def spreadsheet(cell):
            return f"{float(cell):.15G}".replace(".", ",") if "." in cell else cell
        sheet = [[spreadsheet(cell) for cell in row[:-5]] +
                 [spreadsheet(cell) or "#N/A" for cell in row[-5:]] for row in rows]
        self.judge([["Scores"], [], header, *sheet, [""] * len(header)], delimiter=";",
                   encoding="utf-8-sig")
        self.judge([[name.lower() for name in header],
                    *([cell or "NULL" for cell in row] for row in sorted(rows))], delimiter="|")
        self.judge([[cell or "." for cell in row[-5:]] for row in [header, *rows]], "--seed", 7,
                   "--encoding", "utf-16", delimiter="\t", encoding="utf-16")

    def test_a_file_is_hashed_and_its_verdict_says_what_was_not_tried(self):
        self.use("mass")
        header, *rows = self.scored()
        record = self.judge([header, *([*row[:-1], row[-1] or "?"] for row in rows)],
                            "--missing", "?", "--digits", 15, "--html", "page.html")
        digest = hashlib.sha256((self.folder / "scores.csv").read_bytes()).hexdigest()
        self.assertEqual(record["scorer"]["sha256"], digest)
        self.assertEqual(record["variations"]["sent"], "none")
        self.assertIn("Not tried: the rows in another order", self.done.stdout)
        self.assertRegex((self.folder / "page.html").read_text(),
                         rf"(?s)<h1>.*scores.csv.*</h1>\s*<p[^>]*>[^<]*--digits 15.*{digest}")

    def test_lost_repeated_and_altered_rows_are_told(self):
        self.use("mass")
        header, *rows = self.scored()
        self.assertIn("none for s7p1 ", self.judge([header, *rows[1:]], status=1)["fault"])
        self.assertIn("also on line 2", self.judge([header, *rows, rows[0]], status=1)["fault"])
        self.assertIn("of seed 8", self.judge([header, *rows], "--seed", 8, status=1)["fault"])
        record = self.judge([row[1:] for row in [header, *rows[::-1]]], "--seed", 7, status=1)
        self.assertEqual(mistakes(record), ["probes-altered"])

    def test_the_waiver_may_come_after_the_probes(self):
        self.use("mass")
        rows = [[*row[:-1], row[-1] or "0"] for row in self.scored()]
        self.assertEqual(mistakes(self.judge(rows, status=1)), ["unscorable-row-scored"])
        self.judge(rows, "--waive-unscorable")
        self.judge([row[-1:] for row in rows], "--waive-unscorable", "--seed", 7)

    def test_users_text_stays_text(self):
        model = self.use("species")
        model["inputs"][0].update(name="<b>a,b", levels=["=1+1", 'say "x"', "<script>"])
        self.use(model)
        self.run_scorer(port())
        self.assertIn("'=1+1", [row[1] for row in self.scored()])
        self.assertIn("--verbatim", self.done.stderr)
        self.judge(self.scored("--verbatim"))
        self.run_scorer(port("reverse=<b>a,b"), "--html", "page.html", status=1)
        page = (self.folder / "page.html").read_text()
        self.assertIn("&lt;b&gt;a,b", page)
        self.assertNotRegex(page, r"<b>|<script|src=|href=")


class Records(Verifying):
    def test_the_hashes_are_those_of_the_model_and_of_what_the_scorer_read(self):
        self.use("mass")
        first_table = "if test -f read.csv; then cat; else tee read.csv; fi"
        record = self.run_scorer(f"{first_table} | {port()}", "--html", "page.html")
        for part, name in (("model", "model.json"), ("probes", "read.csv")):
            digest = hashlib.sha256((self.folder / name).read_bytes()).hexdigest()
            self.assertEqual(record[part]["sha256"], digest)
            self.assertIn(digest, (self.folder / "page.html").read_text())
        self.assertEqual((record["format"], record["version"]), ("neuralcert-scorer", 1))
        self.assertNotEqual(self.verify("--scorer", port())["probes"], record["probes"])

    def rerun(self, record, *words, status, scorer=port("print=.9g")):
        self.write("first.json", json.dumps(record))
        self.verify("--scorer", scorer, "--rerun", "first.json", *words, status=status)

    def test_a_rerun_compares_all_that_the_record_states(self):
        model = self.use("mass")
        data = ("--data", PENGUINS)
        first = self.verify("--scorer", port("print=.9g"), "--digits", 9, "--waive-unscorable",
                            *data)
        self.rerun({**first, "date": "2001-01-01",
                    "scorer": {"command": "touch ran", "file": None}},
                   *data, status=0)
        self.assertIn("This run agrees with first.json", self.done.stdout)
        self.assertFalse((self.folder / "ran").exists())
        for key, value in (("strength", {**first["strength"], "shown": 999}), ("failed", 1),
                           ("probes", {**first["probes"], "sha256": "0"}), ("tolerance_used", 0),
                           ("approved", True)):
            self.rerun({**first, key: value}, *data, status=1)
            self.assertIn(f"  /{key}", self.done.stdout)
        self.rerun(first, *data, status=1, scorer=port("jmp"))
        self.assertIn("/conforms: the record has true, this run false", self.done.stdout)
        self.rerun(first, status=2)
        self.rerun({**first, "version": 2}, *data, status=2)
        model["output"][0][0] *= 2
        self.use(model)
        self.rerun(first, *data, status=1)
        self.assertIn("/model/sha256", self.done.stdout)

    def test_the_printed_command_confirms_the_record_and_not_another_model(self):
        path = {**os.environ, "PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}"}
        for output in (("--json", "record.json"), ("--html", "page.html")):
            model = self.use("mass")
            done = self.neuralcert("verify-scorer", "model.json", "--scorer", port("by-position"),
                                   "--fixed-layout", *output)
            [command] = [it[5:] for it in done.stdout.splitlines() if it.startswith("Rerun")]
            self.run_program("sh", "-c", command, env=path)
            model["output"][0][0] *= 2
            self.use(model)
            done = self.run_program("sh", "-c", command, env=path, status=None)
            self.assertNotEqual(done.returncode, 0)
            self.assertRegex(done.stdout + done.stderr, "(?i)sha-?256")
            self.assertNotIn("\nConforms", done.stdout)

    def test_records_of_release_1_1_0_still_rerun(self):
        kept = ROOT / "ctest/neuralcert/scorer-records-1.1.0"
        shutil.copy(ROOT / "ctest/support/fitted/two-layers.json", self.folder / "model.json")
        for name, words, status in (
                ("by-position", ["--scorer", port("by-position")], 0),
                ("stated", ["--scorer", port("print=.9g"), "--data", PENGUINS], 0),
                ("wrong", ["--scorer", port("dummy")], 1),
                ("file", ["--scores", kept / "scores.csv"], 0)):
            with self.subTest(name):
                self.verify(*words, "--rerun", kept / f"{name}.json", status=status)
                self.assertIn("This run agrees", self.done.stdout)
                self.assertIn("a release that sent one table only", self.done.stdout)

    def test_a_lost_field_shows_and_the_name_of_a_file_does_not(self):
        self.use("mass")
        self.write("few.csv", "other\n1\n")
        first = self.verify("--scores", "few.csv", "--seed", 1, status=1)
        self.assertIn("few.csv", first["fault"])
        (self.folder / "few.csv").rename(self.folder / "f")
        for lost, said in (("", "This run agrees"), ("failed", "/failed: the record has nothing")):
            self.write("first.json", json.dumps({key: first[key] for key in first if key != lost}))
            self.verify("--scores", "f", "--rerun", "first.json", status=1)
            self.assertIn(said, self.done.stdout)
            self.assertIn("Not compared: the date", self.done.stdout)


if __name__ == "__main__":
    unittest.main()
