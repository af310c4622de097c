"""Changing a built site's relays, and so its version, without building it again."""

import hashlib
import json
import re
from collections.abc import Sequence

from trinketry.cli.site import Files
from trinketry.cli.site.headers import HEADERS_FILE

_RELEASE = re.compile(rb'(?<=<script type="application/json" id="release">).*?(?=</script>)')
_CONNECT = re.compile(rb"connect-src [^;]*")
_WITH_POLICY = ("index.html", "404.html", HEADERS_FILE)
_WITH_VERSION = ("index.html", "sw.js")


def relays_of(files: Files) -> list[str] | None:
    """Return a site's relays, or None if it is from before online tables."""
    found = _RELEASE.search(files.get("index.html", b""))
    relays: list[str] | None = json.loads(found[0]).get("relays") if found else None
    return relays


def with_relays(files: Files, relays: Sequence[str]) -> Files:
    """Return the site with these relays and no others. They are written as they are, so check them first."""
    if relays_of(files) in (None, list(relays)):
        return dict(files)
    connect = " ".join(["connect-src 'self'", *relays]).encode()
    changed = {name: _CONNECT.sub(lambda _: connect, files[name], count=1) for name in _WITH_POLICY}
    release = json.loads(_RELEASE.findall(files["index.html"])[0]) | {"relays": list(relays)}
    text = json.dumps(release, separators=(",", ":")).encode()
    changed["index.html"] = _RELEASE.sub(lambda _: text, changed["index.html"], count=1)
    # Under the same version, an installed copy would keep the old list.
    return with_version(files | changed, release["version"])


def with_version(files: Files, old: str) -> Files:
    """Replace the version `old` with a hash of the site's contents."""
    # These two list every other file by hash, so their own hash stands for the whole release.
    parts = {name: files[name].split(old.encode()) for name in _WITH_VERSION}
    unversioned = b"\0".join(part for pieces in parts.values() for part in pieces)
    version = hashlib.sha256(unversioned).hexdigest()[:12].encode()
    return files | {name: version.join(pieces) for name, pieces in parts.items()}
