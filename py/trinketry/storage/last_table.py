"""The table that was last set up for each game, with everyone on this device. Play sets it again."""

from typing import Any, NamedTuple

from trinketry.games import GAMES
from trinketry.match.record import Record, Seat
from trinketry.storage import people
from trinketry.storage.store import PREFIX, LenientStore, Store, read_object, write_object

TABLE_PREFIX = PREFIX + "table:"
VERSION = 1

USUAL_BOT = Seat("medium")
USUAL_SEATS = (Seat(), USUAL_BOT, USUAL_BOT)


class LastTable(NamedTuple):
    seats: tuple[Seat, ...]
    options: dict[str, str]  # all of the game's
    box: str = ""  # the key of one of this device's boxes, which may since have been deleted


def load(store: Store, game: str) -> LastTable:
    """The usual table, if there is none that can be read."""
    stored = read_object(store.get(TABLE_PREFIX + game)) or {}
    usual = LastTable(USUAL_SEATS, {name: values[0] for name, values in GAMES[game].options.items()})
    table = _read(stored, game) or usual
    return table._replace(seats=people.load(store).renamed(table.seats))


def remember(store: LenientStore, game: str, table: LastTable) -> None:
    """What a newer version has written stays untouched, as do fields that another release has added."""
    stored = read_object(store.get(TABLE_PREFIX + game)) or {}
    version = stored.get("version")
    if not (isinstance(version, int) and version > VERSION):
        store.set(TABLE_PREFIX + game, write_object(stored | {"version": VERSION, **table._asdict()}))


def _read(stored: dict[str, Any], game: str) -> LastTable | None:
    try:
        seats = tuple(Seat(kind, name) for kind, name in stored["seats"])
        record = Record(GAMES[game], seats, dict(stored["options"]), seed=0, id="")
    except (KeyError, TypeError, ValueError):
        return None
    is_sound = stored.get("version") == VERSION and record.people() and isinstance(stored.get("box"), str)
    return LastTable(seats, dict(record.options), stored["box"]) if is_sound else None
