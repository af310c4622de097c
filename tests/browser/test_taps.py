"""A tap does what it says, once, and its answer is in view."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser_storage import go, notices, press, stored
from tests.support.playing import INSTANT, PHONE, click, code_of, live_moves, make_move, match_of, settings
from tests.support.positions import new_game, play_until, show
from trinketry import Match

IS_UNCOVERED = """element => {
    const {x, y, width, height} = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


def expect_in_view(locator):
    expect(locator).to_be_in_viewport(ratio=1, timeout=2000)
    assert locator.evaluate(IS_UNCOVERED)


@pytest.mark.warm
def test_a_delete_low_in_a_long_list_is_answered_in_view_and_can_be_undone_later(site, visit):
    page = visit(site.url, INSTANT, **PHONE)
    for seed in range(14):
        go(page, "#" + Match.new("whatnot", seed=seed).code())
    games = stored(page)
    go(page, "#/library")
    press(page, "Delete")
    expect_in_view(notices(page).get_by_role("button", name="Undo"))
    go(page, "#/home")
    go(page, "#/library")
    press(page, "Put back")
    assert stored(page) == games


@pytest.mark.warm
def test_an_error_in_a_form_is_in_view_on_a_low_screen_and_in_a_dialog(site, visit):
    page = visit(f"{site.url}#/new/wunderkammer", viewport={"width": 640, "height": 360})
    press(page, "5")
    for submit in ("Start the game", "Save the seats"):
        page.select_option("#kind-0", "easy")
        press(page, submit)
        expect_in_view(notices(page).get_by_text("needs a person"))
        page.select_option("#kind-0", "person")
        expect(notices(page)).to_have_count(0)
        if submit == "Start the game":
            press(page, submit)
            press(page, "Menu")
            press(page, "Seats")


@pytest.mark.warm
def test_typing_names_and_pressing_enter_sets_a_table_for_people(site, visit):
    page = visit(f"{site.url}#/new/whatnot", INSTANT)
    page.focus("#name-0")
    page.keyboard.type("Ann\nBob")
    expect(page.locator("#kind-1")).to_have_value("person", timeout=2000)
    page.keyboard.type("\n\n")
    assert [*map(tuple, match_of(page).seats)] == [("person", "Ann"), ("person", "Bob"), ("easy", "")]


@pytest.mark.warm
def test_on_a_phone_what_starts_or_discards_something_is_named_in_words(site, visit):
    def expect_words(name):
        label = page.get_by_role("button", name=name).last.locator(".label")
        assert label.bounding_box()["width"] > 20, name

    match = play_until(new_game("whatnot", 1))
    page = visit(f"{site.url}#{match.code()}", INSTANT, **PHONE)
    show(page, f"#/replay/{match.record.id}/9")
    expect_words("Play on from here")
    show(page, "#/library")
    expect_words("Delete")
    show(page, "#/lesson/whatnot")
    make_move(page, live_moves(page)[0])
    expect_words("Skip the lesson")
    expect_words("Start again")
    press(page, "Start again")
    assert match_of(page).moves_made == 0


def test_a_double_tap_on_skip_only_skips_and_one_on_a_money_card_lays_two(site, visit):
    page = visit(site.url, settings(pace="relaxed"))
    page.clock.install()  # so that the beat stays until it is skipped
    show(page, play_until(new_game("whatnot", 2), "column"))
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 1"))
    page.locator("[data-move]").first.click()
    page.locator("#skip").dblclick()
    expect(page.locator("#log")).to_be_visible()
    assert page.locator("dialog").count() == 0
    page.clock.resume()

    show(page, Match.new("wunderkammer", players=3, seed=1))
    page.locator("#stack-1").dblclick()
    expect(page.locator(".tray strong")).to_have_text("2")


@pytest.mark.warm
def test_a_double_click_selects_text_only_if_it_began_on_text(site, visit):
    page = visit(f"{site.url}#/more", INSTANT, viewport={"width": 800, "height": 900})
    for name in ("Puzzles", "My record", "My boxes"):  # each puts other text under the second click
        show(page, "#/more")
        page.get_by_role("link", name=name).dblclick(position={"x": 40, "y": 30})
        expect(page.locator("h1")).to_contain_text(name)
        assert page.evaluate("getSelection().toString()") == ""
    page.locator("h1").dblclick(position={"x": 10, "y": 10})
    assert page.evaluate("getSelection().toString()").strip() == "My"


@pytest.mark.warm
def test_a_click_that_the_page_ignores_fails_a_test(site, visit):
    ignore_one = 'addEventListener("click", (event) => event.stopPropagation(), {capture: true, once: true});'
    page = visit(f"{site.url}#{Match.new('wunderkammer', players=3).code()}", ignore_one)
    with pytest.raises(AssertionError, match="was not played"):
        make_move(page, "pass")


@pytest.mark.warm
def test_back_closes_a_panel_and_otherwise_leaves_the_game(site, visit):
    page = visit(site.url, INSTANT)
    page.click('[data-do="quick whatnot"]')
    live_moves(page)
    address, code = page.url, code_of(page)
    for _ in range(2):
        press(page, "Menu")
        press(page, "Settings")
        page.evaluate("history.back()")
        expect(page.locator("dialog")).to_have_count(0)
        assert (page.url, page.locator("[data-code]").count()) == (address, 1)
        assert code_of(page) == code

    press(page, "Menu")
    press(page, "Close")
    press(page, "Menu")
    click(page.get_by_role("dialog").get_by_role("link", name="Rules"))
    for title in ("Rules · The Whatnot Cabinet · Trinketry", "The Whatnot Cabinet · Trinketry"):
        expect(page).to_have_title(title)
        page.evaluate("history.back()")
    expect(page).to_have_title("Trinketry")


@pytest.mark.warm
def test_the_list_of_keys_opens_on_any_layout_and_arrows_reach_every_choice(site, visit):
    """The layouts and the input method are emulated, by the events that they send."""
    page = visit(f"{site.url}#{Match.new('wunderkammer', players=3, seed=1).code()}")
    for keys in ({"key": "؟"}, {"key": "Process"}, {"key": "Process", "isComposing": True}):
        event = json.dumps(keys | {"code": "Slash", "shiftKey": True, "bubbles": True})
        page.evaluate(f"document.body.dispatchEvent(new KeyboardEvent('keydown', {event}))")
        expect(page.get_by_role("dialog")).to_contain_text("This list", timeout=2000)
        page.keyboard.press("Escape")

    page.click("#stack-1")
    reached = set()
    for _ in range(10):
        page.keyboard.press("ArrowRight")
        reached.add(page.evaluate("document.activeElement.id"))
    assert "clear" in reached
