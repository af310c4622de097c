"""The public Match interface, used well and badly."""

import pickle
from dataclasses import replace

import pytest

import trinketry
from tests.support.tables import Table, finished
from trinketry import BadLink, IllegalMove, Match
from trinketry.engine.record import Seat


def after(game, *moves):
    match = Match.new(game, players=3, seed=7)
    for move in moves:
        match.play(move)
    return match


def test_a_new_match_waits_for_a_person():
    match = after("whatnot")
    assert match.transcript()[0] == f"first {match.to_move}"
    assert match.legal_moves() == [f"column {n}" for n in range(1, 6)]
    assert (match.scores(), match.winners()) == ([0, 0, 0], [])
    assert match.seats == (Seat(),) * 3
    assert not match.record.by_link


def test_an_opening_bid_has_95_forms_with_the_cheapest_first():
    moves = after("wunderkammer").legal_moves()
    assert moves[:4] == ["pass", "bid 1", "bid 2", "bid 1+1"]
    assert len(moves) == 96


def test_what_is_left_out_has_a_default():
    assert len(Match.new("whatnot").seats) == 2
    assert len(Match.new("wunderkammer").seats) == 3
    assert len(Match.new("whatnot", names=["Ann", "Bo", "Cy"]).seats) == 3
    assert Match.new("wunderkammer").record.options == {"payment": "winner"}
    assert Match.new("whatnot").record.seed != Match.new("whatnot").record.seed


@pytest.mark.parametrize("seed", [0, 7, 2**64 - 1])
def test_two_tries_at_one_deal_are_two_games(seed):
    one, other = (Match.open(Match.new("whatnot", seed=seed).code()) for _ in range(2))
    assert one.record.seed == seed
    assert one.transcript() == other.transcript()
    assert one.record.has_same_deal(other.record)
    assert one.record.id != other.record.id


@pytest.mark.parametrize(
    ("game", "set_up", "cause"),
    [
        ("chess", {}, "no game 'chess': choose from whatnot, wunderkammer"),
        (["whatnot"], {}, "no game"),
        *(("whatnot", {"players": n}, "1 to 4 players") for n in (0, 5, -1, 10**12, "3", 3.0, True)),
        *(("wunderkammer", {"players": n}, "2 to 5 players") for n in (1, 6)),
        *(("whatnot", {"seed": seed}, "a seed is a whole number") for seed in (-1, 2**64, "7", 1.5, True)),
        ("whatnot", {"payment": "all"}, "no option 'payment'"),
        ("wunderkammer", {"payment": "nobody"}, "payment is one of winner, all"),
        ("wunderkammer", {"payment": ["all"]}, "payment is one of winner, all"),
        *(("whatnot", {"names": names}, "names is a list") for names in ("Ann", 2, {"Ann", "Bo"})),
        ("whatnot", {"players": 3, "names": ["Ann"]}, "3 players need 3 names"),
        ("whatnot", {"names": ["Ann", None]}, "a name is a text"),
        ("whatnot", {"names": ["x" * 41]}, "at most 40 characters"),
        *(("whatnot", {"names": [name]}, "control character") for name in ("a\nb", "\0", "\x85", "\ud800")),
    ],
)
def test_a_bad_set_up_names_its_cause(game, set_up, cause):
    with pytest.raises(ValueError, match=cause):
        Match.new(game, **set_up)


@pytest.mark.parametrize(
    "move",
    ["", "column 6", "Column 1", "pass", "draw sweep", "first 0", "x" * 9000, None, 0, b"column 1", []],
    ids=lambda move: repr(move)[:20],
)
def test_an_unreadable_move_is_answered_with_examples(move):
    match = after("whatnot")
    code = match.code()
    with pytest.raises(IllegalMove, match="is not a move in whatnot: moves look like 'column 1'") as refusal:
        match.play(move)
    assert len(str(refusal.value)) < 200
    assert match.code() == code


@pytest.mark.parametrize(
    ("game", "before", "move", "cause"),
    [
        ("whatnot", [], "place a1", "a 'column' move is due"),
        ("whatnot", ["column 1"], "take sweep", "a 'discard' move is due"),
        ("whatnot", ["column 1"], "discard red-shell-crown", "not among those drawn"),
        ("whatnot", ["column 3"], "take red-shell-crown", "not outdoors"),
        ("wunderkammer", [], "pick 1", "a 'bid' or a 'pass' is due"),
        ("wunderkammer", ["bid 3"], "bid 1+2", "higher than the last bid, 3"),
        ("wunderkammer", ["bid 5", "bid 3+3", "pass"], "bid 5", "not in the hand"),
        ("wunderkammer", ["pass", "pass"], "pass", "a 'pick' move is due"),
        ("wunderkammer", ["pass", "pass"], "pick 1", "not on offer"),
    ],
)
def test_an_illegal_move_names_the_right_cause(game, before, move, cause):
    with pytest.raises(IllegalMove, match=cause):
        after(game, *before).play(move)


def test_a_full_cell_and_a_taken_column_are_named():
    match = after("whatnot", "column 3")
    seat = match.to_move
    while match.to_move == seat:
        if match.legal_moves()[0] == "place b1":
            with pytest.raises(IllegalMove, match="a1 is full"):
                match.play("place a1")
        match.play(match.legal_moves()[0])
    assert "place b1" in match.transcript()
    with pytest.raises(IllegalMove, match="column 3 is taken"):
        match.play("column 3")


@pytest.mark.parametrize("move", ["pass", "nonsense"])
def test_nothing_is_played_after_the_end(move):
    with pytest.raises(IllegalMove, match="the game is over"):
        finished(Table("wunderkammer", 3), 0).play(move)


def test_a_forced_move_waits_to_be_played():
    match = after("wunderkammer", "bid 1+1+1+2+2+2+3+3+5")
    assert match.legal_moves() == ["pass"]
    assert match.game.moves[match.automatic_move()] == "pass"
    match.play("pass")
    assert not match.frames[-1].had_choice


def test_changing_a_returned_list_leaves_the_match_alone():
    match, untouched = after("wunderkammer", "bid 1"), after("wunderkammer", "bid 1")
    for method in (Match.legal_moves, Match.transcript, Match.scores):
        method(match).clear()
        assert method(match) == method(untouched) != []


def test_a_bot_can_take_over_a_seat_in_mid_game():
    match = after("whatnot", "column 2")
    seats = (Seat(name="Ann"), Seat("hard"), Seat())
    before = match.record
    match.reseat(seats, by_link=True)
    opened = Match.open(match.code()).record
    assert (
        opened
        == match.record
        == replace(before, seats=seats, by_link=True, amendments=1, stamps=opened.stamps)
    )


@pytest.mark.parametrize(
    ("seats", "cause"),
    [([Seat()] * 2, "3 seats"), ([Seat()] * 4, "3 seats"), ([Seat("wizard")] * 3, "not 'wizard'")],
)
def test_reseating_cannot_spoil_the_record(seats, cause):
    match = after("whatnot", "column 2")
    code = match.code()
    with pytest.raises(ValueError, match=cause):
        match.reseat(seats, by_link=False)
    assert match.code() == code


def test_errors_are_value_errors_that_cross_between_processes():
    error = pickle.loads(pickle.dumps(BadLink("nonsense", "it ends too soon")))
    assert (error.reason, error.detail) == ("nonsense", "it ends too soon")
    assert issubclass(BadLink, ValueError)
    assert issubclass(IllegalMove, ValueError)


def test_the_package_lists_its_public_names_and_has_no_others():
    assert {"Match", "suggest", "review", "IllegalMove", "BadLink"} <= set(dir(trinketry))
    assert not hasattr(trinketry, "Game")
