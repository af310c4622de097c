"""Public keys and Schnorr signatures on secp256k1, as BIP-340 and Nostr define them.

The page's cipher loads later than a seat may be taken, and only over a network, so ids and the few signatures
on a table's claims are made here. Posts, which are many, are left to the cipher.
"""

from functools import cache, lru_cache
from hashlib import sha256

Point = tuple[int, int, int]  # in Jacobian coordinates, which need no division

_PRIME = 2**256 - 2**32 - 977
_ORDER = 0xFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFEBAAEDCE6AF48A03BBFD25E8CD0364141
_GENERATOR = (
    0x79BE667EF9DCBBAC55A06295CE870B07029BFCDB2DCE28D959F2815B16F81798,
    0x483ADA7726A3C4655DA4FBFC0E1108A8FD17B448A68554199C47D08FFB10D4B8,
    1,
)
_INFINITY = (0, 1, 0)


def public_key(secret: bytes) -> str:
    """Return the key's x coordinate in hexadecimal. For a person's key, this is their public id."""
    return _key_pair(secret)[1].hex()


def sign(secret: bytes, message: bytes) -> bytes:
    """Return a signature. It uses no auxiliary randomness, so two tabs make the same one."""
    key, public = _key_pair(secret)
    masked = (key ^ _tagged("aux", bytes(32))).to_bytes(32)
    nonce, commitment = _with_even_y(_tagged("nonce", masked + public + message) % _ORDER)
    challenge = _tagged("challenge", commitment + public + message)
    return commitment + ((nonce + challenge * key) % _ORDER).to_bytes(32)


def verify(public: bytes, message: bytes, signature: bytes) -> bool:
    r, s = int.from_bytes(signature[:32]), int.from_bytes(signature[32:])
    if len(signature) != 64 or s >= _ORDER or (negated := _with_odd_y(public)) is None:
        return False
    challenge = _tagged("challenge", signature[:32] + public + message) % _ORDER
    point = _add(_times(s, _powers_of_generator()), _times(challenge, _powers(negated)))
    if point[2] == 0:
        return False
    x, y = _affine(point)
    return x == r and y % 2 == 0


def shared_secret(secret: bytes, public: bytes) -> bytes | None:
    """Return the x coordinate on which two keys agree by Diffie-Hellman. None if `public` is no key."""
    if (point := _with_odd_y(public)) is None:
        return None
    return _affine(_times(_key_pair(secret)[0], _powers(point)))[0].to_bytes(32)


def _with_odd_y(public: bytes) -> Point | None:
    """Return the negative of a public key's point, or None if no point has that x."""
    x = int.from_bytes(public)
    y = pow(x**3 + 7, (_PRIME + 1) // 4, _PRIME)
    return None if x >= _PRIME or (y * y - x**3 - 7) % _PRIME else (x, y if y % 2 else _PRIME - y, 1)


@lru_cache(maxsize=256)
def _key_pair(secret: bytes) -> tuple[int, bytes]:
    return _with_even_y(int.from_bytes(secret) % _ORDER)


def _with_even_y(number: int) -> tuple[int, bytes]:
    """Return the number or its negative, whichever gives a point with an even y, and that point's x."""
    x, y = _affine(_times(number, _powers_of_generator()))
    return _ORDER - number if y % 2 else number, x.to_bytes(32)


def _tagged(tag: str, data: bytes) -> int:
    return int.from_bytes(sha256(sha256(f"BIP0340/{tag}".encode()).digest() * 2 + data).digest())


@cache
def _powers_of_generator() -> list[Point]:
    return _powers(_GENERATOR)


def _powers(point: Point) -> list[Point]:
    """Return the point times each power of two."""
    powers = [point]
    for _ in range(255):
        powers.append(_double(powers[-1]))
    return powers


def _times(number: int, powers: list[Point]) -> Point:
    total = _INFINITY
    for bit, power in enumerate(powers):
        if number >> bit & 1:
            total = _add(total, power)
    return total


def _double(point: Point) -> Point:
    x, y, z = point
    square, slope = y * y % _PRIME, 3 * x * x % _PRIME
    base = 4 * x * square
    x = (slope * slope - 2 * base) % _PRIME
    return x, (slope * (base - x) - 8 * square * square) % _PRIME, 2 * y * z % _PRIME


def _add(one: Point, other: Point) -> Point:
    (x1, y1, z1), (x2, y2, z2) = one, other
    if z1 == 0 or z2 == 0:
        return one if z1 else other
    square1, square2 = z1 * z1 % _PRIME, z2 * z2 % _PRIME
    x1, y1 = x1 * square2 % _PRIME, y1 * square2 * z2 % _PRIME
    run, rise = (x2 * square1 - x1) % _PRIME, (y2 * square1 * z1 - y1) % _PRIME
    if run == 0:
        return _INFINITY if rise else _double(one)
    square = run * run % _PRIME
    cube, base = square * run % _PRIME, x1 * square % _PRIME
    x = (rise * rise - cube - 2 * base) % _PRIME
    return x, (rise * (base - x) - y1 * cube) % _PRIME, run * z1 * z2 % _PRIME


def _affine(point: Point) -> tuple[int, int]:
    x, y, z = point
    inverse = pow(z, -1, _PRIME)
    return x * inverse**2 % _PRIME, y * inverse**3 % _PRIME
