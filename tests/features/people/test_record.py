"""People, their results and their ratings."""

import json
import re
import unicodedata
from itertools import permutations
from random import Random

import pytest

from tests.support import ROOT
from tests.support.driver import DictStore, Tab, hasty
from tests.support.games import entry, finished, games_in, link, played, seated, tab_at
from tests.support.keys import RESULT_PREFIX
from tests.support.markup import rows_in
from tests.support.network import World
from trinketry.app.effects import LinkKind
from trinketry.engine.coach import rating
from trinketry.engine.coach.rating import Rating
from trinketry.engine.record import Purpose
from trinketry.storage.kinds import people

BOTS = ("person", "easy", "hard")
EXPORT = (ROOT / "tests/samples/export-v1.json").read_bytes()


def named(names, seed, game="wunderkammer"):
    return played(seated(game, ("person",) * len(names), seed, names), seed=seed)


def record(tab, person=None):
    tab.go("#/record")
    if person:
        tab.click(f"person {person}")
    return tab.text


def results_in(tab):
    return {key: json.loads(text) for key, text in tab.store.items(RESULT_PREFIX).items()}


def test_my_record_counts_my_own_games_from_a_release_that_kept_no_results():
    easy = [finished("whatnot", ("person", "easy"), seed) for seed in range(3)]
    hard, solo, friends = (finished("whatnot", kinds) for kinds in (BOTS, ("person",), ("person",) * 3))
    data = entry(hard, played=3, assisted=True) | entry(solo) | entry(friends, (2,), played=4)
    for number, match in enumerate(easy):
        data |= entry(match, played=number)
    data |= entry(finished("whatnot", seed=2), (0, 1, 2)) | entry(finished("whatnot", seed=3), ())
    tab = Tab("#/record", DictStore(data | entry(seated("whatnot"))))

    scores = [*(match.scores()[0] for match in easy), friends.scores()[2]]
    ladder = {row[0].removesuffix(" Next"): row[-2:] for row in rows_in(tab.html, "ladder")}
    assert ladder["Easy"] == ["3", str(sum(0 in match.winners() for match in easy))]
    assert (ladder["Hard"], ladder["Friends"]) == (["0", "0"], ["1", str(int(2 in friends.winners()))])
    assert "6 games finished. 1 was played with help, and is not counted below." in tab.text
    assert f"Best {max(scores)} Mean {sum(scores) / 4:.1f}" in tab.text
    assert f"Solo scores Best {solo.scores()[0]}" in tab.text
    assert "1 shared game has players with no name" in tab.text
    assert games_in(tab.store).items() >= data.items()

    before = tab.text
    tab.go(link(easy[0]))
    tab.copy_link()
    assert record(tab) == before


def test_head_to_head_and_the_family_table_follow_the_places_of_many_games():
    dice, family, data = Random(1), ["Ann", "Ben", "민수", "Dot"], {}
    ahead, wins, games = {pair: [0, 0, 0] for pair in permutations(family, 2)}, {}, {}
    for seed in range(25):
        names = dice.sample(family, 3)
        match = named([name.upper() if seed % 2 else name for name in names], seed)
        data |= entry(match, (0, 1, 2) if seed % 3 else (1,), played=seed)
        for one, other in permutations(range(3), 2):
            mine, theirs = match.state.standing(one), match.state.standing(other)
            ahead[names[one], names[other]][0 if mine > theirs else 1 if mine == theirs else 2] += 1
        for seat, name in enumerate(names):
            wins[name] = wins.get(name, 0) + (seat in match.winners())
            games[name] = games.get(name, 0) + 1
    tab = Tab("#/record", DictStore(data))
    table = {row[0].split()[-1].title(): row[1:3] for row in rows_in(tab.html, "family")}
    assert table == {name: [str(games[name]), str(wins[name])] for name in family}
    for name in family:
        record(tab, name.lower())
        shown = {
            row[0].split()[-1].title(): list(map(int, row[1:])) for row in rows_in(tab.html, "head-to-head")
        }
        assert shown == {other: ahead[name, other] for other in family if other != name}


def test_a_game_at_an_online_table_counts_for_each_player_on_each_phone():
    world = World()
    phones = world.table("wunderkammer", 3)
    world.play(phones)
    names = [seat.name for seat in phones[0].match.seats]
    for phone in phones:
        record(phone)
        assert sorted(row[0].split()[-1] for row in rows_in(phone.html, "family")) == sorted(names)


def test_practice_adds_no_result_and_is_marked():
    match = finished("wunderkammer", BOTS)
    tab = tab_at(match, thinker=hasty)
    before = record(tab)
    for start in (f"#/replay/{match.record.id}/{match.choices()[-1]}", link(match, purpose=Purpose.DEAL)):
        tab.go(start)
        if tab.screen == "replay":
            tab.click(f"play-on {match.choices()[-1]}")
        tab.play()
        assert "Practice: it does not count in My record." in tab.text
    assert record(tab) == before
    tab.go("#/library")
    assert tab.text.count("Practice") == 2
    tab.go(f"#/game/{match.record.id}")
    tab.send(f"send copy {LinkKind.DEAL}")
    assert not Tab(tab.clipboard.split()[-1], thinker=hasty).save.practice, "it is new to a friend"


@pytest.mark.parametrize("is_from_old_release", [False, True])
def test_the_first_result_outlives_a_take_back_and_a_delete(is_from_old_release):
    match = finished("whatnot", ("person",))
    if is_from_old_release:
        tab = tab_at(match)
    else:
        tab = tab_at(match.rewound(match.choices()[-1]))
        tab.click(f"move {match.rewound(match.choices()[-1] + 1).transcript()[-1]}")
    key, first = tab.save.key, tab.scores[0]
    for seed in range(30):
        tab.click("undo", "undo confirmed")
        tab.send("undo confirmed")
        tab.send("undo confirmed")
        tab.play(seed=seed)
        if tab.scores[0] != first:
            break
    assert f"Played with help. Your first score, {first} points, is the one that stands." in tab.text
    assert "1 game finished. A rating comes with" in record(tab)
    assert f"Best {first} " in (before := tab.text)
    tab.go("#/library")
    assert "With help" in tab.text
    tab.click(f"delete {key}", "forget-deleted")
    tab.reload()
    assert record(tab) == before


def test_a_game_that_is_deleted_before_it_was_ever_counted_still_counts():
    match = finished("wunderkammer", BOTS)
    tab = Tab("#/library", DictStore(entry(match)))
    tab.click(f"delete {match.record.id}")
    assert "1 game finished." in record(tab)


def test_names_given_after_the_end_count_but_a_stronger_bot_does_not():
    match = finished("wunderkammer", ("person", "person", "easy"))
    tab = tab_at(match, (0, 1))
    tab.click("open menu", "open seats")
    for field, value in {"name-0": "Ann", "name-1": "Ben", "kind-2": "expert"}.items():
        tab.fill(field, value)
    tab.click("reseat")
    record(tab, tab.person("Ben"))
    ladder = {row[0].removesuffix(" Next"): row[-2] for row in rows_in(tab.html, "ladder")}
    assert (ladder["Easy"], ladder["Expert"], len(rows_in(tab.html, "family"))) == ("1", "0", 2)


def test_set_up_offers_known_people_who_keep_their_colours_in_any_seat():
    tab = Tab(thinker=hasty)
    tab.set_up("whatnot", ["person"] * 2, ["Ann", "Ben"])
    assert tab.shown.root["data-colours"] == ""
    tab.go("#/new/wunderkammer")
    tab.click("form person Ben", "form person Ann", "form person Ben", "form person Ben", "start")
    assert [tuple(seat) for seat in tab.match.seats] == [("person", "Ben"), ("person", "Ann"), ("easy", "")]
    assert tab.shown.root["data-colours"] == "0:1 1:0"


def test_no_two_seats_ever_share_a_colour():
    dice = Random(3)
    for _ in range(200):
        known = people.People({name: people.Person(name, dice.randrange(5)) for name in "abcde"})
        seats = seated(
            "wunderkammer", ("person",) * (n := dice.randint(2, 5)), 1, dice.choices("abcdexy", k=n)
        ).seats
        colours = known.colours(seats, ())
        assert len(set(colours) & set(range(5))) == n
        assert seats[0].name in "xy" or colours[0] == known.entries[seats[0].name].colour


def test_choosing_someones_colour_gives_them_a_free_one():
    tab = Tab(thinker=hasty)
    tab.set_up("whatnot", ["person"] * 2, ["Ann", "Ben"])
    tab.play()
    record(tab)
    tab.click("edit-person", "colour 1")
    assert "Also given a new colour: Ben." in tab.notices
    assert {p.name: p.colour for p in tab.model.listing.people.known().values()} == {"Ann": 1, "Ben": 0}


def test_a_new_name_and_colour_reach_the_next_table():
    tab = Tab(thinker=hasty)
    tab.go("#/new/whatnot")
    tab.fill("name-0", "Ann")
    tab.click("start")
    tab.play()
    record(tab)
    tab.click("edit-person")
    tab.fill("new-name", "Annie")
    tab.click("colour 4", "rename-person")
    tab.go("#/new/whatnot")
    assert 'value="Annie"' in tab.html
    tab.go("#/home")
    assert "Annie and 2 bots" in tab.text
    assert 'data-colours="0:4"' in tab.html
    tab.click("quick whatnot")
    assert tab.match.seats[0].name == "Annie"


def test_the_record_opens_on_the_person_last_chosen_until_someone_finishes_a_game():
    tab = Tab("", DictStore(entry(named(["Ann", "Ben", "Cat"], 1), (0, 1, 2))))
    record(tab, "cat")
    tab.reload()
    assert tab.model.listing.person == "cat"
    tab.store.data |= entry(named(["Ben", "Ann", "Cat"], 2), (0, 1, 2), played=tab.model.listing.now + 60)
    tab.reload()
    assert tab.model.listing.person == "ben"


def test_a_pawn_bears_the_whole_first_letter_however_the_name_is_stored():
    name = unicodedata.normalize("NFD", "민수")
    tab = Tab("#/record", DictStore(entry(named([name, "Ben", "Cat"], 1), (0, 1, 2))))
    assert ">민</text>" in tab.html


def test_a_rename_joins_two_records_and_can_be_undone_as_can_forgetting():
    data = entry(named(["Ann", "Ben", "Cat"], 1)) | entry(named(["Anne", "Ben", "Cat"], 2))
    tab = Tab("", DictStore(data | entry(finished("wunderkammer", BOTS))))
    for person in ("anne", ""):
        tab.go("#/record")
        tab.click(f"person {person}".strip(), "edit-person")
        tab.fill("new-name", " ann ")
        tab.click("rename-person", "join ann")
    assert "3 games finished" in tab.text
    assert tab.offers("person") == ["person ann", "person ben", "person cat"]
    tab.click("edit-person", "separate anne")
    assert "2 games finished" in record(tab, "ann")
    tab.click("edit-person")
    tab.fill("new-name", "Annie")
    tab.click("colour 4", "rename-person", "edit-person")
    tab.fill("new-name", "Ann")
    tab.click("rename-person", "edit-person", "forget-person")
    assert "person ann" not in tab.offers()
    tab.click("separate ann")
    assert "2 games finished" in record(tab, "ann")
    assert people.load(tab.stored).entries["ann"][:2] == ("Ann", 4)


def test_results_and_people_merge_on_import_in_either_order_and_the_first_result_stands():
    match = finished("wunderkammer", BOTS)
    other_ending = played(match.rewound(5), seed=9)
    one = Tab("", DictStore(entry(match, played=5) | entry(named(["Ann", "Ben", "Cat"], 1))))
    two = Tab("", DictStore(entry(other_ending, played=9) | entry(named(["Ben", "Dot", "Ann"], 2))))
    files = one.export(), two.export()
    one.import_file(files[1])
    two.import_file(files[0])
    assert [r | {"people": 0} for _key, r in sorted(results_in(one).items())] == [
        r | {"people": 0} for _key, r in sorted(results_in(two).items())
    ]
    assert results_in(two)[RESULT_PREFIX + match.record.id]["scores"] == match.scores()
    assert people.load(one.stored).known().keys() > {"", "ann", "ben", "cat", "dot"}
    before = dict(one.store.data)
    one.import_file(files[1])
    assert one.store.data == before


def test_the_order_of_an_exports_keys_does_not_change_the_order_of_people():
    file = Tab("#/record", DictStore(entry(named(["Dot", "Ann", "Cat"], 1)))).export()
    orders = []
    for data in (file, json.dumps(json.loads(file), sort_keys=True).encode()):
        tab = Tab()
        tab.import_file(data)
        orders.append(list(people.load(tab.stored).known()))
    assert orders == [["ann", "cat", "dot"]] * 2


def test_a_named_owners_games_stay_theirs_on_another_owners_device():
    ann, ben = (Tab("", DictStore(entry(finished("wunderkammer", BOTS, seed)))) for seed in (1, 2))
    ann.go("#/record")
    ann.click("edit-person")
    ann.fill("new-name", "Ann")
    ann.click("rename-person")
    record(ben)
    ben.import_file(ann.export())
    assert "1 game finished" in record(ben, ben.person("Ann"))
    ben.click("person")
    assert "1 game finished" in ben.text


def test_an_export_of_the_first_release_gives_its_record():
    tab = Tab()
    tab.import_file(EXPORT)
    text = record(tab)
    assert "The Whatnot Cabinet 1 game finished." in text
    assert "Solo scores Best 13 Mean 13.0" in text
    assert "with First deck 1 game finished. 1 was played with help, and is not counted below." in text


def test_damaged_results_people_and_puzzles_are_left_out_and_break_no_screen():
    source = Tab("", DictStore(entry(named(["Ann", "Ben", "Cat"], 1))))
    file = json.loads(source.export())
    [(key, sound)] = file["results"].items()
    junk = [None, -1, 1e400, "\ud800", [], [[]], {}, [9], [{"bids": "x"}] * 3, True, 2**70]
    for field in sound:
        for value in junk:
            person = file["people"]["people"]["ann"] | {"colour": value, "same_as": value}
            parts = {
                "results": {key: sound | {field: value}},
                "puzzles": {"0" * 8: {"version": 1, "solved": value}},
            }
            tab = Tab()
            tab.import_file(
                json.dumps(
                    file | parts | {"games": [], "people": {"version": 1, "people": {"ann": person}}}
                ).encode()
            )
            assert "Left out as damaged" in tab.notices
            assert "My record" in record(tab)


def test_the_sheet_shows_the_change_in_rating_that_the_record_then_has():
    tab = Tab(thinker=hasty)
    tab.set_up("wunderkammer", BOTS)
    tab.play()
    first = re.search(r"Your rating: about (\d+)\.", tab.text)[1]
    tab.now += 60
    tab.click("rematch")
    tab.play()
    shown, change = re.search(r"Your rating: about (\d+) \(([+−]\d+)\)", tab.text).groups()
    assert int(shown) - int(change.replace("−", "-")) == int(first)
    assert f"Rating about {shown}" in record(tab)
    [level] = [row[0].split()[0].lower() for row in rows_in(tab.html, "ladder") if "Next" in row[0]]
    anchors = rating.scale_of("wunderkammer", "grand").anchors
    assert anchors[level] <= max(int(shown) + 100, anchors["easy"])
    tab.click(f"challenge wunderkammer {level} grand")
    assert tab.match.game.box.key == "grand"
    assert [seat.kind for seat in tab.match.seats] == ["person", level, level]


def test_a_win_never_lowers_a_rating_and_every_game_narrows_its_doubt():
    dice = Random(5)
    for _ in range(300):
        ratings = [Rating(dice.uniform(600, 2000), dice.uniform(70, 350)) for _ in range(3)]
        scores = dice.sample(range(20), 3)
        places = [1 + sum(other > score for other in scores) for score in scores]
        after = [
            rating.after_game(rating.scale_of("wunderkammer"), ratings, scores, places, seat)
            for seat in range(3)
        ]
        assert after[places.index(1)].value >= ratings[places.index(1)].value
        assert after[places.index(3)].value <= ratings[places.index(3)].value
        assert all(new.deviation < old.deviation for new, old in zip(after, ratings, strict=True))


def test_another_tabs_result_appears_in_an_open_record():
    watching = Tab("#/record")
    playing = Tab("", watching.store, thinker=hasty)
    playing.set_up("wunderkammer", BOTS)
    playing.play()
    watching.hear()
    assert "1 game finished" in watching.text
