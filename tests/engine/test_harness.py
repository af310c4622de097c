"""What must hold in every game, the example included, at every table, shown on seeded random games."""

from copy import deepcopy
from itertools import pairwise
from random import Random

import pytest

from tests.support.components import COUNTERS
from tests.support.tables import BOXED_TABLES, TABLES, Table, finished, steps_open
from trinketry import IllegalMove, Match
from trinketry.engine.protocol import CHANCE, OVER

pytestmark = [
    pytest.mark.parametrize("table", [*TABLES, *BOXED_TABLES, Table("multiply", 2)], ids=str),
    pytest.mark.usefixtures("third_game"),
]


def games(table, count=8):
    return [finished(table, seed) for seed in range(count)]


def test_games_end_with_a_top_scorer_winning(table):
    for match in games(table):
        assert match.state.actor() == OVER
        assert match.state.round == match.state.rounds
        assert match.legal_moves() == []
        assert len(match.scores()) == table.players
        assert {match.scores()[seat] for seat in match.winners()} == {max(match.scores())}


def test_components_are_conserved(table):
    count = COUNTERS[table.game]
    for match in games(table):
        boxed = count(match.frames[0].state)
        for frame in match.frames:
            assert count(frame.state) == boxed


def test_someone_can_always_act_until_the_end(table):
    for match in games(table, 3):
        for state in (frame.state for frame in match.frames[:-1]):
            steps = steps_open(state)
            assert steps
            assert steps == sorted(set(steps))
            assert state.winners() == []
            if state.actor() == CHANCE:
                assert len(match.game.moves) <= steps[0] <= steps[-1] < len(match.game.steps)
                assert all(weight > 0 for _, weight in state.chances().outcomes)
            else:
                assert state.actor() in range(table.players)
                assert 0 <= steps[0] <= steps[-1] < len(match.game.moves)


def refusal_of(match, move):
    """`pytest.raises` would cost more than the move, and there are a great many."""
    try:
        match.play(move)
    except IllegalMove as refusal:
        return str(refusal)
    raise AssertionError(f"{move} was played")


@pytest.mark.slow
def test_illegal_moves_name_their_cause_and_change_nothing(table):
    whole = finished(table, 0)
    for made in range(len(whole.record.moves) + 1):
        match = whole.rewound(made)
        box = getattr(match.state, "box", None)  # which is frozen, and slow to copy
        before = deepcopy(vars(match.state), {id(box): box}), match.code(), match.transcript()
        for move in sorted(set(match.game.moves) - set(match.legal_moves())):
            what, cause = refusal_of(match, move).split(": ")
            assert move in what
            assert len(cause.split()) >= 3
        assert (vars(match.state), match.code(), match.transcript()) == before


@pytest.mark.slow
def test_a_code_replays_to_the_same_state(table):
    for seed, whole in enumerate(games(table)):
        length = len(whole.record.moves)
        for match in (whole.rewound(made) for made in (0, Random(seed).randrange(length), length)):
            opened = Match.open(match.code())
            assert opened.record == match.record
            assert opened.transcript() == match.transcript()
            assert vars(opened.state) == vars(match.state)


def test_a_transcript_replays_without_the_seed(table):
    for match in games(table):
        state = match.game.new_state(table.players, **dict(table.options))
        for text in match.transcript():
            state.push(match.game.step_numbers[text])
        assert vars(state) == vars(match.state)


def test_a_move_taken_back_can_be_made_again_with_the_same_result(table):
    whole = finished(table, 1)
    moves, transcript = whole.record.moves, whole.transcript()
    match = whole.rewound(len(moves) // 2)
    for move in moves[len(moves) // 2 :]:
        match.push(move)
    assert match.transcript() == whole.transcript() == transcript


def test_copies_and_views_are_independent_of_their_original(table):
    match = finished(table, 2)
    for index in range(0, len(match.frames), 7):
        original = match.frames[index].state
        before = deepcopy(vars(original))
        twin, view = original.copy(), original.seen_by(0)
        assert vars(twin) == before
        for frame in match.frames[index + 1 :]:
            twin.push(frame.step)
        assert vars(twin) == vars(match.state)
        for part in vars(view).values():
            if isinstance(part, list):
                part.clear()
        assert vars(original) == before


def test_a_view_offers_the_seat_to_move_its_real_choices(table):
    for frame in finished(table, 3).frames:
        if (seat := frame.state.actor()) >= 0:
            view = frame.state.seen_by(seat)
            assert (view.actor(), view.legal()) == (seat, frame.state.legal())
            assert view.scores() == frame.state.scores()


def test_views_hide_secret_steps_from_all_but_their_owner_and_nothing_else(table):
    keepers = set()
    for before, frame in pairwise(finished(table, 4).frames):
        owners = {event.seat for event in frame.events if event.secret}
        keepers |= owners
        for seat in range(table.players):
            if keepers <= {seat}:
                assert vars(frame.state.seen_by(seat)) == vars(frame.state)
        others = [step for step in steps_open(before.state) if step != frame.step] if owners else []
        for step in others[::5]:
            twin = before.state.copy()
            twin.push(step)
            for seat in range(table.players):
                assert (vars(twin.seen_by(seat)) != vars(frame.state.seen_by(seat))) == (seat in owners)
