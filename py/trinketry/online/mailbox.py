"""A table's mailbox, in which each device has its own slot."""

from collections.abc import Callable
from typing import NamedTuple

from trinketry.online.mail import DraftPost, Lack, Turn
from trinketry.online.overflow import MAX_PAGES, SLOT_PREFIX, MissingPageError, Page, Pages
from trinketry.online.post import BadPostError, Post
from trinketry.online.traffic import Letter

MAX_SLOTS = 50

Content = Post | Callable[[Pages], Post] | None
"""What a slot holds: a post, a way to read one that has pages, or nothing valid."""


class TableMail(NamedTuple):
    """One table, as this device has it."""

    slot: str
    post: Post
    own: tuple[Post, Post] | None  # see `Post.own_parts`
    key: str  # the secret key that signs it; with none, the table is only read
    signer: str  # that key's public id
    players: frozenset[str]  # the ids of those whose posts everyone accepts, and the signer's
    reaction: DraftPost | None = None  # it is sent once, and only to a relay that lacks nothing else
    is_paged: bool = False

    @property
    def role(self) -> str:
        return self.slot

    def new_mailbox(self) -> "TableMailbox":
        return TableMailbox(self.slot)


class Held(NamedTuple):
    created_at: int
    post: Content  # also None if two posts share this time and either may be kept
    signer: str


class TableMailbox:
    """What one relay is known to hold for one table."""

    def __init__(self, own_slot: str) -> None:
        self.own_slot = own_slot
        self.last_sent = 0  # the highest `created_at` that this device's slot has had
        self._reacted: DraftPost | None = None
        self._slots: dict[str, Held] = {}
        self._pages: dict[str, Page] = {}  # by slot
        self._read: dict[object, Post] = {}  # the posts that have pages, by what `_slots` holds for them
        self._page_times: dict[str, int] = {}  # of those slots, whatever they hold
        self._verdicts: list[tuple[Post, frozenset[str], bool]] = []  # the last few answers of `covers`

    def note(self, letter: Letter, content: Content) -> None:
        """Record a slot's latest post. Two tabs share a slot, and may post in the same second."""
        slot, created_at, post, signer = letter.slot, letter.created_at, content, letter.signer
        if slot.startswith(SLOT_PREFIX):
            self._note_page(letter)
            return
        if before := self._slots.get(slot):
            self._read.pop(before.post if callable(before.post) else None, None)
        if slot == self.own_slot:
            self.last_sent = max(self.last_sent, created_at)
        elif before is None and len(self._slots) >= MAX_SLOTS:
            return
        if before is None or created_at > before.created_at:
            self._slots[slot] = Held(created_at, post, signer)
        elif created_at == before.created_at:
            self._slots[slot] = Held(created_at, _lesser(post, before.post), signer)
        self._verdicts = []

    def _note_page(self, letter: Letter) -> None:
        if letter.slot in self._page_times or len(self._page_times) < MAX_PAGES:
            self._page_times[letter.slot], self._verdicts, self._read = letter.created_at, [], {}
            self._pages.pop(letter.slot, None)
            if page := Page.in_letter(letter.slot, letter.text):
                self._pages[letter.slot] = page

    def _whole(self, held: Held) -> Post | None:
        """Return a slot's post, unless this relay lacks one of its pages."""
        if not callable(held.post):
            return held.post
        if held.post not in self._read:
            try:
                self._read[held.post] = held.post(self._pages)
            except (BadPostError, MissingPageError):
                return None
        return self._read[held.post]

    def lack(self, mail: TableMail) -> Lack | Turn | None:
        has_reaction = mail.key and mail.reaction not in (None, self._reacted)
        return self._lack_of_game(mail) or (Turn(0, is_optional=True) if has_reaction else None)

    def _lack_of_game(self, mail: TableMail) -> Lack | None:
        if not mail.key:
            return None
        if mail.own:
            moves, signed = mail.own
            if not (self.covers(moves, mail.players) and self.covers(signed, frozenset([mail.signer]))):
                return Lack.OWN
        return None if self.covers(mail.post, mail.players) else Lack.OTHERS

    def draft(self, mail: TableMail, now: int) -> DraftPost:
        if mail.reaction and not self._lack_of_game(mail):
            self._reacted = mail.reaction
            return mail.reaction._replace(key=mail.key)
        text, pages = mail.post.to_texts(now)
        for page in pages:
            if page.slot not in self._pages:
                return DraftPost(page.slot, max(now, self._page_times.get(page.slot, 0) + 1), page.text)
        # Of two posts in one second, a relay may keep the first.
        self.last_sent = max(now, self.last_sent + 1)
        return DraftPost(mail.slot, self.last_sent, text, mail.key)

    def covers(self, post: Post, signers: frozenset[str]) -> bool:
        """Whether a device that read only these people's posts would learn all that is in this one."""
        for asked, asked_of, verdict in self._verdicts:
            if (asked, asked_of) == (post, signers):
                return verdict
        posts = [p for held in self._slots.values() if held.signer in signers and (p := self._whole(held))]
        verdict = any(one.covers(post) for one in posts) or (
            len(posts) > 1 and Post.joined(*posts).covers(post)
        )
        self._verdicts = [*self._verdicts[-2:], (post, signers, verdict)]
        return verdict


def _lesser(one: Content, other: Content) -> Post | None:
    """Return the post that the other includes, or None if neither includes the other."""
    if not (isinstance(one, Post) and isinstance(other, Post)):
        return None
    return one if other.covers(one) else other if one.covers(other) else None
