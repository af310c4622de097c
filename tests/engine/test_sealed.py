"""The sealed deal's rules, one at a time."""

import json
from dataclasses import replace
from random import Random

import pytest

from tests.support.sealed import KEYS, STRANGER, by_link, chosen, ordered, sealed_game, with_kind
from tests.support.tables import Table, finished
from trinketry import BadLink, IllegalMove, Match, puzzles, review
from trinketry.cli.main import main
from trinketry.engine import chain, codec, link, seal, seal_codec
from trinketry.engine import match as match_module
from trinketry.engine.coach.jobs import Job, Request, answer
from trinketry.engine.coach.puzzle_search import code_of
from trinketry.engine.merge import merge, standing
from trinketry.engine.payload import block

AUCTION = by_link(Table("wunderkammer", 3), 1)  # seat 0 opens
WHATNOT = Table("whatnot", 2)


def places(match, seat):
    return [stir.place for stir in match.record.stirs.values() if stir.seat == seat]


def after(match, *moves):
    for move in moves:
        match = chosen(match, move)
    return match


def test_a_chain_depends_on_the_key_the_game_and_the_seat():
    given = [(KEYS[0], "ab", 0), (KEYS[1], "ab", 0), (KEYS[0], "ac", 0), (KEYS[0], "ab", 1)]
    assert len({chain.commitment(*one) for one in given}) == 4
    with pytest.raises(ValueError, match="32 bytes, not 5"):
        chain.commitment(b"short", "ab", 0)


def test_a_value_does_not_depend_on_the_move_and_undo_gives_it_back():
    bid, passed = chosen(AUCTION, "bid 1"), chosen(AUCTION, "pass")
    assert bid.frames[-1].pool == passed.frames[-1].pool != AUCTION.frames[-1].pool
    assert bid.undone(0).code() == AUCTION.code()


def test_an_illegal_choice_changes_nothing():
    match = AUCTION.copy()
    with pytest.raises(IllegalMove):
        match.choose("pick 1", KEYS[0])
    assert match.code() == AUCTION.code()


def test_a_game_in_progress_keeps_its_past_and_is_sealed_from_its_next_choice():
    whole = finished(WHATNOT, 1)
    old = Match(replace(whole.rewound(whole.choices()[20]).record, by_link=True))
    match = chosen(old, old.legal_moves()[0])
    assert (old.is_sealed, match.is_sealed, match.record.is_sealed) == (False, True, True)
    assert Match.open(match.code()).transcript()[: len(old.transcript())] == old.transcript()
    assert not seal.keyless_choices(match)


def test_orders_stir_their_pledge_with_their_first_move_only_and_on_any_device():
    waiting = Match.open(ordered(AUCTION, 1, 9).code())
    match = after(waiting, "bid 1", "pass", "bid 2")
    assert [frame.actor for frame in match.frames if frame.had_choice] == [0, 1, 2, 0, 1]
    assert match.record.stirs[1] == waiting.record.pledges[1]
    assert places(match, 1) == [1]
    assert not seal.keyless_choices(match)


def test_editing_orders_keeps_their_pledge_and_a_choice_by_hand_passes_over_it():
    first = ordered(AUCTION, 1, 9)
    withdrawn = ordered(ordered(first, 1, 4), 1, None)
    assert withdrawn.record.pledges == ordered(withdrawn, 1, 2).record.pledges == first.record.pledges
    match = Match.open(after(withdrawn, "bid 1", "bid 2").code())
    assert places(match, 1) == [2]
    assert places(chosen(match.undone(1), "pass"), 1) == [2]


def test_orders_that_are_edited_after_their_first_move_pledge_the_next_value():
    picking = after(ordered(AUCTION, 1, 9), "pass", "pass")
    assert (picking.to_move, places(picking, 1)) == (1, [1])
    by_hand = chosen(picking, picking.legal_moves()[0])
    item = int(picking.legal_moves()[0].split()[1])
    assert ordered(picking, 1, 9, [(item, 0)]).record.line == by_hand.record.line


def test_undo_does_not_leave_a_pledge_that_gives_away_the_next_choice():
    undone = ordered(chosen(AUCTION, "bid 1"), 0, 5).undone(0)
    undone.leave_orders(0, None)
    assert Match.open(undone.code()).record.pledges[0].place == 1
    assert places(chosen(undone, "pass"), 0) == [2]


def test_handing_ones_own_seat_to_a_bot_stirs_what_a_choice_by_hand_would():
    own, by_a_friend = with_kind(AUCTION, 0, "easy"), with_kind(AUCTION, 0, "easy", is_own=False)
    own = Match.open(own.code())
    for match in (own, by_a_friend):
        match.play("bid 1")
    assert own.record.line == chosen(AUCTION, "bid 1").record.line
    assert not by_a_friend.is_sealed
    later = after(own, "bid 2", "pass")
    later.play("pass")
    assert (places(later, 0), seal.keyless_choices(later)) == ([1], [])


def test_play_stirs_nothing_and_is_marked_once_the_game_is_sealed():
    match = AUCTION.copy()
    match.play("bid 1")
    assert match.code() == codec.encode(replace(AUCTION.record, moves=match.record.moves))
    match = chosen(match, "bid 2")
    pool = match.frames[-1].pool
    match.play("pass")
    match = Match.open(match.code())
    assert match.frames[-1].pool == pool
    assert seal.keyless_choices(match) == [(len(match.frames) - 1, 2)]


def test_a_chain_that_has_run_out_does_not_stop_the_game(monkeypatch):
    monkeypatch.setattr(match_module, "CHAIN_LENGTH", 1)
    match = after(AUCTION, "bid 1", "bid 2", "bid 3", "pass")
    assert [choice.seat for choice in seal.keyless_choices(match)] == [0]


def test_a_seat_that_changes_key_is_told_apart_and_so_is_what_each_key_did():
    first = after(AUCTION, "bid 1", "bid 2", "bid 3")
    match = Match.open(chosen(first, "pass", STRANGER).code())
    last = len(match.frames) - 1
    assert (seal.key_changes(first), seal.key_changes(match)) == ([], [(last, 0)])
    assert seal.held_frames(match, KEYS[0], 0) == [True] * last + [False]
    assert seal.held_frames(match, STRANGER, 0) == [False] * last + [True]
    assert not any(seal.held_frames(match, None, 0))
    assert all(seal.held_frames(AUCTION, STRANGER, 0))
    keys = [[KEYS[1], KEYS[0]], [KEYS[0], STRANGER], [KEYS[1]]]
    assert [seal.last_used(match, 0, some) for some in keys] == [KEYS[0], STRANGER, None]


def test_orders_belong_to_the_key_that_left_them():
    record = ordered(AUCTION, 1, 9).record
    assert [seal.left_orders(record, key, 1) for key in (KEYS[1], STRANGER)] == [True, False]


def test_a_commitment_is_known_before_any_move_and_catches_another_key():
    claims = {(seat, chain.commitment(KEYS[seat], AUCTION.record.id, seat)) for seat in range(3)}
    match = after(AUCTION, "bid 1", "bid 2")
    assert not seal.uncommitted(ordered(match, 0, 5).record, claims)
    assert seal.uncommitted(chosen(match, "pass", STRANGER).record, claims) == {2}
    assert seal.uncommitted(match.record, {(2 - seat, commitment) for seat, commitment in claims}) == {0}
    assert seal.uncommitted(ordered(match, 0, 5, key=STRANGER).record, claims) == {0}


def test_equal_moves_with_other_values_are_other_branches_and_other_endings():
    start = chosen(AUCTION, "bid 1")
    keyless = start.copy()
    keyless.play("pass")
    own, other = (chosen(start, "pass", key).record for key in (KEYS[1], STRANGER))
    records = [own, other, keyless.record]
    assert len({record.moves for record in records}) == 1
    assert len(merge(records)) == len({record.digests()[0] for record in records}) == 3
    assert len({record.digests()[1] for record in records}) == 3
    assert (own.shared_moves(other), own.continues(other)) == (1, False)
    assert standing(records) == min(own, other, key=lambda record: record.stirs[1].value)
    assert standing([keyless.record, chosen(start, "bid 2").record]).moves != keyless.record.moves


def test_a_rematch_starts_unsealed():
    record = ordered(after(AUCTION, "bid 1"), 0, 5).record
    assert record.rematch() == AUCTION.record.rematch()


def test_the_box_can_still_be_taken_out_of_a_sealed_code():
    match = sealed_game(Table("wunderkammer", 3, box=2), 0)[20]
    code, packed = match.code(), match.game.box.packed
    bare = codec.without_box(code, packed)
    assert packed not in link.unwrap(bare)
    assert codec.with_box(bare, packed) == code


def with_seal(match, data):
    bare = replace(match.record, stirs={}, pledges={})
    return link.wrap(link.unwrap(codec.encode(bare)) + b"\x81" + block(data))


TWO_BIDS = after(AUCTION, "bid 1", "bid 2")
ZERO, ONE = (bytes([stir.seat]) + stir.value for stir in TWO_BIDS.record.stirs.values())
BOTH = b"\2" + ZERO + ONE


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (BOTH[:-1], "ends too soon"),
        (b"\xff\xff\xff\x7f" + BOTH[1:], "ends too soon"),
        (BOTH + b"\1\5\0", "move 1 is seat 0's, and has a value of seat 1"),
        (BOTH + b"\1\1\0", "a value that no move uses"),
        (BOTH + b"\1\x10\0", "more moves than the game has"),
        (BOTH + b"\1\7\1\2", "more moves than the game has"),
        (b"\2" + ZERO + ZERO + b"\1\7\0", "uses a value twice"),
        (b"\2" + ZERO + b"\3" + ONE[1:] + b"\1\7\0", "a seat that the table does not have"),
        (BOTH + b"\1\7\0\3\1", "a pledge is of no value"),
        (BOTH + b"\1\7\0\1\2\1\3", "two pledges"),
        (BOTH + b"\1\7\0\1\xff\xff\xff\x7f", "only 512 values"),
    ],
)
def test_values_that_do_not_fit_the_moves_are_refused_with_the_cause(data, cause):
    assert with_seal(TWO_BIDS, BOTH + b"\1\7\0") == TWO_BIDS.code()
    with pytest.raises(BadLink, match=cause) as refusal:
        Match.open(with_seal(TWO_BIDS, data))
    assert refusal.value.reason == "bad seal"


def test_a_value_on_a_forced_move_is_refused():
    whole = finished(WHATNOT, 1)
    frame = next(frame for frame in whole.frames if frame.actor >= 0 and not frame.had_choice)
    stirs = {frame.moves - 1: chain.chain_of(STRANGER, "ab", frame.actor).at(1)}
    with pytest.raises(BadLink, match=f"move {frame.moves} was forced"):
        Match.open(codec.encode(replace(whole.rewound(frame.moves).record, stirs=stirs)))


def test_a_seal_with_any_byte_changed_is_refused_or_is_another_branch():
    match, dice = sealed_game(WHATNOT, 0)[25], Random(0)
    data, refused = seal_codec.write(match.record), 0
    for index in range(len(data)):
        changed = bytearray(data)
        changed[index] ^= 1 << dice.randrange(8)
        try:
            opened = Match.open(with_seal(match, bytes(changed)))
        except BadLink:
            refused += 1
        else:
            assert opened.record != match.record
            assert Match.open(opened.code()).record == opened.record
    assert refused > len(data) * 0.8


def test_a_sealed_game_is_reviewed_and_its_puzzles_open_to_their_positions():
    match = sealed_game(Table("wunderkammer", 2), 1)[-1]
    match = Match.open(match.rewound(match.choices()[14]).code())
    assert [grade.number for grade in review(match)] == match.choices()
    found = puzzles(match)
    assert any(Match.open(puzzle.code).is_sealed for puzzle in found)
    for puzzle in found:
        position = Match.open(puzzle.code)
        assert position.transcript() == match.rewound(position.moves_made).transcript()
        assert code_of(position) == puzzle.code
        position.play(puzzle.solutions[0])
        assert not seal.keyless_choices(position)


def test_a_worker_and_the_replay_command_see_the_sealed_draws(capsys):
    match = sealed_game(WHATNOT, 0)[12]
    assert answer(Request(Job.MOVE, match.code()).to_json()) in match.legal_moves()
    advice = json.loads(answer(Request(Job.ADVICE, match.code(), match.moves_made).to_json()))
    assert advice[0] in match.legal_moves()
    assert main(["replay", match.code()]) == 0
    lines = capsys.readouterr().out.split("\n\n")[1].splitlines()
    assert [line.split("  ")[1] for line in lines] == match.transcript()
