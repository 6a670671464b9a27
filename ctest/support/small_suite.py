"""A suite of the real spec and a few cases, for the tests of the audit and the lock to edit."""
import json
import math
import os
import re
import shutil

import yaml

from support import ROOT, Scratch

NLL = 2.9436124935831685
OBJECTIVE = "spec/05-objective.md"
DECAY = r"\beta^2 / (1 + \beta^2)"
ENV = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
ENV.update(GIT_CONFIG_NOSYSTEM="1", GIT_CONFIG_GLOBAL=os.devnull)


def case(name, clause, op, **args):
    return {"id": name, "clauses": [clause], "catches": f"a slip in {clause}", "op": op,
            "args": args}


def check_only(top, clauses, ops):
    """Leaves the checker of equations these clauses and ops, for a suite that has few cases."""
    for page in top.glob("spec/*.md"):
        page.write_text("".join(
            part if part.startswith(tuple(f"## {it}:" for it in clauses))
            else part.replace("$", "").replace("**Example**", "Example")
            for part in re.split("(?m)^(?=## )", page.read_text())))
    file = top / "golden/equations/bindings.txt"
    bindings = yaml.safe_load(file.read_text())
    for binding in bindings.values():
        if not set(binding.get("ops", [])) & set(ops):
            binding.pop("ops", None)
    file.write_text(yaml.safe_dump(bindings, sort_keys=False))


class SmallSuite(Scratch):
    """Edit `self.cases` and `self.goldens`, which are by id, and then call save()."""

    def setUp(self):
        super().setUp()
        shutil.copytree(ROOT / "spec", self.folder / "spec",
                        ignore=shutil.ignore_patterns("lock.yaml", "declarations.yaml"))
        self.write("spec/VERSION", "1.9.0\n")
        self.write("golden/mistakes.yaml", json.dumps({"version": 1, "mistakes": []}))
        self.cases = {it["id"]: it for it in [
            case("tanh", "NET-TANH", "network.activation", activation="tanh", values=[0.5, -2, 0]),
            case("nll", "LIK-GAUSSIAN", "likelihood.gaussian", actual=[1, 2, 4],
                 predicted=[1.5, 2, 3]),
            case("ragged", "LIK-GAUSSIAN", "likelihood.gaussian", actual=[1], predicted=[1, 2])]}
        self.goldens = {
            "tanh": {"result": {"values": [math.tanh(0.5), math.tanh(-2), 0]}},
            "nll": {"result": {"nll": NLL}, "provenance": "jmp", "source": "made up",
                    "printed": [{"path": "/nll", "figure": "2.94", "within": 0.005}]},
            "ragged": {"error": "shape_mismatch"}}
        self.save()

    def save(self, **layout):
        goldens = [{"id": name, "provenance": "oracle", **golden}
                   for name, golden in self.goldens.items() if name in self.cases]
        self.write("cases/small/a.yaml",
                   json.dumps({"version": 1, "cases": list(self.cases.values())}, **layout))
        self.write("golden/small/a.yaml", json.dumps({"version": 1, "goldens": goldens}, **layout))

    def edit(self, name, old, new):
        text = (self.folder / name).read_text()
        self.assertIn(old, text)
        self.write(name, text.replace(old, new, 1))

    def add_case(self):
        self.cases["more"] = {**self.cases["tanh"], "id": "more"}
        self.goldens["more"] = self.goldens["tanh"]
        self.save()

    def change_only_the_layout(self):
        self.edit("spec/04-likelihood.md", "The monograph calls", "The  monograph\ncalls")
        self.edit("spec/tolerances.yaml", "\nops:", "\n# a remark\nops:")
        page = self.folder / "spec/03-network.md"
        page.write_bytes(page.read_bytes().replace(b"\n", b"\r\n"))
        self.cases["tanh"]["args"]["values"] = [0.5, -2.0, -0.0]
        self.cases["tanh"]["catches"] = "other words"
        self.cases = dict(reversed(self.cases.items()))
        self.save(indent=2, sort_keys=True)


class SmallRepository(SmallSuite):
    """The same, committed to a git repository."""

    def setUp(self):
        super().setUp()
        self.git("init")
        self.commit()

    def git(self, *words):
        return self.run_program("git", "-c", "user.name=Test", "-c", "user.email=", *words, env=ENV)

    def commit(self):
        self.save()
        self.git("add", "-A")
        self.git("commit", "-m", "A step")

    def audit(self, *options, status, **more):
        self.save()
        return self.neuralcert("audit", "--against", "HEAD", *options, status=status, env=ENV,
                               **more).stdout

    def assert_listed(self, report, clause, kind, text):
        """The text stands under that clause and that kind of change."""
        self.assertRegex(report,
                         rf"(?m)^{clause}.*\n(?:  .*\n)*?  {kind}\n(?:    .*\n)*?    {text}")


def decay_case(name, weight, *clauses):
    return case(name, "", "penalty.value", penalty="weight-decay", output=[[0, 1]],
                hidden=[{"activations": ["tanh"], "weights": [[weight, 0]]}]) | {
                    "clauses": list(clauses)}


class WithDecay(SmallRepository):
    """The version is already raised, so that nothing but the matter in hand is missing."""

    def setUp(self):
        super().setUp()
        self.cases["decay"] = decay_case("decay", 1, "PEN-DECAY", "PEN-SCOPE")
        self.goldens["decay"] = {"result": {"value": 0.5}}
        self.commit()
        self.write("spec/VERSION", "2.0.0\n")

    def verdict(self, *options, status):
        return self.audit(*options, status=status).splitlines()[-1]

    def declare(self, *names, option="--wording-only", status=0):
        return self.audit(option, ",".join(names), "--reason", "Said *plainly*.", status=status)
