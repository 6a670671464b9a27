"""The library names an option as data, and only those that the command line has."""
import re
import unittest

from support import ROOT, Scratch

# These word messages, or hold the help.
FRONT_ENDS = ("cli/", "command/", "options/option_table.cpp", "options/wording.cpp")
# A comment, a raw string, a string or a character, so that none is taken for part of another.
TOKEN = re.compile(r"""//[^\n]*|R"(\w*)\(.*?\)\1"|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'""", re.S)
SOURCES = sorted((ROOT / "solver").rglob("*.[ch]pp"))


def spelt_options(source: str) -> list[str]:
    texts = [token[0] for token in TOKEN.finditer(source) if token[0].endswith('"')
             and not token[0].startswith("//")]
    return re.findall(r"(?<![\w-])--[a-z][a-z-]*", " ".join(texts))


class Remedies(Scratch):
    def test_no_library_file_spells_an_option(self) -> None:
        front_ends = tuple(f"{ROOT}/solver/toolbox/{place}" for place in FRONT_ENDS)
        self.assertEqual([f"{path}: {option}" for path in SOURCES
                          if not str(path).startswith(front_ends)
                          for option in spelt_options(path.read_text())], [])

    def test_a_spelt_option_is_seen_in_text_only(self) -> None:
        source = """--depth; f('"', "give --keep-sums", R"(or "--x")");  // not "--y"\n"""
        self.assertEqual(spelt_options(source), ["--keep-sums", "--x"])

    def test_the_command_line_has_each_option_that_a_message_can_name(self) -> None:
        commands = re.findall(r"(?m)^  ([a-z]+) ", self.neuralref("--help").stdout)
        helps = "".join(self.neuralref(command, "--help").stdout for command in commands)
        offered = {name.replace("-", "_") for name in re.findall(r"(?m)^ {1,11}--([\w-]+)", helps)}
        named = {name for path in SOURCES
                 for name in re.findall(r'\bOption(?: \w+)?\{"([^"]*)"', path.read_text())}
        self.assertIn("informative_missing", named)
        self.assertEqual(named - offered, set())


if __name__ == "__main__":
    unittest.main()
