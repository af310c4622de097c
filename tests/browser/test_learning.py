"""Lessons, hints, replay, review and the daily deal, all with the server stopped."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.playing import code_of, live_moves, make_move, match_of, play_to_end
from tests.support.positions import new_game, play_until, show
from trinketry import Match, suggest

# Or each day would test another deal, and midnight could pass. A warm page may not use Playwright's clock.
FIXES_THE_DAY = """() => {
    window.Date = class extends Date {
        constructor(...given) { super(...(given.length ? given : ["2027-03-14T12:00"])); }
    };
}"""


@pytest.fixture
def page(offline):
    return offline


def follow_the_star(page, steps=99):
    """Press what the page marks as suggested, and return what it said at each step."""
    said, starred = [], page.get_by_role("button", name="(suggested)")
    while len(said) < steps and starred.count():
        said.append(page.inner_text("#prompt .say"))
        make_move(page, starred.get_attribute("data-move"), touch=True)
    return said


@pytest.mark.warm
def test_each_lesson_can_be_followed_resumed_repeated_and_skipped(page):
    ideas = {
        "The Whatnot Cabinet": ["Rows", "Columns", "first next round", "Twins card", "Lucky dip"],
        "Wunderkammer": ["right to pick first", "pass", "either end"],
    }
    for title, wanted in ideas.items():
        how_to_play = page.get_by_role("group", name=title).get_by_role("link", name="How to play")
        learn = page.get_by_role("link", name="Learn by playing")
        show(page, "#/home")
        how_to_play.tap()
        learn.tap()
        page.wait_for_selector("#board")
        said = follow_the_star(page, steps=3)
        show(page, "#/home")
        how_to_play.tap()
        learn.tap()
        expect(page.get_by_role("heading", level=1)).to_contain_text("Lesson: 4 of")
        said += follow_the_star(page)
        assert all(idea in " ".join(said) for idea in wanted)
        expect(page.locator("#prompt")).to_contain_text("Tips add the rest")

        page.get_by_role("button", name="Play on from here").tap()
        assert live_moves(page)
        assert match_of(page).scores()[0] >= 5
        show(page, "#/home")
        how_to_play.tap()
        learn.tap()
        expect(page.get_by_role("heading", level=1)).to_contain_text("Lesson: 1 of")
        page.get_by_role("button", name="Skip the lesson").tap()
        expect(page.get_by_role("heading", level=1)).to_contain_text("Round 1")


@pytest.mark.warm
def test_hint_replay_and_review_in_each_game(page):
    for game, players, verb, last_round in (("whatnot", 2, "place", 3), ("wunderkammer", 3, "pass", 7)):
        match = play_until(new_game(game, players), verb, last_round)
        show(page, match)
        page.get_by_role("button", name="Hint").tap()
        expect(page.locator(".is-advised")).to_have_attribute("data-move", suggest(match, "expert"))
        expect(page.locator(".advice")).to_have_text(re.compile(r"\. .+\."))
        play_to_end(page, touch=True)
        expect(page.locator(".result")).to_contain_text("Played with help")
        finished = match_of(page)

        page.get_by_role("link", name="Replay").tap()
        page.get_by_role("slider").fill("12")
        page.keyboard.press("ArrowRight")
        page.get_by_role("button", name="One move on").tap()
        expect(page).to_have_url(re.compile("/14$"))
        page.get_by_role("button", name="Link to this position").tap()
        position = Match.open(page.get_by_label("Link", exact=True).input_value())
        assert position.transcript() == finished.rewound(14).transcript()
        page.keyboard.press("Escape")

        show(page, f"#/review/{finished.record.id}")
        page.wait_for_selector(".chart")
        expect(page.get_by_role("group", name="Whose decisions").get_by_role("button")).to_have_count(players)
        page.locator("a.entry").first.tap()
        expect(page.locator(".is-advised").first).to_be_visible()
        number = int(page.url.rpartition("/")[2])
        page.get_by_role("button", name="Try it again").tap()
        assert live_moves(page)
        assert match_of(page).transcript() == finished.rewound(number).transcript()
        assert code_of(page) != finished.rewound(number).code()


@pytest.mark.warm
def test_the_daily_deal_gives_a_result_with_par_and_enters_my_record(page):
    page.evaluate(FIXES_THE_DAY)
    page.get_by_role("link", name="More").tap()
    page.get_by_role("link", name="Daily deal").tap()
    page.get_by_role("button", name="Play today’s deal").first.tap()
    (score,) = play_to_end(page, touch=True)
    par = match_of(page).rewound(0)
    while par.to_move is not None:
        par.play(suggest(par, "expert"))

    result = f"2027-03-14: The Whatnot Cabinet. I scored {score} points, and par is {par.scores()[0]}."
    expect(page.locator("blockquote")).to_contain_text(result)
    page.get_by_role("button", name="Copy the result").tap()
    expect(page.locator(".notice")).to_contain_text("Copied")
    assert result in page.evaluate("navigator.clipboard.readText()")

    show(page, "#/daily")
    expect(page.locator("blockquote")).to_contain_text(result)
    show(page, "#/record")
    expect(page.locator(".figures dd").first).to_have_text(str(score))
