"""The end of a game celebrates only what is so."""

import re

import pytest

from tests.support.driver import TODAY, DictStore, Tab
from tests.support.games import each_game, entry, finished
from tests.support.keys import DAILY_PREFIX
from trinketry.engine.record import PERSON
from trinketry.storage.kinds import daily_results
from trinketry.storage.store import write_object


def at_end(match, mine, others=(), **fields):
    return Tab(f"#/game/{match.record.id}", DictStore({**dict(others), **entry(match, mine, **fields)}))


@pytest.mark.parametrize("game", each_game)
@pytest.mark.parametrize("seed", range(8))
def test_only_a_winner_is_told_so_and_the_podium_follows_the_scores(game, seed):
    match = finished(game, seed=seed)
    for seat in range(3):
        tab = at_end(match, (seat,))
        assert ("You win!" in tab.text) == (match.winners() == [seat])
        assert ("A shared win!" in tab.text) == (seat in match.winners() and len(match.winners()) > 1)
    steps = re.findall(r'data-score="(\d+)">\d+</span><small>(\w+)', tab.html)
    assert [seat for seat, (_, place) in enumerate(steps) if place == "Winner"] == match.winners()
    by_place = sorted(steps, key=lambda step: ["Winner", "2nd", "3rd"].index(step[1]))
    assert [int(score) for score, _ in by_place] == sorted(match.scores(), reverse=True)


@pytest.mark.parametrize("game", each_game)
def test_a_best_score_must_beat_every_other_at_that_table_size_without_help(game):
    matches = [finished(game, seed=seed) for seed in range(6)]
    saves = {key: text for match in matches for key, text in entry(match).items()}
    saves |= entry(finished(game, (PERSON,) * 2, 99))
    bests = 0
    for match in matches:
        best = max(other.scores()[0] for other in matches if other is not match)
        said = re.findall(r"Your best at this table size, up from (\d+)!", at_end(match, (0,), saves).text)
        assert said == [str(best)] * (match.scores()[0] > best)
        assert "Your best" not in at_end(match, (0,), saves, assisted=True).text
        bests += len(said)
    assert bests == 1


@pytest.mark.parametrize("lead", [-1, 0, 3])
def test_par_must_be_beaten(lead):
    match = finished("whatnot", (PERSON, "easy", "easy"))
    score = match.scores()[0]
    result = daily_results.DailyResult(match.record.id, 1, score=score, place=1, par=score - lead)
    stored = {f"{DAILY_PREFIX}whatnot/{TODAY}": write_object(daily_results.DAILY_RESULTS.to_json(result))}
    text = at_end(match, (0,), stored, daily=str(TODAY)).text
    assert re.findall(r"You beat par by (\d+)!", text) == [str(lead)] * (lead > 0)
