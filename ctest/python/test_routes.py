"""pip installs from a checkout, a wheel and a git URL; and ./run python keeps its contract.

Each route installs into a virtual environment that borrows only the dependencies, and is tried
from a folder outside the checkout.
"""

import os
import shutil
import sys
import sysconfig
import zipfile
from pathlib import Path

import pytest
from python_support import ROOT, run

PIP = (sys.executable, "-m", "pip")
OFFLINE = ("--no-build-isolation", "--no-index", "--no-deps")
USE = """
import sys, numpy, neuralspec
from neuralspec.testing import verify_scorer
assert neuralspec.__file__.startswith(sys.prefix), neuralspec.__file__
X = numpy.linspace(-2, 2, 50)[:, None]
regressor = neuralspec.NeuralRegressor().fit(X, numpy.tanh(X[:, 0]))
assert regressor.score(X, numpy.tanh(X[:, 0])) > 0.99
verify_scorer(regressor.model_.predict, regressor)
print("neuralref", neuralspec.__version__)
"""


def install_and_use(folder: Path, source: object) -> Path:
    """Gives the folder of the installed commands."""
    prefix = folder / "an environment"
    run(sys.executable, "-m", "venv", "--without-pip", prefix)
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": str(prefix)}))
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    # pip clones under TMPDIR. With paths relative to that, the compiler's cache knows the sources.
    environment = {**os.environ, "TMPDIR": str(folder)}
    if str(source).startswith("git+"):
        environment["CCACHE_BASEDIR"] = str(folder)
    run(prefix / "bin/python", "-m", "pip", "install", "--ignore-installed", *OFFLINE, source,
        cwd=folder, env=environment)
    version = run(prefix / "bin/python", "-c", USE, cwd=folder).stdout
    assert run(prefix / "bin/neuralref", "--version", cwd=folder).stdout == version
    run(prefix / "bin/neuralcert", "check", "--case", "network.*", cwd=folder)
    return prefix / "bin"


def test_from_the_checkout(tmp_path: Path) -> None:
    install_and_use(tmp_path, ROOT)


def test_from_a_wheel_whose_engines_pass_the_suite(tmp_path: Path) -> None:
    run(*PIP, "wheel", *OFFLINE, ROOT, cwd=tmp_path)
    [wheel] = tmp_path.glob("neuralspec-*.whl")
    names = zipfile.ZipFile(wheel).namelist()
    assert {"neuralspec/py.typed", "neuralspec/_core.pyi"} <= set(names)
    assert not [name for name in names if name.endswith((".a", ".hpp", ".cmake", ".pyc"))]
    environment = {"PATH": f"{install_and_use(tmp_path, wheel)}:{os.defpath}"}
    for engine in ("fast", "plain"):
        run("neuralcert", "check", "--impl", f"neuralref serve --engine {engine}", cwd=tmp_path,
            env=environment)


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="the sources are not a git checkout")
def test_from_a_git_url(tmp_path: Path) -> None:
    commit = run("git", "-C", ROOT, "rev-parse", "HEAD").stdout.strip()
    install_and_use(tmp_path, f"git+{ROOT.as_uri()}@{commit}")


def test_run_keeps_the_callers_folder_streams_and_status(tmp_path: Path) -> None:
    (tmp_path / "my script.py").write_text("import sys; print(input(), sys.argv[1]); sys.exit(3)")
    done = run(ROOT / "run", "python", "my script.py", "a b", cwd=tmp_path, input="in\n", status=3)
    assert (done.stdout, done.stderr) == ("in a b\n", "")


def test_run_sets_up_only_what_changed(tmp_path: Path) -> None:
    top, tools, calls = tmp_path / "top", tmp_path / "tools", tmp_path / "calls"
    for name in ("harness", "spec", "cases", "golden", "docs", "../tools"):
        (top / name).mkdir(parents=True)
    shutil.copytree(ROOT / "solver/toolbox/python", top / "solver/toolbox/python")
    for name in ("run", "CMakeLists.txt", "pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, top)

    def job(status: int = 0, **variables: str) -> tuple[list[str], str]:
        calls.write_text("")
        done = run(top / "run", "python", "script", status=status,
                   env={"PATH": f"{tools}:{os.defpath}", **variables})
        assert done.stdout == ("" if status else "noise\n")
        return calls.read_text().split(), done.stderr

    if not shutil.which("micromamba", path=os.defpath):
        assert "needs micromamba" in job(status=1)[1]
    prefix = top / "build-python/env"
    (tools / "python").write_text(
        f'#!/bin/sh\necho "${{2:-$1}}" >> {calls}; echo noise; [ -z "$BROKEN" ]\n')
    (tools / "micromamba").write_text(
        f"#!/bin/sh\necho create >> {calls}; echo noise\n"
        f"mkdir -p {prefix}/bin {prefix}/lib {prefix}/include; cp {tools}/python {prefix}/bin\n")
    for tool in tools.iterdir():
        tool.chmod(0o755)
    assert job()[0] == ["create", "pip", "script"]
    assert job()[0] == ["script"]
    (top / "solver/toolbox/python/neuralspec/py.typed").unlink()
    assert job(status=1, BROKEN="yes")[0] == ["pip"]
    assert job()[0] == ["pip", "script"]
    (top / "solver/toolbox/python/environment.yml").write_text("dependencies: [python]")
    assert job()[0] == ["create", "pip", "script"]
    assert "did not make it" in job(status=1, NEURALSPEC_ENVIRONMENT=str(tools))[1]
