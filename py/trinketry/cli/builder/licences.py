"""licences.txt: the credits, and the licence of each third-party part that the site holds."""

import importlib.metadata
import json
from string import Template

from trinketry.cli.builder.archives import VENDORED
from trinketry.cli.builder.node import HERE, MODULES
from trinketry.cli.site import CHECKOUT

NPM_PACKAGES = ("@pyscript/core", "idiomorph", "@fontsource/fraunces", "@fontsource/atkinson-hyperlegible")


def text() -> str:
    """Return the whole file."""
    credits_ = Template((HERE / "credits.txt").read_text(encoding="utf-8"))
    sections = {"Trinketry": (CHECKOUT / "LICENSE").read_text(encoding="utf-8")}
    for name in NPM_PACKAGES:
        sections[f"{name} {_version(name)}"] = (MODULES / name / "LICENSE").read_text(encoding="utf-8")
    for name in VENDORED:
        package = importlib.metadata.distribution(name)
        licence = next(file for file in package.files or () if file.name.startswith("LICENSE"))
        sections[f"{name} {package.version}"] = licence.read_text(encoding="utf-8")
    parts = [credits_.substitute(pyodide=_version("pyodide"))]
    parts += [f"{title}\n{'=' * len(title)}\n\n{body.strip()}\n" for title, body in sections.items()]
    return "\n\n".join(parts)


def _version(name: str) -> str:
    return str(json.loads((MODULES / name / "package.json").read_bytes())["version"])
