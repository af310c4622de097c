"""The Content-Security-Policy of a site with no relays. `with_relays` adds those to connect-src."""

from trinketry.cli.site.listing import hash_of


def for_meta_tag(script: str, style: str) -> str:
    """Return the policy, given the only inline script and style that it allows."""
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


def headers_file(policy: str) -> bytes:
    """Return Netlify's `_headers`. Only a header can forbid framing."""
    return f"/*\n  Content-Security-Policy: {policy}; frame-ancestors 'none'\n".encode()
