"""What was learnt for each table size and way of paying. tools/training/wunderkammer_model.h writes it."""

from functools import cache
from pkgutil import get_data
from struct import Struct
from typing import NamedTuple

from trinketry.bots.wunderkammer.network import UNITS, Inputs
from trinketry.games.wunderkammer.components import ROUNDS

STANDING_UNIT, BIDDER_UNIT = 192, 48
_LINEAR_UNIT = 2048

# How many values each input has: two groups of standing.py, and two of habits.py.
_SIZES = (
    (54, 10, 10, 10, 8),
    (21, 21, 13, 12, 4, 4, 5, 5, 36, 36, 18),
    (14, 4, 12, 14, 7, 9, 4, 5, 12, 14, 14, 21, 35, 8, 7, 7),
    (20, 14, 9, 5, 6),
)
_ROUND = Struct("<22h")
_GROUPS = [Struct(f"{UNITS * sum(sizes)}b") for sizes in _SIZES]
_PART = ROUNDS * _ROUND.size + sum(group.size for group in _GROUPS)

_DATA = get_data("trinketry.bots.wunderkammer", "weights.bin") or b""


class Linear(NamedTuple):
    """For one number of rounds left. The first two add to the base-2 logarithm of the odds of winning."""

    point: float
    ends: list[float]
    tastes: list[float]  # which item a rival picks
    margin: list[float]  # the final margin at even odds, and what each doubling of them adds
    to_come: list[float]  # a seat's points, from its ends, its money and the table's


class Model(NamedTuple):
    linear: list[Linear]
    cabinets: Inputs
    money: Inputs
    stakes: Inputs
    bid: Inputs


@cache
def model_for(players: int, payment: str) -> Model:
    start = (2 * (players - 2) + (payment == "all")) * _PART
    linear, groups = [], []
    for _ in range(ROUNDS):
        point, *rest = (weight / _LINEAR_UNIT for weight in _ROUND.unpack_from(_DATA, start))
        linear.append(Linear(point, rest[:6], rest[6:10], rest[10:12], rest[12:]))
        start += _ROUND.size
    for group, sizes in zip(_GROUPS, _SIZES, strict=True):
        groups.append(Inputs(group.unpack_from(_DATA, start), sizes))
        start += group.size
    return Model(linear, *groups)
