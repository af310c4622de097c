"""A real browser and the built site.

A test gets a server of its own and fresh profiles. One marked `warm` shares a server, and gets pages in
which Python is already running, with the app started afresh on empty storage. warm_pages.py says which tests
may be marked.
"""

import shutil
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.playing import INSTANT, PHONE
from tests.support.profiles import PATIENCE_MS, Profile, go_offline
from tests.support.warm_pages import WarmPages
from tools.host import Host, launch

# Tests open many short-lived pages: optimising their WebAssembly and imitating a GPU only costs time.
THRIFTY = (
    "--js-flags=--liftoff-only --no-wasm-inlining --wasm-lazy-validation",
    "--disable-gpu",
    "--disable-software-rasterizer",
)
# With no memory for tiles, frames are laid out, painted and hit-tested as usual, but never become pixels.
NO_PIXELS = "--force-gpu-mem-available-mb=0"
# The shell has no browser window to set up, so each fresh profile costs about a third less.
HEADLESS_SHELL = shutil.which("chromium-headless-shell")


@pytest.fixture(scope="session")
def playwright():
    expect.set_options(timeout=PATIENCE_MS / 2)
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    """Its screenshots are blank. For real ones, give `visit` the `drawing_browser`."""
    return launch(playwright, HEADLESS_SHELL, (*THRIFTY, NO_PIXELS))


@pytest.fixture(scope="module")
def drawing_browser(playwright):
    with launch(playwright, HEADLESS_SHELL, THRIFTY) as started:
        yield started


@pytest.fixture(scope="session")
def warm_pages(browser, built):
    with Host(built) as host:
        yield WarmPages(browser, host)


@pytest.fixture
def warm(request):
    """The pool of running pages if the test is marked `warm`, and otherwise None."""
    return request.getfixturevalue("warm_pages") if request.node.get_closest_marker("warm") else None


@pytest.fixture
def site(built, warm):
    """The site under the headers that Netlify would send, with `.url` and, unless it is shared, `.stop()`."""
    if warm:
        yield SimpleNamespace(url=warm.host.url)
    else:
        with Host(built) as host:
            yield host


@pytest.fixture
def profiles(request, warm):
    """The profiles that a test has opened. It fails if any of them saw a fault."""
    opened, failures = [], request.session.testsfailed
    yield opened
    if warm:
        warm.take_back(opened, has_failed=request.session.testsfailed > failures)
    else:
        for profile in opened:
            profile.context.close()
    faults = [fault for profile in opened for fault in profile.faults]
    assert not faults, "\n".join(faults)


@pytest.fixture
def visit(browser, warm, profiles):
    """Open an address with nothing stored, and wait until Python answers clicks, unless `wait` is false.

    The test fails on a request to another origin and, unless `allow_errors`, on an error in any tab.
    """

    def open_page(url, init_script=None, allow_errors=False, wait=True, browser=browser, **context_options):
        if warm and wait and not allow_errors and warm.can_open(url):
            profiles.append(warm.lend(**context_options))
            return warm.restart(profiles[-1], url, init_script)
        profiles.append(Profile(browser, url, init_script, allow_errors, **context_options))
        return profiles[-1].open(url, wait)

    return open_page


@pytest.fixture
def offline(warm, site, visit, profiles):
    """A phone that has been here once, and has come back with the server stopped."""
    options = {"permissions": ["clipboard-read", "clipboard-write"], **PHONE}
    if warm:
        profiles.append(warm.lend(is_offline=True, **options))
        return warm.restart(profiles[-1], "", INSTANT)
    return go_offline(visit(site.url, INSTANT, **options), site)
