"""neuralcert check, mistakes and matrix: selection, exit status, reports, known failures."""
import json
import shlex
import xml.etree.ElementTree as ElementTree

from support import BIN, ROOT
from support.wrapped_reference import CASES, HALVED, SmallSuite, not_passed

HOSTILE = "<b>&|\x1b[31m\x00]]>"


class Selection(SmallSuite):
    def selected(self, *words):
        self.check("--json", "out.json", *words)
        return [case["id"].removeprefix("small.") for case in self.read_json("out.json")["cases"]]

    def test_filters_of_one_name_add_and_of_two_names_narrow(self):
        self.assertEqual(self.selected("--kind", "decision"), ["likely"])
        self.assertEqual(self.selected("--level", "pro"), ["linear"])
        self.assertEqual(self.selected("--clause", "NET-TANH"), ["first", "second"])
        self.assertEqual(self.selected("--op", "*.most_likely"), ["likely"])
        self.assertEqual(self.selected("--case", "*.li*", "--case", "small.first"),
                         ["first", "linear", "likely"])
        self.assertEqual(self.selected("--case", "*.li*", "--level", "core"), ["likely"])

    def test_a_filter_that_selects_nothing_is_a_wrong_call(self):
        for words in (["--case", "small.first", "--case", "typo"], ["--clause", "NET-TAN"],
                      ["--kind", "decision", "--level", "pro"], ["--kind", "fits"],
                      ["--timeout", "0"], ["--timeout", "nan"], ["--seed", "1"]):
            self.check(*words, status=2)

    def test_the_built_in_suite_is_found_from_any_folder(self):
        done = self.neuralcert("check", "--op", "likelihood.gaussian")
        self.assertIn("Every case passed", done.stdout)
        self.assertIn(f"Suite: {ROOT}\n", done.stdout)

    def test_every_subcommand_takes_the_checkout_that_it_is_in_and_names_it(self):
        self.write("wave.csv", "x,y\n" + "".join(f"{x},{x * x % 7}\n" for x in range(30)))
        self.neuralref("fit", "wave.csv", "--y", "y", "--model", "m.json")
        scorer = shlex.join([str(BIN / "neuralref"), "predict", str(self.folder / "m.json"), "-"])
        self.write("log.csv", self.neuralref("predict", "m.json", "wave.csv", "--carry-all").stdout)
        (self.folder / "suite/spec/lock.yaml").unlink()
        for words in (["check"], ["mistakes"], ["lock"],
                      ["certify", "--impl", self.adapter("hello['ops'] = []").replace(
                          "adapter.py", "../../adapter.py"), "--level", "scoring"],
                      ["verify-scorer", "../../m.json", "--scorer", scorer, "--fixed-layout"],
                      ["verify-table", "../../log.csv", "--model", "../../m.json"]):
            done = self.neuralcert(*words, cwd=self.folder / "suite/cases", status=None)
            self.assertRegex(done.stdout, f"(?m)^Suite:? +{self.folder}/suite$", done.stderr)

    def test_requests_hold_only_id_op_and_args(self):
        self.report("print(line, end='', file=open('seen', 'a'))", status=0)
        seen = (self.folder / "seen").read_text()
        self.assertEqual([list(json.loads(line)) for line in seen.splitlines()],
                         [["id", "op", "args"]] * 5)
        self.assertNotIn("small", seen)

    def test_single_precision_is_not_given_double_only_cases(self):
        single = "hello['precision'] = 'single'\nassert args.get('activation') != 'linear'"
        report = self.report(single, status=0)
        self.assertEqual((len(report["cases"]), report["withheld"]), (3, 1))
        self.assertEqual(not_passed(self.report(single, "--precision", "double")),
                         {"small.linear": "crash"})

    def test_an_op_that_is_not_offered_is_not_sent(self):
        report = self.report("hello['ops'] = ['network.activation', 'network.mostlikely']\n"
                             "assert op != 'network.most_likely'", status=0)
        self.assertEqual(not_passed(report), {"small.likely": "unsupported"})
        self.assertIn("not ops of the spec: network.mostlikely", self.text)

    def test_nothing_passed_is_not_success(self):
        report = self.report("if not hello: reply = {'id': reply['id'], 'unsupported': 'no'}",
                             "--junit", "out.xml")
        self.assertEqual(set(not_passed(report).values()), {"unsupported"})
        self.assertEqual(ElementTree.parse(self.folder / "out.xml").find("*").get("failures"), "1")


class Reports(SmallSuite):
    def test_a_failure_says_all_and_its_command_reruns_it(self):
        report = self.report("if second: reply['result']['values'][0] *= 1 + 2e-6")
        for words in ("NET-TANH", "/values/0", "expected -0.9640275800758169", "actual -0.96402950",
                      "5.6 correct digits", "cases/small/a.yaml:8"):
            self.assertIn(words, self.text)
        first, second = report["cases"][:2]
        self.assertAlmostEqual(second["digits"], 5.7, delta=0.01)
        self.assertTrue(first["tolerance_used"] < 1 < second["tolerance_used"])
        self.assertIn(second["rerun"], self.text)
        again = self.run_program("sh", "-c", second["rerun"] + " --json again.json", status=1)
        self.assertIn("5.6 correct digits", again.stdout)
        self.assertEqual(len(self.read_json("again.json")["cases"]), 1)

    def test_the_exchange_is_shown_on_request(self):
        line = '← {"id":2,"result":{"indices":[1]}}'
        self.assertIn(line, self.check("--kind", "decision", "--exchange").stdout)
        self.assertNotIn(line, self.check("--kind", "decision").stdout)

    def test_junit_keeps_the_statuses_apart_and_adapter_text_as_text(self):
        self.report(HALVED + f"hello['name'] = {HOSTILE!r}\n"
                    f"if second: sys.exit({HOSTILE!r})\n"
                    "if 'most' in op: reply = {'id': reply['id'], 'unsupported': ''}",
                    "--junit", "out.xml")
        suite = ElementTree.parse(self.folder / "out.xml").find("testsuite")
        self.assertEqual([suite.get(key) for key in ("tests", "failures", "errors", "skipped")],
                         ["4", "1", "1", "1"])
        self.assertIn("<b>&|", suite.find("*[@name='small.second']/error").text)
        self.assertIn("\ndigits: 0.4\n", suite.find("testcase/system-out").text)
        # All of them are children that Jenkins's junit-10.xsd allows a test case.
        self.assertEqual({child.tag for child in suite.findall("testcase/*")},
                         {"failure", "error", "skipped", "system-out"})
        self.assertNotIn("\x1b", self.text)

    def test_repeated_error_output_appears_once(self):
        self.report(HALVED + "print('old library\\n' * 3, end='', file=sys.stderr, flush=True)",
                    "--junit", "out.xml")
        for text in (self.text, (self.folder / "out.xml").read_text()):
            self.assertEqual(text.count("old library"), 1)
            self.assertIn("(as for small.first)", text)

    def test_an_output_is_never_an_input(self):
        done = self.check("--json", "suite/cases/small/a.yaml", status=2)
        self.assertIn("also an input", done.stderr)
        self.assertEqual((self.folder / "suite/cases/small/a.yaml").read_text(), CASES)

    def test_the_matrix(self):
        self.check("--json", "reference.json")
        self.report(HALVED + "hello.update(name='a|b', version='2', ops=['network.activation'])")
        matrix = self.neuralcert("matrix", "reference.json", "out.json").stdout
        for row in (r"| a\|b 2 (double) |", "| NET-TANH | core | 2/2 | 0/2, **2 wrong** |",
                    "| NET-MOST-LIKELY | core | 1/1 | – |"):
            self.assertIn(row, matrix)
        self.assertNotIn("NET-GAUSSIAN", matrix)
        self.edit("suite/cases/small/a.yaml", "a lost sign", "another")
        self.check("--json", "other.json")
        self.assertIn("another suite",
                      self.neuralcert("matrix", "out.json", "other.json", status=2).stderr)
        self.assertIn("adapter.py", self.neuralcert("matrix", "adapter.py", status=2).stderr)


class Diagnosis(SmallSuite):
    def test_a_run_opens_with_the_mistake(self):
        self.report(HALVED)
        self.assertRegex(self.text, r"\ARoot causes\n  2 failures match `halved`: clause NET-TANH"
                                    r".*take tanh of z itself")
        self.assertNotIn("weaker", self.text)

    def test_a_contradicted_match_is_weaker(self):
        self.report("if second: reply['result']['values'] = [math.tanh(-1)]")
        self.assertIn("A weaker match: 1 case", self.text)

    def test_without_a_match_the_most_basic_clause_is_named(self):
        report = self.report("if not hello: reply['result'] = {}", "--case", "small.li*")
        self.assertEqual(report["diagnosis"]["causes"], [])
        self.assertIn("most basic failing clause is NET-LINEAR", self.text)

    def test_mistakes_wants_two_cases_outside_the_tolerance(self):
        self.neuralcert("mistakes", "--suite", "suite", "--json", "out.json")
        self.assertEqual(self.read_json("out.json")["mistakes"][0]["caught_by"],
                         ["small.first", "small.second"])
        self.edit("suite/golden/small/a.yaml", "0.46211715726000974", "0.761594155955765")
        done = self.neuralcert("mistakes", "--suite", "suite", status=1)
        self.assertIn("Add cases for: halved", done.stdout)

    def test_every_catalogued_mistake_is_caught_twice(self):
        self.neuralcert("mistakes", "--json", "out.json")
        self.assertGreaterEqual(len(self.read_json("out.json")["mistakes"]), 80)


class NotConverged(SmallSuite):
    SAYS = "if not hello: reply['result']['not_converged'] = 'out of steps'\n"

    def setUp(self):
        super().setUp()
        self.write("suite/cases/small/fit.yaml", json.dumps({"version": 1, "cases": [
            {"id": "small.fit", "clauses": ["BEHAVE-SEED"], "catches": "it", "op": "fit.predict",
             "args": {"seed": 1}, "data": {"seed": 1}, "checks": {"experiment": "seed"}}]}))

    def test_a_model_is_judged_all_the_same(self):
        report = self.report(self.SAYS, "--case", "small.fit", status=0)
        self.assertEqual(report["cases"][0]["not_converged"], "out of steps")
        self.assertIn("1 case met every check, although a fit did not converge", self.text)
        self.report(self.SAYS + "if not hello: reply['result']['predictions'].pop()",
                    "--case", "small.fit")
        self.assertRegex(self.text, "1 failure has a fit that did not converge, in fit.predict; "
                                    "raise the limit.*\n.*out of steps")

    def test_it_earns_nothing(self):
        error = {"error": {"code": "not_converged", "message": "no way down"}}
        report = self.report(f"if not hello: reply = {{'id': reply['id'], **{error}}}",
                             "--case", "small.fi*", "--junit", "out.xml")
        self.assertEqual(not_passed(report), {"small.first": "fail", "small.fit": "fail"})
        self.assertIn("1 failure has a fit that did not converge", self.text)
        self.assertIn("did not converge: no way down", (self.folder / "out.xml").read_text())
        self.report(self.SAYS, "--case", "small.first")


class Generated(SmallSuite):
    LONG = "if len(args.get('values', [])) > 1: reply['result']['values'].reverse()"
    WORDS = ("--op", "network.activation", "--generated", 10)

    def test_a_failure_is_shrunk_and_written_as_a_case_that_loads(self):
        report = self.report("if 'result' not in reply: pass\nel" + self.LONG, *self.WORDS,
                             "--seed", 7, "--write-cases", "suite/cases/small/found.yaml")
        self.assertTrue(all(id.startswith("generated.") for id in not_passed(report)))
        [failure] = [case for case in report["cases"] if "shrunk" in case]
        self.assertEqual(len(failure["shrunk"]["values"]), 2)
        self.assertRegex(self.check(status=2).stderr, r"found.yaml:3: .*found-\w+ has no golden")
        (self.folder / "suite/cases/small/found.yaml").unlink()
        self.run_program("sh", "-c", failure["rerun"], status=1)

    def test_the_seed_is_fresh_and_recorded(self):
        first, second = (self.report("", *self.WORDS, status=0)["seed"] for _ in range(2))
        self.assertNotEqual(first, second)
        self.assertIn(f"Seed: {second}.", self.text)
