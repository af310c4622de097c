"""The key-value store under all storage: localStorage in the page, a dict in tests."""

from typing import Any, Protocol

from trinketry import plain_json
from trinketry.plain_json import MAX_DEPTH

PREFIX = "trinketry:"
DRAWING_KEY = PREFIX + "drawing"  # a cache, which is removed when anything else needs the room


class StoreError(Exception):
    """A write failed, because storage is `blocked` or else because it is full."""

    def __init__(self, *, blocked: bool) -> None:
        super().__init__("storage is blocked" if blocked else "storage is full")
        self.blocked = blocked


class Store(Protocol):
    """Texts by key. Reading never fails: blocked storage reads as empty."""

    def get(self, key: str) -> str | None: ...

    def set(self, key: str, text: str) -> None: ...

    def remove(self, key: str) -> None: ...

    def items(self, prefix: str) -> dict[str, str]: ...


class MemoryStore:
    """A store that lasts only as long as the object."""

    def __init__(self) -> None:
        self._texts: dict[str, str] = {}

    def get(self, key: str) -> str | None:
        return self._texts.get(key)

    def set(self, key: str, text: str) -> None:
        self._texts[key] = text

    def remove(self, key: str) -> None:
        self._texts.pop(key, None)

    def items(self, prefix: str) -> dict[str, str]:
        return {key: text for key, text in self._texts.items() if key.startswith(prefix)}


def read_object(text: str | None, depth: int = MAX_DEPTH) -> dict[str, Any] | None:
    """Parse a JSON object, or return None if the text holds anything else."""
    data = plain_json.read(text, depth) if text else None
    return data if isinstance(data, dict) else None


def read_entry(text: str | None) -> dict[str, Any] | None:
    """Like `read_object`, with two levels of nesting to spare for when the entry is exported."""
    return read_object(text, MAX_DEPTH - 2)


def write_object(data: dict[str, Any]) -> str:
    return plain_json.write(data)
