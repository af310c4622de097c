"""When a goal is out of reach, how hints keep to the goals, and why a card was missed."""

from dataclasses import replace

import pytest

from tests.challenges.solutions import solution
from trinketry.engine.challenges import every, find, hints
from trinketry.engine.challenges.goals import Score
from trinketry.engine.coach.answers import FOR_GOAL, FOR_POINTS, LEAD
from trinketry.engine.protocol import Event, Fact
from trinketry.games.whatnot.challenges.goals import ClaimCard
from trinketry.games.whatnot.rules.components import CELLS, EMPTY, TILES
from trinketry.games.whatnot.rules.position import NOBODY, RIVAL
from trinketry.games.wunderkammer.challenges.goals import Keep


def decisions(name):
    match, opening = solution(name), len(find(name).start.moves)
    positions = (match.rewound(moves) for moves in match.choices() if moves >= opening)
    return [position for position in positions if position.to_move == 0]


@pytest.mark.parametrize("challenge", every(), ids=lambda challenge: challenge.name)
def test_what_a_game_went_on_to_reach_was_never_called_out_of_reach(challenge):
    end = solution(challenge.name)
    goals = [*challenge.goals, Score(end.scores()[0])]
    for position in decisions(challenge.name):
        assert [goal for goal in goals if not goal.is_in_reach(position)] == []


@pytest.mark.parametrize(
    ("name", "index"),
    [
        ("window-shopping", 0),  # Keep
        ("empty-pockets", 2),  # PickFirst
        ("seeing-double", 2),  # EveryPair
        ("sea-chest", 2),  # MarineRun
        ("head-start", 1),  # AvoidPath
        ("sticky-fingers", 1),  # NoBlanks
        ("tricolour", 1),  # ClaimCard
        ("low-tide", 1),  # Part
    ],
)
def test_a_hint_keeps_a_goal_that_the_best_move_for_points_would_lose(name, index, monkeypatch):
    """The expert's stand-in always likes best the moves that lose the goal."""
    challenge, diverted = find(name), 0
    goal = challenge.goals[index]
    challenge = replace(challenge, goals=(goal,))
    for position in decisions(name):
        losing = {m for m in position.state.legal() if not goal.is_in_reach(hints.imagined(position, m))}
        monkeypatch.setattr(
            hints, "assess", lambda _game, view, bad=losing: {m: m in bad for m in view.legal()}
        )
        advice = hints.advise(challenge, position)
        if 0 < len(losing) < len(position.state.legal()):
            diverted += 1
            assert position.game.step_numbers[advice.move] not in losing
            assert advice.reasons[-1] == Fact(FOR_GOAL, 0)
            assert LEAD not in [fact.kind for fact in advice.reasons]
        else:
            assert advice.reasons[-1].kind in (FOR_GOAL, FOR_POINTS)
    assert diverted


def test_a_leading_bid_counts_as_spent():
    position = decisions("window-shopping")[0]
    for move in position.state.legal()[1:]:
        after = hints.imagined(position, move)
        assert Keep(16).is_in_reach(after) == (after.state.high_bid <= 4)


def test_the_cell_that_a_hint_names_for_a_tile_is_the_one_that_the_next_hint_gives(monkeypatch):
    monkeypatch.setattr(hints, "assess", lambda _game, view: {move: move for move in view.legal()})
    challenge, named = find("tricolour"), 0
    for position in decisions("tricolour"):
        advice = hints.advise(challenge, position)
        if advice.reasons[0].kind == "goes on":
            named += 1
            position.play(advice.move)
            assert hints.advise(challenge, position).move == f"place {CELLS[advice.reasons[0].place]}"
    assert named


MIXED, SPOILT = "red-leaf red-shell red-bottle ", "red-leaf red-leaf red-bottle "


@pytest.mark.parametrize(
    ("cabinet", "holder", "words"),
    [
        (MIXED * 2, RIVAL, "a rival took it when you had 2 of 4 rows with three types"),
        (MIXED + SPOILT, RIVAL, "1 of 4 rows with three types"),
        (MIXED * 3 + SPOILT, NOBODY, "3 of 4 rows with three types"),
    ],
)
def test_a_rival_is_blamed_only_for_a_card_that_could_still_be_met(cabinet, holder, words):
    match = find("patchwork").new_match()
    state, tiles = match.state.copy(), [TILES.index(tile) for tile in cabinet.split()]
    state.cabinets[0], state.claims[0] = tiles + [EMPTY] * (len(CELLS) - len(tiles)), holder
    events = [Event("card lost", RIVAL, state.cards[0])] if holder == RIVAL else []
    match.frames.append(match.frames[-1]._replace(state=state, events=events))
    assert ClaimCard("mixed-rows").progress(match) == words


def test_a_cabinet_that_meets_a_card_has_its_full_count():
    claims = [(c.name, goal) for c in every() for goal in c.goals if isinstance(goal, ClaimCard)]
    for name, goal in claims:
        match = solution(name).copy()
        state = match.state.copy()
        state.claims = [NOBODY] * len(state.claims)
        match.frames[-1] = match.frames[-1]._replace(state=state)
        count, _of, total, *_unit = goal.progress(match).split()
        assert count == total
