"""The only source of chance: each draw comes from a hash. The method is frozen: see docs/formats.md."""

from hashlib import sha256

from trinketry.engine.protocol import Chances


def deal(pool: int | str, chances: Chances, count: int) -> int:
    """Return the outcome of the next draw from a source that has already given `count`.

    The pool is the game's seed. In a sealed game, each player's choice mixes a new value into it.
    """
    digest = sha256(f"{pool}/{chances.source}/{count}".encode()).digest()
    ticket = int.from_bytes(digest, "big") % sum(weight for _, weight in chances.outcomes)
    for outcome, weight in chances.outcomes:
        ticket -= weight
        if ticket < 0:
            return outcome
    raise AssertionError("a ticket is always below the total weight")
