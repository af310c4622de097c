"""What a seat's ends and money say about its chances between rounds, with the built-in components."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise
from math import floor, frexp, ldexp

from trinketry.bots.wunderkammer.purses import purses_of
from trinketry.games.wunderkammer.box import BUILT_IN
from trinketry.games.wunderkammer.components import ITEMS

_PURSES = purses_of(BUILT_IN.purse)
_WORTH = _PURSES.worth
_KNOTS = (0, 2, 5, 9, 14, 20)  # money is worth a different amount between each two
_LN2 = 0.6931471805599453


def as_bits(items: Iterable[int]) -> int:
    return sum(1 << item for item in items)


@cache
def _sharing(item: int) -> list[int]:
    """The items that share at least one category with this, at least two, and at least three."""
    return [
        as_bits(n for n, mask in ITEMS.items() if (mask & ITEMS[item]).bit_count() >= k) for k in (1, 2, 3)
    ]


def ends_features(one: int, other: int, deck: int) -> list[float]:
    """How much of the deck would score at these ends, and how many categories they show."""
    fits = [((a | b) & deck).bit_count() for a, b in zip(_sharing(one), _sharing(other), strict=True)]
    shares = [4 * count / deck.bit_count() - usual for count, usual in zip(fits, (3, 2, 1), strict=True)]
    small, large = sorted((ITEMS[one].bit_count(), ITEMS[other].bit_count()))
    return [*shares, large - 3, small - 3, (ITEMS[one] | ITEMS[other]).bit_count() - 5]


@cache
def _own_features(purse: int) -> list[float]:
    bands = [(max(low, min(_WORTH[purse], high)) - low) / 4 for low, high in pairwise(_KNOTS)]
    return [*bands, _PURSES.money[purse][0] / 2]


def purse_features(purses: Sequence[int], dealer: int, seat: int) -> list[float]:
    """The seat's money, its small change, how it compares with the rivals', and when it bids."""
    money, rivals = _WORTH[purses[seat]], len(purses) - 1
    richer = lead = 0
    for purse in purses:
        if gap := money - _WORTH[purse]:
            richer += 1 if gap > 0 else -1
            lead += 4 if gap > 4 else max(gap, -4)
    features = [
        *_own_features(purses[seat]),
        richer / rivals,
        lead / 4 / rivals,
        richer == rivals,
        0,
        0,
        0,
        0,
        0,
        1,
    ]
    features[9 + (seat - dealer) % len(purses)] = 1
    return features


def dot(weights: Sequence[float], features: Sequence[float]) -> float:
    """Added in order, since `sum` rounds differently from Python 3.12 on."""
    total = 0.0
    for weight, feature in zip(weights, features, strict=True):
        total += weight * feature
    return total


# The two below use only arithmetic that rounds alike everywhere, which `math.exp2` and `math.log2` do not.


def exp2(x: float) -> float:
    whole = floor(x + 0.5)
    y = (x - whole) * _LN2
    return ldexp((12 + y * (6 + y)) / (12 - y * (6 - y)), whole)


def log2(x: float) -> float:
    fraction, whole = frexp(x)
    y = (fraction - 1) / (fraction + 1)
    return whole + 2 * y * (1 + y * y * (1 / 3 + y * y * (1 / 5 + y * y / 7))) / _LN2
