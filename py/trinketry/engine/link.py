"""A code's envelope: prefix, version, length and checksum, in letters and digits alone.

It is the same in every version, so that a damaged link is never mistaken for a newer one.
"""

import re
from binascii import crc32
from functools import lru_cache
from string import ascii_lowercase, ascii_uppercase, digits

from trinketry.engine.errors import BadLink

PREFIX = "TKY"
VERSION = 1
MAX_TEXT = 8000

_ALPHABET = digits + ascii_uppercase + ascii_lowercase
_VALUES = {character: value for value, character in enumerate(_ALPHABET)}
_HEAD = len(PREFIX) + 1 + 3
_TAIL = 6
_GROUP = 32  # digits at a time, since each step with the whole number is slow in a code that holds a box


def _to_base62(number: int, width: int = 0) -> str:
    characters = []
    while number:
        number, group = divmod(number, len(_ALPHABET) ** _GROUP)
        for _ in range(_GROUP):
            group, value = divmod(group, len(_ALPHABET))
            characters.append(_ALPHABET[value])
    return "".join(reversed(characters)).lstrip("0").rjust(width, "0")


def _from_base62(text: str) -> int:
    number = 0
    for start in range(0, len(text), _GROUP):
        characters, group = text[start : start + _GROUP], 0
        for character in characters:
            group = group * len(_ALPHABET) + _VALUES[character]
        number = number * len(_ALPHABET) ** len(characters) + group
    return number


def _checksum(text: str) -> str:
    return _to_base62(crc32(text.encode()), _TAIL)


@lru_cache(maxsize=8)  # a move is written several times, and a code that holds a box is slow to convert
def wrap(payload: bytes, version: int = VERSION) -> str:
    """Return the code for a payload, whose first byte must not be zero."""
    body = _to_base62(int.from_bytes(payload, "big"))
    text = PREFIX + _to_base62(version, 1) + _to_base62(len(body), 3) + body
    return text + _checksum(text)


@lru_cache(maxsize=8)
def unwrap(code: str) -> bytes:
    """Return the payload of a code that `find` has checked."""
    version = _from_base62(code[len(PREFIX)])
    if version != VERSION:
        raise BadLink("newer" if version > VERSION else "nonsense")
    number = _from_base62(code[_HEAD:-_TAIL])
    return number.to_bytes((number.bit_length() + 7) // 8, "big")


def find(text: str) -> str:
    """Return the one valid code in a text, ignoring what a chat or mail program has added. Raises BadLink."""
    code, *others = find_all(text)
    if others:
        raise BadLink("several")
    return code


def find_all(text: str) -> list[str]:
    """Return the distinct valid codes in a text. Raises BadLink if there is none, or a broken one too."""
    if len(text) > MAX_TEXT:
        raise BadLink("too long")
    # An address bar spells a line end as %0A, and a redirector may escape that again.
    letters = re.sub(r"%(?:25)*[0-9A-Fa-f]{2}|[^0-9A-Za-z]", "", text)
    whole: list[str] = []
    broken: set[str] = set()
    start = letters.find(PREFIX)
    while start >= 0:
        head = letters[start : start + _HEAD]
        length = _HEAD + _from_base62(head[-3:]) + _TAIL
        code = letters[start : start + length]
        if len(code) == length and code[-_TAIL:] == _checksum(code[:-_TAIL]):
            whole.append(code)
        else:
            broken.add(head)
            length = 1
        start = letters.find(PREFIX, start + length)
    if not whole:
        raise BadLink("damaged" if broken else "missing")
    # A preview may repeat the start of the same link. The start of another is a second link.
    # A head that is not in the text as it stands was cut short, and has run into the words after it.
    heads = [head for head in broken if re.match(PREFIX + "[1-9]0", head) and head in text]
    if not all(any(code.startswith(head) for code in whole) for head in heads):
        raise BadLink("several")
    return list(dict.fromkeys(whole))
