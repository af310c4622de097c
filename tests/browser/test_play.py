"""Whole games in the real page, by real clicks."""

import json

import pytest
from playwright.sync_api import expect

from tests.support import ROOT
from tests.support.playing import (
    GUARD_MS,
    INSTANT,
    RUN_PYTHON,
    SMALL,
    code_of,
    live_moves,
    make_move,
    match_of,
    play_to_end,
    settings,
)
from tests.support.positions import new_game, play_until, show
from tests.support.profiles import go_offline
from trinketry import Match

SAMPLES = json.loads((ROOT / "tests/samples/links-v1.json").read_text())


def set_up(page, game, players, payment=None):
    show(page, f"#/new/{game}")
    page.get_by_role("button", name=str(players), exact=True).click()
    for seat in range(1, players):
        page.get_by_label(f"Who plays seat {seat + 1}").select_option("easy")
    if payment:
        page.get_by_role("button", name=payment).click()
    page.get_by_role("button", name="Start the game").click()


def check_whole_game(page, players):
    scores = play_to_end(page)
    match = match_of(page)
    assert match.to_move is None
    assert scores == match.scores()
    assert len(scores) == players
    return match


def test_whatnot_at_each_player_count_and_the_last_with_the_server_stopped(site, visit):
    page = visit(site.url, INSTANT, **SMALL)
    for players in (1, 2, 3, 4):
        if players == 4:
            go_offline(page, site)
        set_up(page, "whatnot", players)
        check_whole_game(page, players)
        if players == 1:
            expect(page.locator(".result")).to_contain_text("Rank:")


def test_wunderkammer_with_each_payment_and_once_with_the_server_stopped(site, visit):
    page = visit(site.url, INSTANT)
    set_up(page, "wunderkammer", 3, "Only the winner")
    assert check_whole_game(page, 3).record.options == {"payment": "winner"}
    go_offline(page, site)
    set_up(page, "wunderkammer", 5, "Every bidder")
    assert check_whole_game(page, 5).record.options == {"payment": "all"}


@pytest.mark.warm
def test_a_reload_in_mid_turn_resumes_exactly(site, visit):
    page = visit(site.url, INSTANT)
    page.locator('[data-do="quick whatnot"]').click()
    while not (moves := live_moves(page))[0].startswith("place"):
        make_move(page, moves[0])
    code, table = code_of(page), page.locator("#board").aria_snapshot()
    page.goto(site.url)
    page.wait_for_selector("html[data-ready]", state="attached")
    assert (code_of(page), page.locator("#board").aria_snapshot()) == (code, table)


@pytest.mark.warm
def test_a_link_made_in_mid_auction_opens_in_a_fresh_profile(site, visit):
    match = Match.new("wunderkammer", players=3, seed=1)
    page = visit(f"{site.url}#{match.code()}", INSTANT)
    for value in (5, 1, 1):
        page.get_by_role("button", name=f"Add a {value} to the bid").click()
    expect(page.locator(".tray strong")).to_have_text("7")
    make_move(page, "bid 1+1+5")
    assert live_moves(page) == ["pass", "bid 3+5"]
    page.get_by_role("button", name="Share").click()

    elsewhere = visit(page.get_by_label("Link", exact=True).input_value())
    assert match_of(elsewhere).transcript()[-1] == "bid 1+1+5"
    assert live_moves(elsewhere) == ["pass", "bid 3+5"]


@pytest.mark.warm
def test_frozen_codes_give_the_same_transcripts_in_pyodide(site, visit):
    page = visit(site.url)
    finished = [sample for sample in SAMPLES if Match.open(sample["code"]).to_move is None]
    assert {Match.open(sample["code"]).game.name for sample in finished} == {"whatnot", "wunderkammer"}
    for sample in finished:
        program = f"from trinketry import Match; ','.join(Match.open({sample['code']!r}).transcript())"
        in_pyodide = page.evaluate(RUN_PYTHON, program).split(",")
        assert in_pyodide == sample["transcript"] == Match.open(sample["code"]).transcript()
        show(page, "#" + sample["code"])
        assert play_to_end(page) == sample["scores"]


@pytest.mark.warm
def test_a_double_click_makes_one_move_though_another_button_appears_under_it(site, visit):
    match = Match.new("wunderkammer", players=4, seed=1)
    page = visit(f"{site.url}#{match.code()}", INSTANT)
    page.locator('[data-move="pass"]').dblclick()
    assert match_of(page).moves_made == 1
    page.wait_for_timeout(GUARD_MS)
    page.locator('[data-move="pass"]').click()
    assert match_of(page).moves_made == 2


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
@pytest.mark.warm
def test_pieces_travel_and_bots_can_be_followed_or_skipped(site, visit, motion):
    count_flights = """
        window.flights = 0;
        const animate = Element.prototype.animate;
        Element.prototype.animate = function (...args) { flights++; return animate.apply(this, args); };
    """
    match = play_until(new_game("whatnot", 4), "column")
    script = settings(pace="relaxed") + ";" + count_flights
    page = visit(f"{site.url}#{match.code()}", script, reduced_motion=motion)
    while match_of(page).state.cabinets[0].count(-1) > 10:
        make_move(page, live_moves(page)[0])
    # Watched every frame, since a beat can pass between two of `expect`'s looks.
    page.wait_for_function(
        "() => /(Magpie|Jackdaw|Raven) chose/.test(document.querySelector('#prompt').innerText)"
    )
    assert page.locator("[data-move]").count() == 0
    page.get_by_role("button", name="Skip").click()
    assert live_moves(page)
    assert (page.evaluate("flights") > 0) == (motion == "no-preference")


@pytest.mark.warm
def test_back_and_forward_go_through_the_screens_visited(site, visit):
    page = visit(site.url, INSTANT)
    page.locator('[data-do="quick whatnot"]').click()
    make_move(page, live_moves(page)[0])
    code = code_of(page)
    page.get_by_role("link", name="Rules").click()
    expect(page).to_have_title("Rules · The Whatnot Cabinet · Trinketry")
    page.go_back()
    expect(page.locator("[data-code]")).to_have_attribute("data-code", code)
    page.go_back()
    expect(page).to_have_title("Trinketry")
    page.go_forward()
    expect(page.locator("[data-code]")).to_have_attribute("data-code", code)


@pytest.mark.warm
def test_a_long_story_moves_nothing_and_landed_pieces_come_down(site, visit):
    match = play_until(new_game("whatnot", 4), "place", from_round=6)
    page = visit(f"{site.url}#{match.code()}", **SMALL)
    live_moves(page)
    page.evaluate("""() => {
        window.seen = {tops: new Set(), tallest: 0, flying: 0};
        new MutationObserver(() => {
            if (document.querySelector("[data-score]")) return;
            seen.tops.add(board.getBoundingClientRect().top);
            seen.tallest = Math.max(seen.tallest, document.querySelector(".is-story")?.offsetHeight ?? 0);
            seen.flying += document.querySelectorAll("[data-flying]").length;
        }).observe(app, {subtree: true, childList: true});
    }""")
    play_to_end(page)
    tops, tallest, flying = page.evaluate("[seen.tops.size, seen.tallest, seen.flying]")
    assert (tops, tallest > 20, flying > 0) == (1, True, True)  # a story took more than one line
    expect(page.locator("[data-flying]")).to_have_count(0)
