"""Making an online table, and who sits where."""

import re

import pytest

from tests.support.driver import SITE, Tab
from tests.support.network import World, finish_turn
from trinketry import Match
from trinketry.engine import codec
from trinketry.online import keys

pytestmark = pytest.mark.slow


def seats_offered(phone):
    return [int(seat) for seat in re.findall(r'data-seat="(\d)"', phone.html)]


def names(phone):
    return [seat.name for seat in phone.match.seats]


def test_two_taps_from_home_reach_an_invitation_with_a_qr_code():
    phone = World().phone()
    phone.click("#/invite/wunderkammer", "invite")
    assert 'class="qr"' in phone.html
    assert phone.match.game.name == "wunderkammer"
    assert "Waiting for 2 more" in phone.text
    assert not phone.moves()


def test_a_guest_is_offered_the_free_seats_and_play_starts_with_the_last():
    world = World()
    ann = world.host("whatnot", 3)
    bob, cat = world.phone(ann.invitation), world.phone(ann.invitation)
    assert seats_offered(bob) == [1, 2]
    bob.take(2, "  Bob ")
    world.wait()
    assert seats_offered(cat) == [1]
    assert "Bob Has joined" in ann.text
    assert not any(phone.moves() for phone in (ann, bob, cat))
    cat.take(1)
    world.wait()
    assert names(ann) == names(bob) == ["Ann", "", "Bob"]
    assert [bool(phone.moves()) for phone in (ann, cat, bob)] == [n == ann.match.to_move for n in range(3)]


@pytest.mark.parametrize("last", ["friend", "bot"])
def test_a_name_that_is_typed_and_not_saved_is_kept_when_the_last_seat_fills(last):
    world = World()
    ann = world.host("whatnot", 3)
    bob, cat = world.phone(ann.invitation), world.phone(ann.invitation)
    bob.take(1)
    world.wait()
    bob.fill("own-name", " Bobby ")
    ann.fill("own-name", "")
    if last == "friend":
        cat.take(2)
    else:
        bob.click("fill-seats")
    world.wait()
    assert [names(phone) for phone in (ann, bob, cat)] == [["Ann", "Bobby", ""]] * 3
    world.play([ann, bob, cat], 8)


def test_no_seat_is_offered_until_the_relay_has_said_which_are_free():
    world = World(lag=1.5)
    ann = world.host()
    world.wait(10)
    bob = world.phone(ann.invitation)
    assert not seats_offered(bob)
    assert "Finding the table" in bob.text
    world.wait(5)
    assert seats_offered(bob) == [1]


@pytest.mark.parametrize("rivals", [("Bob", "Cat"), ("Cat", "Bob"), ("", "Bob"), ("Bob", "")])
@pytest.mark.parametrize("seed", range(4))
def test_of_two_who_grab_one_seat_one_is_told_and_the_seat_has_the_others_name(rivals, seed):
    world = World(seed=seed)
    ann = world.host("whatnot", 3)
    guests = [world.phone(ann.invitation) for _ in rivals]
    for guest, name in zip(guests, rivals, strict=True):
        guest.take(1, name)
    world.wait(5)
    [(winner, name)] = [pair for pair in zip(guests, rivals, strict=True) if pair[0].save.mine]
    [loser] = [guest for guest in guests if guest is not winner]
    assert "Someone else took that seat first." in loser.notices
    assert seats_offered(loser) == [2]
    assert [names(phone)[1] for phone in (ann, *guests)] == [name] * 3
    loser.take(2)
    assert not loser.notices
    world.play([ann, *guests], 5)


def test_a_seat_taken_blind_does_not_unseat_its_holder():
    world = World()
    ann = world.host()
    invitation = ann.invitation
    world.wait(10)
    world.relay.stop()
    bob = world.phone(invitation)
    bob.take(0, "Bob")
    world.relay.start()
    world.wait(8)
    assert (ann.save.mine, bob.save.mine, names(ann)[0], names(bob)[0]) == ((0,), (), "Ann", "Ann")


def test_bots_fill_the_rest_and_a_guest_may_start():
    world = World()
    ann = world.host("wunderkammer", 5)
    bob = world.phone(ann.invitation)
    bob.take(3)
    bob.fill("offer-1", "expert")
    bob.click("fill-seats")
    world.play([ann, bob])
    assert [seat.kind for seat in ann.match.seats] == ["person", "expert", "medium", "person", "medium"]
    assert ann.code == bob.code


def test_one_device_can_hold_two_seats():
    world = World()
    ann = world.host("whatnot", 3)
    ann.fill("offer-1", "person")
    bob = world.phone(ann.invitation)
    bob.take(2)
    world.play([ann, bob])
    assert ann.save.mine == (0, 1)


def test_the_last_persons_seat_cannot_go_to_a_bot():
    world = World()
    screen = world.phone(f"#{Match.new('whatnot', 2).invitation()}")
    assert "fill-seats" not in screen.offers()
    screen.take(0)
    screen.fill("offer-1", "easy")
    assert screen.moves()


def test_a_spare_screen_watches_and_sees_no_secret():
    world = World()
    phones = world.table()
    screen = world.phone(phones[0].invitation)
    assert (seats_offered(screen), screen.notices) == ([], "Every seat is taken.")
    screen.click("sit")
    while not screen.scores:
        world.play(phones, 1)
        assert screen.code == phones[0].code
        assert not screen.moves()
        assert not screen.notices
    assert screen.save.mine == ()


def test_a_person_moves_to_another_device_and_the_old_one_is_told():
    world = World()
    ann, bob = world.table()
    world.play([ann, bob], 6)
    tablet = world.take_over(1, ann)
    assert "Your seat is now played on another device." in bob.notices
    assert names(tablet) == ["Ann", "Bob"]
    world.play([ann, tablet])
    assert (bob.save.mine, bob.code) == ((), ann.code)


def test_a_bot_stands_in_for_someone_who_left_and_they_can_come_back():
    world = World()
    ann, bob = world.table()
    bob.close()
    finish_turn(ann)
    world.wait(125)
    ann.give_to_bot(1)
    world.play([ann], 8)
    bob.reload()
    world.wait()
    assert "A bot is playing your seat." in bob.notices
    bob.click("sit 1")
    world.play([ann, bob])
    assert not ann.match.seats[1].is_bot
    assert (bob.save.mine, bob.code) == ((1,), ann.code)


def test_a_game_on_one_screen_goes_online_and_asks_who_keeps_this_device():
    world = World()
    ann = world.phone()
    ann.set_up("whatnot", ["person", "person", "easy"], ["Ann", "Bob"])
    ann.play(7)
    moves = ann.match.transcript()
    ann.click("open menu", "open go-online", "go-online")
    world.wait()
    assert seats_offered(ann) == [0, 1]
    ann.take(0)
    bob = world.phone(ann.invitation)
    bob.take(1)
    assert (bob.match.transcript(), names(bob)) == (moves, ["Ann", "Bob", ""])
    world.play([ann, bob])
    assert len(ann.saves) == 1


def by_link(world):
    ann = world.phone()
    ann.set_up("whatnot", ["person", "friend"], ["Ann", "Bob"])
    bob = world.phone(ann.copy_link())
    bob.click("sit 1")
    return ann, bob


def test_a_game_by_link_goes_online_and_everyone_keeps_their_seat():
    world = World()
    ann, bob = by_link(world)
    ann.click("open menu", "open go-online", "go-online")
    bob.go(ann.invitation)
    world.play([ann, bob])
    assert [(len(phone.saves), phone.save.mine) for phone in (ann, bob)] == [(1, (0,)), (1, (1,))]


def test_two_friends_who_each_put_a_game_online_end_at_one_table():
    world = World()
    ann, bob = by_link(world)
    for phone in (ann, bob):
        phone.click("open menu", "open go-online", "go-online")
    hers, his = ann.invitation, bob.invitation
    ann.go(his)
    bob.go(hers)
    world.play([ann, bob])
    assert ann.code == bob.code


@pytest.mark.parametrize("both_at_once", [False, True])
def test_a_rematch_needs_no_new_link(both_at_once):
    world = World()
    ann, bob = world.table()
    world.play([ann, bob])
    first = ann.match.record
    bob.click("rematch")
    if not both_at_once:
        world.wait()
        assert "A rematch has been started." in ann.notices
    ann.click("rematch")
    world.wait()
    assert not ann.scores
    world.play([ann, bob])
    assert ann.code == bob.code
    assert ann.match.record.seed != first.seed
    assert (ann.save.mine, bob.save.mine, names(ann)) == ((0,), (1,), ["Ann", "Bob"])


def test_opening_the_invitation_again_changes_nothing():
    world = World()
    ann = world.host()
    invitation = ann.invitation
    bob = world.phone(invitation)
    bob.take(1, "Bob")
    world.play([ann, bob], 9)
    code = ann.code
    for phone in (ann, bob):
        phone.go(invitation)
    world.wait(5)
    assert [(p.code, p.save.mine, len(p.saves), p.notices) for p in (ann, bob)] == [
        (code, (0,), 1, ""),
        (code, (1,), 1, ""),
    ]


def test_the_secret_is_in_the_invitation_alone():
    world = World()
    ann, bob = world.table()
    assert codec.read(ann.invitation).secret == bob.save.online.secret
    assert bob.address == f"#/game/{bob.save.key}"
    bob.click("open online", "open share game", "send copy game")
    assert codec.read(bob.clipboard).secret == keys.for_watching(bob.save.online.secret)
    for text in (bob.code, Match.open(ann.invitation).code()):
        assert not codec.read(text).secret


def test_the_librarys_invitation_has_a_new_id_and_every_seat_free():
    match = Match.new("wunderkammer", 3, names=["Ann", "Bob", "Cat"])
    match.play("pass")
    phone = World().phone(f"{SITE}#{match.invitation()}")
    assert seats_offered(phone) == [0, 1, 2]
    assert phone.match.transcript() == match.transcript()
    assert phone.match.record.id != match.record.id
    assert match.invitation() != match.invitation()


def test_a_site_with_no_relays_has_no_online_tables_and_opens_an_invitation_by_link():
    tab = Tab()
    tab.click("#/invite/wunderkammer")
    assert tab.address == "#/by-link/wunderkammer"
    tab.go(f"#{Match.new('whatnot', 2).invitation()}")
    assert "no online tables" in tab.notices
    assert tab.moves()
    tab.click("open menu")
    assert "open go-online" not in tab.offers()


def test_a_deleted_games_invitation_opens_the_table_as_it_is_now_and_in_my_seat():
    world = World()
    ann = world.host("wunderkammer", 3)
    invitation = ann.invitation
    bob, cat = world.phone(invitation), world.phone(invitation)
    bob.take(1)
    cat.take(2)
    world.play([ann, bob, cat], 2)
    key = bob.save.key
    bob.go("#/invite/whatnot")
    bob.click("invite")  # another game keeps the connection open
    bob.go("#/library")
    bob.click(f"delete {key}")
    bob.go(invitation)
    assert not seats_offered(bob)
    world.wait()
    assert (bob.code, bob.save.mine, bob.notices) == (ann.code, (1,), "")


def test_a_seat_taken_by_mistake_in_the_lobby_is_freed_for_its_player():
    world = World()
    ann = world.host("whatnot", 3)
    late, bob = world.phone(ann.invitation), world.phone(ann.invitation)
    late.take(1, "Lee")
    world.wait()
    late.click("open seats", "sit")
    world.wait()
    assert (ann.save.free_seats, names(ann)) == ([1, 2], ["Ann", "", ""])
    bob.take(1, "Bob")
    bob.click("fill-seats")
    world.play([ann, bob], 8)
    assert (bob.save.mine, late.save.mine, late.code) == ((1,), (), ann.code)


def test_a_name_changed_in_mid_game_reaches_the_table():
    world = World()
    ann, bob = world.table()
    bob.click("open menu", "open seats")
    bob.fill("name-1", "Bobby")
    bob.click("reseat")
    world.wait()
    assert (names(ann), ann.notices) == (["Ann", "Bobby"], "Bob is now called Bobby.")


def test_the_title_does_not_claim_a_turn_in_the_game_in_view():
    world = World()
    phones = world.table()
    mover = next(phone for phone in phones if phone.moves())
    mover.go("#/invite/wunderkammer")
    mover.click("invite")
    assert mover.shown.title == "Your turn in another game · Wunderkammer · Trinketry"


def test_the_lobbys_notices_go_when_the_game_begins():
    world = World()
    host = world.host()
    host.click("send copy invitation")
    assert "Copied" in host.notices
    world.phone(host.clipboard).take(1, "Bob")
    world.wait()
    assert not host.save.free_seats
    assert "Copied" not in host.notices


def test_beating_a_friend_leaves_play_with_easy_bots():
    world = World()
    phones = world.table()
    world.play(phones)
    for phone in phones:
        phone.go("#/home")
        phone.click("quick whatnot")
        assert phone.match.seats[1].kind == "easy"
