"""Several sites side by side, in one browser."""

import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from playwright.sync_api import Page

from tools.host import Host, chromium_path
from tools.speed import startup
from tools.speed.games import MOVE
from trinketry.cli.site import Files

OFFLINE_READY = "html[data-offline-ready]"


def quiet_chromium() -> str | None:
    """Prefer the shell: it has no window to set up, which would compete with the page for the cores."""
    return shutil.which("chromium-headless-shell") or chromium_path()


@contextmanager
def hosts_for(sites: list[Files]) -> Iterator[list[Host]]:
    # The header would be the working tree's. Each page has its own policy in a meta tag.
    with ExitStack() as stack:
        yield [stack.enter_context(startup.gzip_host(files, policy=False)) for files in sites]


def open_game(page: Page, url: str, code: str) -> None:
    page.goto(url)
    page.wait_for_selector(OFFLINE_READY, state="attached")
    page.goto(f"{url}#{code}")
    page.wait_for_selector(MOVE)
