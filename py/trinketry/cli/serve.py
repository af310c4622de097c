"""`trinketry serve`: the site on loopback, under the headers that it has when published."""

import argparse

from trinketry.cli import CommandError, built_site
from trinketry.cli.server import SiteServer

# A browser keeps saved games by address, so the port must not change from one day to the next.
DEFAULT_PORT = 8000
LAST_PORT = 65535


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument(
        "--port", type=_port, default=DEFAULT_PORT, metavar="N", help="default %(default)s; 0 for a free one"
    )


def run(args: argparse.Namespace) -> int:
    """Serve until interrupted."""
    files = built_site.load()
    try:
        server = SiteServer(files, args.port)
    except OSError as error:
        raise CommandError(f"cannot use port {args.port}: {error.strerror}; try --port N") from error
    with server:
        print(f"Trinketry is at {server.url} (Ctrl+C stops it)", flush=True)
        server.serve_forever()
    return 0


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > LAST_PORT:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to {LAST_PORT}")
    return int(text)
