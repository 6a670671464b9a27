"""The manual is true: its commands run, and each --help has an example.

Each page's ```sh blocks run in order, in a scratch checkout. A command that would build the project
again, or take minutes, meets a stand-in, which checks that its job, test or options exist.
"""
import re
import shlex
import shutil
import sys

from support import BIN, ROOT
from support.checkout import BUILD, Checkout, blocks_of

PAGES = sorted(str(path.relative_to(ROOT))
               for path in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])

# repo.install, repo.changing_a_formula and ctest/python run these, since they build the project.
RUN_ELSEWHERE = {"docs/install.md", "docs/changing-a-formula.md", "docs/python.md"}

RUN = f'''#!/bin/bash
[[ $({shlex.quote(str(ROOT / "run"))} help) == *"./run $1 "* ]] || {{ echo "no job $1"; exit 1; }}
'''
CTEST = f'''exec {shlex.quote(shutil.which("ctest"))} --show-only "$@" |
  grep 'Total Tests: [1-9]' '''
PYTHON = f'''[[ $1 == *ctest/benchmarks/* ]] || exec {shlex.quote(sys.executable)} "$@"
usage=$({shlex.quote(sys.executable)} "$1" --help) || exit 1
for word; do [[ $word != --* || $usage == *"[$word"[]\\ ]* ]] || exit 1; done'''
REFUSE = 'echo "${0##*/} belongs in docs/install.md, whose test can run it"; exit 1'


class Reader(Checkout):
    """A checkout as it is after ./run test, with the stand-ins."""

    def setUp(self):
        super().setUp()
        (self.top / "run").write_text(RUN)
        (self.top / "build").mkdir()
        (self.top / "build/bin").symlink_to(BIN)
        (self.top / "build/CTestTestfile.cmake").write_text(f"subdirs([[{BUILD}]])\n")
        self.stand_in("ctest", CTEST)
        self.stand_in("python3", PYTHON)
        for name in ("apt", "apt-get", "sudo", "cmake", "cpack"):
            self.stand_in(name, REFUSE)


class Commands(Reader):
    def test_the_stand_ins_pass_only_what_exists(self):
        self.shell("./run; ./run test; ctest --test-dir build -R repo.docs\n"
                   "python3 ctest/benchmarks/scaling.py --rows 9")
        for command in ("./run deploy", "ctest --test-dir build -R no.such.test", "sudo true",
                        "python3 ctest/benchmarks/none.py", "false; true", "false | true",
                        "python3 ctest/benchmarks/scaling.py --columns 9"):
            self.shell(command, status=1)


def page_test(page):
    def test(self):
        self.shell("set -x\n" + "".join(blocks_of(page)))
    return test


for name in filter(blocks_of, set(PAGES) - RUN_ELSEWHERE):
    setattr(Commands, "test_" + re.sub(r"\W", "_", name), page_test(name))


class Help(Reader):
    def test_every_subcommand_has_an_example_that_runs(self):
        # The files that the examples take to be the reader's own.
        shutil.copy(ROOT / "harness/adapters/template.py", self.top / "adapter.py")
        self.shell("neuralcert check --kind decision --json reference.json\n"
                   "neuralcert check --kind decision --json mine.json --impl 'python3 adapter.py'")
        examples = {}
        for program in ("neuralref", "neuralcert"):
            listing = self.shell(f"{program} --help").stdout.split("Subcommands:")[1]
            for subcommand in re.findall(r"(?m)^  ([a-z-]+) ", listing):
                call = f"{program} {subcommand}"
                examples[call] = self.shell(f"{call} --help").stdout.partition("Example:\n")[2]
        self.assertIn("neuralcert check", examples)
        # The others read what these two write.
        writers = ("neuralref fit", "neuralcert certify")
        for call in sorted(examples, key=lambda call: call not in writers):
            with self.subTest(call):
                self.assertIn(call, examples[call])
                self.shell(examples[call])
