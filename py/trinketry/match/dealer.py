"""The only place where the seed becomes tiles and cards. The method is frozen: see docs/formats.md."""

from hashlib import sha256

from trinketry.games.protocol import Chances


def deal(seed: int, chances: Chances, count: int) -> int:
    """The outcome of a source's next step, when that source has already given `count`."""
    digest = sha256(f"{seed}/{chances.source}/{count}".encode()).digest()
    ticket = int.from_bytes(digest, "big") % sum(weight for _, weight in chances.outcomes)
    for outcome, weight in chances.outcomes:
        ticket -= weight
        if ticket < 0:
            return outcome
    raise AssertionError("a ticket is always below the total weight")
