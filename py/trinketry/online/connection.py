"""Staying connected to one relay: dialling with back-off, subscribing, and noticing silence."""

from enum import Enum, auto
from random import uniform

from trinketry.online import refusals
from trinketry.online.contact import Trouble
from trinketry.online.traffic import Alarm, Closed, Dial, HangUp, Outbox, Query, Subscribe, Timer

# All in seconds.
LONGEST_WAIT = 60  # between dials, before the jitter
PATIENCE = 10  # for a connection to open, and for the answer to a request
BRIEF_PATIENCE = 2  # when there is reason to think that the connection has died
RATE_REST = 60  # after a relay has asked for a slower pace
PROBE_INTERVAL = 25
STABLE = 30  # a connection that lasts this long starts the back-off afresh


class Stage(Enum):
    CLOSED = auto()
    DIALLING = auto()
    LOADING = auto()  # the relay is sending what it has stored
    OPEN = auto()


def jittered(seconds: float) -> float:
    """Lengthen a wait by up to a quarter, at random, so that a household's phones do not act at once."""
    return seconds * uniform(1, 1.25)


class Connection:
    """The connection to one relay. While it follows a table, a timer brings the next dial or probe."""

    def __init__(self, relay: str, outbox: Outbox, bans: refusals.Bans) -> None:
        self.relay, self._outbox, self._bans = relay, outbox, bans
        self.stage = Stage.CLOSED
        self.number = 0  # of the present connection, or 0
        self.trouble: Trouble | None = None  # why the last dial failed, until one succeeds
        self._secrets: frozenset[str] = frozenset()
        self._timer = Timer(outbox)
        self._subscription = self._query = 0  # the requests' numbers; a query's is 0 once it is answered
        self._failures = 0  # since the last connection that opened
        self._brief_connections = 0  # in a row
        self._opened_at: int | None = None
        self._dialled_at = self._failing_since = 0
        self._is_owed_a_dial = False  # by `wake`, if the open connection fails its check
        self._is_told_to_wait = False

    def follow(self, secrets: frozenset[str], now: int) -> None:
        """Ask for these tables from the start. With none, hang up."""
        had_any, self._secrets = bool(self._secrets), secrets
        if not secrets:
            self._hang_up()
            if not self._is_told_to_wait:
                self._timer.cancel()
        elif self.stage in (Stage.LOADING, Stage.OPEN):
            self.subscribe()
        elif not (had_any or self._is_told_to_wait):
            self._dial(now)

    def wake(self, now: int) -> None:
        """Dial once out of turn, or check an open connection. The back-off goes on from where it was."""
        has_just_dialled = self.stage is not Stage.CLOSED and self._dialled_at == now  # events come in pairs
        if self.stage is Stage.OPEN:
            self.probe()
            self._is_owed_a_dial = True
        elif self._secrets and not (self._is_told_to_wait or has_just_dialled):
            self._dial(now)

    def forget_refusal(self) -> None:
        """Let the next `wake` dial, whatever the relay has said."""
        self._is_told_to_wait, self.trouble = False, None

    def probe(self) -> None:
        """Replace the connection unless it answers at once."""
        if self.stage is Stage.OPEN:
            self.ask(BRIEF_PATIENCE, for_last_letter=False)

    def subscribe(self) -> None:
        self.stage, self._subscription, self._query = Stage.LOADING, self._outbox.new_number(), 0
        self._outbox.orders.append(Subscribe(self.number, self._subscription, self._secrets))
        self._timer.start(PATIENCE)

    def ask(self, patience: float = PATIENCE, *, for_last_letter: bool) -> int:
        """Send a query, which the relay must answer in time, and return its number."""
        self._query = self._outbox.new_number()
        self._outbox.orders.append(Query(self.number, self._query, for_last_letter))
        self._timer.start(patience)
        return self._query

    def answered(self, request: int, now: int) -> None:
        if request == self._subscription and self.stage is Stage.LOADING:
            self.stage, self.trouble, self._failures = Stage.OPEN, None, 0
            self._opened_at = self._opened_at or now
        elif request != self._query:
            return
        self._query, self._is_owed_a_dial = 0, False
        self._timer.start(PROBE_INTERVAL)

    def closed(self, report: Closed, now: int) -> None:
        if report.request != self._subscription:  # a relay that refuses a query is at least alive
            self.answered(report.request, now)
            return
        trouble = refusals.trouble_in(report.reason)
        if trouble is Trouble.RATE_LIMITED or refusals.is_ban(report.reason):
            is_ban = trouble is Trouble.REFUSING
            self._hang_up()
            self._timer.start(
                refusals.note_ban(self._bans, self.relay, now) if is_ban else jittered(RATE_REST)
            )
            self.trouble, self._is_told_to_wait = trouble, True
        else:
            self.lost(now, Trouble.FAILING)

    def lost(self, now: int, trouble: Trouble = Trouble.UNREACHABLE) -> None:
        """Hang up, and dial again after a wait that doubles with each failure or brief connection."""
        if self._is_owed_a_dial:
            self._dial(now)
            return
        was_stable = self._opened_at is not None and now - self._opened_at >= STABLE
        if was_stable or not self._failures + self._brief_connections:
            self._brief_connections, self._failing_since = 0, now
        if self._opened_at is None:
            self.trouble = trouble
            self._failures += 1
        elif not was_stable:
            self._brief_connections += 1
        self._hang_up()
        wait = min(2 ** min(self._failures + self._brief_connections, 10) / 2, LONGEST_WAIT)
        self._timer.start(jittered(wait if now - self._failing_since < LONGEST_WAIT else LONGEST_WAIT))

    def ring(self, alarm: Alarm, now: int) -> None:
        if not self._timer.ends_with(alarm):
            return
        if self.stage is Stage.CLOSED:
            self._is_told_to_wait = False
            if self._secrets:
                self._dial(now)
        elif self.stage is Stage.OPEN and not self._query:
            self.ask(for_last_letter=False)
        else:
            self.lost(now)

    def _dial(self, now: int) -> None:
        self._hang_up()
        self.stage, self.number, self._dialled_at = Stage.DIALLING, self._outbox.new_number(), now
        self._outbox.orders.append(Dial(self.number, self.relay))
        self._timer.start(PATIENCE)

    def _hang_up(self) -> None:
        if self.number:
            self._outbox.orders.append(HangUp(self.number))
        self.stage, self.number, self._opened_at = Stage.CLOSED, 0, None
        self._is_owed_a_dial = False
