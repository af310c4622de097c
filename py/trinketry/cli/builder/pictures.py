"""The sprite of game icons, the app's icons, and the picture for link previews."""

import json
import struct
import zlib
from collections.abc import Sequence
from string import Template

from trinketry.cli import CommandError
from trinketry.cli.builder import node
from trinketry.cli.builder.styles import FONTS, font_file
from trinketry.cli.site import CHECKOUT, Files


def sprite(names: Sequence[str]) -> str:
    """Return an SVG path for each of the named game-icons.net icons."""
    icons = json.loads((node.MODULES / "@iconify-json/game-icons/icons.json").read_bytes())["icons"]
    if unknown := [name for name in names if name not in icons]:
        raise CommandError(f"@iconify-json/game-icons has no icon named {', '.join(unknown)}")
    # Each is a single path. Used bare, it is quicker to lay out than inside a symbol.
    paths = (icons[name]["body"].replace("<path ", f'<path id="i-{name}" ') for name in names)
    return f"<defs>{''.join(paths)}</defs>"


def draw() -> Files:
    """Return icon.svg, icon-180.png, icon-192.png, icon-512.png and preview-1200.png."""
    icon = (CHECKOUT / "art/icon.svg").read_bytes()
    preview = Template((CHECKOUT / "art/preview.svg").read_text(encoding="utf-8"))
    inputs = {f"icon-{width}.svg": icon for width in (180, 192, 512)}
    inputs["preview-1200.svg"] = preview.substitute(icon=icon.decode()).encode()
    for family, weight in FONTS:
        font = font_file(family, weight, ".woff")
        inputs[f"{font.stem}.ttf"] = _truetype(font.read_bytes())
    return node.run_script("pictures.mjs", inputs) | {"icon.svg": icon}


def _truetype(woff: bytes) -> bytes:
    """Unwrap a WOFF font: Fontsource has no other kind, and resvg reads only TrueType."""
    flavour, count = struct.unpack_from(">4x4s4xH", woff)
    directory, tables = struct.pack(">4sH6x", flavour, count), b""
    for tag, start, stored, size, checksum in struct.iter_unpack(">4s4I", woff[44 : 44 + 20 * count]):
        table = woff[start : start + stored]
        directory += struct.pack(">4s3I", tag, checksum, 12 + 16 * count + len(tables), size)
        tables += (zlib.decompress(table) if stored < size else table) + bytes(-size % 4)
    return directory + tables
