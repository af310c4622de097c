"""People, the record and puzzles, with the server stopped."""

import pytest
from playwright.sync_api import expect

from tests.support import ROOT
from tests.support.playing import INSTANT, PHONE, click, live_moves, make_move, match_of, play_to_end
from tests.support.positions import show
from tests.support.profiles import go_offline
from trinketry import Match, suggest
from trinketry.engine import bots
from trinketry.engine.coach.puzzle_search import puzzle_at
from trinketry.engine.record import Record, Seat
from trinketry.games import GAMES


def finish_from_near_the_end(page, seed):
    """A link of the same game skips its middle."""
    whole = match_of(page)
    while whole.to_move is not None:
        moves = whole.legal_moves()
        whole.play(moves[seed % min(len(moves), 2)])
    show(page, whole.rewound(whole.choices()[-4]))
    play_to_end(page, seed, touch=True)
    return match_of(page)


@pytest.mark.warm
def test_two_named_people_play_twice_and_see_their_head_to_head(offline):
    page, counts = offline, [0, 0, 0]
    for seed in (1, 2):
        show(page, "#/new/whatnot")
        click(page.get_by_role("button", name="2", exact=True))
        if seed == 1:
            page.fill("#name-0", "Ann")
            page.fill("#name-1", "Ben")
        else:  # they swap seats, from the names on offer
            for name in ("Ann", "Ben", "Ben", "Ann"):
                click(page.get_by_role("button", name=name, exact=True))
        click(page.get_by_role("button", name="Start the game"))
        make_move(page, live_moves(page)[0], touch=True)
        match = finish_from_near_the_end(page, seed)
        ann = [seat.name for seat in match.seats].index("Ann")
        assert ann == seed - 1
        expect(page.locator(".podium .points").nth(ann)).to_have_css("background-color", "rgb(29, 106, 98)")
        counts[1 if len(match.winners()) == 2 else 0 if match.winners() == [ann] else 2] += 1
    show(page, "#/record")
    for name, other, expected in (("Ann", "Ben", counts), ("Ben", "Ann", counts[::-1])):
        click(page.get_by_role("button", name=name, exact=True))
        expect(page.locator(".head-to-head tbody th")).to_contain_text(other)
        expect(page.locator(".head-to-head tbody td")).to_have_text(list(map(str, expected)))


def with_a_blunder():
    """A solo game that the expert plays but for one move, and that move's puzzle."""
    match, planted = Match(Record(GAMES["whatnot"], (Seat(),), seed=3)), None
    while match.to_move is not None:
        if not planted and match.state.round == 3 and (planted := puzzle_at(match)):
            values = bots.assess(match.game, match.state.seen_by(0))
            match.push(min(values, key=values.get))
        else:
            match.play(suggest(match))
    return match, planted


def test_a_planted_blunder_comes_back_as_a_puzzle_from_a_worker_that_then_goes(site, visit):
    page = go_offline(visit(site.url, INSTANT, reviews=True, **PHONE), site)
    match, puzzle = with_a_blunder()
    last = match.choices()[-1]
    show(page, match.rewound(last))
    make_move(page, match.game.moves[match.record.moves[last]], touch=True)
    show(page, "#/puzzles")
    mine = page.locator("#shelf-whatnot-0")
    expect(mine).to_contain_text("1 mistake to put right", timeout=120_000)
    page.wait_for_timeout(1000)
    assert not page.workers  # a solo game starts none for bots
    click(mine.get_by_role("link"))
    assert match_of(page).transcript() == Match.open(puzzle.code).transcript()
    click(page.locator(f'[data-move="{puzzle.solutions[0]}"]'))
    expect(page.locator("#prompt")).to_contain_text("Right!")
    click(page.get_by_role("link", name="More puzzles"))
    expect(mine).to_contain_text("None now")
    show(page, "#/record")
    expect(page.locator(".accuracy")).to_contain_text("What costs most")


@pytest.mark.warm
def test_an_export_of_the_first_release_gives_its_record(offline):
    page = offline
    show(page, "#/library")
    page.set_input_files("input[type=file]", ROOT / "tests/samples/export-v1.json")
    expect(page.locator("#notices")).to_contain_text("Added: 4 games")
    show(page, "#/record")
    expect(page.locator("#record-whatnot")).to_contain_text("1 game finished.")
    expect(page.locator("#record-whatnot .figures dd").last).to_have_text("13.0")
    expect(page.locator("#record-wunderkammer")).to_contain_text("1 was played with help, and is not counted")
