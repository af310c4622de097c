"""A page that is reused carries nothing over from the test before."""

import pytest

from tests.support.browser_storage import stored
from tests.support.playing import INSTANT, code_of, live_moves, make_move, match_of, settings
from tests.support.positions import new_game

pytestmark = pytest.mark.warm

PYTHON_LISTENERS = "listeners.filter(([, [, listener]]) => listener[Symbol.toStringTag] === 'PyProxy').length"


def test_a_reused_page_has_one_app_and_nothing_of_the_last(site, visit, warm, profiles):
    page = visit(f"{site.url}#{new_game('whatnot', 4).code()}", settings(pace="brisk", theme="dark"))
    while match_of(page).to_move == 0:  # so that the bots are left in mid-turn
        make_move(page, live_moves(page)[0])
    page.click("#menu")
    page.context.new_page()
    listeners = page.evaluate(PYTHON_LISTENERS)
    assert listeners > 10
    page.evaluate("window.planted = navigator.share = Date.now = () => 0; delete window.AudioContext")
    warm.take_back([profiles.pop()], has_failed=False)

    match = new_game("wunderkammer", 3, people=3)
    again = visit(f"{site.url}#{match.code()}", INSTANT)
    assert again.context.pages == [again]
    assert again.evaluate(f"[{PYTHON_LISTENERS}, history.length]") == [listeners, 1]
    assert again.evaluate("!window.planted && !navigator.share && Date.now() > 0 && 'AudioContext' in window")
    assert again.get_attribute("html", "data-theme") is None
    make_move(again, "pass")
    match.play("pass")
    again.wait_for_timeout(1500)  # longer than any pause of the old table
    assert code_of(again) == match.code()
    assert list(stored(again)) == [f"trinketry:game:{match.record.id}"]
    assert again is page
