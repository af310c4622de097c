"""Somewhere to keep texts by key: localStorage in the page, a dict in tests."""

from contextlib import suppress
from typing import Any, Protocol

from trinketry import plain_json
from trinketry.plain_json import MAX_DEPTH

PREFIX = "trinketry:"
DRAWING_KEY = PREFIX + "drawing"  # only a convenience, so it gives up its room to anything


class StoreError(Exception):
    """A write failed. `blocked` tells a refusal to store anything from a full quota."""

    def __init__(self, *, blocked: bool) -> None:
        super().__init__("storage is blocked" if blocked else "storage is full")
        self.blocked = blocked


class Store(Protocol):
    """Reading never fails: blocked storage reads as empty."""

    def get(self, key: str) -> str | None: ...

    def set(self, key: str, text: str) -> None: ...

    def remove(self, key: str) -> None: ...

    def items(self, prefix: str) -> dict[str, str]: ...


class LenientStore:
    """For what is not worth a notice. A refused text is held until it fits, or the page closes."""

    def __init__(self, strict: Store, expendable: str) -> None:
        self.strict = strict
        self._expendable = expendable  # the prefix of keys that give up their room to any other
        self._held: dict[str, tuple[str | None, str]] = {}  # what was stored, and what should replace it

    def get(self, key: str) -> str | None:
        stored = self.strict.get(key)
        if key in self._held and self._held[key][0] != stored:  # another tab has written it since
            del self._held[key]
        return self._held[key][1] if key in self._held else stored

    def set(self, key: str, text: str) -> None:
        self._held.pop(key, None)
        try:
            self.insist(key, text)
        except StoreError:
            self._held[key] = (self.strict.get(key), text)

    def insist(self, key: str, text: str) -> None:
        """Write a text, or raise StoreError. What is expendable makes way, and is held instead."""
        try:
            self.strict.set(key, text)
        except StoreError:
            if self.strict.get(DRAWING_KEY) is not None:
                self.strict.remove(DRAWING_KEY)
                self.insist(key, text)
                return
            if key.startswith(self._expendable) or not (spare := self.strict.items(self._expendable)):
                raise
            for name, spare_text in spare.items():
                self.strict.remove(name)
                self._held[name] = (None, spare_text)
            self.strict.set(key, text)

    def remove(self, key: str) -> None:
        self._held.pop(key, None)
        self.strict.remove(key)

    def items(self, prefix: str) -> dict[str, str]:
        held = {key: self.get(key) or "" for key in list(self._held) if key.startswith(prefix)}
        return self.strict.items(prefix) | held

    def retry(self) -> None:
        with suppress(StoreError):
            for key, (replaced, text) in list(self._held.items()):
                if key.startswith(self._expendable):
                    continue
                if self.strict.get(key) == replaced:
                    self.insist(key, text)
                del self._held[key]


def read_object(text: str | None, depth: int = MAX_DEPTH) -> dict[str, Any] | None:
    """The JSON object in a text, or None if it holds anything else."""
    data = plain_json.read(text, depth) if text else None
    return data if isinstance(data, dict) else None


def read_entry(text: str | None) -> dict[str, Any] | None:
    """One that must still be readable inside an export, two levels down."""
    return read_object(text, MAX_DEPTH - 2)


def write_object(data: dict[str, Any]) -> str:
    return plain_json.write(data)
