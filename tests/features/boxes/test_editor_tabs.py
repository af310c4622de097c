"""Undo and open cards, when two tabs edit one box."""

from random import Random

import pytest

from tests.support.box_editing import box_of, choose, press, with_box
from tests.support.driver import Tab
from trinketry.engine import boxes


def two_tabs(game="whatnot", one="", other=""):
    first = with_box(game)
    whole = first.address
    first.go(whole + one)
    return first, Tab(whole + other, first.store)


def test_undo_leaves_what_another_tab_has_done_since():
    one, other = two_tabs()
    whole = one.address
    choose(one, "edit-landscape-0", "9")
    choose(other, "edit-landscape-1", "8")
    for number in range(1, 6):
        other.go(f"{whole}/{number}")
        choose(other, f"edit-curiosities-{number}-points", "7")
    one.click("box undo")
    assert box_of(one).landscape[:2] == (3, 8)
    assert [card.points for card in box_of(one).cards[:5]] == [7] * 5


def test_undo_puts_a_card_back_in_its_place_after_another_tab_has_removed_an_earlier_one():
    one, other = two_tabs(one="/5", other="/2")
    cards = box_of(one).cards
    press(one, "Remove this card")
    press(other, "Remove this card")
    one.click("box undo")
    assert box_of(one).cards == (cards[0], *cards[2:])


def test_undoing_a_new_name_for_a_category_keeps_it_on_the_items_that_another_tab_gave_it():
    one, other = two_tabs("wunderkammer", other="/1")
    one.fill("edit-rename-56", "spooky")
    press(one, "Rename")
    other.hear()
    press(other, "spooky")
    one.click("box undo")
    assert boxes.to_json(box_of(one))["items"][0]["categories"] == ["mechanism", "flora", "occult"]


@pytest.mark.parametrize("clash", ["the same value", "a card that it added", "a category that it added"])
def test_undo_declines_to_take_away_what_another_tab_has_changed_again(clash):
    one, other = two_tabs("wunderkammer" if "category" in clash else "whatnot")
    if "value" in clash:
        choose(one, "edit-landscape-0", "9")
        choose(other, "edit-landscape-0", "8")
    elif "card" in clash:
        press(one, "Add a card")
        other.hear()
        other.go(one.address)
        other.fill("edit-curiosities-17-name", "Theirs")
    else:
        one.fill("edit-new-category", "birds")
        press(one, "Add")
        other.hear()
        other.go(f"{one.address}/1")
        press(other, "birds")
    before = box_of(other)
    one.click("box undo")
    assert "not undone, because another tab" in one.notices
    assert box_of(one) == before


@pytest.mark.parametrize("hears", [True, False])
@pytest.mark.parametrize(
    ("game", "part", "key"), [("whatnot", "card", "curiosities"), ("wunderkammer", "item", "items")]
)
def test_an_editor_follows_its_card_when_another_tab_removes_an_earlier_one(game, part, key, hears):
    one, other = two_tabs(game, "/5", "/2")
    names = [entry["name"] for entry in boxes.built_in(game)[key]]
    press(other, f"Remove this {part}")
    if hears:
        one.hear()
    assert names[4] in one.text
    one.fill(f"edit-{key}-5-name", "Mine")
    assert [entry["name"] for entry in boxes.to_json(box_of(one))[key]] == [
        names[0],
        *names[2:4],
        "Mine",
        *names[5:],
    ]


def test_the_address_of_a_removed_card_opens_no_other_not_even_a_new_one():
    one, other = two_tabs(one="/16", other="/16")
    address = one.address
    press(one, "Remove this card")
    assert one.commands[-1].replace  # so Back skips it
    press(one, "Add a card")
    before = box_of(one)
    other.fill("edit-curiosities-16-name", "Late")
    assert "no longer in the box" in other.notices
    other.hear()
    one.go(address)
    for tab in (one, other):
        assert "That is no longer in the box." in tab.text
        assert not tab.offers("edit-box")
    assert box_of(one) == before


@pytest.mark.parametrize("game", ["whatnot", "wunderkammer"])
def test_any_run_of_changes_is_undone_to_the_very_same_box(game):
    tab, dice = with_box(game), Random(1)
    whole, first = tab.address, box_of(tab)
    for _step in range(25):
        tab.go(whole + dice.choice(["", "/1", "/7"]))
        if edits := tab.offers("edit-box"):
            tab.click(dice.choice(edits))
    assert box_of(tab) != first
    while "box undo" in tab.offers():
        tab.click("box undo")
        assert not tab.notices
    assert box_of(tab) == first
