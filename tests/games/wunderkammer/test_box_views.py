"""Wunderkammer on the page, with a box of anyone's making and for two."""

import pytest

from tests.support.driver import Tab
from tests.support.games import link
from tests.support.wunderkammer_boxes import box, largest, smallest
from trinketry import Match, i18n
from trinketry.engine.record import Record, Seat
from trinketry.games.wunderkammer.rules.orders import StandingOrders
from trinketry.games.wunderkammer.ui import faces, items
from trinketry.games.wunderkammer.ui.rules_text import rules
from trinketry.ui.game_view import HouseRule


def game_of(data):
    return Match.new("wunderkammer", box=data).game


def against_bots(data, players):
    return Tab(link(Match(Record(game_of(data), (Seat(), *[Seat("easy")] * (players - 1)), seed=4))))


@pytest.mark.parametrize(("data", "players"), [(None, 2), (largest(), 5), (smallest(), 5), (smallest(), 2)])
@pytest.mark.slow
def test_a_game_is_played_to_its_end_with_hints(data, players):
    tab = against_bots(data, players)
    while tab.moves():
        tab.click("hint")
        assert "(suggested)" in tab.text
        tab.click(f"move {tab.model.table.hint.move}")
        assert "<b>" not in tab.html
        assert "<i>" not in tab.html
    assert tab.match.to_move is None
    assert tab.scores == tab.match.scores()


def test_the_whole_of_a_large_purse_can_be_tapped_into_a_bid():
    tab = against_bots(largest(), 3)
    while "pass" not in tab.moves():  # the bots may both pass first
        tab.play(1)
    while drafts := tab.offers("draft bid"):
        tab.click(drafts[0])
    assert "bid 17+17+17+18+18+18+19+19+19+20+20+20" in tab.moves()


def test_a_limit_of_240_takes_ten_taps():
    seats = (Seat(name="Ann"), Seat(name="Bob"))
    tab = Tab(link(Match(Record(game_of(box(purse=[20] * 12)), seats, seed=4, by_link=True))))
    tab.click("open orders")
    for _ in range(10):
        tab.click(*(c.message for c in tab.controls() if c.attributes.get("id") == "limit25"))
    assert StandingOrders.unpack(tab.model.table.orders_draft).limit == 240
    assert not [c for c in tab.controls() if c.attributes.get("id") in ("limit1", "limit5", "limit25")]


def test_one_boxs_drawings_are_not_shown_for_another():
    drawn = [items.item_face(game_of(data).box, 4).html for data in (None, largest(), smallest())]
    assert "Plague" in drawn[0]
    assert "Pebble" in drawn[2]
    assert "Key 4" in drawn[1]


def test_a_name_that_runs_right_to_left_is_isolated():
    assert faces.item_name(game_of(largest()).box, 3) == "\u2068מנורה עתיקה 3\u2069"


def test_twelve_categories_differ_in_outline_and_in_colour():
    own = game_of(largest()).box
    assert len({faces.category_badge(own, bit, "category") for bit in range(12)}) == 12
    assert len(set(faces.hues(own))) == 12


def test_only_built_in_names_are_translated():
    own, named = (
        game_of(largest()).box,
        game_of(box(items=[{"name": "Pass", "categories": ["Rules"]}] * 35)).box,
    )
    i18n.use("ko")
    try:
        assert faces.item_name(own, 99) == faces.item_name(game_of(None).box, 2) != "Pocket Orrery"
        assert faces.category_name(own, 0) == i18n._("Fauna") != "Fauna"
        assert items.item_in_words(named, 1) == "Pass (Rules)"
    finally:
        i18n.use("en")
    assert "#i-orrery" in items.picture(own, 99).html


def test_the_rules_tell_of_this_box_and_mark_two_players_as_a_house_rule():
    told = {
        rule: isinstance(rule, HouseRule)
        for section in rules(game_of(smallest()).box)
        for rule in section.rules
    }
    text = " ".join(told)
    assert "This box has 35 items and 1 category." in text
    assert "money cards: 1, 1, 1, 1. They make 4." in text
    assert [untrue for untrue in ("48", "four values", "a 3", "stay in the deck") if untrue in text] == []
    assert told["Two can play as well, by the same rules, with two items a round."]
