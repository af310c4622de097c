"""Moving pieces: each is drawn where it ends up, and animated from where it was."""

import json

from pyscript import window

from trinketry.ui.game_view import Flight

MILLISECONDS = 380
STAGGER = 60

Box = list[float]  # the centre, and the width


def _boxes(spots: list[str]) -> list[Box | None]:
    return list(json.loads(window.trinketry.measure(json.dumps(spots))))


def take_off(flights: list[Flight]) -> list[tuple[Box | None, str]]:
    """Note where each piece starts. Call this before the redraw."""
    if not flights or window.matchMedia("(prefers-reduced-motion: reduce)").matches:
        return []
    origins, targets = [flight.origin for flight in flights], [flight.target for flight in flights]
    return list(zip(_boxes(origins), targets, strict=True))


def land(starts: list[tuple[Box | None, str]], pace: float) -> None:
    if not starts:
        return
    seen: list[Box | None] = []
    animations = []
    for (start, target), end in zip(starts, _boxes([target for _start, target in starts]), strict=True):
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
