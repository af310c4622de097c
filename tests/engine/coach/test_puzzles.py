"""Puzzles from a game's mistakes, and the pack."""

from collections import Counter
from random import Random

import pytest

from tools.claims import audit
from trinketry import Match, puzzles, suggest
from trinketry.engine import bots
from trinketry.engine.coach.answers import kind_of, kinds_in
from trinketry.engine.coach.hints import explain
from trinketry.engine.coach.pack import pack
from trinketry.engine.coach.puzzle_search import study
from trinketry.games import GAMES, MANIFESTS


def every(game):
    return [puzzle for shelf in pack(game).values() for puzzle in shelf]


@pytest.mark.parametrize("game", GAMES)
def test_the_pack_has_over_200_different_sound_positions_of_every_kind_and_difficulty(game):
    kinds = Counter()
    for puzzle in every(game):
        legal = Match.open(puzzle.code).legal_moves()
        assert set(puzzle.solutions) < set(legal)
        assert puzzle.gap >= MANIFESTS[game].coaching.least_puzzle_gap
        kinds[kind_of(game, legal[0])] += 1
    assert len({puzzle.id for puzzle in every(game)}) == kinds.total() >= 200
    assert kinds.keys() == set(kinds_in(game))
    assert min(map(len, pack(game).values())) >= 30


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_todays_expert_solves_the_pack_and_each_reason_is_true(game):
    for puzzle in Random(1).sample(every(game), 15):
        position = Match.open(puzzle.code)
        assert (best := suggest(position)) in puzzle.solutions
        assert explain(position, position.game.step_numbers[best]) == audit.advice_for(
            position.code(), position.moves_made
        )
        assert not audit.false_sentences(position, audit.hint_in_words(position), Counter())


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_planted_blunder_is_the_one_puzzle_of_a_game_that_the_expert_plays(game):
    match, planted = (
        Match.new(game, 2 if game == "whatnot" else 3, 3, ["Ann", "Ben", "Cat"][: 2 + (game != "whatnot")]),
        None,
    )
    while (seat := match.to_move) is not None and not (planted and match.moves_made > planted[0] + 3):
        values = bots.assess(match.game, match.state.seen_by(seat))
        best, second, *_rest = [*sorted(values.values(), reverse=True), None]
        move = bots.best_of(values)
        if (
            not planted
            and second is not None
            and best - second > 1.5 * MANIFESTS[game].coaching.least_puzzle_gap
        ):
            planted, move = (match.moves_made, match.game.moves[move], seat), min(values, key=values.get)
        match.push(move)
    moves, solution, seat = planted
    [puzzle] = puzzles(match)
    position = Match.open(puzzle.code)
    assert position.transcript() == match.rewound(moves).transcript()
    assert (puzzle.solutions, puzzle.gap >= MANIFESTS[game].coaching.least_puzzle_gap) == ([solution], True)
    assert not any(seat.name for seat in position.seats)
    *pauses, (losses, found) = study(match, seat)
    assert len(pauses) >= sum(frame.had_choice and frame.actor == seat for frame in match.frames)
    assert (found, max(losses, key=losses.get)) == ([puzzle], kind_of(game, solution))


def test_puzzles_takes_only_a_match():
    with pytest.raises(ValueError, match="takes a Match"):
        puzzles("TKY")
    assert puzzles(Match.new("whatnot", 2)) == []
