"""Sets of money cards as small numbers, which add and subtract without carrying."""

from functools import lru_cache

from trinketry.games.wunderkammer.purse import Purse


class Purses:
    def __init__(self, purse: Purse) -> None:
        self.money = sorted(purse.worth)
        self.numbers = {money: number for number, money in enumerate(self.money)}
        self.worth = [purse.worth[money] for money in self.money]
        self._purse = purse
        self.cheapest = lru_cache(maxsize=None)(self._cheapest)

    def _cheapest(self, hand: int, least: int) -> int:
        """The cards that make this sum or the next above it, keeping the small change. 0 if none do."""
        bids = self._purse.bids_from(self.money[hand])
        return next((self.numbers[self._purse.bids[bid]] for bid, value in bids if value >= least), 0)


@lru_cache(maxsize=4)
def purses_of(purse: Purse) -> Purses:
    return Purses(purse)
