"""Who holds each seat of an online table, who has asked for one, and when each last moved.

docs/online.md gives the rules. Claims merge in any order; `admission` decides which to take from a post.
"""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from trinketry.engine.record import is_name
from trinketry.plain_json import LARGEST_NUMBER

NOBODY, BOT = "", "bot"  # in place of a person's id: the seat is free, or has been filled with a bot

_ID, _CHAIN, _SIGNATURE, _DEVICE = "[0-9a-f]{64}", "[0-9a-f]{24}", "[0-9A-Za-z+/]{86}", "[0-9a-f]{12}"
_SIGNED = f"{_ID},{_CHAIN},{_SIGNATURE}"
_CLAIM = (
    f"{_SIGNED},,|({_SIGNED}|({_ID}|bot|),,),{_ID},{_SIGNATURE}"  # with no consent; with one
    f"|({_DEVICE})?,,,{_DEVICE},"  # from release 5871e02
)


class Claim(NamedTuple):
    seat: int
    number: int  # one more than that of the claim that it replaces
    time: int
    person: str  # a public id, NOBODY or BOT; or a device, in a save of release 5871e02
    chain: str = ""  # the commitment of the chain with which the person seals this seat's choices
    resigned: int = 0  # in a copy of a person's claim that they sign on resigning, the stamp of that change
    signature: str = ""  # the person's, if it has a chain
    giver: str = ""  # the id of the player who has agreed to it, if any has; a device, in release 5871e02
    consent: str = ""  # that player's signature

    @property
    def terms(self) -> tuple[int, int, int, str, str, int]:
        """What is signed."""
        return self.seat, self.number, self.time, self.person, self.chain, self.resigned

    @property
    def is_unsigned(self) -> bool:
        """Whether it dates from release 5871e02, and names a device that has yet to bring a key."""
        return len(self.person) == 12

    @property
    def is_reservation(self) -> bool:
        """Whether it keeps a seat in a rematch for a person who has yet to take it."""
        return len(self.person) == 64 and not self.chain

    def without_consent(self) -> "Claim":
        return self._replace(giver="", consent="")

    def rank(self) -> tuple[object, ...]:
        """Return a sort key: higher number first, then earlier, so that a latecomer unseats nobody."""
        return -self.number, not self.giver, *self[2:]


class Ask(NamedTuple):
    """A claim to a seat that is not free. It waits for a player's consent."""

    seat: int
    number: int
    time: int
    person: str
    chain: str
    name: str
    signature: str

    @property
    def claim(self) -> Claim:
        return Claim(self.seat, self.number, self.time, self.person, self.chain, signature=self.signature)


class Moved(NamedTuple):
    moves: int  # how many had been made after the seat's last choice
    time: int


Claims = frozenset[Claim]
Row = TypeVar("Row", Claim, Ask)


def joined_claims(claims: Iterable[Claim]) -> Claims:
    """Return one copy of each claim: with consent if it has any, and of several the earliest giver's.

    So consents lead back to the table's maker, and never go round in a circle of later players.
    """
    copies = sorted(claims, key=lambda claim: -claim.time)
    since = {claim.person: claim.time for claim in copies}
    copies.sort(key=lambda c: (not c.giver, since.get(c.giver, LARGEST_NUMBER), c), reverse=True)
    return frozenset({claim.terms: claim for claim in copies}.values())


def last_agreed(claims: Claims, seat: int) -> Claim | None:
    """Return a seat's best claim with consent. Any signed consent beats those of release 5871e02."""
    agreed = (claim for claim in claims if claim.seat == seat and claim.giver)
    return min(agreed, key=lambda claim: (not claim.consent, claim.rank()), default=None)


def is_open(claims: Claims, seat: int) -> bool:
    """Whether a claim to this seat can stand with nobody's consent."""
    agreed = last_agreed(claims, seat)
    return agreed is None or agreed.person == NOBODY or agreed.is_unsigned


def needs_no_consent(claims: Claims, claim: Claim) -> bool:
    """Whether a claim is the next for a seat that is open."""
    agreed = last_agreed(claims, claim.seat)
    return is_open(claims, claim.seat) and claim.number == (agreed.number if agreed else 0) + 1


@lru_cache(maxsize=64)
def holders(claims: Claims) -> Mapping[int, Claim]:
    """Return the claim that stands at each seat that has one."""
    found = {}
    for seat in sorted({claim.seat for claim in claims}):
        rivals = [c for c in claims if c.seat == seat and not c.giver and needs_no_consent(claims, c)]
        if best := min(rivals, key=Claim.rank, default=last_agreed(claims, seat)):
            found[seat] = best
    return found


@lru_cache(maxsize=64)
def taken(claims: Claims) -> frozenset[int]:
    """Return the seats that are neither free nor only reserved."""
    return frozenset(s for s, c in holders(claims).items() if c.person != NOBODY and not c.is_reservation)


def seated(claims: Claims) -> set[str]:
    """Return the ids in the claims that stand."""
    return {claim.person for claim in holders(claims).values()} - {NOBODY, BOT}


def members(claims: Claims) -> set[str]:
    """Return the ids of all who have, or have had, a seat with consent."""
    return {claim.person for claim in claims if claim.consent} - {NOBODY, BOT}


def rows_from_json(data: Any, kind: type[Row], seats: int) -> frozenset[Row]:
    """Parse a list of claims or asks. Raises ValueError if any is ill formed. No signature is checked."""
    rows = frozenset(map(kind._make, _checked(data, list(kind.__annotations__.values()), seats)))
    if not all(map(_is_well_formed, rows)):
        raise ValueError("an id, a chain, a name or a signature is ill formed")
    return rows


@lru_cache(maxsize=256)  # every post and every save repeats the same rows
def _is_well_formed(row: Claim | Ask) -> bool:
    if isinstance(row, Ask):
        return is_name(row.name) and _is_well_formed(row.claim)
    return bool(re.fullmatch(_CLAIM, f"{row.person},{row.chain},{row.signature},{row.giver},{row.consent}"))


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
    return isinstance(value, str) or 0 <= value <= LARGEST_NUMBER
