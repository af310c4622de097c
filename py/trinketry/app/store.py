"""Somewhere to keep texts by key: localStorage in the page, a dict in tests."""

import json
from typing import Any, Protocol

PREFIX = "trinketry:"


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


def read_object(text: str | None) -> dict[str, Any] | None:
    """The JSON object in a stored text, or None if it holds anything else."""
    try:
        data = json.loads(text or "")
    except (ValueError, RecursionError):
        return None
    return data if isinstance(data, dict) else None


def write_object(data: dict[str, Any]) -> str:
    return json.dumps(data, separators=(",", ":"))
