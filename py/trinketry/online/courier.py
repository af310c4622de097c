"""Keeping all the relays in step with one tab. It takes reports and gives orders, and does no I/O."""

from collections.abc import Mapping, Sequence

from trinketry.online.contact import Trouble
from trinketry.online.mail import Mail, Reader
from trinketry.online.publisher import Publisher
from trinketry.online.refusals import Bans
from trinketry.online.signature import Signer
from trinketry.online.traffic import Alarm, Opened, Order, Outbox, Report, Timer

HEAD_START = 2  # seconds for which a table that one relay has sent waits for the slower ones


class Courier:
    def __init__(self, relays: Sequence[str]) -> None:
        self.bans: Bans = {}  # the publishers share this, so change it in place
        self.signer: Signer | None = None  # once a connection has opened
        self._outbox = Outbox()
        self._publishers = [Publisher(relay, self._outbox, self.bans) for relay in relays]
        self._mail: Mapping[str, Mail] = {}
        self._heard_of: set[str] = set()
        self._head_start = Timer(self._outbox)

    def take_orders(self) -> tuple[Order, ...]:
        orders, self._outbox.orders = self._outbox.orders, []
        return tuple(orders)

    def follow(self, mail: Mapping[str, Mail], now: int) -> None:
        """Keep these mailboxes in step, by their secrets, the most pressing first. With none, hang up."""
        known = {
            secret for secret, old in self._mail.items() if secret in mail and mail[secret].role == old.role
        }
        small = frozenset(secret for secret in mail if not mail[secret].is_paged)
        has_ended, has_new, self._mail = self._mail and not mail, not small <= known, mail
        self._heard_of &= known
        if has_new:
            self._head_start.start(HEAD_START)
        for publisher in self._publishers:
            if has_ended or has_new:  # what came for a table before it was followed was dropped
                publisher.connection.follow(small, now)
            publisher.keep_mailboxes(mail, known)
        nowhere = [secret for secret in mail if not self.has_delivered(secret)]
        for publisher in self._publishers:
            publisher.tend(mail, nowhere, now)
        is_any_open = any(publisher.is_open for publisher in self._publishers)
        are_all_tried = all(
            publisher.is_open or publisher.connection.trouble for publisher in self._publishers
        )
        if are_all_tried or (is_any_open and not self._head_start.is_running):
            self._heard_of |= small

    def wake(self, now: int) -> None:
        """Check every connection, now that the page is back in view or the network has returned."""
        for publisher in self._publishers:
            publisher.wake(now)

    def probe(self) -> None:
        """Check the open connections after the network has gone, and dial nothing out of turn."""
        for publisher in self._publishers:
            publisher.connection.probe()

    def try_again(self, now: int) -> None:
        """Try every relay once more, even those that have refused, because the player has asked."""
        self.bans.update(dict.fromkeys(self.bans, 0))
        for publisher in self._publishers:
            publisher.forget_refusal()
        self.wake(now)

    def hurry(self, secret: str) -> None:
        """Post a table at once. This tab has changed it, so nobody else will."""
        for publisher in self._publishers:
            publisher.urgent.add(secret)

    def hear(self, report: Report, read: Reader, now: int) -> None:
        if isinstance(report, Alarm) and self._head_start.ends_with(report):
            return
        if isinstance(report, Opened):
            self.signer = report.signer
        is_needed = not any(publisher.is_open and publisher.trouble is None for publisher in self._publishers)
        for publisher in self._publishers:
            publisher.hear(report, read, now, is_needed=is_needed)
            publisher.keep_mailboxes(self._mail, self._mail)

    def has_heard_of(self, secret: str) -> bool:
        """Whether every relay has had its chance to say what it holds of a table."""
        return secret in self._heard_of

    def has_loaded(self, secret: str) -> bool:
        """Whether some relay has sent all that it has stored of a mailbox."""
        mail = self._mail.get(secret)
        return mail is not None and any(publisher.has_loaded(secret, mail) for publisher in self._publishers)

    def is_settled(self, secret: str) -> bool:
        """Whether a mailbox is loaded from every relay that works, and they all hold everything."""
        working = [publisher for publisher in self._publishers if publisher.trouble is None]
        mail = self._mail.get(secret)
        return bool(
            mail and working and all(p.has_loaded(secret, mail) and p.holds(secret, mail) for p in working)
        )

    def has_delivered(self, secret: str) -> bool:
        """Whether some relay has sent back all that this device would post."""
        return any(publisher.holds(secret, self._mail[secret]) for publisher in self._publishers)

    @property
    def trouble(self) -> Trouble | None:
        """Why no relay works, if none does. Of several reasons, it is the one most worth knowing."""
        troubles = {publisher.trouble for publisher in self._publishers}
        if len(troubles) == 1:
            return troubles.pop()
        first = (None, Trouble.RATE_LIMITED, Trouble.WRONG_CLOCK)
        return next((trouble for trouble in first if trouble in troubles), Trouble.FAILING)
