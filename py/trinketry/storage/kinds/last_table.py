"""The seats and options of the last local game of each title, which Home's Play button reuses."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from trinketry.engine.record import Record, Seat
from trinketry.games import GAMES
from trinketry.i18n import N_
from trinketry.storage.collection import Storage
from trinketry.storage.credit import USUAL_BOT
from trinketry.storage.kind import Kind, UnreadableError
from trinketry.storage.kinds import people
from trinketry.storage.kinds.save import Save

NEWCOMERS_BOT = Seat("easy")
USUAL_PLAYERS = 3


class LastTable(NamedTuple):
    seats: tuple[Seat, ...]
    options: dict[str, str]  # all of the game's
    box: str = ""  # a built-in box's name, or the key of an own box, which may be gone; empty for the usual


def _read(game: str, data: dict[str, Any]) -> LastTable:
    seats = tuple(Seat(kind, name) for kind, name in data["seats"])
    record = Record(GAMES[game], seats, dict(data["options"]), seed=0, id="")
    if not (record.people() and isinstance(data["box"], str)):
        raise UnreadableError
    return LastTable(seats, dict(record.options), data["box"])


LAST_TABLES = Kind[LastTable]("table", N_("the table for Play"), _read, LastTable._asdict)


def usual(game: str, opponent: Seat = USUAL_BOT) -> LastTable:
    """Return the table for a first game: a person and two opponents, as far as the game allows."""
    rules = GAMES[game]
    players = min(rules.players, key=lambda count: abs(count - USUAL_PLAYERS))
    options = {name: values[0] for name, values in rules.options.items()}
    return LastTable((Seat(), *[opponent] * (players - 1)), options)


def default_bot(store: Storage, game: str, saves: Iterable[Save]) -> Seat:
    """Return the bot for a seat that nobody has chosen: easy, until bots are beaten or a table is set up.

    A challenge does not count, since its rivals and its deal are not those of an ordinary game.
    """
    if store[LAST_TABLES].get(game):
        return USUAL_BOT
    won = (save.summary for save in saves if not save.challenge and {*save.mine} & {*save.summary.winners})
    has_won = any(summary.game == game and any(seat.is_bot for seat in summary.seats) for summary in won)
    return USUAL_BOT if has_won else NEWCOMERS_BOT


def load(store: Storage, game: str, saves: Iterable[Save]) -> LastTable:
    """Return the game's last table with the people's current names, or the default table."""
    table = store[LAST_TABLES].get(game) or usual(game, default_bot(store, game, saves))
    return table._replace(seats=people.load(store).renamed(table.seats))


def remember(store: Storage, game: str, table: LastTable) -> None:
    store[LAST_TABLES].put(game, table._replace(options=dict(table.options)))
