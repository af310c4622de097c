"""Puzzles from a game's mistakes, and the pack."""

from collections import Counter
from functools import cache
from itertools import pairwise
from random import Random

import pytest

from tests.support.games import played
from tools.claims import audit
from trinketry import Match, puzzles, review, suggest
from trinketry.engine import bots
from trinketry.engine.coach import puzzle_search
from trinketry.engine.coach.answers import Puzzle, kind_of, kinds_in
from trinketry.engine.coach.hints import explain
from trinketry.engine.coach.pack import pack
from trinketry.engine.coach.puzzle_search import puzzle_at, study
from trinketry.games import GAMES, MANIFESTS

pytestmark = pytest.mark.usefixtures("remembering_expert")

opened = cache(Match.open)


def every(game):
    return [puzzle for shelf in pack(game).values() for puzzle in shelf]


@pytest.mark.parametrize("game", GAMES)
def test_the_pack_has_over_200_different_sound_positions_of_every_kind_and_difficulty(game):
    kinds = Counter()
    for puzzle in every(game):
        legal = opened(puzzle.code).legal_moves()
        assert puzzle.has_one_idea
        assert 2 * len(puzzle.solutions) <= len(legal)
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


@pytest.mark.parametrize("game", GAMES)
def test_each_set_starts_with_the_usual_box_and_its_neighbours_are_from_different_games(game):
    for shelf in pack(game).values():
        positions = [opened(puzzle.code) for puzzle in shelf]
        assert positions[0].game == MANIFESTS[game].usual_rules
        assert all(one != other for one, other in pairwise((p.game, p.record.seed) for p in positions))


@pytest.mark.parametrize("good", [["bid 1", "bid 2", "bid 3", "bid 5"], ["pass", "bid 1"], "all but one"])
def test_a_position_with_many_good_moves_or_two_sorts_of_them_is_no_puzzle(good, monkeypatch):
    position = Match.new("wunderkammer", 3, 1)
    legal = position.legal_moves()

    def puzzle_with(solutions):
        values = {move: 5.0 * (move in solutions) for move in legal}
        monkeypatch.setattr(puzzle_search, "solve", lambda _position: Puzzle("", solutions, 5))
        return puzzle_at(position, values)

    assert puzzle_with(["bid 1", "bid 2"])
    assert not puzzle_with(legal[1:] if good == "all but one" else good)


def test_a_game_gives_a_player_one_puzzle_from_a_round(monkeypatch):
    monkeypatch.setattr(puzzle_search, "puzzle_at", lambda position, _values: position.state.round)
    match = played(Match.new("whatnot", 1, 1), 8)
    assert sum(grade.loss > 0.3 for grade in review(match)) > 1
    assert match.state.round == 1
    assert list(study(match, 0))[-1].puzzles == [1]
