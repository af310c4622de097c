"""The key to the figures on the items on offer."""

from trinketry.games.wunderkammer.rules.game import Wunderkammer
from trinketry.games.wunderkammer.ui.seats import seating
from trinketry.games.wunderkammer.ui.worth import yet_to_pick
from trinketry.i18n import N_, _
from trinketry.ui.cache import remembered
from trinketry.ui.html import Node, li, span, ul
from trinketry.ui.scene import Scene
from trinketry.ui.widgets import pawn

_BRIEF = (N_("Points at each end"), N_("Another's points"), N_("Filled in: best item"))
_FULL = (
    N_("Your points at the left end and at the right"),
    N_("Another player's points, at their better end"),
    N_("Filled in: nothing on offer scores them more"),
)


def key(scene: Scene[Wunderkammer], *, in_full: bool = False) -> Node:
    waiting = yet_to_pick(scene.state)
    seats = tuple(seat for seat in seating(scene) if seat in waiting)
    return bool(seats) and _key(tuple(scene.names), scene.focus, seats, _FULL if in_full else _BRIEF)


@remembered
def _key(names: tuple[str, ...], focus: int, seats: tuple[int, ...], wording: tuple[str, ...]) -> Node:
    """For the eye alone: to a screen reader, each item says its figures in words."""
    own, others, best = map(_, wording)
    rival = next((seat for seat in seats if seat != focus), None)
    return ul(".worth-key", aria_hidden="true")[
        focus in seats
        and li[span(".worth.ends")[span(".to-left"), pawn(names, focus), span(".to-right")], own],
        rival is not None and li[span(".worth")[pawn(names, rival)], others],
        li[span(class_=["worth", "is-best", f"seat-{seats[-1]}"])[pawn(names, seats[-1])], best],
    ]
