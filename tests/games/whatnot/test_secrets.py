"""Whatnot's face-down discard stays secret for the rest of the game."""

import pytest

from tests.support.tables import Table, finished, steps_open, with_another_discard


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("seed", range(4))
def test_later_views_do_not_depend_on_the_discard(players, seed):
    match = finished(Table("whatnot", players), seed)
    taken, at, owner = with_another_discard(match)
    twin = match.frames[0].state.copy()
    compared = 0
    for step, frame in zip(taken, match.frames[1:], strict=True):
        if step not in steps_open(twin):
            break
        twin.push(step)
        for seat in set(range(players)) - {owner}:
            assert vars(twin.seen_by(seat)) == vars(frame.state.seen_by(seat))
        compared += 1
    assert compared > at + 20


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_seat_knows_how_full_the_bag_is(players):
    for frame in finished(Table("whatnot", players), 0).frames:
        assert {frame.state.seen_by(seat).bag_size() for seat in range(players)} == {sum(frame.state.bag)}


def test_path_1_marks_its_draws_and_discard_as_secret_and_nothing_else():
    match = Table("whatnot", 2).new(7)
    seat, start = match.to_move, len(match.frames)
    match.play("column 1")
    for _ in range(2):
        match.play(match.legal_moves()[0])
    events = [event for frame in match.frames[start:] for event in frame.events]
    assert [(e.kind, e.seat) for e in events if e.secret] == [("drew", seat)] * 3 + [("discarded", seat)]
    assert [event.kind for event in events if not event.secret][:2] == ["column", "took"]
