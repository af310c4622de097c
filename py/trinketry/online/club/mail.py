"""A club's two mailboxes, whose slots are numbered pages of rows that all members share.

A page has no fixed contents. Whoever finds that a relay lacks a row adds it to the first page with room.
"""

from collections.abc import Mapping
from itertools import count
from typing import NamedTuple

from trinketry.online.club.ledger import Ledger
from trinketry.online.club.rows import BadRowError, parsed
from trinketry.online.mail import DraftPost, Turn
from trinketry.online.overflow import MAX_BYTES
from trinketry.online.traffic import Letter

HEADING = "club1"

# All in seconds.
PACE = 1  # between one device's posts, when a relay lacks several pages
REPAIR_WAIT = 4  # before posting anyone else's rows, with a random part for each member
SPREAD_A_MEMBER, MOST_SPREAD = 2, 40
BUSY_WAIT = 60  # in place of either during a game, whose moves a relay's rate limit would hold up
MOST_LEAD = 600  # a page dated further ahead could not be replaced


class RowPage(NamedTuple):
    """The rows in one slot, as texts."""

    texts: frozenset[str] = frozenset()
    is_newer: bool = False  # in a later format, so it must stay as it is

    @classmethod
    def read(cls, text: str) -> "RowPage":
        """Split a post into its rows' texts. Anything that is not a page reads as an empty one."""
        heading, *texts = text.split(" ")
        if heading == HEADING and len(text) <= MAX_BYTES:
            return cls(frozenset(texts))
        return cls(is_newer=heading != HEADING and heading.startswith("club") and heading[4:].isdecimal())


class ClubMail(NamedTuple):
    """A club's board or its history, as this device has it."""

    ledger: Ledger
    owed: Mapping[str, int]  # by key, the rows made here, with the seconds to wait before posting each
    members: int
    is_busy: bool  # an online game is being played here
    role: str
    is_paged: bool

    def new_mailbox(self) -> "ClubMailbox":
        return ClubMailbox()


class ClubMailbox:
    """The pages that one relay is known to hold."""

    def __init__(self) -> None:
        self._pages: dict[str, tuple[int, RowPage]] = {}  # by slot, with its `created_at`
        self._changes = 0
        self._lacking: tuple[Ledger | None, frozenset[str]] = None, frozenset()  # the last answer
        self._sent: DraftPost | None = None  # until something comes back in its slot
        self._unanswered: set[str] = set()  # slots that may hold an event which this device cannot read
        self._made_last_change = False

    def note(self, letter: Letter, content: object) -> None:
        page, (time, before) = RowPage.read(letter.text), self._pages.get(letter.slot, (-1, RowPage()))
        if letter.created_at < time or (letter.created_at, page) == (time, before):
            return
        if letter.created_at == time:  # the relay may have kept either
            page = RowPage(page.texts & before.texts, page.is_newer or before.is_newer)
        self._pages[letter.slot] = letter.created_at, page
        self._changes, self._lacking = self._changes + 1, (None, frozenset())
        self._made_last_change = self._sent is not None and self._sent.text == letter.text
        if self._sent and self._sent.slot == letter.slot:
            self._sent = None

    def lack(self, mail: ClubMail) -> Turn | None:
        """Say when to post. Another member's post restarts the wait, so one device does a whole repair."""
        if not self._lacked(mail.ledger):
            return None
        if owed := self._owed(mail):
            return Turn(min(owed.values()))
        if self._made_last_change and not mail.is_busy:
            return Turn(PACE, since=self._changes)
        spread = min(SPREAD_A_MEMBER * mail.members, MOST_SPREAD)
        return Turn(BUSY_WAIT if mail.is_busy else REPAIR_WAIT, spread, self._changes)

    def draft(self, mail: ClubMail, now: int) -> DraftPost:
        if self._sent:
            self._unanswered.add(self._sent.slot)
        owed = self._owed(mail)
        lacking = [*owed, *sorted(self._lacked(mail.ledger) - owed.keys())]
        for slot in map(str, count()):
            time, page = self._pages.get(slot, (0, RowPage()))
            if page.is_newer or time > now + MOST_LEAD or slot in self._unanswered:
                continue
            text = " ".join([HEADING, *sorted(t for t in page.texts if _is_kept(t, mail.ledger, now))])
            if len(text) + len(lacking[0]) < MAX_BYTES:
                break
        for row in lacking:
            if len(text) + len(row) >= MAX_BYTES:
                break
            text += f" {row}"
        self._sent = DraftPost(slot, max(now, time + 1), text)
        return self._sent

    def _lacked(self, ledger: Ledger) -> frozenset[str]:
        if self._lacking[0] is not ledger:
            self._lacking = ledger, ledger.texts.difference(*(page.texts for _, page in self._pages.values()))
        return self._lacking[1]

    def _owed(self, mail: ClubMail) -> dict[str, int]:
        """Return the texts of the rows made here that the relay lacks, each with its wait."""
        rows, lacking = mail.ledger.rows, self._lacked(mail.ledger)
        return {rows[k].text: wait for k, wait in mail.owed.items() if k in rows and rows[k].text in lacking}


def _is_kept(text: str, ledger: Ledger, now: int) -> bool:
    """Whether a row stays when its page is written again: unless it is invalid, expired or replaced."""
    if text in ledger.texts:
        return True
    try:
        row = parsed(text)
    except BadRowError as error:
        return error.newer
    held = ledger.rows.get(row.key)
    return row.is_current(now) and not (held and held.beats(row))
