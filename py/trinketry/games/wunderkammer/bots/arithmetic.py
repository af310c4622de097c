"""Sums, powers and logarithms that round alike on every Python, so that bots choose the same moves."""

from collections.abc import Sequence
from math import floor, frexp, ldexp

_LN2 = 0.6931471805599453


def dot(weights: Sequence[float], features: Sequence[float]) -> float:
    """Return the dot product. It avoids `sum`, which rounds differently from Python 3.12 on."""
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
