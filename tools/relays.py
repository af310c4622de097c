"""Real relays by two other authors, on loopback, for the tests and the benchmarks.

Each is a process of its own, so that stopping it drops every connection and all that it stored.
"""

import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from abc import ABC, abstractmethod
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Self

from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from trinketry.cli.site import PACKAGE
from trinketry.cli.site.relay import POSTS_PER_MINUTE

PATIENCE_S = 60
YEAR_S = 365 * 24 * 3600
PAGE = 500  # LocalRelay answers a query with no more events than this.

# Each runs until its input is closed, so it cannot outlive a test run that is killed.
SDK = """
import sys
from trinketry.cli.site.relay import running

with running("127.0.0.1", {port}, {posts_per_minute}):
    sys.stdin.read()
"""
PYTHON = """
import os, sys, threading
from nostr_relay.storage import get_metadata
from nostr_relay.web import run_with_uvicorn
from sqlalchemy import create_engine

get_metadata().create_all(create_engine("sqlite:///nostr.sqlite3"))
threading.Thread(target=lambda: (sys.stdin.read(), os._exit(0)), daemon=True).start()
run_with_uvicorn("config.yaml")
"""


def free_port() -> int:
    """Return a port that nothing on loopback has just now."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


class Relay(ABC):
    """Runs inside a `with` block. `url` is known before that, and stays the same."""

    def __init__(self, port: int = 0) -> None:
        self.port = port or free_port()
        self.url = f"ws://127.0.0.1:{self.port}"
        self._running = ExitStack()

    @abstractmethod
    def _script(self, folder: Path) -> str:
        """Return the Python that runs the relay in this empty folder."""

    def start(self) -> None:
        """Start afresh with no events, and wait until the relay answers."""
        self.stop()
        # Or whatever has the port would be taken for the relay.
        socket.create_server(("127.0.0.1", self.port)).close()
        with ExitStack() as stack:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            log = folder / "log"
            process = subprocess.Popen(
                [sys.executable, "-c", self._script(folder)],
                cwd=folder,
                env=os.environ | {"PYTHONPATH": str(PACKAGE.parent)},
                stdin=subprocess.PIPE,
                stdout=stack.enter_context(log.open("wb")),
                stderr=subprocess.STDOUT,
            )
            stack.enter_context(process)
            stack.callback(process.kill)
            deadline = time.monotonic() + PATIENCE_S
            while not self._answers():
                if process.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError(f"the relay did not start:\n{log.read_text(encoding='utf-8')}")
                time.sleep(0.05)
            self._running = stack.pop_all()

    def stop(self) -> None:
        """Drop every connection with no goodbye, and refuse new ones."""
        self._running.close()

    def events(self) -> list[dict[str, Any]]:
        """Return every stored event."""
        page = self._newest(until=int(time.time()) + YEAR_S)
        found = {event["id"]: event for event in page}
        while len(page) == PAGE:
            times = {event["created_at"] for event in page}
            if len(times) == 1:
                raise RuntimeError(f"{PAGE} or more events are from one second, so they cannot be listed")
            page = self._newest(until=min(times))
            found |= {event["id"]: event for event in page}
        return list(found.values())

    def _newest(self, until: int) -> list[dict[str, Any]]:
        found = []
        with connect(self.url, proxy=None) as relay:
            relay.send(json.dumps(["REQ", "all", {"until": until, "limit": PAGE}]))
            while (message := json.loads(relay.recv(PATIENCE_S)))[0] == "EVENT":
                found.append(message[2])
        if message[0] != "EOSE":
            raise RuntimeError(f"the relay answered {message}")
        return found

    def _answers(self) -> bool:
        try:
            self.events()
        except (OSError, WebSocketException):
            return False
        return True

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()


class SdkRelay(Relay):
    """`LocalRelay` of nostr-sdk, as `trinketry serve` has it. The limit is for each connection."""

    def __init__(self, port: int = 0, posts_per_minute: int = POSTS_PER_MINUTE) -> None:
        super().__init__(port)
        self.posts_per_minute = posts_per_minute

    def _script(self, folder: Path) -> str:
        return SDK.format(port=self.port, posts_per_minute=self.posts_per_minute)


class PythonRelay(Relay):
    """nostr-relay, with the checks on posts that it has by default."""

    def _script(self, folder: Path) -> str:
        checks = ("is_not_too_large", "is_signed", "is_recent")
        config = {
            "storage": {
                "sqlalchemy.url": "sqlite+aiosqlite:///nostr.sqlite3",
                "validators": [f"nostr_relay.validators.{name}" for name in checks],
            },
            "gunicorn": {"bind": f"127.0.0.1:{self.port}", "loglevel": "warning"},
        }
        (folder / "config.yaml").write_text(json.dumps(config), encoding="utf-8")  # JSON is YAML too.
        return PYTHON
