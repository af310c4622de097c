"""A deleted game can be had back."""

import json

from tests.support import ROOT
from tests.support.driver import DictStore, Tab
from tests.support.games import entry, games_in, link, played, seated

EARLY = played(seated("wunderkammer"), 4)
LATE = played(EARLY, 6)
DAY = 86400


def deleted(store=None):
    tab = Tab("#/library", store or DictStore(entry(LATE)))
    tab.click(*tab.offers("delete"))
    return tab


def test_after_leaving_the_screen_and_reloading():
    tab = deleted()
    tab.go("#/home")
    tab.reload()
    tab.visit("#/library")
    tab.click(*tab.offers("restore"))
    assert tab.store.data == entry(LATE)


def test_a_second_put_back_from_another_tab_changes_nothing():
    one = deleted()
    two = Tab("#/library", one.store)
    one.click("undo-delete")
    two.click(*two.offers("restore"))
    assert (one.store.data, two.notices) == (entry(LATE), "")


def test_for_a_week_or_until_it_is_deleted_for_good():
    for days, is_kept in [(6, True), (8, False)]:
        tab = deleted()
        tab.now += days * DAY
        tab.reload()
        assert bool(tab.offers("restore")) == bool(tab.store.data) == is_kept
    tab = deleted()
    tab.click("forget-deleted")
    assert (tab.offers("restore"), tab.store.data) == ([], {})


def test_it_gives_up_its_room_to_a_game_in_play():
    tab = deleted()
    tab.store.fill()
    other = seated("wunderkammer", seed=2)
    tab.go(link(other))
    assert (tab.notices, len(games_in(tab.store))) == ("", 1)
    tab.go("#/library")
    assert tab.offers("restore")


def test_it_merges_with_an_older_link_that_was_opened_meanwhile():
    tab = deleted()
    Tab(link(EARLY), tab.store)
    tab.click("undo-delete")
    assert [save.code for save in tab.saves] == [LATE.code()]


def test_the_frozen_sample_comes_back():
    sample = json.loads((ROOT / "tests/samples/deleted-v1.json").read_text())
    tab = Tab("#/library", DictStore(sample))
    tab.click(*tab.offers("restore"))
    assert [save.summary.round for save in tab.saves] == [3]


def test_a_copy_that_did_not_fit_is_marked_in_the_list():
    assert "until this page closes" not in deleted().text
    store = DictStore(entry(LATE))
    store.fill()
    tab = deleted(store)
    tab.go("#/home")
    tab.go("#/library")
    assert "Kept only until this page closes" in tab.text
