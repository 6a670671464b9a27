"""A new activation or penalty does not compile until every place that spells it out has it."""
import json
import re
import shlex
import shutil

from support import BIN, ROOT, Scratch

MUST_KNOW = {
    "Activation": {"solver/formulas/activation.cpp", "solver/fast/block_pass.cpp",
                   "solver/toolbox/export/c_code.cpp", "solver/toolbox/export/jsl_code.cpp",
                   "solver/toolbox/export/python_code.cpp", "solver/toolbox/export/sql_code.cpp",
                   "solver/toolbox/jmp/recognise.cpp", "solver/toolbox/report/html/diagram.cpp",
                   "solver/toolbox/jmp/jmp_names.cpp", "harness/judge/sizes.cpp",
                   "harness/scorer/network_mistakes.cpp"},
    "Penalty": {"solver/formulas/penalty.cpp", "solver/toolbox/jmp/jmp_names.cpp"},
}


class ForgottenValues(Scratch):
    def test_each_place_fails_to_compile(self):
        headers = self.folder / "neuralspec/formulas"
        shutil.copytree(ROOT / "solver/formulas", headers)
        for enum in MUST_KNOW:
            header = headers / f"{enum.lower()}.hpp"
            header.write_text(re.sub(rf"(enum class {enum} {{.*) }}", rf"\1, new{enum} }}",
                                     header.read_text()))
        self.write("all.cpp", "".join(f'#include "{ROOT / path}"\n'
                                      for paths in MUST_KNOW.values() for path in sorted(paths)))
        # The build's own flags, less the -Werror that a user's build lacks.
        commands = json.loads((BIN.parent / "compile_commands.json").read_text())
        compiler, *words = shlex.split(next(entry["command"] for entry in commands
                                            if "/neuralspec_harness.dir/" in entry["command"]))
        flags = [word for word in words if re.match(r"-(I|D|std|Werror=)", word)]
        errors = self.run_program(compiler, "-I.", *flags, "-fsyntax-only", "all.cpp",
                                  status=1).stderr
        for enum, paths in MUST_KNOW.items():
            failed = re.findall(rf"(?m)^{re.escape(str(ROOT))}/(\S+?):.* error: .*new{enum}",
                                errors)
            self.assertEqual(set(failed), paths)

    def test_no_other_code_tells_the_activations_apart(self):
        for folder in ("solver", "harness"):
            for path in (ROOT / folder).rglob("*.[ch]pp"):
                self.assertNotRegex(path.read_text(), r"(?<!case )Activation::gaussian", path)
