"""What the Whatnot bots' judgement rests on, each part against a slower and plainer way to the answer."""

from itertools import combinations, permutations
from operator import mul
from random import Random
from statistics import fmean

import pytest

from trinketry import Match, suggest
from trinketry.engine import bots
from trinketry.engine.protocol import OVER
from trinketry.games.whatnot.bots import network, odds
from trinketry.games.whatnot.bots.features import Features
from trinketry.games.whatnot.bots.supply import Supply, bare_needs
from trinketry.games.whatnot.bots.turn import TurnSearch
from trinketry.games.whatnot.rules.box import CURIOSITIES
from trinketry.games.whatnot.rules.components import EMPTY


def test_the_odds_of_each_column_are_those_of_every_possible_draw():
    gains, bag, outdoors = [0.5, 3.0, -1.0, 2.0, 2.0, 0.0], [2, 1, 1, 0, 2, 1], [3, 2, 5]
    tiles = [gains[tile] for tile, count in enumerate(bag) for _ in range(count)]
    seen = [gains[tile] for tile in outdoors]

    def best_two(values):
        return sum(sorted(values)[-2:])

    turns = [
        lambda drawn: best_two(drawn[:3]),
        lambda drawn: max(drawn[:2]) + max(min(drawn[:2]), *seen),
        lambda drawn: best_two([*drawn[:1], *seen]),
        lambda drawn: best_two([*drawn[:2], *seen]),
        best_two,
    ]
    expected = [fmean(map(turn, permutations(tiles, 4))) for turn in turns]
    assert odds.column_gains(gains, bag, outdoors) == pytest.approx(expected)
    assert odds.best_of_four(gains, bag) == pytest.approx(fmean(map(max, combinations(tiles, 4))))


def test_a_card_is_missing_nothing_exactly_when_the_rules_say_it_is_met():
    view, random, met = Match.new("whatnot", 1, seed=1).state, Random(1), set()
    features = Features(view, 0, view.bag, [])
    for _ in range(600):
        palette = [*random.sample(range(50), random.choice((2, 4, 12))), *[EMPTY] * random.randrange(2)]
        cabinet = (
            random.choices(palette, k=12)
            if random.random() < 0.7
            else random.choices([0, 1, 5, 12, 18], k=12)
        )
        for number, card in enumerate(CURIOSITIES):
            assert (features.missing(number, tuple(cabinet)) == 0) == card.is_met(cabinet), (
                card.name,
                cabinet,
            )
            met |= {number} if card.is_met(cabinet) else set()
    assert len(met) == len(CURIOSITIES)


def test_a_tile_that_suits_me_is_worth_leaving_only_if_my_pawn_is_next():
    for players, is_mine in ((1, True), (3, False)):
        match = Match.new("whatnot", players, seed=3)
        turn = TurnSearch(match.state.seen_by(match.to_move))
        gains, pulls = turn.start.gains(), turn.leftovers.values_before_turn(turn.start)
        best = gains.index(max(gains[:50]))
        assert (pulls[best] > 0) == is_mine


def test_the_packed_network_agrees_with_a_loop_over_its_units():
    random = Random(2)
    for _ in range(50):
        total = network.ZERO + network.add_up(random.sample(range(len(network.WEIGHTS)), 60))
        lanes = [(total >> 16 * lane & 0xFFFF) - 0x8000 for lane in range(130)]
        units = [max(lane, 0) for lane in lanes[:128]]
        assert network.output(total) == sum(units[:64]) - sum(units[64:]) + lanes[128]
        assert network.rival_points(total) == lanes[129]


def test_a_need_adds_what_a_loop_over_its_units_would():
    def lanes(packed, count, bits):
        lifted = packed + sum(1 << bits * lane + bits - 1 for lane in range(count))
        return [(lifted >> bits * lane & (1 << bits) - 1) - (1 << bits - 1) for lane in range(count)]

    view = Match.new("whatnot", 1, seed=1).state
    for trait in range(2):
        lifts = [lanes(lift, 128, 32) for lift in network._LIFTS[trait]]
        for need in bare_needs(Supply(view.bag), view.wonder, trait, empties=6):
            rows = [lanes(network._NEED_WEIGHTS[number], 32, 16) for number in need]
            units = [max(sum(column), 0) for column in zip(*rows, strict=True)]
            exact = [sum(map(mul, units, column)) / 2**16 for column in zip(*lifts, strict=True)]
            assert any(units)
            assert lanes(network.weigh_need(trait, need), 128, 16) == pytest.approx(exact, abs=0.5)


def best_finish(state):
    """The most that seat 0 can score with no more draws, or None if every line draws."""
    if state.actor() == OVER:
        return state.scores()[0]
    finishes = []
    for move in state.legal():
        after = state.copy()
        after.push(move)
        finishes.append(best_finish(after))
    return max((finish for finish in finishes if finish is not None), default=None)


def test_the_expert_finishes_a_solo_game_as_well_as_trying_everything():
    checked = 0
    for seed in range(40):
        match = Match.new("whatnot", 1, seed)
        while match.state.cabinets[0].count(EMPTY) > 2 or match.legal_moves()[0].startswith("column"):
            match.play(suggest(match, "medium"))
        state = match.state
        if max(state.outdoors + state.hand) >= 50 or state.landscape.count(-1) < 5:
            continue  # a special tile or the Rival would bring chance in
        assert max(bots.assess(match.game, state).values()) == pytest.approx(best_finish(state))
        checked += 1
    assert checked >= 3
