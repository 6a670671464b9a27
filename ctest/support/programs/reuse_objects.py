"""A compiler launcher that spares the tests a second build of the whole project.

Usage: reuse_objects.py SOURCES BUILD COMPILER ARGUMENT...

When a copy of SOURCES is built, each object file is taken from BUILD if that has it and the .cpp
files in it are unchanged. Anything else is compiled, and linking is always real. Headers are not
compared, so a test that uses this must not edit one.
"""
import os
import re
import shutil
import sys
from pathlib import Path


def is_unchanged(source, originals):
    copied = re.fullmatch(r".*/((?:solver|harness)/.*)", str(source))
    original = originals / copied[1] if copied else None
    return original and original.is_file() and original.read_bytes() == source.read_bytes()


def main(originals, build, *command):
    output = Path(command[command.index("-o") + 1])
    source = Path(command[command.index("-c") + 1])
    sources = [source]
    if source.parent.name == "Unity":
        sources = [Path(name) for name in re.findall(r'#include "(.*)"', source.read_text())]
    built = Path(build, re.sub(r"^_deps/neuralspec-build/", "", str(output)))
    if not (built.is_file() and all(is_unchanged(path, Path(originals)) for path in sources)):
        os.execvp(command[0], ["-O1" if word == "-O3" else word for word in command])
    shutil.copyfile(built, output)
    depends = " ".join(str(path).replace(" ", r"\ ") for path in sources)
    Path(command[command.index("-MF") + 1]).write_text(f"{output}: {depends}\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
