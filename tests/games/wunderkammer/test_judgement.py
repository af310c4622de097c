"""The parts that the Wunderkammer bots' judgement rests on, and positions whose answers are known."""

import math
from random import Random

import pytest

from trinketry import Match, suggest
from trinketry.engine import bots
from trinketry.games.wunderkammer.bots import arithmetic, deep, network, purses
from trinketry.games.wunderkammer.bots.auction import Auction
from trinketry.games.wunderkammer.bots.round_model import RoundModel
from trinketry.games.wunderkammer.rules.box import BUILT_IN
from trinketry.games.wunderkammer.rules.game import WUNDERKAMMER, Phase


def test_the_portable_powers_and_logarithms_are_close():
    for x in (-30.2, -0.5, 0.0, 0.49, 7.77, 60.5):
        assert arithmetic.exp2(x) == pytest.approx(2**x, rel=1e-4)
        assert arithmetic.log2(2**x) == pytest.approx(math.log2(2**x), abs=1e-4)


def test_the_packed_network_agrees_with_a_loop_over_its_units():
    random, units, sizes = Random(1), network.UNITS, [3] * 21
    weights = [random.randint(-127, 127) for _ in range(units * sum(sizes))]
    inputs = network.Inputs(weights, sizes)
    for _ in range(50):
        values = [random.randint(-1, 4) for _ in sizes]
        rows = [3 * n + max(0, min(value, 2)) for n, value in enumerate(values)]
        sums = [max(sum(weights[row * units + unit] for row in rows), 0) for unit in range(units)]
        assert network.output(inputs.weigh(*values)) == sum(sums[: units // 2]) - sum(sums[units // 2 :])


def test_the_cheapest_bid_keeps_small_change_and_overpays_only_when_it_must():
    def bid(hand, least):
        table = purses.purses_of(BUILT_IN.purse)
        return BUILT_IN.purse.cards(table.money[table.cheapest(table.numbers[hand], least)])

    assert bid(BUILT_IN.purse.full, 3) == [3]
    assert bid((0, 0, 1, 1), 4) == [5]
    assert bid((1, 1, 0, 0), 4) == []


def auction(round_number, hands, cabinets, offer):
    view = Match.new("wunderkammer", 3, seed=1).state.copy()
    view.round, view.turn, view.dealer = round_number, 0, 0
    view.hands, view.cabinets, view.offer = hands, cabinets, offer
    return view


def best_move(values):
    return WUNDERKAMMER.moves[bots.best_of(values)]


JUDGES = [lambda view: bots.assess(WUNDERKAMMER, view), lambda view: deep.values(view, 2)]


@pytest.mark.parametrize("judge", JUDGES)
def test_it_outbids_everyone_for_the_one_item_that_wins(judge):
    """All are level, and all want item 37. A bid of 5 cannot be answered."""
    view = auction(7, [(0, 0, 0, 1), (1, 1, 0, 0), (0, 0, 1, 0)], [[14], [15], [13]], [11, 12, 37])
    assert best_move(judge(view)) == "bid 5"


@pytest.mark.parametrize("judge", JUDGES)
def test_it_keeps_its_money_when_that_will_break_the_tie(judge):
    """Nothing on offer scores for anyone, and seat 0 is one coin ahead."""
    view = auction(7, [(0, 2, 0, 0), (1, 1, 0, 0), (0, 0, 1, 0)], [[7], [8], [9]], [5, 11, 12])
    assert best_move(judge(view)) == "pass"


def test_a_rival_is_expected_to_bid_more_for_more():
    def chance(offer, high_bid):
        view = auction(2, [BUILT_IN.purse.full] * 3, [[14], [15], [13]], offer)
        view.high_bid = high_bid
        return Auction(RoundModel(view, 1)).chance_of_raise()

    contested, dull = [11, 12, 37], [10, 11, 12]
    assert chance(contested, 2) > chance(contested, 12) + 0.2
    assert chance(contested, 6) > chance(dull, 6) + 0.15


def views_of_a_game(players, payment):
    match = Match.new("wunderkammer", players, 4, payment=payment)
    while match.to_move is not None:
        yield match.state.seen_by(match.to_move)
        match.play(suggest(match, "medium"))


@pytest.mark.parametrize(("players", "payment"), [(2, "all"), (3, "winner"), (5, "winner")])
@pytest.mark.slow
def test_the_deeper_look_values_every_move_near_the_expert_and_leaves_the_view_alone(players, payment):
    for view in list(views_of_a_game(players, payment))[:: 4 * players + 1]:
        before, values, shallow = view.copy(), deep.values(view, 1), bots.assess(WUNDERKAMMER, view)
        assert list(values) == view.legal()
        assert max(values.values()) == pytest.approx(max(shallow.values()), abs=1.5)
        assert vars(view) == vars(before)


def test_the_deeper_look_repeats_itself_and_another_effort_meets_other_futures():
    view = next(view for view in views_of_a_game(3, "winner") if view.phase == Phase.PICKING)
    assert deep.values(view, 1) == deep.values(view, 1) != deep.values(view, 2)
    with pytest.raises(ValueError, match="at least 1, not 0"):
        deep.values(view, 0)
