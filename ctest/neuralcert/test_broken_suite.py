"""A malformed suite is exit status 2, with the file and the line."""
from support.wrapped_reference import CASES, GOLDENS, MISTAKES, SmallSuite

CASE_FILE, GOLDEN_FILE = "cases/small/a.yaml", "golden/small/a.yaml"
TEXTS = {CASE_FILE: CASES, GOLDEN_FILE: GOLDENS, "golden/mistakes.yaml": MISTAKES}


class BrokenSuite(SmallSuite):
    def refused(self, name, rows):
        for old, new, line, said in rows:
            with self.subTest(new):
                self.edit("suite/" + name, old, new)
                # A filter that leaves the broken case out must not hide it.
                done = self.check("--case", "small.likely", status=None)
                self.write("suite/" + name, TEXTS[name])
                self.assertEqual(done.returncode, 2)
                self.assertIn(f"{name}:{line}:", done.stderr)
                self.assertIn(said, done.stderr)

    def test_cases(self):
        self.refused(CASE_FILE, [
            ("version: 1", "version: 2", 1, "reads version 1"),
            ("catches: a lost sign", "catches: a\n    catches: b", 11, "repeated"),
            ("catches: a lost sign", "catches: a\n    note: b", 11, "unknown key"),
            ("    catches: a lost sign\n", "", 8, 'lacks "catches"'),
            ("small.second", "small.first", 8, f"{CASE_FILE}:3"),
            ("small.second", "Small.Second", 8, "lower-case"),
            ("[NET-LINEAR]", "[NET-CUBIC]", 14, "unknown clause NET-CUBIC"),
            ("[NET-LINEAR]", "[]", 14, "must name a clause"),
            ("network.most_likely", "network.guess", 22, "unknown op"),
            ("network.most_likely", "search.tour", 20, "clause of pro"),
            ("precision: double", "precision: single", 16, "only be double"),
            ("precision: double", "checks: {}", 16, "fit cases only"),
            ("[-2.0]", "[-.5]", 12, "-.5 is not a number"),
            ("[-2.0]", "[-2.0", 12, "flow")])

    def test_ops(self):
        text = (self.folder / "suite/spec/ops.yaml").read_text()
        for old, new, said in [("[DESIGN-LEVELS]", "[DESIGN-LEVEL]", "unknown clause DESIGN-LEVEL"),
                               ("{kind: fit, levels: [pro]}", "{kind: fit, levels: []}", "a level"),
                               ("{kind: fit, levels: [pro]}", "{kind: fits}", "is not a kind"),
                               ("sse: MEASURE-ERRORS", "sse: SSE", "unknown clause SSE"),
                               ("from: [loadings]", "from: [scores]", "listed before this one"),
                               ("at: [/offsets]", "at: [offsets]", "must be a place"),
                               ("[likelihood.null, m", "[null.nll, m", "unknown op null.nll")]:
            with self.subTest(new):
                self.write("suite/spec/ops.yaml", text.replace(old, new))
                line = text[:text.index(old)].count("\n") + 1
                self.assertRegex(self.check(status=2).stderr, f"spec/ops.yaml:{line}: .*{said}")

    def test_an_older_suite_opens_without_a_file_of_ops(self):
        (self.folder / "suite/spec/ops.yaml").unlink()
        self.assertNotIn("not ops of the spec", self.check().stdout)
        self.write("suite/spec/VERSION", "1.0.0\n")
        self.assertIn("not ops of the spec: fit.predict.", self.check().stdout)

    def test_goldens(self):
        self.refused(GOLDEN_FILE, [
            ("small.second", "small.third", 8, "orphan"),
            ("small.second", "small.first", 8, "repeats"),
            ("halved", "doubled", 7, "unknown mistake"),
            ("    mistakes:", "    constants: {doubled: []}\n    mistakes:", 6, "unknown mistake"),
            ("    mistakes:", "    constants: {halved: [null]}\n    mistakes:", 6, "have 0 items"),
            ("oracle", "guess", 4, "must be oracle"),
            ("oracle", "jmp", 3, 'lacks "source"'),
            ("result: {indices: [1]}", "error: mishap", 18, "unknown error"),
            ("result: {indices: [1]}", "result: {}\n    error: no_data", 16, "either"),
            ("oracle", "jmp\n    source: s\n    printed: [{path: /v, figure: '1', within: 0}]", 6,
             "does not point into")])

    def test_mistakes(self):
        self.refused("golden/mistakes.yaml", [
            ("NET-TANH", "NET-TAN", 3, "unknown clause"),
            ("fix:", "constants: [0.1], fix:", 3, "two numbers or more"),
            ("fix:", "constants: [0.1, 0.2], fix:", 3, "less than the one before")])

    def test_a_missing_golden_is_reported_at_its_case(self):
        self.write("suite/" + GOLDEN_FILE, GOLDENS[:GOLDENS.index("  - id: small.likely")])
        self.assertIn(f"{CASE_FILE}:19: small.likely has no golden", self.check(status=2).stderr)

    def test_a_golden_in_another_file_is_an_orphan(self):
        (self.folder / "suite" / GOLDEN_FILE).rename(self.folder / "suite/golden/small/b.yaml")
        self.assertRegex(self.check(status=2).stderr, "golden/small/b.yaml:3: .*orphan")

    def test_a_file_that_would_be_passed_over(self):
        self.write("suite/cases/small/b.yml", CASES)
        self.assertIn("b.yml", self.check(status=2).stderr)

    def test_a_clause_without_its_facts(self):
        self.write("suite/spec/99-new.md", "# New\n\n## NEW-RULE: A rule\nText.\n")
        self.assertIn("spec/99-new.md:3:", self.check(status=2).stderr)

    def test_a_folder_that_is_no_suite(self):
        self.assertIn("no folder spec/", self.neuralcert("check", "--suite", ".", status=2).stderr)
