"""Most of a table is the same after a move as before it, so its parts are remembered."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, ParamSpec

from trinketry import i18n
from trinketry.ui.html import Element, Node, fragment

P = ParamSpec("P")

KEPT = 200  # for each part

_erasers: list[Callable[[], None]] = []


def forget() -> None:
    """One game's parts are of little use to the next, and over many games they come to megabytes."""
    for erase in _erasers:
        erase()


def remembered(draw: Callable[P, Node]) -> Callable[P, Element]:
    """Keep a part's HTML, by language and by its arguments, which must be hashable."""

    @lru_cache(maxsize=KEPT)
    def drawn(_language: str, *args: Any, **keywords: Any) -> Element:
        return fragment[draw(*args, **keywords)]

    _erasers.append(drawn.cache_clear)

    @wraps(draw)
    def recall(*args: P.args, **keywords: P.kwargs) -> Element:
        return drawn(i18n.current(), *args, **keywords)  # type: ignore[arg-type]

    return recall
