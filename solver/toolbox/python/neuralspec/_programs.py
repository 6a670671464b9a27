"""The two programs that the package carries."""

import os
import signal
import sys
from collections.abc import Mapping
from importlib.util import find_spec
from typing import NoReturn


def path_of(program: str) -> str:
    """It lies beside the compiled module, which an editable install keeps apart from this file."""
    core = find_spec("neuralspec._core")
    if core is None or core.origin is None:
        raise ImportError("neuralspec has not been built; install it with pip")
    return os.path.join(os.path.dirname(core.origin), "bin", program)


def option_words(options: Mapping[str, object]) -> list[str]:
    """`a_b=1` is `--a-b=1`. True is a flag, None and False are nothing, and a list repeats."""
    words = []
    for name, given in options.items():
        option = "--" + name.replace("_", "-")
        for value in given if isinstance(given, (list, tuple)) else [given]:
            if value is True:
                words.append(option)
            elif hasattr(value, "shape") and value.shape:
                raise TypeError(f"`{name}` cannot be a {type(value).__name__}; give a file's path")
            elif value == "":
                raise ValueError(f"`{name}` is empty")
            elif value is not None and value is not False:
                words.append(f"{option}={value}")
    return words


def _become(program: str) -> NoReturn:
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # Python ignores it, and that is inherited
    path = path_of(program)
    os.execv(path, [path, *sys.argv[1:]])


def neuralref() -> NoReturn:
    _become("neuralref")


def neuralcert() -> NoReturn:
    _become("neuralcert")
