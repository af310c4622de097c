"""Sets of money cards as small numbers, which add and subtract without carrying."""

from functools import cache
from itertools import product

from trinketry.games.wunderkammer.components import BIDS, FULL_HAND, Money, minus, worth

PURSES: list[Money] = list(product(*(range(count + 1) for count in FULL_HAND)))
NUMBERS = {money: number for number, money in enumerate(PURSES)}
WORTH = [worth(money) for money in PURSES]


@cache
def cheapest(purse: int, least: int) -> int:
    """The cards that make this sum or the next above it, keeping the small change. 0 if there are none."""
    fitting = (bid for bid in BIDS if worth(bid) >= least and min(minus(PURSES[purse], bid)) >= 0)
    return NUMBERS[next(fitting, PURSES[0])]
