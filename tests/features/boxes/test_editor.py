"""Making, keeping and sharing boxes."""

import json
import re
from random import Random

import pytest

from tests.support.box_editing import box_of, choose, new_box, press
from tests.support.driver import DictStore, Tab
from tests.support.network import World
from tools.random_boxes import random_box
from trinketry import Match
from trinketry.engine import boxes
from trinketry.storage.kinds import own_boxes

GAMES = ["whatnot", "wunderkammer"]


def test_a_card_is_built_by_taps_with_its_sentence_in_view_and_survives_a_reload():
    tab = new_box()
    press(tab, "Add a card")
    tab.fill("edit-curiosities-17-name", "<b>Ours</b>")
    for cell in ("a1", "c1", "b2"):
        press(tab, cell)
    choose(tab, "edit-curiosities-17-needs-0-colour", "all the same")
    assert "<b>Ours</b> a1, c1 of one colour" in tab.text
    assert "<b>" not in tab.html
    press(tab, "Add a need")
    choose(tab, "edit-curiosities-17-needs-1-of", "shells")
    tab.reload()
    assert "a1, c1 of one colour; and 4 shells" in tab.text
    assert boxes.to_json(box_of(tab))["curiosities"][16]["needs"] == [
        {"shape": ["a1", "c1"], "same": ["colour"]},
        {"count": 4, "of": "shell"},
    ]


def test_a_change_that_would_spoil_the_box_is_refused_with_the_cause():
    tab = new_box()
    press(tab, "Add a card")
    before = box_of(tab)
    press(tab, "b2")
    assert "Choose another first." in tab.notices
    assert box_of(tab) == before


def test_a_card_that_cannot_be_met_is_allowed_with_a_warning():
    tab = new_box()
    tab.click(f"{tab.address}/6")
    choose(tab, "edit-curiosities-6-needs-0-count", "12")
    assert "With one or two players, no cabinet can meet this card." in tab.text


def test_a_removed_card_and_a_deleted_box_can_be_put_back():
    tab = new_box()
    before = box_of(tab)
    tab.click(f"{tab.address}/2")
    press(tab, "Remove this card")
    assert len(box_of(tab).cards) == 15
    tab.click("box undo", "box delete")
    assert not tab.model.listing.boxes
    press(tab, "Undo")
    assert list(tab.model.listing.boxes.values()) == [before]


def test_every_change_can_be_undone_in_turn_from_anywhere_in_the_box():
    tab = new_box()
    whole, states = tab.address, [box_of(tab)]
    tab.click(f"{whole}/1")
    choose(tab, "edit-curiosities-1-needs-0-kind", "Any row")
    states.append(box_of(tab))
    for typed in ("R", "Ro", "Row"):
        tab.fill("edit-curiosities-1-name", typed)
    tab.click(whole)
    assert re.search(rf'href="{whole}/1" data-return', tab.html)
    while states:
        tab.click("box undo")
        assert box_of(tab) == states.pop()
    assert "box undo" not in tab.offers()


def test_a_change_that_is_changed_back_leaves_nothing_in_the_link():
    tab = new_box()
    for count in ("5", "0"):
        choose(tab, "edit-tiles-3-4-red-animal-crown", count)
    assert boxes.to_json(box_of(tab)) == boxes.blank("whatnot", "My box")


def test_the_purse_and_an_item_are_edited():
    tab = new_box("wunderkammer")
    choose(tab, "edit-purse", "10")
    assert "at most 4 different values" in tab.notices
    tab.click("edit-box purse [1,1,1,2,2,2,3,3]")
    choose(tab, "edit-purse", "10")
    press(tab, "Add an item")
    tab.fill("edit-items-57-name", "Brass owl")
    tab.fill("edit-new-category-57", " Birds ")
    press(tab, "Add")
    data = boxes.to_json(box_of(tab))
    assert data["purse"] == [1, 1, 1, 2, 2, 2, 3, 3, 10]
    assert data["items"][48] == {"name": "Brass owl", "categories": ["Birds"]}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
def test_whatever_is_tapped_the_box_is_a_draft_or_can_be_played(game):
    tab, dice = new_box(game), Random(0)
    whole = tab.address
    for step in range(120):
        if step % 15 == 0:
            tab.go(whole + dice.choice(["", "/1", "/7", "/17", "/99"]))
        menus = [control.attributes["id"] for control in tab.controls() if control.tag == "select"]
        if menus and dice.random() < 0.6:
            field = dice.choice(menus)
            choose(tab, field, dice.choice(list(tab.options(field))))
        elif edits := tab.offers("edit-box"):
            tab.click(dice.choice(edits))
    tab.go(whole)
    while "box play" not in tab.offers():
        assert "This draft cannot be played" in tab.text
        tab.click("box undo")
    box = box_of(tab)
    tab.click("box play", "start")
    tab.play()
    assert tab.scores
    assert tab.match.game.box == box != boxes.read(boxes.blank(game, "My box"))


def test_a_game_keeps_its_box_when_that_is_edited_or_deleted_and_its_result_is_kept_apart():
    tab = new_box()
    address = tab.address
    choose(tab, "edit-landscape-0", "9")
    tab.click("box play", "start")
    game, code = tab.address, tab.code
    tab.go(address)
    choose(tab, "edit-landscape-0", "1")
    tab.click("box delete")
    tab.go(game)
    assert tab.code == code
    tab.click("#/rules/whatnot")
    assert "Space 1 earns 9 points" in tab.text
    tab.go(game)
    tab.play()
    tab.go("#/record")
    assert "The Whatnot Cabinet Finish a game" in tab.text
    assert "The Whatnot Cabinet with My box 1 game finished." in tab.text


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("way", ["link", "file", "pasted", "export", "game"])
def test_a_box_reaches_a_friend_once(game, way):
    data, tab, friend = random_box(game, 3), Tab(), Tab()
    tab.import_file(json.dumps(data).encode())
    tab.click("box copy", "box download")
    file = tab.commands[-1].text
    for _time in range(2):
        if way == "link":
            friend.paste(f"Try this: {tab.clipboard}")
        elif way == "pasted":
            friend.paste(file)
        elif way == "game":
            friend.go(f"#{Match.new(game, 3, box=data).code()}")
            friend.click("open menu", "box keep")
        else:
            friend.import_file(file.encode() if way == "file" else tab.export())
        assert list(own_boxes.every(friend.app.library.store).values()) == [boxes.read(data)]
    assert "already" in friend.notices


def test_a_bad_file_names_its_place_and_changes_nothing():
    data = boxes.blank("whatnot", "Ours") | boxes.built_in("whatnot")
    data["curiosities"][6]["needs"] = [{"shape": ["d2"]}]
    tab = Tab()
    tab.import_file(json.dumps(data).encode())
    assert "Card 7: there is no cell d2." in tab.notices
    assert not tab.store.data


def test_where_storage_is_blocked_the_box_lasts_and_the_page_says_so():
    tab = new_box(store=DictStore(blocked=True))
    choose(tab, "edit-landscape-0", "9")
    assert "blocks saving" in tab.notices
    assert box_of(tab).landscape[0] == 9


def test_two_tabs_that_edit_one_box_lose_neither_change():
    one = new_box()
    one.fill("edit-name", "Ours")
    other = Tab(one.address, one.store)
    choose(one, "edit-landscape-0", "9")
    choose(other, "edit-landscape-1", "8")
    assert box_of(one).landscape[:3] == (9, 8, 1)


@pytest.mark.parametrize("game", GAMES)
def test_an_online_table_carries_its_box(game):
    world, data = World(), random_box(game, 5)
    ann = world.phone()
    ann.import_file(json.dumps(data).encode())
    ann.click("box play", "#/home", f"#/invite/{game}", "form players 2", "invite")
    world.wait()
    bob = world.phone(ann.invitation)
    bob.take(1)
    world.play([ann, bob], 10)
    assert (bob.code, bob.match.game.box) == (ann.code, boxes.read(data))


def test_set_up_says_when_the_bots_were_not_trained_for_the_box():
    tab = Tab("#/new/wunderkammer")
    tab.fill("kind-1", "expert")
    tab.click("form players 2")
    assert "not trained" not in tab.text
    assert "House rule" in tab.text
    for game, is_trained in (("wunderkammer", True), ("whatnot", False)):
        tab.import_file(json.dumps(random_box(game, 5)).encode())
        tab.click("box play")
        tab.fill("kind-1", "expert")
        assert ("not trained" not in tab.text) is is_trained
