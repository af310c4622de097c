"""The courier's orders, carried out with WebSockets. Nothing loads this until there is an online table."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, assert_never

from pyodide.ffi import JsException
from pyscript import WebSocket, document, js_import, window

from trinketry.features.online.messages import Heard
from trinketry.online.nostr import Conversation
from trinketry.online.traffic import (
    Alarm,
    Dial,
    Fetch,
    HangUp,
    Letter,
    Lost,
    Opened,
    Order,
    Query,
    Report,
    Subscribe,
    Unsubscribe,
)

BATCH = 10  # reports to a message, so that a flood leaves room for clicks and frames
MAX_WAITING = 2000


class BundledCipher:
    """nostr-tools, as the build has bundled it."""

    def __init__(self, module: Any) -> None:
        self.seal, self.open, self.sign, self.verify = module.seal, module.open, module.sign, module.verify


class Switchboard:
    def __init__(self, send: Callable[[Heard], None]) -> None:
        self._send, self._loop = send, asyncio.get_event_loop()
        self._cipher: BundledCipher | None = None
        self._lines: dict[int, tuple[WebSocket, Conversation] | None] = {}  # None until it has a socket
        self._waiting: deque[Report] = deque()
        self._dialling: set[asyncio.Future[None]] = set()
        self._is_closed = False

    def carry_out(self, orders: Sequence[Order]) -> None:
        for order in orders:
            match order:
                case Dial():
                    self._lines[order.line] = None
                    task = asyncio.ensure_future(self._dial(order))
                    self._dialling.add(task)
                    task.add_done_callback(self._dialling.discard)
                case HangUp(line):
                    self._hang_up(line)
                case Letter() | Subscribe() | Fetch() | Unsubscribe() | Query():
                    if connection := self._lines.get(order.line):
                        for frame in connection[1].write(order):
                            connection[0].send(frame)
                case Alarm():
                    self._loop.call_later(order.seconds, self._report, order)
                case _:
                    assert_never(order)

    def close(self) -> None:
        self._is_closed = True
        for line in list(self._lines):
            self._hang_up(line)

    async def _dial(self, dial: Dial) -> None:
        line = dial.line
        try:
            if self._cipher is None:
                [module] = await js_import(window.URL.new(window.trinketry.release.cipher, document.URL).href)
                self._cipher = self._cipher or BundledCipher(module)
            if line in self._lines:
                # The handlers know a line only by its number, so that a closed socket can be collected.
                handlers = {"onopen": self._opened, "onmessage": self._framed, "onclose": self._closed}
                bound = {name: partial(handler, line) for name, handler in handlers.items()}
                self._lines[line] = WebSocket(dial.relay, **bound), Conversation(line, self._cipher)
        except JsException:
            self._closed(line, None)

    def _hang_up(self, line: int) -> None:
        if connection := self._lines.pop(line, None):
            connection[0].close()

    def _opened(self, line: int, _event: Any) -> None:
        if line in self._lines and self._cipher:
            self._report(Opened(line, self._cipher))

    def _framed(self, line: int, event: Any) -> None:
        connection, frame = self._lines.get(line), event.data
        if connection and isinstance(frame, str) and (report := connection[1].read(frame)):
            if len(self._waiting) < MAX_WAITING:
                self._report(report)
            else:
                self._closed(line, None)

    def _closed(self, line: int, _event: Any) -> None:
        if line in self._lines:
            self._hang_up(line)
            self._report(Lost(line))

    def _report(self, report: Report) -> None:
        if not self._waiting:
            self._loop.call_soon(self._pass_on)
        self._waiting.append(report)

    def _pass_on(self) -> None:
        batch = tuple(self._waiting.popleft() for _ in range(min(BATCH, len(self._waiting))))
        if self._waiting:
            self._loop.call_soon(self._pass_on)
        if not self._is_closed:
            self._send(Heard(batch))
