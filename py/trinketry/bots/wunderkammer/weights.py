"""What was learnt for each table size and way of paying. tools/training/wunderkammer_model.h writes it."""

from functools import cache
from pkgutil import get_data
from struct import unpack_from
from typing import NamedTuple

from trinketry.bots.wunderkammer.habits import SITUATIONS
from trinketry.games.wunderkammer.components import ROUNDS

_UNIT = 4096
_ENDS, _PURSE = 6, 15
_WEIGHTS = 1 + 2 * _ENDS + 3 * _PURSE
_SETTING_BYTES = 2 * _WEIGHTS * (ROUNDS - 1) + SITUATIONS

_DATA = get_data("trinketry.bots.wunderkammer", "weights.bin") or b""


class Weights(NamedTuple):
    """The first four give a seat's rating: the base-2 logarithm of its odds of winning."""

    point: float
    ends: list[float]
    own_purse: list[float]
    rival_purse: list[float]
    points_to_come: list[float]  # for the ends' features and then the purse's


def _start(players: int, payment: str) -> int:
    return (2 * (players - 3) + (payment == "all")) * _SETTING_BYTES


@cache
def weights_for(players: int, payment: str, rounds_left: int) -> Weights:
    if not rounds_left:
        return Weights(1.0, [0.0] * _ENDS, [0.0] * _PURSE, [0.0] * _PURSE, [0.0] * (_ENDS + _PURSE))
    start = _start(players, payment) + 2 * _WEIGHTS * (rounds_left - 1)
    point, *rest = (weight / _UNIT for weight in unpack_from(f"<{_WEIGHTS}h", _DATA, start))
    own, rival, to_come = _ENDS, _ENDS + _PURSE, _ENDS + 2 * _PURSE
    return Weights(point, rest[:own], rest[own:rival], rest[rival:to_come], rest[to_come:])


def habits_for(players: int, payment: str) -> bytes:
    """For each situation of habits.py, how many times in 256 a bidder raised."""
    end = _start(players, payment) + _SETTING_BYTES
    return _DATA[end - SITUATIONS : end]
