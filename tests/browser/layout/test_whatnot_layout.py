"""The Whatnot table on a phone: few numbers, and with large text, the prompt in view with what to tap."""

import pytest
from playwright.sync_api import expect

from tests.support.playing import INSTANT, resize, set_text_size, settings
from tests.support.positions import new_game, play_until, show
from tests.support.visible_numbers import visible_numbers
from trinketry.engine.record import Seat

pytestmark = pytest.mark.warm

DECISIONS = ("column", "discard", "take", "place")


def position(verb, from_round, seed):
    """Of three named people, or None if the first has no such choice in that round."""
    try:
        match = play_until(new_game("whatnot", 3, people=3, seed=seed), verb, from_round)
    except AssertionError:
        return None
    match.reseat([Seat(name=name) for name in ("Ann", "Al", "Cy")], by_link=False)
    return match if match.state.round == from_round else None


def test_a_phone_shows_at_most_28_numbers_in_the_first_round_and_36_late(site, visit):
    page = visit(site.url, INSTANT, viewport={"width": 390, "height": 844})
    for round_, limit in [(1, 28), (5, 36), (6, 36)]:
        for verb in DECISIONS:
            matches = [match for seed in range(12) if (match := position(verb, round_, seed))][:3]
            assert matches
            for match in matches:
                show(page, match)
                expect(page.locator("[data-move]").first).to_be_visible()
                numbers = visible_numbers(page)
                assert 5 <= len(numbers) <= limit, (verb, round_, numbers)


def test_with_large_text_the_prompt_and_every_move_are_in_view_together(site, visit):
    page = visit(site.url, INSTANT, viewport={"width": 390, "height": 750})
    set_text_size(page, 24)
    for verb in DECISIONS:
        show(page, play_until(new_game("whatnot", 4), verb, from_round=2))
        expect(page.locator(f'[data-move^="{verb}"]').first).to_be_visible()
        for wanted in page.locator("#prompt, [data-move]").all():
            expect(wanted).to_be_in_viewport(ratio=0.95, timeout=2000)


def test_on_a_small_phone_a_hint_leaves_every_move_in_view_and_four_names_are_whole(site, visit):
    page = visit(site.url, INSTANT)
    for verb in ("take", "place"):
        show(page, play_until(new_game("whatnot", 3, seed=6), verb, from_round=4))
        page.click("#hint")
        page.wait_for_selector(f'.is-advised[data-move^="{verb}"]')
        for width, height in [(360, 640), (568, 320), (640, 360)]:
            page.set_viewport_size({"width": width, "height": height})
            for move in page.locator("[data-move]").all():
                expect(move).to_be_in_viewport(ratio=0.9, timeout=2000)
    match = play_until(new_game("whatnot", 4, people=4), "take")
    match.reseat(
        [Seat(name=name) for name in ("Annabelle", "Benedict", "Catherine", "Dmitri")], by_link=False
    )
    show(page, match)
    are_cut = "names => names.map(name => name.scrollWidth > name.clientWidth)"
    assert page.locator("#others .name > *").evaluate_all(are_cut) == [False] * 3


def test_with_all_figures_a_small_phone_needs_no_scrolling(site, visit):
    page = visit(site.url, settings(pace="instant", sound="off", tips="off", figures="all"))
    show(page, play_until(new_game("whatnot", 4), "place"))
    expect(page.locator("#cards")).to_contain_text("4+")  # the widest kind of figure
    overflow = "boxes => boxes.flatMap(b => [b.scrollWidth - b.clientWidth, b.scrollHeight - b.clientHeight])"
    for size in [(640, 360), (360, 640)]:
        resize(page, *size)
        assert max(page.locator("#main, .nearness").evaluate_all(overflow)) <= 2, size
