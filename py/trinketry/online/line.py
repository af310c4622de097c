"""Keeping one relay in step with this device: dialling, posting what it lacks, and trying again."""

from collections.abc import Iterator, Mapping
from enum import Enum, auto
from typing import NamedTuple

from trinketry.online.mailbox import Mailbox
from trinketry.online.post import Post
from trinketry.online.traffic import Alarm, Dial, HangUp, Letter, Order, Receipt

# All in seconds.
REDIAL = 2  # from the start of one try to the next
IDLE_REDIAL = 30  # while another relay answers and nobody is looking at an online table
DIAL_PATIENCE = 10
RECEIPT_PATIENCE = 4
GRACE = 2  # for the device that made a change to post it itself
LONGEST_REST = 8
REST_AFTER_REFUSALS = 60  # for any reason but the rate
LEAD = 30  # how far `created_at` may run ahead of the clock before posts are spaced a second apart


class Mail(NamedTuple):
    """One table, as this device has it."""

    slot: str
    post: Post


class State(Enum):
    DIALLING = auto()
    SLOW = auto()  # still dialling, and no longer counted on
    DOWN = auto()
    IDLE = auto()
    HOLDING = auto()  # the relay lacks something that another device or tab should be posting
    POSTING = auto()
    RESTING = auto()


class Line:
    """Each state but IDLE has an alarm that ends it. `number` changes with each connection."""

    def __init__(self, relay: str, numbers: Iterator[int], orders: list[Order]) -> None:
        self.relay, self._numbers, self._orders = relay, numbers, orders
        self.state, self.number, self.alarm = State.DOWN, 0, 0
        self.mailboxes: dict[str, Mailbox] = {}
        self.urgent: set[str] = set()  # the tables that need no grace
        self.has_failed = False  # and has not answered since
        self.refusals = 0  # in a row
        self._sent: tuple[Letter, Post] | None = None
        self._waited = 0.0

    @property
    def is_open(self) -> bool:
        return self.state not in (State.DIALLING, State.SLOW, State.DOWN)

    def dial(self, mail: Mapping[str, Mail]) -> None:
        self.hang_up()
        self.number, self._waited = next(self._numbers), 0
        self.mailboxes = {secret: Mailbox(slot) for secret, (slot, _post) in mail.items()}
        self._orders.append(Dial(self.number, self.relay, frozenset(mail)))
        self._enter(State.DIALLING, REDIAL)

    def hang_up(self) -> None:
        if self.number:
            self._orders.append(HangUp(self.number))
        self.state, self.number, self.mailboxes = State.DOWN, 0, {}

    def caught_up(self) -> None:
        if not self.is_open:
            self.has_failed, self.urgent = False, set(self.mailboxes)
            self._enter(State.IDLE)

    def lost(self) -> None:
        """While dialling, the alarm that is already set brings the next try."""
        before = self.state
        self.hang_up()
        self.has_failed = self.has_failed or before in (State.DIALLING, State.SLOW)
        self.refusals += before is State.POSTING
        if before is not State.DIALLING:
            self._enter(State.DOWN, 0.01 if before is State.SLOW else 1)

    def receipt(self, receipt: Receipt, now: int) -> None:
        if self.state is not State.POSTING or self._sent is None:
            return
        letter, post = self._sent
        if receipt.is_accepted:
            self.mailboxes[letter.secret].note(letter.slot, letter.created_at, post)
            self.refusals = 0
            if letter.created_at > now + LEAD:
                self._enter(State.RESTING, 1)
            else:
                self._enter(State.IDLE)
        else:
            self.refusals += 1
            longest = LONGEST_REST if receipt.reason.startswith("rate-limited") else REST_AFTER_REFUSALS
            self._enter(State.RESTING, min(2 ** min(self.refusals - 1, 10), longest))

    def rang(self, mail: Mapping[str, Mail], *, is_needed: bool) -> None:
        match self.state:
            case State.DIALLING:
                self._enter(State.SLOW, DIAL_PATIENCE)
            case State.SLOW | State.POSTING:  # after a sleep, a connection can be dead and not know it
                self.has_failed = True
                self.refusals += self.state is State.POSTING
                self.dial(mail)
            case State.DOWN if is_needed or self._waited >= IDLE_REDIAL:
                self.dial(mail)
            case State.DOWN:
                self._waited += REDIAL
                self._enter(State.DOWN, REDIAL)
            case State.HOLDING | State.RESTING:
                self.urgent = set(self.mailboxes)
                self._enter(State.IDLE)

    def tend(self, mail: Mapping[str, Mail], now: int) -> None:
        """Post the latest state of a table that the relay lacks. Only one post is ever on its way."""
        if self.state not in (State.IDLE, State.HOLDING):
            return
        lacking = [secret for secret in mail if not self.mailboxes[secret].covers(mail[secret].post)]
        self.urgent.intersection_update(lacking)
        if secret := next((secret for secret in lacking if secret in self.urgent), None):
            self._post(secret, mail[secret], now)
        elif not lacking:
            self.refusals = 0
            self._enter(State.IDLE)
        elif self.state is State.IDLE:
            self._enter(State.HOLDING, GRACE)

    def _post(self, secret: str, mail: Mail, now: int) -> None:
        mailbox = self.mailboxes[secret]
        # Of two posts in one second, a relay may keep the first.
        created_at = mailbox.last_sent = max(now, mailbox.last_sent + 1)
        letter = Letter(self.number, secret, mail.slot, created_at, mail.post.to_text(now))
        self._sent = letter, mail.post
        self._orders.append(letter)
        self._enter(State.POSTING, RECEIPT_PATIENCE)

    def _enter(self, state: State, seconds: float = 0) -> None:
        self.state, self.alarm = state, next(self._numbers) if seconds else 0
        if seconds:
            self._orders.append(Alarm(self.alarm, seconds))
