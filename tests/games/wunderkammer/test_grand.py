"""The grand box: its deck, its links, and where the page deals from it."""

import json
from collections import Counter
from datetime import date

import pytest

from tests.support import ROOT
from tests.support.driver import DictStore, Tab, hasty
from tests.support.keys import RESULT_PREFIX
from tools import design_deck
from tools.claims import audit
from trinketry import BadLink, Match
from trinketry.app import stats
from trinketry.cli.main import main
from trinketry.engine import boxes, link
from trinketry.engine.coach import rating
from trinketry.engine.coach.daily import daily_deal
from trinketry.games import MANIFESTS
from trinketry.games.wunderkammer.rules.box import GRAND
from trinketry.games.wunderkammer.rules.box_format import components
from trinketry.games.wunderkammer.rules.components import CATEGORIES
from trinketry.games.wunderkammer.ui.items import category_icons

SAMPLE = json.loads((ROOT / "tests/samples/grand-v1.json").read_text(encoding="utf-8"))
OLD_TABLES = json.loads((ROOT / "tests/samples/tables-v1.json").read_text(encoding="utf-8"))
BOTS = ("person", "easy", "medium")


def test_the_components_are_frozen_and_are_those_that_the_tool_made():
    written = components(GRAND)
    assert written["purse"] == SAMPLE["purse"]
    assert [" ".join(item["categories"]) for item in written["items"]] == SAMPLE["items"]
    assert design_deck.random_deck((8, 12, 4, 12, 12), 2) == list(GRAND.items.values())


def test_an_item_has_the_same_categories_in_both_decks():
    first = {item["name"]: item["categories"] for item in boxes.built_in("wunderkammer")["items"]}
    grand = {item["name"]: item["categories"] for item in components(GRAND)["items"]}
    assert len(grand) == 48
    assert [grand[name] == first[name] for name in grand if name in first] == [True] * 28
    assert {category for categories in grand.values() for category in categories} == set(CATEGORIES)
    assert set(map(len, grand.values())) == {1, 2, 3, 4, 5}


def test_a_box_is_chosen_by_name_and_none_is_the_first():
    none, first, grand = (Match.new("wunderkammer", 3, 1, box=name).game for name in (None, "first", "grand"))
    assert none == first != grand
    with pytest.raises(
        ValueError, match="wunderkammer has no built-in box 'Grand': choose from grand, first"
    ):
        Match.new("wunderkammer", box="Grand")
    with pytest.raises(ValueError, match=r"whatnot has no built-in box 'grand': choose from first$"):
        Match.new("whatnot", box="grand")


def test_a_link_names_the_box_in_three_bytes_and_an_unknown_one_needs_a_newer_version():
    payload = link.unwrap(Match.new("wunderkammer", 3, 1, box="grand").code())
    assert len(payload) == len(link.unwrap(Match.new("wunderkammer", 3, 1).code())) + 3
    for other in (payload[:-1] + b"\x02", payload[:-1] + b"\x00", b"\x02\x01" + payload[2:]):
        with pytest.raises(BadLink) as refusal:
            Match.open(link.wrap(other))
        assert refusal.value.reason == "newer"


def test_the_commands_take_it_and_name_it(capsys):
    assert main(["replay", SAMPLE["links"][0]["code"]]) == 0
    assert (
        main(["arena", "wunderkammer", "easy", "medium", "--box", "grand", "--deals", "2", "--jobs", "1"])
        == 0
    )
    printed = capsys.readouterr().out
    assert "\nbox: grand\n" in printed
    assert "wunderkammer, box grand: 4 games" in printed


def test_daily_deals_have_it_from_february_2027():
    days = (date(2026, 1, 1), date(2027, 1, 31), date(2027, 2, 1), date(2028, 1, 1))
    assert [daily_deal("wunderkammer", day).game.box.key for day in days] == ["", "", "grand", "grand"]
    assert daily_deal("whatnot", days[-1]).game.box.is_first


@pytest.mark.parametrize("stored", [{}, OLD_TABLES])
def test_new_tables_get_it_until_the_first_deck_is_chosen(stored):
    tab = Tab("#/home", DictStore(stored), thinker=hasty)
    tab.click("quick wunderkammer")
    assert tab.match.game.box == GRAND
    tab.go("#/new/wunderkammer")
    tab.fill("box", "first")
    tab.set_up("wunderkammer", BOTS)
    assert tab.match.game.box.is_first
    tab.go("#/home")
    assert "First deck" in tab.text
    tab.click("quick wunderkammer")
    assert tab.match.game.box.is_first


def test_each_deck_has_its_own_results_and_rating():
    tab = Tab(thinker=hasty)
    for box in ("first", ""):
        tab.go("#/new/wunderkammer")
        tab.fill("box", box)
        tab.set_up("wunderkammer", BOTS)
        tab.play()
        tab.now += 60
    tab.go("#/record")
    [games] = tab.app.model.listing.records.values()
    assert [played.ratings[0] for played in games] == [
        rating.newcomer(rating.scale_of("wunderkammer", key)) for key in ("", "grand")
    ]
    assert [stats.previous_best(tab.app.model.listing.records, played) for played in games] == [None, None]
    assert "Wunderkammer with Grand deck 1 game finished." in tab.text
    assert "Wunderkammer with First deck 1 game finished." in tab.text
    assert [offer.split()[-1] for offer in tab.offers("challenge wunderkammer")] == ["grand", "first"]
    stored = [json.loads(text).get("built_in") for text in tab.store.items(RESULT_PREFIX).values()]
    assert stored == [None, "grand"]


@pytest.mark.slow
def test_hints_are_true():
    checked = Counter()
    assert audit.audit_game("wunderkammer", 3, 1, checked, "grand") == []
    assert len(checked) > 8


@pytest.mark.slow
def test_it_has_fewer_ties_and_a_wider_spread_than_the_first_deck():
    first, grand = (
        design_deck.measure(Match.new("wunderkammer", box=box).record, range(100))
        for box in ("first", "grand")
    )
    assert grand.ties < first.ties
    assert grand.spread > 1.4 * first.spread


@pytest.mark.parametrize("name", ["grand", "first"])
def test_a_decks_note_gives_its_range_of_categories_and_its_icons_are_all_one_size(name):
    manifest = MANIFESTS["wunderkammer"]
    box = manifest.built_in_boxes[name].box
    sizes = [mask.bit_count() for mask in box.items.values()]
    assert f"{min(sizes)} to {max(sizes)} categories" in manifest.cover.box_notes[name]
    assert {"is-small" in str(category_icons(box, mask)) for mask in box.items.values()} == {name == "grand"}
