"""What has happened, in plain words: for the log, the prompt and the screen reader."""

from itertools import groupby
from typing import NamedTuple

from trinketry.app.names import seat_names
from trinketry.app.table import Table
from trinketry.i18n import _
from trinketry.views.games import VIEWS
from trinketry.views.widgets import points, sentences


class Line(NamedTuple):
    frame: int
    seat: int
    text: str
    starts_round: bool


def lines(table: Table, frames: range) -> list[Line]:
    match = table.match
    view, names = VIEWS[match.game.name], seat_names(match.seats, table.save.mine)
    events = [(index, event) for index in frames for event in match.frames[index].events]
    told = []
    for (kind, seat), group in groupby(events, key=lambda pair: pair[1][:2]):
        run = list(group)
        # A secret piece is blanked here, so that no wording can give it away.
        public = [event._replace(piece=-1) if event.secret else event for _index, event in run]
        if text := view.narrate(public, names):
            told.append(Line(run[0][0], int(seat), text, kind == "round"))
    return told


def verdict(table: Table) -> str:
    """How a finished game ended."""
    match = table.match
    names, winners, scores = seat_names(match.seats, table.save.mine), match.winners(), match.scores()
    score = points(scores[winners[0]])
    if len(names) == 1:
        return _("{name} scored {points}.", name=names[0], points=score)
    if len(winners) > 1:
        return _(
            "A shared win with {points}: {names}.", names=", ".join(names[w] for w in winners), points=score
        )
    return _("{name} won with {points}!", name=names[winners[0]], points=score)


def standings(names: list[str], scores: list[int]) -> str:
    return sentences(f"{name}: {points(score)}." for name, score in zip(names, scores, strict=True))
