"""Keeping one relay in step with this device: posting what it lacks, and resting when it refuses."""

from collections.abc import Collection, Mapping
from random import uniform

from trinketry.online import refusals
from trinketry.online.connection import RATE_REST, Connection, Stage, jittered
from trinketry.online.contact import Trouble
from trinketry.online.mail import Lack, Mail, Mailbox, Reader, Turn
from trinketry.online.paging import Pager
from trinketry.online.traffic import (
    Alarm,
    Answered,
    Closed,
    Letter,
    Lost,
    Opened,
    Outbox,
    Receipt,
    Report,
    Timer,
)

# All in seconds.
RECEIPT_PATIENCE = 12  # strfry gives its plug-in 10
ECHO_PATIENCE = 2  # for an accepted post to come back, before it is asked for
GRACE = 2  # for the device or tab that made a change to post it
FIRST_REST, LONGEST_REST = 15, 900  # after any failure but a rate limit or a ban
LEAD = 30  # how far `created_at` may run ahead of the clock before posts are spaced a second apart

MOST_RATE_RESTS = 4  # in a row, while another relay works


class Publisher:
    """Posts to one relay, one post at a time. A post counts as delivered once the relay sends it back."""

    def __init__(self, relay: str, outbox: Outbox, bans: refusals.Bans) -> None:
        self.connection = Connection(relay, outbox, bans)
        self.urgent: set[str] = set()  # the tables that this tab has changed, until the relay has that
        self._outbox, self._bans = outbox, bans
        self._mailboxes: dict[str, Mailbox] = {}
        self._pager = Pager(outbox, 0)  # of the connection that filled them
        self._turns: dict[str, tuple[Turn, Timer]] = {}  # by secret; a timer that has stopped is due
        self._sent: Letter | None = None
        self._is_accepted = False
        self._read_back = 0  # the query that asks for the sent letter
        self._refusal: Trouble | None = None  # of the last post
        self._failures = 0  # posts in a row
        self._rate_limits = self._rate_rests_left = 0
        self._has_just_loaded = self._is_grace_over = False
        self._answer, self._grace, self._rest = Timer(outbox), Timer(outbox), Timer(outbox)

    @property
    def is_open(self) -> bool:
        return self.connection.stage is Stage.OPEN

    @property
    def trouble(self) -> Trouble | None:
        return self.connection.trouble or self._refusal

    def has_loaded(self, secret: str, mail: Mail) -> bool:
        """Whether the relay has sent all that it has stored of a mailbox."""
        return self.is_open and (secret in self._pager.loaded or not mail.is_paged)

    def holds(self, secret: str, mail: Mail) -> bool:
        """Whether the relay has all that this device would post."""
        lack = (self._mailboxes.get(secret) or mail.new_mailbox()).lack(mail)
        return lack is None or (isinstance(lack, Turn) and lack.is_optional)

    def wake(self, now: int) -> None:
        """Check the connection, and end any rest after unanswered posts, which may be the network's fault."""
        if self._refusal is Trouble.UNREACHABLE:
            self._rest.cancel()
        self.connection.wake(now)

    def forget_refusal(self) -> None:
        """Allow the next post at once, unless the relay has asked for a slower pace."""
        if self.trouble is not Trouble.RATE_LIMITED:
            self._rest.cancel()
            self._refusal, self._is_grace_over = None, True
            self.connection.forget_refusal()

    def hear(self, report: Report, read: Reader, now: int, *, is_needed: bool) -> None:
        """Take a report, if it is for this relay. `is_needed` says that no other relay works."""
        if isinstance(report, Alarm):
            self._ring(report, now, is_needed=is_needed)
        elif report.line == self.connection.number:
            match report:
                case Opened():
                    self.connection.subscribe()
                case Letter():
                    self._note(report, read, now)
                case Answered():
                    self._answered(report.request, now)
                case Closed():
                    self._pager.closed(report.request)
                    self.connection.closed(report, now)
                case Receipt():
                    self._receipt(report, now)
                case Lost():
                    self._lost(now)

    def keep_mailboxes(self, mail: Mapping[str, Mail], known: Collection[str]) -> None:
        """Have a mailbox for each secret. What a relay held before a new connection may be gone."""
        is_same = self._pager.line == self.connection.number
        kept = {secret: box for secret, box in self._mailboxes.items() if is_same and secret in known}
        self._mailboxes = {secret: kept.get(secret) or mail[secret].new_mailbox() for secret in mail}
        if is_same:
            self._pager.keep(kept)
        else:
            self._pager, self._turns = Pager(self._outbox, self.connection.number), {}
        if self._sent and self._sent.secret not in kept:
            self._end_post()

    def tend(self, mail: Mapping[str, Mail], nowhere: Collection[str], now: int) -> None:
        """Make the most pressing post that is due. `nowhere` has the mailboxes that no relay has all of."""
        banned_for = self._bans.get(self.connection.relay, 0) - now
        if banned_for > 0 and not self._rest.is_running:  # from an earlier visit, or another tab
            self._refusal = Trouble.REFUSING
            self._rest.start(min(banned_for, refusals.LATER_BAN))
        if self.is_open:
            self._pager.load([secret for secret in mail if mail[secret].is_paged])
        if not self.is_open or self._sent or self._rest.is_running:
            return
        lacks = {s: self._mailboxes[s].lack(mail[s]) for s in mail if self.has_loaded(s, mail[s])}
        due = self._take_turns({secret: lack for secret, lack in lacks.items() if isinstance(lack, Turn)})
        lacking = [secret for secret, lack in lacks.items() if isinstance(lack, Lack)]
        own = [secret for secret in lacking if lacks[secret] is Lack.OWN]
        wanted = [secret for secret in lacking if secret in own or secret in nowhere]
        self.urgent.intersection_update(lacking)
        self.urgent.update(wanted if self._is_grace_over else own if self._has_just_loaded else ())
        self._has_just_loaded = self._is_grace_over = False
        if secret := next((secret for secret in lacking if secret in self.urgent), due):
            self._post(secret, mail[secret], now)
        elif not wanted:
            self._refusal = self._refusal if self._turns else None
            self._grace.cancel()
        elif not self._grace.is_running:
            self._grace.start(jittered(GRACE))

    def _take_turns(self, turns: Mapping[str, Turn]) -> str | None:
        """Start the wait for each turn that is new, and return a secret whose wait is over."""
        turns = {
            secret: turn for secret, turn in turns.items() if not (turn.is_optional and self._rate_limits)
        }
        self._turns = {secret: old for secret, old in self._turns.items() if turns.get(secret) == old[0]}
        for secret, turn in turns.items():
            if secret not in self._turns:
                self._turns[secret] = turn, (timer := Timer(self._outbox))
                if turn.seconds:
                    timer.start(turn.seconds + uniform(0, turn.spread))
        return next((secret for secret in turns if not self._turns[secret][1].is_running), None)

    def _post(self, secret: str, mail: Mail, now: int) -> None:
        self._sent = Letter(self.connection.number, secret, *self._mailboxes[secret].draft(mail, now))
        self._outbox.orders.append(self._sent)
        self._grace.cancel()
        self._answer.start(RECEIPT_PATIENCE)

    def _note(self, letter: Letter, read: Reader, now: int) -> None:
        if (mailbox := self._mailboxes.get(letter.secret)) is None:
            return
        mailbox.note(letter, read(letter, self.is_open))
        self._pager.note(letter)
        sent = self._sent
        if sent and (sent.secret, sent.slot) == (letter.secret, letter.slot):
            if letter.created_at < sent.created_at:
                return
            self._end_post()
            self._refusal, self._failures = None, 0
            self._bans.pop(self.connection.relay, None)
            if letter.created_at > now + LEAD:
                self._rest.start(1)

    def _answered(self, request: int, now: int) -> None:
        self._has_just_loaded |= not self.is_open
        self.connection.answered(request, now)
        self._pager.answered(request)
        if request == self._read_back:  # the relay said yes, and stored nothing
            self._failed(Trouble.REFUSING)

    def _receipt(self, receipt: Receipt, now: int) -> None:
        if self._sent is None:
            return
        trouble = refusals.trouble_in(receipt.reason)
        if receipt.is_accepted:
            self._is_accepted = True
            self._answer.start(ECHO_PATIENCE)
        elif refusals.is_ban(receipt.reason):
            self._failed(trouble, refusals.note_ban(self._bans, self.connection.relay, now))
        elif trouble is Trouble.RATE_LIMITED:
            self._failed(trouble, jittered(RATE_REST))
            self._rate_rests_left = self._rate_limits
            self._rate_limits = min(self._rate_limits + 1, MOST_RATE_RESTS - 1)
        else:
            self._failed(trouble)

    def _lost(self, now: int) -> None:
        """Handle a lost connection. After two lost posts in a row, pause posting to this relay."""
        if self._sent and self._failures:
            self._failed(Trouble.UNREACHABLE)
        elif self._sent:
            self._failures = 1
        self.connection.lost(now)

    def _ring(self, alarm: Alarm, now: int, *, is_needed: bool) -> None:
        self._pager.ring(alarm)
        if any(timer.ends_with(alarm) for _turn, timer in self._turns.values()):
            return
        if self._grace.ends_with(alarm):
            self._is_grace_over = True
        elif self._rest.ends_with(alarm):
            if self._rate_rests_left and not is_needed:
                self._rate_rests_left -= 1
                self._rest.start(RATE_REST)
            else:
                self._rate_rests_left = 0
        elif not self._answer.ends_with(alarm):
            self.connection.ring(alarm, now)
        elif self._is_accepted and self.is_open:
            self._is_accepted, self._read_back = False, self.connection.ask(for_last_letter=True)
            self._answer.start(RECEIPT_PATIENCE)
        else:
            self._lost(now)

    def _failed(self, trouble: Trouble, rest: float = 0) -> None:
        self._end_post()
        self._rest.start(rest or jittered(min(FIRST_REST * 2 ** min(self._failures, 10), LONGEST_REST)))
        self._refusal = trouble
        self._failures += not rest

    def _end_post(self) -> None:
        self._sent, self._is_accepted, self._read_back = None, False, 0
        self._answer.cancel()
