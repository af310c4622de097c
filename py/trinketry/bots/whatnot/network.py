"""The trained network, run on big integers.

Each feature's weights are packed into one integer, sixteen bits to a hidden unit, so one addition updates
every unit. The output weights are all 1 or -1, so a mask and a remainder finish the job. That is much
faster than a loop, and exact.
"""

from pkgutil import get_data

POINT = 512  # the network's units in one point

_HIDDEN = 128
_DIRECT = 16 * _HIDDEN  # where the lane starts that skips the hidden layer
_CEDED = _DIRECT + 16  # and the lane that estimates what rivals will still get from cards and the landscape

_ONES = int.from_bytes(b"\1\0" * _HIDDEN, "little")
_SIGNS = _ONES << 15
_DIRECT_LANE = 0xFFFF << _DIRECT
_NEGATED = (1 << 8 * _HIDDEN) - 1 << 8 * _HIDDEN  # the upper half of the units count against

# Every sum starts from this. It lifts each lane by 2**15, so that a lane's top bit says it is not negative.
ZERO = _SIGNS | 0x8000 << _DIRECT | 0x8000 << _CEDED


def _load(data: bytes) -> list[int]:
    """The format is written by tools/training/whatnot_network.h."""
    weights, lanes, middle, at = [], bytearray(2 * _HIDDEN), 128 * _ONES, 0
    while at < len(data):
        if scale := data[at]:
            direct, ceded = (int.from_bytes(data[n : n + 2], "little", signed=True) for n in (at + 1, at + 3))
            lanes[::2] = data[at + 5 : at + 5 + _HIDDEN]
            hidden = (int.from_bytes(lanes, "little") - middle) * scale
            weights.append(hidden + (direct << _DIRECT) + (ceded << _CEDED))
            at += 5 + _HIDDEN
        else:
            weights.append(0)
            at += 1
    return weights


WEIGHTS = _load(get_data("trinketry.bots.whatnot", "weights.bin") or b"")


def add_up(features: list[int]) -> int:
    return sum(map(WEIGHTS.__getitem__, features))


def output(total: int) -> int:
    """The value still to come, from ZERO plus the weights of a cabinet's features."""
    signs = total & _SIGNS
    active = total & (signs - (signs >> 15) | _DIRECT_LANE)
    # Modulo 2**16 - 1, a number equals the sum of its lanes, and flipping a lane's bits negates it.
    return (active ^ _NEGATED) % 0xFFFF - 0x8000


def ceded(total: int) -> int:
    """The part of `output` that is rivals' points, and so has been taken off it."""
    return (total >> _CEDED) - 0x8000
