"""A member who comes back on a new key, and two members who share a name."""

import pytest

from tests.features.clubs import clubs
from tests.features.clubs.clubs import club_of, founded, join, link_of, open_tables, standings, type_result
from tests.support.network import World
from trinketry.app import wire
from trinketry.engine.record import Seat
from trinketry.features.clubs import store
from trinketry.features.people.messages import Separate
from trinketry.online.club.rows import DailyScore, ref
from trinketry.storage.kinds import people


def say(phone, words):
    """Press the one button about identity that has these words."""
    [message] = [
        m for m in phone.offers("club-same") if words in phone.html.partition(m)[2].split("</button>")[0]
    ]
    phone.click(message)
    phone.world.wait(1)


def come_back(count=2):
    """Return the members, with Bob on a new phone, and last the lost one on which he beat Ann."""
    world = World()
    ann, lost, *others = founded(world, count)
    type_result(lost, Bob=9, Ann=5)
    world.wait(1)
    lost.close()
    bob = join(world.phone(), link_of(ann), "Bob")
    world.wait(1)
    return world, ann, bob, *others, lost


def test_once_another_member_confirms_the_two_are_one_in_standings_head_to_head_and_tables():
    world, ann, bob, lost = come_back()
    assert "Is that you? This club already has Bob, with 1 game." in bob.text
    assert not ann.offers("club-same")
    say(bob, "That is me")
    type_result(bob, **{"Bob (2)": 1, "Ann": 5})
    type_result(bob, **{"Bob": 3, "Bob (2)": 2})
    for phone, score in ((lost, 40), (bob, 50)):
        club, day = club_of(phone), phone.today.toordinal()
        store.add(phone.app, club, DailyScore(club.member, phone.now + score, day, "whatnot", score, False))
    lost.reload()
    clubs.show(bob)
    world.wait(3)
    lost.close()
    assert "Another member must confirm" in bob.text
    assert standings(ann) == {"Bob": (2, 2), "Ann": (2, 1), "Bob (2)": (2, 0)}
    say(ann, "The same person")
    for phone in (ann, bob):
        assert standings(phone) == {"Bob": (3, 2), "Ann": (2, 1)}
        assert "2 members" in phone.text
        assert "Score B Bob 40 Play" in phone.text
        assert not phone.offers("club-same")
    ann.click(f"open club member {club_of(ann).own_person}")
    assert "Behind B Bob 1 0 1" in ann.text
    ann.click("close", "club-table whatnot")
    world.wait(1)
    bob.click(*open_tables(bob))
    world.wait()
    bob.click("sit 1")
    world.wait(1)
    assert (len(ann.match.seats), ann.save.free_seats) == (2, [])


def test_a_seat_that_was_kept_for_the_lost_key_is_the_new_ones():
    world, ann, bob, _cat, lost = come_back(3)
    ann.click("open club pick", f"club-pick {ref(club_of(lost).member)}", "club-picked-table whatnot")
    world.wait(1)
    say(bob, "That is me")
    clubs.show(ann)
    say(ann, "The same person")
    bob.go("#/home")
    bob.click(*open_tables(bob))
    world.wait(1)
    assert (bob.save.mine, bob.save.free_seats) == ((1,), [])


def test_until_then_the_maker_starts_a_table_in_one_tap_with_those_who_came():
    world, ann, bob, _lost = come_back()
    ann.click("club-table whatnot")
    world.wait(1)
    bob.click(*open_tables(bob))
    world.wait()
    bob.click("sit 2")
    world.wait(1)
    assert ann.save.free_seats == [1]
    ann.click("fill-seats")
    world.play([ann, bob], moves=4)
    assert [seat.is_bot for seat in bob.match.seats] == [False, True, False]
    assert bob.match.moves_made >= 4
    assert club_of(bob).started() == {ann.save.game_id}


def test_two_people_with_one_name_stay_two_and_are_not_asked_again():
    _world, ann, bob, _first = come_back()
    say(bob, "I am someone else")
    bob.reload()
    assert not ann.offers("club-same") + bob.offers("club-same")
    assert list(standings(ann)) == ["Bob", "Ann", "Bob (2)"]


def test_nobody_confirms_themselves_a_mistake_can_be_undone_and_the_former_key_has_the_last_word():
    world, ann, bob, first = come_back()
    claim = bob.offers("club-same")[0]
    bob.send(claim)
    bob.send(claim)
    world.wait(1)
    assert len(standings(ann)) == 3
    say(ann, "The same person")
    first.reload()
    world.wait(1)
    first.click(f"open club member {club_of(first).own_person}")
    assert "as Ann confirmed" in first.text
    say(first, "They are two people")
    ann.send(claim)
    world.wait(1)
    assert len(standings(ann)) == len(standings(first)) == 3
    assert "Bob says that you are two people." in bob.text
    say(bob, "Ask again")
    assert "Is Bob (2) the same as Bob?" in ann.text


def test_a_third_key_joins_the_other_two_and_leaving_with_it_leaves_for_all():
    world, ann, bob, _lost = come_back()
    say(bob, "That is me")
    say(ann, "The same person")
    bob.close()
    bob = join(world.phone(), link_of(ann), "bob")
    world.wait(1)
    say(bob, "That is me")
    say(ann, "The same person")
    assert standings(ann) == {"bob": (1, 1), "Ann": (1, 0)}
    bob.click("open club menu", "open club leave", "club-leave")
    world.wait(1)
    assert "1 member" in ann.text


@pytest.mark.parametrize("is_confirmed_first", [False, True])
def test_one_approval_gives_back_both_the_seat_and_the_standing(is_confirmed_first):
    world = World()
    ann, lost = founded(world)
    link = link_of(ann)
    ann.click("club-table whatnot")
    world.wait(1)
    lost.click(*open_tables(lost))
    world.wait()
    lost.click("sit 1")
    world.wait(1)
    lost.close()
    bob, table = join(world.phone(), link, "bob"), f"#/game/{ann.save.key}"
    world.wait(1)
    say(bob, "That is me")
    if is_confirmed_first:
        ann.go("#/home")
        assert "Is bob (2) the same as Bob?" in ann.text
        say(ann, "The same person")
        ann.go(table)
    bob.click(*open_tables(bob))
    world.wait(1)
    assert "You had seat 2" in bob.text
    bob.click("club-former-seat")
    world.wait(1)
    if not is_confirmed_first:
        assert "bob (2) says they are Bob, on a new device. Agreeing also makes them one member" in ann.text
        ann.click(ann.offers("answer 1")[0])
        world.wait(1)
    assert bob.save.mine == (1,)
    assert len(club_of(bob).everyone()) == len(club_of(ann).everyone()) == 2


def test_my_record_and_withdrawing_follow_a_confirmation_and_either_undo_lasts():
    def count():
        return len(people.load(stored).namesakes(ids[0]))

    world, ann, bob, lost = come_back()
    stored, ids = ann.app.library.store, (club_of(lost).member, club_of(bob).member)
    people.meet(stored, [people.Company((Seat(name="Bob"),) * 2, (), ids)])
    say(bob, "That is me")
    assert (count(), bob.offers("open club withdraw")) == (2, [])
    say(ann, "The same person")
    bob.click(*bob.offers("open club withdraw"))
    bob.click(*bob.offers("club-withdraw"))
    world.wait(1)
    assert (count(), standings(ann)["Bob"]) == (1, (0, 0))
    ann.click(f"open club member {ref(ids[0])}")
    say(ann, "They are two people")
    assert (count(), standings(ann)["Bob"]) == (2, (1, 1))
    say(bob, "Ask again")
    say(ann, "The same person")
    assert count() == 1
    ann.send(wire.write(Separate(ids[1])))
    ann.reload()
    stored = ann.app.library.store
    assert count() == 2
