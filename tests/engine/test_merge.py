"""Merging is a join, and loses nothing that was done apart."""

from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

from tests.support.friends import RELEASED
from trinketry import BadLink, Match
from trinketry.engine import codec, link
from trinketry.engine.merge import merge
from trinketry.engine.record import SEAT_KINDS, Seat
from trinketry.games.wunderkammer.rules.orders import StandingOrders


def with_orders(match, seat, limit):
    match = match.copy()
    match.leave_orders(seat, None if limit is None else StandingOrders(match.state.round, limit, ()).pack())
    return match


def with_seat(match, number, **change):
    match = match.copy()
    seats = [seat._replace(**change) if n == number else seat for n, seat in enumerate(match.seats)]
    match.reseat(seats, by_link=match.by_link)
    return match


def without_stamps(record):
    """As a stored code with no section for them is read."""
    plain = link.unwrap(codec.encode(replace(record, amendments=0, orders={}, stamps={})))
    payload = link.unwrap(codec.encode(replace(record, stamps={})))
    has_empty_stamps = payload.endswith(b"\x10\x00") and payload != plain
    return codec.decode(link.wrap(payload[:-2] if has_empty_stamps else payload))


def changed(match, dice):
    seat, luck = dice.randrange(3), dice.random()
    if luck < 0.4:
        match = match.copy()
        match.play(dice.choice(match.legal_moves()[:3]))
        return match
    if luck < 0.7 and len(match.state.cabinets[seat]) < match.state.round:
        return with_orders(match, seat, dice.choice([None, 1, 2]))
    if luck < 0.8:
        return Match(without_stamps(match.record))
    if luck < 0.85:
        match = match.copy()
        match.reseat(match.seats, by_link=not match.by_link)
        return match
    return with_seat(
        match, seat, **dice.choice([{"name": dice.choice("AB민")}, {"kind": dice.choice(SEAT_KINDS)}])
    )


def copies(seed):
    """Three sets of records: copies of a game that were changed apart, and now and then another game."""
    dice, first = Random(seed), Match.new("wunderkammer", players=3, seed=seed)
    matches = [
        first,
        first,
        Match(replace(first.record, **dice.choice([{"id": "ab" * 6}, {"seed": seed + 1}]))),
    ]
    for _ in range(25):
        matches.append(changed(dice.choice(matches[-5:]), dice))
    return [[match.record for match in dice.sample(matches, dice.randint(1, 4))] for _ in range(3)]


@pytest.mark.parametrize("batch", range(4))
@pytest.mark.slow
def test_merging_is_commutative_associative_and_idempotent(batch):
    branched = 0
    for seed in range(100 * batch, 100 * batch + 100):
        a, b, c = copies(seed)
        whole = merge([*a, *b, *c])
        assert merge([*c, *reversed(b), *a]) == whole
        assert merge([*merge([*a, *b]), *c]) == merge([*a, *merge([*b, *c])]) == whole
        assert merge(whole) == merge([*whole, *whole, *b]) == whole
        assert all(any(branch.continues(record) for branch in whole) for record in (*a, *b, *c))
        assert not any(one.continues(other) for one, other in permutations(whole, 2))
        assert [codec.decode(codec.encode(branch)) for branch in whole] == whole
        branched += any(one.is_same_game(other) for one, other in permutations(whole, 2))
    assert 10 < branched < 90


@pytest.mark.parametrize("codes", list(permutations(RELEASED)))
def test_the_first_releases_orders_for_different_seats_are_united(codes):
    [record] = merge(map(codec.decode, codes))
    match = Match(record)
    match.play_automatic_moves()
    assert [step for step in match.transcript() if step.startswith("bid")] == ["bid 1", "bid 2", "bid 3"]


START = Match.new("wunderkammer", players=3, seed=7)


def test_a_name_a_kind_and_orders_are_settled_apart():
    apart = [with_seat(START, 2, name="Cat"), with_seat(START, 2, kind="hard"), with_orders(START, 0, 4)]
    [record] = merge(match.record for match in apart)
    assert (record.seats[2], list(record.orders)) == (Seat("hard", "Cat"), [0])


def test_a_later_change_beats_an_earlier_whatever_their_bytes():
    first = with_orders(with_seat(START, 1, kind="expert", name="Zed"), 0, 9)
    for limit in (1, None):
        later = with_orders(with_seat(first, 1, kind="person", name="Al"), 0, limit)
        assert merge([first.record, later.record]) == [later.record]


def test_a_stored_code_with_no_stamps_undoes_no_change_made_meanwhile():
    theirs = without_stamps(with_orders(with_orders(START, 0, 4), 1, 4).record)
    ours = with_seat(with_orders(with_orders(START, 0, 4), 0, 2), 2, name="Cat")
    [record] = merge([theirs, ours.record])
    assert (record.seats[2].name, record.orders[0][1], record.orders[1][1]) == ("Cat", 2, 4)


def test_stamps_that_are_cut_short_are_refused():
    code = link.wrap(link.unwrap(START.code()) + b"\x10\x02\x31\xff")
    with pytest.raises(BadLink, match="ends too soon"):
        Match.open(code)


def test_match_open_still_refuses_two_links_of_one_game():
    with pytest.raises(BadLink) as refusal:
        Match.open(" ".join(RELEASED[:2]))
    assert refusal.value.reason == "several"
