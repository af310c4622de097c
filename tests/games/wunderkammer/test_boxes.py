"""Wunderkammer with a box of anyone's making, and for two: the reader, the rules and the bots."""

import re
from collections import Counter
from math import isfinite

import pytest

from tests.support.wunderkammer_boxes import box, largest, smallest
from tools.claims import audit
from tools.random_boxes import random_box
from trinketry import Match, suggest
from trinketry.engine import bots, boxes
from trinketry.games.wunderkammer.rules.orders import StandingOrders

USUAL = boxes.built_in("wunderkammer")


def with_item_7(**fields):
    items = list(USUAL["items"])
    items[6] = items[6] | fields
    return box(items=items)


def play(match, levels):
    while match.to_move is not None:
        view = match.state.seen_by(match.to_move)
        match.play(match.game.moves[bots.choose(match.game, view, levels[match.to_move])])
    return match


@pytest.mark.parametrize(
    ("data", "refusal"),
    [
        (box(purse=[1, 2, 3]), "the cards in the purse must number at least 4, not 3"),
        (box(purse=[1] * 13), "the cards in the purse can number at most 12, not 13"),
        (box(purse=[1, 2, 21, 1]), "a card in the purse must be a whole number from 1 to 20, not 21"),
        (box(purse=[0, 1, 1, 1]), "a card in the purse must be a whole number from 1 to 20, not 0"),
        (box(purse=[1, 2, 3, 4, 5]), "the purse can have at most 4 different values, not 5"),
        (box(items=USUAL["items"][:34]), "the items must number at least 35, not 34"),
        (box(items=USUAL["items"][:1] * 100), "the items can number at most 99, not 100"),
        (box(items=["owl"] * 35), "item 1: this must be an object in curly brackets, not owl"),
        (with_item_7(name=" "), "item 7: the name is empty"),
        (with_item_7(name="x" * 41), "item 7: a name has at most 40 characters, not 41"),
        (with_item_7(colour="red"), "item 7: the key colour is unknown"),
        (with_item_7(categories=[]), "item 7: its categories must number at least 1, not 0"),
        (with_item_7(categories=list("abcdef")), "item 7: its categories can number at most 5, not 6"),
        (with_item_7(categories=[3]), "item 7: one of its categories: a name must be a text, not 3"),
        (with_item_7(categories=["tin", "TIN"]), "item 7: TIN is given twice"),
        (with_item_7(categories=["a b", "a  b"]), "item 7: a b is given twice"),
        (with_item_7(categories=["\u200b"]), "item 7: one of its categories: the name is empty"),
        (with_item_7(categories=list("abcde")), "a deck has at most 12 categories, not 13"),
    ],
)
def test_a_refusal_names_the_place_and_the_cause(data, refusal):
    with pytest.raises(boxes.BadBox, match="^" + re.escape(refusal)):
        boxes.read(data)


def test_spellings_of_a_category_are_one():
    spellings = [" Caf\u00e9", "CAFE\u0301", "caf\u00e9 ", "\uff43af\u00e9", "CAF\u00c9"] * 7
    read = boxes.read(box(items=[{"name": "Cup", "categories": [name]} for name in spellings]))
    assert read.categories == ("Caf\u00e9",)
    assert set(read.items.values()) == {1}


LOOK_ALIKES = [
    "sea life.",
    "sea  life",
    "sea li\u200bfe",
    "sea life\ufe0f",
    "\u202esea life",
    "sea \u00a0li\u00adfe",
]


def deck(categories):
    return box(items=[{"name": "Cup", "categories": [name]} for name in categories])


@pytest.mark.parametrize(
    "names", [*(["sea life", other] for other in LOOK_ALIKES), ["cat's-eye", "cat\u2019s\u2013eye"]]
)
def test_categories_that_look_alike_are_one_in_a_new_box_and_stay_two_in_one_that_was_stored(names):
    assert boxes.read(deck(names * 18)).categories == (names[0],)
    stored = boxes.read_exact(deck(names * 18))
    assert stored.categories == boxes.unpack(stored.packed).categories == tuple(names)


def test_a_file_with_no_look_alikes_is_packed_as_it_was_written():
    data = deck(["Sea  life", "sea  LIFE ", "Fauna"] * 12)
    assert boxes.read(data).packed == boxes.read_exact(data).packed


def test_too_many_categories_are_blamed_on_the_rarest():
    names = ["armour", "armor", *["armour", *"abcdefghijk"] * 3]
    with pytest.raises(boxes.BadBox, match=r"not 13; the least used: armor \(item 2\)$"):
        boxes.read(deck(names))


def test_the_built_in_components_written_out_play_the_same_game():
    own, usual = (
        play(Match.new("wunderkammer", 3, 5, box=data), ["hard"] * 3) for data in (box(**USUAL), None)
    )
    assert own.game.steps == usual.game.steps
    assert own.transcript() == usual.transcript()


def test_three_are_seated_unless_two_are_asked_for():
    assert len(Match.new("wunderkammer").seats) == 3
    assert len(Match.open(Match.new("wunderkammer", 2).code()).state.offer) == 2


def test_bids_go_by_value_and_then_by_fewest_cards():
    moves = Match.new("wunderkammer", box=box(purse=[10, 5, 1, 5])).legal_moves()
    assert moves[:7] == ["pass", "bid 1", "bid 5", "bid 1+5", "bid 10", "bid 5+5", "bid 1+10"]


def test_standing_orders_reach_the_whole_purse_and_no_further():
    match = Match.new("wunderkammer", 2, 1, box=box(purse=[20] * 12))
    match.play("bid " + "+".join(["20"] * 11))
    state, seat = match.state, match.to_move
    short, enough, beyond = (StandingOrders(1, limit, ()).pack() for limit in (239, 240, 241))
    assert [state.accepts_orders(seat, orders) for orders in (short, enough, beyond)] == [True, True, False]
    assert [state.forecast(seat, orders) for orders in (short, enough)] == [(220, 0), (220, 240)]


@pytest.mark.parametrize("payment", ["winner", "all"])
@pytest.mark.parametrize(
    ("data", "players"), [(largest(), 2), (largest(), 5), (smallest(), 5), (smallest(), 2)]
)
@pytest.mark.slow
def test_a_box_at_the_limits_is_judged(data, players, payment):
    match = Match.new("wunderkammer", players, 3, box=data, payment=payment)
    play(match, [*reversed(bots.LEVELS), "expert"])
    assert Match.open(match.code()).transcript() == match.transcript()
    for view in (frame.state for frame in match.frames if frame.state.legal()):
        values, outlook = bots.assess(match.game, view), bots.outlook(match.game, view)
        assert list(values) == view.legal()
        assert all(map(isfinite, values.values()))
        assert all(now <= then <= 31 for now, then in zip(view.scores(), outlook, strict=True))


@pytest.mark.parametrize("has_box", [False, True])
@pytest.mark.slow
def test_the_expert_beats_medium_at_a_table_for_two(has_box):
    games = (
        Match.new("wunderkammer", 2, n, box=random_box("wunderkammer", n) if has_box else None)
        for n in range(60)
    )
    assert sum(play(match, ["expert", "medium"]).winners() == [0] for match in games) >= 40


@pytest.mark.parametrize("players", [2, 5])
@pytest.mark.slow
def test_hints_are_true_with_a_box(players):
    checked = Counter()
    for seed in (2, 5, 8):
        assert (
            audit.audit_game("wunderkammer", players, seed, checked, random_box("wunderkammer", seed)) == []
        )
    assert len(checked) > 10


@pytest.mark.slow
def test_with_a_large_card_in_the_purse_the_expert_does_not_throw_its_money_at_an_early_round():
    """It never opens the first three rounds with half of the purse, nor jumps by as much."""
    data = box(purse=[1, 1, 1, 2, 2, 2, 5, 5, 10])
    jumps = []
    for seed in range(12):
        match = Match.new("wunderkammer", 3, seed, box=data)
        while (before := match.state).round <= 3:
            match.play(suggest(match, "expert"))
            jumps.append(match.state.high_bid - before.high_bid)
    assert 0 < max(jumps) < 29 / 2
