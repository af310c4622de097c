"""The keys and the slot that follow from a table's secret, all in hexadecimal.

Each is a separate hash of the secret. A watch link holds only the read key and the events' author, with which
nobody can post, and those two stand in for the secret wherever a table is only read.
"""

from trinketry.engine.public_key import public_key
from trinketry.engine.record import WATCH_BYTES
from trinketry.online.membership import derived

KEY_DIGITS = 64


def post_key(secret: str) -> str:
    """Return the secp256k1 key that signs the table's events."""
    return derived("key", secret)


def for_watching(secret: str) -> str:
    """Return what a watch link holds: the read key, and then the public key of the events' author."""
    if len(secret) == 2 * WATCH_BYTES:
        return secret
    return derived("read", secret) + public_key(bytes.fromhex(post_key(secret)))


def read_key(secret: str) -> str:
    """Return the secp256k1 key that encrypts the table's posts, to its own public key."""
    return for_watching(secret)[:KEY_DIGITS]


def author(secret: str) -> str:
    return for_watching(secret)[KEY_DIGITS:]


def slot_of(secret: str, device: str) -> str:
    """Return the `d` tag under which a device posts."""
    return derived("slot", f"{secret}/{device}")[:16]
