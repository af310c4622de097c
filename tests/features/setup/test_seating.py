"""Set up, and the lists and buttons that start or reopen a game."""

import pytest

from tests.support.driver import DictStore, Tab, hasty
from tests.support.games import entry, finished, seated, tab_at
from tools.host import DEAD_RELAY


def form():
    return Tab("#/new/wunderkammer", thinker=hasty, holding=True)


def seats_of(tab):
    tab.click("start")
    return [tuple(seat) for seat in tab.match.seats]


def test_a_name_makes_a_seat_a_persons_unless_a_bot_was_chosen_for_it():
    tab = form()
    tab.click("form players 4")
    tab.fill("name-1", "Bob")
    tab.fill("kind-2", "hard")
    tab.fill("name-2", "Deep Thought")
    tab.fill("name-3", "oops")
    tab.fill("name-3", "")
    assert seats_of(tab) == [("person", ""), ("person", "Bob"), ("hard", "Deep Thought"), ("easy", "")]


def test_a_bot_in_a_game_in_progress_can_be_renamed():
    tab = tab_at(seated("whatnot", ("person", "easy")), holding=True)
    tab.click("open menu", "open seats")
    tab.fill("name-1", "Robot")
    tab.click("reseat")
    assert tuple(tab.match.seats[1]) == ("easy", "Robot")


def test_a_seat_that_is_taken_away_and_brought_back_is_as_it_was():
    tab = form()
    tab.click("form players 5")
    tab.fill("kind-4", "friend")
    tab.fill("name-4", "Eve")
    tab.click("form players 4", "form players 3", "form players 5")
    assert seats_of(tab)[4] == ("person", "Eve")


def test_an_error_goes_once_it_is_mended():
    tab = form()
    tab.fill("kind-0", "easy")
    tab.click("start")
    assert "needs a person" in tab.notices
    tab.fill("kind-0", "person")
    assert tab.notices == ""


def test_carry_on_lists_only_unfinished_games():
    unfinished = seated("whatnot")
    tab = Tab("#/home", DictStore(entry(finished("whatnot")) | entry(unfinished)))
    assert set(tab.offers("#/game/")) == {f"#/game/{unfinished.record.id}"}


@pytest.mark.parametrize("assisted", [False, True])
def test_undo_on_a_score_sheet_asks_first(assisted):
    match = finished("wunderkammer")
    tab = Tab(f"#/game/{match.record.id}", DictStore(entry(match, assisted=assisted)))
    tab.click("undo")
    assert "reopens it" in tab.text
    assert tab.scores == match.scores()
    tab.click("undo confirmed")
    assert tab.moves()


def test_links_are_the_fallback_of_the_one_way_to_play_with_friends():
    tab = Tab("#/new/wunderkammer", thinker=hasty, relays=[DEAD_RELAY])
    assert "friend" not in tab.options("kind-1").values()
    tab.click("#/home", "#/invite/wunderkammer", "form players 4")
    tab.fill("own-name", "Ann")
    tab.click("#/by-link/wunderkammer")
    tab.fill("name-1", "Bob")
    assert seats_of(tab) == [("person", "Ann"), ("person", "Bob"), ("person", ""), ("person", "")]
    assert (tab.match.by_link, tab.save.mine, tab.save.online) == (True, (0,), None)


def test_the_box_menu_is_shown_once_there_is_a_choice():
    tab = Tab("#/new/whatnot")
    assert "box" not in tab.text.lower()
    tab.visit("#/boxes")
    tab.click("new-box whatnot")
    tab.fill("edit-name", "Ours")
    tab.go("#/new/whatnot")
    assert list(tab.options("box")) == ["Built in", "Ours"]


@pytest.mark.parametrize("place", ["new", "invite", "by-link"])
@pytest.mark.parametrize("way", ["back", "play"])
def test_my_boxes_leads_back_to_the_form_with_the_new_box_chosen(place, way):
    address = f"#/{place}/wunderkammer"
    tab = Tab(address, thinker=hasty, relays=[DEAD_RELAY])
    tab.click("form players 4", "#/boxes", "new-box wunderkammer")
    tab.fill("edit-name", "Ours")
    tab.click(*(["#/boxes", address] if way == "back" else ["box play"]))
    assert (tab.address, len(tab.model.form.seats)) == (address, 4)
    assert tab.model.form.box == tab.options("box")["Ours"]
    tab.visit("#/boxes")
    assert address not in tab.offers()
