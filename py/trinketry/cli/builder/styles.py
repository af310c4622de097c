"""The style sheets: ours, and one for the fonts."""

import base64
from pathlib import Path

from trinketry.cli.builder.node import MODULES
from trinketry.cli.site import CHECKOUT

FONTS = (("Fraunces", 600), ("Atkinson Hyperlegible", 400), ("Atkinson Hyperlegible", 700))
FIRST = ("tokens.css", "base.css")


def font_file(family: str, weight: int, suffix: str) -> Path:
    """Return where npm has put the Latin subset of a font."""
    slug = family.lower().replace(" ", "-")
    return MODULES / "@fontsource" / slug / "files" / f"{slug}-latin-{weight}-normal{suffix}"


def fonts() -> bytes:
    """Return a sheet with the fonts inside it. Fetched apart, they could arrive late and move the text."""
    rules = []
    for family, weight in FONTS:
        data = base64.b64encode(font_file(family, weight, ".woff2").read_bytes()).decode()
        source = f'url("data:font/woff2;base64,{data}")'
        rules.append(f'@font-face {{ font-family: "{family}"; font-weight: {weight}; src: {source}; }}')
    return "\n".join(rules).encode()


def sheet() -> bytes:
    """Return all of css/ as one sheet."""
    sheets = {path.name: path for path in (CHECKOUT / "css").glob("*.css")}
    return b"\n".join(sheets[name].read_bytes() for name in [*FIRST, *sorted(sheets.keys() - set(FIRST))])
