"""What one relay is known to hold for one table."""

from functools import reduce
from typing import NamedTuple

from trinketry.online.post import Post

MAX_SLOTS = 50


class Held(NamedTuple):
    created_at: int
    post: Post | None  # None if it is invalid, or if two posts share this time and either may be kept
    signer: str


class Mailbox:
    def __init__(self, own_slot: str) -> None:
        self.own_slot = own_slot
        self.last_sent = 0  # the highest `created_at` that this device's slot has had
        self._slots: dict[str, Held] = {}
        self._verdicts: list[tuple[Post, frozenset[str], bool]] = []  # the last few answers of `covers`

    def note(self, slot: str, created_at: int, post: Post | None, signer: str) -> None:
        """Record a slot's latest post. Two tabs share a slot, and may post in the same second."""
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
