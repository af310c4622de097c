"""A table's mailbox, in which each device has its own slot."""

from functools import reduce
from typing import NamedTuple

from trinketry.online.mail import Draft, Lack
from trinketry.online.post import Post
from trinketry.online.traffic import Letter

MAX_SLOTS = 50


class TableMail(NamedTuple):
    """One table, as this device has it."""

    slot: str
    post: Post
    own: tuple[Post, Post] | None  # see `Post.own_parts`
    key: str  # the secret key that signs it; with none, the table is only read
    signer: str  # that key's public id
    players: frozenset[str]  # the ids of those whose posts everyone accepts, and the signer's
    is_paged: bool = False

    @property
    def role(self) -> str:
        return self.slot

    def new_mailbox(self) -> "TableMailbox":
        return TableMailbox(self.slot)


class Held(NamedTuple):
    created_at: int
    post: Post | None  # None if it is invalid, or if two posts share this time and either may be kept
    signer: str


class TableMailbox:
    """What one relay is known to hold for one table."""

    def __init__(self, own_slot: str) -> None:
        self.own_slot = own_slot
        self.last_sent = 0  # the highest `created_at` that this device's slot has had
        self._slots: dict[str, Held] = {}
        self._verdicts: list[tuple[Post, frozenset[str], bool]] = []  # the last few answers of `covers`

    def note(self, letter: Letter, content: Post | None) -> None:
        """Record a slot's latest post. Two tabs share a slot, and may post in the same second."""
        slot, created_at, post, signer = letter.slot, letter.created_at, content, letter.signer
        before = self._slots.get(slot)
        if slot == self.own_slot:
            self.last_sent = max(self.last_sent, created_at)
        elif before is None and len(self._slots) >= MAX_SLOTS:
            return
        if before is None or created_at > before.created_at:
            self._slots[slot] = Held(created_at, post, signer)
        elif created_at == before.created_at:
            self._slots[slot] = Held(created_at, _lesser(post, before.post), signer)
        self._verdicts = []

    def lack(self, mail: TableMail) -> Lack | None:
        if not mail.key:
            return None
        if mail.own:
            moves, signed = mail.own
            if not (self.covers(moves, mail.players) and self.covers(signed, frozenset([mail.signer]))):
                return Lack.OWN
        return None if self.covers(mail.post, mail.players) else Lack.OTHERS

    def draft(self, mail: TableMail, now: int) -> Draft:
        self.last_sent = max(
            now, self.last_sent + 1
        )  # of two posts in one second, a relay may keep the first
        return Draft(mail.slot, self.last_sent, mail.post.to_text(now), mail.key)

    def covers(self, post: Post, signers: frozenset[str]) -> bool:
        """Whether a device that read only these people's posts would learn all that is in this one."""
        for asked, asked_of, verdict in self._verdicts:
            if (asked, asked_of) == (post, signers):
                return verdict
        posts = [held.post for held in self._slots.values() if held.post and held.signer in signers]
        verdict = bool(posts) and reduce(Post.joined, posts).covers(post)
        self._verdicts = [*self._verdicts[-2:], (post, signers, verdict)]
        return verdict


def _lesser(one: Post | None, other: Post | None) -> Post | None:
    """Return the post that the other includes, or None if neither includes the other."""
    if one is None or other is None:
        return None
    return one if other.covers(one) else other if one.covers(other) else None
