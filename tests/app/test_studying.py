"""Replay, review and my record."""

import pytest

from trinketry import review
from trinketry.app.effects import Think
from trinketry.app.stats import Tally, stats

from .driver import DictStore, Tab, hasty
from .games import each_game, entry, finished, games_in, link, played, seated, tab_at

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


def test_playing_on_from_a_finished_game_starts_another_marked_as_assisted():
    match = finished("wunderkammer", BOTS)
    tab = tab_at(match, thinker=hasty)
    tab.go(f"#/replay/{match.record.id}/10")
    tab.click("play-on 10")
    assert tab.match.record.moves[:10] == match.record.moves[:10]
    assert (tab.screen, tab.save.assisted, len(tab.saves)) == ("game", True, 2)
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
    assert tab.offers(f"{address}/") == [f"{address}/{decision.number}" for decision in worst]
    assert f"Points given away: {sum(decision.loss for decision in mine):.1f}" in tab.text

    tab.click(f"{address}/{worst[0].number}")
    assert f"That gave away {worst[0].loss:.1f}." in tab.text
    tab.click(f"play-on {worst[0].number}")
    assert tab.match.transcript() == match.rewound(worst[0].number).transcript()
    assert tab.save.assisted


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


def test_my_record_counts_my_own_finished_games():
    easy = [finished("whatnot", ("person", "easy"), seed) for seed in range(3)]
    hard, solo, friends = (finished("whatnot", kinds) for kinds in (BOTS, ("person",), ("person",) * 3))
    data = entry(hard, played=3, assisted=True) | entry(solo) | entry(friends, (2,), played=4)
    for number, match in enumerate(easy):
        data |= entry(match, played=number)
    data |= entry(finished("whatnot", seed=2), (0, 1, 2)) | entry(finished("whatnot", seed=3), ())
    data |= entry(seated("whatnot")) | entry(finished("wunderkammer"))
    tab = Tab("#/record", DictStore(data))

    record = stats(tab.saves, "whatnot")
    scores = [*(match.scores()[0] for match in (*easy, hard)), friends.scores()[2]]
    assert (record.games, record.assisted, record.shared) == (7, 1, 1)
    assert record.against == {
        "easy": Tally(3, sum(0 in match.winners() for match in easy)),
        "hard": Tally(1, 0 in hard.winners()),
        "person": Tally(1, 2 in friends.winners()),
    }
    assert (record.table_scores, record.solo_scores) == (scores, solo.scores())
    assert "7 games finished. 1 was played with help." in tab.text
    assert f"{sum(scores) / 5:.1f}" in tab.text

    tab.go(link(easy[0]))
    tab.copy_link()
    assert stats(tab.saves, "whatnot") == record
