"""Replay and review."""

import re

import pytest

from tests.support.driver import DictStore, Tab, hasty
from tests.support.games import each_game, entry, finished, games_in, played, seated, tab_at
from tests.support.markup import rows_in
from tests.support.wunderkammer_boxes import box
from trinketry import review
from trinketry.app.effects import Think
from trinketry.engine.bots import assess
from trinketry.engine.coach.answers import Verdict
from trinketry.engine.match import Match

BOTS = ("person", "easy", "hard")


def position(tab):
    return tab.model.table.match.frames[tab.model.table.cursor].moves


@pytest.mark.parametrize("game", each_game)
def test_a_replay_steps_and_scrubs_and_changes_nothing(game):
    match = finished(game, BOTS)
    tab, address, last = tab_at(match), f"#/replay/{match.record.id}", match.moves_made
    tab.click(f"{address}/0")
    tab.spoken.clear()
    tab.click("seek 1", "seek 2")
    assert (position(tab), tab.moves(), tab.scores) == (2, [], [])
    assert len(tab.spoken) == 2
    tab.fill("scrub", "30")
    tab.reload()
    assert (position(tab), tab.address) == (30, f"{address}/30")
    tab.click(f"seek {last}")
    assert tab.scores == match.scores()
    tab.go(f"{address}/9999")
    assert tab.address == f"{address}/{last}"
    assert games_in(tab.store) == entry(match)


def test_playing_on_from_a_finished_game_starts_another_marked_as_practice():
    match = finished("wunderkammer", BOTS)
    tab = tab_at(match, thinker=hasty)
    tab.go(f"#/replay/{match.record.id}/10")
    tab.click("play-on 10")
    assert tab.match.record.moves[:10] == match.record.moves[:10]
    assert (tab.screen, tab.save.practice, len(tab.saves)) == ("game", True, 2)
    assert tab.moves()
    assert games_in(tab.store).items() > entry(match).items()


def test_an_unfinished_game_can_be_neither_reviewed_nor_played_on_from():
    match = played(seated("whatnot"), 6)
    tab = tab_at(match)
    tab.go(f"#/review/{match.record.id}")
    assert (tab.screen, tab.offers("play-on")) == ("replay", [])
    assert "once it is over" in tab.notices


def test_a_review_shows_my_three_costliest_decisions_and_lets_me_try_again():
    match = finished("wunderkammer", BOTS)
    tab, address = tab_at(match), f"#/review/{match.record.id}"
    tab.click(address)
    mine = [decision for decision in review(match) if decision.seat == 0]
    worst = sorted(mine, key=lambda decision: -decision.loss)[:3]
    assert tab.offers(f"{address}/") == [f"{address}/{decision.number}" for decision in (*worst, *mine)]
    assert f"Points given away: {sum(decision.loss for decision in mine):.1f}" in tab.text

    tab.click(f"{address}/{worst[0].number}")
    assert f"That gave away {worst[0].loss:.1f}." in tab.text
    tab.click(f"play-on {worst[0].number}")
    assert tab.match.transcript() == match.rewound(worst[0].number).transcript()
    assert tab.save.practice


def test_a_review_shows_progress_stops_when_cancelled_and_takes_up_again():
    match = finished("wunderkammer", BOTS)
    tab, key = tab_at(match, thinker=hasty, holding=True), match.record.id
    choices = sum(frame.had_choice for frame in match.frames)
    tab.click(f"#/review/{key}")
    tab.release()
    tab.release()
    assert f"Decision 3 of {choices}" in tab.text
    tab.click(f"#/game/{key}")
    tab.release()
    assert not tab.pending
    tab.click(f"#/review/{key}", f"#/game/{key}", f"#/review/{key}")
    tab.settle()
    assert "The costliest decisions" in tab.text
    assert sum(isinstance(effect, Think) for effect in tab.commands) == choices


def test_grades_of_one_game_never_reach_anothers_review():
    one, two = (finished("wunderkammer", BOTS, seed) for seed in (1, 2))
    tab = Tab(f"#/review/{one.record.id}", DictStore(entry(one) | entry(two)), thinker=hasty, holding=True)
    tab.go(f"#/review/{two.record.id}")
    tab.release()
    assert tab.model.review.grades == []


def test_a_review_keeps_other_seats_discards_face_down():
    match = finished("whatnot", BOTS)
    discards = [f for f in match.frames if f.had_choice and match.game.steps[f.step].startswith("discard")]
    number = next(frame.moves - 1 for frame in discards if frame.actor != 0)
    tab = tab_at(match, thinker=hasty, holding=True)
    tab.go(f"#/review/{match.record.id}/{number}")
    assert tab.address == f"#/review/{match.record.id}"


def verdict(loss):
    tenths = round(loss, 1)
    words = {2: "Blunder", 1: "Mistake", 0.5: "Slip", 0.1: "Good", 0: "Best move"}
    return next(word for least, word in words.items() if tenths >= least)


@pytest.mark.parametrize(("game", "kinds"), [("whatnot", ("person", "easy")), ("wunderkammer", BOTS)])
@pytest.mark.slow
def test_each_decision_is_graded_in_the_list_and_each_move_is_costed_on_its_table(game, kinds):
    match = finished(game, kinds)
    tab, address = tab_at(match), f"#/review/{match.record.id}"
    tab.click(address)
    assert "your final lead over the best rival" in tab.text
    assert tab.html.count("<polyline") == 4  # two lines, and their keys
    listing = tab.html.partition('id="decisions"')[2]
    for grade in [grade for grade in tab.model.review.grades if grade.seat == 0][::3]:
        position = match.rewound(grade.number)
        values = assess(match.game, position.state.seen_by(0))
        costs = {match.game.moves[move]: max(values.values()) - value for move, value in values.items()}
        line = listing.partition(f'href="{address}/{grade.number}"')[2].partition("</li>")[0]
        assert f">{verdict(costs[grade.played])}<" in line

        tab.go(f"{address}/{grade.number}")
        drawn = re.findall(r"It gives away (\d+\.\d)", tab.text)
        assert len(drawn) >= 2
        assert set(drawn) <= {f"{cost:.1f}" for cost in costs.values()}
        if not grade.played.startswith(("bid", "pass")):  # there is no room for every bid
            assert set(drawn) == {f"{cost:.1f}" for cost in costs.values()}
        tab.click("open alternatives")
        listed = [row[-1] for row in rows_in(tab.html.partition("<dialog")[2], "tally")]
        assert listed == [f"{cost:.1f}" for cost in sorted(costs.values())]


@pytest.mark.slow
def test_only_a_move_that_gave_points_away_is_crossed():
    match = finished("whatnot", ("person",))
    tab, address = tab_at(match), f"#/review/{match.record.id}"
    tab.click(address)
    grades = tab.model.review.grades
    assert any(grade.played != grade.best and grade.verdict is Verdict.BEST for grade in grades)
    for grade in grades:
        tab.go(f"{address}/{grade.number}")
        assert ("is-played" in tab.html) == (grade.verdict > Verdict.BEST)


def test_a_review_lists_any_players_decisions_and_steps_through_them():
    match = finished("whatnot", BOTS)
    tab, address = tab_at(match, thinker=hasty), f"#/review/{match.record.id}"
    tab.click(address, "review-seat 1")
    frames = [frame for frame in match.frames if frame.had_choice and frame.actor == 1]
    shown = [f"{address}/{f.moves - 1}" for f in frames if "discard" not in match.game.moves[f.step]]
    assert tab.offers(f"{address}/")[-len(shown) :] == shown
    assert tab.text.count("A discard, face down.") == len(frames) - len(shown) > 0
    tab.click(shown[0], shown[1])
    assert tab.offers(f"{address}/") == [shown[0], shown[2]]


@pytest.mark.parametrize(("deck", "least"), [("first", (0.5, 1, 2)), ("grand", (0.7, 1.4, 2.9))])
def test_a_deck_whose_scores_spread_wider_takes_a_larger_loss_for_each_verdict(deck, least):
    match = played(Match.new("wunderkammer", 2, 1, box=deck))
    tab = tab_at(match)
    tab.click(f"#/review/{match.record.id}")
    assert "A slip gives away {} points or more, a mistake {}, and a blunder {}.".format(*least) in tab.text
    grade = tab.model.review.grades[0]
    for named, loss in zip((Verdict.SLIP, Verdict.MISTAKE, Verdict.BLUNDER), least, strict=True):
        assert [grade._replace(loss=loss - less).verdict for less in (0, 0.1)] == [named, named - 1]


def test_a_deck_of_ones_own_is_graded_by_its_own_spread():
    def mistake(*shapes):
        items = [{"name": f"Item {n}", "categories": list(shapes[n % len(shapes)])} for n in range(36)]
        match = Match.new("wunderkammer", 2, 1, box=box(items=items))
        match.play("pass")
        return review(match)[0].thresholds[2]

    assert mistake("ab", "bc", "ca") < 1 < 2 < mistake("abcde", "fghij")
