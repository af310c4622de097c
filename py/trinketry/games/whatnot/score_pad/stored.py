"""The score pad, for a game of The Whatnot Cabinet on a real table. docs/formats.md has the layout."""

from typing import Any, NamedTuple

from trinketry.engine.record import MAX_NAME, fits_a_name
from trinketry.games.whatnot.rules.components import CELLS, EMPTY, SPACES, SWEEP, TYPES
from trinketry.i18n import N_
from trinketry.storage.collection import Storage
from trinketry.storage.kind import Kind

MOST_PLAYERS, MOST_DIPS, MOST_CARD_POINTS = 4, 10, 45


class Sheet(NamedTuple):
    """What has been entered for one player."""

    name: str = ""
    tiles: tuple[int, ...] = (EMPTY,) * len(CELLS)
    card_points: int = 0
    dips: int = 0
    spaces: tuple[int, ...] = ()  # where their pawns finished, from 0


class Pad(NamedTuple):
    sheets: tuple[Sheet, ...] = (Sheet(),) * MOST_PLAYERS  # any beyond `players` wait, in case it rises
    players: int = 2
    wonder: int = EMPTY
    box: str = ""  # the key of the box whose landscape counts
    seat: int = 0  # the sheet in view
    cell: int = 0  # the selected one: the last that was tapped or filled
    is_open: bool = True  # the next curio goes into that cell, and not into the next empty one


def load(store: Storage) -> Pad:
    """Return the stored pad, or a fresh one if none can be read."""
    return store[PAD].get() or Pad()


def save(store: Storage, pad: Pad) -> None:
    store[PAD].put("", pad)


def _read(_id: str, data: dict[str, Any]) -> Pad:
    sheets = tuple(_sheet(sheet) for sheet, _seat in zip(data["sheets"], range(MOST_PLAYERS), strict=True))
    players = _among(data["players"], range(1, MOST_PLAYERS + 1))
    wonder = _among(data["wonder"], range(EMPTY, len(TYPES)))
    seat, cell = _among(data["seat"], range(players)), _among(data["cell"], range(len(CELLS)))
    return Pad(sheets, players, wonder, str(data["box"]), seat, cell, data["is_open"] is True)


def _write(pad: Pad) -> dict[str, Any]:
    return pad._asdict() | {"sheets": [sheet._asdict() for sheet in pad.sheets]}


PAD = Kind[Pad]("pad", N_("the score pad"), _read, _write, is_single=True)


def _sheet(data: Any) -> Sheet:
    return Sheet(
        "".join(filter(fits_a_name, str(data["name"])))[:MAX_NAME],
        tuple(_among(tile, range(EMPTY, SWEEP)) for tile, _ in zip(data["tiles"], CELLS, strict=True)),
        _among(data["card_points"], range(MOST_CARD_POINTS + 1)),
        _among(data["dips"], range(MOST_DIPS + 1)),
        tuple(_among(space, range(SPACES)) for space in data["spaces"]),
    )


def _among(value: Any, allowed: range) -> int:
    """Return a value as an int, or raise ValueError if it is not in the range."""
    return allowed[allowed.index(value)]
