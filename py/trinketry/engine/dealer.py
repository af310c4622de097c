"""The only place where the pool becomes tiles and cards. The method is frozen: see docs/formats.md."""

from hashlib import sha256

from trinketry.engine.protocol import Chances


def deal(pool: int | str, chances: Chances, count: int) -> int:
    """The outcome of a source's next step, when that source has already given `count`.

    The pool is the game's seed, until a sealed game stirs it.
    """
    digest = sha256(f"{pool}/{chances.source}/{count}".encode()).digest()
    ticket = int.from_bytes(digest, "big") % sum(weight for _, weight in chances.outcomes)
    for outcome, weight in chances.outcomes:
        ticket -= weight
        if ticket < 0:
            return outcome
    raise AssertionError("a ticket is always below the total weight")
