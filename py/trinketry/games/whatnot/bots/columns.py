"""Values each action column: exact odds for tiles valued singly, corrected by sampled pairs."""

from collections.abc import Iterator, Sequence
from math import inf

from trinketry.engine.bots.rng import Rng
from trinketry.games.whatnot.bots.leftovers import total
from trinketry.games.whatnot.bots.odds import column_gains
from trinketry.games.whatnot.bots.valuation import CabinetNode
from trinketry.games.whatnot.rules.components import DIP, SWEEP
from trinketry.games.whatnot.rules.position import NOBODY

# The action columns that draw in private, that take one drawn tile and one outdoors, and that renew those.
PRIVATE, ONE_OF_EACH, FRESH = 0, 1, 4
DRAWS = (3, 2, 1, 2, 4)  # how many tiles each column draws
_PAIRS_TRIED = 3


class ColumnValues:
    """The expected value of a turn in each action column, from one cabinet.

    Every column is tried on the same samples, to reduce variance. A sample is a shuffle of the bag: four
    tiles for the column's draws, then four to resolve a special tile.
    """

    def __init__(
        self,
        node: CabinetNode,
        outdoors: Sequence[int],
        leftover_values: Sequence[float],
        samples: Sequence[list[int]],
    ) -> None:
        self.node, self.outdoors, self.leftover_values = node, list(outdoors), leftover_values
        self.gains, bag = node.gains(), node.valuation.bag
        self.by_odds = column_gains(self.gains, bag, outdoors)
        self._samples = samples

    def value(self, column: int) -> float:
        correction = 0.0
        for tiles in self._samples:
            correction += self._correction(column, tiles)
        return self.by_odds[column] + correction / len(self._samples)

    def synergy(self) -> float:
        """Return the mean value of placing two curios, less the sum of their separate gains."""
        value = 0.0
        for tiles in self._samples:
            value += self._synergy(DIP, DIP, tiles[:8])
        return value / len(self._samples)

    def _correction(self, column: int, tiles: list[int]) -> float:
        """Return the value of the best pair in this sample, less the sum of the two best gains."""
        gains, leftover_values = self.gains, self.leftover_values
        pool = tiles[: DRAWS[column]]
        if PRIVATE < column < FRESH:
            pool += self.outdoors
        firsts = range(2 if column == ONE_OF_EACH else len(pool))
        pairs = [(gains[pool[i]] + gains[u], pool[i], u) for i in firsts for u in pool[i + 1 :]]
        pairs.sort(reverse=True)
        if column == PRIVATE:
            left, leftover_values = total(leftover_values, self.outdoors), [0.0] * len(leftover_values)
        else:
            left = total(leftover_values, pool)
        top, first, second = pairs[0]
        if max(first, second) >= SWEEP:
            left = (
                0.0 if SWEEP in (first, second) else left - leftover_values[first] - leftover_values[second]
            )
            return self._synergy(first, second, tiles[4:8]) + left
        best = max(
            self.node.with_pair(first, second) - leftover_values[first] - leftover_values[second]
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
        return self.node.with_pair(first, second) - self.gains[first] - self.gains[second]


def rng_at(numbers: Sequence[int], effort: int) -> Rng:
    """Return a generator seeded by the effort too, so that a deeper search gets independent samples."""
    return Rng([*numbers, effort] if effort > 1 else numbers)


def shuffles(counts: Sequence[int], number: int, rng: Rng) -> Iterator[list[int]]:
    """Yield `number` orders of a bag or deck, given its count of each piece.

    Each shuffle is reused at every rotation, so that every piece comes first equally often.
    """
    pieces = [piece for piece, copies in enumerate(counts) for _ in range(copies)]
    for dealt in range(number):
        start = dealt % len(pieces)
        if not start:
            for end in range(len(pieces) - 1, 0, -1):
                other = rng.below(end + 1)
                pieces[end], pieces[other] = pieces[other], pieces[end]
        yield pieces[start:] + pieces[:start]


def _with_pawn(columns: Sequence[int], column: int, seat: int) -> list[int]:
    return [*columns[:column], seat, *columns[column + 1 :]]


def with_middle_column(columns: Sequence[int], seat: int) -> list[int]:
    """Return the columns with the seat's pawn on the middle free one, to stand for a choice not yet made."""
    free = [column for column, pawn in enumerate(columns) if pawn == NOBODY]
    return _with_pawn(columns, free[len(free) // 2], seat)


def turn_order(node: CabinetNode, landscape: Sequence[int], columns: Sequence[int]) -> dict[int, float]:
    """Return what each free column adds through the next round's order or the landscape's points."""
    view, likely = node.valuation.view, node.likely_next
    usual = likely.value()
    return {
        column: likely.value_if(landscape, _with_pawn(columns, column, view.turn))
        - usual
        + (view.round == view.rounds) * view.box.landscape[column]
        for column, pawn in enumerate(columns)
        if pawn == NOBODY
    }
