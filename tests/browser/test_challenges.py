"""A challenge in the page, whose rivals think in the browser's own Python."""

import pytest
from playwright.sync_api import expect

from tests.challenges.solutions import own_moves, solution
from tests.support.playing import click, live_moves, make_move, match_of
from tests.support.positions import show


@pytest.mark.warm
def test_the_stored_game_earns_three_stars_offline(offline):
    page, name = offline, "crown-jewels"
    show(page, f"#/challenge/{name}")
    click(page.get_by_role("button", name="Play"))
    for move in own_moves(name):
        assert move in live_moves(page)
        make_move(page, move, touch=True)
    expect(page.locator("#verdict .star.is-earned")).to_have_count(3)
    assert match_of(page).transcript() == solution(name).transcript()
