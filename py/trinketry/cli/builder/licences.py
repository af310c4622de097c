"""licences.txt: the credits, and the licence of each third-party part that the site holds."""

import importlib.metadata
import json
from string import Template

from trinketry.cli.builder.archives import VENDORED
from trinketry.cli.builder.node import HERE, MODULES
from trinketry.cli.site import CHECKOUT

NPM_PACKAGES = ("@pyscript/core", "idiomorph", "@fontsource/fraunces", "@fontsource/atkinson-hyperlegible")
# What the cipher's bundle holds.
IN_CIPHER = ("nostr-tools", "@noble/ciphers", "@noble/curves", "@noble/hashes", "@scure/base")
# npm may install other versions of these than PyScript bundled, so their headings give none.
IN_PYSCRIPT = (
    "polyscript",
    "@webreflection/fetch",
    "@webreflection/idb-map",
    "@webreflection/utils",
    "basic-devtools",
    "coincident",
    "html-escaper",
    "next-resolver",
    "plain-tag",
    "reflected-ffi",
    "sticky-module",
    "type-checked-collections",
    "weak-id",
)
# The texts that no pinned package holds. Each has its heading, and names its source.
NOTICES = HERE / "notices"


def text() -> str:
    """Return the whole file."""
    credits_ = Template((HERE / "credits.txt").read_text(encoding="utf-8"))
    sections = {"Trinketry": (CHECKOUT / "LICENSE").read_text(encoding="utf-8")}
    sections |= {f"{name} {_version(name)}": _npm_licence(name) for name in NPM_PACKAGES + IN_CIPHER}
    for name in VENDORED:
        package = importlib.metadata.distribution(name)
        licence = next(file for file in package.files or () if file.name.startswith("LICENSE"))
        sections[f"{name} {package.version}"] = licence.read_text(encoding="utf-8")
    sections |= {f"{name}, in PyScript": _npm_licence(name) for name in IN_PYSCRIPT}
    parts = [credits_.substitute(pyodide=_version("pyodide"))]
    parts += [f"{title}\n{'=' * len(title)}\n\n{body.strip()}\n" for title, body in sections.items()]
    notices = sorted(NOTICES.glob("*.txt"), key=lambda path: path.stem)
    return "\n\n".join(parts + [path.read_text(encoding="utf-8") for path in notices])


def _npm_licence(name: str) -> str:
    [path] = (MODULES / name).glob("LICENSE*")
    return path.read_text(encoding="utf-8")


def _version(name: str) -> str:
    return str(json.loads((MODULES / name / "package.json").read_bytes())["version"])
