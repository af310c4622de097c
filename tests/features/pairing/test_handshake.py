"""Pairing itself: who gets the key, and what happens when it goes wrong."""

import json
from random import Random

import pytest

from tests.features.clubs import clubs
from tests.features.pairing.pairing import answer, check_code, confirm, pair, show_code
from tests.support import ROOT
from tests.support.driver import DictStore, Tab
from tests.support.network import World
from trinketry.app import effects as fx
from trinketry.cli.cipher import SdkCipher
from trinketry.engine import link as codes
from trinketry.engine.public_key import public_key, shared_secret
from trinketry.online import keys
from trinketry.online.pairing import handshake
from trinketry.online.pairing.handshake import LAST_WORD, LIFE, Guest, Host
from trinketry.online.pairing.mail import Parts, in_parts
from trinketry.online.traffic import Letter
from trinketry.storage.kinds import identity
from trinketry.storage.kinds.pairings import PAIRINGS


def keys_of(phone):
    return set(identity.by_public_id(phone.stored).values())


def half_way():
    world = World()
    first = world.phone()
    link = show_code(first)
    return world, first, answer(world.phone(), link), link


def test_someone_who_never_pairs_dials_nobody_and_home_has_no_entry():
    world = World()
    phone = world.phone("#/home")
    assert not phone.offers("#/pair")
    phone.click("open settings", "#/pair", "pair-show")
    assert "Type a name first" in phone.notices
    world.wait(60)
    assert world.relay.dials == 0


def test_the_key_goes_only_once_both_have_confirmed_and_the_code_opens_none_of_it():
    world = World()
    world.cipher = SdkCipher()
    first = world.phone()
    second = answer(world.phone(), link := show_code(first))
    assert second.address == "#/pair"
    assert not any("TKY" in c.address for c in second.commands if isinstance(c, fx.Navigate))
    second.click(*second.offers("pair-as"))
    world.wait(5)
    assert not keys_of(second) | keys_of(first)
    first.click("pair-confirm")
    world.wait(2)
    [key] = keys_of(second)
    assert keys_of(first) == {key}
    assert all("Paired as Ann" in phone.text for phone in (first, second))
    read_key = keys.read_key(handshake.secret_in(codes.find(link)))
    opened = [world.cipher.open(read_key, json.dumps(event)) for event in world.relay.events.values()]
    assert sorted(text.split()[1] for text in opened if text) == ["answer", "closed"]
    stored = json.dumps(list(world.relay.events.values())) + second.export().decode()
    secret = second.stored[PAIRINGS].get(public_key(key)).secret
    assert not any(text in stored for text in (key.hex(), public_key(key), secret))


def test_of_two_answers_only_the_first_gets_a_check_code_and_cancelling_gives_neither_the_key():
    world, first, stranger, link = half_way()
    own = answer(world.phone(), link)
    assert check_code(first) == check_code(stranger) is not None
    assert check_code(own) is None
    assert "has been answered already" in own.text
    stranger.click(*stranger.offers("pair-as"))
    first.click("pair-cancel")
    first.send("pair-confirm")
    world.wait(2)
    assert "no longer works" in stranger.text
    assert not keys_of(stranger) | keys_of(own)
    assert first.lines == own.lines == stranger.lines == {}
    pair(first, own)


def test_two_answers_at_once_pair_one_device():
    world = World(relays=2, lag=0.2)
    first, *others = (world.phone() for _phone in range(3))
    link = show_code(first)
    for phone in others:
        phone.go(link)
    world.wait(4)
    loser, winner = sorted(others, key=lambda phone: bool(check_code(phone)))
    confirm(first, winner)
    world.wait(3)
    assert keys_of(winner) == keys_of(first) != keys_of(loser) == set()


def test_a_guest_takes_no_key_but_the_one_that_was_committed_to_and_a_host_none_that_is_off_the_curve():
    def deliver(sender, receiver):
        for slot, text in sender.texts()[secret].items():
            receiver.read(Letter(1, secret, slot, 0, text))

    secret = "ab" * 16
    host, impostor, guest = Host(secret, 0, ""), Host(secret, 0, ""), Guest(secret, 0)
    host.read(Letter(1, secret, "x", 0, "pair1 answer " + "f" * 64))
    for sender, receiver in ((host, guest), (guest, impostor), (impostor, guest)):
        deliver(sender, receiver)
    assert (host.check_code, guest.check_code) == ("", "")
    deliver(guest, host)
    deliver(host, guest)
    assert host.check_code == guest.check_code != ""


def test_diffie_hellman_agrees_with_multiplying_the_keys():
    three, five, fifteen = (number.to_bytes(32) for number in (3, 5, 15))
    assert shared_secret(three, bytes.fromhex(public_key(five))).hex() == public_key(fifteen)


def test_a_code_works_once():
    world, first, second, link = half_way()
    confirm(first, second)
    late = answer(world.phone(), link)
    assert "no longer works" in late.text
    assert not keys_of(late)


def test_a_code_expires_even_with_an_answer_waiting_and_then_nobody_stays_connected():
    world, first, second, link = half_way()
    second.click(*second.offers("pair-as"))
    first.clock_error = LIFE  # no timer has fired, as on a phone that slept
    first.click("pair-confirm")
    world.wait(1)
    assert "Five minutes have passed" in first.text
    assert "no longer works" in second.text
    assert "no longer works" in answer(world.phone(), link).text
    assert (keys_of(second), first.lines, second.lines) == (set(), {}, {})


def test_a_reload_of_the_first_device_ends_it_and_the_second_gives_up_in_time():
    world, first, second, _link = half_way()
    first.reload()
    second.click(*second.offers("pair-as"))
    world.wait(LIFE + 1)
    assert "Five minutes have passed" in second.text
    assert (keys_of(second), first.lines, second.lines) == (set(), {}, {})
    pair(first, second)


def test_a_reload_of_the_second_device_leaves_the_first_saying_that_it_is_not_paired():
    world, first, second, link = half_way()
    second.click(*second.offers("pair-as"))
    world.wait()
    second.reload()
    assert "answered already" in answer(second, link).text
    first.click("pair-confirm")
    world.wait(LIFE)
    assert "Not yet paired as Ann" in first.text
    pair(first, second)
    first.go("#/pair")
    assert "Paired as Ann" in first.text


def test_a_full_store_changes_nothing_and_pairing_goes_on_once_there_is_room():
    world = World()
    first, second = world.phone(), world.phone()
    clubs.start(second, "Ann")
    answer(second, show_code(first))
    before = dict(second.store.data)
    second.store.quota = second.store.size() + 200  # for the former key, and not the pairing
    confirm(first, second)
    assert "nothing has changed" in second.notices
    assert second.store.data == before
    assert "Paired" not in first.text
    second.store.quota = None
    second.click(*second.offers("pair-as"))
    world.wait(2)
    assert "Paired as Ann" in first.text
    assert keys_of(first) == keys_of(second)


def test_with_no_relay_both_say_so_and_go_on_when_one_is_back():
    world = World()
    world.relay.stop()
    first = world.phone()
    second = answer(world.phone(), link := show_code(first))
    assert all("No relay is working" in phone.text for phone in (first, second))
    world.relay.is_up = True
    world.wait(10)
    confirm(first, second)
    assert keys_of(first) == keys_of(second) != set()
    assert "no relays" in Tab(link).text
    world.relay.stop()
    answer(third := world.phone(), link).clock_error = LIFE + LAST_WORD
    third.send("pair-check-time")
    assert "Five minutes have passed" in third.text


@pytest.mark.parametrize(
    ("payload", "words"), [(b"f", "damaged"), (b"f\1abc", "damaged"), (b"f\2" + bytes(16), "newer version")]
)
def test_a_bad_code_says_why_and_dials_nobody(payload, words):
    world = World()
    assert words in world.phone("#" + codes.wrap(payload)).notices
    assert world.relay.dials == 0


def test_parts_join_in_any_order_among_others_and_garbage():
    dice, parts = Random(0), Parts()
    texts = [dice.randbytes(size).hex() for size in (10, 1250, 4000)]
    letters = [Letter(1, "", slot, 0, part) for text in texts for slot, part in in_parts("a", text).items()]
    letters += [Letter(1, "", "a/0", 0, text) for text in ("", "pair2 x", f"pair1 {'0' * 16} 1 wrong")]
    dice.shuffle(letters)
    assert sorted(filter(None, map(parts.add, letters))) == sorted(("a", text) for text in texts)


def test_the_frozen_samples_still_open():
    sample = json.loads((ROOT / "tests/samples/pairing-1.json").read_text())
    world = World()
    world.cipher, world.time = SdkCipher(), sample["time"]
    for event in sample["events"]:
        world.relay.store(event)
    second = world.phone("#/pair", DictStore(sample["storage"]))
    world.wait(2)
    assert "Paired as Ann" in second.text
    assert [save.mine for save in second.saves] == [(0,)]
    clubs.show(second)
    assert clubs.standings(second) == {"Ann": (1, 1), "Bob": (0, 0)}  # with the row of a key that was lost
    assert "no longer works" in answer(second, "#" + sample["code"]).text
