"""Who wins a close game, and which rule says so."""

import pytest

from trinketry.games import GAMES
from trinketry.games.whatnot.rules.position import NOBODY
from trinketry.games.wunderkammer.rules.game import Phase

RICH, POOR = (0, 0, 0, 1), (3, 0, 0, 0)  # one 5 is worth more than three 1s
ONE_POINT, TWO_POINTS = [1, 2], [1, 15]


def whatnot_ending(dips, blanks, landscape):
    state = GAMES["whatnot"].new_state(len(dips))
    state.tasks, state.dips, state.landscape = [], dips, landscape
    for tokens, count in zip(state.tokens, blanks, strict=True):
        tokens[:count] = [0] * count
    return state


@pytest.mark.parametrize(
    ("dips", "blanks", "landscape", "scores", "winner", "tie_break"),
    [
        ([0, 2, 0], [5, 0, 0], [0, 1, 2, NOBODY, NOBODY], [3, 4, 1], 1, 0),
        ([0, 1, 0], [1, 2, 7], [0, 1, 2, NOBODY, NOBODY], [3, 3, 1], 1, 1),
        ([1, 0, 0], [2, 2, 7], [1, 0, 2, NOBODY, NOBODY], [3, 3, 1], 1, 2),
        ([3, 3, 0], [2, 2, 1], [2, NOBODY, NOBODY, 1, 0], [3, 3, 3], 1, 2),
        ([2, 0, 1], [1, 1, 1], [0, 1, 2, NOBODY, NOBODY], [5, 2, 2], 0, 0),
        ([0, 0], [3, 3], [1, 0, 0, NOBODY, 1], [3, 3], 1, 2),
    ],
    ids=["points", "blanks", "pawn", "blanks then pawn", "a tie for second", "the nearer of two pawns"],
)
def test_whatnot(dips, blanks, landscape, scores, winner, tie_break):
    state = whatnot_ending(dips, blanks, landscape)
    assert (state.scores(), state.winners(), state.deciding_tie_break()) == (scores, [winner], tie_break)


def test_a_solo_player_wins_with_no_tie_break():
    state = whatnot_ending([0], [0], [NOBODY, NOBODY, NOBODY, 0, 0])
    assert (state.winners(), state.deciding_tie_break()) == ([0], 0)


@pytest.mark.parametrize(
    ("cabinets", "hands", "winners", "tie_break"),
    [
        ([ONE_POINT, TWO_POINTS, ONE_POINT], [RICH, POOR, RICH], [1], 0),
        ([TWO_POINTS, TWO_POINTS, ONE_POINT], [POOR, RICH, RICH], [1], 1),
        ([TWO_POINTS, TWO_POINTS, ONE_POINT], [POOR, POOR, RICH], [0, 1], 0),
        ([TWO_POINTS] * 3, [RICH, POOR, (0, 1, 1, 0)], [0, 2], 1),
        ([ONE_POINT] * 3, [POOR] * 3, [0, 1, 2], 0),
    ],
    ids=["points", "money by value", "shared", "money parts two winners from a third", "shared by all"],
)
def test_wunderkammer(cabinets, hands, winners, tie_break):
    state = GAMES["wunderkammer"].new_state(3)
    state.phase, state.cabinets, state.hands = Phase.OVER, cabinets, hands
    assert (state.winners(), state.deciding_tie_break()) == (winners, tie_break)
