"""What a tap does to the score pad, and the finished table that the pad stands for."""

from trinketry.app.form import tidy_name
from trinketry.app.pad_messages import PadField
from trinketry.games.whatnot.box import WhatnotBox
from trinketry.games.whatnot.components import CELLS, CROWNED, EMPTY, LINES
from trinketry.games.whatnot.needs import Curiosity
from trinketry.games.whatnot.rules import Whatnot
from trinketry.games.whatnot.scoring import NO_TOKEN, best_token, is_full
from trinketry.match.record import MAX_NAME
from trinketry.storage.pad import Pad, Sheet


def marked(pad: Pad, field: PadField, value: str) -> Pad:
    sheet = pad.sheets[pad.seat]
    match field:
        case PadField.PLAYERS:
            sheets = tuple(sheet._replace(spaces=sheet.spaces[: pawns(int(value))]) for sheet in pad.sheets)
            return _turned_to(pad._replace(players=int(value), sheets=sheets), min(pad.seat, int(value) - 1))
        case PadField.SEAT:
            return _turned_to(pad, min(int(value), pad.players - 1))
        case PadField.WONDER:
            return pad._replace(wonder=int(value))
        case PadField.BOX:
            return pad._replace(box=value)
        case PadField.CELL:
            return pad._replace(cell=int(value), is_open=True)
        case PadField.TILE:
            onward = _next_empty(sheet, pad.cell)
            placed = _with_tile(pad, pad.cell, int(value))._replace(cell=onward, is_open=onward != pad.cell)
            return placed if pad.is_open else pad
        case PadField.CROWN:
            tile = sheet.tiles[int(value)]
            return pad if tile == EMPTY else _with_tile(pad, int(value), (tile + CROWNED) % (2 * CROWNED))
        case PadField.SPACE:
            return _with_pawn(pad, int(value))
        case PadField.NAME:
            return _with_sheet(pad, sheet._replace(name=tidy_name(value)[:MAX_NAME]))
        case PadField.CARD_POINTS:
            return _with_sheet(pad, sheet._replace(card_points=int(value)))
        case PadField.DIPS:
            return _with_sheet(pad, sheet._replace(dips=int(value)))
        case PadField.CLEAR | PadField.UNDO:
            return pad


def cleared(pad: Pad) -> Pad:
    """For the same people's next game."""
    return Pad(tuple(Sheet(sheet.name) for sheet in pad.sheets), pad.players, box=pad.box)


def pawns(players: int) -> int:
    return 2 if players <= 2 else 1


def finished_table(pad: Pad, box: WhatnotBox) -> Whatnot:
    """The game's own rules score it. Each player's cards count as one, worth what they come to."""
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
        for space in sheet.spaces:
            state.landscape[space] = seat
    return state


def _turned_to(pad: Pad, seat: int) -> Pad:
    tiles = pad.sheets[seat].tiles
    return pad._replace(seat=seat, cell=tiles.index(EMPTY) if EMPTY in tiles else 0, is_open=EMPTY in tiles)


def _with_sheet(pad: Pad, sheet: Sheet) -> Pad:
    return pad._replace(sheets=(*pad.sheets[: pad.seat], sheet, *pad.sheets[pad.seat + 1 :]))


def _with_tile(pad: Pad, cell: int, tile: int) -> Pad:
    sheet = pad.sheets[pad.seat]
    return _with_sheet(pad, sheet._replace(tiles=(*sheet.tiles[:cell], tile, *sheet.tiles[cell + 1 :])))


def _next_empty(sheet: Sheet, cell: int) -> int:
    onward = [(cell + step) % len(CELLS) for step in range(1, len(CELLS))]
    return next((other for other in onward if sheet.tiles[other] == EMPTY), cell)


def _with_pawn(pad: Pad, space: int) -> Pad:
    """A space holds one pawn, and a second tap lifts it."""
    own = pad.sheets[pad.seat].spaces
    lifted = [sheet._replace(spaces=tuple(s for s in sheet.spaces if s != space)) for sheet in pad.sheets]
    pad = pad._replace(sheets=tuple(lifted))
    if space in own:
        return pad
    return _with_sheet(pad, pad.sheets[pad.seat]._replace(spaces=(*own, space)[-pawns(pad.players) :]))
