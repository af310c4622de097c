"""The score pad, against games that the engine has scored."""

import re

import pytest

from tests.engine.tables import Table, finished
from trinketry.games.whatnot.components import CROWNED
from trinketry.storage import pad

from .driver import DictStore, Tab
from .keys import PAD_KEY


def tap_in(tab, match):
    """As someone would from the real table. Returns how many taps it took."""
    state, taps = match.state, [f"pad players {len(match.seats)}", f"pad wonder {match.state.wonder}"]
    tab.click(*taps)
    for seat, cabinet in enumerate(state.cabinets):
        own = [f"pad seat {seat}"]
        for cell, tile in enumerate(cabinet):
            own += [f"pad tile {tile % CROWNED}", *[f"pad crown {cell}"] * (tile >= CROWNED)]
        own += [f"pad space {space}" for space, pawn in enumerate(state.landscape) if pawn == seat]
        tab.click(*own)
        tab.fill("pad-cards", str(state.breakdown()[seat]["curiosities"]))
        tab.fill("pad-dips", str(state.dips[seat]))
        taps += own
    return len(taps) + 4 * len(match.seats)


def sheet_in(tab):
    """At a table, `data-score` is on the podium."""
    return re.sub(r' data-score="\d+"', "", tab.html[tab.html.index("<tbody>") : tab.html.index("</table>")])


def tied_games():
    games = (finished(Table("whatnot", 4), seed) for seed in range(200))
    found = {match.state.deciding_tie_break(): match for match in games}
    return [found[1], found[2]]


@pytest.mark.parametrize("players", [1, 2, 3, 4])
@pytest.mark.slow
def test_the_pad_gives_the_games_own_score_sheet(players):
    for match in [finished(Table("whatnot", players), 0), *(tied_games() if players == 4 else [])]:
        tab, table = Tab("#/pad"), Tab(f"#{match.code()}")
        assert tap_in(tab, match) <= 26 * players
        tab.reload()
        assert sheet_in(tab) == sheet_in(table)
        assert ("broke the tie" in tab.text) == ("broke the tie" in table.text)


def test_nobody_has_won_until_all_is_filled_in():
    tab = Tab("#/pad")
    tab.click("pad tile 3")
    assert "Still to fill in: Player 1’s curios, Player 2’s curios, the Wonder." in tab.text
    assert "is-winner" not in tab.html


def test_a_wrong_tile_is_corrected_and_a_space_holds_one_pawn():
    tab = Tab("#/pad")
    tab.click("pad tile 3", "pad tile 4", "pad cell 0", "pad tile 7", "pad tile 9")
    tab.click("pad space 0", "pad space 1", "pad space 1", "pad seat 1", "pad space 1")
    assert "pad space 0" not in tab.offers()
    first, second, *_ = tab.model.listing.pad.sheets
    assert (first.tiles[:4], first.spaces, second.spaces) == ((7, 4, 9, -1), (0,), (1,))


def test_a_full_cabinet_takes_no_stray_tap():
    tab = Tab("#/pad")
    tab.click(*["pad tile 3"] * 12)
    assert not tab.offers("pad tile")
    tab.click("pad cell 4", "pad tile 7", "pad crown 4")
    assert tab.model.listing.pad.sheets[0].tiles == (3, 3, 3, 3, 32, *[3] * 7)


def test_clearing_keeps_the_names_and_can_be_undone():
    tab = Tab("#/pad")
    tab.fill("pad-name-0", "Ann")
    tab.click("pad tile 3")
    before = tab.model.listing.pad
    tab.click("pad clear", "pad clear")
    assert tab.model.listing.pad.sheets[0] == pad.Sheet("Ann")
    tab.click("pad undo")
    assert tab.model.listing.pad == before


@pytest.mark.parametrize("text", ["[", "{}", '{"version":1,"sheets":[1],"players":9}'])
def test_a_damaged_pad_starts_afresh(text):
    assert Tab("#/pad", DictStore({PAD_KEY: text})).model.listing.pad == pad.Pad()
