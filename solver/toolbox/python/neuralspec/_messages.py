"""The library's notes and errors, with each option under its name in Python."""

import os
import re
import sys
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

# The parameters that are not simply the option with underscores.
OPTION_OF = {"random_state": "seed", "n_jobs": "threads", "groups": "group",
             "exclude_weights": "exclude-weight", "keep_levels": "keep-level",
             "validation": "validation-column"}
_PARAMETER_OF = {option: parameter for parameter, option in OPTION_OF.items()}


class NeuralWarning(UserWarning):
    """Rows were left out or have no prediction, or a column may not be read as you meant."""


def in_python_words(message: str) -> str:
    """Turns `--informative-missing` into `informative_missing`. Quoted text and commands stay."""
    def renamed(match: re.Match[str]) -> str:
        option = match[1]
        return f"`{_PARAMETER_OF.get(option, option.replace('-', '_'))}`" if option else match[0]
    message = message.replace("needs two levels or more", "needs two classes or more")
    return re.sub(r'"(?:\\.|[^"\\])*"|`[^`]*`|(?<![\w/-])--([a-z][a-z-]*)', renamed, message)


@contextmanager
def reworded_errors() -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise ValueError(in_python_words(str(error))) from None


def warn(notes: Iterable[str]) -> None:
    """Points each warning at the first caller outside this package."""
    level = 1
    while sys._getframe(level - 1).f_code.co_filename.startswith(os.path.dirname(__file__)):
        level += 1
    for note in notes:
        warnings.warn(in_python_words(note), NeuralWarning, stacklevel=level)
