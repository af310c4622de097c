"""The site's Content-Security-Policy, and the headers that Netlify would send. Ours send the same."""

import tomllib
from fnmatch import fnmatchcase
from functools import cache

from trinketry.cli.site import NETLIFY_TOML, Files
from trinketry.cli.site.listing import hash_of

# The build writes the policy here, since it names the site's relays. netlify.toml has the fixed headers.
HEADERS_FILE = "_headers"
NETLIFY_DEFAULTS = {"Cache-Control": "public, max-age=0, must-revalidate"}

Rules = list[tuple[str, dict[str, str]]]


def policy(script: str, style: str) -> str:
    """Return the policy that allows only this inline script and style. `with_relays` adds the relays."""
    directives = (
        "default-src 'none'",
        f"script-src 'self' 'wasm-unsafe-eval' '{hash_of(script.encode())}'",
        "connect-src 'self'",
        "worker-src 'self'",
        f"style-src 'self' '{hash_of(style.encode())}'",
        "img-src 'self' data:",
        "font-src data:",
        "manifest-src 'self'",
        "base-uri 'none'",
        "form-action 'none'",
    )
    return "; ".join(directives)


def headers_file(directives: str) -> bytes:
    """Return Netlify's `_headers`. Only a header can forbid framing."""
    return f"/*\n  Content-Security-Policy: {directives}; frame-ancestors 'none'\n".encode()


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
