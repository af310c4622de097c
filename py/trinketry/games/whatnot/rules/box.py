"""What a box of The Whatnot Cabinet holds."""

from collections.abc import Sequence

from trinketry.engine.box import Box
from trinketry.games.whatnot.rules.components import LANDSCAPE_POINTS, SPACES, full_bag
from trinketry.games.whatnot.rules.curiosities import CURIOSITIES
from trinketry.games.whatnot.rules.needs import Curiosity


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
