"""The Curiosity cards that only challenges have, as a box's file would hold them."""

from typing import Any

from trinketry.i18n import N_


def _card(name: str, points: int, *needs: dict[str, Any]) -> dict[str, Any]:
    return {"id": name.lower().replace(" ", "-"), "name": name, "points": points, "needs": list(needs)}


def _column(letter: str, only: str) -> dict[str, Any]:
    return {"shape": [f"{letter}{row}" for row in "1234"], "only": only}


_CARDS = (
    _card(N_("Tricolour"), 9, _column("a", "blue"), _column("b", "yellow"), _column("c", "red")),
    _card(N_("Blue moon"), 9, {"shape": "column", "only": "blue"}),
    _card(N_("The cross"), 9, {"shape": ["a1", "c1", "b2", "a3", "c3"], "same": ["type"]}),
    _card(N_("Mixed rows"), 9, {"shape": "row", "different": ["type"], "times": 4}),
    _card(N_("Mixed columns"), 9, {"shape": "column", "different": ["colour"], "times": 3}),
    _card(N_("Two leaves"), 4, {"shape": "pair", "only": "leaf"}),
    _card(N_("Two crystals"), 4, {"shape": "pair", "only": "crystal"}),
    _card(N_("Two bottles"), 4, {"shape": "pair", "only": "bottle"}),
    _card(N_("Two shells"), 4, {"shape": "pair", "only": "shell"}),
    _card(N_("Two animals"), 4, {"shape": "pair", "only": "animal"}),
)
CARDS = {card["id"]: card for card in _CARDS}
CARD_NAMES = {card["name"] for card in _CARDS}
