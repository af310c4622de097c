"""What each action column is worth: exact odds for tiles valued singly, corrected by sampled pairs."""

from collections.abc import Iterator, Sequence

from trinketry.bots.dice import Dice
from trinketry.bots.whatnot.appraiser import Shelves
from trinketry.bots.whatnot.leftovers import total
from trinketry.bots.whatnot.odds import column_gains
from trinketry.games.whatnot.components import DIP, SWEEP

PRIVATE, ONE_OF_EACH, FRESH = 0, 1, 4
_DRAWS = (3, 2, 1, 2, 4)
_PAIRS_TRIED = 3
_SAMPLE_LENGTH = 8  # a column's draws, and four to settle a special tile


class Prospects:
    """The turns that may follow from one cabinet. Every column is tried on the same samples."""

    def __init__(
        self, shelves: Shelves, outdoors: Sequence[int], pulls: Sequence[float], samples: int
    ) -> None:
        self.shelves, self.outdoors, self.pulls = shelves, list(outdoors), pulls
        self.gains, bag = shelves.gains(), shelves.appraiser.bag
        self.by_odds = column_gains(self.gains, bag, outdoors)
        self._samples = list(_samples(bag, samples))

    def value(self, column: int) -> float:
        correction = 0.0
        for tiles in self._samples:
            correction += self._correction(column, tiles)
        return self.by_odds[column] + correction / len(self._samples)

    def synergy(self) -> float:
        """What to add to two tiles' gains, on average, for the value of both."""
        value = 0.0
        for tiles in self._samples:
            value += self._synergy(DIP, DIP, tiles)
        return value / len(self._samples)

    def _correction(self, column: int, tiles: list[int]) -> float:
        """How far the best pair on offer is from the sum of the two best gains."""
        gains, pulls = self.gains, self.pulls
        pool = tiles[: _DRAWS[column]]
        if PRIVATE < column < FRESH:
            pool += self.outdoors
        firsts = range(2 if column == ONE_OF_EACH else len(pool))
        pairs = [(gains[pool[i]] + gains[u], pool[i], u) for i in firsts for u in pool[i + 1 :]]
        pairs.sort(reverse=True)
        if column == PRIVATE:
            left, pulls = total(pulls, self.outdoors), [0.0] * len(pulls)
        else:
            left = total(pulls, pool)
        top, first, second = pairs[0]
        if max(first, second) >= SWEEP:
            left = 0.0 if SWEEP in (first, second) else left - pulls[first] - pulls[second]
            return self._synergy(first, second, tiles[4:]) + left
        best = max(
            self.shelves.with_pair(first, second) - pulls[first] - pulls[second]
            for _, first, second in pairs[:_PAIRS_TRIED]
            if first < SWEEP and second < SWEEP
        )
        return best + left - top

    def _synergy(self, first: int, second: int, spare: list[int]) -> float:
        curios = [tile for tile in spare if tile < SWEEP] or [self.gains.index(max(self.gains[:SWEEP]))]
        best = max(curios, key=self.gains.__getitem__)
        first = best if first == SWEEP else curios[0] if first == DIP else first
        second = best if second == SWEEP else curios[-1] if second == DIP else second
        return self.shelves.with_pair(first, second) - self.gains[first] - self.gains[second]


def _samples(bag: Sequence[int], count: int) -> Iterator[list[int]]:
    """Whole shuffles are dealt out, so that every tile comes first about equally often."""
    dice = Dice(bag)
    tiles = [tile for tile, copies in enumerate(bag) for _ in range(copies)]
    for number in range(count):
        start = number % len(tiles)
        if not start:
            for end in range(len(tiles) - 1, 0, -1):
                other = dice.below(end + 1)
                tiles[end], tiles[other] = tiles[other], tiles[end]
        yield (tiles[start:] + tiles[:start])[:_SAMPLE_LENGTH]
