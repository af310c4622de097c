"""Versions of a box, deleting one, failed writes, and its name outside the editor."""

import pytest

from tests.support.box_editing import box_of, choose, press, with_box
from tests.support.driver import Tab
from trinketry.app.effects import Download, Share
from trinketry.engine import boxes
from trinketry.storage.kinds import own_boxes


def sent_twice():
    tab = with_box("whatnot", landscape=[4, 2, 1])
    tab.click("box play", "start")
    cards = boxes.built_in("whatnot")["curiosities"]
    cards[3]["points"] = 9
    return with_box("whatnot", tab=tab, landscape=[5, 2, 1], curiosities=cards)


def firsts(tab):
    return [box.landscape[0] for box in own_boxes.every(tab.stored).values()]


def test_a_new_version_says_what_differs_and_can_be_kept_beside_the_old():
    tab = sent_twice()
    assert "earlier box of this name. They differ in: 1 card, the landscape points." in tab.notices
    press(tab, "Keep both")
    assert tab.offers("replace-box")
    tab.go("#/boxes")
    assert "Ours (1) Ours (2) Added just now" in tab.text
    tab.go("#/new/whatnot")
    assert list(tab.options("box")) == ["Built in", "Ours (1)", "Ours (2)"]
    assert firsts(tab) == [4, 5]


def test_a_new_version_replaces_the_old_at_the_next_game_and_the_old_can_be_put_back():
    tab = sent_twice()
    press(tab, "Replace it")
    assert firsts(tab) == [5]
    other = Tab("#/home", tab.store)
    other.click("quick whatnot")
    assert other.match.game.box.landscape[0] == 5
    press(tab, "Put back")
    assert firsts(tab) == [4, 5]


def test_versions_keep_their_order_through_an_export():
    tab, fresh = sent_twice(), Tab()
    for points in (6, 7, 8):
        with_box("whatnot", tab=tab, landscape=[points, 2, 1])
    fresh.import_file(tab.export())
    assert firsts(fresh) == [4, 5, 6, 7, 8]


def test_a_deleted_box_is_put_back_from_my_games_on_a_later_visit():
    tab = with_box("whatnot", landscape=[4, 2, 1])
    tab.click("box delete", "#/home")
    assert firsts(tab) == []
    later = Tab("#/library", tab.store)
    assert "The box Ours" in later.text
    later.click(*later.offers("restore"))
    assert firsts(tab) == [4]


def test_with_storage_full_nothing_is_called_saved_and_the_box_is_written_once_there_is_room():
    tab = with_box("whatnot", "Spare", landscape=[4, 2, 1])
    choose(tab, "edit-landscape-1", "3")
    spare = tab.address
    tab.store.fill()
    with_box("whatnot", tab=tab)
    choose(tab, "edit-landscape-0", "9")
    assert "Storage is full" in tab.notices
    assert "saved at once" not in tab.text
    assert (box_of(tab).landscape[0], firsts(tab)) == (9, [4])
    tab.go(spare)
    tab.click("box delete")
    assert "only until this page closes" in tab.notices
    assert firsts(tab) == [9]


def test_a_box_that_was_not_stored_is_not_called_one_of_yours():
    tab = Tab()
    tab.store.fill()
    assert "one of your boxes" not in with_box("whatnot", tab=tab).notices


@pytest.mark.parametrize(
    ("name", "shown", "file"),
    [
        ("Ours\u202egpj.exe", "Oursgpj.exe", "Oursgpj.exe"),
        ("שלום/1\u200f", "\u2068שלום/1\u200f\u2069", "שלום 1"),
    ],
)
def test_a_players_text_cannot_reorder_what_is_around_it(name, shown, file):
    tab = Tab(can_share=True)
    with_box("wunderkammer", name, tab, items=[{"name": name, "categories": [name]}] * 35)
    texts, whole = [tab.text], tab.address
    tab.click("box send", "box download")
    assert [c.text for c in tab.commands if isinstance(c, Share)] == [shown]
    assert [c.name for c in tab.commands if isinstance(c, Download)] == [f"{file}.json"]
    for step in (f"{whole}/1", whole, "#/boxes", whole, "box play", "start"):
        tab.click(step)
        texts.append(tab.text)
    for address in ("#/rules/wunderkammer", "#/home", "#/library"):
        tab.go(address)
        texts.append(tab.text)
    for text in texts:
        assert shown in text
        assert name not in text.replace(shown, "")
