"""The library as a file."""

import gzip
import json

import pytest

from tests.support.driver import DictStore, Tab
from tests.support.games import entry, finished, games_in, link, many, played, seated, tab_at
from tests.support.keys import GAME_PREFIX
from trinketry.storage import backup
from trinketry.storage.kinds.save import MAX_GAMES

NAMED = played(seated("whatnot", names=["민수", "Zoë 🦊", '"O\'Neil"'], by_link=True), 6)
DONE = finished("wunderkammer")
DATA = entry(NAMED, (1,), seen=3, sent=5) | entry(DONE, assisted=True)
FILE = Tab(store=DictStore(DATA)).export()


def report(tab):
    return tab.model.notices[0].text


def facts(tab):
    return sorted(
        (save.to_json() | {"revision": 0, "people": ()} for save in tab.saves), key=lambda save: save["code"]
    )


def changed(**changes):
    return json.dumps(json.loads(FILE) | {"results": {}, "people": None} | changes).encode()


INDENTED = json.dumps(json.loads(FILE), indent=4, ensure_ascii=False, sort_keys=True)


@pytest.mark.parametrize(
    "data",
    [
        FILE,
        INDENTED.encode(),
        INDENTED.encode("utf-8-sig"),
        INDENTED.replace("\n", "\r\n").encode(),
        INDENTED.encode("utf-16"),
        INDENTED.encode("utf-16-be"),
        b"My games:\n```json\n" + FILE + b"```",
        b"\r\n" + FILE + b"\r\n\x1a",
    ],
    ids=["as made", "re-indented", "BOM", "CRLF", "UTF-16", "UTF-16 with no BOM", "in a chat", "padded"],
)
def test_an_export_imports_whole_however_it_was_saved_again(data):
    tab = Tab()
    tab.import_file(data)
    assert report(tab) == "Added: 2 games, 1 result."
    assert facts(tab) == facts(Tab(store=DictStore(DATA)))
    assert len(tab.offers("#/game/")) == 2


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf\n", "empty"),
        (FILE[:-30], "cut short"),
        (gzip.compress(FILE), "compressed"),
        (b"\x89PNG\r\n\x1a\n\x00\x00", "not in UTF-8"),
        (INDENTED.encode("cp1252", errors="replace"), "not in UTF-8"),
        (b'{"games": []}', "not a Trinketry library"),
        (b"[" * 100_000, "nested too deeply"),
        (changed(version=2), "newer version"),
        (changed(games={}), "damaged"),
        (changed(games=[0] * (MAX_GAMES + 1)), "The limit is 2,000"),
        (changed(unreadable=dict.fromkeys(range(MAX_GAMES), "")), "The limit is 2,000"),
        (changed(daily=dict.fromkeys(range(20_001))), "daily results. The limit is 20,000"),
        (FILE.ljust(backup.MAX_BYTES + 1), "The limit is 25 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_imported_names_the_cause_and_changes_nothing(data, cause):
    tab = Tab()
    tab.import_file(data)
    assert cause in tab.notices
    assert tab.store.changes == []


def test_brackets_and_quotes_in_names_do_not_count_as_nesting():
    match, tab = seated("whatnot", names=['\\"' + "[" * 38, "{" * 39 + "\\", "[" * 40]), Tab()
    tab.import_file(tab_at(match).export())
    assert [save.code for save in tab.saves] == [match.code()]


def test_an_import_merges_and_loses_nothing():
    behind, ahead, same, parted, only_here, only_there = (
        played(seated("whatnot", seed=n), 4) for n in range(6)
    )
    here = [behind, played(ahead, 2), same, played(parted, 3, seed=1), only_here]
    there = [played(behind, 2), ahead, same, played(parted, 3, seed=2), only_there]
    tab, other = (Tab(store=DictStore(i for m in side for i in entry(m).items())) for side in (here, there))
    file = other.export()
    tab.import_file(file)
    assert report(tab) == "Added: 2 games. Brought up to date: 1 game. Here already: 2 games."
    assert {save.code for save in tab.saves} == {m.code() for m in (*here[1:], there[0], *there[3:])}

    before = dict(tab.store.data)
    tab.import_file(file)
    assert (report(tab), tab.store.data) == ("Here already: 5 games.", before)


def test_an_import_tells_whose_game_a_link_had_brought():
    tab = Tab(link(DONE))
    tab.import_file(FILE)
    tab.go("#/record")
    assert "1 game finished. 1 was played with help" in tab.text


def test_bad_entries_are_counted_and_the_rest_come_in():
    good = json.loads(FILE)["games"][0]
    illegal = good | {"code": link(NAMED, moves=(0, 0, 0))}
    tab = Tab()
    tab.import_file(changed(games=[None, illegal, good | {"version": 2}, good]))
    assert report(tab) == (
        "Added: 1 game. Left out, as a newer version is needed: 1 game. Left out as damaged: 2 games. "
        "Number 1 of the file’s games: a part of it is missing or wrong. "
        "Number 2 of the file’s games: its code is cut short or changed."
    )
    assert len(games_in(tab.store)) == 1


def test_a_spoilt_summary_is_rebuilt_from_the_code():
    tab = Tab()
    tab.import_file(FILE.replace(b'"person"', b'"Person"').replace(b'"round":', b'"Round":'))
    assert facts(tab) == facts(Tab(store=DictStore(DATA)))


def test_what_cannot_be_read_is_exported_as_it_is_for_a_version_that_can():
    file = Tab(store=DictStore({GAME_PREFIX + "a": "{junk"})).export()
    assert json.loads(file)["unreadable"] == {"a": "{junk"}
    tab = Tab()
    tab.import_file(changed(games=[], unreadable={"a": "{junk", "b": next(iter(DATA.values()))}))
    assert tab.notices.startswith("Added: 1 game. Left out as damaged: 1 game.")


def test_games_that_could_not_be_saved_are_exported_too():
    tab = Tab(link(NAMED), DictStore(blocked=True))
    assert [save["code"] for save in json.loads(tab.export())["games"]] == [NAMED.code()]


def test_a_long_import_lets_the_page_live_between_batches():
    file = Tab(store=DictStore(many(35))).export()
    tab = tab_at(seated("wunderkammer"), (0, 1, 2), holding=True)
    game = tab.address
    tab.import_file(file)
    assert (len(tab.saves), tab.notices) == (11, "Importing: 0 of 35.")
    tab.import_file(FILE)
    tab.go(game)
    tab.click("move pass")
    tab.settle()
    assert (len(tab.saves), report(tab), tab.screen) == (
        38,
        "Added: 37 games, 1 result.",
        "game",
    )


def test_an_import_into_full_storage_claims_only_what_was_stored():
    file = Tab(store=DictStore(many(20))).export()
    tab = Tab(store=DictStore(quota=DictStore(many(6)).size() + 300))
    tab.import_file(file)
    assert report(tab) == "Added: 5 games. Left out, as this browser’s storage is full: 15 games."
    assert len(tab.saves) == len(tab.offers("#/game/")) == 5


def test_an_import_stops_at_the_librarys_limit():
    tab = Tab(store=DictStore(many(MAX_GAMES - 1)))
    tab.import_file(FILE)
    assert tab.notices.startswith("Added: 1 game, 1 result")
    assert report(tab).endswith("Left out, as this device has as many as it can hold: 1 game.")


def test_with_storage_blocked_an_import_costs_each_game_one_try():
    file, tab = Tab(store=DictStore(many(60))).export(), Tab(store=DictStore(blocked=True))
    tries, refuse = [], tab.store.set
    tab.store.set = lambda key, text: (tries.append(key), refuse(key, text))
    tab.import_file(file)
    assert sum(key.startswith(GAME_PREFIX) for key in tries) == 60
    assert "blocks saving" in tab.notices


RESULT = {"version": 1, "key": "gone", "bots": 1, "assisted": False, "score": 20, "place": 1, "par": 30}


def test_a_file_of_daily_results_alone_says_what_became_of_them():
    tab = Tab()
    file = changed(games=[], daily={"whatnot/2027-03-13": RESULT, "whatnot/2027-03-12": {}})
    tab.import_file(file)
    assert tab.notices.startswith("Added: 1 daily result. Left out as damaged: 1 daily result.")
    tab.import_file(tab.export())
    assert report(tab) == "Here already: 1 daily result."


def test_a_branch_too_many_is_not_blamed_on_the_library():
    match = seated("wunderkammer")
    branches = [match.rewound(0) for _ in range(21)]
    for branch, move in zip(branches, match.legal_moves(), strict=False):
        branch.play(move)
    tab = Tab()
    tab.import_file(changed(games=[json.loads(*entry(branch).values()) for branch in branches]))
    assert report(tab) == "Added: 20 games. Left out, as a game can branch only 20 ways here: 1 game."


@pytest.mark.parametrize("day", ["0001-01-01", "0001-01-02", "9999-12-31"])
def test_a_daily_deal_of_any_date_can_be_shown(day):
    game = json.loads(*entry(DONE, daily=day).values())
    tab = Tab()
    tab.import_file(changed(games=[game], daily={f"wunderkammer/{d}": RESULT for d in (day, "0001-01-01")}))
    tab.click(*tab.offers("#/game/"))
    assert f"daily deal for {day}" in tab.text


@pytest.mark.parametrize("way", ["stored", "imported"])
def test_the_largest_counts_that_can_be_read_can_be_written_again(way):
    match = seated("wunderkammer", amendments=2**70 - 1)
    game = json.loads(*entry(match, (0, 1, 2)).values()) | {"revision": 2**53 - 1}
    tab = Tab(store=DictStore({GAME_PREFIX + match.record.id: json.dumps(game)} if way == "stored" else {}))
    tab.import_file(changed(games=[game] if way == "imported" else []))
    tab.click(*tab.offers("#/game/"), "open menu", "open seats")
    tab.fill("name-0", "Ann")
    tab.click("reseat", "move pass")
    tab.reload()
    assert (tab.match.seats[0].name, tab.match.moves_made) == ("Ann", 1)


@pytest.mark.parametrize("where", ["My games", "home"])
def test_the_export_can_be_copied_and_pasted_back(where):
    here, there = Tab("#/library", DictStore(DATA)), Tab("#/library")
    here.click("export copy")
    if where == "home":
        there.paste(f" {here.clipboard}")
    else:
        there.click("open paste-library")
        there.send(*there.offers("import-text"), here.clipboard)
    assert report(there) == "Added: 2 games, 1 result."
    assert facts(there) == facts(here)


def test_the_export_can_be_sent_where_there_is_a_share_sheet():
    assert "export send" not in Tab("#/library", DictStore(DATA)).offers()
    tab = Tab("#/library", DictStore(DATA), can_share=True)
    tab.click("export send")
    sent = tab.commands[-1]
    assert (sent.text.encode(), sent.file) == (tab.export(), "trinketry-2027-03-14.txt")
