"""Entering a deck of one's own: drafts, categories, and items as lines of text."""

import json

import pytest

from tests.support import ROOT
from tests.support.box_editing import box_of, items_of, lines_of, new_box, press, type_lines, with_box
from tests.support.driver import DictStore, Tab
from trinketry.engine import boxes
from trinketry.games import MANIFESTS
from trinketry.storage.kinds.own_boxes import BOXES

SAMPLE = ROOT / "tests/samples/boxes-v2.json"
OWN = ["birds", "armour", "sea life", "coins", "maps"]
DECK = [(f"Thing {n}", [OWN[n % 4], "maps"]) for n in range(36)]
LINES = "\n".join(f"{name}: {', '.join(categories)}" for name, categories in DECK)


def with_lines(text):
    tab = new_box("wunderkammer empty")
    type_lines(tab, text)
    press(tab, "Add these lines")
    return tab


def test_an_owner_names_five_categories_pastes_the_deck_and_plays_it():
    tab = new_box("wunderkammer empty")
    assert "It needs 35 more items." in tab.text
    for name in OWN:
        tab.fill("edit-new-category", name)
        press(tab, "Add")
    type_lines(tab, LINES.replace("birds", "BIRDS").replace("sea life", "sea  life"))
    tab.reload()
    press(tab, "Add these lines")
    assert "36 items added. Items in each category: maps (36), birds (9), armour (9)," in tab.notices
    assert (items_of(tab), lines_of(tab)) == (DECK, "")
    box = box_of(tab)
    tab.click("box play", "start")
    tab.play(3)
    assert tab.match.game.box == box


def test_a_draft_says_what_it_lacks_and_cannot_be_played_or_sent():
    tab = with_lines(LINES + "\nBare")
    key = tab.model.route.subject
    assert "1 item has no category." in tab.text
    assert not {"box play", "box copy", "box download"} & set(tab.offers())
    tab.send("box copy")  # as from a tab that has not heard yet
    assert not tab.clipboard
    tab.go("#/boxes")
    assert "My box Draft 1 item has no category." in tab.text
    tab.go("#/new/wunderkammer")
    assert list(tab.options("box")) == ["Grand deck", "First deck"]
    tab.go(f"#/box/{key}")
    tab.click(tab.offers(f"#/box/{key}/")[-1])
    press(tab, "coins")
    tab.go("#/new/wunderkammer")
    assert tab.options("box")["My box"] == key


def test_a_box_of_only_ones_own_cards_takes_no_removals():
    tab = new_box("whatnot empty")
    whole = tab.address
    for short in ("5 more cards", "4 more", "3 more", "2 more", "1 more card."):
        assert f"It needs {short}" in tab.text
        press(tab, "Add a card")
        tab.click(whole)
    tab.click("box play", "start")
    assert [card.name for card in tab.match.game.box.cards] == [f"Card {n}" for n in range(1, 6)]


@pytest.mark.parametrize("game", ["whatnot", "wunderkammer empty"])
def test_an_untouched_box_does_not_stay_behind(game):
    tab = new_box(game)
    tab.click("#/boxes")
    assert not tab.offers("#/box/")
    assert not tab.store.data


@pytest.mark.parametrize("then", ["Done", "Marine", "Add", "reload", "a link"])
def test_a_typed_category_is_kept_whatever_comes_next(then):
    tab = new_box("wunderkammer")
    whole = tab.address
    tab.click(f"{whole}/1")
    for typed in ("B", "Birds"):
        tab.fill("edit-new-category-1", typed)
    if then == "reload":
        tab.reload()
        assert 'value="Birds"' in tab.html
    elif then == "a link":
        tab.go("#/home")
    elif then != "Done":
        press(tab, then)
    tab.go(whole)
    assert items_of(tab)[0][1] == ["mechanism", *["marine"] * (then == "Marine"), "Birds"]
    assert len(box_of(tab).categories) == 9


def test_a_category_is_renamed_merged_and_removed_and_each_can_be_undone():
    tab = with_lines("A: armour, maps\nB: armor\nC: armor, armour")
    before, (_armour, maps, armor) = (
        items_of(tab),
        [c.attributes["id"] for c in tab.controls() if "rename" in c.attributes.get("id", "")],
    )
    tab.fill(maps, "charts")
    press(tab, "Rename")
    for typed in ("charts", "Armour"):  # passing another's name on the way merges nothing
        tab.fill(armor, typed)
    press(tab, "Rename")
    assert "now one: armour" in tab.notices
    assert items_of(tab) == [("A", ["armour", "charts"]), ("B", ["armour"]), ("C", ["armour"])]
    press(tab, "Remove armour")
    assert items_of(tab) == [("A", ["charts"]), ("B", []), ("C", [])]
    tab.click(*["box undo"] * 3)
    assert items_of(tab) == before


def test_a_built_in_category_is_found_by_its_korean_name():
    tab = new_box("wunderkammer")
    tab.send("set language ko")
    shown = next(c.attributes["value"] for c in tab.controls() if c.attributes.get("id") == "edit-rename-49")
    type_lines(tab, f"시계: {shown}")
    tab.click("box add-lines")
    assert shown != "Mechanism"
    assert items_of(tab)[-1] == ("시계", ["mechanism"])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("A: x\n\n: x", "Line 3: the name is empty"),
        ("A: x\n" * 100, "at most 99 items, and this one would have 100."),
        (
            "A: armour\nB: armor\n" + "".join(f"C: armour, {c}\n" * 2 for c in "abcdefghijk"),
            "least used: armor (line 2).",
        ),
    ],
    ids=range(3),
)
def test_refused_lines_add_nothing_and_stay_to_be_corrected(text, cause):
    tab = with_lines(text)
    assert cause in tab.notices
    assert (items_of(tab), lines_of(tab)) == ([], text)


def test_undo_puts_pasted_lines_back_in_their_field():
    tab = with_lines(LINES)
    tab.click("box undo")
    assert (items_of(tab), lines_of(tab)) == ([], LINES)


def test_text_past_the_limit_is_refused_and_what_was_there_stays():
    tab = new_box("wunderkammer empty")
    for text in ("A: x", "x" * 20_001):
        type_lines(tab, text)
    assert "The limit is 20,000" in tab.notices
    assert lines_of(tab) == "A: x"


def test_a_draft_comes_back_from_an_export_with_its_unused_categories_and_typed_text():
    tab, fresh = with_lines("A: x"), Tab()
    tab.fill("edit-new-category", "unused")
    type_lines(tab, "B: hal")
    for _time in range(2):
        fresh.import_file(tab.export())
    [own] = fresh.stored[BOXES].every().values()
    assert (own.categories, own.typed, own.box.item_names) == (("x", "unused"), {"lines": "B: hal"}, {1: "A"})


def test_the_sample_draft_opens_from_storage_and_from_an_export():
    sample, imported = json.loads(SAMPLE.read_text()), Tab()
    imported.import_file(sample["export"].encode())
    stored = Tab("#/boxes", DictStore(sample["storage"]))
    for tab in (imported, stored):
        tab.go("#/boxes")
        tab.click(*tab.offers("#/box/"))
        assert (items_of(tab), lines_of(tab)) == ([("Brass owl", ["birds"]), ("Bare", [])], "Half a li")
        assert "Remove unused" in tab.text
    stored.click(f"{stored.address}/5")
    assert "Bare" in stored.text


def test_an_import_shows_each_category_with_its_count():
    items = [{"name": "Cup", "categories": [name]} for name in ["armour", "armor", *["armour"] * 34]]
    assert "armour (35), armor (1)." in with_box("wunderkammer", items=items).notices


def test_look_alike_categories_that_a_release_stored_stay_apart_until_they_are_merged():
    data = boxes.blank("wunderkammer", "Old")
    data["items"] = [{"name": "Cup", "categories": [name]} for name in ["sea life", "sea  life"] * 18]
    tab = Tab("#/box/a", DictStore({"trinketry:box:a": json.dumps({"version": 1, "box": data})}))
    assert boxes.to_json(box_of(tab)) == data
    tab.fill("edit-name", "Older")
    assert len(box_of(tab).categories) == 2
    tab.fill("edit-rename-38", "sea life")
    press(tab, "Rename")
    assert box_of(tab).categories == ("sea life",)


def test_pasted_lines_point_out_new_categories_and_repeated_items():
    tab = with_lines("Gull: Sea life\nCrab: sealife\nEel: sea-life")
    type_lines(tab, "gull: sea life\nSword: armor")
    press(tab, "Add these lines")
    assert "In the deck more than once: gull. New categories: armor." in tab.notices
    assert list(box_of(tab).categories) == ["Sea life", "armor"]


def test_a_list_typed_as_a_category_stands_for_each_of_its_categories():
    tab = with_lines("Shield: armour\nSword: armour metal")
    fields = [c.attributes["id"] for c in tab.controls() if "rename" in c.attributes.get("id", "")]
    tab.fill(fields[1], "Armour, metal")
    press(tab, "Rename")
    assert items_of(tab) == [("Shield", ["armour"]), ("Sword", ["armour", "metal"])]
    tab.fill("edit-new-category", "birds, maps")
    press(tab, "Add")
    assert 'value="birds"' in tab.html
    assert 'value="maps"' in tab.html


@pytest.mark.parametrize(("button", "name"), [("Make a box", "grand"), ("Start from: First deck", "first")])
def test_a_new_box_starts_from_the_deck_that_new_tables_get_or_from_the_other(button, name):
    tab = Tab("#/boxes")
    assert button in tab.text
    tab.click("new-box wunderkammer" if name == "grand" else f"new-box wunderkammer {name}")
    made, built_in = box_of(tab), MANIFESTS["wunderkammer"].built_in_boxes[name].box
    assert (made.items, made.item_names) == (built_in.items, built_in.item_names)
