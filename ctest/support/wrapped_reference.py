"""A suite of a few cases on the real spec, and adapters to put to it."""
import shlex
import shutil
import sys
import textwrap

from support import BIN, ROOT, Scratch

CASES = """\
version: 1
cases:
  - id: small.first
    clauses: [NET-TANH]
    catches: a halved argument
    op: network.activation
    args: {activation: tanh, values: [1.0]}
  - id: small.second
    clauses: [NET-TANH]
    catches: a lost sign
    op: network.activation
    args: {activation: tanh, values: [-2.0]}
  - id: small.linear
    clauses: [NET-LINEAR]
    catches: an overflow
    precision: double
    op: network.activation
    args: {activation: linear, values: [1.0e+200]}
  - id: small.likely
    clauses: [NET-MOST-LIKELY]
    catches: the least likely level
    op: network.most_likely
    args: {probabilities: [[0.2, 0.7, 0.1]]}
"""
GOLDENS = """\
version: 1
goldens:
  - id: small.first
    provenance: oracle
    result: {values: [0.7615941559557649]}
    mistakes:
      halved: {result: {values: [0.46211715726000974]}}
  - id: small.second
    provenance: oracle
    result: {values: [-0.9640275800758169]}
    mistakes:
      halved: {result: {values: [-0.7615941559557649]}}
  - id: small.linear
    provenance: oracle
    result: {values: [1.0e+200]}
  - id: small.likely
    provenance: oracle
    result: {indices: [1]}
"""
MISTAKES = """\
version: 1
mistakes:
  - {id: halved, clauses: [NET-TANH], mistake: The argument is halved., fix: take tanh of z itself}
"""

# Passes each request to the reference, and then runs CHANGE, which may alter `reply` or `hello`.
WRAPPER = """\
import json, math, os, signal, subprocess, sys, time
reference = subprocess.Popen([{program!r}, "serve"], stdin=-1, stdout=-1, text=True)
for line in sys.stdin:
    print(line, end="", file=reference.stdin, flush=True)
    reply = json.loads(reference.stdout.readline())
    request = json.loads(line)
    op, args = request["op"], request["args"]
    hello = reply["result"] if op == "hello" else {{}}
    second = args.get("values") == [-2.0]
{change}
    print(json.dumps(reply), flush=True)
"""
HALVED = """
if args.get("activation") == "tanh":
    reply["result"]["values"] = [math.tanh(z / 2) for z in args["values"]]
"""
REFERENCE = shlex.join([str(BIN / "neuralref"), "serve"])


class SmallSuite(Scratch):
    def setUp(self):
        super().setUp()
        shutil.copytree(ROOT / "spec", self.folder / "suite/spec")
        self.write("suite/cases/small/a.yaml", CASES)
        self.write("suite/golden/small/a.yaml", GOLDENS)
        self.write("suite/golden/mistakes.yaml", MISTAKES)

    def adapter(self, change):
        """The command of an adapter that differs from the reference by `change`."""
        change = textwrap.indent(textwrap.dedent(change), "    ")
        self.write("adapter.py", WRAPPER.format(program=str(BIN / "neuralref"), change=change))
        return shlex.join([sys.executable, "adapter.py"])

    def check(self, *words, **options):
        return self.neuralcert("check", "--suite", "suite", *words, **options)

    def report(self, change, *words, status=1):
        """The JSON report on such an adapter. The text is left in self.text."""
        self.text = self.check("--impl", self.adapter(change), "--json", "out.json", *words,
                               status=status).stdout
        return self.read_json("out.json")

    def edit(self, name, old, new):
        text = (self.folder / name).read_text()
        self.assertIn(old, text)
        self.write(name, text.replace(old, new, 1))


def not_passed(report):
    return {case["id"]: case["status"] for case in report["cases"] if case["status"] != "pass"}
