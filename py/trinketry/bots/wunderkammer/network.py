"""A network of one hidden layer, whose every input is a small whole number that chooses a row of weights.

A row is one big integer with a lane for each unit, so that one addition updates them all.
"""

from collections.abc import Sequence
from functools import cache
from itertools import accumulate

from trinketry.bots.wunderkammer.arithmetic import exp2

UNITS = 16  # the first half count for, and the second half against

_LANE = 16
_HALF = _LANE * UNITS // 2
_FIRST_HALF = (1 << _HALF) - 1
_CARRY = (1 << _LANE) - 1  # the remainder by this is the sum of the lanes
_SIGNS = sum(1 << _LANE * unit + _LANE - 1 for unit in range(UNITS))


class Inputs:
    """Some of a network's inputs. Each has so many values, and any beyond them count as the nearest."""

    def __init__(self, weights: Sequence[int], sizes: Sequence[int]) -> None:
        rows = [
            sum(weight << _LANE * unit for unit, weight in enumerate(weights[start : start + UNITS]))
            for start in range(0, len(weights), UNITS)
        ]
        self._runs = [rows[end - size : end] for size, end in zip(sizes, accumulate(sizes), strict=True)]

    def weigh(self, *values: int) -> int:
        total = 0
        for rows, value in zip(self._runs, values, strict=True):
            total += rows[0] if value < 0 else rows[value] if value < len(rows) else rows[-1]
        return total


def output(total: int) -> int:
    """From the sum of what all the inputs weigh."""
    total += _SIGNS
    positive = total & _SIGNS
    units = total & positive - (positive >> _LANE - 1)
    return (units & _FIRST_HALF) % _CARRY - (units >> _HALF) % _CARRY


@cache
def odds_against(output: int, unit: int) -> float:
    """An output is the base-2 logarithm of the odds, in parts of that unit."""
    return exp2(-output / unit)


def clip(value: int, reach: int) -> int:
    """A difference of up to `reach` either way, as a value from 0."""
    return max(-reach, min(value, reach)) + reach
