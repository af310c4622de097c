"""A stand-in for a web host, and a browser to visit it with, for the tests and the benchmarks."""

import shutil
import threading
from collections.abc import Callable
from http import HTTPStatus

from playwright.sync_api import Browser, Playwright

from trinketry.cli.server import Reply, SiteServer
from trinketry.cli.site import Files

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome")


class Host(SiteServer):
    """Serves in the background from the moment it is made. Assign to `files` to deploy another build.

    `requests` lists the paths asked for, and `tamper(path, reply)` may alter each reply before it is sent.
    """

    def __init__(self, files: Files, prefix: str = "/") -> None:
        super().__init__(files)
        self.prefix = prefix
        self.requests: list[str] = []
        self.tamper: Callable[[str, Reply], None] = lambda _path, _reply: None
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    @property
    def url(self) -> str:
        """The address of the home page."""
        return super().url + self.prefix.removeprefix("/")

    def reply(self, path: str) -> Reply:
        """Answer a request for a path."""
        self.requests.append(path)
        if not path.startswith(self.prefix):
            return Reply(HTTPStatus.NOT_FOUND, {}, b"")
        reply = super().reply("/" + path.removeprefix(self.prefix))
        self.tamper(path, reply)
        return reply

    def stop(self) -> None:
        """Refuse connections from now on."""
        self.shutdown()
        self.server_close()

    def __exit__(self, *_: object) -> None:
        self.stop()


def chromium_path() -> str | None:
    """Return the Chromium on PATH, or None to leave the choice to Playwright."""
    return next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)


def launch(playwright: Playwright) -> Browser:
    """Start a headless Chromium."""
    return playwright.chromium.launch(executable_path=chromium_path())
