"""Steps that an online table holds back, and undoing them."""

import pytest

from tests.support.network import World, finish_turn, mover_and_other
from trinketry.engine.protocol import CHANCE


def holding_back():
    """A Whatnot table at which one phone has just made a step that the other has not seen."""
    world = World()
    phones = world.table()
    while not any(phone.offers("undo") for phone in phones):
        world.step(phones)
    return world, *mover_and_other(phones)


@pytest.mark.parametrize("game", ["whatnot", "wunderkammer"])
@pytest.mark.slow
def test_draws_and_the_ends_of_turns_go_at_once_and_only_the_other_steps_can_be_undone(game):
    world, held = World(), 0
    phones = world.table(game)
    while not phones[0].scores:
        mover, other = mover_and_other(phones)
        before, seen, posts = mover.match, other.code, world.relay.posts.total()
        world.step(phones)
        actors = {frame.actor for frame in mover.match.frames[len(before.frames) :]}
        if CHANCE not in actors and {*actors, mover.match.to_move} == {before.to_move}:
            held += 1
            after, move = mover.code, mover.match.transcript()[len(before.transcript())]
            mover.click("undo")
            assert (mover.code, mover.save.assisted) == (before.code(), False)
            mover.click(f"move {move}")
            world.wait(5)
            assert (mover.code, other.code, world.relay.posts.total()) == (after, seen, posts)
            assert "delivered" not in mover.text
        else:
            assert (other.code, world.relay.posts.total()) == (mover.code, posts + 1)
            assert not mover.offers("undo")
        assert not other.offers("undo")
    assert held or game == "wunderkammer"  # where the turn seldom stays


def test_a_held_step_outlasts_a_reload_a_friends_post_and_a_relay_that_forgets():
    world, mover, other = holding_back()
    moves, seen = mover.match.transcript(), other.match.transcript()
    other.click("open menu", "open seats")
    other.fill(f"name-{other.save.mine[0]}", "Zed")
    other.click("reseat")
    world.wait()
    world.relay.stop()
    world.relay.start()
    mover.reload()
    world.wait(10)
    assert (mover.match.transcript(), other.match.transcript()) == (moves, seen)
    mover.click("undo")
    assert mover.code == other.code


def test_a_step_that_has_gone_by_link_cannot_be_undone():
    _world, mover, _other = holding_back()
    mover.click("open online", "open share game", "send copy game", "close")
    assert not mover.offers("undo")


def test_two_tabs_share_a_held_step_and_its_undo():
    world, mover, other = holding_back()
    held, second = mover.code, world.phone(mover.address, mover.store)
    move = mover.match.transcript()[len(other.match.transcript())]
    for tab, message, code in [(second, "undo", other.code), (mover, f"move {move}", held)] * 2:
        tab.click(message)
        for _exchange in range(2):
            world.wait(3)
            mover.hear()
            second.hear()
        assert (mover.code, second.code, mover.notices, second.notices) == (code, code, "", "")
    assert other.code != held


def test_a_stale_tab_cannot_undo_a_step_that_another_has_posted():
    world, mover, other = holding_back()
    second = world.phone(mover.address, mover.store)
    finish_turn(mover)
    second.click("undo")
    world.wait()
    assert second.code == mover.code == other.code


def test_held_steps_go_to_the_device_that_takes_over_the_seat():
    world, mover, other = holding_back()
    moves, tablet = mover.match.transcript(), world.take_over(mover.save.mine[0], other)
    world.wait(4)
    assert tablet.match.transcript() == moves
    assert mover.offers("undo") == tablet.offers("undo") == []


def test_held_steps_never_displace_a_move_that_friends_have_seen():
    world, mover, other = holding_back()
    mover.lose_signal()
    held, tablet = mover.match.transcript(), world.take_over(mover.save.mine[0], other)
    tablet.click(f"move {next(move for move in reversed(tablet.moves()) if move not in held[-2:])}")
    finish_turn(tablet)
    world.wait()
    mover.find_signal()
    world.wait(10)
    assert mover.code == other.code == tablet.code
    assert not tablet.notices
