"""Who holds each seat of an online table, who has asked for one, and when each last moved.

docs/online.md gives the rules. A table's claims only grow, so they merge in any order.
"""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from trinketry.engine.record import fits_a_name, is_name
from trinketry.plain_json import LARGEST_NUMBER

NOBODY, BOT = "", "bot"  # in place of a person's id: the seat is free, or has been filled with a bot


class Claim(NamedTuple):
    seat: int
    number: int  # one more than that of the claim that it replaces
    time: int
    person: str  # a public id, NOBODY or BOT; or a device, in a save of release 5871e02
    chain: str = ""  # the commitment of the chain with which the person seals this seat's choices
    consent: int = 0  # one more than the seat whose player agreed to it, or 0 if none has yet

    @property
    def is_unsigned(self) -> bool:
        """Whether it dates from release 5871e02, and names a device that has yet to bring a key."""
        return len(self.person) == 12

    def rank(self) -> tuple[object, ...]:
        """Return a sort key: higher number first, then earlier, so that a latecomer unseats nobody."""
        return -self.number, self.time, self.person, self.chain, self.consent


class Ask(NamedTuple):
    """A claim to a seat that is not free. It waits for a player's consent."""

    seat: int
    number: int
    time: int
    person: str
    chain: str
    name: str


class Moved(NamedTuple):
    moves: int  # how many had been made after the seat's last choice
    time: int


Claims = frozenset[Claim]
Row = TypeVar("Row", Claim, Ask)


def joined_claims(claims: Iterable[Claim]) -> Claims:
    """Return the claims without those that the same person has since repeated."""
    kept: list[Claim] = []
    for claim in sorted(claims, key=lambda claim: (not claim.consent, claim.rank())):
        same = (other for other in kept if (other.seat, other.person) == (claim.seat, claim.person))
        if all(other.number < claim.number for other in same):
            kept.append(claim)
    return frozenset(kept)


def last_agreed(claims: Claims, seat: int) -> Claim | None:
    return min(
        (claim for claim in claims if claim.seat == seat and claim.consent), key=Claim.rank, default=None
    )


def is_open(claims: Claims, seat: int) -> bool:
    """Whether a claim to this seat can stand with nobody's consent."""
    agreed = last_agreed(claims, seat)
    return agreed is None or agreed.person == NOBODY or agreed.is_unsigned


@lru_cache(maxsize=64)
def holders(claims: Claims) -> Mapping[int, Claim]:
    """Return the claim that stands at each seat that has one."""
    found = {}
    for seat in sorted({claim.seat for claim in claims}):
        rivals = (c for c in claims if c.seat == seat and (c.consent or is_open(claims, seat)))
        found[seat] = min(rivals, key=lambda claim: (-claim.number, not claim.consent, claim.rank()))
    return found


def rows_from_json(data: Any, kind: type[Row], seats: int) -> frozenset[Row]:
    """Parse a list of claims or asks. Raises ValueError if any is ill formed."""
    rows = frozenset(map(kind._make, _checked(data, list(kind.__annotations__.values()), seats)))
    for row in rows:
        if not re.fullmatch("([0-9a-f]{64}/[0-9a-f]{24})|([0-9a-f]{12}|bot|)/", f"{row.person}/{row.chain}"):
            raise ValueError("an id or a chain is ill formed")
        if not (is_name(row.name) if isinstance(row, Ask) else row.consent <= seats):
            raise ValueError("a name or a consent is ill formed")
    return rows


def moved_to_json(moved: Mapping[int, Moved]) -> list[list[int]]:
    return [[seat, *moved[seat]] for seat in sorted(moved)]


def moved_from_json(data: Any, seats: int) -> dict[int, Moved]:
    return {seat: Moved(moves, time) for seat, moves, time in _checked(data, [int] * 3, seats)}


def _checked(data: Any, types: list[type], seats: int) -> list[list[Any]]:
    """Return a list of rows that have these types, and each begin with a seat. Raises ValueError."""
    if not isinstance(data, list):
        raise ValueError("not a list")
    for row in data:
        if not (isinstance(row, list) and list(map(type, row)) == types and all(map(_fits, row))):
            raise ValueError("a row is ill formed")
        if row[0] >= seats:
            raise ValueError("there is no such seat")
    return data


def _fits(value: int | str) -> bool:
    return 0 <= value <= LARGEST_NUMBER if isinstance(value, int) else all(map(fits_a_name, value))
