"""What a tap does to the score pad, and the finished table that the pad stands for."""

from trinketry.app.form import tidy_name
from trinketry.engine.record import MAX_NAME
from trinketry.games.whatnot.rules.box import WhatnotBox
from trinketry.games.whatnot.rules.components import CELLS, CROWNED, EMPTY, LINES, has_crown
from trinketry.games.whatnot.rules.game import Whatnot
from trinketry.games.whatnot.rules.needs import Curiosity
from trinketry.games.whatnot.rules.scoring import NO_TOKEN, best_token, is_full
from trinketry.games.whatnot.score_pad.messages import PadField
from trinketry.games.whatnot.score_pad.stored import Pad, Sheet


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
