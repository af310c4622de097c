"""Which of a club's members are one person with several keys, as after the loss of a device's storage."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from trinketry.online.club.ledger import Ledger
from trinketry.online.club.rows import Identity, Member, ref


class IdentityClaim(NamedTuple):
    """A newcomer says that they are a former member."""

    newcomer: str  # these two are refs
    former: str
    answer: Identity | None  # the one that stands, if another member has given any

    @property
    def is_confirmed(self) -> bool:
        return self.answer is not None and self.answer.is_same


@lru_cache(maxsize=16)
def by_joining(board: Ledger) -> Mapping[str, Member]:
    """Return each key's row by its ref, the earliest to join first."""
    members = sorted(board.every(Member), key=lambda member: (member.joined, member.by))
    return {ref(member.by): member for member in members}


@lru_cache(maxsize=16)
def claims(board: Ledger) -> list[IdentityClaim]:
    """Return the claims. Of the answers since one was made, the former key's stands, or else the latest."""
    members, pairs = by_joining(board), dict[tuple[str, str], list[Identity]]()
    for row in sorted(board.every(Identity), key=lambda row: (row.time, row)):
        if {ref(row.by), row.newcomer, row.former} <= members.keys() and row.newcomer != row.former:
            pairs.setdefault((row.newcomer, row.former), []).append(row)
    found = []
    for (newcomer, former), rows in pairs.items():
        if made := next((row for row in rows if ref(row.by) == newcomer and row.is_same), None):
            answers = [row for row in rows if row.time > made.time]
            answer = max(answers, key=lambda row: (ref(row.by) == former, row.time, row), default=None)
            found.append(IdentityClaim(newcomer, former, answer))
    return found


@lru_cache(maxsize=16)
def aliases(board: Ledger) -> Mapping[str, str]:
    """Map the ref of each key that is not its person's first to the ref of the first."""
    order, first = list(by_joining(board)), dict[str, str]()
    for claim in claims(board):
        kept, dropped = sorted(
            (first.get(key, key) for key in (claim.newcomer, claim.former)), key=order.index
        )
        if claim.is_confirmed and kept != dropped:
            first = {key: kept if old == dropped else old for key, old in first.items()} | {dropped: kept}
    return first
