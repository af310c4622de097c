"""Saved games outlive blocked or full storage, other tabs, corruption and a dying tab."""

import json

import pytest

from tests.support.driver import DictStore, Tab, hasty
from tests.support.games import each_game, entry, finished, games_in, link, many, played, seated, tab_at
from tests.support.keys import GAME_PREFIX, PEOPLE_KEY, RESUME_KEY
from trinketry import Match
from trinketry.app.effects import Service
from trinketry.engine import link as frame
from trinketry.storage.kinds.save import MAX_GAMES

EVERYONE = (0, 1, 2)
MATCH = played(seated("whatnot"), 6)
AUCTION = seated("wunderkammer")
BOTS = ("person", "easy", "easy")


def test_with_storage_blocked_the_game_plays_and_lives_in_the_address():
    tab = Tab(store=DictStore(blocked=True), thinker=hasty)
    tab.click("quick whatnot")
    assert "Bookmark this game to keep it" in tab.notices
    tab.play(5)
    code = tab.code
    assert tab.address == "#" + code
    tab.go("#/library")
    tab.click(tab.offers("#/game/")[0])
    tab.reload()
    assert tab.code == code
    tab.play(1)
    assert tab.address == f"#{tab.code}" != f"#{code}"


def test_a_full_quota_is_reported_at_once_and_drops_no_game():
    tab = Tab(store=DictStore(many(3)))
    tab.store.fill()
    before = dict(tab.store.data)
    tab.go(link(MATCH))
    assert "Storage is full" in tab.notices
    tab.play(3)
    code = tab.code
    assert (tab.store.data, tab.address) == (before, "#" + code)

    tab.click("go #/library", "delete 000000000000", "delete 000000000001")
    assert "Storage is full" not in tab.notices
    assert code in [save.code for save in tab.saves]
    assert Tab(store=tab.store).code == code


def test_a_game_that_outgrows_the_quota_comes_back_from_the_address():
    tab = tab_at(MATCH, EVERYONE)
    tab.store.fill()
    tab.play(8)
    code = tab.code
    assert "Storage is full" in tab.notices
    assert tab.saves[0].code != code
    tab.store.quota = None
    tab.reload()
    assert [tab.code] == [save.code for save in tab.saves] == [code]
    assert tab.notices == ""


@pytest.mark.parametrize("start", ["quick whatnot", "go #" + MATCH.code()], ids=["new game", "link"])
def test_persistent_storage_is_requested_once_there_is_a_move_to_lose(start):
    tab = Tab(thinker=hasty)
    tab.send(start)
    assert Service.PERSIST not in tab.commands
    tab.play(1)
    assert Service.PERSIST in tab.commands


def two_tabs(match=AUCTION, mine=EVERYONE, **options):
    one = tab_at(match, mine, **options)
    return one, Tab(one.address, one.store, **options)


def test_two_tabs_follow_each_others_moves_and_undos():
    one, two = two_tabs()
    for tab, other, message in [(one, two, "move bid 1"), (two, one, "move pass"), (one, two, "undo")]:
        before = tab.code
        tab.click(message)
        other.hear()
        assert other.code == tab.code != before
        assert other.moves() == tab.moves()


@pytest.mark.parametrize("message", ["move pass", "undo", "hint", "sit 0", "reseat", "send copy game"])
def test_a_stale_tab_never_overwrites_the_latest_move(message):
    one, stale = two_tabs(played(AUCTION, 1))
    stale.send("open seats")
    one.play(3)
    stale.send(message)
    assert stale.code == one.code == one.saves[0].code


def test_a_stale_write_that_wins_a_race_is_written_over():
    one, _two = two_tabs()
    one.click("move bid 1")
    late = dict(one.store.data)
    one.click("move pass")
    code = one.code
    for key, text in late.items():
        one.store.set(key, text)
    one.hear()
    assert one.code == one.saves[0].code == code


def test_two_tabs_that_both_ask_a_bot_make_its_move_once():
    one, two = two_tabs(seated("wunderkammer", BOTS), (0,), thinker=hasty)
    one.holding = two.holding = True
    one.click("move pass")
    two.hear()
    while one.pending or two.pending:
        for tab in (one, two):
            if tab.pending:
                tab.release()
    alone = tab_at(seated("wunderkammer", BOTS), thinker=hasty)
    alone.click("move pass")
    assert one.match.transcript() == two.match.transcript() == alone.match.transcript()


def test_a_game_deleted_in_another_tab_comes_back_with_its_next_move():
    one, two = two_tabs()
    two.go("#/library")
    two.click(f"delete {one.save.key}")
    one.hear()
    one.click("move pass")
    assert [save.code for save in one.saves] == [one.code]


@pytest.mark.parametrize("way", ["link", "file"])
def test_a_stale_tab_does_not_overwrite_a_game_that_was_deleted_and_came_back_further_on(way):
    stale, two = two_tabs()
    stale.play(4)
    later = played(stale.match, 5)
    two.go("#/library")
    two.click(f"delete {stale.save.key}")
    if way == "link":
        two.go(link(later))
    else:
        two.import_file(tab_at(later, EVERYONE).export())
    stale.hear()
    assert stale.code == stale.saves[0].code == later.code()


def test_the_list_and_the_settings_follow_another_tab():
    one = Tab("#/library")
    two = Tab(link(MATCH), one.store)
    two.send("set theme dark")
    one.hear()
    assert one.offers("#/game/") == [two.address]
    assert one.model.settings["theme"] == "dark"


def spoilt(**changes):
    [text] = entry(MATCH).values()
    return json.dumps(json.loads(text) | changes)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "damaged"),
        (spoilt()[:-20], "damaged"),
        (spoilt(mine=[7]), "damaged"),
        (spoilt(code=MATCH.code()[:-1]), "damaged"),
        (spoilt(version=2), "newer version"),
        (spoilt(code=frame.wrap(b"\x01", version=2)), "newer version"),
    ],
    ids=["empty", "cut", "no such seat", "cut code", "newer envelope", "newer code"],
)
def test_an_unreadable_entry_is_reported_and_kept_and_the_others_open(text, cause):
    key = MATCH.record.id
    tab = Tab(store=DictStore({GAME_PREFIX + key: text, RESUME_KEY: key} | entry(AUCTION, EVERYONE)))
    assert tab.screen == "home"
    assert cause in tab.notices
    assert "kept untouched" in tab.notices
    tab.click("#/library")
    assert f"delete {key}" in tab.offers()
    tab.click(f"#/game/{AUCTION.record.id}", "move pass")
    tab.import_file(tab.export())
    tab.click(f"delete {key}", "undo-delete")
    assert tab.store.data[GAME_PREFIX + key] == text


def test_a_game_that_a_newer_version_takes_over_in_mid_play_is_left_alone():
    tab = tab_at(MATCH, EVERYONE)
    key, text = GAME_PREFIX + tab.save.key, spoilt(version=2)
    tab.store.set(key, text)
    tab.play(1)
    assert "newer version" in tab.notices
    assert tab.copy_link() == link(MATCH)
    assert tab.store.data[key] == text


@pytest.mark.parametrize("game", each_game)
def test_a_tab_that_dies_at_any_moment_reopens_at_the_last_move(game):
    whole = finished(game, BOTS)
    late = played(whole.rewound(whole.moves_made - 30), 0)
    tab = tab_at(late, thinker=hasty, holding=True)
    while not tab.scores:
        code, tab.address = tab.code, ""
        tab.reload()
        assert tab.code == code
        tab.release() if tab.pending else tab.play(1)
    steady = tab_at(late, thinker=hasty)
    while steady.moves():
        steady.play(1)
    assert tab.match.transcript() == steady.match.transcript()
    assert Tab(store=tab.store).screen == "home"


def test_the_bare_address_does_not_resume_a_game_that_an_import_has_finished():
    tab = tab_at(MATCH, EVERYONE)
    tab.import_file(tab_at(played(MATCH)).export())
    assert Tab(store=tab.store).screen == "home"


def test_games_that_wait_for_me_are_listed_first():
    by_link = [seated("whatnot", seed=seed, by_link=True) for seed in range(3)]
    data = entry(finished("whatnot"), played=9)
    data |= entry(by_link[0], ((by_link[0].to_move + 1) % 3,), played=8)
    data |= entry(by_link[1], (by_link[1].to_move,), played=1)
    data |= entry(by_link[2], (by_link[2].to_move,), played=2)
    order = [f"#/game/{match.record.id}" for match in (*by_link[::-1], finished("whatnot"))]
    assert Tab("#/library", DictStore(data)).offers("#/game/") == order
    assert Tab("#/home", DictStore(data)).offers("#/game/") == order[:3]


def test_a_long_list_comes_a_page_at_a_time():
    tab = Tab("#/library", DictStore(many(45)))
    assert len(tab.offers("#/game/")) == 30
    tab.click("list-more")
    assert (len(tab.offers("#/game/")), tab.offers("list-more")) == (45, [])


@pytest.mark.parametrize("blocked", [False, True])
def test_deleting_has_a_way_back(blocked):
    tab = Tab(link(MATCH), DictStore(blocked=blocked))
    tab.go(link(AUCTION))
    tab.go("#/library")
    listed = tab.offers("#/game/")
    tab.click(*tab.offers("delete"))
    assert (tab.offers("#/game/"), games_in(tab.store)) == ([], {})
    assert "2 games deleted." in tab.notices
    tab.click("undo-delete")
    assert sorted(tab.offers("#/game/")) == sorted(listed)
    tab.click(f"#/game/{MATCH.record.id}")
    assert tab.code == MATCH.code()


def test_a_deleted_game_is_not_resumed():
    tab = tab_at(MATCH)
    address = tab.address
    tab.go("#/library")
    tab.click(*tab.offers("delete"))
    fresh = Tab(store=tab.store)
    assert (fresh.screen, fresh.notices) == ("home", "")
    tab.go(address)
    assert "not saved on this device" in tab.notices


def test_a_full_library_refuses_new_games_and_still_plays_old_ones():
    tab = Tab(store=DictStore(many(MAX_GAMES - 1) | entry(MATCH, EVERYONE)))
    for message in ("quick whatnot", "daily whatnot", f"go #{AUCTION.code()}"):
        tab.send(message)
        assert "it holds 2,000 games" in tab.notices
    assert tab.store.changes == []
    tab.go(link(played(MATCH, 1)))
    assert tab.moves()


@pytest.fixture
def replays(monkeypatch):
    records, build = [], Match.__init__
    monkeypatch.setattr(
        Match, "__init__", lambda self, record: (records.append(record), build(self, record))[1]
    )
    return records


def test_a_move_reads_and_writes_one_game_and_replays_none(replays):
    tab = Tab(f"#/game/{MATCH.record.id}", DictStore(many(50) | entry(MATCH, EVERYONE)))
    tab.send("set tips off")
    for log in (tab.store.changes, tab.store.keys_read, replays):
        log.clear()
    tab.play(1)
    key = GAME_PREFIX + MATCH.record.id
    assert (tab.store.changes, set(tab.store.keys_read), replays) == (
        [key],
        {key, RESUME_KEY, PEOPLE_KEY},
        [],
    )


def test_start_up_replays_at_most_one_game(replays):
    data = many(50) | entry(MATCH, EVERYONE) | {RESUME_KEY: MATCH.record.id}
    for address, count in {"": 1, "#/home": 0, "#/library": 0, "#/record": 0, "#/daily": 0}.items():
        replays.clear()
        tab = Tab(address, DictStore(data))
        assert (len(replays), tab.store.changes) == (count, [])


def test_resuming_a_game_reads_no_other():
    tab = Tab("", DictStore(many(50) | entry(MATCH) | {RESUME_KEY: MATCH.record.id}))
    assert {key for key in tab.keys_read_to_start if key.startswith(GAME_PREFIX)} == set(entry(MATCH))
