"""What the bots read from a deck: the scale of its scores, and how well two ends match what is left of it.

Decks differ in what a point is worth, so the bots count in *steps*. A step is the same fraction of any deck's
spread of scores, and a tenth of a point in the first deck.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import combinations
from math import sqrt
from typing import NamedTuple

from trinketry.games.wunderkammer.rules.box import WunderkammerBox

FEWEST_STEPS, MOST_STEPS = 4, 14  # to a point
_STEPS_A_SPREAD = 7.4  # a spread is the standard deviation of what two items score side by side
_MOST_SHARED = 5


class Ends(NamedTuple):
    features: list[float]  # in tens of steps, and near 0 for ordinary ends
    fit: int  # the steps that the average item would score here, above what it would beside any one item
    wanted: int  # a bit for each item that would score more than is usual


def as_bits(items: Iterable[int]) -> int:
    return sum(1 << item for item in items)


class Deck:
    def __init__(self, items: Mapping[int, int]) -> None:
        self._items = items
        scores = [(one & other).bit_count() for one, other in combinations(items.values(), 2)]
        count, total = len(scores), sum(scores)
        spread = sqrt(count * sum(score * score for score in scores) - total * total) / count
        self.steps = max(FEWEST_STEPS, min(int(_STEPS_A_SPREAD / (spread or 0.1) + 0.5), MOST_STEPS))
        self.scale = 10 / self.steps  # how many of its points are worth one of the first deck's
        self.usual = total / count  # what two items score side by side
        self.most = max(scores)
        self._usual_steps, self._good = self.steps * total // count, min(total // count, _MOST_SHARED - 1)
        sizes = {item: mask.bit_count() for item, mask in items.items()}
        self._usual_size = sum(sizes.values()) / len(sizes)
        self._rich = as_bits(item for item, size in sizes.items() if size > self._usual_size)
        self._sharing: dict[int, list[int]] = {}

    def tens(self, points: int) -> int:
        """Convert a lead in points to tens of steps, rounding away from 0."""
        return (points * self.steps + 9) // 10 if points >= 0 else -self.tens(-points)

    def describe_ends(self, one: int, other: int, left: int) -> Ends:
        """Describe a cabinet with these items at its ends. `left` has a bit for each item still to come."""
        size, rich = left.bit_count() or 1, left & self._rich
        firsts, seconds = self._matches(one), self._matches(other)
        fits = [(a | b) & left for a, b in zip(firsts, seconds, strict=True)]
        counts = [items.bit_count() for items in fits]
        mean = sum(counts) / size
        worse, better = sorted(_points(matches, left) / size for matches in (firsts, seconds))
        points = (
            mean - self.usual,
            sum(count * (size - count) for count in counts) / size**2,  # what a choice of two items adds
            _points(fits, rich) / rich.bit_count() - mean if rich else 0.0,  # the items most often picked
            better - self.usual,
            worse - self.usual,
            (self._items[one].bit_count() + self._items[other].bit_count()) / 2 - self._usual_size,
        )
        fit = self.steps * sum(counts) // size - self._usual_steps
        return Ends([feature / self.scale for feature in points], fit, fits[self._good])

    def _matches(self, item: int) -> list[int]:
        """Return masks of the items that share at least one category with this one, two, and so on."""
        if item not in self._sharing:
            shared = {n: (mask & self._items[item]).bit_count() for n, mask in self._items.items()}
            self._sharing[item] = [
                as_bits(n for n, count in shared.items() if count > k) for k in range(_MOST_SHARED)
            ]
        return self._sharing[item]


def _points(matches: list[int], items: int) -> int:
    return sum((sharing & items).bit_count() for sharing in matches)


@lru_cache(maxsize=8)
def deck_of(box: WunderkammerBox) -> Deck:
    return Deck(box.items)


def point_scale(box: WunderkammerBox) -> float:
    return deck_of(box).scale
