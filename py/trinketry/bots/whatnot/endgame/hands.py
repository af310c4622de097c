"""Every hand of so many tiles that a bag can give, each as one bit of a big integer.

A question about all the hands, such as which hold both of two tiles, is then a single operation.
"""

from functools import lru_cache
from math import comb

from trinketry.bots.rng import Dice
from trinketry.bots.whatnot.columns import deals
from trinketry.bots.whatnot.odds import Bag

_MOST_HANDS = 30_000  # four draws from 30 tiles. With more hands than this, a sample stands for them
_SAMPLE = 4000


class Hands:
    def __init__(self, bag: Bag, draws: int) -> None:
        self.count, holding = _holding(sum(bag), min(draws, sum(bag)))
        self.all = (1 << self.count) - 1
        self.once, self.twice = [0] * len(bag), [0] * len(bag)  # for each tile, the hands with so many
        tiles = (tile for tile, copies in enumerate(bag) for _ in range(copies))
        for tile, hands in zip(tiles, holding, strict=True):
            self.twice[tile] |= self.once[tile] & hands
            self.once[tile] |= hands

    def with_both(self, tile: int, other: int) -> int:
        return self.twice[tile] if tile == other else self.once[tile] & self.once[other]


def _holding(size: int, draws: int) -> tuple[int, list[int]]:
    """How many hands there are, and those that hold each piece."""
    if comb(size, draws) <= _MOST_HANDS:
        return comb(size, draws), _every_hand(size, draws)
    return _some_hands(size, draws)


@lru_cache(maxsize=160)
def _every_hand(size: int, draws: int) -> list[int]:
    """The hands without the last piece come first, and then those with it."""
    if draws in (0, size):
        return [int(draws > 0)] * size
    without, fewer, start = (
        _every_hand(size - 1, draws),
        _every_hand(size - 1, draws - 1),
        comb(size - 1, draws),
    )
    last = (1 << comb(size - 1, draws - 1)) - 1
    return [*(low | high << start for low, high in zip(without, fewer, strict=True)), last << start]


@lru_cache(maxsize=16)
def _some_hands(size: int, draws: int) -> tuple[int, list[int]]:
    count, holding = _SAMPLE // size * size, [0] * size
    for number, pieces in enumerate(deals([1] * size, count, Dice([size]))):
        for piece in pieces[:draws]:
            holding[piece] |= 1 << number
    return count, holding
