"""What the courier needs to know of any kind of mailbox: a table's, a club's or a pairing's."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any, NamedTuple, Protocol

from trinketry.online.traffic import Letter


class Lack(Enum):
    """Whose news a relay lacks, which decides when it is posted."""

    OWN = auto()  # on connecting, or after a short wait
    OTHERS = auto()  # after a short wait, and only if no relay has it


class Turn(NamedTuple):
    """How long to wait before posting what several devices could. A different turn starts the wait again."""

    seconds: float
    spread: float = 0  # up to so many more, at random
    since: int = 0  # any number that changes when the wait should start again
    is_optional: bool = False  # it is not worth posting to a relay that has ever asked for a slower pace


class DraftPost(NamedTuple):
    """A post to send, before it is signed and encrypted."""

    slot: str
    created_at: int
    text: str
    key: str = ""  # the secret key of the person who signs it, if anyone does


class Mailbox(Protocol):
    """What one relay is known to hold under one secret. `mail` is the `Mail` that made it, or a later one."""

    def note(self, letter: Letter, content: Any) -> None:
        """Record a letter, with what the `Reader` made of it."""

    def lack(self, mail: Any) -> Lack | Turn | None:
        """Return when to post what the relay lacks, or None if it has everything."""

    def draft(self, mail: Any, now: int) -> DraftPost:
        """Return the next post."""


class Mail(Protocol):
    """What this device holds under one secret."""

    @property
    def role(self) -> str:
        """Any text that says who this device is there. When it changes, the mailbox is read afresh."""

    @property
    def is_paged(self) -> bool:
        """Whether it may hold more events than a relay sends at once. It then has its own subscription."""

    def new_mailbox(self) -> Mailbox: ...


Reader = Callable[[Letter, bool], object]
"""Merges a letter, and is told if it has only just been posted. What it returns goes to `Mailbox.note`."""
