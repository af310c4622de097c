"""What those who still have a club's old link are told."""

from tests.features.clubs import clubs
from tests.features.clubs.clubs import club_of, founded, join, link_of, standings, type_result
from tests.features.pairing.pairing import pair
from tests.support.network import World
from trinketry.features.clubs.history import people_at
from trinketry.features.online.state import Relaying

NEWS = "Ann has made a new link for Ann’s club"


def replace_link(phone):
    phone.click("open club menu", "open club new-link")
    assert "A shared screen needs the new link too" in phone.text
    phone.click("club-new-link")
    return link_of(phone)


def test_all_on_the_old_link_are_told_even_by_an_offline_maker_and_can_follow_or_carry_on():
    world = World()
    ann, bob = founded(world)
    old, old_board = link_of(ann), club_of(ann).link.board_secret
    screen = world.phone(old)
    screen.click("open-shared-screen")
    ann.lose_signal()
    new = replace_link(ann)
    ann.reload()
    ann.find_signal()
    world.wait(3)
    assert not club_of(ann).owed
    assert old_board not in ann.app.work[Relaying].courier._mail
    cat = join(world.phone(), old, "Cat")
    world.wait(1)
    type_result(bob, Bob=9, Cat=5)
    assert [NEWS in phone.text for phone in (ann, bob, cat, screen)] == [False, True, True, True]
    assert "QR code" not in screen.html
    assert [member.name for member in club_of(cat).members().values()] == ["Bob", "Cat"]

    cat.go("#/home")
    cat.click(*cat.offers("club-keep-link"))
    world.wait(1)
    assert [NEWS in phone.text for phone in (bob, cat, screen)] == [True, False, True]
    assert "QR code" in screen.html

    bob.go(new)
    bob.click("join-club")
    world.wait(15)
    assert standings(ann) == standings(bob) == {"Ann": (0, 0), "Bob": (1, 1), "Cat": (1, 0)}
    assert [member.name for member in club_of(cat).members().values()] == ["Cat"]
    assert NEWS not in bob.text + screen.text


def test_the_makers_other_device_does_not_undo_the_news_but_joining_the_old_link_again_does():
    world = World()
    ann, bob = founded(world)
    old, laptop = link_of(ann), pair(ann)
    clubs.show(ann)
    replace_link(ann)
    world.wait(3)
    assert club_of(laptop).link == club_of(ann).link
    assert NEWS in bob.text
    laptop.close()
    ann.click("open club menu", "open club leave", "club-leave")
    world.wait(3)
    join(ann, old, "Ann")
    world.wait(3)
    assert NEWS not in bob.text + ann.text
    assert "2 members" in bob.text


def test_no_seat_at_a_next_game_is_kept_for_someone_who_has_moved():
    world = World()
    ann, bob = founded(world)
    ann.click("club-table whatnot")
    world.wait(1)
    bob.click(*clubs.open_tables(bob))
    world.wait()
    bob.click("sit 1")
    clubs.show(ann)
    replace_link(ann)
    world.wait(1)
    assert people_at(club_of(bob), bob.save) == [club_of(bob).own_person]
    assert len(people_at(club_of(ann), bob.save)) == 2
