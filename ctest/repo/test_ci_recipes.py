"""The recipes of docs/ci.md, run as their services would run them, in a user's repository.

The steps that install are mapped to the build at hand: `apt-get` does nothing, and `neuralspec/run
build` links to that build. The checkout and the upload are the services' own, and are only read.
"""
import os
import re
import shlex
import sys
import xml.etree.ElementTree as ElementTree

import yaml

from support import BIN, ROOT, Scratch

GITHUB, GITLAB = map(yaml.safe_load, re.findall(r"(?s)```yaml\n(.*?)```",
                                                (ROOT / "docs/ci.md").read_text()))
RIGHT = (ROOT / "harness/adapters/template.py").read_text()


class Recipes(Scratch):
    def setUp(self):
        super().setUp()
        for name, script in {
                "path/apt-get": "",
                "path/python3": f'exec {shlex.quote(sys.executable)} "$@"',
                "neuralspec/run": f'test "$*" = build && ln -sfn {shlex.quote(str(BIN.parent))} '
                                  "neuralspec/build"}.items():
            self.write(name, f"#!/bin/sh\n{script}\n").chmod(0o755)
        self.env = os.environ | {"PATH": f"{self.folder / 'path'}:{os.environ['PATH']}"}

    def steps_pass(self, scripts):
        return all(self.run_program("sh", "-e", "-c", script, env=self.env,
                                    status=None).returncode == 0 for script in scripts)

    def github(self):
        """Whether the job passed, and the file that it published."""
        *steps, upload = GITHUB["jobs"]["check"]["steps"]
        self.assertIn({"submodules": True}, [step.get("with") for step in steps])
        self.assertRegex(upload["uses"], "^actions/upload-artifact@")
        passed = self.steps_pass(step["run"] for step in steps if "run" in step)
        return passed, upload["with"]["path"] if passed or upload.get("if") == "always()" else None

    def gitlab(self):
        job = GITLAB["neuralspec"]
        self.assertEqual(job["variables"]["GIT_SUBMODULE_STRATEGY"], "normal")
        passed = self.steps_pass(job["script"])
        kept = passed or job["artifacts"].get("when") == "always"
        return passed, job["artifacts"]["reports"]["junit"] if kept else None

    def test_each_publishes_a_passing_and_a_failing_run(self):
        self.write("adapter.py", RIGHT)
        self.neuralcert("check", "--op", "network.activation", "--impl", "python3 adapter.py",
                        "--write-known-failures", "known.yaml", env=self.env)
        for job in (self.github, self.gitlab):
            for adapter in (RIGHT, RIGHT.replace("math.tanh", "math.atan")):
                with self.subTest(job=job.__name__, right=adapter == RIGHT):
                    self.write("adapter.py", adapter)
                    passed, published = job()
                    self.assertEqual(passed, adapter == RIGHT)
                    results = ElementTree.parse(self.folder / published).find("testsuite")
                    self.assertGreater(int(results.get("tests")), int(results.get("skipped")))
                    self.assertEqual(results.get("failures") == "0", passed)
                    (self.folder / published).unlink()
