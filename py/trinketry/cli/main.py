"""Parses the command line and hands over to one command."""

import argparse
import importlib
import io
import os
import sys
from collections.abc import Sequence

from trinketry.cli import CommandError

# Each is a module of this package with `add_arguments(parser)` and `run(args) -> int`.
COMMANDS = {
    "serve": "serve the site, with a relay of its own",
    "build": "write the complete static site to a folder",
    "relays": "try whether relays can carry online tables",
    "replay": "print the transcript and the scores of a game link",
    "arena": "play bots against each other",
}


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # The terminal may lack a name's letters.
    try:
        try:
            return _run(sys.argv[1:] if argv is None else list(argv))
        finally:
            _flush()
    except BrokenPipeError:
        return 141  # As a shell reports any program whose reader has left.
    except (CommandError, OSError) as error:
        print(f"trinketry: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def _run(words: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="trinketry", description="Two games about cabinets of curiosities.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        subparser = commands.add_parser(name, help=summary, description=f"{summary.capitalize()}.")
        # Only the chosen command is imported, so that serving does not load the bots.
        if words[:1] == [name]:
            module = importlib.import_module(f"trinketry.cli.{name}")
            module.add_arguments(subparser)
            subparser.set_defaults(run=module.run)
    args = parser.parse_args(words)
    return int(args.run(args))


def _flush() -> None:
    """Send the output now, while a failure can still be handled."""
    try:
        print(end="", flush=True)
    except OSError:
        # Python flushes again as it exits, and would complain of the same failure.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise
