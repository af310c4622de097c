"""Encodes how plentiful each colour, type and curio is in the bag, for the network.

Each colour and type also has a *need*: a tuple of inputs that gives its supply, and the lines and cards that
wait for it. This is not a Curiosity card's `Need`.
"""

from collections.abc import Sequence

from trinketry.games.whatnot.bots.grid import TYPE
from trinketry.games.whatnot.bots.odds import Bag
from trinketry.games.whatnot.rules.components import CROWNED, DIP, SWEEP

COARSE = (0, 0, 1, 1, 2, 3, 3, 3)  # from eight steps to four


def _by_trait(curios: Sequence[int]) -> tuple[list[int], list[int]]:
    return [sum(curios[5 * n : 5 * n + 5]) for n in range(5)], [sum(curios[n::5]) for n in range(5)]


class Supply:
    """The contents of the bag, quantised to the few levels that the network was trained on."""

    def __init__(self, bag: Bag) -> None:
        self.size = sum(bag)
        curios = [bag[curio] + bag[curio + CROWNED] for curio in range(CROWNED)]
        crowns = sum(bag[CROWNED:SWEEP])
        self.counts, self.crowned = _by_trait(curios), _by_trait(bag[CROWNED:SWEEP])
        self.curios = [self.share(count, 40, 4) for count in curios]
        self.traits = [[self.share(count, 20, 7) for count in counts] for counts in self.counts]
        self.crowns = self.share(crowns, 20, 7)
        self.bonuses = self.share(crowns + bag[DIP], 16, 7)
        self.sweeps = self.share(bag[SWEEP], 24, 5)

    def share(self, count: int, scale: int, top: int) -> int:
        """Return `count` as a share of the bag, in steps of 1 / `scale`, rounded up and capped at `top`."""
        return min((count * scale + self.size - 1) // self.size, top)


NeedInputs = tuple[int, ...]

# Where each family of need inputs starts, and what it encodes.
_SHARE = 0  # of the bag
_COUNT = _SHARE + 2 * 16  # in the bag
_CROWNS = _COUNT + 2 * 7  # the share of the bag that has it and a crown
_WONDER = _CROWNS + 2 * 5
_TIME = _WONDER + 1  # the empty cells
LINE = _TIME + 2 * 13  # the state of a line that it would keep going
CARD = LINE + 2 * 8  # a card's hint: see card_progress.py
HINTS = 40
NEEDS = CARD + 16 * HINTS


def bare_needs(supply: Supply, wonder: int, trait: int, empties: int) -> list[NeedInputs]:
    """Return the need inputs of a trait's five values, without those from lines and cards."""
    return [
        (
            _SHARE + trait * 16 + supply.share(count, 32, 15),
            _COUNT + trait * 7 + min(count, 6),
            _CROWNS + trait * 5 + supply.share(supply.crowned[trait][value], 40, 4),
            *[_WONDER] * (trait == TYPE and value == wonder),
            _TIME + trait * 13 + empties,
        )
        for value, count in enumerate(supply.counts[trait])
    ]
