"""A mailbox of plain texts, each in a slot that one device writes, and texts too long for one slot."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from trinketry.online.mail import DraftPost, Turn
from trinketry.online.membership import derived
from trinketry.online.traffic import Letter

HEADING = "pair1"
PART_LENGTH = 2500  # which with its heading is within `overflow.MAX_BYTES`
MAX_UNFINISHED = 20  # texts that still lack a part

Texts = Mapping[str, str]
"""Texts by their slots."""


class SlotMail(NamedTuple):
    texts: Texts
    role: str = ""
    is_paged: bool = False

    def new_mailbox(self) -> "SlotMailbox":
        return SlotMailbox()


class SlotMailbox:
    """What one relay is known to hold.

    A text that has come back is not posted again if it is replaced, or two tabs that differ would never stop.
    """

    def __init__(self) -> None:
        self._held: dict[str, tuple[int, str]] = {}  # by slot, with its `created_at`
        self._delivered: dict[str, str] = {}
        self._last_sent: dict[str, int] = {}

    def note(self, letter: Letter, _content: object) -> None:
        if letter.created_at >= self._held.get(letter.slot, (0, ""))[0]:
            self._held[letter.slot] = letter.created_at, letter.text

    def lack(self, mail: SlotMail) -> Turn | None:
        return Turn(0) if self._lacking(mail) else None

    def draft(self, mail: SlotMail, now: int) -> DraftPost:
        slot = self._lacking(mail)[0]
        self._delivered.pop(slot, None)
        latest = max(self._held.pop(slot, (0, ""))[0], self._last_sent.get(slot, 0))
        self._last_sent[slot] = max(now, latest + 1)
        return DraftPost(slot, self._last_sent[slot], mail.texts[slot])

    def _lacking(self, mail: SlotMail) -> list[str]:
        for slot, text in mail.texts.items():
            if self._held.get(slot, (0, ""))[1] == text:
                self._delivered[slot] = text
        return [slot for slot, text in mail.texts.items() if self._delivered.get(slot) != text]


def in_parts(name: str, text: str) -> Texts:
    """Split an ASCII text over the slots `NAME/0`, `NAME/1` and so on."""
    parts = [text[start : start + PART_LENGTH] for start in range(0, len(text), PART_LENGTH)]
    heading = f"{HEADING} {_digest(text)} {len(parts)}"
    return {f"{name}/{number}": f"{heading} {part}" for number, part in enumerate(parts)}


class Parts:
    """Joins what `in_parts` has split. The parts may come in any order, among those of other texts."""

    def __init__(self) -> None:
        self._unfinished: dict[tuple[str, str], dict[int, str]] = {}  # by name and digest

    def add(self, letter: Letter) -> tuple[str, str] | None:
        """Return the name and the text that a letter completes, if any."""
        slot = re.fullmatch(r"(\w+)/([0-9]{1,3})", letter.slot)
        found = re.fullmatch(HEADING + r" (\w{16}) ([0-9]{1,3}) (.+)", letter.text)
        if not (slot and found and letter.text.isascii()):
            return None
        name, digest = slot[1], found[1]
        parts = self._unfinished.pop((name, digest), {}) | {int(slot[2]): found[3]}
        if len(parts) < int(found[2]):
            self._unfinished = dict([*self._unfinished.items(), ((name, digest), parts)][-MAX_UNFINISHED:])
            return None
        text = "".join(parts[number] for number in sorted(parts))
        return (name, text) if _digest(text) == digest else None


def _digest(text: str) -> str:
    return derived("parts", text)[:16]
