"""What lights up as it scores, in play and in the final count."""

from trinketry.games.whatnot.rules.components import ROWS, has_crown, type_of
from trinketry.games.whatnot.rules.game import Whatnot
from trinketry.games.whatnot.rules.scoring import is_row
from trinketry.games.whatnot.ui.sheet import PART_NAMES
from trinketry.i18n import _
from trinketry.ui.html import Element, div, li, ol, span
from trinketry.ui.scene import Scene

_PARTS = list(PART_NAMES)


def part_counted(scene: Scene[Whatnot]) -> str:
    """Return the key of `State.breakdown` that is being counted, or "" outside the final count."""
    return _PARTS[scene.counted - 1] if scene.counted else ""


def parts_in_turn(scene: Scene[Whatnot]) -> Element:
    """List the parts of the score in place of the outdoors. The prompt tells a screen reader."""
    return div("#supply.supply", aria_hidden="true")[
        ol(".count")[
            (
                li(class_=[n < scene.counted and "is-done", n == scene.counted and "is-lit"])[_(name)]
                for n, name in enumerate(PART_NAMES.values(), start=1)
            )
        ]
    ]


def glows(scene: Scene[Whatnot], seat: int) -> list[Element]:
    """Return frames to lay over the lines or the cells of a cabinet, each with the points that it earns."""
    state, part = scene.state, part_counted(scene)
    cabinet, tokens = state.cabinets[seat], state.tokens[seat]
    if scene.is_over:
        return []
    if not part:
        scored = (event for event in scene.latest if event.kind == "token" and event.seat == seat)
        return [_line(seat, event.place, event.amount) for event in scored if event.amount]
    if part in ("rows", "columns"):
        lines = (line for line in range(len(tokens)) if is_row(line) == (part == "rows"))
        return [_line(seat, line, tokens[line]) for line in lines if tokens[line]]
    return [
        _glow(f"down-{cell // 3} across-{cell % 3}", f"{part}-{seat}-{cell}", 1)
        for cell, curio in enumerate(cabinet)
        if (part == "crowns" and has_crown(curio)) or (part == "wonder" and type_of(curio) == state.wonder)
    ]


def _line(seat: int, line: int, points: int) -> Element:
    place = f"down-{line}" if is_row(line) else f"across-{line - len(ROWS)}"
    return _glow(place, f"line-{seat}-{line}", points)


def _glow(place: str, spot: str, points: int) -> Element:
    # Each has a name of its own, so that it is new to the page and its animation plays.
    return span(class_=["glow", place], data_spot=spot, aria_hidden="true")[span[f"+{points}"]]
