"""The Whatnot Cabinet's table and components, as plain data."""

from collections.abc import Sequence
from typing import Any

from trinketry.games.whatnot.rules.components import (
    CELLS,
    COLOURS,
    CURIOS,
    EMPTY,
    ROWS,
    TILES,
    TYPES,
    colour_of,
    has_crown,
    is_curio,
    printed_column,
    type_of,
)
from trinketry.games.whatnot.rules.needs import CountNeed, Curiosity, Need
from trinketry.games.whatnot.rules.position import NOBODY, RIVAL, Position, Task
from trinketry.games.whatnot.rules.scoring import NO_TOKEN

_PHASES = {
    Task.CHOOSE_COLUMN: "column",
    Task.DISCARD: "discard",
    Task.TAKE_KEPT: "take",
    Task.TAKE_ONE_LEAVE_ONE: "take",
    Task.TAKE_OUTDOORS: "take",
    Task.PLACE: "place",
}


def table(seen: Position) -> dict[str, Any]:
    """Describe a position as JSON data. It must have been through `seen_by`."""
    tokens = [[None if token == NO_TOKEN else token for token in own] for own in seen.tokens]
    rival_deck = [card for card in range(len(CURIOS)) if seen.players == 1 and card not in seen.rival_cards]
    return {
        "phase": _PHASES[seen.tasks[-1]] if seen.tasks else "over",
        "tiles": {name: _traits(tile) for tile, name in enumerate(TILES)},
        "cabinets": [dict(zip(CELLS, map(_name, own), strict=True)) for own in seen.cabinets],
        "tokens": [{"rows": own[: len(ROWS)], "columns": own[len(ROWS) :]} for own in tokens],
        "points": seen.breakdown(),
        "outdoors": [TILES[tile] for tile in seen.outdoors],
        "drawn": [TILES[tile] for tile in seen.hand],
        "held": _name(seen.held),
        "bag": _counts(seen.bag),
        "bag_size": seen.bag_size(),
        "discards": _counts(seen.discards),
        "cards": [
            _card(seen.box.cards[card], holder) for card, holder in zip(seen.cards, seen.claims, strict=True)
        ],
        "wonder": TYPES[seen.wonder],
        "landscape": [_who(pawn) for pawn in seen.landscape],
        "landscape_points": list(seen.box.landscape),
        "columns": [_who(pawn) for pawn in seen.columns],
        "rival_deck": [_rival_card(card) for card in rival_deck],
    }


def _name(tile: int) -> str | None:
    return None if tile == EMPTY else TILES[tile]


def _who(holder: int) -> int | str | None:
    return {NOBODY: None, RIVAL: "rival"}.get(holder, holder)


def _counts(counts: Sequence[int]) -> dict[str, int]:
    return {name: count for name, count in zip(TILES, counts, strict=True) if count}


def _traits(tile: int) -> dict[str, Any]:
    if not is_curio(tile):
        return {"colour": None, "type": None, "crown": False}
    return {"colour": COLOURS[colour_of(tile)], "type": TYPES[type_of(tile)], "crown": has_crown(tile)}


def _rival_card(card: int) -> dict[str, Any]:
    return {
        "colour": COLOURS[colour_of(card)],
        "type": TYPES[type_of(card)],
        "column": printed_column(card) + 1,
    }


def _card(card: Curiosity, holder: int) -> dict[str, Any]:
    needs = [_need(need) for need in card.needs]
    return {"id": card.id, "name": card.name, "points": card.points, "needs": needs, "holder": _who(holder)}


def _need(need: Need) -> dict[str, Any]:
    """Describe a need as a box file does, but with every key, and with the cells of each such shape."""
    if isinstance(need, CountNeed):
        return {"count": need.number, "of": need.of}
    return {
        "shape": need.shape if isinstance(need.shape, str) else [CELLS[cell] for cell in need.shape],
        "places": [[CELLS[cell] for cell in cells] for cells in need.shapes],
        "same": list(need.same),
        "different": list(need.different),
        "only": need.only or None,
        "times": need.times,
    }
