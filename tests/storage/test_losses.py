"""Ways in which something could be lost, or be called saved when it is not."""

import json
from datetime import timedelta

import pytest

from tests.support import ROOT
from tests.support.driver import TODAY, DictStore, Tab, hasty
from tests.support.games import entry, finished, games_in, many, played, seated
from tests.support.keys import DAILY_PREFIX, GAME_PREFIX, RESULT_PREFIX
from trinketry import Match
from trinketry.storage.kinds import daily_results, people
from trinketry.storage.kinds.daily_results import DAILY_RESULTS
from trinketry.storage.kinds.save import FINISHED_GAMES_KEPT, MAX_GAMES

SAMPLES = ROOT / "tests/samples"
DEVICE = json.loads((SAMPLES / "devices-5871e02.json").read_text(encoding="utf-8"))["device"]
BOX = json.loads(DEVICE["storage"]["trinketry:box:d9da553bfac2"])["box"]


def boxed(seed, box=BOX, name=None):
    return played(Match.new(box["game"], 2, seed=seed, box=box | {"name": name or box["name"]}), seed=seed)


def play_deal(tab, day):
    tab.go(f"#/daily/{day}")
    tab.click("daily whatnot")
    tab.play(seed=tab.now)


def streak(tab):
    return daily_results.streak(tab.stored[DAILY_RESULTS].every().get, "whatnot", TODAY)


def test_a_daily_deal_with_room_for_its_save_alone_gets_its_result_later():
    tab = Tab(thinker=hasty)
    play_deal(tab, TODAY)
    score = tab.scores[0]
    later = Tab("#/home", DictStore(games_in(tab.store)), thinker=hasty)
    assert json.loads(later.store.data[f"{DAILY_PREFIX}whatnot/{TODAY}"])["score"] == score
    assert streak(later) == 1


@pytest.mark.parametrize("late_first", [True, False])
@pytest.mark.slow
def test_a_result_on_time_beats_a_late_one_whichever_is_imported(late_first):
    old_phone, new_phone = Tab(thinker=hasty), Tab(thinker=hasty, now=1_900_000_000)
    for days_ago in range(4, -1, -1):
        old_phone.today = TODAY - timedelta(days_ago)
        play_deal(old_phone, old_phone.today)
    play_deal(new_phone, TODAY - timedelta(1))
    here, there = (new_phone, old_phone) if late_first else (old_phone, new_phone)
    on_time = old_phone.stored[DAILY_RESULTS].every()
    here.import_file(there.export())
    here.go("#/home")
    assert here.stored[DAILY_RESULTS].every() == on_time
    assert streak(here) == 5


def test_old_finished_games_are_cleared_in_one_step_which_keeps_results_and_can_be_undone():
    done = [finished("whatnot", ("person",), seed) for seed in range(FINISHED_GAMES_KEPT + 3)]
    data = many(MAX_GAMES - len(done))
    for number, match in enumerate(done):
        data |= entry(match, played=number)
    tab = Tab("#/home", DictStore(data), thinker=hasty)
    tab.click("quick whatnot")
    assert "The library is full" in tab.notices
    tab.click("#/library")
    assert "Clear 3 old finished games" in tab.text
    tab.click("clear-old")
    assert data.keys() - games_in(tab.store).keys() == {GAME_PREFIX + match.record.id for match in done[:3]}
    assert "clear-old" not in tab.offers()
    tab.click("undo-delete")
    assert games_in(tab.store) == data
    tab.click("clear-old", "forget-deleted", "#/home", "quick whatnot")
    assert tab.screen == "game"
    tab.go("#/record")
    assert f"{len(done)} games finished" in tab.text


def test_a_box_is_stored_once_however_many_games_use_it_and_goes_with_the_last():
    matches, tab = [boxed(seed) for seed in range(4)], Tab()
    data = {key: text for match in matches for key, text in entry(match).items()}
    tab.import_file(Tab("", DictStore(data)).export())
    upgraded = Tab("#/library", DictStore(data))
    for each in (tab, upgraded):
        assert len(each.store.items("trinketry:shared-box:")) == 1
        assert DictStore(games_in(each.store)).size() < DictStore(data).size() / 2
        assert {save.code for save in each.saves} == {match.code() for match in matches}
        assert {game["code"] for game in json.loads(each.export())["games"]} == {m.code() for m in matches}
    tab.click(*tab.offers("delete"))
    tab.reload()
    tab.click(tab.offers("restore")[0])
    assert tab.saves[0].code in {match.code() for match in matches}
    tab.click(*tab.offers("delete"), "forget-deleted")
    assert not tab.store.items("trinketry:shared-box:")


def test_a_best_score_is_compared_only_with_the_same_version_of_a_box():
    plain = {"format": "trinketry-box", "version": 1, "game": "whatnot", "name": "Ours"}
    generous = plain | {"landscape": [9, 9, 9]}
    games = [boxed(1, plain), boxed(2, plain, "Renamed"), boxed(3, generous)]
    data = {key: text for n, match in enumerate(games) for key, text in entry(match, played=n).items()}
    tab = Tab(f"#/game/{games[2].record.id}", DictStore(data))
    assert games[2].scores()[0] > max(match.scores()[0] for match in games[:2])
    assert "Your best" not in tab.text
    tab.go("#/record")
    assert "with Renamed 2 games finished" in tab.text
    assert "with Ours 1 game finished" in tab.text
    tab = Tab("#/record", DictStore(entry(games[0], played=0) | entry(games[2], played=1)))
    assert "Ours, version 1" in tab.text
    assert "Ours, version 2" in tab.text


def test_a_save_whose_summary_lists_nine_bots_is_listed_as_damaged():
    [(key, text)] = entry(seated("whatnot")).items()
    save = json.loads(text)
    save["summary"] |= {"seats": [["easy", ""]] * 9, "scores": [0] * 9}
    tab = Tab("#/home", DictStore({key: json.dumps(save)}))
    tab.visit("#/library")
    assert "Damaged" in tab.text


def test_set_up_is_kept_across_a_visit_to_my_boxes_and_apart_from_an_invitation():
    tab = Tab("#/new/whatnot", relays=["ws://127.0.0.1:1"])
    tab.click("form players 2")
    tab.fill("name-1", "Ben")
    tab.go("#/invite/whatnot")
    tab.click("form players 4")
    tab.go("#/new/wunderkammer")
    tab.paste(json.dumps({"format": "trinketry-box", "version": 1, "game": "whatnot", "name": "Ours"}))
    tab.click("box play", "start")
    assert [tuple(seat) for seat in tab.match.seats] == [("person", ""), ("person", "Ben")]
    assert (tab.match.by_link, tab.match.game.box.name) == (False, "Ours")


def test_an_import_names_the_place_and_cause_of_a_box_that_it_leaves_out():
    tab = Tab()
    file = {"format": "trinketry-library", "version": 1, "games": [], "boxes": [BOX, BOX | {"colour": 1}]}
    tab.import_file(json.dumps(file).encode())
    assert tab.notices.startswith("Added: 1 box. Left out as damaged: 1 box. Number 2 of the file’s boxes: ")
    assert "colour" in tab.notices


@pytest.mark.parametrize("way", ["storage", "export"])
def test_a_whole_device_of_release_5871e02_keeps_its_games_people_and_ratings(way):
    tab = Tab("", DictStore(DEVICE["storage"] if way == "storage" else {}))
    if way == "export":
        tab.import_file(DEVICE["export"].encode())
        tab.click(*tab.offers("own-library"))
    for address in ("#/library", "#/boxes", "#/record"):
        tab.go(address)
    games = {
        s.key: {"mine": list(s.mine), "scores": list(s.summary.scores), "code": s.code} for s in tab.saves
    }
    assert games == DEVICE["games"]
    known = people.load(tab.stored)
    assert DEVICE["records"] == {
        known.name(key): {
            "games": len(parts),
            "wins": sum(part.is_win for part in parts),
            "ratings": {
                game: [round(p.ratings[1].value, 3) for p in parts if p.ratings and p.result.game == game]
                for game in ("whatnot", "wunderkammer")
            },
        }
        for key, parts in tab.model.listing.records.items()
    }
    exported, sample = json.loads(tab.export()), json.loads(DEVICE["export"])
    assert exported["unreadable"] == {}
    assert sorted(exported["boxes"], key=str) == sorted(sample["boxes"], key=str)
    assert exported["daily"] == sample["daily"]
    assert exported["puzzles"].keys() == sample["puzzles"].keys()
    assert len(tab.store.items(RESULT_PREFIX)) == len(sample["results"])
    if way == "storage":
        tab.click(*tab.offers("restore"))
        assert DEVICE["deleted"] in {save.key for save in tab.saves}
