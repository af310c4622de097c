"""Features of how well a cabinet's two ends match the items left in the built-in deck."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from trinketry.games.wunderkammer.rules.components import ITEMS


class Ends(NamedTuple):
    features: list[float]  # how much of the deck would score here, and how many categories show
    fit: int  # tenths of a point, that the average item would score
    pairs: int  # a bit for each item that would score 2 or more


def as_bits(items: Iterable[int]) -> int:
    return sum(1 << item for item in items)


@cache
def _sharing(item: int) -> list[int]:
    """Return masks of the items that share at least one, two and three categories with this one."""
    return [
        as_bits(n for n, mask in ITEMS.items() if (mask & ITEMS[item]).bit_count() >= k) for k in (1, 2, 3)
    ]


def describe_ends(one: int, other: int, deck: int) -> Ends:
    fits = [(a | b) & deck for a, b in zip(_sharing(one), _sharing(other), strict=True)]
    counts, size = [items.bit_count() for items in fits], deck.bit_count()
    shares = [4 * count / size - usual for count, usual in zip(counts, (3, 2, 1), strict=True)]
    small, large = sorted((ITEMS[one].bit_count(), ITEMS[other].bit_count()))
    features = [*shares, large - 3, small - 3, (ITEMS[one] | ITEMS[other]).bit_count() - 5]
    return Ends(features, 10 * sum(counts) // size, fits[1])
