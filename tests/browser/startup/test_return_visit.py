"""A return visit shows the game's own table before Python has loaded."""

import json
import threading

import pytest
from playwright.sync_api import expect

from tests.support.browser_storage import expect_code, notices, ready
from tests.support.playing import INSTANT, PHONE, code_of, live_moves, make_move, match_of
from tests.support.positions import new_game
from trinketry.storage.store import DRAWING_KEY

KEPT = f"localStorage.getItem('{DRAWING_KEY}')"
FRAME = "html[data-boot=loading]:not([data-kept]) #app > *"


@pytest.fixture
def gate():
    opened = threading.Event()
    yield opened
    opened.set()


@pytest.fixture
def left(site, visit, gate):
    """A page that has made a move. From now on, Python waits for the gate."""
    match = new_game("wunderkammer", 3, people=3)
    page = visit(f"{site.url}#{match.code()}", INSTANT, service_workers="block", **PHONE)
    make_move(page, live_moves(page)[-1])
    page.wait_for_function(f"code => {KEPT}?.includes(code)", arg=code_of(page))
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    site.tamper = lambda path, _reply: gate.wait() if "/app-" in path else None
    return page


def test_the_table_is_there_at_once_and_a_tap_is_made_when_python_is_ready(left, site, gate):
    match, move = match_of(left), live_moves(left)[0]
    left.goto(site.url, wait_until="commit")
    expect_code(left, match.code())
    left.tap(f'[data-move="{move}"]')
    expect(left.locator("[data-pending]")).to_have_attribute("data-move", move)
    assert not left.locator("html[data-ready]").count()

    gate.set()
    match.play(move)
    expect_code(ready(left), match.code())
    assert not left.locator("[data-pending]").count()


def test_a_drawing_of_another_release_language_position_or_game_is_not_shown(left, site):
    page = left.context.new_page()
    left.close()
    page.goto(site.url, wait_until="commit")
    page.wait_for_selector("html[data-kept]", state="attached")
    good = json.loads(page.evaluate(KEPT))
    game = f"trinketry:game:{good['key']}"
    spoilt = [
        good | {"release": "older"},
        good | {"version": 2},
        good | {"root": good["root"] | {"lang": "ko"}},
        good | {"sources": good["sources"] | {game: "an earlier position"}},
        good | {"key": "another"},
        [],
    ]
    for drawing in spoilt:
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", [DRAWING_KEY, json.dumps(drawing)])
        page.reload(wait_until="commit")
        page.wait_for_selector(FRAME, state="attached")
        assert not page.locator("[data-move]").count()


def test_a_tap_is_not_made_in_a_game_that_another_tab_has_moved_on(left, site, gate):
    page = left.context.new_page()
    page.goto(site.url, wait_until="commit")
    page.tap('[data-move="pass"]')
    make_move(left, live_moves(left)[-1])
    page.wait_for_selector(FRAME, state="attached")

    gate.set()
    expect_code(ready(page), code_of(left))
    expect(notices(page)).to_contain_text("moved on")
