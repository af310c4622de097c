"""Which pieces travel when frames come into view."""

from trinketry.app.model import Model
from trinketry.views.game_view import Flight
from trinketry.views.games import VIEWS

# Past a beat or so, pieces have moved on again and their flights would mislead.
LONGEST_BEAT = 6


def flights(model: Model, shown: range) -> list[Flight]:
    if model.table is None or len(shown) > LONGEST_BEAT or not model.pace:
        return []
    match = model.table.match
    view, frames = VIEWS[match.game.name], match.frames
    return [flight for index in shown for flight in view.flights(frames[index - 1].state, frames[index])]
