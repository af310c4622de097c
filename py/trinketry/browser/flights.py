"""Moving pieces: each is drawn where it ends up, and animated from where it was."""

from typing import Any

from pyodide.ffi import to_js

import js
from trinketry.browser.device import options
from trinketry.browser.focus import find
from trinketry.views.game_view import Flight

MILLISECONDS = 380
STAGGER = 60

Box = tuple[float, float, float]  # the centre, and the width


def _spot(name: str) -> Any:
    return find(f'#board [data-spot="{name}"]')


def _box(element: Any) -> Box | None:
    rect = element.getBoundingClientRect() if element else None
    if rect is None or not rect.width:
        return None
    return rect.left + rect.width / 2, rect.top + rect.height / 2, rect.width


def take_off(flights: list[Flight]) -> list[tuple[Box | None, str]]:
    """Note where each piece starts. Call this before the redraw."""
    if not flights or js.matchMedia("(prefers-reduced-motion: reduce)").matches:
        return []
    return [(_box(_spot(flight.origin)) if flight.origin else None, flight.target) for flight in flights]


def land(starts: list[tuple[Box | None, str]], pace: float) -> None:
    pieces = [(start, _spot(target)) for start, target in starts]
    ends = [_box(piece) for _start, piece in pieces]  # all measured first, so the page is laid out once
    seen: list[Box | None] = []
    for (start, piece), end in zip(pieces, ends, strict=True):
        if end is None:
            continue
        if start is None:
            origin = "scale(0)"
        else:
            scale = min(2.5, start[2] / end[2])
            origin = f"translate({start[0] - end[0]}px, {start[1] - end[1]}px) scale({scale})"
        frames = [options(transform=origin, zIndex=20), options(transform="none", zIndex=20)]
        delay = MILLISECONDS * 0.7 if start is None else STAGGER * seen.count(start)
        timing = options(
            duration=MILLISECONDS * pace, delay=delay * pace, easing="ease-in-out", fill="backwards"
        )
        piece.animate(to_js(frames), timing)
        seen.append(start)
