"""Friends with a profile each, and one chat between them."""

import pytest
from playwright.sync_api import expect

from tests.support.browser_storage import (
    CLIPBOARD,
    copy_link,
    expect_code,
    go,
    new_tab,
    notices,
    press,
    reload,
)
from tests.support.playing import INSTANT, SMALL, click, code_of, live_moves, make_move, match_of
from trinketry import Match
from trinketry.engine.record import Seat

NAMES = ["Ann", "Bob", "Cat"]
BLOCKED = 'Object.defineProperty(window, "localStorage", { get() { throw new DOMException("No."); } });'


def auction():
    match = Match.new("wunderkammer", names=NAMES, seed=1)
    match.reseat([Seat(name=name) for name in NAMES], by_link=True)
    return match


def leave_orders(page, limit):
    press(page, "Standing orders")
    for _ in range(limit):
        page.click("#limit1")
    press(page, "Leave these orders")


@pytest.mark.warm
def test_two_of_three_act_on_one_link_and_nothing_is_lost(site, visit):
    match = auction()
    seats = [(match.to_move + n) % 3 for n in range(3)]
    first, second, third = pages = [
        visit(f"{site.url}#{match.code()}", INSTANT, **CLIPBOARD, **SMALL) for _ in seats
    ]
    for page in pages:
        expect(page.locator("button[data-seat]")).to_have_text(NAMES)
    for page, seat in ((second, seats[1]), (third, seats[2])):
        click(page.locator(f'[data-seat="{seat}"]'))
        leave_orders(page, 3)
        expect(page.locator("#prompt")).to_contain_text("Send the link")
    chat = [copy_link(second), copy_link(third)]
    expect(second.locator("#prompt")).to_contain_text("Waiting for")
    make_move(first, "bid 1")
    expect(first.locator("[data-seat]")).to_have_count(0)
    chat.append(copy_link(first))

    for page, order in zip(pages, ([1, 0], [2, 1, 2], [0, 2]), strict=True):
        for number in order:
            go(page, "#" + chat[number].partition("#")[2])
    assert code_of(first) == code_of(second) == code_of(third)
    assert match_of(first).transcript()[-3:] == ["bid 1", "bid 2", "bid 3"]
    assert [bool(page.locator("[data-move]").count()) for page in pages] == [True, False, False]


@pytest.mark.warm
def test_only_a_share_that_goes_through_counts_as_sent(site, visit):
    """The share sheet is emulated."""
    sheet = 'navigator.share = async () => { if (!window.sends) throw new DOMException("", "AbortError"); };'
    page = visit(f"{site.url}#{auction().code()}", INSTANT + sheet)
    make_move(page, "bid 1")
    press(page, "Send")
    page.wait_for_timeout(300)
    expect(page.locator("#undo")).to_be_enabled()
    page.evaluate("window.sends = true")
    press(page, "Send")
    expect(page.locator("#undo")).to_be_disabled()


def test_with_storage_blocked_a_reload_keeps_my_seat(site, visit):
    page = visit(f"{site.url}#{auction().code()}", BLOCKED)
    make_move(page, live_moves(page)[1])
    reload(page)
    expect(page.locator("#prompt")).to_contain_text("Send the link")


@pytest.mark.warm
def test_the_open_game_outlives_a_clearing_of_storage(site, visit):
    page = visit(f"{site.url}#{auction().code()}")
    code = code_of(page)
    page.evaluate("localStorage.clear()")
    reload(page)
    expect_code(page, code)

    other = new_tab(page, f"{site.url}#/about")
    other.evaluate("localStorage.clear()")
    other.wait_for_function("code => JSON.stringify(localStorage).includes(code)", arg=code)


@pytest.mark.warm
def test_the_address_bar_from_a_friend_is_explained_but_not_my_own_way_back(site, visit):
    page = visit(f"{site.url}#{auction().code()}", INSTANT)
    make_move(page, "bid 1")
    address = page.url
    reload(page)
    click(page.get_by_role("link", name="Home"))
    click(page.locator(".resume .entry"))
    page.wait_for_selector("[data-code]")
    assert notices(page).count() == 0
    expect(notices(new_tab(page, address))).to_contain_text("carries no moves")
