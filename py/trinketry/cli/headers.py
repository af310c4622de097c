"""The response headers of netlify.toml, so that every server of ours sends what the real host will."""

import tomllib
from fnmatch import fnmatchcase
from functools import cache

from trinketry.cli.site import NETLIFY_TOML

NETLIFY_DEFAULTS = {"Cache-Control": "public, max-age=0, must-revalidate"}


@cache
def _rules() -> list[tuple[str, dict[str, str]]]:
    config = tomllib.loads(NETLIFY_TOML.read_text(encoding="utf-8"))
    return [(rule["for"], rule["values"]) for rule in config["headers"]]


def headers_for(path: str) -> dict[str, str]:
    """Return the headers for a path, which starts with a slash at the site's root."""
    headers = dict(NETLIFY_DEFAULTS)
    for pattern, values in _rules():
        if fnmatchcase(path, pattern):
            headers.update(values)
    return headers
