"""The score pad's data, what a tap does to it, and the game that it stands for. See docs/formats.md."""

from typing import Any, NamedTuple

from trinketry.app.form import tidy_name
from trinketry.engine.record import MAX_NAME, fits_a_name
from trinketry.games.whatnot.rules.box import WhatnotBox
from trinketry.games.whatnot.rules.components import (
    CELLS,
    CROWNED,
    EMPTY,
    LINES,
    SPACES,
    SWEEP,
    TYPES,
    has_crown,
)
from trinketry.games.whatnot.rules.game import Whatnot
from trinketry.games.whatnot.rules.needs import Curiosity
from trinketry.games.whatnot.rules.scoring import NO_TOKEN, best_token, is_full
from trinketry.games.whatnot.score_pad.messages import PadField
from trinketry.i18n import N_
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


def _read(_id: str, data: dict[str, Any]) -> Pad:
    sheets = tuple(_sheet(sheet) for sheet, _seat in zip(data["sheets"], range(MOST_PLAYERS), strict=True))
    players = _among(data["players"], range(1, MOST_PLAYERS + 1))
    wonder = _among(data["wonder"], range(EMPTY, len(TYPES)))
    seat, cell = _among(data["seat"], range(players)), _among(data["cell"], range(len(CELLS)))
    return Pad(sheets, players, wonder, str(data["box"]), seat, cell, data["is_open"] is True)


def _write(pad: Pad) -> dict[str, Any]:
    return pad._asdict() | {"sheets": [sheet._asdict() for sheet in pad.sheets]}


PAD = Kind[Pad]("pad", N_("the score pad"), _read, _write, is_single=True)
KINDS = (PAD,)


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


def marked(pad: Pad, field: PadField, value: str) -> Pad:
    """Return the pad after one tap or one edit of a field."""
    sheet = pad.sheets[pad.seat]
    match field:
        case PadField.PLAYERS:
            return turned_to(pad._replace(players=int(value)), pad.seat)
        case PadField.SEAT:
            return turned_to(pad, int(value))
        case PadField.WONDER:
            return pad._replace(wonder=int(value))
        case PadField.BOX:
            return pad._replace(box=value)
        case PadField.CELL:
            return pad._replace(cell=int(value), is_open=True)
        case PadField.TILE | PadField.CROWN | PadField.EMPTY:
            return _in_cabinet(pad, field, int(value))
        case PadField.SPACE:
            return _with_pawn(pad, int(value))
        case PadField.NAME:
            return with_sheet(pad, sheet._replace(name=tidy_name(value)[:MAX_NAME]))
        case PadField.CARD_POINTS:
            return with_sheet(pad, sheet._replace(card_points=int(value)))
        case PadField.DIPS:
            return with_sheet(pad, sheet._replace(dips=int(value)))
        case PadField.CLEAR:  # for the same people's next game
            return Pad(tuple(Sheet(sheet.name) for sheet in pad.sheets), pad.players, box=pad.box)
        case PadField.UNDO:
            return pad


def next_cell(pad: Pad) -> int | None:
    """Return where the next curio goes: the selected cell if it is open, or else any next empty one."""
    if pad.is_open:
        return pad.cell
    onward = ((pad.cell + step) % len(CELLS) for step in range(len(CELLS)))
    return next((cell for cell in onward if pad.sheets[pad.seat].tiles[cell] == EMPTY), None)


def pawns(players: int) -> int:
    return 2 if players <= 2 else 1


def spaces_of(pad: Pad, seat: int) -> tuple[int, ...]:
    """Return the spaces that count. A second pawn stays on its sheet, in case it counts again."""
    return pad.sheets[seat].spaces[: pawns(pad.players)]


def finished_table(pad: Pad, box: WhatnotBox) -> Whatnot:
    """Return the pad as a finished game, for the rules to score. Each player's cards become one card."""
    sheets = pad.sheets[: pad.players]
    cards = [Curiosity("", "", sheet.card_points, ()) for sheet in sheets]
    state = Whatnot(pad.players, WhatnotBox(cards, box.landscape))
    state.tasks, state.wonder = [], pad.wonder
    state.cards, state.claims = list(range(pad.players)), list(range(pad.players))
    state.landscape = [EMPTY] * len(state.landscape)
    for seat, sheet in enumerate(sheets):
        cabinet = state.cabinets[seat] = list(sheet.tiles)
        lines = range(len(LINES))
        state.tokens[seat] = [best_token(cabinet, n) if is_full(cabinet, n) else NO_TOKEN for n in lines]
        state.dips[seat] = sheet.dips
        for space in spaces_of(pad, seat):
            state.landscape[space] = seat
    return state


def turned_to(pad: Pad, seat: int) -> Pad:
    """Show a player's sheet, or else the last player's, with its first empty cell selected."""
    seat = min(seat, pad.players - 1)
    tiles = pad.sheets[seat].tiles
    return pad._replace(seat=seat, cell=tiles.index(EMPTY) if EMPTY in tiles else 0, is_open=EMPTY in tiles)


def with_sheet(pad: Pad, sheet: Sheet) -> Pad:
    """Replace the sheet in view."""
    return pad._replace(sheets=(*pad.sheets[: pad.seat], sheet, *pad.sheets[pad.seat + 1 :]))


def _in_cabinet(pad: Pad, field: PadField, number: int) -> Pad:
    """Place the curio `number`, or crown or empty that cell. A curio keeps the crown of one it replaces."""
    tiles = pad.sheets[pad.seat].tiles
    if field is PadField.TILE:
        cell = next_cell(pad)
        return pad if cell is None else _with_tile(pad, cell, number + CROWNED * has_crown(tiles[cell]))
    if field is PadField.EMPTY or tiles[number] == EMPTY:
        return _with_tile(pad, number, EMPTY)
    return _with_tile(pad, number, (tiles[number] + CROWNED) % (2 * CROWNED))


def _with_tile(pad: Pad, cell: int, tile: int) -> Pad:
    """Set a cell's tile. The cell stays selected so that it can be crowned, but is no longer open."""
    sheet = pad.sheets[pad.seat]
    changed = with_sheet(pad, sheet._replace(tiles=(*sheet.tiles[:cell], tile, *sheet.tiles[cell + 1 :])))
    return changed._replace(cell=cell, is_open=tile == EMPTY)


def _with_pawn(pad: Pad, space: int) -> Pad:
    """Put the player's pawn on a space, or lift it if it is there. A space holds one pawn."""
    own = spaces_of(pad, pad.seat)
    moved = tuple(s for s in own if s != space) if space in own else (*own, space)[-pawns(pad.players) :]
    lifted = (sheet._replace(spaces=tuple(s for s in sheet.spaces if s != space)) for sheet in pad.sheets)
    return with_sheet(pad._replace(sheets=tuple(lifted)), pad.sheets[pad.seat]._replace(spaces=moved))
