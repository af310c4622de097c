"""The money cards that each player starts with. A set of them is a count of each denomination."""

from collections.abc import Sequence
from itertools import product
from operator import add, mul, sub

Money = tuple[int, ...]


def plus(money: Money, more: Money) -> Money:
    return tuple(map(add, money, more))


def minus(money: Money, less: Money) -> Money:
    return tuple(map(sub, money, less))


class Purse:
    """The starting money cards, with the value of every subset and the list of possible bids."""

    def __init__(self, cards: Sequence[int]) -> None:
        self.denominations = tuple(sorted(set(cards)))
        self.full: Money = tuple(map(cards.count, self.denominations))
        self.empty: Money = (0,) * len(self.full)
        self.total = sum(cards)
        self.worth = {
            money: sum(map(mul, money, self.denominations))
            for money in product(*(range(count + 1) for count in self.full))
        }
        # Every way to lay cards, by value and then by fewest cards, so the first legal one is the cheapest.
        self.bids = tuple(sorted(self.worth, key=lambda money: (self.worth[money], sum(money), money)))[1:]
        self._bids_from: dict[Money, list[tuple[int, int]]] = {}

    def cards(self, money: Money) -> list[int]:
        return [value for value, count in zip(self.denominations, money, strict=True) for _ in range(count)]

    def spelt(self, money: Money) -> str:
        return "+".join(map(str, self.cards(money)))

    def bids_from(self, hand: Money) -> list[tuple[int, int]]:
        """Each bid that the hand can lay, as (index in `bids`, value)."""
        if hand not in self._bids_from:
            self._bids_from[hand] = [
                (n, self.worth[bid]) for n, bid in enumerate(self.bids) if min(map(sub, hand, bid)) >= 0
            ]
        return self._bids_from[hand]
