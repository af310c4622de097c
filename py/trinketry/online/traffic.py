"""The orders that the courier gives the network, the reports that it gets back, and its timers.

`line` is the number of one connection to one relay. No two connections have the same number.
"""

from itertools import count
from typing import NamedTuple

from trinketry.online.signature import Signer


class Dial(NamedTuple):
    """Open a connection. Its report is `Opened` or `Lost`."""

    line: int
    relay: str


class HangUp(NamedTuple):
    line: int


class Subscribe(NamedTuple):
    """Ask for these mailboxes' posts, stored and future. It replaces the connection's last subscription."""

    line: int
    request: int
    secrets: frozenset[str]


class Fetch(NamedTuple):
    """Ask for a batch of one mailbox's posts: the latest and all future ones, or else those up to a time."""

    line: int
    request: int
    secret: str
    until: int | None


class Unsubscribe(NamedTuple):
    """End the subscription that a mailbox's first `Fetch` began."""

    line: int
    secret: str


class Query(NamedTuple):
    """Ask for the last letter sent, or else for nothing, which only shows that the relay still answers."""

    line: int
    request: int
    for_last_letter: bool


class Letter(NamedTuple):
    """A post's text in its slot, on its way to a relay or from one."""

    line: int
    secret: str
    slot: str
    created_at: int
    text: str
    key: str = ""  # going out: the secret key of the person who signs it
    signer: str = ""  # coming in: the public id of whoever did


class Alarm(NamedTuple):
    """An order to start a timer. The same alarm comes back as a report when the time is up."""

    number: int
    seconds: float


class Opened(NamedTuple):
    line: int
    signer: Signer  # the cipher, which the page loads with its first connection


class Answered(NamedTuple):
    """The relay has sent all that it has stored for a `Subscribe`, a `Fetch` or a `Query`."""

    line: int
    request: int


class Closed(NamedTuple):
    """The relay has refused or ended a `Subscribe`, a `Fetch` or a `Query`."""

    line: int
    request: int
    reason: str


class Receipt(NamedTuple):
    """The relay's answer to the last letter. One that it accepts may still not be stored."""

    line: int
    is_accepted: bool
    reason: str


class Lost(NamedTuple):
    line: int


Outgoing = Subscribe | Fetch | Unsubscribe | Query | Letter
Order = Dial | HangUp | Outgoing | Alarm
Report = Opened | Letter | Answered | Closed | Receipt | Lost | Alarm


class Outbox:
    """The orders that wait to be carried out, and the source of the numbers in them."""

    def __init__(self) -> None:
        self.orders: list[Order] = []
        self._numbers = count(1)

    def new_number(self) -> int:
        return next(self._numbers)


class Timer:
    """A timer that orders an `Alarm` and recognises it when it comes back. Starting it cancels the last."""

    def __init__(self, outbox: Outbox) -> None:
        self._outbox, self._number = outbox, 0

    @property
    def is_running(self) -> bool:
        return self._number != 0

    def start(self, seconds: float) -> None:
        self._number = self._outbox.new_number()
        self._outbox.orders.append(Alarm(self._number, seconds))

    def cancel(self) -> None:
        self._number = 0

    def ends_with(self, alarm: Alarm) -> bool:
        """Whether this alarm is the timer's own. If it is, the timer stops."""
        if alarm.number != self._number:
            return False
        self.cancel()
        return True
