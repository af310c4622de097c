"""Describing a game's events in words, for the log, the prompt and the screen reader."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from trinketry import i18n
from trinketry.app.names import result_names, seat_names
from trinketry.app.table import Table
from trinketry.engine.box import Box
from trinketry.engine.protocol import Event
from trinketry.games import MANIFESTS
from trinketry.i18n import _
from trinketry.ui.cache import KEPT
from trinketry.ui.widgets import points, sentences


class LogLine(NamedTuple):
    frame: int
    seat: int
    text: str
    starts_round: bool


def lines(table: Table, frames: range) -> list[LogLine]:
    """Describe these frames, with a line for each run of events of one kind and seat."""
    match = table.match
    setting = match.game.box, tuple(seat_names(match.seats, table.save.mine)), i18n.current()
    events = [(index, event) for index in frames for event in match.frames[index].events]
    told = []
    for (kind, seat), group in groupby(events, key=lambda pair: pair[1][:2]):
        indexes, run = zip(*group, strict=True)
        if text := _narrated(run, *setting):
            told.append(LogLine(indexes[0], int(seat), text, kind == "round"))
    return told


@lru_cache(maxsize=KEPT)
def _narrated(run: tuple[Event, ...], box: Box, names: tuple[str, ...], _language: str) -> str:
    # A secret piece is blanked here, so that no wording can give it away.
    public = [event._replace(piece=-1) if event.secret else event for event in run]
    return MANIFESTS[box.game].view.narrate(box, public, list(names))


def verdict(table: Table) -> str:
    """Say who won a finished game, with what score, and who resigned."""
    summary = table.save.summary
    names = result_names(summary, table.save.mine)
    resigned = [_("{name} resigned.", name=names[seat]) for seat in summary.resigned]
    return sentences([verdict_of(summary.winners, summary.scores, names), *resigned])


def verdict_of(winners: Sequence[int], scores: Sequence[int], names: list[str]) -> str:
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
