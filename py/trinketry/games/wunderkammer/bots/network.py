"""Loads and runs the learnt weights, which tools/training/wunderkammer_model.h writes.

Each network has one hidden layer, and each input is a small integer that selects a row of weights. A row is
one big integer with a 16-bit lane for each unit, so one addition updates every unit.
"""

from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from pkgutil import get_data
from struct import Struct
from typing import NamedTuple

from trinketry.games.wunderkammer.bots.arithmetic import exp2
from trinketry.games.wunderkammer.rules.components import ROUNDS

UNITS = 16  # the first half count for, and the second half against

_LANE = 16
_HALF = _LANE * UNITS // 2
_FIRST_HALF = (1 << _HALF) - 1
_CARRY = (1 << _LANE) - 1  # the remainder by this is the sum of the lanes
_SIGNS = sum(1 << _LANE * unit + _LANE - 1 for unit in range(UNITS))


class Inputs:
    """A group of a network's inputs. Input n has `sizes[n]` values, and any other value is clamped."""

    def __init__(self, weights: Sequence[int], sizes: Sequence[int]) -> None:
        rows = [
            sum(weight << _LANE * unit for unit, weight in enumerate(weights[start : start + UNITS]))
            for start in range(0, len(weights), UNITS)
        ]
        self._runs = [rows[end - size : end] for size, end in zip(sizes, accumulate(sizes), strict=True)]

    def weigh(self, *values: int) -> int:
        """Return the sum of the packed rows that these values select."""
        total = 0
        for rows, value in zip(self._runs, values, strict=True):
            total += rows[0] if value < 0 else rows[value] if value < len(rows) else rows[-1]
        return total


def output(total: int) -> int:
    """Return the network's output, given the sum of all its inputs' rows."""
    total += _SIGNS
    positive = total & _SIGNS
    units = total & positive - (positive >> _LANE - 1)
    return (units & _FIRST_HALF) % _CARRY - (units >> _HALF) % _CARRY


@cache
def odds_against(output: int, unit: int) -> float:
    """Convert an output, which is log2 of the odds in favour times `unit`, to the odds against."""
    return exp2(-output / unit)


def clip(value: int, reach: int) -> int:
    """Clamp a difference to plus or minus `reach`, and shift it to start from 0."""
    return max(-reach, min(value, reach)) + reach


VALUE_UNIT, BIDDER_UNIT = 192, 48
_LINEAR_UNIT = 2048

# How many values each input has: two groups for `ValueNetwork`, and two for `OpponentModel`.
_SIZES = (
    (54, 10, 22, 22, 8, 11, 5),
    (21, 21, 13, 12, 4, 4, 8, 8, 5, 5, 36, 36, 18),
    (14, 4, 15, 19, 9, 11, 4, 5, 16, 19, 14, 21, 35, 8, 7, 7, 11, 5),
    (20, 14, 9, 5, 6, 6),
)
_ROUND = Struct("<23h")
_GROUPS = [Struct(f"{UNITS * sum(sizes)}b") for sizes in _SIZES]
_PART = ROUNDS * _ROUND.size + sum(group.size for group in _GROUPS)

_DATA = get_data("trinketry.games.wunderkammer.bots", "weights.bin") or b""


class Linear(NamedTuple):
    """The linear weights for one round, in which a point is ten steps.

    `point`, `money` and `ends` add to log2 of the odds of winning.
    """

    point: float
    money: float  # for each quarter of a purse more than a rival has
    ends: list[float]
    tastes: list[float]  # which item a rival picks
    margin: list[float]  # the final margin at even odds, and what each doubling of them adds
    to_come: list[float]  # a seat's points above the usual, from its ends, its money and the table's


class Weights(NamedTuple):
    """All that was learnt for one table size and payment option."""

    linear: list[Linear]
    cabinets: Inputs
    money: Inputs
    stakes: Inputs
    bid: Inputs


@cache
def weights_for(players: int, payment: str) -> Weights:
    start = (2 * (players - 2) + (payment == "all")) * _PART
    linear, groups = [], []
    for _ in range(ROUNDS):
        point, money, *rest = (weight / _LINEAR_UNIT for weight in _ROUND.unpack_from(_DATA, start))
        linear.append(Linear(point, money, rest[:6], rest[6:10], rest[10:12], rest[12:]))
        start += _ROUND.size
    for group, sizes in zip(_GROUPS, _SIZES, strict=True):
        groups.append(Inputs(group.unpack_from(_DATA, start), sizes))
        start += group.size
    return Weights(linear, *groups)
