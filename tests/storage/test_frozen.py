"""What each release stored and exported. Every later one must read it, so never remake the samples."""

import json
import re
from datetime import date

import pytest
from nostr_sdk import Keys

from tests.support import ROOT, second_reader
from tests.support.driver import DictStore, Tab
from tests.support.markup import rows_in
from tests.support.network import World
from trinketry import Match
from trinketry.cli.cipher import SdkCipher
from trinketry.engine import boxes, codec
from trinketry.engine.record import Setting
from trinketry.online import keys
from trinketry.storage.kinds.daily_results import DAILY_RESULTS, DailyResult
from trinketry.storage.kinds.identity import KEYS
from trinketry.storage.kinds.relay_bans import RELAY_BANS
from trinketry.storage.kinds.save import SAVES, Summary

STORAGE = json.loads((ROOT / "tests/samples/storage-v1.json").read_text())
EXPORT = (ROOT / "tests/samples/export-v1.json").read_bytes()

# For each key: the game, its scores, my seats, whether there was help, and the date of a daily deal.
GAMES = {
    "401a3a3fb2be": ("whatnot", [13], (0,), False, "2027-03-14"),
    "acb9241773ea": ("wunderkammer", [6, 13, 9], (0,), True, "2027-03-14"),
    "9b1af2e07550": ("whatnot", [1, 0, 2], (1,), False, ""),
    "f2fbeda9c2be": ("wunderkammer", [1, 1, 0], (1,), False, ""),
}
RESULTS = {
    "whatnot/2027-03-14": DailyResult("401a3a3fb2be", 1, False, 13, 1, 34),
    "wunderkammer/2027-03-14": DailyResult("acb9241773ea", 1, True, 6, 3, 9),
}


@pytest.mark.parametrize("source", ["storage", "export"])
def test_the_samples_open_to_the_same_games_and_results(source):
    tab = Tab("#/home", DictStore(STORAGE if source == "storage" else ()), today=date(2027, 3, 14))
    if source == "export":
        tab.import_file(EXPORT)
        assert tab.notices.startswith("Added: 4 games, 2 daily results")
    assert {save.key for save in tab.saves} == GAMES.keys()
    for key, expected in GAMES.items():
        tab.go(f"#/game/{key}")
        match, save = tab.match, tab.save
        assert (match.game.name, match.scores(), save.mine, save.assisted, save.daily) == expected
        assert bool(tab.moves()) == match.by_link
    assert [seat.name for seat in match.seats] == ["Ann", "민수", ""]
    assert tab.stored[DAILY_RESULTS].every() == RESULTS


def test_the_sample_storage_resumes_its_game_and_lesson_with_its_settings():
    tab = Tab("", DictStore(STORAGE))
    assert (tab.address, tab.model.settings["theme"]) == ("#/game/f2fbeda9c2be", "dark")
    tab.go("#/lesson/whatnot")
    assert tab.match.moves_made == 2
    assert tab.store.data == STORAGE | tab.store.items(KEYS.key())  # a game by link needs a key


def test_the_sample_storage_still_exports_as_the_sample_file():
    exported = json.loads(Tab("", DictStore(STORAGE)).export())
    assert exported.pop("results").keys() == {"401a3a3fb2be", "acb9241773ea"}
    assert exported.pop("people")["people"].keys() == {""}
    assert exported.pop("owner")
    sample = json.loads(EXPORT)
    assert sorted(exported.pop("games"), key=str) == sorted(sample.pop("games"), key=str)
    assert exported == sample


def test_the_examples_in_the_docs_are_read_as_written():
    text = (ROOT / "docs/formats.md").read_text(encoding="utf-8")
    save, result = map(json.loads, re.findall(r"```json\n(.*?)```", text, re.DOTALL))
    assert SAVES.from_json("", save).summary == Summary.of(Match.open(save["code"]))
    assert save.keys() == SAVES.from_json("", save).to_json().keys()
    assert DAILY_RESULTS.to_json(DAILY_RESULTS.from_json("", result)) == result


STAMPED = json.loads((ROOT / "tests/samples/stamps-v1.json").read_text())


def test_the_sample_with_stamps_keeps_them_and_its_save_and_address_keep_their_marks():
    record = codec.decode(STAMPED["code"])
    assert codec.encode(record) == STAMPED["code"]
    assert record.stamps == {(Setting.KIND, 2): 2, (Setting.ORDERS, 0): 4, (Setting.ORDERS, 1): 1}
    assert (list(record.orders), record.seats[2].kind) == ([1], "easy")
    assert record.rematch().id == STAMPED["rematch"]["id"]
    assert record.rematch().seed == STAMPED["rematch"]["seed"]
    saved = Tab(f"#/game/{record.id}", DictStore(STAMPED["storage"])).save
    assert (saved.mine, saved.stand_ins, saved.unsent) == ((0,), (2,), True)
    held = Tab(STAMPED["address"], DictStore(blocked=True)).save
    assert (held.mine, held.assisted, held.unsent) == ((0,), True, True)


ONLINE = json.loads((ROOT / "tests/samples/online-v1.json").read_text())


def test_the_sample_online_table_keeps_its_seat_and_its_slot_and_is_posted_again():
    record, secret, _maker = codec.read(ONLINE["invitation"])
    world = World()
    phone = world.phone(f"#/game/{record.id}", DictStore(ONLINE["storage"]))
    member, stored = phone.save.online, json.loads(ONLINE["post"])
    assert (phone.code, phone.save.mine, member.secret) == (stored["code"], (1,), secret)
    assert sorted(list(c[:4]) for c in member.claims if c.is_unsigned) == [
        row[:4] for row in stored["claims"]
    ]
    assert [[seat, *moved] for seat, moved in member.moved.items()] == stored["moved"]
    assert member.for_rematch().secret == ONLINE["rematch_secret"]
    assert Keys.parse(keys.post_key(secret)).public_key().to_hex() == ONLINE["public_key"]

    [event] = world.relay.events.values()
    assert event["tags"][0] == ["d", ONLINE["slot"]]
    assert world.phone(f"#{ONLINE['invitation']}").code == phone.code


@pytest.mark.slow
@pytest.mark.parametrize("index", range(2))
def test_online_games_in_progress_at_5871e02_go_on_with_everyone_in_their_seat(index):
    sample = json.loads((ROOT / "tests/samples/devices-5871e02.json").read_text())["online"][index]
    world, key = World(), codec.decode(sample["code"]).id
    phones = [world.phone(f"#/game/{key}", DictStore(storage)) for storage in sample["devices"]]
    seats = [tuple(json.loads(storage[f"trinketry:game:{key}"])["mine"]) for storage in sample["devices"]]
    assert {phone.code for phone in phones} == {sample["code"]}
    assert not any(phone.notices for phone in phones)
    world.play(phones)
    assert len({phone.code for phone in phones}) == 1
    assert [phone.save.mine for phone in phones] == seats
    assert phones[0].match.record.continues(codec.decode(sample["code"]))


BOXED = json.loads((ROOT / "tests/samples/boxes-v1.json").read_text())


def test_the_sample_codes_with_boxes_open_to_the_same_games():
    for game in BOXED["games"]:
        match = Match.open(game["code"])
        assert (" / ".join(match.transcript()), match.scores()) == (game["transcript"], game["scores"])
        assert match.code() == game["code"]
        assert game["box"] is None or boxes.to_json(match.game.box) == game["box"]


def test_the_sample_box_comes_from_its_link_its_storage_and_its_export_and_the_pad_from_storage():
    linked, stored, imported = Tab(f"#{BOXED['link']}"), Tab("#/pad", DictStore(BOXED["storage"])), Tab()
    imported.import_file(BOXED["export"].encode())
    for tab in (linked, stored, imported):
        assert json.loads(tab.export())["boxes"] == [BOXED["games"][2]["box"]]
    stored.go("#/pad")
    assert "Ann" in stored.text
    assert stored.scores == [4, 0]  # a crown, the Wonder and space 2


def test_the_sample_game_whose_box_is_stored_apart_opens_with_its_box():
    sample = json.loads((ROOT / "tests/samples/shared-box-v1.json").read_text())
    tab = Tab("#/library", DictStore(sample["storage"]))
    tab.click(*tab.offers("#/game/"))
    assert tab.code == sample["code"]
    assert not tab.match.game.box.is_built_in


def test_the_example_of_a_box_in_the_docs_plays():
    [text] = re.findall(r"```json\n(.*?)```", (ROOT / "docs/boxes.md").read_text(encoding="utf-8"), re.DOTALL)
    assert len(Match.new("whatnot", 2, box=json.loads(text)).state.cards) == 5


RECORD = json.loads((ROOT / "tests/samples/record-v1.json").read_text())


@pytest.mark.parametrize("source", ["storage", "export"])
def test_the_sample_record_keeps_its_people_results_puzzles_and_late_deal(source):
    tab = Tab("#/home", DictStore(RECORD["storage"] if source == "storage" else ()), today=date(2027, 3, 14))
    if source == "export":
        tab.import_file(json.dumps(RECORD["export"]).encode())
    else:
        assert tab.model.seen_tips == {"opener", "no-change", "larger-bids"}
    tab.go("#/record")
    tab.click("person ann")  # who played as Annie
    assert tab.model.listing.people.entries["ann"].colour == 3
    assert [row[1:] for row in rows_in(tab.html, "head-to-head")] == [["1", "0", "0"]]
    assert "Bidding 4.1 Picking items 3.8 Choosing ends 2.2" in tab.text
    tab.go("#/puzzles")
    assert "2 mistakes to put right" in tab.text
    progress = tab.model.listing.puzzles
    assert (list(progress["c591c56b"].solved), list(progress["1bf0d49b"].missed)) == (["ann"], ["ann"])
    late = DailyResult("851cc35186bd", 4, False, 6, 3, 9, late=True, marks="121101")
    assert tab.stored[DAILY_RESULTS].every() == {"wunderkammer/2027-03-10": late}
    assert [save.key for save in tab.saves if save.practice] == ["282b8ea28936"]


SIGNED = json.loads((ROOT / "tests/samples/online-v2.json").read_text())


@pytest.mark.parametrize("link", ["invitation", "invitation_with_maker", "watch_link"])
def test_the_sample_events_give_their_table_to_its_invitation_and_its_watch_link(link):
    world = World()
    world.cipher = SdkCipher()
    for event in SIGNED["events"]:
        world.relay.store(event)
    phone = world.phone(f"#{SIGNED[link]}")
    assert phone.code == SIGNED["code"]
    assert [claim.person for claim in phone.save.online.holders.values()] == SIGNED["holders"]
    ours, found = phone.save.online, second_reader.read(SIGNED[link])
    assert (ours.secret, ours.maker) == (found["secret"], found.get("maker", ""))
    assert ours.maker == (SIGNED["holders"][0][:16] if link == "invitation_with_maker" else "")


def test_the_sample_device_keeps_its_seat_key_people_result_and_bans_and_its_export_has_no_seat():
    key, store = codec.decode(SIGNED["code"]).id, DictStore(SIGNED["storage"])
    phone, other = World().phone(f"#/game/{key}", store), Tab()
    assert (phone.code, phone.save.mine, phone.save.online.signer) == (
        SIGNED["code"],
        (0,),
        SIGNED["holders"][0],
    )
    assert phone.stored[RELAY_BANS].get() == {"wss://relay.example": 1_800_003_600}
    other.import_file(json.dumps(SIGNED["export"]).encode())
    assert [save.mine for save in other.saves if save.key == key] == [()]
    for tab in (phone, other):
        tab.go("#/record")
        assert sorted(row[0].split()[-1] for row in rows_in(tab.html, "family")) == ["Ann", "Bob"]
