"""JSON from outside, read with a limit on its nesting."""

import json
import re
from itertools import accumulate
from typing import Any

MAX_DEPTH = 50


def read(text: str, depth: int = MAX_DEPTH) -> Any:
    """The value in a text, or None if it holds none."""
    try:
        return parse(text, depth)
    except ValueError:
        return None


def parse(text: str, depth: int = MAX_DEPTH) -> Any:
    if _is_too_deep(text, depth):
        raise ValueError("it is nested too deeply")
    return json.loads(text)


def decoded(data: bytes) -> str:
    """A file's text. Whatever is not in its encoding becomes U+FFFD."""
    return data.decode(json.detect_encoding(data), errors="replace").strip("\ufeff\x00\x1a \t\r\n")


def write(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _is_too_deep(text: str, limit: int) -> bool:
    """In a browser, parsing this would overflow the stack and kill Python, with nothing to catch."""
    if text.count("[") + text.count("{") <= limit:
        return False
    unquoted = "".join(text.replace("\\\\", "").replace('\\"', "").split('"')[::2])
    depths = accumulate(1 if bracket in "[{" else -1 for bracket in re.sub(r"[^][{}]+", "", unquoted))
    return any(depth > limit for depth in depths)
