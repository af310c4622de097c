"""Which files in a folder a build wrote. A file is a build's only while it has a listed hash."""

import base64
import hashlib
import json
import re
from pathlib import Path

from trinketry.cli import CommandError

NAME = ".trinketry-build.json"
FORMAT = 1

# Pairs of a path and a hash. While a build is under way, a path has both its old hash and its new one.
Listing = set[tuple[str, str]]

# Release 0e153f4 wrote no listing. Its sw.js lists every file but itself, index.html and preview.png.
_OLD_WORKER = re.compile(rb"const RELEASE = (\{.*?\n\});\n\n(.*)", re.DOTALL)
_OLD_WORKER_CODE = "sha256-op27Rd6ZSlU/8F2mzmltXDxjNuOtNA1fFY+dhQOu9h0="
_OLD_PREVIEW = "sha256-pUum5b4bMr3xoZp4X5sDN74wvh2awkQzebUK0mQ2H5A="


def hash_of(content: bytes) -> str:
    """Return a hash in the form that sw.js has."""
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"


def encode(listing: Listing) -> bytes:
    """Return the contents of a listing file."""
    files = [{"path": path, "hash": digest} for path, digest in sorted(listing)]
    return json.dumps({"format": FORMAT, "files": files}, indent=1).encode()


def read(folder: Path) -> Listing:
    """Return what earlier builds say that they wrote in a folder."""
    return _from_file(folder / NAME) | _from_old_worker(folder)


def _from_file(path: Path) -> Listing:
    if not path.exists():
        return set()
    try:
        saved = json.loads(path.read_bytes())
        if saved["format"] == FORMAT:
            return {(str(file["path"]), str(file["hash"])) for file in saved["files"]}
    except (ValueError, KeyError, TypeError):
        pass
    raise CommandError(f"{path} is damaged or from a later Trinketry; choose another folder")


def _from_old_worker(folder: Path) -> Listing:
    worker, page = (_content(folder / name) for name in ("sw.js", "index.html"))
    parts = _OLD_WORKER.fullmatch(worker)
    # That release could be built from a checkout with CRLF line ends.
    if parts is None or hash_of(parts[2].replace(b"\r\n", b"\n")) != _OLD_WORKER_CODE:
        return set()
    try:
        release = json.loads(parts[1])
        listing = {(path, str(file["integrity"])) for path, file in release["files"].items()}
        if _old_version(page, worker, release["version"]) == release["version"]:
            listing.add(("index.html", hash_of(page)))
    except (ValueError, KeyError, TypeError, AttributeError):
        return set()
    return listing | {("sw.js", hash_of(worker)), ("preview.png", _OLD_PREVIEW)}


def _old_version(page: bytes, worker: bytes, version: str) -> str:
    """Hash the two files as that release did, before it filled in the version and `--url`."""
    page = re.sub(rb'content="[^"]*/preview\.png"', b'content="preview.png"', page)
    total = hashlib.sha256()
    for name, content in ((b"index.html", page), (b"sw.js", worker)):
        total.update(name + hashlib.sha256(content.replace(version.encode(), b"version-goes-here")).digest())
    return total.hexdigest()[:12]


def _content(path: Path) -> bytes:
    return path.read_bytes() if path.is_file() else b""
