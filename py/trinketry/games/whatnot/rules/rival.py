"""The solo Rival: what its cards do, and a summary of its latest turns."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from trinketry.engine.protocol import Event
from trinketry.games.whatnot.rules.components import SPACES, colour_of, is_curio, printed_column, type_of
from trinketry.games.whatnot.rules.position import NOBODY, RIVAL


def rival_column(card: int, columns: Sequence[int]) -> int:
    """Return the card's printed column or, if that is taken, the next free one to the right."""
    rightwards = [(printed_column(card) + n) % SPACES for n in range(SPACES)]
    return next(column for column in rightwards if columns[column] == NOBODY)


def is_snatched(tile: int, card: int) -> bool:
    """Whether this Rival card removes the tile from the outdoors: they share a colour or a type."""
    return is_curio(tile) and (colour_of(tile) == colour_of(card) or type_of(tile) == type_of(card))


@dataclass
class RivalTurn:
    """All that the Rival did in one turn."""

    round: int
    card: int
    column: int
    cleared: list[int] = field(default_factory=list)
    taken: int | None = None  # a Curiosity card


def latest_turns(events: Iterable[Event]) -> list[RivalTurn]:
    """Return the Rival's latest run of turns with no turn of the player's in between."""
    turns: list[RivalTurn] = []
    has_played_since, round_ = False, 0
    for event in events:
        if event.kind == "round":
            round_ = event.amount
        elif event.seat != RIVAL:
            has_played_since |= event.kind == "column"
        elif event.kind == "column":
            turns = [*([] if has_played_since else turns), RivalTurn(round_, event.piece, event.place)]
            has_played_since = False
        elif event.kind == "snatched":
            turns[-1].cleared.append(event.piece)
        elif event.kind == "card lost":
            turns[-1].taken = event.piece
    return turns
