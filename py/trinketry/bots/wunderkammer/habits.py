"""Sorts a bidder's situation into one of the kinds for which training counted how often players raise."""

from bisect import bisect_left

_DEARNESS = (0.3, 0.5, 0.75, 1.0, 1.4, 1.9, 2.6, 3.6, 5.5)
_HEIGHTS = (2, 4, 6, 9)

SITUATIONS = 2 * 3 * 3 * 3 * 5 * 10


def situation(bidders: int, rounds_left: int, at_risk: float, fair: float, laid: int, total: int) -> int:
    """`at_risk` is the points that passing now would cost, and `total` what raising would come to.

    `fair` is the points between an early pick and a late one, times the money it has for each round.
    """
    risk = (at_risk > 0.2) + (at_risk > 0.9)
    sunk = (laid > 0) + (laid > 1.4 * fair)
    kind = (((bidders > 2) * 3 + min(rounds_left, 2)) * 3 + risk) * 3 + sunk
    return (kind * 5 + bisect_left(_HEIGHTS, total)) * 10 + bisect_left(_DEARNESS, total / fair)
