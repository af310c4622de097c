"""A box of Wunderkammer, from JSON and back."""

from typing import Any

from trinketry.games.wunderkammer.box import WunderkammerBox

KEYS = ("purse", "items")


def read(data: dict[str, Any]) -> WunderkammerBox:
    raise NotImplementedError


def built_in() -> dict[str, Any]:
    """The built-in components, under each key."""
    raise NotImplementedError
