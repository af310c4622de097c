"""Puts the site together."""

import html
import json
import re
import tomllib
from pathlib import PurePosixPath
from string import Template

from trinketry.cli import site
from trinketry.cli.builder import archives, browsers, licences, node, pictures, styles
from trinketry.cli.builder.catalogues import compile_catalogues
from trinketry.cli.site import CHECKOUT, Files, headers
from trinketry.cli.site.listing import hash_of
from trinketry.cli.site.release import with_version

DESCRIPTION = "Two games about cabinets of curiosities. Play bots, share a screen, or send a friend a link."
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
# PyScript loads its error plugin in order to switch it off.
PYSCRIPT_FILES = ("core.js", "core-*.js", "error-*.js")
# Pyodide fetches these two whatever it is given. js/python.js gives it the real ones.
BLANKS = {"pyodide.asm.wasm": b"\0asm\1\0\0\0", "python_stdlib.zip": b"PK\5\6" + bytes(18)}
NOT_PRELOADED = ("early.js", "worker.js")
VERSION_SLOT = "version-goes-here"


class Assets:
    """Collects the files under assets/, each named by its hash so that it can be cached for ever."""

    def __init__(self) -> None:
        self.files: Files = {}

    def add(self, name: str, content: bytes) -> str:
        """Add one file, and return its path from the site's root."""
        plain = PurePosixPath(name)
        path = f"assets/{plain.stem}-{node.digest({name: content})}{plain.suffix}"
        self.files[path] = content
        return path

    def add_folder(self, name: str, files: Files) -> str:
        """Add files that refer to each other by name, and so must share one hash."""
        folder = f"assets/{name}-{node.digest(files)}"
        self.files |= {f"{folder}/{inner}": content for inner, content in files.items()}
        return folder


def assemble() -> Files:
    """Build the site from the working tree. It has no relays yet."""
    node.install()
    compile_catalogues()
    assets = Assets()
    scripts = site.read(CHECKOUT / "js")
    service_worker = scripts.pop("sw.js")
    not_found, meta_policy = _not_found_page(scripts.pop("not-found.js").decode())
    cipher = assets.add("cipher.js", node.bundle(scripts.pop("cipher.js")))
    app, library = archives.build()
    drawn = pictures.draw()
    runtime = {
        "pyodide": assets.add_folder("pyodide", _from_npm("pyodide", PYODIDE_FILES)),
        "pyscript": assets.add_folder("pyscript", _from_npm("@pyscript/core/dist", PYSCRIPT_FILES)),
        "blanks": assets.add_folder("blanks", BLANKS),
    }
    large = {
        "wasm": f"{runtime['pyodide']}/pyodide.asm.wasm",
        "library": assets.add("library.bin", library),
        "app": assets.add("app.bin", app),
    }
    links = {
        "js": assets.add_folder("js", scripts),
        "css": assets.add("style.css", styles.sheet()),
        "fonts": assets.add("fonts.css", styles.fonts()),
        "idiomorph": assets.add(
            "idiomorph.js", (node.MODULES / "idiomorph/dist/idiomorph.min.js").read_bytes()
        ),
        "favicon": assets.add("icon.svg", drawn["icon.svg"]),
        "touch_icon": assets.add("icon-180.png", drawn["icon-180.png"]),
    }
    icons = {size: assets.add(f"icon-{size}.png", drawn[f"icon-{size}.png"]) for size in (192, 512)}
    files = assets.files | {
        "manifest.webmanifest": _manifest(icons),
        "licences.txt": licences.text().encode(),
    }
    release = {"version": VERSION_SLOT, "files": {path: _describe(files[path]) for path in sorted(files)}}
    lock = json.loads((node.MODULES / "pyodide/pyodide-lock.json").read_bytes())["info"]
    preloads = _preloads(files, (links["js"], runtime["pyodide"], runtime["pyscript"]))
    for_the_page = {"large": large, "lock": lock, "browsers": browsers.LEAST, "cipher": cipher, "relays": []}
    files |= {
        "index.html": _page(links, release | runtime | for_the_page, preloads, meta_policy).encode(),
        "sw.js": f"const RELEASE = {json.dumps(release, indent=1)};\n\n".encode() + service_worker,
        "preview.png": drawn["preview-1200.png"],
        "404.html": not_found.encode(),
        headers.HEADERS_FILE: headers.headers_file(meta_policy),
    }
    return with_version(files, VERSION_SLOT)


def _from_npm(folder: str, patterns: tuple[str, ...]) -> Files:
    paths = [path for pattern in patterns for path in (node.MODULES / folder).glob(pattern)]
    # The source maps are not published, and developer tools would complain of each.
    pointer = re.compile(rb"\n//# sourceMappingURL=\S+\s*\Z")
    return {path.name: pointer.sub(b"\n", path.read_bytes()) for path in paths}


def _describe(content: bytes) -> dict[str, object]:
    return {"size": len(content), "integrity": hash_of(content)}


def _manifest(icons: dict[int, str]) -> bytes:
    manifest = {
        "name": "Trinketry",
        "short_name": "Trinketry",
        "description": DESCRIPTION,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": "#f3ead9",
        "theme_color": "#29463d",
        "icons": [
            {"src": path, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
            for size, path in icons.items()
            for purpose in ("any", "maskable")
        ],
    }
    return json.dumps(manifest, indent=1).encode()


def _preloads(files: Files, module_folders: tuple[str, ...]) -> str:
    """Return the tags that preload every module, which the browser would otherwise find one by one."""
    tags = [
        f'<link rel="modulepreload" href="{path}">'
        for folder in module_folders
        for path in sorted(files)
        if path.startswith(folder) and path.endswith("js") and not path.endswith(NOT_PRELOADED)
    ]
    return "\n".join(tags)


def _page(links: dict[str, str], release: object, preloads: str, meta_policy: str) -> str:
    # Imported here because the views read the catalogues, which have only now been compiled.
    from trinketry.page import first_paint
    from trinketry.ui import icons

    screens = [
        f'<template id="first-{language}-{name}">{markup}</template>'
        for language, by_name in first_paint.screens().items()
        for name, markup in by_name.items()
    ]
    config = tomllib.loads(_fill("pyscript.toml", links))
    slots = {
        "policy": meta_policy,
        "description": html.escape(DESCRIPTION),
        "release": json.dumps(release, separators=(",", ":")),
        "preloads": preloads,
        "screens": "\n".join(screens),
        "sprite": pictures.sprite(icons.icons_used()),
        "config": html.escape(json.dumps(config)),
        "plugins": json.dumps({"plugins": config["plugins"]}),
    }
    return _fill("index.html", links | slots)


def _not_found_page(script: str) -> tuple[str, str]:
    """Return the page, and the site's policy, which allows this page's script and style by their hashes."""
    [style] = re.findall(r"(?s)<style>(.*)</style>", (CHECKOUT / "404.html").read_text(encoding="utf-8"))
    meta_policy = headers.policy(script, style)
    return _fill("404.html", {"policy": meta_policy, "script": script}), meta_policy


def _fill(name: str, slots: dict[str, str]) -> str:
    template = re.sub(r"(?m)^<!--.*-->\n", "", (CHECKOUT / name).read_text(encoding="utf-8"))
    return Template(template).substitute(slots)
