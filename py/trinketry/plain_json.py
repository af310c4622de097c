"""Reading JSON that comes from outside: files, pasted text, storage and relays."""

import json
import re
from collections import Counter
from itertools import accumulate
from typing import Any

from trinketry.i18n import _

MAX_DEPTH = 50
LARGEST_NUMBER = 2**53 - 1  # that JavaScript reads exactly

Path = tuple[str | int, ...]


class BadJson(ValueError):
    """Invalid JSON. The message is a clause in the player's language, with no capital or full stop."""


class RepeatedKey(BadJson):
    """An object has a key twice. `path` leads to it from the top of `document`."""

    def __init__(self, path: Path, document: Any) -> None:
        super().__init__(_("{value} is given twice", value=json.dumps(str(path[-1])[:40])))
        self.path = path
        self.document = document


def parse(data: bytes | str) -> Any:
    """Parse a file or a text. Raises BadJson for bad syntax, deep nesting or a repeated key."""
    return _parse(data, _Decoder)


def parse_pasted(data: bytes | str) -> Any:
    """Like `parse`, for an object that may have a code fence or the words of a chat around it."""
    return _parse(data, _PastedDecoder)


def read(text: str, depth: int = MAX_DEPTH) -> Any:
    """Parse a text that a program wrote, or return None. Only its syntax and depth are checked."""
    try:
        return None if _is_too_deep(text, depth) else json.loads(text)
    except ValueError:
        return None


def write(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


class _Decoder(json.JSONDecoder):
    """Checks the depth of the text that `json.loads` has made of the bytes."""

    def decode(self, s: str, *_args: Any) -> Any:
        if not s.strip():
            raise BadJson(_("it is empty"))
        if _is_too_deep(s, MAX_DEPTH):
            raise BadJson(_("it is nested too deeply"))
        return super().decode(s)


class _PastedDecoder(_Decoder):
    def decode(self, s: str, *_args: Any) -> Any:
        if not (opening := re.search(r'\{\s*["“]', s)):
            return super().decode(s)
        if _is_too_deep(s[opening.start() :], MAX_DEPTH):
            raise BadJson(_("it is nested too deeply"))
        value, end = self.raw_decode(s, opening.start())
        # A key outside the object means that a brace is misplaced, and part of the data would be lost.
        if key := re.search(r'"\s*:', s[: opening.start()] + " " * (end - opening.start()) + s[end:]):
            raise json.JSONDecodeError("Extra data", s, key.start())
        return value


def _parse(data: bytes | str, decoder: type[_Decoder]) -> Any:
    repeats: dict[int, tuple[dict[str, Any], str]] = {}  # by id; holding each object keeps its id unique

    def as_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        made = dict(pairs)
        if len(made) < len(pairs):
            repeats[id(made)] = made, Counter(key for key, _value in pairs).most_common(1)[0][0]
        return made

    try:
        document = json.loads(data, cls=decoder, object_pairs_hook=as_object)
    except BadJson:
        raise
    except json.JSONDecodeError as error:
        raise BadJson(_syntax_fault(error)) from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        cause = _("line {line}: the file is not in UTF-8; save it as that, or unpack it if it is compressed")
        raise BadJson(cause.format(line=line)) from None
    except ValueError:  # Python's limit on the digits of an integer
        raise BadJson(_("a number in it is too long")) from None
    if repeats:
        raise RepeatedKey(_path_to(repeats, document), document)
    return document


def _syntax_fault(error: json.JSONDecodeError) -> str:
    if error.msg.startswith("Unterminated string") or not error.doc[error.pos :].strip("` \t\r\n"):
        cause = _("line {line}, column {column}: the text is cut short, or a closing bracket is missing")
    else:
        cause = _("line {line}, column {column}: this is not JSON; look at the commas and quotation marks")
    return cause.format(line=error.lineno, column=error.colno)


def _path_to(repeats: dict[int, tuple[dict[str, Any], str]], value: Any) -> Path:
    """Return the path to the first repeated key under a value, or () if there is none."""
    if id(value) in repeats:
        return (repeats[id(value)][1],)
    if isinstance(value, dict | list):
        for step, child in value.items() if isinstance(value, dict) else enumerate(value):
            if path := _path_to(repeats, child):
                return (step, *path)
    return ()


def _is_too_deep(text: str, limit: int) -> bool:
    """Whether nesting passes the limit. In a browser, deep parsing kills Python with no exception."""
    if text.count("[") + text.count("{") <= limit:
        return False
    unquoted = "".join(text.replace("\\\\", "").replace('\\"', "").split('"')[::2])
    depths = accumulate(1 if bracket in "[{" else -1 for bracket in re.sub(r"[^][{}]+", "", unquoted))
    return any(depth > limit for depth in depths)
