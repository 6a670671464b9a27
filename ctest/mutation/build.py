"""Compiles many mutants at once, each behind a switch, and links the programs with them.

Only the three libraries are compiled. All else is taken from the build that `./run test` uses.
"""

import json
import platform
import re
import shlex
import shutil
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import Executor
from pathlib import Path

from .mutant import Mutant, digest
from .population import FOLDERS, read

SWITCH = Path(__file__).with_name("switch.hpp")
BATCH = 18  # files that are compiled as one
# Clang makes no clones of the fast engine's loops, so it is told which vectors the machine has.
FAST = ["-O3", *["-march=native"] * (platform.machine() == "x86_64")]


def with_switches(root: Path, mutants: list[Mutant]) -> dict[str, str]:
    """Each region becomes `if (!on) { region } else { changed copy }`. Regions may be nested."""
    insertions: dict[str, list[tuple[int, int, int, int, str]]] = defaultdict(list)
    for number, mutant in enumerate(sorted(mutants, key=lambda mutant: mutant.id)):
        for region, copy in mutant.copies:
            key = f"0x{mutant.id}"
            on = f"mutation::probe<{key}>()" if region.probed else f"mutation::kChosen == {key}"
            # The compiler then blames an error in the copy on a file that is named for the mutant.
            other = f'\n}} else {{\n#line 1 "mutant-{mutant.id}"\n{copy}\n#line 1 "original"\n}}\n'
            insertions[region.path] += [
                (region.start, 1, -region.end, number, f"if (!({on})) {{\n"),
                (region.end, 0, -region.start, -number, other),
            ]
    files = {}
    for path, inserted in insertions.items():
        text = read(root / path)
        for place, *_, addition in sorted(inserted, reverse=True):
            text = text[:place] + addition + text[place:]
        # The copies of a template that inlines itself would multiply.
        files[path] = text.replace(">\n[[gnu::always_inline]]", ">\n")
    return files


def compiler_command(build: Path, library: str) -> list[str]:
    entries = json.loads((build / "compile_commands.json").read_text())
    words = next(shlex.split(entry["command"]) for entry in entries
                 if f"neuralspec_{library}.dir" in entry["command"])
    return ["clang++", "-ferror-limit=0", "-ffp-contract=off", *words[1:words.index("-o")],
            *(FAST if library == "fast" else ["-O2"])]


def compile_batch(command: list[str], batch: Path, text: str, version: str) -> str:
    """Gives the compiler's errors. A batch that compiled is left alone until its version changes."""
    text += f"// {digest(command, version)}\n"
    if batch.exists() and batch.read_text() == text:
        return ""
    batch.unlink(missing_ok=True)
    done = subprocess.run(
        [command[0], f"-I{batch.parent}", *command[1:], "-w", "-include", str(SWITCH), "-xc++",
         "-c", "-", "-o", str(batch.with_suffix(".o"))],
        input=text, stderr=subprocess.PIPE, text=True, errors="replace")
    if done.returncode != 0:
        return done.stderr or f"the compiler ended with status {done.returncode}"
    batch.write_text(text)
    return ""


def compiled(root: Path, build: Path, work: Path, mutants: list[Mutant],
             pool: Executor) -> tuple[list[Path], str]:
    """Gives the object files, and the compiler's errors."""
    texts = {str(path.relative_to(root)): read(path)
             for folder in FOLDERS for path in sorted((root / folder).rglob("*.[ch]pp"))}
    texts |= with_switches(root, mutants)
    copies = {name: work / "neuralspec" / Path(name).relative_to("solver") for name in texts}
    for name, copy in copies.items():
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_text(texts[name], "latin-1")
    headers = [read(SWITCH), *(text for name, text in texts.items() if name.endswith(".hpp"))]
    jobs = {}
    for folder in FOLDERS:
        names = [name for name in texts if name.startswith(folder) and name.endswith(".cpp")]
        for first in range(0, len(names), BATCH):
            own, library = names[first:first + BATCH], Path(folder).name
            batch = work / f"{library}-{first}.batch"
            jobs[batch.with_suffix(".o")] = pool.submit(
                compile_batch, compiler_command(build, library), batch,
                "".join(f'#include "{copies[name]}"\n' for name in own),
                digest(headers, [texts[name] for name in own]))
    return list(jobs), "".join(job.result() for job in jobs.values())


def link(build: Path, work: Path, objects: list[Path]) -> None:
    """Makes work/bin like build/bin. The mutants come first, so their inline functions are kept."""
    shutil.copytree(build / "bin", work / "bin", dirs_exist_ok=True)
    (work / "share").unlink(missing_ok=True)
    (work / "share").symlink_to(build / "share")
    for program in ("neuralref", "neuralcert", "unit_tests"):
        line = subprocess.check_output(["ninja", "-t", "commands", "-s", f"bin/{program}"],
                                       cwd=build, text=True)
        words = [word for word in shlex.split(line.split(" && ")[1])[1:]
                 if not re.search(r"libneuralspec_(formulas|fast|fit)\.a|libgomp", word)]
        words[words.index("-o") + 1] = str(work / "bin" / program)
        subprocess.run(["clang++", "-fopenmp", *map(str, objects), *words], cwd=build, check=True)


def build_sample(root: Path, build: Path, work: Path, order: list[Mutant], count: int,
                 pool: Executor) -> tuple[list[Mutant], list[Path]]:
    """The first `count` mutants of `order` that compile, and the object files that hold them."""
    record = work / "uncompilable.json"
    broken = set(json.loads(record.read_text()) if record.exists() else ())
    marks = {each.id: digest(each.id, [copy for _, copy in each.copies]) for each in order}
    spare = count // 20 + 5  # built too, so that few batches change when a mutant is replaced
    while True:
        drawn = [each for each in order[:count + spare] if marks[each.id] not in broken]
        if len(drawn) < count and count + spare < len(order):
            spare *= 2
            continue
        print(f"Compiling {len(drawn)} mutants", file=sys.stderr)
        objects, errors = compiled(root, build, work, drawn, pool)
        if not errors:
            return drawn[:count], objects
        blamed = {marks[name] for name in re.findall(r"(?m)^mutant-(\w+):", errors)}
        if not blamed:
            raise SystemExit(f"{errors}\nmutants: the build fails, and no mutant is to blame")
        broken |= blamed
        record.write_text(json.dumps(sorted(broken)))
