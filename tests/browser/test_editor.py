"""The editor and the score pad, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.support.browser_storage import CLIPBOARD, notices, press, reload
from tests.support.playing import INSTANT, PHONE, click, code_of, live_moves, make_move, match_of


@pytest.mark.warm
def test_a_card_made_in_the_editor_is_claimed_and_a_friend_sees_it(site, visit):
    page = visit(site.url, INSTANT, **PHONE, **CLIPBOARD)
    click(page.get_by_role("link", name="More"), touch=True)
    click(page.get_by_role("link", name="My boxes"), touch=True)
    click(page.get_by_role("button", name="Make a box").first, touch=True)
    press(page, "Add a card")
    page.get_by_label("Name").fill("Top shelf <i>")
    page.get_by_label("Points").select_option("7")
    for cell in ("a1", "b1", "b2"):
        press(page, cell)
    expect(page.locator("#preview")).to_contain_text("Top shelf <i>a1, b1 filled7")
    reload(page)
    expect(page.locator("#preview .diagram .any")).to_have_count(2)
    click(page.get_by_role("link", name="Done"))

    while page.locator("a.curiosity").count() > 5:  # so that ours is sure to be dealt
        click(page.locator("a.curiosity").first)
        press(page, "Remove this card")
    press(page, "Play with this box")
    press(page, "1")
    press(page, "Start the game")
    while (moves := live_moves(page)) and not match_of(page).state.breakdown()[0]["curiosities"]:
        make_move(page, moves[0], touch=True)
    assert match_of(page).state.breakdown()[0]["curiosities"] == 7

    friend = visit(f"{site.url}#{code_of(page)}", INSTANT, **PHONE)
    press(friend, "Log")
    expect(friend.locator("#dialog")).to_contain_text("claimed Top shelf <i>, for 7 points.")


@pytest.mark.warm
def test_a_box_goes_by_file_and_a_refused_change_is_shown_undone(site, visit, tmp_path):
    page = visit(f"{site.url}#/boxes", **PHONE)
    click(page.get_by_role("button", name="Make a box").last)
    for _ in range(2):  # the second refusal changes nothing in the drawing
        page.get_by_label("Add a card worth").select_option(label="10")
        expect(notices(page)).to_contain_text("at most 4 different values")
        expect(page.get_by_label("Add a card worth").locator("option:checked")).to_have_text("…")
    press(page, "Add an item")
    page.get_by_label("A new category").fill("Birds")
    press(page, "Add")
    expect(page.locator("#preview")).to_contain_text("Birds")
    expect(page.get_by_label("A new category")).to_have_value("")
    click(page.get_by_role("link", name="Done"))
    with page.expect_download() as download:
        press(page, "Save as a file")
    download.value.save_as(tmp_path / "box.json")

    friend = visit(f"{site.url}#/boxes", **PHONE)
    friend.set_input_files("#file", tmp_path / "box.json")
    expect(friend.get_by_role("link", name="Item 49")).to_contain_text("Birds")


@pytest.mark.warm
def test_a_deck_is_typed_into_an_empty_box_and_nothing_typed_is_lost(site, visit):
    page = visit(f"{site.url}#/boxes", **PHONE)
    click(page.get_by_role("button", name="Start empty").last)
    page.get_by_label("A new category").focus()
    page.keyboard.type("birds\ncoins\n")  # after Enter, the field is empty and still has the focus
    expect(page.locator(".category-rows input")).to_have_count(2)
    expect(page.get_by_label("Name of the category coins")).to_have_value("coins")
    lines = "".join(f"\nThing {n}: birds" for n in range(35))
    page.get_by_label("Type or paste items").fill(lines)
    reload(page)
    expect(page.get_by_label("Type or paste items")).to_have_value(lines)
    press(page, "Add these lines")
    expect(notices(page)).to_be_in_viewport()
    expect(page.get_by_label("Type or paste items")).to_have_value("")

    click(page.get_by_role("link", name="Thing 3 birds"))
    page.get_by_label("A new category").fill("maps")
    click(page.get_by_role("link", name="Done"))
    click(page.get_by_role("link", name="Thing 3 birds, maps"))
    press(page, "Remove this item")
    page.go_back()
    expect(page.locator("#draft")).to_contain_text("It needs 1 more item.")
