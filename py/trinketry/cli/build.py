"""`trinketry build`: write the complete static site to a folder."""

import argparse
import html
from pathlib import Path
from urllib.parse import urlsplit

from trinketry.cli import CommandError, built_site
from trinketry.cli.output import replace_build


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument("folder", metavar="DIR", type=Path, help="an earlier build in it is replaced")
    parser.add_argument(
        "--url", type=_address, help="where the site will live; chat apps need it to show a link's picture"
    )


def run(args: argparse.Namespace) -> int:
    """Build the site and write it out."""
    files = built_site.load()
    if args.url:
        picture = f'content="{html.escape(args.url)}preview.png"'
        files["index.html"] = files["index.html"].replace(b'content="preview.png"', picture.encode())
    try:
        replace_build(files, args.folder)
    except OSError as error:
        raise CommandError(f"cannot write to {args.folder}: {error.strerror}") from error
    print(f"Built {len(files)} files, {sum(map(len, files.values())) / 1e6:.1f} MB, in {args.folder}")
    return 0


def _address(text: str) -> str:
    parts = urlsplit(text)
    is_web = parts.scheme in {"http", "https"} and parts.netloc and text.isprintable()
    if not is_web or parts.query or parts.fragment:
        raise argparse.ArgumentTypeError(f"{text!r} is not an address such as https://example.org/games/")
    return text.rstrip("/") + "/"
