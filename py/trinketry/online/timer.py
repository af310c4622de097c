"""Timers for code that does no input or output."""

from itertools import count

from trinketry.online.traffic import Alarm, Order


class Outbox:
    """The orders that wait to be carried out, and the source of the numbers in them."""

    def __init__(self) -> None:
        self.orders: list[Order] = []
        self._numbers = count(1)

    def new_number(self) -> int:
        return next(self._numbers)


class Timer:
    """It orders an `Alarm`, and recognises it when it comes back. Starting again cancels the last."""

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
