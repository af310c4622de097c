"""Trinketry: tabletop games about cabinets of curiosities, as a library and a static page."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from trinketry.engine.coach.hints import suggest
    from trinketry.engine.coach.puzzle_search import puzzles
    from trinketry.engine.coach.review import review
    from trinketry.engine.errors import BadLink, IllegalMove
    from trinketry.engine.match import Match

__all__ = ["BadLink", "IllegalMove", "Match", "puzzles", "review", "suggest"]

# Exported lazily, so that the page draws its home screen without loading the bots.
_HOMES = {
    "BadLink": "trinketry.engine.errors",
    "IllegalMove": "trinketry.engine.errors",
    "Match": "trinketry.engine.match",
    "puzzles": "trinketry.engine.coach.puzzle_search",
    "review": "trinketry.engine.coach.review",
    "suggest": "trinketry.engine.coach.hints",
}


def __getattr__(name: str) -> object:
    if name == "bots":
        return import_module("trinketry.engine.bots")
    if name not in _HOMES:
        raise AttributeError(f"module 'trinketry' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
