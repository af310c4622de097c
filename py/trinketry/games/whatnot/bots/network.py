"""Loads and runs the trained network, packed into big integers.

Each feature's weights are one integer with a 16-bit lane for each hidden unit, so one addition updates every
unit. The output weights are all 1 or -1, so a mask and a remainder sum the layer. That is much faster than a
loop, and exact. The need inputs of each colour and type (see supply.py) go through a small layer of their own
first.
"""

from functools import cache, lru_cache
from io import BytesIO
from pkgutil import get_data
from struct import unpack

from trinketry.games.whatnot.bots.features import FEATURES
from trinketry.games.whatnot.bots.supply import NEEDS, NeedInputs

POINT = 512  # the network's units in one point

_HIDDEN = 128
_DIRECT = 16 * _HIDDEN  # the lane that skips the hidden layer
_CEDED = _DIRECT + 16  # the lane that estimates what rivals will still get from cards and the landscape

_NEED_UNITS = 32


@cache
def _ones(count: int, lane_bytes: int = 2) -> int:
    return int.from_bytes((1).to_bytes(lane_bytes, "little") * count, "little")


_SIGNS = _ones(_HIDDEN) << 15
_NEED_ZERO = _ones(_NEED_UNITS) << 15
_WIDE_ZERO = _ones(_HIDDEN, 4) * 0x8000_8000
_DIRECT_LANE = 0xFFFF << _DIRECT
_NEGATED = (1 << 8 * _HIDDEN) - 1 << 8 * _HIDDEN  # the upper half of the units count against

# Every sum starts from this. It lifts each lane by 2**15, so that a lane's top bit says it is not negative.
ZERO = _SIGNS | 0x8000 << _DIRECT | 0x8000 << _CEDED


def _read_row(file: BytesIO, count: int, lane_bytes: int = 2) -> int | None:
    """Read a row as tools/training/whatnot_network.h writes it. Return None for an omitted row."""
    if not (scale := file.read(1)[0]):
        return None
    lanes = bytearray(lane_bytes * count)
    lanes[::lane_bytes] = file.read(count)
    return (int.from_bytes(lanes, "little") - 128 * _ones(count, lane_bytes)) * scale


def _read_feature(file: BytesIO) -> int:
    if (hidden := _read_row(file, _HIDDEN)) is None:
        return 0
    direct, rival_points = unpack("<2h", file.read(4))
    return int(hidden + (direct << _DIRECT) + (rival_points << _CEDED))


with BytesIO(get_data("trinketry.games.whatnot.bots", "weights.bin") or b"") as _file:
    WEIGHTS = [_read_feature(_file) for _ in range(FEATURES)]
    _NEED_WEIGHTS = [_read_row(_file, _NEED_UNITS) or 0 for _ in range(NEEDS)]
    _LIFTS = [[_read_row(_file, _HIDDEN, lane_bytes=4) or 0 for _ in range(_NEED_UNITS)] for _ in range(2)]
    if _file.read():
        raise ValueError("weights.bin was trained for other features")


@lru_cache(maxsize=4000)
def weigh_need(trait: int, need: NeedInputs) -> int:
    """Return what one colour or type adds to the hidden units. It is slow, but most calls hit the cache."""
    packed = sum(map(_NEED_WEIGHTS.__getitem__, need), _NEED_ZERO)
    units = unpack(f"<{_NEED_UNITS}H", packed.to_bytes(2 * _NEED_UNITS, "little"))
    wide = _WIDE_ZERO
    for unit, lift in zip(units, _LIFTS[trait], strict=True):
        if unit > 0x8000:
            wide += (unit - 0x8000) * lift
    # Products need lanes of 32 bits. The upper half of each is the result, rounded.
    upper = memoryview(wide.to_bytes(4 * _HIDDEN, "little")).cast("H")[1::2]
    return int.from_bytes(upper.tobytes(), "little") - _SIGNS


def add_up(features: list[int]) -> int:
    """Return the sum of these features' packed weights."""
    return sum(map(WEIGHTS.__getitem__, features))


def output(total: int) -> int:
    """Return the value still to come, given ZERO plus the weights of a cabinet's features."""
    signs = total & _SIGNS
    active = total & (signs - (signs >> 15) | _DIRECT_LANE)
    # Modulo 2**16 - 1, a number equals the sum of its lanes, and flipping a lane's bits negates it.
    return (active ^ _NEGATED) % 0xFFFF - 0x8000


def rival_points(total: int) -> int:
    """Return the rivals' expected shared points, which `output` has already subtracted."""
    return (total >> _CEDED) - 0x8000
