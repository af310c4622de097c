"""The drawing that is left in the store, for the next visit to show before Python loads."""

import json
import re
from random import Random

import pytest

from tests.support.driver import Tab, hasty
from tests.support.games import each_game, finished, seated, tab_at
from tests.support.network import World
from trinketry.features.library.messages import Delete
from trinketry.page import page_cache
from trinketry.storage.store import DRAWING_KEY


def kept(tab):
    page_cache.keep(tab.app, "a release")
    return json.loads(tab.store.data.get(DRAWING_KEY, "null"))


def is_current(drawing, store):
    return all(store.data.get(key) == text for key, text in drawing["sources"].items())


@pytest.mark.parametrize("game", each_game)
@pytest.mark.parametrize(("kinds", "mine"), [(("person", "easy"), (0,)), (("person", "person"), (0, 1))])
@pytest.mark.slow
def test_it_is_what_the_next_visit_draws_unless_that_has_a_secret(game, kinds, mine):
    tab, dice, compared = tab_at(seated(game, kinds), mine, thinker=hasty), Random(2), 0
    tab.click("open menu", "open settings", "set sound off", "close")
    while moves := tab.moves():
        drawing, visit = kept(tab), Tab("", type(tab.store)(tab.store.data))
        assert is_current(drawing, tab.store)
        if "A hidden tile" not in drawing["html"]:
            assert drawing["html"] == visit.html
            assert (drawing["title"], drawing["root"]) == (visit.shown.title, visit.shown.root)
            compared += 1
        tab.click(f"move {dice.choice(moves)}")
        assert not is_current(drawing, tab.store)
    assert compared >= 15


def test_tiles_drawn_in_private_are_not_in_it():
    drawings = set()
    for seed in range(4):
        tab = tab_at(seated("whatnot", ("person", "easy"), seed), (0,))
        tab.click("move column 1")
        assert tab.offers("move discard")
        html = kept(tab)["html"]
        assert "A hidden tile" in html
        assert "data-move" not in html
        drawings.add(re.search(r"A hidden tile[^<]*", html)[0])
    assert len(drawings) == 1


def test_a_dialog_and_a_hint_are_left_out():
    tab = tab_at(seated("wunderkammer"), (0, 1, 2))
    plain = kept(tab)["html"]
    tab.click("hint", "open menu")
    assert kept(tab)["html"] == plain != tab.html


def test_a_change_of_settings_puts_it_out_of_date():
    tab = tab_at(seated("wunderkammer"), (0, 1, 2))
    drawing = kept(tab)
    tab.click("open menu", "open settings", "set language ko")
    assert not is_current(drawing, tab.store)
    assert kept(tab)["root"]["lang"] == "ko"


def test_there_is_none_of_a_finished_game_or_an_online_one():
    assert kept(tab_at(finished("whatnot"), (0, 1, 2))) is None
    world = World()
    host = world.phone()
    host.click("#/invite/whatnot", "invite")
    assert host.save.online
    assert kept(host) is None


def test_it_goes_when_its_game_is_deleted():
    tab = tab_at(seated("whatnot"), (0, 1, 2))
    key = kept(tab)["key"]
    tab.go("#/library")
    tab.send(Delete(key))
    assert kept(tab) is None


def test_it_gives_up_its_room_to_a_move():
    tab = tab_at(seated("whatnot"), (0, 1, 2))
    assert kept(tab)
    tab.store.fill()
    tab.play(6)
    assert [save.code for save in tab.saves] == [tab.code]
    assert not tab.notices
    assert DRAWING_KEY not in tab.store.data
