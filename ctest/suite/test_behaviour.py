"""The behaviour levels: wrong fitters are named, and existing libraries get their true verdicts."""
import itertools
import json
import re
import shlex
import sys

import yaml
from support import ROOT, Scratch
from support.clauses import CASES
from support.fitters import MISWRITTEN, NAMED, Behaviour, wrong
from support.programs.wrong_fitters import FITTERS
from support.schemas import beyond_core, faults
from support.wrapped_reference import REFERENCE

CATALOGUE = yaml.safe_load((ROOT / "golden/fit-mistakes.yaml").read_text())["mistakes"]
ADAPTERS = ROOT / "harness/adapters"


class WrongFitters(Behaviour):
    def test_every_mistake_has_a_wrong_fitter(self):
        self.assertEqual({*FITTERS, *NAMED.values(), *MISWRITTEN},
                         {mistake["id"] for mistake in CATALOGUE})

    def test_every_sign_is_one_that_a_check_gives(self):
        source = "".join(path.read_text() for path in ROOT.glob("harness/judge/**/*.cpp"))
        given = {*re.findall(r'"([a-z0-9-]+)"', source),
                 *(case.get("checks", {}).get("sign") for _, case in CASES)}
        named = {sign for it in CATALOGUE for key in ("signs", "explains", "unless")
                 for sign in it.get(key, [])}
        self.assertEqual(named - given, {"any"})

    def test_independent_mistakes_are_all_named_in_order_of_harm(self):
        mistakes = ["trains-on-validation-rows", "robust-follows-outliers", "seed-ignored"]
        self.assertEqual(self.causes(wrong(*reversed(mistakes))), mistakes)

    def test_with_no_mistake_and_no_trace_it_earns_both_levels(self):
        done = self.neuralcert("certify", "--impl", wrong(), "--seed", 1, "--html", "page.html")
        self.assertRegex(done.stdout, r"\nbehaviour: earned\n  shows .*\n  on trust .*\n"
                                      r"behaviour-pro: earned\n")
        self.assertIn("core: not asked", done.stdout)
        self.assertEqual((self.folder / "page.html").read_text().count("Taken on trust"), 2)

    def test_a_malformed_result_fails_and_says_where(self):
        command = f"{REFERENCE} | sed -u 's/\"predictions\":\\[/&[0],/'"
        self.assertEqual(self.causes(command, "--case", "behaviour.learns"), [])
        self.assertIn("predictions needs one entry for each of new_rows",
                      self.run_report["cases"][0]["differences"][0]["message"])


class Requests(Scratch):
    def test_they_fit_the_schema_and_those_of_core_and_behaviour_are_core_requests(self):
        for level in ("behaviour", "behaviour-pro", "core"):
            self.neuralcert("check", "--level", level, "--case", "*behaviour.*", "--write-requests",
                            "all.jsonl")
            for line in (self.folder / "all.jsonl").read_text().splitlines()[1:]:
                request = json.loads(line)
                for key in {"rows", "actual", "new_rows"} & request["args"].keys():
                    del request["args"][key][5:]  # validating is slow
                self.assertEqual(faults("request", request), [])
                if level != "behaviour-pro":
                    self.assertEqual(beyond_core(request["args"]), set())
                    self.assertEqual(set(request["args"]["hidden"][0]), {"tanh"})

    def test_for_each_argument_two_requests_differ_in_it_alone(self):
        self.neuralcert("check", "--op", "fit.predict", "--write-requests", "all.jsonl",
                        *self.suite_of("behaviour"))
        lines = (self.folder / "all.jsonl").read_text().splitlines()[1:]
        schema = json.loads((ROOT / "spec/schemas/request.schema.json").read_text())["definitions"]
        arguments = set()
        for name in schema["fit.predict"]["properties"]:
            parts = schema["fit.network"]["properties"].get(name, {}).get("properties")
            arguments |= {(name, part) for part in parts} if parts else {(name, None)}

        def digests(args):
            return {(name, part): hash(str(args.get(name, {}).get(part) if part else
                                           args.get(name))) for name, part in arguments}

        requests = [digests(json.loads(line)["args"]) for line in lines]
        changed = [[key for key in arguments if first[key] != second[key]]
                   for first, second in itertools.combinations(requests, 2)]
        # An input's type cannot change unless its cells do.
        self.assertEqual(arguments - {keys[0] for keys in changed if len(keys) == 1},
                         {("inputs", None)})


class Libraries(Behaviour):
    """Neither library validates or scales, and both keep their starting weights on a constant
    input. nnet drops a row that lacks any response."""

    def assert_documented(self, column):
        page = (ROOT / "docs/implementations.md").read_text()
        documented = {clause: re.split("[:,]", row[column])[0]
                      for row in re.findall(r"\| (BEHAVE-.*) \| (.*) \| (.*) \|", page)
                      for clause in row[0].split(", ")}
        self.assertTrue(any(it.get("not_converged") for it in self.run_report["cases"]))
        self.assertEqual(documented, {
            it["id"]: "Breaks" if it["fail"] else "Not offered" if not it["pass"]
            else "Holds" if it["pass"] == it["cases"] else "Holds in part"
            for it in self.run_report["clauses"] if it["id"].startswith("BEHAVE-")})

    def test_scikit_learn(self):
        causes = self.causes(shlex.join([sys.executable, str(ADAPTERS / "sklearn_fit.py")]))
        self.assertEqual(causes, ["validation-unused", "input-units-matter",
                                  "response-unit-matters", "constant-input-has-a-say"])
        self.assert_documented(1)

    def test_nnet(self):
        causes = self.causes(shlex.join(["Rscript", str(ADAPTERS / "nnet_fit.R")]))
        self.assertEqual(causes, ["validation-unused", "input-units-matter",
                                  "response-unit-matters", "drops-partly-missing-rows",
                                  "constant-input-has-a-say"])
        self.assert_documented(2)


class Errors(Scratch):
    def test_wrong_codes_cost_only_their_own_level(self):
        command = f"{REFERENCE} | sed -u s/no_data/no_luck/"
        done = self.neuralcert("certify", "--impl", command, "--level", "legacy", "--level",
                               "errors", "--json", "run.json", status=1)
        self.assertIn("legacy: earned", done.stdout)
        self.assertIn("errors: not earned", done.stdout)
        self.assertEqual({case["op"] for case in self.read_json("run.json")["cases"]
                          if "legacy" not in case["op"]}, set())
