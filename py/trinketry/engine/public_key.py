"""The public key of a secp256k1 secret key, as BIP-340 and Nostr write it.

The page's cipher loads later than a seat may be taken, and only over a network, so this one step is done
here. Signing and checking are left to the cipher.
"""

from functools import lru_cache

Point = tuple[int, int]

_PRIME = 2**256 - 2**32 - 977
_GENERATOR = (
    0x79BE667EF9DCBBAC55A06295CE870B07029BFCDB2DCE28D959F2815B16F81798,
    0x483ADA7726A3C4655DA4FBFC0E1108A8FD17B448A68554199C47D08FFB10D4B8,
)


@lru_cache(maxsize=256)
def public_key(secret: bytes) -> str:
    """Return the key's x coordinate in hexadecimal. For a person's key, this is their public id."""
    point = _GENERATOR
    for bit in f"{int.from_bytes(secret, 'big'):b}"[1:]:
        point = _add(point, point)
        if bit == "1":
            point = _add(point, _GENERATOR)
    return f"{point[0]:064x}"


def _add(one: Point, other: Point) -> Point:
    (x1, y1), (x2, y2) = one, other
    rise, run = (3 * x1 * x1, 2 * y1) if one == other else (y2 - y1, x2 - x1)
    slope = rise * pow(run, -1, _PRIME) % _PRIME
    x3 = (slope * slope - x1 - x2) % _PRIME
    return x3, (slope * (x1 - x3) - y1) % _PRIME
