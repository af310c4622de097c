"""A real browser, and the built site on a server of each test's own."""

import shutil
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.playing import INSTANT, NOTE_CLICKS, PHONE
from tools.host import DEAD_RELAY, Host, launch

# Generous, because it only bounds a failure, and test machines are slow and shared.
PATIENCE_MS = 60_000
# The browser logs each try at the relay that is meant to be out of reach.
DEAD_RELAY_ERROR = f"WebSocket connection to '{DEAD_RELAY}/' failed"
# Tests open many short-lived pages: optimising their WebAssembly and imitating a GPU only costs time.
THRIFTY = ("--js-flags=--liftoff-only", "--disable-gpu", "--disable-software-rasterizer")


@pytest.fixture(scope="session")
def browser():
    expect.set_options(timeout=PATIENCE_MS / 2)
    with sync_playwright() as playwright:
        # The shell has no browser window to set up, so each fresh profile costs about a third less.
        yield launch(playwright, shutil.which("chromium-headless-shell"), THRIFTY)


@pytest.fixture
def site(built):
    """The site under the headers that Netlify would send, with `.url` and `.stop()`."""
    with Host(built) as host:
        yield host


@pytest.fixture
def visit(browser):
    """Open an address in a fresh profile, and wait until Python answers clicks, unless `wait` is false.

    The test fails on a request to another origin and, unless `allow_errors`, on an error in any tab.
    """
    contexts, faults = [], []

    def open_page(url, init_script=None, allow_errors=False, wait=True, **context_options):
        context = browser.new_context(**context_options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        errors = [] if allow_errors else faults

        def on_console(message):
            if message.type == "error" and not message.text.startswith(DEAD_RELAY_ERROR):
                errors.append(f"console: {message.text} ({message.location['url']})")

        def on_request(request):
            target = urlsplit(request.url)
            if target.scheme not in {"blob", "data"} and target.netloc != urlsplit(url).netloc:
                faults.append(f"another origin: {request.url}")

        context.on("console", on_console)
        context.on("weberror", lambda failure: errors.append(f"page: {failure.error}"))
        context.on("request", on_request)
        context.add_init_script(NOTE_CLICKS)
        if init_script:
            # A new tab starts on about:blank, where storage throws.
            context.add_init_script(f"if (location.protocol === 'http:') {{\n{init_script}\n}}")
        page = context.new_page()
        page.goto(url, wait_until="commit")
        if wait:
            page.wait_for_selector("html[data-ready], html[data-boot=failed]", state="attached")
            assert page.locator("html[data-ready]").count(), f"Python did not start: {errors}"
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults, "\n".join(faults)


@pytest.fixture
def offline(site, visit):
    """A phone that has been here once, and has come back with the server stopped."""
    page = visit(site.url, INSTANT, permissions=["clipboard-read", "clipboard-write"], **PHONE)
    page.wait_for_selector("html[data-offline-ready]", state="attached")
    site.stop()
    page.reload()
    page.wait_for_selector("html[data-ready]", state="attached")
    return page
