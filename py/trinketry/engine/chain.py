"""Hash chains for the sealed deal, and the pool that their values are stirred into.

A seat reveals one value of its chain for each choice. Each value hashes to the one before it, so anyone can
check the past, and only the owner of the secret key knows the next. See docs/sealed-deal.md.
"""

from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

KEY_BYTES = 32
VALUE_BYTES = 12  # with 16, the longest game's code would pass 480 characters
CHAIN_LENGTH = 512


class ChainValue(NamedTuple):
    """One revealed value of a seat's chain."""

    value: bytes
    place: int  # in its chain, from 1
    seat: int
    commitment: str  # names the chain: its value at place 0, in hexadecimal

    def earlier(self, place: int) -> "ChainValue":
        """Return the same chain's value at `place`, which must not be above this one's."""
        return self._replace(value=_values_up_to(self.value, self.place)[place], place=place)


class Chain:
    """A seat's values from place 0 up to the highest that is known."""

    def __init__(self, seat: int, value: bytes, place: int) -> None:
        self.seat = seat
        self._values = _values_up_to(value, place)
        self.commitment = self._values[0].hex()

    def at(self, place: int) -> ChainValue:
        return ChainValue(self._values[place], place, self.seat, self.commitment)


@lru_cache(maxsize=32)
def chain_of(secret: bytes, game_id: str, seat: int) -> Chain:
    """Return the whole chain that a person's secret key gives for one seat of one game."""
    if len(secret) != KEY_BYTES:
        raise ValueError(f"a secret key has {KEY_BYTES} bytes, not {len(secret)}")
    last = sha256(f"trinketry/1/chain/{secret.hex()}/{game_id}/{seat}".encode()).digest()
    return Chain(seat, last[:VALUE_BYTES], CHAIN_LENGTH)


def commitment(secret: bytes, game_id: str, seat: int) -> str:
    """Return that chain's public name. It tells nothing of the key, or of any value still to come."""
    return chain_of(secret, game_id, seat).commitment


def stirred(pool: str, value: bytes) -> str:
    """Mix a value into the pool, and return the new pool."""
    return sha256(f"{pool}/{value.hex()}".encode()).hexdigest()


def _values_up_to(value: bytes, place: int) -> list[bytes]:
    values = [value]
    for _ in range(place):
        values.append(sha256(values[-1]).digest()[:VALUE_BYTES])
    return values[::-1]
