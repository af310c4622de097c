"""What the courier asks of the network, and what it hears back. A line is one connection to one relay."""

from typing import NamedTuple


class Dial(NamedTuple):
    """Connect, and ask for all that these tables' mailboxes hold, now and from now on."""

    line: int
    relay: str
    secrets: frozenset[str]


class HangUp(NamedTuple):
    line: int


class Letter(NamedTuple):
    """A post's text in its slot, on its way to a relay or from one."""

    line: int
    secret: str
    slot: str
    created_at: int
    text: str


class Alarm(NamedTuple):
    """It comes back as a report after so long."""

    number: int
    seconds: float


class CaughtUp(NamedTuple):
    """The relay has sent all that it had stored."""

    line: int


class Receipt(NamedTuple):
    """The relay's answer to the last letter."""

    line: int
    is_accepted: bool
    reason: str


class Lost(NamedTuple):
    line: int


Order = Dial | HangUp | Letter | Alarm
Report = Letter | CaughtUp | Receipt | Lost | Alarm
