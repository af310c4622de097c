"""Reading from one relay the mailboxes that are too large for one request, a batch at a time."""

from collections.abc import Collection, Sequence

from trinketry.online.connection import PATIENCE, RATE_REST, jittered
from trinketry.online.traffic import Alarm, Fetch, Letter, Outbox, Timer, Unsubscribe

SHORT_BATCH = 50  # fewer events than any relay's own limit, so such a batch is the last


class Pager:
    """Loads one mailbox at a time on one connection, the latest events first."""

    def __init__(self, outbox: Outbox, line: int) -> None:
        self.line = line
        self.loaded: set[str] = set()
        self._outbox, self._timer = outbox, Timer(outbox)
        self._subscriptions: dict[str, int] = {}  # each secret's first request, which stays open
        self._fetch: Fetch | None = None
        self._times: list[int] = []  # of the events that it has brought

    def keep(self, secrets: Collection[str]) -> None:
        """Stop following any other mailbox, so that it would be read again from the start."""
        for secret in [secret for secret in self._subscriptions if secret not in secrets]:
            self._drop(secret)

    def load(self, secrets: Sequence[str]) -> None:
        """Start on the first of these that is not loaded, unless another is loading or the pager rests."""
        waiting = [secret for secret in secrets if secret not in self.loaded]
        if waiting and not self._timer.is_running:
            self._subscriptions[waiting[0]] = self._ask(waiting[0], None)

    def note(self, letter: Letter) -> None:
        if self._fetch and self._fetch.secret == letter.secret:
            self._times.append(letter.created_at)

    def answered(self, request: int) -> None:
        if not (self._fetch and self._fetch.request == request):
            return
        secret, until = self._fetch.secret, self._fetch.until
        if len(self._times) < SHORT_BATCH or until == 0:
            self.loaded.add(secret)
            self._fetch = None
            self._timer.cancel()
        else:  # the oldest second is asked for again, since the batch may have ended in the middle of it
            oldest = min(self._times)
            self._ask(secret, oldest if until is None else min(oldest, until - 1))

    def closed(self, request: int) -> None:
        """After a refusal, rest, and then read that mailbox from the start."""
        is_fetch = self._fetch is not None and self._fetch.request == request
        if is_fetch or request in self._subscriptions.values():
            self._rest([secret for secret, number in self._subscriptions.items() if number == request])

    def ring(self, alarm: Alarm) -> None:
        if self._timer.ends_with(alarm) and self._fetch:
            self._rest([])

    def _rest(self, refused: list[str]) -> None:
        for secret in {*refused, *([self._fetch.secret] if self._fetch else [])}:
            self._drop(secret)
        self._timer.start(jittered(RATE_REST))

    def _ask(self, secret: str, until: int | None) -> int:
        self._fetch, self._times = Fetch(self.line, self._outbox.new_number(), secret, until), []
        self._outbox.orders.append(self._fetch)
        self._timer.start(3 * PATIENCE)  # a batch is far longer than any other answer
        return self._fetch.request

    def _drop(self, secret: str) -> None:
        del self._subscriptions[secret]
        self.loaded.discard(secret)
        self._outbox.orders.append(Unsubscribe(self.line, secret))
        if self._fetch and self._fetch.secret == secret:
            self._fetch = None
            self._timer.cancel()
