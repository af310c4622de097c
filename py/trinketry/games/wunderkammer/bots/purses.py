"""Numbers each set of money cards, so that the search can add and subtract sets as integers."""

from bisect import bisect_left
from functools import lru_cache
from operator import le

from trinketry.games.wunderkammer.rules.purse import Purse

SHARES = 20  # the networks count money in so many parts of a full purse, rounding up


class MoneyIndex:
    def __init__(self, purse: Purse) -> None:
        self.money = sorted(purse.worth)
        self.numbers = {money: number for number, money in enumerate(self.money)}
        self.worth = [purse.worth[money] for money in self.money]
        self.shares = [-(-SHARES * worth // purse.total) for worth in self.worth]
        self.cards = list(map(sum, self.money))
        self.coarseness = -(-SHARES * purse.denominations[0] // purse.total) - 1  # of the smallest card
        self._bids = [self.numbers[bid] for bid in purse.bids]
        self.cheapest = lru_cache(maxsize=None)(self._cheapest)

    def _cheapest(self, hand: int, least: int) -> int:
        """Return the cheapest cards in `hand` worth at least `least`, keeping small change, or 0 if none."""
        if least > self.worth[hand]:
            return 0
        held, start = self.money[hand], bisect_left(self._bids, least, key=self.worth.__getitem__)
        return next((bid for bid in self._bids[start:] if all(map(le, self.money[bid], held))), 0)


@lru_cache(maxsize=4)
def purses_of(purse: Purse) -> MoneyIndex:
    return MoneyIndex(purse)
