"""Parses the command line and hands over to one command."""

import argparse
import importlib
import sys
from collections.abc import Sequence

from trinketry.cli import CommandError

# Each is a module of this package with `add_arguments(parser)` and `run(args) -> int`.
COMMANDS = {
    "serve": "serve the site on this computer",
    "build": "write the complete static site to a folder",
    "replay": "print the transcript and the scores of a game link",
    "arena": "play bots against each other",
}


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    words = list(sys.argv[1:] if argv is None else argv)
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
    try:
        return int(args.run(args))
    except CommandError as error:
        print(f"trinketry: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
