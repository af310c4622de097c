"""Storing a box once, however many saves and puzzles use it.

A game's code holds its whole box, which can be twenty times the size of the rest. So a long code is stored
without it, and refers to it by a digest. docs/formats.md gives the layout.
"""

from binascii import a2b_base64, b2a_base64
from contextlib import suppress
from functools import cached_property
from hashlib import sha256
from typing import Any

from trinketry.engine import codec
from trinketry.engine.errors import BadLink
from trinketry.storage.store import PREFIX, Store, StoreError, read_object, write_object

SHARED_PREFIX = PREFIX + "shared-box:"
VERSION = 1
LONGEST_WHOLE_CODE = 500


class SplitCode:
    """A code and its box, joined only when the text is wanted, so that listing games stays quick."""

    def __init__(self, rest: str, packed: bytes) -> None:
        self._rest, self._packed = rest, packed

    @cached_property
    def _text(self) -> str:
        try:
            return codec.with_box(self._rest, self._packed)
        except (BadLink, LookupError):
            return ""  # opening it will report the damage

    def __str__(self) -> str:
        return self._text

    def __eq__(self, other: object) -> bool:
        return isinstance(other, str | SplitCode) and str(other) == self._text

    def __hash__(self) -> int:
        return hash(self._text)


class SharedBoxes:
    """Writes, reads and deletes the boxes that stored entries refer to."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._known: dict[str, bytes] = {}  # by digest

    def shared(self, data: dict[str, Any]) -> tuple[dict[str, Any], dict[str, str]]:
        """Replace a long `code` in an entry or its fields by a reference. Also returns the boxes to store."""
        data, texts = dict(data), {}
        for name, value in data.items():
            if name == "code" and isinstance(value, str) and len(value) > LONGEST_WHOLE_CODE:
                with suppress(BadLink):
                    packed = codec.decode(value).game.box.packed
                    if (rest := codec.without_box(value, packed)) != value:
                        self._known[digest := _digest(packed)] = packed
                        data[name] = {"version": VERSION, "box": digest, "rest": rest}
                        texts[SHARED_PREFIX + digest] = _stored_text(packed)
            elif isinstance(value, dict) and "code" in value:
                data[name], inner = self.shared(value)
                texts |= inner
        return data, texts

    def resolved(self, data: dict[str, Any] | None) -> dict[str, Any] | None:
        """Undo `shared`, in place. A reference to a missing box stays, so its entry reads as damaged."""
        for holder in (data, *(data or {}).values()):
            if isinstance(holder, dict) and isinstance(code := holder.get("code"), dict):
                packed = self._packed(str(code.get("box")))
                if packed and code.get("version") == VERSION:
                    holder["code"] = SplitCode(str(code.get("rest")), packed)
        return data

    def needed_by(self, text: str) -> dict[str, str]:
        """Return the texts to store for the boxes that a stored text refers to, if this tab knows them."""
        return {SHARED_PREFIX + name: _stored_text(box) for name, box in self._known.items() if name in text}

    def remove_unused(self, wanted_by: str = "") -> bool:
        """Delete the boxes to which neither a stored text nor this one refers. False if there were none."""
        keys = list(self._store.items(SHARED_PREFIX))
        texts = "".join([wanted_by, *self._store.items(PREFIX).values()]) if keys else ""
        unused = [key for key in keys if key.removeprefix(SHARED_PREFIX) not in texts]
        for key in unused:
            self._packed(key.removeprefix(SHARED_PREFIX))  # a deleted game in memory may still need it
            self._store.remove(key)
        return bool(unused)

    def restore(self, key: str | None) -> None:
        """Write a box again if another tab deleted it as unused just as this one began to use it."""
        digest = (key or "").removeprefix(SHARED_PREFIX)
        is_gone = key is not None and digest in self._known and self._store.get(key) is None
        if is_gone and any(digest in text for text in self._store.items(PREFIX).values()):
            with suppress(StoreError):  # the entry's next write tries again, and reports it
                self._store.set(SHARED_PREFIX + digest, _stored_text(self._known[digest]))

    def _packed(self, digest: str) -> bytes | None:
        if digest not in self._known:
            with suppress(KeyError, TypeError, ValueError):
                packed = a2b_base64((read_object(self._store.get(SHARED_PREFIX + digest)) or {})["packed"])
                if _digest(packed) == digest:
                    self._known[digest] = packed
        return self._known.get(digest)


def _digest(packed: bytes) -> str:
    return sha256(packed).hexdigest()[:16]


def _stored_text(packed: bytes) -> str:
    return write_object({"version": VERSION, "packed": b2a_base64(packed, newline=False).decode()})
