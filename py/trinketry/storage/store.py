"""Somewhere to keep texts by key: localStorage in the page, a dict in tests."""

from typing import Any, Protocol

from trinketry import plain_json
from trinketry.plain_json import MAX_DEPTH

PREFIX = "trinketry:"
DRAWING_KEY = PREFIX + "drawing"  # a cache, which is removed when anything else needs the room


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


def read_object(text: str | None, depth: int = MAX_DEPTH) -> dict[str, Any] | None:
    """The JSON object in a text, or None if it holds anything else."""
    data = plain_json.read(text, depth) if text else None
    return data if isinstance(data, dict) else None


def read_entry(text: str | None) -> dict[str, Any] | None:
    """One that must still be readable inside an export, two levels down."""
    return read_object(text, MAX_DEPTH - 2)


def write_object(data: dict[str, Any]) -> str:
    return plain_json.write(data)
