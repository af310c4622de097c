"""`trinketry build`: write the complete static site to a folder."""

import argparse
import html
import shutil
from pathlib import Path
from urllib.parse import urlsplit

from trinketry.cli import CommandError, built_site, site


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
        _make_room(args.folder, files)
        site.write(files, args.folder)
    except OSError as error:
        raise CommandError(f"cannot write to {args.folder}: {error.strerror}") from error
    print(f"Built {len(files)} files, {sum(map(len, files.values())) / 1e6:.1f} MB, in {args.folder}")
    return 0


def _address(text: str) -> str:
    parts = urlsplit(text)
    if parts.scheme not in {"http", "https"} or not parts.netloc or parts.query or parts.fragment:
        raise argparse.ArgumentTypeError(f"{text!r} is not an address such as https://example.org/games/")
    return text.rstrip("/") + "/"


def _make_room(folder: Path, files: site.Files) -> None:
    """Clear away an earlier build, and refuse to overwrite anything else."""
    worker = folder / "sw.js"
    if worker.is_file() and b"`trinketry:" in worker.read_bytes():
        shutil.rmtree(folder / "assets", ignore_errors=True)
        return
    for name in sorted({path.split("/")[0] for path in files}):
        if (folder / name).exists():
            raise CommandError(f"{folder / name} is not from an earlier build; choose another folder")
