"""Reactions, nudges and resigning, and a guest's name in a game by link."""

import json

import pytest

from tests.support.driver import Tab, hasty
from tests.support.friends import friends
from tests.support.network import World, finish_turn, mover_and_other
from trinketry.app import effects as fx
from trinketry.engine import codec
from trinketry.online import keys
from trinketry.storage.kinds.results import RESULTS

pytestmark = pytest.mark.slow


def settled_table(players=2, relays=1, **settings):
    world = World(relays)
    phones = world.table("wunderkammer", players, **settings)
    world.wait(3)
    return world, *phones


def test_a_reaction_shows_briefly_and_is_spoken_once_to_players_and_watchers():
    world, ann, bob = settled_table(relays=2)
    watcher = world.phone(ann.invitation)
    watcher.click("sit")
    assert not watcher.offers("open react")
    bob.click("open react", "react 1")
    world.wait()
    for phone in (ann, bob, watcher):
        assert phone.notices == "Bob: Well played!"
    world.wait(5)
    for phone in (ann, bob, watcher):
        assert "Well played" not in phone.text
        assert phone.spoken.count("Bob: Well played!") == 1
    assert [len(relay.events) for relay in world.relays.values()] == [3, 3]
    assert bob.save.is_delivered


@pytest.mark.parametrize("way", ["reload", "reconnection", "another table"])
def test_a_stored_reaction_is_not_shown(way):
    world, ann, bob = settled_table()
    address = ann.address
    ann.lose_signal() if way == "reconnection" else ann.go("#/home")
    bob.click("open react", "react 0")
    world.wait()
    if way == "another table":
        ann.click("#/invite/whatnot", "invite")
    ann.go(address)
    ann.reload() if way == "reload" else ann.find_signal()
    for _second in range(6):
        world.wait(1)
        assert ann.notices == ""


def test_a_reaction_that_could_not_go_is_not_sent_later():
    world, ann, bob = settled_table()
    bob.lose_signal()
    bob.click("open react", "react 0")
    world.wait(20)
    bob.click("open react", "react 0")
    assert "Reactions cannot be sent for now." in bob.notices
    bob.find_signal()
    world.wait(3)
    assert (ann.notices, len(world.relay.events)) == ("", 2)


def test_only_a_new_index_from_a_seated_player_is_a_reaction():
    world, ann, bob = settled_table()

    def shown(key, reaction, age=0):
        text = json.dumps({"version": 2, "reaction": reaction, "sent": int(world.time) - age})
        world.post(bob, text, key)
        notices = ann.notices
        world.wait(4)
        return notices, text

    refused = [
        (bytes([9]) * 32, 0),
        (b"", 0),
        (bob.key, 0, 900),
        *((bob.key, n) for n in (6, -1, "hi", None)),
    ]
    assert {shown(*case)[0] for case in refused} == {""}
    notices, text = shown(bob.key, 5)
    world.post(bob, text)
    assert (notices, ann.notices) == ("Bob: Good game!", "")


def test_four_phones_that_react_without_pause_post_six_a_minute():
    world, *phones = settled_table(4)
    before = len(world.relay.taken)
    for second in range(120):
        phones[second % 4].send("react 2")
        world.wait(1)
    times = world.relay.taken[before:]
    assert max(sum(0 <= other - time < 59 for other in times) for time in times) == 6


def test_a_relay_that_has_asked_for_a_pause_gets_moves_and_no_more_reactions():
    world, *phones = settled_table()
    mover, other = mover_and_other(phones)
    world.relay.refusal = "rate-limited: slow down"
    mover.send("react 0")
    world.wait(1)
    world.relay.refusal = ""
    world.wait(80)
    before = world.relay.posts[mover]
    mover.send("react 0")
    world.wait(1)
    finish_turn(mover)
    world.wait(1)
    assert (world.relay.posts[mover], other.code) == (before + 1, mover.code)


@pytest.mark.parametrize("can_share", [False, True])
def test_a_nudge_names_the_late_player_and_its_link_gives_them_their_seat_and_others_none(can_share):
    world, *phones = settled_table(can_share=can_share)
    late, waiting = mover_and_other(phones)
    assert not waiting.offers("nudge")
    world.wait(120)
    for phone in phones:
        phone.send("refresh")
    assert not late.offers("nudge")
    waiting.click("nudge")
    share = next((c for c in waiting.commands if isinstance(c, fx.Share)), None)
    message = f"{share.text} {share.url}" if can_share else waiting.clipboard
    name, secret = late.match.seats[late.save.mine[0]].name, late.save.online.secret
    assert message.startswith(f"{name}, it is your turn in Wunderkammer. https://")
    assert codec.read(message).secret == keys.for_watching(secret)
    assert f"{name} will see your nudge only if Trinketry is open" in waiting.notices
    assert waiting.offers("open to-bot") == [f"open to-bot {late.save.mine[0]}"]
    assert ("A reminder is copied" in waiting.notices) != can_share
    late.go("#/home")
    late.commands.clear()
    world.wait()
    assert "nudged you: it is your turn in Wunderkammer." in late.notices
    waiting.click("nudge")
    assert "A nudge cannot be sent" in waiting.notices
    world.wait(11)
    waiting.click("nudge")
    world.wait()
    assert sum(isinstance(command, fx.Alert) for command in late.commands) == 1
    late.go(message)
    stranger = world.phone(message)
    assert (stranger.code, stranger.save.mine, stranger.save.online.is_invited) == (late.code, (), False)
    finish_turn(late)
    world.wait()
    assert (waiting.code, waiting.offers("nudge")) == (late.code, [])


def test_a_resignation_reaches_a_friend_who_was_away_through_another_player():
    world, ann, bob, cat = settled_table(3)
    cat.close()
    bob.click("open menu", "open resign 1", "resign 1")
    world.wait()
    bob.close()
    world.relay.stop()
    world.relay.start()
    world.wait(10)
    cat.reload()
    world.play([ann, cat])
    bob.reload()
    world.wait(3)
    assert {phone.stored[RESULTS].get(phone.save.key).places[1] for phone in (ann, bob, cat)} == {3}


def test_by_link_a_player_resigns_after_a_question_and_has_lost_on_both_devices():
    ann, bob = friends("wunderkammer", ["person"] * 2).values()
    bob.click("open menu", "open resign 1", "close")
    assert bob.save.mine == (1,)
    bob.click("open menu", "open resign 1", "resign 1")
    ann.go(bob.copy_link())
    ann.click("open menu")
    assert not ann.offers("open resign")
    ann.click("close")
    ann.play()
    bob.go(ann.copy_link())
    for tab in (ann, bob):
        assert tab.stored[RESULTS].get(tab.save.key).places == (1, 2)


@pytest.mark.parametrize("answer", ["seat", "move"])
def test_a_guest_by_link_can_give_a_name_with_their_seat(answer):
    ann = Tab(thinker=hasty)
    ann.set_up("whatnot", ["person", "friend"], ["Ann"])
    finish_turn(ann)
    guest = Tab(ann.copy_link(), thinker=hasty)
    guest.fill("own-name", " Bob ")
    guest.click("sit 1") if answer == "seat" else guest.play(1)
    ann.go(guest.copy_link())
    assert ([seat.name for seat in ann.match.seats], guest.save.mine) == (["Ann", "Bob"], (1,))
