"""Animating moved pieces. Each is drawn where it ends up, and animated from where it was."""

import json

from pyscript import window

from trinketry.ui.game_view import Flight

MILLISECONDS = 380
STAGGER = 60

Bounds = list[float]  # the centre, and the width


def _measure(spots: list[str]) -> list[Bounds | None]:
    return list(json.loads(window.trinketry.measure(json.dumps(spots))))


def measure_starts(flights: list[Flight]) -> list[tuple[Bounds | None, str]]:
    """Measure where each piece starts, and pair that with its target. Call this before the redraw."""
    if not flights or window.matchMedia("(prefers-reduced-motion: reduce)").matches:
        return []
    origins, targets = [flight.origin for flight in flights], [flight.target for flight in flights]
    return list(zip(_measure(origins), targets, strict=True))


def animate(starts: list[tuple[Bounds | None, str]], pace: float) -> None:
    """Animate each piece from its start to where it is now. Call this after the redraw."""
    if not starts:
        return
    seen: list[Bounds | None] = []
    animations = []
    for (start, target), end in zip(starts, _measure([target for _start, target in starts]), strict=True):
        if end is None:
            continue
        if start is None:
            origin = "scale(0)"
        else:
            scale = min(2.5, start[2] / end[2])
            origin = f"translate({start[0] - end[0]}px, {start[1] - end[1]}px) scale({scale})"
        delay = MILLISECONDS * 0.7 if start is None else STAGGER * seen.count(start)
        timing = {"duration": MILLISECONDS * pace, "delay": delay * pace}
        animations.append((target, origin, timing | {"easing": "ease-in-out", "fill": "backwards"}))
        seen.append(start)
    window.trinketry.fly(json.dumps(animations))
