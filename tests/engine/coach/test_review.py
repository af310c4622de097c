"""The review grades each choice by what its player knew, and its grades mean something."""

from functools import cache
from statistics import fmean

import pytest

from tests.support.games import played
from trinketry import Match, review, suggest
from trinketry.engine import bots
from trinketry.engine.coach.review import grade_of, judge

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("remembering_expert")]

TABLES = [("whatnot", 1), ("wunderkammer", 3)]


def finish(match, level):
    if level == "random":
        return played(match)
    while match.to_move is not None:
        match.play(suggest(match, level))
    return match


@cache
def game_by(name, players, level, seed):
    return finish(Match.new(name, players, seed), level)


@pytest.mark.parametrize(("name", "players"), [("whatnot", 2), ("wunderkammer", 3)])
def test_every_choice_is_graded_and_nothing_else(name, players):
    match = game_by(name, players, "random", 1)
    decisions, replay = iter(review(match)), match.rewound(0)
    for number, move in enumerate(match.record.moves):
        if len(replay.legal_moves()) > 1:
            decision = next(decisions)
            assert (decision.number, decision.seat) == (number, replay.to_move)
            assert decision.played == match.game.moves[move]
            assert decision.best in replay.legal_moves()
            assert (decision.loss > 0) == (decision.best != decision.played)
            assert decision.loss >= 0
            assert len(decision.outlook) == players
        replay.push(move)
    assert next(decisions, None) is None


def losses_in(match):
    return [grade_of(match, number).loss for number in match.choices()]


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_mean_loss_falls_as_the_level_rises(name, players):
    seeds = range(1, 2 if name == "whatnot" else 3)  # a Whatnot review takes seconds
    losses = [
        fmean(loss for seed in seeds for loss in losses_in(game_by(name, players, level, seed)))
        for level in ("random", *bots.LEVELS)
    ]
    assert losses == sorted(set(losses), reverse=True)
    assert losses[-1] == 0


def late_blunder(match):
    """A last placing whose choices end 2 points apart, as its number, the worst choice and the best."""
    for number in range(len(match.record.moves) - 3, len(match.record.moves)):
        before, scores = match.rewound(number), {}
        for move in before.legal_moves():
            after = before.rewound(number)
            after.play(move)
            if move.startswith("place") and not any(
                "draw" in s for s in match.transcript()[len(before.frames) :]
            ):
                scores[move] = finish(after, "expert").scores()[before.to_move]
        if scores and max(scores.values()) - min(scores.values()) >= 2:
            return number, min(scores, key=scores.get), max(scores, key=scores.get)
    return None


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_a_planted_blunder_is_found(name, players):
    games = (game_by(name, players, "expert", seed) for seed in range(1, 21))
    match, (number, worst, best) = next((game, found) for game in games if (found := late_blunder(game)))
    spoilt = match.rewound(number)
    spoilt.play(worst)
    costliest = max(review(finish(spoilt, "expert")), key=lambda decision: decision.loss)
    assert (costliest.number, costliest.played, costliest.best) == (number, worst, best)
    assert costliest.loss > 1.5


@pytest.mark.parametrize(("name", "players"), [("whatnot", 2), ("wunderkammer", 3)])
def test_later_draws_do_not_change_a_grade(name, players):
    match = game_by(name, players, "random", 1)
    for number in [frame.moves - 1 for frame in match.frames if frame.had_choice][:24:4]:
        other = Match.new(name, players, seed=99)
        other.frames = [frame._replace(pool="99") for frame in match.rewound(number).frames]
        other.push(match.record.moves[number])
        assert finish(other, "easy").transcript() != match.transcript()
        assert judge(other, number) == judge(match, number)


def test_a_game_in_progress_is_reviewed_so_far():
    match = Match.new("whatnot", 2, seed=1)
    assert review(match) == []
    match.play("column 3")
    assert [decision.played for decision in review(match)] == ["column 3"]


@pytest.mark.parametrize("number", [-1, 1, 500])
def test_judge_refuses_what_was_not_a_choice(number):
    match = Match.new("whatnot", 2, seed=1)
    match.play("column 3")
    with pytest.raises(ValueError, match="no decision with a choice"):
        judge(match, number)


@pytest.mark.parametrize("function", [suggest, review])
@pytest.mark.parametrize("wrong", [None, 7, "TKY1", Match])
def test_what_is_no_match_is_refused_by_name(function, wrong):
    with pytest.raises(ValueError, match=f"{function.__name__} takes a Match, .* not {type(wrong).__name__}"):
        function(wrong)
