"""`Match.view` is plain data, is true to the game, and holds no secret."""

import json
from collections import Counter
from itertools import count

import pytest

from tests.support.tables import Table, finished, play_on, steps_open, with_another_discard, with_any_box
from tools.random_boxes import random_box
from trinketry import Match
from trinketry.engine import match as match_module
from trinketry.engine.protocol import CHANCE
from trinketry.games.whatnot.rules import steps
from trinketry.games.whatnot.rules.box_format import read_need


def positions(match, every):
    return [match.rewound(moves) for moves in (*range(0, match.moves_made, every), match.moves_made)]


def wreck(data):
    for part in data.values() if isinstance(data, dict) else data:
        if isinstance(part, dict | list):
            wreck(part)
    data.clear()


@with_any_box
def test_a_view_is_json_of_its_own_and_agrees_with_the_match(table):
    for match, turn in zip(positions(finished(table, 0), every=17), count()):
        for seat in {turn % table.players, match.to_move or 0}:
            view, before = match.view(seat), vars(match.state.copy())
            copy = json.loads(json.dumps(view))
            assert view == copy
            assert view["legal_moves"] == (match.legal_moves() if seat == match.to_move else [])
            assert (view["to_move"], view["scores"]) == (match.to_move, match.scores())
            assert view["winners"] == match.winners()
            due = {move.split()[0].replace("pass", "bid") for move in match.legal_moves()}
            assert {view["phase"]} == (due or {"over"})
            wreck(view)
            assert (match.view(seat), vars(match.state)) == (copy, before)


def dealt_as(taken, table, seed, monkeypatch):
    """The positions of a game whose dealer follows these steps, for as long as they are possible."""
    state, chance, moves = table.new(seed).frames[0].state.copy(), [], []
    for step in taken:
        if step not in steps_open(state):
            break
        (chance if state.actor() == CHANCE else moves).append(step)
        state.push(step)
    script = iter(chance)
    with monkeypatch.context() as patch:
        patch.setattr(match_module, "deal", lambda _seed, chances, _n: next(script, chances.outcomes[0][0]))
        match = table.new(seed + 1000)
        for move in moves[:-1]:  # what is dealt after the last may have left the script
            match.push(move)
    return positions(match, every=1)


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("seed", range(4))
def test_games_that_differ_in_a_secret_tile_and_the_seed_look_the_same(players, seed, monkeypatch):
    table = Table("whatnot", players)
    match = finished(table, seed)
    taken, at, owner = with_another_discard(match)
    assert steps.MOVES[taken[at]] != match.transcript()[at]
    twins = dealt_as(taken, table, seed, monkeypatch)
    drawn = match.frames[at].moves  # the tiles are in the hand, and none is discarded yet
    assert len(twins) > drawn + 10
    for twin in twins[drawn : drawn + 3] + twins[drawn + 3 :: 5]:
        same = match.rewound(twin.moves_made)
        alike = [seat for seat in range(players) if twin.view(seat) == same.view(seat)]
        assert alike == [seat for seat in range(players) if seat != owner]


@pytest.mark.parametrize("table", [Table("whatnot", 1), Table("wunderkammer", 3)], ids=str)
def test_a_view_says_nothing_of_what_is_to_come(table, monkeypatch):
    match = finished(table, 0)
    twins = dealt_as([frame.step for frame in match.frames[1:]], table, 0, monkeypatch)
    for twin in twins[::4]:
        assert twin.view(0) == match.rewound(twin.moves_made).view(0)


def test_only_the_drawer_sees_the_tiles_of_column_1():
    match = Match.new("whatnot", 2, seed=7)
    seat = match.to_move
    match.play("column 1")
    own, other = match.view(seat), match.view(1 - seat)
    assert [entry["step"] for entry in own["history"]] == match.transcript()
    assert [f"draw {tile}" for tile in own["drawn"]] == match.transcript()[-3:]
    assert other["drawn"] == []
    assert other["history"][-4:] == [
        {"seat": seat, "step": "column 1"},
        *[{"seat": None, "step": "draw ?"}] * 3,
    ]
    assert Counter(other["bag"]) == Counter(own["bag"]) + Counter(own["drawn"])
    assert other["bag_size"] == own["bag_size"] == sum(own["bag"].values())


@pytest.mark.parametrize("box", [None, 2, 3])
def test_whatnots_view_is_enough_to_count_the_score(box):
    match = finished(Table("whatnot", 2, box=box), 0)
    view = match.view(0)
    for seat, cabinet in enumerate(view["cabinets"]):
        curios = [view["tiles"][name] for name in cabinet.values()]
        rows = [len({curio["type"] for curio in curios[n : n + 3]}) for n in (0, 3, 6, 9)]
        columns = [len({curio["colour"] for curio in curios[n::3]}) for n in range(3)]
        tokens = {
            "rows": [{1: 3, 3: 1}.get(kinds, 0) for kinds in rows],
            "columns": [{1: 4, 4: 2}.get(kinds, 0) for kinds in columns],
        }
        assert tokens == view["tokens"][seat]
        spaces = zip(view["landscape"], view["landscape_points"], strict=True)
        assert match.scores()[seat] == sum(
            [
                *tokens["rows"],
                *tokens["columns"],
                *(curio["crown"] + (curio["type"] == view["wonder"]) for curio in curios),
                *(card["points"] for card in view["cards"] if card["holder"] == seat),
                *(points for pawn, points in spaces if pawn == seat),
                view["points"][seat]["dips"],
            ]
        )
    for card, number in zip(view["cards"], match.state.cards, strict=True):
        needs = [{key: v for key, v in need.items() if v and key != "places"} for need in card["needs"]]
        assert tuple(map(read_need, needs)) == match.game.box.cards[number].needs


@pytest.mark.parametrize("seed", range(4))
def test_wunderkammers_view_accounts_for_every_item_and_money_card_of_a_box(seed):
    box = next(
        b for n in count(seed * 10) if {"items", "purse"} <= (b := random_box("wunderkammer", n)).keys()
    )
    for match in positions(play_on(Match.new("wunderkammer", 3, seed, box=box), seed), every=5):
        view = match.view(0)
        placed = [item for cabinet in view["cabinets"] for item in cabinet]
        items = placed + view["offer"] + view["deck"] + [item for item in view["picks"] if item]
        items.sort(key=lambda item: item["number"])
        assert [(item["name"], {name.lower() for name in item["categories"]}) for item in items] == [
            (item["name"], {name.lower() for name in item["categories"]}) for item in box["items"]
        ]
        for hand, laid, paid in zip(view["purses"], view["bids"], view["spent"], strict=True):
            assert sorted(hand + laid + paid) == sorted(box["purse"])


@pytest.mark.parametrize("seat", [-1, 2, "0", None, True, 1.0, [0]])
def test_a_bad_seat_is_named(seat):
    with pytest.raises(ValueError, match="a seat here is a whole number from 0 to 1, not "):
        Match.new("whatnot", 2).view(seat)
