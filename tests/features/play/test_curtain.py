"""The curtain, which hides path 1's tiles on a shared screen."""

import json
import re

import pytest

from tests.support.driver import DictStore, Tab, hasty
from tests.support.games import entry, seated
from trinketry.app.effects import Topic
from trinketry.games.whatnot.ui.words import tile_name
from trinketry.page import page_cache
from trinketry.page.messages import Read


def at_path_one(mine=(0, 1), seed=1, **stored):
    """The settings are stored as every release has done it: only those that the player chose."""
    match = seated("whatnot", ("person", "person" if 1 in mine else "easy"), seed)
    settings = {"trinketry:settings": json.dumps({"version": 1, "pace": "instant", **stored})}
    tab = Tab(f"#/game/{match.record.id}", DictStore(entry(match, mine) | settings), thinker=hasty)
    tab.click("move column 1")
    return tab


def secret_names(tab):
    state = tab.match.state
    return {tile_name(tile) for tile in state.hand} - {tile_name(tile) for tile in state.outdoors}


def is_hidden(tab):
    told = tab.text + " ".join(tab.spoken)
    return tab.text.count("A hidden tile") == 3 and not any(name in told for name in secret_names(tab))


@pytest.mark.parametrize(
    ("mine", "stored", "expected"),
    [
        ((0, 1), {}, True),
        ((0, 1), {"theme": "dark"}, True),
        ((0, 1), {"curtain": "on"}, True),
        ((0, 1), {"curtain": "off"}, False),
        ((0,), {}, False),
        ((0,), {"curtain": "on"}, False),
    ],
)
def test_a_shared_screen_has_the_curtain_unless_it_was_switched_off(mine, stored, expected):
    tab = at_path_one(mine, **stored)
    assert is_hidden(tab) == ("look" in tab.offers()) == expected


def test_only_look_lifts_it():
    tab = at_path_one()
    assert "look away" in tab.spoken[-1]
    assert "hint" not in tab.offers()
    for message in ["hint", "draft discard", "skip", "recap", *map(Read, [Topic.TURN, Topic.OFFER])]:
        tab.send(message)
        assert is_hidden(tab), message
    for dialog in tab.offers("open "):
        tab.click(dialog)
        assert is_hidden(tab), dialog
        tab.click("close")
    assert not tab.save.assisted
    tab.click("look")
    assert all(name in tab.text for name in secret_names(tab))
    assert "Choose one to discard" in tab.spoken[-1]
    tab.click("hint")
    assert "(suggested)" in tab.text


def test_it_falls_again_after_an_undo_or_a_reload_and_hides_a_hint_when_switched_on():
    tab = at_path_one()
    tab.click("look")
    tab.click(f"move {tab.moves()[0]}", "undo")
    assert is_hidden(tab)
    tab.click("look")
    tab.reload()
    assert is_hidden(tab)
    tab.send("set curtain off")
    tab.click("hint")
    tab.spoken.clear()
    tab.send("set curtain on")
    assert is_hidden(tab)


def test_the_bags_counts_tell_nobodys_discard():
    def bag_after(discard):
        tab = at_path_one()
        tab.click("look")
        tab.click(f"move {tab.moves()[discard]}", "open detail unseen")
        return tab.html[tab.html.index("<dialog") :]

    assert bag_after(0) == bag_after(1)


def test_a_program_finds_each_legal_move_once_and_their_number_is_not_shown():
    tabs = (at_path_one(seed=seed) for seed in range(200))
    for tab in (at_path_one(), next(tab for tab in tabs if len(tab.match.legal_moves()) == 2)):
        assert re.findall(r'data-move="([^"]+)"', tab.html) == tab.match.legal_moves()
        assert "Or discard one unseen: 1 2 3" in tab.text
        assert (
            "data-move" not in page_cache.draw(tab.model, tab.model.table, tab.model.listing.people)["html"]
        )
        expected = tab.match
        expected.play(move := tab.moves()[0])
        tab.click(f"move {move}")
        assert tab.match.record.moves[: expected.moves_made] == expected.record.moves
