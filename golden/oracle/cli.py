"""The command line."""

import argparse
import sys
from pathlib import Path

from . import mistakes, protocol, suite


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(
        prog="oracle", description="The 50-digit oracle of the neuralspec suite."
    )
    commands = top.add_subparsers(dest="command", required=True)
    serve = commands.add_parser("serve", help="answer protocol requests on standard input")
    serve.add_argument("--mistake", metavar="ID", help="make this mistake of golden/mistakes.yaml")
    for name, run, purpose in (
        ("write", suite.write, "rewrite the goldens from the cases"),
        ("verify", suite.verify, "check that the goldens are what the oracle gives"),
        ("stale", None, "list, as JSON, the goldens that are not what the oracle gives"),
    ):
        command = commands.add_parser(name, help=purpose)
        command.set_defaults(run=run)
        if name == "stale":
            command.add_argument(
                "--results-only", action="store_true", help="skip the replies of the mistakes"
            )
        command.add_argument(
            "files",
            nargs="*",
            type=Path,
            metavar="FILE",
            help="case or golden files (default: all)",
        )
        command.add_argument(
            "--suite",
            type=Path,
            metavar="DIR",
            default=Path(__file__).resolve().parents[2],
            help="the folder that holds cases/ and golden/ (default: the oracle's own)",
        )
    return top


def main() -> int:
    top = parser()
    options = top.parse_args()
    if options.command == "serve":
        if options.mistake is None:
            protocol.serve("oracle", protocol.answer)
        elif options.mistake in mistakes.CATALOGUE:
            protocol.serve(f"oracle-{options.mistake}", mistakes.CATALOGUE[options.mistake].answer)
        else:
            top.error(f"golden/mistakes.yaml has no mistake {options.mistake}")
        return 0
    status = 0
    try:
        if options.command == "stale":
            print(suite.stale_json(options.suite, options.files, options.results_only))
            return 0
        for problem in options.run(options.suite, options.files):
            print(problem, file=sys.stderr)
            status = 1
    except suite.UNUSABLE as error:
        print(error, file=sys.stderr)
        return 2
    return status
