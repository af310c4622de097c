"""The style sheets: ours, and one for the fonts."""

import base64
import json
import re
from pathlib import Path

from trinketry.cli.builder import node
from trinketry.cli.builder.browsers import LEAST
from trinketry.cli.site import CHECKOUT

FONTS = (("Fraunces", 600), ("Atkinson Hyperlegible", 400), ("Atkinson Hyperlegible", 700))
SHEETS = CHECKOUT / "css"

IMPORT = re.compile(r'(?m)^@import "(.+)"(?: layer\((\w+)\))?;$')
UNNESTABLE = re.compile(r"(?ms)^@(?:keyframes|property) .*?^}\n")
LONE_TRANSFORM = re.compile(r"(?<![\w.#-])(?=(?:translate|rotate|scale)\s*:)")
DISGUISE = "-trinketry-"
CONTENT_WITH_ALT_TEXT = re.compile(r'(?m)^( *content: (?:"(?:\\.|[^"\\])*"|[^"/;])+) / .*;$')


def font_file(family: str, weight: int, suffix: str) -> Path:
    """Return where npm has put the Latin subset of a font."""
    slug = family.lower().replace(" ", "-")
    return node.MODULES / "@fontsource" / slug / "files" / f"{slug}-latin-{weight}-normal{suffix}"


def fonts() -> bytes:
    """Return a sheet with the fonts embedded. Separate files could arrive late and shift the text."""
    rules = []
    for family, weight in FONTS:
        data = base64.b64encode(font_file(family, weight, ".woff2").read_bytes()).decode()
        source = f'url("data:font/woff2;base64,{data}")'
        rules.append(f'@font-face {{ font-family: "{family}"; font-weight: {weight}; src: {source}; }}')
    return "\n".join(rules).encode()


def sheet() -> bytes:
    """Return all of css/ as one sheet that the oldest browsers can read."""
    return lower(source()).encode()


def source(folder: Path = SHEETS) -> str:
    """Return index.css with each import replaced by the sheets that it matches, in their layer."""
    index = (folder / "index.css").read_text(encoding="utf-8")
    patterns = [pattern for pattern, _layer in IMPORT.findall(index)]
    named = {path for pattern in patterns if not pattern.endswith("*.css") for path in folder.glob(pattern)}

    def expand(line: re.Match[str]) -> str:
        pattern, layer = line.groups()
        paths = set(folder.glob(pattern)) - (named if pattern.endswith("*.css") else set())
        css = "\n".join(_read(path) for path in sorted(paths))
        return f"@layer {layer} {{\n{css}}}" if layer else css

    return IMPORT.sub(expand, index)


def _read(path: Path) -> str:
    """Return a sheet, nested inside its game's class if it is a game's. `:where` adds no specificity."""
    css = path.read_text(encoding="utf-8")
    if path.parent.parent.name != "games" or path.name == "breakpoints.css":
        return css
    rules, apart = UNNESTABLE.sub("", css), "".join(UNNESTABLE.findall(css))
    return f":where(.game-{path.parent.name}) {{\n{rules}}}\n{apart}"


def lower(css: str) -> str:
    """Transpile CSS for the oldest supported browsers, as far as that is possible."""
    # Lightning CSS would fold these into a `transform` beside them, or drop them. A flight replaces that.
    css = LONE_TRANSFORM.sub(DISGUISE, css)
    inputs = {"style.css": css.encode(), "least.json": json.dumps(LEAST).encode()}
    css = node.run_script("styles.mjs", inputs)["style.css"].decode().replace(DISGUISE, "")
    # It leaves `content: "x" / ""` alone, and a browser that cannot read that would draw nothing.
    return CONTENT_WITH_ALT_TEXT.sub(r"\1;\n\g<0>", css)
