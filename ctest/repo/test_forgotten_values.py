"""A new activation is one table entry plus what the compiler points out, and so is a penalty.

So code may tell the values apart only in a switch, which must stop compiling when one is added.
The Python estimators have to name their parameters, and are checked here in the compiler's place.
"""
import ast
import json
import re
import shlex
import shutil

from support import BIN, ROOT, Scratch

ENUMS = ("Activation", "Penalty")


def sources(*patterns):
    return {path: path.read_text() for top in ("solver", "harness") for pattern in patterns
            for path in sorted((ROOT / top).rglob(pattern))}


def declaration_of(enum):
    """The header that declares it, and its values."""
    [found] = [(path, values.split(", ")) for path, text in sources("*.hpp").items()
               for values in re.findall(rf"enum class {enum} {{ (.*) }}", text)]
    return found


def listings_in(code):
    """The statements that name the Gaussian node beside another kind, and are no switch."""
    code = re.sub(r"//.*|enum class Activation .*|case Activation::\w+:", "", code)
    return [statement for statement in code.split(";")
            if re.search(r"(?<!likelihood\.)\bgaussian\b(?!-)", statement)
            and re.search(r"\b(tanh|linear)\b(?!-)", statement)]


def parameters_lacking(activations):
    """For each Python function that takes `tanh`, the counts of nodes that it does not take."""
    wanted = {layer + name for layer in ("", "then_") for name in activations}
    taken = [{argument.arg for argument in node.args + node.kwonlyargs}
             for text in sources("*.py").values() for node in ast.walk(ast.parse(text))
             if isinstance(node, ast.arguments)]
    return [wanted - names for names in taken if "tanh" in names]


class ForgottenValues(Scratch):
    def test_each_switch_fails_to_compile(self):
        switches = {}
        for enum in ENUMS:
            header, values = declaration_of(enum)
            copy = self.folder / "neuralspec" / header.parent.name
            if not copy.exists():
                shutil.copytree(header.parent, copy)
            (copy / header.name).write_text(
                header.read_text().replace(f"{values[-1]} }}", f"{values[-1]}, new{enum} }}"))
            switches[enum] = [str(path) for path, text in sources("*.[ch]pp").items()
                              for _ in re.findall(rf"case {enum}::{values[0]}:", text)]
            self.assertTrue(switches[enum])
        paths = sorted(set().union(*switches.values()))
        self.write("all.cpp", "".join(f'#include "{path}"\n' for path in paths))
        # The build's own flags, less the -Werror that a user's build lacks.
        commands = json.loads((BIN.parent / "compile_commands.json").read_text())
        compiler, *words = shlex.split(next(entry["command"] for entry in commands
                                            if "/neuralspec_harness.dir/" in entry["command"]))
        flags = [word for word in words if re.match(r"-(I|D|std|Werror=)", word)]
        errors = self.run_program(compiler, "-I.", *flags, "-fsyntax-only", "all.cpp",
                                  status=1).stderr
        for enum in ENUMS:
            failed = re.findall(rf"(?m)^(/.+?):\d+:\d+: error: .*new{enum}", errors)
            self.assertCountEqual(failed, switches[enum])

    def test_no_other_code_tells_the_activations_apart(self):
        for path, text in sources("*.[ch]pp", "*.c", "*.js").items():
            self.assertNotRegex(text, r"(?<!case )Activation::gaussian", path)
            self.assertEqual(listings_in(text), [], path)

    def test_a_list_of_activations_is_seen(self):
        for code in ('pick({"linear", "gaussian"});', "op == Op::tanh || op == Op::gaussian;",
                     "const NODES = {\n  tanh: Math.tanh,\n  gaussian: bell,\n};"):
            self.assertTrue(listings_in(code), code)

    def test_the_python_estimators_take_every_activation(self):
        _, activations = declaration_of("Activation")
        lacking = parameters_lacking(activations)
        self.assertTrue(lacking)
        self.assertEqual(lacking, [set()] * len(lacking))
        self.assertIn({"new", "then_new"}, parameters_lacking([*activations, "new"]))
