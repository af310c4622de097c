"""Every player: by keyboard, by touch, by screen reader, and on a shared device."""

import random

import pytest
from playwright.sync_api import expect

from tests.support.playing import (
    INSTANT,
    PHONE,
    code_of,
    live_moves,
    make_move,
    match_of,
    play_to_end,
    scores_of,
    settings,
)
from tests.support.positions import new_game, play_until, show
from trinketry import Match

GAMES = ["whatnot", "wunderkammer"]

LISTEN = """() => {
    window.heard = [];
    new MutationObserver(changes => {
        for (const change of changes) for (const node of change.addedNodes) heard.push(node.textContent);
    }).observe(document.getElementById("announcer"), {childList: true});
}"""


def focused(page, attribute):
    return page.evaluate("name => document.activeElement.getAttribute(name)", attribute)


def tab_to(page, message):
    for _ in range(40):
        page.keyboard.press("Tab")
        if focused(page, "data-do") == message:
            return
    raise AssertionError(f"Tab never reached {message}")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.warm
def test_a_whole_game_by_keyboard_with_each_event_announced_once(site, visit, game):
    page, dice = visit(site.url, INSTANT), random.Random(1)
    tab_to(page, f"quick {game}")
    page.keyboard.press("Enter")
    live_moves(page)
    page.keyboard.press("ArrowRight")
    page.evaluate(LISTEN)
    while live_moves(page):
        # Once a move's frame is painted, the focus is on a choice, and can be seen.
        expect(page.locator(":is([data-move], [data-choice]):focus-visible")).to_have_count(1)
        page.keyboard.press(dice.choice(["ArrowRight", "ArrowLeft", "ArrowDown", "ArrowUp"]))
        while not focused(page, "data-move"):
            page.keyboard.press("ArrowRight")
        before = code_of(page)
        page.keyboard.press("Enter")
        assert code_of(page) != before
    assert scores_of(page) == match_of(page).scores()

    heard = " ".join(page.evaluate("heard"))
    page.keyboard.press("l")
    log = page.locator(".log li").all_text_contents()[::-1]
    last_round = log[max(n for n, line in enumerate(log) if "ound " in line and len(line) < 30) :]
    assert len(last_round) > 8
    for line in last_round:
        assert 1 <= heard.count(line) <= " ".join(log).count(line), line


@pytest.mark.warm
@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_by_touch_on_a_phone(site, visit, game):
    page = visit(site.url, settings(pace="instant"), **PHONE)
    page.locator(f'[data-do="quick {game}"]').tap()
    assert play_to_end(page, touch=True) == match_of(page).scores()


@pytest.mark.warm
def test_arrow_keys_go_round_the_cabinet_and_letters_read_the_table_out(site, visit):
    match = play_until(new_game("whatnot", 2), "place")
    page = visit(f"{site.url}#{match.code()}", INSTANT)
    visited = []
    for key in ("ArrowRight", "ArrowDown", "ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"):
        page.keyboard.press(key)
        visited.append(focused(page, "data-move").removeprefix("place "))
    assert visited == ["a1", "a2", "b2", "b3", "a3", "a2"]

    spoken = page.locator("#announcer p").last
    for key, words in {
        "c": "Row 4: empty, empty, empty.",
        "o": "Outdoors:",
        "s": f"You: {match.scores()[0]} point",
        "t": "Place the",
    }.items():
        page.keyboard.press(key)
        expect(spoken).to_contain_text(words)

    page.keyboard.press("?")
    expect(page.get_by_role("dialog")).to_contain_text("Read out my cabinet")
    page.keyboard.press("Escape")
    assert focused(page, "data-move") == "place a2"


@pytest.mark.warm
def test_a_shared_device_says_whose_turn_it_is(site, visit):
    match = Match.new("wunderkammer", names=["Ada", "Bo", "Cy"], seed=1)
    page, colours = visit(f"{site.url}#{match.code()}"), set()
    for _ in range(3):
        moves = live_moves(page)
        expect(page.locator("#prompt .who")).to_contain_text(match.seats[match_of(page).to_move].name)
        colours.add(page.eval_on_selector("#prompt", "bar => getComputedStyle(bar).backgroundColor"))
        make_move(page, moves[1])
    assert len(colours) == 3


def test_the_switches_override_the_browser_and_last(site, visit):
    page = visit(site.url, locale="ko-KR", color_scheme="light")
    light = page.eval_on_selector("body", "body => getComputedStyle(body).backgroundColor")
    page.click("#settings")
    page.get_by_role("button", name="English").click()
    page.get_by_role("button", name="Dark").click()
    page.reload()
    page.wait_for_selector("html[data-ready][lang=en]", state="attached")
    show(page, "#/library")
    expect(page.get_by_role("heading", level=1)).to_have_text("My games")
    assert page.eval_on_selector("body", "body => getComputedStyle(body).backgroundColor") != light


@pytest.mark.warm
def test_behind_the_curtain_the_keyboard_is_on_look_and_a_program_can_still_move(site, visit):
    match = new_game("whatnot", 2, people=2)
    page = visit(f"{site.url}#{match.code()}", INSTANT, **PHONE)
    make_move(page, "column 1", touch=True)
    expect(page.locator("#look")).to_be_focused()
    expect(page.locator("#blind")).not_to_be_in_viewport()
    assert live_moves(page) == match_of(page).legal_moves()
    make_move(page, live_moves(page)[0], touch=True)
