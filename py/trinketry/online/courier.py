"""One tab's dealings with all the relays. It does no input or output: it takes reports, and gives orders."""

from collections.abc import Callable, Mapping, Sequence
from itertools import count

from trinketry.online.line import Line, Mail, State
from trinketry.online.post import Post
from trinketry.online.traffic import Alarm, CaughtUp, Letter, Lost, Order, Receipt, Report

Reader = Callable[[Letter, bool], Post | None]
"""Takes in a letter, and is told if it has only just been posted. Gives its post, if that was sound."""


class Courier:
    def __init__(self, relays: Sequence[str]) -> None:
        self.orders: list[Order] = []
        numbers = count(1)
        self._lines = [Line(relay, numbers, self.orders) for relay in relays]
        self._mail: Mapping[str, Mail] = {}
        self._heard_of: set[str] = set()
        self._is_watched = False

    def follow(self, mail: Mapping[str, Mail], now: int, *, is_watched: bool) -> None:
        """These are the tables to keep in step, by their secrets. With none, there is no connection."""
        known = {
            secret for secret, (slot, _) in self._mail.items() if secret in mail and mail[secret].slot == slot
        }
        has_ended, self._mail, self._is_watched = self._mail and not mail, mail, is_watched
        self._heard_of &= known
        if has_ended or known != mail.keys():  # what came for a table before it was followed was dropped
            self.reconnect()
        for line in self._lines:
            line.tend(mail, now)
        if all(line.state is not State.DIALLING or line.has_failed for line in self._lines):
            self._heard_of |= mail.keys()

    def reconnect(self) -> None:
        for line in self._lines:
            if self._mail:
                line.dial(self._mail)
            else:
                line.hang_up()

    def hurry(self, secret: str) -> None:
        """This tab has changed a table, so nobody else will post the change."""
        for line in self._lines:
            line.urgent.add(secret)

    def hear(self, report: Report, read: Reader, now: int) -> None:
        if isinstance(report, Alarm):
            is_needed = self._is_watched or not any(line.is_open for line in self._lines)
            for line in self._lines:
                if line.alarm == report.number and self._mail:
                    line.rang(self._mail, is_needed=is_needed)
            return
        for line in (line for line in self._lines if line.number == report.line):
            match report:
                case Letter(_, secret, slot, created_at, _) if secret in line.mailboxes:
                    line.mailboxes[secret].note(slot, created_at, read(report, line.is_open))
                case CaughtUp():
                    line.caught_up()
                case Receipt():
                    line.receipt(report, now)
                case Lost():
                    line.lost()

    def has_heard_of(self, secret: str) -> bool:
        """Whether every relay has had its chance to say what it holds of a table."""
        return secret in self._heard_of

    def has_delivered(self, secret: str) -> bool:
        post = self._mail[secret].post
        return any(secret in line.mailboxes and line.mailboxes[secret].covers(post) for line in self._lines)

    @property
    def is_cut_off(self) -> bool:
        """No relay answers, though each has had its chance."""
        return all(line.has_failed or line.state is State.SLOW for line in self._lines)

    @property
    def is_refused(self) -> bool:
        """Those that answer have all turned down their last post."""
        answering = [line for line in self._lines if line.is_open]
        return bool(answering) and all(line.refusals for line in answering)
