"""Wunderkammer's table and components, as plain data."""

from typing import Any

from trinketry.games.wunderkammer.rules.components import categories_in
from trinketry.games.wunderkammer.rules.game import NO_ITEM, NOBODY, Phase, Wunderkammer

_PHASES = {Phase.AUCTION: "bid", Phase.PICKING: "pick", Phase.PLACING: "place", Phase.OVER: "over"}


def table(seen: Wunderkammer) -> dict[str, Any]:
    """Describe a position as JSON data. It must have been through `seen_by`."""
    box = seen.box

    def item(number: int) -> dict[str, Any]:
        categories = [box.categories[bit] for bit in categories_in(box.items[number])]
        return {"number": number, "name": box.item_names[number], "categories": categories}

    return {
        "phase": _PHASES[seen.phase],
        "payment": seen.payment,
        "categories": list(box.categories),
        "cabinets": [[item(number) for number in cabinet] for cabinet in seen.cabinets],
        "offer": [item(number) for number in seen.unpicked()],
        "picks": [None if number == NO_ITEM else item(number) for number in seen.picks],
        "deck": [item(number) for number in seen.deck],
        "purses": [box.purse.cards(money) for money in seen.hands],
        "bids": [box.purse.cards(money) for money in seen.laid],
        "spent": [box.purse.cards(money) for money in seen.spent],
        "high_bid": seen.high_bid,
        "dealer": seen.dealer,
        "priority": [None if seat == NOBODY else seat for seat in seen.priority],
    }
