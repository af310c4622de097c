"""Caching rendered HTML, since most of a table is the same after a move as before it."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, ParamSpec

from trinketry import i18n
from trinketry.ui.html import Element, Node, fragment

P = ParamSpec("P")

KEPT = 200  # entries for each cached function

_clear_functions: list[Callable[[], None]] = []


def forget() -> None:
    """Clear every cache. One game's entries are of little use to the next, and would add up to megabytes."""
    for clear in _clear_functions:
        clear()


def remembered(draw: Callable[P, Node]) -> Callable[P, Element]:
    """Decorate a view to cache its HTML by language and by its arguments, which must be hashable."""

    @lru_cache(maxsize=KEPT)
    def drawn(_language: str, *args: Any, **keywords: Any) -> Element:
        return fragment[draw(*args, **keywords)]

    _clear_functions.append(drawn.cache_clear)

    @wraps(draw)
    def recall(*args: P.args, **keywords: P.kwargs) -> Element:
        return drawn(i18n.current(), *args, **keywords)  # type: ignore[arg-type]

    return recall
