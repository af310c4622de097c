"""A second opinion on a cabinet: play its next turn against the real bag, and judge what that leads to."""

from trinketry.bots.whatnot.appraiser import Appraiser
from trinketry.bots.whatnot.columns import FRESH, Prospects
from trinketry.bots.whatnot.grid import Grid
from trinketry.games.whatnot.components import SPACES, TILES
from trinketry.games.whatnot.position import NOBODY, Position

_SAMPLES = 80


def _after_next_turn(view: Position) -> Position:
    """The view with the pawns moved on past this seat's next turn. Each takes a middling column."""
    later = view.copy()
    while True:
        if later.landscape.count(NOBODY) == SPACES:
            later.landscape, later.columns = later.columns, later.landscape
            later.round += 1
        space = next(space for space, pawn in enumerate(later.landscape) if pawn != NOBODY)
        column = next(column for column in (2, 1, 3, 0, 4) if later.columns[column] == NOBODY)
        later.columns[column], later.landscape[space] = later.landscape[space], NOBODY
        if later.columns[column] == view.turn:
            return later


def values_a_turn_later(view: Position, cabinets: list[Grid]) -> list[float]:
    """Only their differences mean anything. Four fresh tiles stand for whatever that turn will offer."""
    later = _after_next_turn(view)
    appraiser, no_pulls = Appraiser(later, view.turn, later.landscape, later.columns), [0.0] * len(TILES)
    return [
        Prospects(appraiser.shelves(cabinet), (), no_pulls, _SAMPLES).value(FRESH) for cabinet in cabinets
    ]
