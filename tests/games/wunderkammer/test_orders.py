"""Standing orders in Wunderkammer."""

from dataclasses import replace

import pytest

from tests.support.tables import Table, finished
from trinketry import IllegalMove, Match
from trinketry.engine.codec import encode
from trinketry.engine.record import Seat
from trinketry.games.wunderkammer.rules.components import LEFT, RIGHT
from trinketry.games.wunderkammer.rules.orders import StandingOrders


@pytest.fixture
def match():
    """The start of round 2, with every hand whole."""
    match = Match.new("wunderkammer", players=3, seed=7)
    while match.state.round == 1:
        match.play(match.legal_moves()[0])
    return match


def leave(match, seat, limit, wishes=None):
    wishes = [(item, LEFT) for item in match.state.offer] if wishes is None else wishes
    match.leave_orders(seat, StandingOrders(match.state.round, limit, tuple(wishes)).pack())


def follow(match):
    """Make every move that needs nobody, and return them."""
    made = []
    while (move := match.automatic_move()) is not None:
        made.append(match.game.moves[move])
        match.push(move)
    return made


def in_turn(match):
    return [(match.to_move + n) % 3 for n in range(3)]


def test_a_whole_round_plays_out_as_ordinary_moves(match):
    first, second, third = in_turn(match)
    a, b, c = match.state.offer
    by_hand = Match.open(match.code())
    leave(match, first, 3, [(a, LEFT), (b, RIGHT), (c, LEFT)])
    leave(match, second, 4, [(a, RIGHT), (b, LEFT), (c, LEFT)])
    leave(match, third, 0, [(a, RIGHT), (b, RIGHT), (c, LEFT)])
    made = follow(match)
    assert made[:6] == ["bid 1", "bid 2", "pass", "bid 2", "bid 2", "pass"]
    assert made[6:] == [f"pick {a}", f"pick {b}", f"pick {c}", "place right", "place right", "place left"]
    assert (match.state.round, match.record.orders) == (3, {})
    for move in made:
        by_hand.play(move)
    assert by_hand.transcript() == match.transcript()


@pytest.mark.parametrize(("limit", "move"), [(0, "pass"), (4, "pass"), (5, "bid 5"), (20, "bid 5")])
def test_orders_raise_by_the_least_and_never_past_their_limit(match, limit, move):
    match.play("bid 2+2")
    leave(match, match.to_move, limit)
    assert follow(match) == [move]


def test_orders_pass_when_the_hand_cannot_make_a_sum_within_the_limit(match):
    for move in ("bid 1+1+1+2+2+2", "bid 2+3+5", "pass"):
        match.play(move)
    leave(match, match.to_move, 11)  # 11 would beat 10, but with 9 laid the smallest card left is a 3
    assert match.game.moves[match.automatic_move()] == "pass"


def test_orders_wait_where_they_say_nothing(match):
    match.play("pass")
    match.play("pass")
    leave(match, match.to_move, 5, [])
    assert match.automatic_move() is None
    for _ in range(3):
        match.play(match.legal_moves()[0])
    assert match.legal_moves() == ["place left", "place right"]
    assert match.automatic_move() is None


def test_orders_travel_in_the_link_and_opening_it_plays_nothing(match):
    for seat in range(3):
        leave(match, seat, seat + 2)
    opened = Match.open(match.code())
    assert opened.record == match.record
    assert follow(opened) == follow(match) != []


def test_orders_can_be_withdrawn_and_each_change_is_counted(match):
    leave(match, match.to_move, 5)
    match.leave_orders(match.to_move, None)
    assert (match.record.orders, match.record.amendments, match.automatic_move()) == ({}, 2, None)


def test_undo_drops_all_orders_and_a_bot_drops_those_of_its_seat(match):
    leave(match, 0, 5)
    leave(match, 1, 5)
    assert match.rewound(3).record.orders == {}
    match.reseat([Seat("easy"), Seat(), Seat()], by_link=True)
    assert list(match.record.orders) == [1]


def unfit_orders(match):
    item, gone = match.state.offer[0], match.state.cabinets[0][0]
    shapes = [(), (2,), (2, 5, item), (2, 5, item, 2), (2, 5, item, LEFT, item, RIGHT)]
    return [*shapes, (1, 5), (3, 5), (2, 21), (2, 5, gone, LEFT)]


def test_unfit_orders_are_refused(match):
    code = match.code()
    for seat, orders in [*((0, o) for o in unfit_orders(match)), (0, (2, -1)), (-1, (2, 5)), (3, (2, 5))]:
        with pytest.raises(IllegalMove, match="do not fit"):
            match.leave_orders(seat, orders)
    assert match.code() == code


def test_unfit_orders_in_a_link_are_dropped_and_the_game_opens(match):
    for orders in [*({0: o} for o in unfit_orders(match)), {3: (2, 5)}]:
        assert Match.open(encode(replace(match.record, orders=orders))).record == match.record


def test_whatnot_and_finished_games_take_no_orders():
    for match in (Match.new("whatnot"), finished(Table("wunderkammer", 3), 0)):
        with pytest.raises(IllegalMove):
            match.leave_orders(0, (match.state.round, 5))
