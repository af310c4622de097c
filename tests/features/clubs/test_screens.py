"""A club as its members use it, over relays in memory."""

import re

import pytest

from tests.features.clubs import clubs
from tests.features.clubs.clubs import club_of, founded, join, link_of, open_tables, standings, type_result
from tests.support.driver import DictStore, Tab, hasty
from tests.support.network import World
from trinketry.app import effects as fx
from trinketry.engine import link as codes
from trinketry.features.clubs import relaying, store, tables
from trinketry.games.whatnot.score_pad.pad import pawns
from trinketry.online.club.club import MAX_CLUBS
from trinketry.storage.kinds.daily_results import DAILY_RESULTS, DailyResult

DAY = 24 * 3600


def test_without_a_club_no_relay_is_dialled_and_an_invitation_changes_nothing():
    world = World()
    link = clubs.start(Tab(relays=["ws://unused.invalid"]))
    phone = world.phone("#/home")
    assert not phone.offers("#/club")
    phone.visit("#/clubs")
    phone.go(link)
    world.wait(60)
    assert "Ann’s club" in phone.text
    assert phone.address == "#/clubs"
    assert (world.relay.dials, phone.store.items("trinketry:club")) == (0, {})


def test_members_join_from_one_link_whose_secret_is_in_no_address_or_export():
    world = World()
    ann, bob = founded(world)
    assert standings(ann) == standings(bob) == {"Ann": (0, 0), "Bob": (0, 0)}
    link, secret = link_of(ann), club_of(ann).link.secret
    bob.go(link)
    assert link_of(bob) == link
    assert bob.address == f"#/club/{club_of(ann).id}"
    assert not any(c.address == link for c in bob.commands if isinstance(c, fx.Navigate))
    assert not any(text in bob.export().decode() for text in (secret, link[1:]))


def test_a_name_is_needed_and_namesakes_and_markup_stay_apart():
    world = World()
    [ann] = founded(world, 1)
    other = join(world.phone(), link_of(ann), " ")
    assert "Type your name first" in other.notices
    join(other, link_of(ann), "ann")
    world.wait(1)
    assert list(standings(ann)) == ["Ann", "ann (2)"]
    other.click("open club menu")
    other.fill("member-name", '<b>"Jo"')
    other.click("club-rename")
    world.wait(1)
    assert list(standings(ann)) == ["Ann", '<b>"Jo"']
    assert "<b>" not in ann.html


@pytest.fixture(scope="module")
def evening():
    """The stores and the relay after Ann and Bob's game, which Cat joined too late for."""
    world = World()
    ann, bob = founded(world)
    bob.go("#/home")
    ann.click("club-table wunderkammer")
    cat = join(world.phone(), "#" + club_of(ann).link.code, "Cat")
    world.wait(2)
    cat.go("#/home")
    assert open_tables(bob) == open_tables(cat) != []
    bob.click(*open_tables(bob))
    world.wait()
    bob.click("sit 1")
    world.wait(2)
    assert [seat.name for seat in ann.match.seats] == ["Ann", "Bob"]
    assert not open_tables(cat)
    clubs.show(cat)
    assert "In play" in cat.text
    world.play([ann, bob], pause=0.2)
    world.wait(10)
    assert not open_tables(cat)
    return [phone.store.data for phone in (ann, bob, cat)], world.relay.events, world.time, ann.match


def resumed(evening):
    stores, events, time, match = evening
    world = World()
    world.time, world.relay.events = time, dict(events)
    addresses = [f"#/game/{match.record.id}"] * 2 + ["#/home"]
    return world, *(world.phone(a, DictStore(data)) for a, data in zip(addresses, stores, strict=True))


def test_a_tables_result_reaches_everyone_by_itself(evening):
    _world, *phones = resumed(evening)
    winners = evening[3].winners()
    for phone in phones:
        assert not phone.offers("rematch") + phone.offers("club-offer")
        clubs.show(phone)
        assert standings(phone) == {"Ann": (1, 0 in winners), "Bob": (1, 1 in winners), "Cat": (0, 0)}
    assert [len(phone.offers("open club withdraw")) for phone in phones] == [1, 1, 0]


def test_next_game_keeps_a_seat_for_a_member_who_was_away_and_for_nobody_else(evening):
    world, ann, bob, cat = resumed(evening)
    bob.close()
    ann.click("next-game whatnot")
    world.wait(2)
    assert not open_tables(cat)
    clubs.show(cat)
    cat.click(*open_tables(cat))
    world.wait()
    assert not cat.offers("sit 1")
    for phone in (ann, cat):
        phone.close()
    world.wait(3 * DAY)
    bob.reload()
    world.wait(2)
    assert "Next game: The Whatnot Cabinet" in bob.text
    assert not bob.offers("next-game")
    assert "Ann is waiting at the next table. Next game: Wunderkammer Next game: The Whatnot" in bob.text
    bob.go("#/home")
    bob.click(*open_tables(bob))
    ann.reload()
    world.wait(3)
    assert ann.code == bob.code
    assert (ann.match.game.name, ann.save.mine, bob.save.mine, ann.save.free_seats) == (
        "whatnot",
        (0,),
        (1,),
        [],
    )


@pytest.mark.parametrize("second", ["whatnot", "wunderkammer"])
def test_two_who_choose_the_next_game_at_once_end_at_one_table(evening, second):
    world, ann, bob, cat = resumed(evening)
    ann.click("next-game whatnot")
    bob.click(f"next-game {second}")
    world.wait(8)
    assert ann.code == bob.code
    assert not ann.save.free_seats
    assert len(ann.saves) == len(bob.saves) == 2
    clubs.show(cat)
    assert len(open_tables(cat)) == 1


def test_a_table_is_for_the_chosen_members_and_one_for_anyone_goes_stale():
    world = World()
    ann, bob, cat = founded(world, 3)
    ann.click("open club pick")
    ann.click(ann.offers("club-pick ")[1], "club-picked-table whatnot")
    bob.click("club-table whatnot")
    assert len(bob.match.seats) == 3
    world.wait(2)
    for phone in (ann, bob, cat):
        phone.go("#/home")
        phone.close()
    assert [len(open_tables(phone)) for phone in (ann, bob, cat)] == [1, 0, 2]
    for days, count in ((2, 1), (13, 0)):
        world.wait(days * DAY)
        cat.go("#/home")
        assert len(open_tables(cat)) == count


def points(phone):
    return re.findall(r"<td>\d+</td><td>\d+</td><td>(\d+)</td></tr>", phone.html.partition("<dialog")[0])


def test_the_same_scores_within_a_day_count_again_only_once_confirmed_as_another_game():
    world = World()
    ann, bob = founded(world)
    type_result(ann, Ann=9, Bob=7)
    for phone in (ann, bob):
        phone.close()
    world.wait(DAY - 60)  # so past midnight in UTC
    ann.reload()
    clubs.show(ann)
    for games in (1, 2):
        type_result(ann, Bob=7, Ann=9)
        ann.send("club-enter")  # the second half of a double tap
        assert "only if this was another game" in ann.notices
        assert standings(ann)["Ann"] == (games, games)
        ann.click("club-confirm")
    assert standings(ann) == {"Ann": (3, 3), "Bob": (3, 0)}


def test_typed_results_give_points_by_period_and_head_to_head_and_a_picture():
    world = World()
    ann, bob, cat = founded(world, 3)
    type_result(ann, Ann=30, Bob=20, Cat=20)
    world.wait(1)
    type_result(bob, Cat=20, Ann=30, Bob=20)
    assert "already has that result" in bob.notices
    bob.click("close")
    for phone in (ann, bob, cat):
        phone.close()
    world.wait(13 * 3600)
    cat.reload()
    type_result(cat, Cat=50, Guest=45, Ann=10)
    assert standings(cat) == {"Ann": (2, 1), "Cat": (2, 1), "Bob": (1, 0)}
    assert points(cat) == ["4", "4", "1"]
    assert "Cat 50, Guest 45, Ann 10 The Whatnot Cabinet · just now · Entered by Cat" in cat.text
    cat.click(cat.offers("open club member")[0])
    assert "Ahead Level Behind C Cat 1 0 1 B Bob 1 0 0" in cat.text
    cat.click("close", "club-period tonight", "club-picture")
    assert (points(cat), standings(cat)) == (["3", "1"], {})
    assert cat.commands[-1].rows[1:] == (("Cat", "1", "1", "3"), ("Ann", "1", "0", "1"))
    cat.click("club-period season")
    assert points(cat) == ["4", "4", "1"]
    cat.close()
    world.wait(80 * DAY)
    cat.click("club-period season")
    assert "No games yet. Games since 2027-04-01." in cat.text


@pytest.mark.parametrize("typed", ["", "-1", "²", "10000"])
def test_a_wrong_score_is_refused_and_the_form_is_kept(typed):
    ann, _bob = founded(World())
    type_result(ann, Ann=typed, Bob=3)
    assert "whole number from 0 to 9999" in ann.notices
    assert 'value="3"' in ann.html
    ann.fill("result-score-0", "4")
    ann.fill("result-person-1", ann.options("result-person-1")["Ann"])
    ann.click("club-enter")
    assert "two seats" in ann.notices
    assert standings(ann) == {"Ann": (0, 0), "Bob": (0, 0)}


def test_a_very_high_score_is_entered_only_once_it_is_confirmed():
    [ann] = founded(World(), 1)
    type_result(ann, Ann=4100, Guest=3)
    assert "Is 4100 right?" in ann.notices
    ann.fill("result-score-0", "410")
    ann.click("club-enter")
    assert ("Is 410 right?" in ann.notices, standings(ann)) == (True, {"Ann": (0, 0)})
    ann.click("club-confirm")
    assert standings(ann) == {"Ann": (1, 1)}


def test_a_withdrawn_result_counts_for_nobody_says_who_withdrew_it_and_can_be_entered_again():
    world = World()
    ann, bob = founded(world)
    type_result(ann, Ann=30, Bob=20)
    world.wait(1)
    bob.click(*bob.offers("open club withdraw"))
    bob.click(*bob.offers("club-withdraw"))
    world.wait(1)
    assert standings(ann) == {"Ann": (0, 0), "Bob": (0, 0)}
    assert "Entered by Ann · Withdrawn by Bob" in ann.text
    type_result(ann, Ann=30, Bob=20)
    assert standings(ann) == {"Ann": (1, 1), "Bob": (1, 0)}


def test_a_game_on_one_screen_is_entered_under_its_members_once():
    ann, _bob = founded(World())
    ann.set_up("wunderkammer", ["person", "person"], ["bob", "Gran"])
    ann.play()
    address, has_won = ann.address, 0 in ann.match.winners()
    for notice in ("is entered", "already has"):
        ann.go(address)
        ann.click("club-offer-game", "club-enter")
        assert notice in ann.notices
        assert standings(ann) == {"Bob": (1, has_won), "Ann": (0, 0)}


def test_a_full_score_pad_is_entered_with_its_scores():
    ann, _bob = founded(World())
    ann.go("#/pad")
    ann.click("pad players 2", "pad wonder 0")
    for seat, name in enumerate(["Ann", "Bob"]):
        assert not ann.offers("club-offer")
        ann.click(f"pad seat {seat}")
        ann.fill(f"pad-name-{seat}", name)
        for cell in range(12):
            ann.send(f"pad tile {cell if seat else 0}")
        for space in range(pawns(2)):
            ann.click(f"pad space {2 * seat + space + 1}")
    scores = ann.scores
    ann.click(*ann.offers("club-offer-scores"), "club-enter")
    assert standings(ann) == {"Ann": (1, scores[0] > scores[1]), "Bob": (1, scores[1] > scores[0])}
    assert f"Bob {scores[1]}" in ann.text


def test_the_daily_board_has_each_first_score_and_nothing_else_of_the_deal():
    world = World()
    ann, bob, cat = founded(world, 3)
    name = f"whatnot/{ann.today}"
    for phone, result in (
        (ann, DailyResult("a" * 12, 1, score=41, place=1, marks="0123")),
        (bob, DailyResult("b" * 12, 1, assisted=True, score=55, place=1)),
        (cat, DailyResult("c" * 12, 1, score=60, place=1, late=True)),
        (ann, DailyResult("a" * 12, 1, score=99, place=1)),  # as after clearing the first
    ):
        phone.app.library.store[DAILY_RESULTS].put(name, result)
        clubs.show(phone)
        world.wait(1)
    assert "The Whatnot Cabinet Score A Ann 41 B Bob With help 55 Play" in cat.text


def test_a_new_link_keeps_the_history_and_shuts_out_whoever_lacks_it():
    world = World()
    ann, bob, cat = founded(world, 3)
    old = link_of(ann)
    type_result(cat, Cat=9, Bob=5)
    world.wait(1)
    ann.click("open club menu", "open club new-link", "club-new-link")
    bob.go(link_of(ann))
    assert "a new link for your club" in bob.text
    bob.click("join-club")
    type_result(cat, Cat=9, Bob=6)
    world.wait(15)
    type_result(bob, Ann=1, Bob=2)
    dan = join(world.phone(), link_of(ann), "Dan")
    world.wait(2)
    assert standings(ann) == standings(dan) == {"Ann": (1, 0), "Bob": (2, 1), "Cat": (1, 1), "Dan": (0, 0)}
    assert standings(cat) == {"Bob": (2, 0), "Cat": (2, 2)}
    assert "3 members" in ann.text
    bob.go(old)
    assert link_of(bob) == link_of(ann)
    assert "has been replaced" in bob.notices


def test_leaving_takes_the_club_off_the_device_once_a_relay_has_heard():
    world = World()
    ann, bob = founded(world)
    link = link_of(ann)
    bob.lose_signal()
    type_result(bob, Ann=1, Bob=2)
    bob.click("open club menu", "open club leave", "club-leave")
    assert not bob.offers("#/club/")
    bob.find_signal()
    world.wait(10)
    assert (bob.store.items("trinketry:club"), bob.lines) == ({}, {})
    assert "1 member" in ann.text
    assert standings(ann) == {"Bob": (1, 1), "Ann": (1, 0)}
    for _again in range(2):  # the second time, before a relay has heard of the leaving
        join(bob, link, "Bob")
        world.wait(3)
        assert standings(bob) == standings(ann)
        assert "2 members" in ann.text
        bob.click("open club menu", "open club leave", "club-leave")


def test_each_limit_refuses_clearly(monkeypatch):
    world = World()
    ann, bob = founded(world)
    monkeypatch.setattr(relaying, "MAX_MEMBERS", 2)
    cat = join(world.phone(), link_of(ann), "Cat")
    world.wait(2)
    assert "That club is full: it has 2 members." in cat.notices
    assert (cat.store.items("trinketry:club"), world.relay.posts[cat]) == ({}, 0)
    monkeypatch.setattr(tables, "MAX_TABLES", 1)
    bob.click("club-table whatnot")
    world.wait(1)
    ann.click("club-table whatnot")
    assert "can have 1 open tables" in ann.notices
    monkeypatch.setattr(store, "MAX_RESULTS", 1)
    type_result(ann, Ann=1, Bob=2)
    type_result(ann, Ann=1, Bob=3)
    assert "it holds 1 results" in ann.notices
    assert standings(ann)["Ann"] == (1, 0)
    for _club in range(MAX_CLUBS - 1):
        clubs.start(ann)
    ann.go("#/clubs")
    ann.click("start-club")
    assert "A device can be in 8 clubs" in ann.notices


def test_a_bad_link_says_why_and_changes_nothing():
    tab = Tab(relays=["ws://unused.invalid"])
    payload = codes.unwrap(clubs.start(Tab(relays=tab.device.relays))[1:])
    newer = payload[:1] + b"\2" + payload[2:]
    for bad, words in (
        (payload[:-3], "damaged"),
        (payload[:-1] + b"\0", "damaged"),
        (newer, "newer version"),
    ):
        tab.go("#" + codes.wrap(bad))
        assert words in tab.notices
    tab.go("#/club/0123456789ab")
    assert "not on this device" in tab.notices
    assert not tab.store.items("trinketry:club")
    assert "no relays" in Tab("#" + codes.wrap(payload)).text


def test_a_result_that_cannot_be_stored_is_reported_and_still_reaches_the_club():
    world = World()
    ann, bob = founded(world)
    ann.store.fill()
    type_result(ann, Ann=3, Bob=2)
    assert re.search("Storage is full. Not saved: .*club results", ann.notices)
    world.wait(2)
    assert standings(ann) == standings(bob) == {"Ann": (1, 1), "Bob": (1, 0)}


def test_two_tabs_lose_none_of_each_others_results():
    world = World()
    world.relay.stop()
    one = world.phone()
    clubs.start(one)
    two = world.phone(one.address, one.store)
    type_result(one, Ann=1, Guest=0)
    type_result(two, Ann=2, Guest=0)
    one.hear()
    assert standings(one) == standings(two) == {"Ann": (2, 2)}
    assert "Not delivered" in one.text


def test_home_is_drawn_without_reading_any_history():
    [ann] = founded(world := World(), 1)
    type_result(ann, Ann=1, Guest=0)
    world.wait(1)
    tab = Tab("#/home", DictStore(ann.store.data), thinker=hasty, relays=ann.device.relays)
    assert any("history" in key for key in tab.store.data)
    assert not [key for key in tab.store.keys_read if "history" in key]


def test_a_member_whose_key_was_never_stored_is_asked_to_join_again():
    [ann] = founded(world := World(), 1)
    for key in ann.store.items("trinketry:key:"):
        ann.store.remove(key)
    ann.reload()
    ann.click("join-club")
    type_result(ann, **{"Ann (2)": 1, "Guest": 0})
    world.wait(2)
    assert standings(ann) == {"Ann (2)": (1, 1), "Ann": (0, 0)}
    assert "2 members" in ann.text
