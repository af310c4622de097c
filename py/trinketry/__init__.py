"""Trinketry: tabletop games about cabinets of curiosities, as a library and a static page."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from trinketry.coach.puzzles import puzzles
    from trinketry.coach.review import review
    from trinketry.coach.suggest import suggest
    from trinketry.match.errors import BadLink, IllegalMove
    from trinketry.match.match import Match

__all__ = ["BadLink", "IllegalMove", "Match", "puzzles", "review", "suggest"]

# Exported lazily, so that the page draws its home screen without loading the bots.
_HOMES = {
    "BadLink": "trinketry.match.errors",
    "IllegalMove": "trinketry.match.errors",
    "Match": "trinketry.match.match",
    "puzzles": "trinketry.coach.puzzles",
    "review": "trinketry.coach.review",
    "suggest": "trinketry.coach.suggest",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'trinketry' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
