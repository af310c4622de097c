"""The default relays, and the validation of relay addresses."""

import argparse
import re
from ipaddress import IPv4Address
from urllib.parse import SplitResult, urlsplit

# Free, and reported to take posts from new keys. One that works is enough. No test or tool may contact them.
PUBLIC = (
    "wss://relay.primal.net",
    "wss://nos.lol",
    "wss://nostr.mom",
    "wss://relay.snort.social",
    "wss://nostr.oxtr.dev",
)

DEFAULT_PORTS = {"ws": 80, "wss": 443}
# Only what a Content-Security-Policy can name, and what is safe unescaped in HTML and JSON.
_NAME = re.compile(r"[a-z0-9-]+(\.[a-z0-9-]+)*")
_PATH = re.compile(r"(/(?!\.\.?(/|$))[\w.~-]*)*", re.ASCII)
_NUMBER = re.compile(r"\d+|0x[0-9a-f]*")


def checked(text: str) -> str:
    """Return a relay's address in canonical form. Raises ValueError, which says what is wrong."""
    if not text.isprintable() or " " in text:
        raise ValueError("it has a space or a control character")
    parts = urlsplit(text)
    if parts.scheme not in DEFAULT_PORTS or not parts.netloc:
        raise ValueError("it must be wss:// or ws:// and a host, as in wss://relay.example.org")
    if "@" in parts.netloc:
        raise ValueError("a user name or a password would be published with the site")
    if "?" in text or "#" in text:
        raise ValueError("a Content-Security-Policy cannot name a query or a fragment")
    if not _PATH.fullmatch(parts.path):
        raise ValueError("its path may have only letters, digits and - . _ ~ /, and no step of . or ..")
    # A server may tell /nostr from /nostr/, so only the slash of an empty path is dropped.
    return f"{parts.scheme}://{_host(parts)}{_port(parts)}{'' if parts.path == '/' else parts.path}"


def argument(text: str) -> str:
    """`checked`, as the type of a command-line argument."""
    try:
        return checked(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(f"{text!r} cannot be a relay: {error}") from error


def is_loopback(relay: str) -> bool:
    """Whether this checked address is on this computer."""
    return bool(re.fullmatch(r"127(\.\d+){3}|(.+\.)?localhost", urlsplit(relay).hostname or ""))


def is_insecure(relay: str) -> bool:
    """Whether a page on https may not connect to this checked address."""
    return urlsplit(relay).scheme == "ws" and not is_loopback(relay)


def _host(parts: SplitResult) -> str:
    host = parts.hostname or ""
    if "[" in parts.netloc:
        raise ValueError("a Content-Security-Policy cannot name an IPv6 address; use a host name")
    if not host.isascii():
        raise ValueError("its host must be in ASCII; use the xn-- form")
    if not _NAME.fullmatch(host):
        raise ValueError("its host may have only letters, digits and hyphens, with dots between them")
    # A browser would respell 127.1, and then not find it in the policy.
    if _NUMBER.fullmatch(host.rpartition(".")[2]):
        try:
            IPv4Address(host)
        except ValueError:
            raise ValueError("an IP address must be four plain numbers from 0 to 255") from None
    return host


def _port(parts: SplitResult) -> str:
    try:
        port = parts.port
    except ValueError:
        port = 0
    if port == 0:
        raise ValueError("its port must be a number from 1 to 65535")
    return "" if port in (None, DEFAULT_PORTS[parts.scheme]) else f":{port}"
