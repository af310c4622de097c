"""The response headers that Netlify would send, so that every server of ours sends the same."""

import tomllib
from fnmatch import fnmatchcase
from functools import cache

from trinketry.cli.site import NETLIFY_TOML, Files

# The build writes the policy here, since it names the site's relays. netlify.toml has the fixed headers.
HEADERS_FILE = "_headers"
NETLIFY_DEFAULTS = {"Cache-Control": "public, max-age=0, must-revalidate"}

Rules = list[tuple[str, dict[str, str]]]


@cache
def _fixed_rules() -> Rules:
    config = tomllib.loads(NETLIFY_TOML.read_text(encoding="utf-8"))
    return [(rule["for"], rule["values"]) for rule in config["headers"]]


def _built_rules(files: Files) -> Rules:
    """Read as much of the format as the build uses: a path, then its headers."""
    rules: Rules = []
    for line in files.get(HEADERS_FILE, b"").decode().splitlines():
        name, _, value = line.strip().partition(": ")
        if name.startswith("/"):
            rules.append((name, {}))
        elif rules and value:
            rules[-1][1][name] = value
    return rules


def headers_for(path: str, files: Files) -> dict[str, str]:
    """Return the headers for a path, which starts with a slash at the site's root."""
    headers = dict(NETLIFY_DEFAULTS)
    for pattern, values in _built_rules(files) + _fixed_rules():
        if fnmatchcase(path, pattern):
            headers.update(values)
    return headers
