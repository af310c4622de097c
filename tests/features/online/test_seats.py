"""Seats that stay yours: strangers, consent, bots, watch links, exports, and whom a game counts for."""

import json
import re
from dataclasses import replace

import pytest

from tests.support import ROOT
from tests.support.driver import DictStore, Tab, hasty
from tests.support.network import START, World, finish_turn, mover_and_other
from trinketry import Match
from trinketry.app.names import result_names
from trinketry.engine import codec
from trinketry.engine.public_key import public_key
from trinketry.engine.record import Seat
from trinketry.features.online import relaying
from trinketry.online import keys
from trinketry.online.post import Post
from trinketry.page.messages import Stored
from trinketry.storage.kinds import identity, people
from trinketry.storage.kinds.results import RESULTS
from trinketry.ui.scene import scene_of

pytestmark = pytest.mark.slow

OLD = json.loads((ROOT / "tests/samples/devices-5871e02.json").read_text())["online"][0]
STRANGER = bytes([9]) * 32


def in_play(game="whatnot", players=2, moves=12, **settings):
    world = World()
    phones = world.table(game, players, **settings)
    world.play(phones, moves)
    return world, *phones


def with_a_hidden_hand():
    world = World()
    mover, other = mover_and_other(world.table())
    mover.click("move column 1")
    world.wait()
    return world, mover, other


def hand(phone):
    return scene_of(phone.model, phone.model.table).state.hand


def result(phone, key=None):
    return phone.stored[RESULTS].get(key or phone.save.key)


def before_the_last_move(world, phones):
    """Play until the next choice ends the game. Return the phone that has it, and another."""
    while True:
        mover, other = mover_and_other(phones)
        match = mover.match
        match.play(mover.moves()[0])
        match.play_automatic_moves()
        if match.to_move is None:
            return mover, other
        mover.click(f"move {mover.moves()[0]}")
        world.wait()


def watch_link(phone):
    phone.click("open menu", f"#/replay/{phone.save.key}", "open share watch", "send copy watch")
    phone.go(f"#/game/{phone.save.key}")
    return phone.clipboard


@pytest.mark.parametrize("way", ["invitation", "watch link", "game link", "export"])
def test_a_stranger_cannot_move_change_a_seat_or_see_a_secret(way):
    world, mover, other = with_a_hidden_hand()
    address, code, stranger = other.address, other.code, world.phone()
    if way == "export":
        stranger.import_file(mover.export())
        stranger.click(*stranger.offers("own-library"))
        mover.go(address)
    elif way == "game link":
        other.click("open online", "open share game", "send copy game", "close")
        stranger.go(other.clipboard)
    else:
        stranger.go(other.invitation if way == "invitation" else watch_link(other))
    stranger.go(address)
    world.wait(200)
    stranger.click("open menu", "open seats")
    assert bool(stranger.offers("ask")) == (way == "invitation")
    assert "data-seat" not in stranger.html
    for message in (
        "sit 0",
        "sit 1",
        "to-bot 0",
        "to-bot 1",
        "resign 0",
        "react 0",
        "offer 0 easy",
        "fill-seats",
        "reseat",
        "rematch",
    ):
        stranger.send(message)
        assert (stranger.save.mine, stranger.moves(), stranger.code) == ((), [], code), message
    assert hand(stranger) == hand(other) != hand(mover)
    world.wait(10)
    assert (mover.code, mover.notices, world.relay.posts[stranger]) == (code, "", 0)
    assert "TKY" not in stranger.address
    world.play([mover, other])
    assert (stranger.code == mover.code) == (way != "export")
    assert not stranger.offers("rematch")
    stranger.send("rematch")
    world.wait(5)
    assert (mover.notices, world.relay.posts[stranger], result(stranger)) == ("", 0, None)


def test_a_watch_link_and_an_export_hold_no_key_to_post():
    _world, ann, _bob = in_play()
    secret, key = ann.save.online.secret, ann.save.key
    assert codec.read(watch_link(ann)).secret == keys.read_key(secret) + keys.author(secret)
    ann.store.set("trinketry:game:0123456789ab", json.dumps({"version": 9, "online": {"secret": secret}}))
    ann.reload()
    exported, own_key = ann.export().decode(), identity.secret_of(ann.stored, people.OWNER)
    assert "0123456789ab" in exported
    assert not [text for text in (secret, keys.read_key(secret), own_key.hex()) if text in exported]
    ann.import_file(exported.encode())
    ann.go(f"#/game/{key}")
    assert (ann.save.mine, ann.save.online.secret) == ((0,), secret)


def test_a_watch_link_gives_way_to_the_invitation_and_never_the_other_way():
    world, ann, bob = in_play()
    guest = world.phone(watch_link(ann))
    for phone, link in [(guest, ann.invitation), (bob, watch_link(ann))]:
        phone.go(link)
        world.wait(3)
        assert phone.save.online.secret == ann.save.online.secret
    assert bob.save.mine == (1,)
    guest.ask(1)
    assert ann.offers("answer 1 1")


@pytest.mark.parametrize("key", [STRANGER, None])
def test_a_players_post_that_moves_for_a_friend_is_refused_with_the_cause(key):
    world, *phones = in_play()
    mover, other = mover_and_other(phones)
    match, code = other.match, mover.code
    match.choose(match.legal_moves()[0], key)
    world.post(other, Post.of(match.code(), other.save.online).to_texts(START)[0])
    assert mover.code == code
    assert "without that seat’s key" in mover.notices


@pytest.mark.parametrize("change", ["move", "bot"])
@pytest.mark.parametrize("way", ["link", "invitation"])
def test_a_turn_played_for_a_friend_in_a_private_window_cannot_be_brought_to_the_table(change, way):
    world, *phones = in_play()
    mover, other = mover_and_other(phones)
    private, code, secret = Tab(f"#{other.code}", thinker=hasty), other.code, other.save.online.secret
    if change == "move":
        private.play(1)
    else:
        private.click("open menu", "open seats")
        private.fill(f"kind-{mover.save.mine[0]}", "easy")
        private.click("reseat")
    other.go("#" + codec.encode(private.match.record, "00" * 16 if way == "invitation" else ""))
    assert "no player here is known to have made" in other.notices
    world.wait(5)
    assert (mover.code, [(save.code, save.online.secret) for save in other.saves]) == (code, [(code, secret)])


def test_a_player_who_has_lost_their_storage_is_let_back_in_and_everyone_is_told():
    world, ann, bob, cat = in_play(players=3, moves=24)
    invitation, ids = bob.invitation, [claim.person for claim in ann.save.online.claims]
    bob.close()
    cat.close()
    bob = world.phone(invitation)
    bob.ask(1, "Bob")
    assert bob.notices == "You have asked for Bob’s seat. A player at the table must agree."
    assert "Another device asks for Bob’s seat. It gives the name Bob." in ann.notices
    ann.click(*ann.offers("answer 0"))
    ann.reload()
    world.wait(5)
    assert (ann.notices, bob.save.mine) == ("", ())
    bob.ask(1, "Bob")
    ann.agree()
    assert (bob.save.mine, bob.notices) == ((1,), "You now play seat 2.")
    world.relay.events = dict(reversed(world.relay.events.items()))  # the newcomer's post comes first
    cat.reload()
    world.wait()
    assert "You let Bob take seat 2." in ann.notices
    assert "Ann let Bob take seat 2, on another device." in cat.notices
    world.play([ann, bob, cat])
    assert ann.code == bob.code == cat.code
    outside = [event | {"content": ""} for event in world.relay.events.values()]
    assert not [person for person in ids if person in json.dumps(outside)]


def test_a_no_from_the_seats_own_player_ends_the_ask_for_everyone_and_is_told_to_its_maker():
    world, ann, bob = in_play()
    guest = world.phone(ann.invitation)
    guest.ask(0, "Dee")
    ann.click(*ann.offers("answer 0"))
    world.wait(3)
    assert [phone.notices for phone in (ann, bob, guest)] == ["", "", "The player in that seat has said no."]
    world.play([ann, bob], 4)
    guest.ask(0, "Dee")
    assert guest.notices == "You have asked for Ann’s seat. A player at the table must agree."
    bob.agree()
    assert (ann.save.mine, guest.save.mine) == ((), (0,))


@pytest.mark.parametrize("seed", range(4))
def test_a_friends_yes_that_crosses_that_no_stands_on_every_device(seed):
    world = World(seed=seed)
    ann, bob = world.table()
    world.play([ann, bob], 4, pause=2)
    guest = world.phone(ann.invitation)
    guest.ask(0, "Dee")
    ann.click(*ann.offers("answer 0"))
    bob.click(*bob.offers("answer 1"))
    world.wait(5)
    world.play([guest, bob], 6)
    assert [phone.save.mine for phone in (ann, bob, guest)] == [(), (1,), (0,)]
    assert ann.code == bob.code == guest.code
    assert "said no" not in guest.notices


def test_a_handover_is_told_once_and_never_credited_to_whoever_has_since_taken_the_givers_seat():
    world, ann, bob, cat = in_play("wunderkammer", 3)
    bob.close()
    dee, new = world.phone(ann.invitation), world.take_over(1, ann)
    assert "Move delivered" not in new.text
    dee.ask(0, "Dee")
    cat.agree()
    world.play([dee, new, cat], 9)
    moved = "Seat 2 has moved to another device, where Bob plays it."
    assert cat.notices == f"You let Dee take seat 1. {moved}"
    assert dee.notices == f"You now play seat 1. {moved}"


def test_two_players_who_each_let_someone_take_the_others_seat_end_at_one_table():
    world, ann, bob = in_play()
    guests = [world.phone(ann.invitation) for _ in range(2)]
    for seat, guest in enumerate(guests):
        guest.ask(seat)
    ann.click(*ann.offers("answer 1 1"))
    bob.click(*bob.offers("answer 1 0"))
    world.wait(5)
    world.play(guests)
    assert [phone.save.mine for phone in (ann, bob, *guests)] == [(), (), (0,), (1,)]
    assert len({phone.code for phone in (ann, bob, *guests)}) == 1


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
@pytest.mark.parametrize("pause", [0, 5])
def test_if_those_two_were_cut_off_their_guests_are_asked_about_each_other(order, pause):
    world, *old = in_play()
    invitation, guests = old[0].invitation, []
    for phone in old:
        phone.close()
    for seat, friend in enumerate(reversed(old)):
        world.relay.events.clear()
        friend.reload()
        world.wait(3)
        guests.append(world.take_over(seat, friend))
        world.wait(4)
        friend.close()
        guests[seat].close()
    for guest in guests:
        guest.reload()
    world.wait(5)
    assert "Another device asks for Bob’s seat." in guests[0].notices
    for seat in order:
        guests[seat].click(*guests[seat].offers("answer 1"))
        world.wait(pause)
    for phone in old:
        phone.reload()
    world.wait(10)
    world.play(guests, 6)
    everyone = (*old, *guests, world.phone(invitation))
    assert [phone.save.mine for phone in everyone] == [(), (), (0,), (1,), ()]
    assert len({phone.code for phone in everyone}) == 1


def test_a_seat_outlasts_storage_that_is_cleared_while_the_table_is_open():
    world, ann, bob = in_play()
    bob.store.data.clear()
    bob.send(Stored(None))
    bob.reload()
    world.play([ann, bob])
    assert bob.save.mine == (1,)


def test_only_a_seated_player_starts_the_game_or_changes_a_free_seat():
    world = World()
    ann = world.host("whatnot", 3)
    watcher = world.phone(ann.invitation)
    watcher.click("sit")
    assert not watcher.offers("fill-seats")
    assert "<select" not in watcher.html
    for message in ("fill-seats", "offer 1 easy", "sit 0"):
        watcher.send(message)
    world.wait(5)
    assert (ann.save.free_seats, ann.save.mine, watcher.save.mine) == ([1, 2], (0,), ())


def test_a_claim_that_crosses_the_start_with_bots_loses_and_can_ask_instead():
    world = World()
    ann = world.host()
    bob = world.phone(ann.invitation)
    bob.lose_signal()
    bob.take(1, "Bob")
    bob.play(3)
    ann.click("fill-seats")
    world.play([ann], 6)
    bob.find_signal()
    world.wait(10)
    assert (bob.save.mine, bob.code, bob.notices) == ((), ann.code, "Someone else took that seat first.")
    bob.ask(1, "Bob")
    ann.agree()
    world.play([ann, bob])
    assert (bob.save.mine, bob.code) == ((1,), ann.code)


@pytest.mark.parametrize("seed", range(4))
def test_the_loser_of_a_race_for_the_last_seat_is_told_only_that(seed):
    world = World(seed=seed)
    ann = world.host()
    guests = [world.phone(ann.invitation) for _ in range(2)]
    for guest, name in zip(guests, ("Bob", "Cat"), strict=True):
        guest.take(1, name)
    world.wait(5)
    loser, winner = sorted(guests, key=lambda guest: guest.save.mine)
    assert (loser.notices, winner.notices, ann.notices) == ("Someone else took that seat first.", "", "")
    world.play([ann, winner])
    assert loser.code == ann.code


def test_a_friends_seat_goes_to_a_bot_only_after_a_wait_and_a_question():
    world, *phones = in_play()
    mover, other = mover_and_other(phones)
    seat = mover.save.mine[0]
    world.wait(100)
    other.click("open menu", "open seats")
    other.send(f"to-bot {seat}")
    assert f"open to-bot {seat}" not in other.offers()
    assert other.match.record.people() == [0, 1]
    world.wait(25)
    other.click("open menu", "open seats", f"open to-bot {seat}")
    finish_turn(mover)
    world.wait()
    other.click(f"to-bot {seat}")
    assert other.notices == "The game has moved on, so that seat stays as it is."
    assert other.match.record.people() == [0, 1]


@pytest.mark.parametrize("moves", [0, 6])
def test_a_bot_that_finishes_for_an_absent_player_has_the_result_and_they_are_told(moves):
    world = World()
    phones = [world.host("wunderkammer", name="Sam")]
    phones.append(world.phone(phones[0].invitation))
    phones[1].take(1, "Sam")
    world.wait()
    world.play(phones, moves)
    away, other = mover_and_other(phones)
    [seat] = away.save.mine
    away.close()
    world.wait(125)
    other.give_to_bot(seat)
    world.play([other])
    away.reload()
    world.wait(5)
    assert (away.code, away.notices) == (other.code, "A bot finished the game for you.")
    assert result_names(other.save.summary) == [["Rook", "Sam (B)"], ["Sam (A)", "Magpie"]][seat]
    assert f"made most of the choices in Sam ({'AB'[seat]})’s seat." in other.text
    assert "it does not count in My record" in away.text
    away.go(world.host().invitation)
    world.wait()
    away.take(1)
    assert away.match.seats[1].name == "Sam"


@pytest.mark.parametrize("way", [["open menu", "open seats", "open resign 1"], ["sit"]])
def test_resigning_or_only_watching_asks_first_and_leaves_a_bot_and_no_lobby(way):
    world, ann, bob = in_play()
    for message in way:
        bob.send(message)
    assert "counts as a loss" in bob.text
    bob.click("resign 1")
    world.wait()
    assert (ann.save.free_seats, ann.notices) == ([], "A bot now plays for Bob.")
    bob.click("sit 1")
    world.play([ann, bob])
    assert not ann.match.record.has_resigned(1)
    assert result(bob).mine == (1,)


@pytest.mark.parametrize("leaver", ["leader", "trailer"])
def test_leaving_my_seat_to_a_bot_for_good_is_a_loss_and_no_win_over_a_bot(leaver):
    world, *phones = in_play("wunderkammer", moves=0)
    before_the_last_move(world, phones)
    scores = phones[0].match.scores()
    stays, leaves = sorted(phones, key=lambda p: scores[p.save.mine[0]], reverse=leaver == "trailer")
    seat = leaves.save.mine[0]
    leaves.give_to_bot(seat)
    world.play(phones)
    for phone in phones:
        found = result(phone)
        assert ([s.kind for s in found.seats], found.places[seat], found.assisted) == (
            ["person"] * 2,
            2,
            False,
        )
        assert "left the game to a bot, which counts as a loss." in phone.text
        assert phone.save.summary.winners == (1 - seat,)
    assert (result(leaves).mine, result(stays).mine) == ((seat,), (1 - seat,))


def test_by_link_too_a_seat_left_to_the_expert_at_the_last_is_its_players_loss():
    ann = Tab(thinker=hasty)
    ann.set_up("wunderkammer", ["person", "friend"], ["Ann", "Bob"])
    bob = Tab(ann.copy_link(), thinker=hasty)
    bob.click("sit 1")
    while ann.match.state.round < ann.match.state.rounds:
        for sender, reader in ((bob, ann), (ann, bob)):
            finish_turn(sender)
            reader.go(sender.copy_link())
    bob.click("open menu", "open seats")
    bob.fill("kind-1", "expert")
    bob.click("reseat")
    ann.go(bob.copy_link())
    ann.play()
    bob.go(ann.copy_link())
    for tab, mine in ((ann, (0,)), (bob, (1,))):
        found = result(tab)
        assert (found.seats, found.places) == ((Seat(name="Ann"), Seat(name="Bob")), (1, 2))
        assert (found.mine, found.assisted) == (mine, False)
        assert re.search(r"Ann won with \d+ points?! Bob resigned.", tab.text)
    ann.copy_link()
    assert re.search(r"Ann won with \d+ points?! Bob resigned.", ann.clipboard)


def test_a_seat_counts_for_whoever_made_most_of_its_choices():
    world, ann, bob = in_play("wunderkammer", moves=0)
    before_the_last_move(world, [ann, bob])
    cat = world.take_over(1, ann, "Cat")
    world.play([ann, cat])
    assert (result(bob).mine, result(cat).mine) == ((1,), ())
    assert "does not count in My record" in cat.text
    for phone in (ann, cat):
        assert "Bob made most of the choices in Cat’s seat." in phone.text
        assert "Cat" not in re.search('class="podium".*?</ul>', phone.html)[0]
        phone.go("#/library")
        assert f"Bob {result(ann).scores[1]}" in phone.text
    assert people.load(ann.stored).name(result(ann).people[1]) == "Bob"


def test_a_bots_seat_that_is_taken_at_the_last_stays_the_bots():
    world = World()
    ann = world.host("wunderkammer", 2)
    ann.click("fill-seats")
    while ann.match.state.round < 7:
        world.step([ann])
    bob = world.take_over(1, ann, "Bob")
    world.play([ann, bob])
    assert (result(ann).seats[1].is_bot, result(bob).mine) == (True, ())
    assert "Magpie made most of the choices in Bob’s seat." in bob.text
    assert not re.search("You win|Bob won", bob.text)


def test_two_phones_that_join_as_sam_are_two_people_and_each_stays_one():
    world = World()
    ann = world.host("wunderkammer", 3)
    phones = [ann, world.phone(ann.invitation), world.phone(ann.invitation)]
    for seat in (1, 2):
        phones[seat].take(seat, "Sam")
        world.wait()
    world.play(phones)
    first = result(ann).people
    ann.go("#/invite/wunderkammer")
    ann.click("form players 3", "invite")
    for seat in (1, 2):
        phones[seat].go(ann.invitation)
        world.wait(3)
        phones[seat].take(3 - seat, "Sam")
    world.play(phones)
    assert result(ann).people == (first[0], first[2], first[1])
    for seat, phone in enumerate(phones):
        phone.go("#/record")
        records = phone.model.listing.records
        assert [part.seat for part in records[people.load(phone.stored).owner]] == [seat, -seat % 3]
        assert [len(games) for games in records.values()] == [2] * 3


@pytest.mark.parametrize("when", ["before sitting", "after"])
def test_a_name_typed_in_the_lobby_finds_its_person_and_their_key(when):
    world = World()
    ann, tablet = world.host("whatnot", 3), world.phone()
    tablet.set_up("whatnot", ["person", "person"], ["Mum", "D’Arcy"])
    darcy = tablet.save.people[1]
    tablet.go(ann.invitation)
    world.wait()
    tablet.take(1, "d'arcy" if when == "before sitting" else "")
    world.wait()
    if when == "after":
        tablet.fill("own-name", "d'arcy")
        tablet.click("rename")
        world.wait()
    ann.click("fill-seats")
    world.play([ann, tablet])
    assert result(tablet).people[1] == darcy
    assert result(ann).people[1] == public_key(identity.secret_of(tablet.stored, darcy))


@pytest.mark.parametrize("first_back", ["mover", "friend"])
def test_a_last_move_that_crosses_a_bot_has_one_ending_on_both_sheets_and_in_both_records(first_back):
    world, *phones = in_play("wunderkammer", moves=0)
    mover, other = before_the_last_move(world, phones)
    away = other if first_back == "mover" else mover
    away.lose_signal()
    world.wait(125)
    other.give_to_bot(mover.save.mine[0])
    mover.click(f"move {mover.moves()[-1]}")
    world.wait(5)
    assert mover.scores
    assert other.scores
    assert mover.code != other.code
    away.has_signal = True
    for phone in (away, *phones):
        phone.go("#/home")
        phone.reload()
        world.wait(5)
    [(code, key)] = {(phone.saves[0].code, phone.saves[0].key) for phone in phones}
    match = Match.open(code)
    for phone in phones:
        found = result(phone, key)
        assert (list(found.scores), found.ending) == (match.scores(), match.record.digests()[1])
        assert not any(seat.is_bot for seat in found.seats)


@pytest.mark.parametrize("news", ["ending", "forgotten ending", "rematch"])
def test_what_happened_while_a_friend_was_away_is_on_home_at_their_next_visit(news):
    world, *phones = in_play("wunderkammer", moves=0)
    mover, other = before_the_last_move(world, phones)
    address = other.address
    if news != "rematch":
        other.close()
    finish_turn(mover)
    world.wait(3)
    other.close()
    if news == "rematch":
        mover.click("rematch")
        world.wait()
    mover.go("#/home")
    if news == "forgotten ending":
        world.wait(5)
        world.relay.stop()
        world.relay.start()
        mover.reload()
    world.wait(5)
    other.address = "#/home"
    other.reload()
    other.click("quick whatnot", "#/home")
    world.wait(5)
    assert address in other.offers()
    assert ("A rematch has been started" if news == "rematch" else " won") in other.text
    other.click(address, "#/home")
    assert address not in other.offers()


@pytest.mark.parametrize("store", [{"blocked": True}, {"quota": 0}])
def test_a_table_that_cannot_be_stored_says_so_and_is_no_game_by_link_after_a_reload(store):
    world = World()
    ann = world.host()
    bob = world.phone(ann.invitation, DictStore(**store))
    bob.take(1, "Bob")
    world.play([ann, bob], 12)
    assert "Keep the invitation" in bob.notices
    assert not codec.read(bob.address.split("/")[0]).secret
    bob.reload()
    assert "This is a copy of an online game." in bob.notices
    assert (bob.moves(), bob.save.mine) == ([], ())
    bob.go(ann.invitation)
    world.wait()
    bob.ask(1)
    ann.agree()
    world.play([ann, bob])
    assert bob.code == ann.code


def test_games_in_play_are_followed_before_lobbies_and_the_list_says_which_are_not(monkeypatch):
    monkeypatch.setattr(relaying, "MAX_TABLES", 2)
    world, *phones = in_play()
    mover, other = mover_and_other(phones)
    for _lobby in range(2):
        other.go("#/invite/whatnot")
        other.click("invite")
        world.wait(2)
    other.go("#/library")
    finish_turn(mover)
    world.wait(5)
    assert "Your turn" in other.text
    assert other.text.count("Too many online games to follow") == 1


def test_an_older_export_opens_whole_and_takes_its_seat_only_if_it_is_mine():
    world, key = World(), codec.decode(OLD["code"]).id
    [old] = json.loads(OLD["export"])["games"]
    friends = [
        world.phone(f"#/game/{key}", DictStore(d)) for n, d in enumerate(OLD["devices"]) if [n] != old["mine"]
    ]
    stranger, owner = world.phone(), world.phone()
    for phone in (stranger, owner):
        phone.import_file(OLD["export"].encode())
        assert "Is this your own library?" in phone.notices
        assert (phone.saves[0].code, phone.saves[0].mine) == (OLD["code"], ())
    owner.click(*owner.offers("own-library"))
    for phone in (stranger, owner):
        phone.go(f"#/game/{key}")
    world.play([*friends, owner])
    assert (list(owner.save.mine), stranger.save.mine, stranger.code) == (old["mine"], (), owner.code)


def test_a_resignation_survives_the_code_and_only_the_seats_own_key_can_make_it():
    match = Match.new("wunderkammer", 2, seed=1)
    match.reseat(match.seats, by_link=True)
    seat = match.to_move
    match.choose("pass", STRANGER)
    for key, has_resigned in ((STRANGER, True), (bytes([8]) * 32, False)):
        left = match.copy()
        left.reseat(
            [Seat("easy" if n == seat else "person") for n in (0, 1)], by_link=True, secrets={seat: key}
        )
        assert codec.decode(left.code()).has_resigned(seat) == has_resigned
        left.reseat(match.seats, by_link=True)
        assert not replace(left.record, seats=(Seat("easy"),) * 2).has_resigned(seat)


@pytest.mark.parametrize("way", ["resigned", "late"])
def test_a_seat_that_a_bot_finishes_and_that_counts_for_its_player_is_not_said_not_to(way):
    world, *phones = in_play("wunderkammer", moves=0)
    while way == "late" and phones[0].match.state.round < phones[0].match.state.rounds:
        world.step(phones)
    away, other = mover_and_other(phones)
    [seat] = away.save.mine
    world.wait(125)
    (away if way == "resigned" else other).give_to_bot(seat)
    world.play(phones)
    assert result(away).mine == (seat,)
    assert "does not count" not in away.text
