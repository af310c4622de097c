"""`trinketry build`: write the complete static site to a folder."""

import argparse
import html
import sys
from pathlib import Path
from urllib.parse import urlsplit

from trinketry.cli import CommandError
from trinketry.cli.site import built_site, relay_list
from trinketry.cli.site.output import replace_build
from trinketry.cli.site.release import with_relays


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument("folder", metavar="DIR", type=Path, help="an earlier build in it is replaced")
    parser.add_argument(
        "--url", type=_address, help="where the site will live; chat apps need it to show a link's picture"
    )
    relays = parser.add_mutually_exclusive_group()
    relays.add_argument(
        "--relay",
        action="append",
        type=relay_list.argument,
        metavar="URL",
        help=f"a Nostr relay for online tables; may be repeated; default {', '.join(relay_list.PUBLIC)}",
    )
    relays.add_argument("--no-relays", action="store_true", help="leave online tables out")


def run(args: argparse.Namespace) -> int:
    """Build the site and write it out."""
    relays = [] if args.no_relays else list(dict.fromkeys(args.relay or relay_list.PUBLIC))
    if args.url and urlsplit(args.url).scheme == "https":
        for relay in filter(relay_list.is_insecure, relays):
            print(f"trinketry: warning: browsers block {relay} on an https site; use wss://", file=sys.stderr)
    files = with_relays(built_site.load(), relays)
    if args.url:
        picture = f'content="{html.escape(args.url)}preview.png"'
        files["index.html"] = files["index.html"].replace(b'content="preview.png"', picture.encode())
    try:
        replace_build(files, args.folder)
    except OSError as error:
        raise CommandError(f"cannot write to {args.folder}: {error.strerror}") from error
    print(f"Built {len(files)} files, {sum(map(len, files.values())) / 1e6:.1f} MB, in {args.folder}")
    print(f"Relays: {', '.join(relays) or 'none, so no online tables'}")
    return 0


def _address(text: str) -> str:
    parts = urlsplit(text)
    is_web = parts.scheme in {"http", "https"} and parts.netloc and text.isprintable()
    if not is_web or parts.query or parts.fragment:
        raise argparse.ArgumentTypeError(f"{text!r} is not an address such as https://example.org/games/")
    return text.rstrip("/") + "/"
