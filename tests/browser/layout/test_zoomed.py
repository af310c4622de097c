"""Tables with large text, or on a small phone on its side. test_screens.py checks every screen so."""

import pytest
from playwright.sync_api import expect

from tests.support.playing import INSTANT, set_text_size
from tests.support.positions import new_game, play_until, show


@pytest.mark.warm
def test_at_568_by_320_the_moves_need_no_scrolling(site, visit):
    page = visit(site.url, INSTANT, viewport={"width": 568, "height": 320})
    for game, verbs in [("wunderkammer", "pass pick place"), ("whatnot", "column take place")]:
        for verb in verbs.split():
            show(page, play_until(new_game(game, 4), verb, from_round=2))
            for move in page.locator("[data-move]").all():
                expect(move).to_be_in_viewport(ratio=0.9, timeout=2000)


@pytest.mark.warm
def test_a_hint_comes_into_view_though_the_table_was_scrolled(site, visit):
    page = visit(site.url, INSTANT, viewport={"width": 390, "height": 664})
    set_text_size(page, 32)
    show(page, play_until(new_game("wunderkammer", 4), "pass", from_round=2))
    page.locator("#pass").scroll_into_view_if_needed()
    page.click("#hint")
    page.wait_for_selector(".is-advised")
    expect(page.locator(".advice")).to_be_in_viewport(ratio=0.95)
