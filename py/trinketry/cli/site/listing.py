"""The list of the files that a build wrote. A file counts as the build's only while its hash matches."""

import base64
import hashlib
import json
from pathlib import Path

from trinketry.cli import CommandError

NAME = ".trinketry-build.json"
FORMAT = 1

# Pairs of a path and a hash. While a build is under way, a path has both its old hash and its new one.
Listing = set[tuple[str, str]]


def hash_of(content: bytes) -> str:
    """Return a hash in the form that sw.js has."""
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"


def encode(listing: Listing) -> bytes:
    """Return the contents of a listing file."""
    files = [{"path": path, "hash": digest} for path, digest in sorted(listing)]
    return json.dumps({"format": FORMAT, "files": files}, indent=1).encode()


def read(folder: Path) -> Listing:
    """Return what earlier builds say that they wrote in a folder."""
    path = folder / NAME
    if not path.exists():
        return set()
    try:
        saved = json.loads(path.read_bytes())
        if saved["format"] == FORMAT:
            return {(str(file["path"]), str(file["hash"])) for file in saved["files"]}
    except (ValueError, KeyError, TypeError):
        pass
    raise CommandError(f"{path} is damaged or from a later Trinketry; choose another folder")
