"""A stand-in for a web host, and a browser to visit it with, for the tests and the benchmarks."""

import shutil
import threading
from collections.abc import Callable, Sequence
from http import HTTPStatus

from playwright.sync_api import Browser, Playwright

from trinketry.cli.site import Files
from trinketry.cli.site.release import with_relays
from trinketry.cli.site.server import Reply, SiteServer

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome")
# Give these to every Chromium, so that no public relay can be reached. A proxy would look names up itself.
# A name that ends in .test leads to loopback too, and is insecure there, like a site on a home network.
LOOPBACK_ONLY = (
    "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    "--no-proxy-server",
)
# With this the page offers online tables, and reaches nothing: browsers refuse to connect to port 9.
DEAD_RELAY = "ws://127.0.0.1:9"


class Host(SiteServer):
    """Serves in the background from the moment it is made. Assign to `files` to deploy another build.

    Every build is served with `relays` in place of its own.
    `requests` lists the paths asked for, and `tamper(path, reply)` may alter each reply before it is sent.
    """

    def __init__(self, files: Files, prefix: str = "/", relays: Sequence[str] = (DEAD_RELAY,)) -> None:
        self.relays = relays
        super().__init__(files)
        self.prefix = prefix
        self.requests: list[str] = []
        self.tamper: Callable[[str, Reply], None] = lambda _path, _reply: None
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    @property
    def files(self) -> Files:
        """The site as it is served."""
        return self._files

    @files.setter
    def files(self, files: Files) -> None:
        self._files = with_relays(files, self.relays)

    @property
    def url(self) -> str:
        """The address of the home page."""
        return super().url + self.prefix.removeprefix("/")

    def reply(self, path: str, host: str) -> Reply:
        """Answer a request for a path."""
        self.requests.append(path)
        if not path.startswith(self.prefix):
            return Reply(HTTPStatus.NOT_FOUND, {}, b"")
        reply = super().reply("/" + path.removeprefix(self.prefix), host)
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


def launch(playwright: Playwright, program: str | None = None, flags: tuple[str, ...] = ()) -> Browser:
    """Start a headless Chromium that reaches only this computer."""
    return playwright.chromium.launch(
        executable_path=program or chromium_path(), args=[*LOOPBACK_ONLY, *flags]
    )
