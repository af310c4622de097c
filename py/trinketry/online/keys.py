"""The keys and the slot that follow from a table's secret, all in hexadecimal.

Each is a separate hash of the secret, so the read key and the public key let nobody post.
"""

from trinketry.online.membership import derived


def post_key(secret: str) -> str:
    """The secp256k1 key that signs the table's events. Its public key is their author."""
    return derived("key", secret)


def read_key(secret: str) -> str:
    """The secp256k1 key that encrypts the table's posts, to its own public key."""
    return derived("read", secret)


def slot_of(secret: str, device: str) -> str:
    """The `d` tag under which a device posts."""
    return derived("slot", f"{secret}/{device}")[:16]
