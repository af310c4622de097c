"""What each action column is worth: exact odds for tiles valued singly, corrected by sampled pairs."""

from collections.abc import Iterator, Sequence
from math import inf

from trinketry.bots.rng import Dice
from trinketry.bots.whatnot.leftovers import total
from trinketry.bots.whatnot.odds import column_gains
from trinketry.bots.whatnot.valuation import Shelves
from trinketry.games.whatnot.components import DIP, SWEEP
from trinketry.games.whatnot.position import NOBODY

PRIVATE, ONE_OF_EACH, FRESH = 0, 1, 4
DRAWS = (3, 2, 1, 2, 4)
_PAIRS_TRIED = 3


class Prospects:
    """The turns that may follow from one cabinet. Every column is tried on the same samples.

    A sample is an order of the bag: four tiles for a column's draws, then four to settle a special tile.
    """

    def __init__(
        self, shelves: Shelves, outdoors: Sequence[int], pulls: Sequence[float], samples: Sequence[list[int]]
    ) -> None:
        self.shelves, self.outdoors, self.pulls = shelves, list(outdoors), pulls
        self.gains, bag = shelves.gains(), shelves.appraiser.bag
        self.by_odds = column_gains(self.gains, bag, outdoors)
        self._samples = samples

    def value(self, column: int) -> float:
        correction = 0.0
        for tiles in self._samples:
            correction += self._correction(column, tiles)
        return self.by_odds[column] + correction / len(self._samples)

    def synergy(self) -> float:
        """What to add to two tiles' gains, on average, for the value of both."""
        value = 0.0
        for tiles in self._samples:
            value += self._synergy(DIP, DIP, tiles[:8])
        return value / len(self._samples)

    def _correction(self, column: int, tiles: list[int]) -> float:
        """How far the best pair on offer is from the sum of the two best gains."""
        gains, pulls = self.gains, self.pulls
        pool = tiles[: DRAWS[column]]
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
            return self._synergy(first, second, tiles[4:8]) + left
        best = max(
            self.shelves.with_pair(first, second) - pulls[first] - pulls[second]
            for _, first, second in pairs[:_PAIRS_TRIED]
            if first < SWEEP and second < SWEEP
        )
        return best + left - top

    def _synergy(self, first: int, second: int, spare: list[int]) -> float:
        # An absent curio has a gain of 0, which must not pass for the best when the others are losses.
        curios = [tile for tile in spare if tile < SWEEP] or [
            max(range(SWEEP), key=lambda curio: self.gains[curio] or -inf)
        ]
        best = max(curios, key=self.gains.__getitem__)
        first = best if first == SWEEP else curios[0] if first == DIP else first
        second = best if second == SWEEP else curios[-1] if second == DIP else second
        return self.shelves.with_pair(first, second) - self.gains[first] - self.gains[second]


def dice_at(numbers: Sequence[int], effort: int) -> Dice:
    """Each effort has samples of its own."""
    return Dice([*numbers, effort] if effort > 1 else numbers)


def deals(counts: Sequence[int], number: int, dice: Dice) -> Iterator[list[int]]:
    """So many orders of a bag or deck. A shuffle is cut at every place, so each piece is first as often."""
    pieces = [piece for piece, copies in enumerate(counts) for _ in range(copies)]
    for dealt in range(number):
        start = dealt % len(pieces)
        if not start:
            for end in range(len(pieces) - 1, 0, -1):
                other = dice.below(end + 1)
                pieces[end], pieces[other] = pieces[other], pieces[end]
        yield pieces[start:] + pieces[:start]


def _with_pawn(columns: Sequence[int], column: int, seat: int) -> list[int]:
    return [*columns[:column], seat, *columns[column + 1 :]]


def middling_columns(columns: Sequence[int], seat: int) -> list[int]:
    """The columns once the seat has taken the middle one of those that are free."""
    free = [column for column, pawn in enumerate(columns) if pawn == NOBODY]
    return _with_pawn(columns, free[len(free) // 2], seat)


def turn_order(shelves: Shelves, landscape: Sequence[int], columns: Sequence[int]) -> dict[int, float]:
    """What standing on each free column adds, by the next round's order or by the landscape's points."""
    view, likely = shelves.appraiser.view, shelves.likely_next
    usual = likely.value()
    return {
        column: likely.value_if(landscape, _with_pawn(columns, column, view.turn))
        - usual
        + (view.round == view.rounds) * view.box.landscape[column]
        for column, pawn in enumerate(columns)
        if pawn == NOBODY
    }
