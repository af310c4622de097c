"""Which pieces travel when frames come into view."""

from trinketry.app.model import Model
from trinketry.ui.game_view import Flight

# Past a beat or so, pieces have moved on again and their flights would mislead.
LONGEST_BEAT = 6


def flights(model: Model, shown: range) -> list[Flight]:
    if model.table is None or len(shown) > LONGEST_BEAT or not model.pace:
        return []
    match = model.table.match
    view, frames = model.table.manifest.view, match.frames
    journeys: list[Flight] = []
    for index in shown:
        journeys = _joined(journeys, view.flights(frames[index - 1].state, frames[index]))
    return journeys


def _joined(earlier: list[Flight], later: list[Flight]) -> list[Flight]:
    """Join two lists of flights, so that a piece that moves twice flies once, straight to its last place."""
    came_from = {flight.target: flight.origin for flight in earlier}
    moved_on = {flight.origin for flight in later}
    return [
        *(flight for flight in earlier if flight.target not in moved_on),
        *(Flight(came_from.get(origin, origin), target) for origin, target in later),
    ]
