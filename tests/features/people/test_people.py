"""A person is not a name, and a device knows its owner."""

import json

import pytest

from tests.support import ROOT
from tests.support.driver import DictStore, Tab, hasty
from tests.support.games import entry, finished, link, played, seated
from tests.support.markup import rows_in
from trinketry.engine.coach.pack import pack
from trinketry.storage.kinds import identity, people

SAMPLES = ROOT / "tests/samples"


def play(tab, *names, game="wunderkammer", bots=2):
    tab.now += 60
    tab.set_up(game, ["person"] * len(names) + ["easy"] * bots, names)
    said = tab.notices
    tab.play()
    return said


def games_by_name(tab):
    tab.go("#/record")
    known = people.load(tab.stored)
    return {known.label(key): len(games) for key, games in tab.model.listing.records.items()}


def solve_a_puzzle(tab):
    puzzle = pack("whatnot")[1][0]
    tab.go(f"#/puzzle/{puzzle.code}")
    tab.click(f"move {puzzle.solutions[0]}")


@pytest.fixture
def tab():
    return Tab(thinker=hasty)


def test_two_names_that_look_alike_on_one_screen_are_two_people_in_every_game(tab):
    play(tab, "Mum", "mum")
    play(tab, "mum", "Mum")
    assert games_by_name(tab) == {"Mum": 2, "mum (2)": 2}
    seats = [[part.seat for part in games] for games in tab.model.listing.records.values()]
    assert seats == [[0, 1], [1, 0]]
    tab.go("#/new/whatnot")
    tab.click("form person mum (2)", "start")
    assert tab.person("mum (2)") in tab.save.people


@pytest.mark.parametrize(
    "names",
    [("D'Arcy", "D’Arcy"), ("İpek", "ipek"), ("Işık", "ışık"), ("Jo-Ann", "jo‑ann"), ("Ann", " ANN ")],
)
def test_a_typed_name_finds_its_person_on_any_keyboard(tab, names):
    for name in names:
        play(tab, name)
    assert games_by_name(tab) == {names[0]: 2}


def test_a_friend_by_link_with_my_name_keeps_their_own_result():
    match = played(seated("wunderkammer", ("person",) * 2, names=["Sam", "Sam"], by_link=True))
    before_the_end = match.rewound(match.choices()[-1])
    for seat in (0, 1):
        tab = Tab(link(before_the_end))
        tab.click(f"sit {seat}")
        tab.go(link(match))
        tab.go("#/record")
        assert [part.seat for part in tab.model.listing.records[people.OWNER]] == [seat]
        assert len(rows_in(tab.html, "family")) == 2


def test_what_the_owner_did_before_giving_a_name_is_theirs_and_so_is_the_daily_deal(tab):
    solve_a_puzzle(tab)
    play(tab, "")
    assert play(tab, "Ann") == "What was played here with no name now counts for Ann."
    tab.go("#/daily")
    tab.click("daily whatnot")
    assert tab.notices == ""
    tab.play()
    assert games_by_name(tab) == {"Ann": 3}
    tab.go("#/puzzles")
    assert "Solved: 1 of" in tab.text


def test_a_guest_who_is_the_first_to_give_a_name_can_leave_the_owners_games_alone(tab):
    play(tab, "")
    tab.set_up("whatnot", ["person", "easy"], ["Guest"])
    tab.click("separate")
    tab.play()
    play(tab, "Guest")
    assert games_by_name(tab) == {"": 1, "Guest": 2}


def test_a_shared_device_asks_who_plays_the_daily_deal(tab):
    play(tab, "Ann", "Ben")
    tab.go("#/daily")
    tab.click("daily whatnot")
    assert tab.notices == "This game counts for Ann. Is someone else playing?"
    tab.click(f"play-as {tab.person('Ben')}")
    tab.reload()
    tab.play()
    assert games_by_name(tab) == {"Ann": 1, "Ben": 2}


@pytest.mark.parametrize("source", ["today", "export-v1.json"])
def test_another_devices_unnamed_games_are_not_mine_until_i_say_so(tab, source):
    other = Tab("", DictStore(entry(finished("whatnot", ("person",)))))
    solve_a_puzzle(other)
    file = other.export() if source == "today" else (SAMPLES / source).read_bytes()
    play(tab, "")
    for _twice in range(2):
        tab.import_file(file)
    answer = tab.offers("own-library")
    tab.go("#/record")
    assert len(tab.model.listing.records[people.OWNER]) == 1
    assert len(tab.model.listing.records) == 2
    assert "Unnamed player 1" in tab.text
    tab.import_file(file)
    tab.click(*answer)
    tab.go("#/record")
    assert len(tab.model.listing.records) == 1
    assert "Unnamed" not in tab.text
    tab.import_file(file)
    assert not tab.offers("own-library")
    tab.go("#/puzzles")
    assert ("Solved: 1 of" in tab.text) == (source == "today")


def test_my_games_are_still_mine_when_they_come_back_in_a_friends_export(tab):
    play(tab, "")
    friend = Tab()
    friend.import_file(tab.export())
    for key in [key for key in tab.store.data if ":game:" in key or ":result:" in key]:
        del tab.store.data[key]
    tab.reload()
    tab.import_file(friend.export())
    tab.go("#/record")
    assert list(tab.model.listing.records) == [people.OWNER]


def test_namesakes_from_two_devices_are_two_until_they_are_joined(tab):
    other = Tab(thinker=hasty)
    play(other, "Sam")
    play(tab, "Sam")
    tab.import_file(other.export())
    assert games_by_name(tab) == {"Sam": 1, "Sam (2)": 1}
    first, second = tab.person("Sam (you)"), tab.person("Sam (2)")
    tab.click(f"person {second}", "edit-person", f"open join {first}", f"join {first}")
    assert games_by_name(tab) == {"Sam": 2}


def test_renaming_someone_to_a_known_name_asks_before_it_joins_them(tab):
    play(tab, "Ann", "Ben")
    tab.go("#/record")
    tab.click(f"person {tab.person('Ben')}", "edit-person")
    tab.fill("new-name", "ann")
    tab.click("rename-person")
    assert "One person, or two?" in tab.text
    assert people.load(tab.stored).known().keys() == {tab.person("Ann"), tab.person("Ben")}
    tab.click("rename-person apart")
    assert games_by_name(tab) == {"Ann": 1, "ann (2)": 1}


def test_someone_who_is_renamed_is_one_person_under_either_name(tab):
    play(tab, "Ann")
    tab.go("#/record")
    tab.click("edit-person")
    tab.fill("new-name", "Annie")
    tab.click("rename-person")
    play(tab, "Ann")
    play(tab, "Annie")
    assert games_by_name(tab) == {"Annie": 3}


def test_each_person_has_a_key_that_lasts_and_is_in_no_export(tab):
    store = tab.app.library.store
    before_a_name = identity.secret_of(store, people.OWNER)
    tab.set_up("whatnot", ["person", "person"], ["Ann", "Ben"])
    ann, ben = (identity.secret_of(store, identity.person_at(tab.save, seat)) for seat in (0, 1))
    assert ann == before_a_name != ben
    assert identity.secret_of(tab.stored, tab.person("Ben")) == ben
    file = tab.export().decode()
    assert ann.hex() not in file
    assert ben.hex() not in file
    assert "key" not in json.loads(file)
