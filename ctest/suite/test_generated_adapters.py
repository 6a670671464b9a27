"""Generated requests are valid, and independent implementations answer them as the reference."""
import json
import shlex
import sys

import jsonschema

from support import ROOT, Scratch

COMPUTED = ("--kind", "formula", "--kind", "decision", "--case", "generated.*")


class Generated(Scratch):
    def statuses(self, program, *options, status=0):
        command = shlex.join([sys.executable, "-B", str(ROOT / program[0]), *program[1:]])
        self.neuralcert("check", "--impl", command, *COMPUTED, "--seed", 11, *options,
                        "--json", "report.json", status=status)
        return [case["status"] for case in self.read_json("report.json")["cases"]]

    def test_every_request_fits_the_schema(self):
        self.neuralcert("check", "--case", "generated.*", "--generated", 12, "--seed", 11,
                        "--write-requests", "requests.jsonl")
        schema = json.loads((ROOT / "spec/schemas/request.schema.json").read_text())
        lines = (self.folder / "requests.jsonl").read_text(encoding="utf-8").split("\n")[:-1]
        self.assertGreater(len(lines), 1000)
        for request in map(json.loads, lines):
            own = {"$ref": "#/definitions/" + request["op"], "definitions": schema["definitions"]}
            jsonschema.Draft7Validator(own).validate(request["args"])

    def test_the_oracle_raises_no_alarm(self):
        statuses = self.statuses(["golden/oracle", "serve"], "--generated", 6)
        self.assertGreater(len(statuses), 400)
        self.assertEqual(set(statuses), {"pass"})

    def test_float32_passes_single_and_fails_double(self):
        program = ["harness/adapters/scipy_fitter", "--precision", "single"]
        options = ("--generated", 6, "--level", "core", "--level", "pro")
        self.assertEqual(set(self.statuses(program, *options)), {"pass"})
        statuses = self.statuses(program, *options, "--precision", "double", status=1)
        self.assertGreater(statuses.count("fail"), len(statuses) / 2)
