"""A box of The Whatnot Cabinet, from JSON and back."""

import re
from collections.abc import Sequence
from typing import Any

from trinketry.engine.boxes.reading import (
    BadBox,
    BoxFormat,
    at,
    check_choice,
    check_int,
    check_list,
    check_name,
    check_object,
    check_unique,
    quoted,
)
from trinketry.games.whatnot.rules.box import BUILT_IN, CURIOSITIES, WhatnotBox
from trinketry.games.whatnot.rules.components import CELLS, LANDSCAPE_POINTS, SWEEP, TILES
from trinketry.games.whatnot.rules.needs import (
    COUNTABLE,
    SHAPES,
    SHOWING,
    TRAITS,
    Cells,
    CountNeed,
    Curiosity,
    Need,
    ShapeNeed,
)
from trinketry.i18n import _, ngettext

FEWEST_CARDS, MOST_CARDS, MOST_NEEDS, MOST_TIMES, MOST_POINTS = 5, 48, 3, 4, 9
MOST_OF_A_CURIO, MOST_OF_A_SPECIAL = 5, 10
FEWEST_CURIOS = {"1-2": 36, "3-4": 60}  # so that a draw is always possible
PLAYERS = {"1-2": 2, "3-4": 3}


def _read(data: dict[str, Any], is_draft: bool) -> WhatnotBox:
    spaces = check_list(data.get("landscape", LANDSCAPE_POINTS[:3]), 3, 3, _("the landscape’s spaces"))
    landscape = [check_int(points, 0, MOST_POINTS, _("a landscape space’s points")) for points in spaces]
    with at(_("tiles")):
        bags = check_object(data.get("tiles", {}), optional=FEWEST_CURIOS)
    small, large = (_bag(bags[size], size) if size in bags else [] for size in FEWEST_CURIOS)
    fewest = 0 if is_draft else FEWEST_CARDS
    cards = _cards(data["curiosities"], fewest) if "curiosities" in data else CURIOSITIES
    return WhatnotBox(cards, landscape, small, large)


def _missing(box: WhatnotBox) -> list[str]:
    short = FEWEST_CARDS - len(box.cards)
    return [ngettext("It needs {n} more card.", "It needs {n} more cards.", short)] if short > 0 else []


def _built_in() -> dict[str, Any]:
    return {
        "landscape": list(BUILT_IN.landscape[:3]),
        "tiles": {
            size: {tile: count for tile, count in zip(TILES, BUILT_IN.bag(players), strict=True) if count}
            for size, players in PLAYERS.items()
        },
        "curiosities": [
            {
                "id": card.id,
                "name": card.name,
                "points": card.points,
                "needs": list(map(_need_json, card.needs)),
            }
            for card in CURIOSITIES
        ],
    }


def _place(path: Sequence[str | int]) -> str:
    match path:
        case ("curiosities", int(index), *_rest):
            return _("card {number}", number=index + 1)
        case ("tiles", "1-2" | "3-4" as players):
            return _("tiles for {size} players", size=players)
    return ""


FORMAT = BoxFormat(("landscape", "tiles", "curiosities"), _built_in, _read, _missing, _place)


def read_need(data: object) -> Need:
    if isinstance(data, dict) and {"shape", "count"} <= data.keys():
        raise BadBox(_("a need has a shape or a count, not both"))
    if isinstance(data, dict) and "shape" not in data and data.keys() & {"count", "of"}:
        fields = check_object(data, ("count", "of"))
        count = check_int(fields["count"], 1, len(CELLS), _("the count"))
        return CountNeed(count, check_choice(fields["of"], COUNTABLE, _("what is counted")))
    fields = check_object(data, ("shape",), ("same", "different", "only", "times"))
    same, different = (_traits(fields, key) for key in ("same", "different"))
    if both := sorted({*same} & {*different}):
        raise BadBox(_("{trait} is in both same and different", trait=both[0]))
    only = (
        check_choice(fields["only"], SHOWING, _("what the shape is limited to")) if "only" in fields else ""
    )
    times = check_int(fields.get("times", 1), 1, MOST_TIMES, _("the number of times"))
    return ShapeNeed(_shape(fields["shape"]), same, different, only, times)


def _bag(data: object, size: str) -> list[int]:
    with at(_("tiles for {size} players", size=size)):
        for tile in data if isinstance(data, dict) else ():
            if tile not in TILES:
                raise BadBox(_("there is no tile {tile}; names look like red-leaf", tile=quoted(tile)))
        counts, bag = check_object(data, optional=TILES), []
        for number, tile in enumerate(TILES):
            most = MOST_OF_A_CURIO if number < SWEEP else MOST_OF_A_SPECIAL
            bag.append(check_int(counts.get(tile, 0), 0, most, _("the count of {tile}", tile=tile)))
        if (curios := sum(bag[:SWEEP])) < (least := FEWEST_CURIOS[size]):
            raise BadBox(_("there must be at least {least} curios, not {count}", least=least, count=curios))
    return bag


def _cards(data: object, fewest: int) -> list[Curiosity]:
    cards: list[Curiosity] = []
    listed = check_list(data, fewest, MOST_CARDS, _("the Curiosity cards"))
    for number, entry in enumerate(listed, 1):
        with at(_("card {number}", number=number)):
            card = _card(check_object(entry, ("id", "name", "points", "needs")))
            if any(other.id == card.id for other in cards):
                raise BadBox(_("an earlier card has the id {id}", id=card.id))
            cards.append(card)
    return cards


def _card(data: dict[str, Any]) -> Curiosity:
    if not (isinstance(data["id"], str) and re.fullmatch("[a-z0-9-]{1,24}", data["id"])):
        cause = _(
            "an id has 1 to 24 lower-case letters, digits and hyphens, unlike {id}", id=quoted(data["id"])
        )
        raise BadBox(cause)
    points = check_int(data["points"], 1, MOST_POINTS, _("its points"))
    needs = check_list(data["needs"], 1, MOST_NEEDS, _("its needs"))
    return Curiosity(data["id"], check_name(data["name"]), points, tuple(map(read_need, needs)))


def _shape(value: object) -> str | Cells:
    if not isinstance(value, list | tuple):
        return check_choice(value, SHAPES, _("the shape"))
    if not value:
        raise BadBox(_("the shape has no cells"))
    for cell in value:
        if cell not in CELLS:
            raise BadBox(_("there is no cell {cell}", cell=quoted(cell)))
    return check_unique([CELLS.index(cell) for cell in value], value)


def _traits(fields: dict[str, Any], key: str) -> tuple[str, ...]:
    subject = _("what must be the same") if key == "same" else _("what must be different")
    listed = check_list(fields.get(key, []), 0, len(TRAITS), subject)
    return check_unique([check_choice(trait, TRAITS, subject) for trait in listed], listed)


def _need_json(need: Need) -> dict[str, Any]:
    if isinstance(need, CountNeed):
        return {"count": need.number, "of": need.of}
    shape = need.shape if isinstance(need.shape, str) else [CELLS[cell] for cell in need.shape]
    tests = {"same": list(need.same), "different": list(need.different), "only": need.only}
    times = {"times": need.times} if need.times > 1 else {}
    return {"shape": shape, **{key: value for key, value in tests.items() if value}, **times}
