"""What a box of The Whatnot Cabinet holds, and the built-in one."""

from collections.abc import Sequence

from trinketry.engine.box import Box
from trinketry.games.whatnot.rules.components import COLUMNS, LANDSCAPE_POINTS, ROWS, SPACES, full_bag
from trinketry.games.whatnot.rules.needs import CountNeed, Curiosity, Need, ShapeNeed
from trinketry.i18n import N_

COLOUR, TYPE = ("colour",), ("type",)


def _card(name: str, points: int, *needs: Need) -> Curiosity:
    return Curiosity(name.lower().replace(" ", "-"), name, points, needs)


# The sixteen built-in Curiosity cards. Their order is frozen.
CURIOSITIES = (
    _card(N_("Four corners"), 1, ShapeNeed((0, 2, 9, 11))),
    _card(N_("Top and bottom"), 1, ShapeNeed(ROWS[0] + ROWS[3])),
    _card(N_("Bookends"), 2, ShapeNeed(COLUMNS[0] + COLUMNS[2])),
    _card(N_("Rainbow"), 2, CountNeed(5, "colours")),
    _card(N_("Naturalist"), 2, CountNeed(5, "types")),
    _card(N_("Royal collection"), 2, CountNeed(3, "crown")),
    _card(N_("Twins"), 2, ShapeNeed("pair", same=COLOUR + TYPE)),
    _card(N_("Tall story"), 2, ShapeNeed("column", different=TYPE)),
    _card(N_("Odd shelves"), 2, ShapeNeed("row", same=TYPE), ShapeNeed("row", different=TYPE)),
    _card(N_("Two sets"), 2, ShapeNeed("row", same=TYPE, times=2)),
    _card(N_("Favourite colour"), 3, CountNeed(5, "one-colour")),
    _card(N_("Specialist"), 3, CountNeed(5, "one-type")),
    _card(N_("Painted shelf"), 3, ShapeNeed("row", same=COLOUR)),
    _card(N_("Staircase"), 3, ShapeNeed("diagonal", same=TYPE)),
    _card(N_("Odd columns"), 3, ShapeNeed("column", same=COLOUR), ShapeNeed("column", different=COLOUR)),
    _card(N_("Colour block"), 4, ShapeNeed("square", same=COLOUR)),
)


class WhatnotBox(Box):
    game = "whatnot"

    def __init__(
        self,
        cards: Sequence[Curiosity] = CURIOSITIES,
        landscape: Sequence[int] = LANDSCAPE_POINTS,
        small_bag: Sequence[int] = (),
        large_bag: Sequence[int] = (),
    ) -> None:
        self.cards = tuple(cards)
        self.landscape = (*landscape, 0, 0)[:SPACES]  # the points of each space
        self._bags = tuple(small_bag or full_bag(2)), tuple(large_bag or full_bag(3))

    def bag(self, players: int) -> list[int]:
        """Return how many of each tile a table of this size plays with."""
        return list(self._bags[players > 2])


BUILT_IN = WhatnotBox()
