"""The one style sheet, and its fonts."""

from pathlib import Path

from trinketry.cli.builder.assets import Assets
from trinketry.cli.builder.node import MODULES
from trinketry.cli.site import CHECKOUT

FONTS = (("Fraunces", 600), ("Atkinson Hyperlegible", 400), ("Atkinson Hyperlegible", 700))
FIRST = ("tokens.css", "base.css")


def font_file(family: str, weight: int, suffix: str) -> Path:
    """Return where npm has put the Latin subset of a font."""
    slug = family.lower().replace(" ", "-")
    return MODULES / "@fontsource" / slug / "files" / f"{slug}-latin-{weight}-normal{suffix}"


def build(assets: Assets) -> str:
    """Add the fonts and the style sheet, and return the sheet's path."""
    parts = []
    for family, weight in FONTS:
        font = font_file(family, weight, ".woff2")
        url = assets.add(font.name, font.read_bytes()).removeprefix("assets/")
        # The fonts are preloaded and small. With `swap`, the text would move when they arrive.
        parts.append(
            f'@font-face {{ font-family: "{family}"; font-weight: {weight}; font-display: fallback; '
            f'src: url("{url}") format("woff2"); }}'
        )
    sheets = {path.name: path for path in (CHECKOUT / "css").glob("*.css")}
    order = [name for name in FIRST if name in sheets] + sorted(sheets.keys() - set(FIRST))
    parts += [sheets[name].read_text(encoding="utf-8") for name in order]
    return assets.add("style.css", "\n".join(parts).encode())
