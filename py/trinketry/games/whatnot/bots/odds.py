"""Expected values of draws from the bag, given what each tile is worth by itself."""

from collections.abc import Sequence

from trinketry.games.whatnot.rules.components import DIP, SWEEP
from trinketry.games.whatnot.rules.position import Position

Gains = Sequence[float]  # one for each tile
Bag = Sequence[int]  # a count for each tile

_NEARLY_EMPTY = 8


def likely_bag(view: Position) -> list[int]:
    """Return the tiles that the next draws come from: the bag, with the discards if it is nearly empty."""
    if view.bag_size() >= _NEARLY_EMPTY and any(view.bag[:SWEEP]):
        return view.bag
    return [left + discarded for left, discarded in zip(view.bag, view.discards, strict=True)]


def without(tiles: Sequence[int], tile: int) -> list[int]:
    rest = list(tiles)
    rest.remove(tile)
    return rest


def mean_draw(gains: Gains, bag: Bag) -> float:
    total = 0.0
    for gain, count in zip(gains, bag, strict=False):
        total += gain * count
    return total / sum(bag[: len(gains)])


def best_of_four(gains: Gains, bag: Bag) -> float:
    """Return the expected gain of the best of four draws."""
    size = left = sum(bag[: len(gains)])
    ways = size * (size - 1) * (size - 2) * (size - 3)
    total, unmet = 0.0, 1.0
    for tile in sorted((t for t in range(len(gains)) if bag[t]), key=gains.__getitem__, reverse=True):
        left -= bag[tile]
        still_unmet = left * (left - 1) * (left - 2) * (left - 3) / ways if ways else 0.0
        total += gains[tile] * (unmet - still_unmet)
        unmet = still_unmet
    return total


def with_specials(curio_gains: Gains, bag: Bag) -> list[float]:
    """Return the curios' gains, followed by those of a Sweep and a Lucky dip."""
    mean = mean_draw(curio_gains, bag)
    gains = [*curio_gains, mean, mean + 1]
    gains[SWEEP] = best_of_four(gains, bag)
    gains[DIP] = mean_draw(gains, bag) + 1
    return gains


def column_gains(gains: Gains, bag: Bag, outdoors: Sequence[int]) -> list[float]:
    """Return, for each action column, the expected sum of the two best gains that it offers.

    That sum is the integral, over every threshold, of how many of the two tiles are above the threshold.
    """
    tiles = [tile for tile in range(len(gains)) if bag[tile] or tile in outdoors]
    tiles.sort(key=gains.__getitem__, reverse=True)
    size = sum(bag)
    totals = [2 * gains[tiles[-1]]] * 5
    good = seen = 0  # how many tiles are above the threshold, in the bag and outdoors
    for tile, next_tile in zip(tiles, tiles[1:], strict=False):  # noqa: RUF007
        good += bag[tile]
        seen += outdoors.count(tile)
        if not (width := gains[tile] - gains[next_tile]):
            continue
        none, one = [1.0], [0.0]  # the chances that so many draws hold no good tile, and exactly one
        for drawn in range(4):
            left, poor = max(size - drawn, 1), size - good - drawn
            one.append((one[-1] * (poor + 1) + none[-1] * good) / left)
            none.append(none[-1] * poor / left)
        totals[0] += width * (2 - 2 * none[3] - one[3])
        totals[1] += width * (2 - none[2] - (0 if seen else none[2] + one[2]))
        for column, draws in ((2, 1), (3, 2)):
            short = 0 if seen > 1 else none[draws] if seen else 2 * none[draws] + one[draws]
            totals[column] += width * (2 - short)
        totals[4] += width * (2 - 2 * none[4] - one[4])
    return totals
