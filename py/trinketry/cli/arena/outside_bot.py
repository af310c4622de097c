"""Running a user's own bot in the arena, in a separate process, so that its faults cannot end ours."""

import json
import subprocess
import sys
import threading
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any

from trinketry.cli import CommandError
from trinketry.engine.errors import IllegalMove
from trinketry.engine.match import Match

TIME_LIMIT = 60.0  # seconds: the default for a decision, and the least for an import
SERVED_AT = "http://127.0.0.1:8000/"  # by `trinketry serve`

_HOST = Path(__file__).with_name("bot_host.py")


class _Fault(Exception):
    """What the bot did wrong, as the rest of a sentence."""


class _Process:
    """A running `bot_host.py`. It ends when its input does, and so when we do."""

    def __init__(self, name: str) -> None:
        # With -P, our own folder's modules do not hide the bot's.
        command = [sys.executable, "-P", str(_HOST), name]
        self._child = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert self._child.stdin
        self._input = self._child.stdin
        self._lines: SimpleQueue[bytes] = SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()  # A pipe has no portable timeout.

    def _listen(self) -> None:
        assert self._child.stdout
        with self._child.stdout as output:
            for line in output:
                self._lines.put(line)
        self._lines.put(b"")

    def send(self, view: object) -> None:
        with suppress(OSError):  # If it has gone, `reply` says so.
            self._input.write(json.dumps(view).encode() + b"\n")
            self._input.flush()

    def reply(self, seconds: float) -> dict[str, Any]:
        try:
            line = self._lines.get(timeout=seconds)
        except Empty:
            self._child.kill()
            raise _Fault(f"gave no answer in {seconds:g} s; --time-limit allows more") from None
        if not line:
            raise _Fault(f"ended its process, with status {self.stop()}")
        reply: dict[str, Any] = json.loads(line)
        if "fault" in reply:
            raise _Fault(reply["fault"])
        return reply

    def stop(self) -> int:
        with suppress(OSError):
            self._input.close()
        with suppress(subprocess.TimeoutExpired):
            self._child.wait(5)
        self._child.kill()
        return self._child.wait()


# Each of the arena's processes starts a bot once, since its imports may be slow.
_running: dict[str, _Process] = {}


@dataclass(frozen=True)
class OutsideBot:
    """A function from a view to a move. CommandError reports whatever it does wrong."""

    name: str  # MODULE:FUNCTION, found from the current folder
    time_limit: float = TIME_LIMIT

    def play(self, match: Match, seat: int) -> float:
        """Make this seat's move, and return the processor time that the bot took."""
        process = self._process()
        process.send(match.view(seat))
        try:
            reply = process.reply(self.time_limit)
            match.play(reply["move"])
        except (_Fault, IllegalMove) as error:
            self.stop()
            fault = f"returned an illegal move: {error}" if isinstance(error, IllegalMove) else error
            raise CommandError(
                f"{self.name}, in seat {seat}, {fault}\n"
                "Open the position with Match.open, `trinketry replay`, or a browser and `trinketry serve`:\n"
                f"{SERVED_AT}#{match.code()}"
            ) from None
        return float(reply["seconds"])

    def stop(self) -> None:
        if process := _running.pop(self.name, None):
            process.stop()

    def _process(self) -> _Process:
        if self.name not in _running:
            _running[self.name] = _Process(self.name)
            try:
                _running[self.name].reply(max(self.time_limit, TIME_LIMIT))
            except _Fault as fault:
                self.stop()
                raise CommandError(f"cannot load the bot {self.name}: {fault}") from None
        return _running[self.name]
