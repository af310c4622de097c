"""The Whatnot expert's last round, against trying everything on the engine, and its deeper look."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from tools.random_boxes import random_box
from trinketry import Match, suggest
from trinketry.engine import bots, boxes
from trinketry.engine.protocol import CHANCE, OVER
from trinketry.games.whatnot.bots import evaluator
from trinketry.games.whatnot.bots.endgame import finishes
from trinketry.games.whatnot.bots.endgame.turn_odds import Hands
from trinketry.games.whatnot.rules import steps
from trinketry.games.whatnot.rules.components import DIP, EMPTY, SWEEP, TILES
from trinketry.games.whatnot.rules.game import WHATNOT, Whatnot
from trinketry.games.whatnot.rules.position import NOBODY, Task


def margin(end, seat):
    scores = end.scores()
    return scores.pop(seat) - max(scores, default=0)


def turn_with(empties, players, seed, waiting, box=None):
    """Where a seat with so many empty cells is to choose a column, and so many pawns have yet to act."""
    state, random = Match.new("whatnot", players, seed, box=box).state.copy(), Random(seed)
    while (actor := state.actor()) != OVER:
        if actor == CHANCE:
            state.push(random.choices(*zip(*state.chances().outcomes, strict=True))[0])
            continue
        counts = state.cabinets[actor].count(EMPTY), 5 - state.landscape.count(NOBODY)
        if state.tasks[-1] == Task.CHOOSE_COLUMN and counts == (empties, waiting):
            return state
        state.push(bots.choose(WHATNOT, state, "easy"))
    return None


def with_small_bag(state, curios, outdoors=2):
    """Few enough tiles to try everything, none of them special or secret."""
    left = [tile for tile in range(SWEEP) if state.bag[tile] + state.discards[tile]]
    state.bag = [int(tile in left[:curios]) * (1 + (tile == left[0])) for tile in range(len(TILES))]
    state.discards, state.secrets, state.outdoors = [0] * len(TILES), [], left[-outdoors:]
    return state


def tried(state, seat, worth, known=None):
    """The seat's expected worth at the end, when it makes every choice from here for that."""
    known = {} if known is None else known
    if state.actor() == OVER:
        return worth(state, seat)
    key = repr((state.tasks, state.bag, sorted(state.outdoors), sorted(state.hand), state.held, state.dips))
    key += repr((state.cabinets, state.columns))
    if key not in known:
        if state.actor() == CHANCE:
            outcomes = state.chances().outcomes
            total = sum(count * tried(after(state, step), seat, worth, known) for step, count in outcomes)
            known[key] = total / sum(count for _, count in outcomes)
        else:
            known[key] = max(tried(after(state, move), seat, worth, known) for move in state.legal())
    return known[key]


def after(state, step):
    later = state.copy()
    later.push(step)
    return later


def every_move(state, worth):
    known = {}
    return {move: tried(after(state, move), state.turn, worth, known) for move in state.legal()}


def wins(end, seat):
    return seat in end.winners()


def decisions_from(state, random):
    while state.actor() != OVER:
        if state.actor() == CHANCE:
            state = after(state, random.choice(state.chances().outcomes)[0])
        else:
            yield state
            state = after(state, random.choice(state.legal()))


def test_hands_are_those_that_a_bag_can_give():
    bag, pieces = [2, 0, 1, 3, 1], [0, 0, 2, 3, 3, 3, 4]
    for draws in range(1, 6):
        hands, listed = Hands(bag, draws), list(map(Counter, combinations(pieces, draws)))
        assert hands.count == len(listed)
        for pair in [(0, 0), (0, 3), (3, 3), (2, 4), (2, 2), (1, 3)]:
            assert hands.with_both(*pair).bit_count() == sum(hand >= Counter(pair) for hand in listed)


def test_a_sample_stands_for_the_hands_of_a_large_bag():
    hands = Hands([5] * 20, 4)
    assert hands.count < 5000
    assert hands.once[7].bit_count() / hands.count == pytest.approx(
        1 - 95 * 94 * 93 * 92 / (100 * 99 * 98 * 97), abs=0.01
    )


def test_a_finish_is_what_the_engine_scores_with_any_cards():
    random, claims = Random(1), Counter()
    for seed in range(60):
        box = boxes.read(random_box("whatnot", seed, seed % 3 == 0)) if seed % 2 else WHATNOT.box
        state, curios = Whatnot(1, box), random.sample(range(SWEEP), 6)
        state.cards, state.wonder = random.sample(range(len(box.cards)), 5), random.randrange(5)
        cabinet, cells = random.choices(curios[: random.choice((2, 4, 6))], k=12), random.sample(range(12), 2)
        open_cabinet = tuple(EMPTY if cell in cells else curio for cell, curio in enumerate(cabinet))
        rows = finishes.Finishes(
            open_cabinet, curios, [box.cards[c] for c in state.cards], state.wonder
        ).rows(31)
        for first, second in zip(random.choices(range(6), k=8), random.choices(range(6), k=8), strict=True):
            end = state.copy()
            end.cabinets[0], end.claims, end.turn = list(open_cabinet), [NOBODY] * 5, 0
            end.cabinets[0][min(cells)], end.held = curios[first], curios[second]
            end.tasks, end.landscape = [Task.END_TURN, Task.PLACE], [NOBODY] * 5
            end.push(steps.PLACE + max(cells))
            score, blanks, _ = end.standing(0)
            claimed = sum(1 << slot for slot, by in enumerate(end.claims) if by == 0)
            assert rows[first][second] == score * finishes.POINT + blanks * finishes.BLANK + claimed
            claims.update(by == 0 for by in end.claims)
    assert min(claims.values()) > 400


@pytest.mark.parametrize("players", [1, 2, 3])
def test_the_last_turn_is_valued_exactly_and_played_for_the_win(players):
    checked = 0
    for seed in range(5):
        state = turn_with(2, players, seed, 1, random_box("whatnot", seed) if seed % 2 else None)
        for view in decisions_from(with_small_bag(state, 4), Random(seed)) if state else ():
            if view.bag_size() < 4 and view.tasks[-1] == Task.CHOOSE_COLUMN:
                continue
            assert evaluator.margins(view, 1) == pytest.approx(every_move(view, margin))
            chances = every_move(view, wins)
            assert chances[bots.choose(WHATNOT, view, "expert")] == pytest.approx(max(chances.values()))
            checked += 1
    assert checked >= 10


def test_a_dip_for_the_last_cell_is_followed_through_a_chain():
    state = with_small_bag(turn_with(2, 2, 1, 1), 6)
    state.bag[DIP], state.outdoors, state.tasks = 2, [DIP, state.outdoors[0]], [Task.NEXT_PAWN, Task.END_TURN]
    state.columns[state.columns.index(NOBODY)], state.landscape = state.turn, [NOBODY] * 5
    state.cabinets[state.turn][state.cabinets[state.turn].index(EMPTY)] = 7
    state.tasks.append(Task.TAKE_OUTDOORS)
    assert evaluator.margins(state, 1) == pytest.approx(every_move(state, margin))


def test_the_turn_before_the_last_is_valued_exactly_when_no_rival_is_left():
    state = next(s for seed in range(40) if (s := turn_with(4, 2, seed, 2)))
    state = with_small_bag(state, 4)
    state.columns[state.columns.index(NOBODY)] = state.turn
    state.landscape[state.landscape.index(state.turn)] = NOBODY
    state.cabinets[state.turn][state.cabinets[state.turn].index(EMPTY)] = 7
    state.tasks, state.held = [Task.NEXT_PAWN, Task.END_TURN, Task.PLACE], 13
    assert evaluator.margins(state, 2) == pytest.approx(every_move(state, margin))


def last_take(lead):
    """Seat 0 has c4 left. The leaf outdoors finishes a row alike, as one curio in six does after a dip."""
    state = Whatnot(2)
    state.round, state.turn, state.wonder, state.columns = 3, 0, 4, [1, 0, 1, 0, NOBODY]
    state.cabinets = [[*[1, 2, 3] * 3, 5, 10, EMPTY], [1, 2, 3] * 4]
    state.tokens[1] = [1, 1, 1, 1, 4, 4, 4]
    state.bag = [int(tile in (0, 6, 7, 8, 11, 12)) for tile in range(len(TILES))]
    state.outdoors, state.tasks = [15, DIP], [Task.NEXT_PAWN, Task.END_TURN, Task.TAKE_OUTDOORS]
    end = after(after(state, steps.TAKE + 15), steps.PLACE + 11)
    state.dips[0] = lead - margin(end, 0)
    return state


@pytest.mark.parametrize(("lead", "move"), [(1, "take blue-leaf"), (0, "take blue-leaf"), (-1, "take dip")])
def test_it_gambles_only_when_the_sure_tile_loses(lead, move):
    """Level on points, seat 0 wins by its blank tokens."""
    view = last_take(lead)
    assert WHATNOT.moves[bots.best_of(evaluator.margins(view, 1))] == "take blue-leaf"
    assert WHATNOT.moves[bots.best_of(bots.assess(WHATNOT, view))] == move


@pytest.mark.slow
def test_what_was_asked_before_changes_no_value_in_the_last_round():
    views = [state.seen_by(state.turn) for state in decisions_from(turn_with(4, 2, 2, 4), Random(2))]
    in_order = [bots.assess(WHATNOT, view) for view in views]
    assert [bots.assess(WHATNOT, view) for view in reversed(views)] == in_order[::-1]


@pytest.mark.parametrize("players", [1, 3])
@pytest.mark.slow
def test_a_deeper_look_is_near_the_experts_but_has_samples_of_its_own(players):
    match = Match.new("whatnot", players, seed=2)
    while match.state.cabinets[match.to_move].count(EMPTY) > 5:
        match.play(suggest(match, "medium"))
    while not match.legal_moves()[0].startswith("place"):
        match.play(suggest(match, "medium"))
    view = match.state.seen_by(match.to_move)
    usual, deeper, deepest = (evaluator.margins(view, effort) for effort in (1, 2, 3))
    assert usual == bots.assess(WHATNOT, view)
    assert usual != deeper != deepest
    assert evaluator.margins(view, 2) == deeper == pytest.approx(usual, abs=1.5)
    with pytest.raises(ValueError, match="at least 1"):
        evaluator.margins(view, 0)
