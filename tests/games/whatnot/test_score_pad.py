"""The score pad, against games that the engine has scored."""

import json
import re
from random import Random

import pytest

from tests.support import ROOT
from tests.support.driver import DictStore, Tab
from tests.support.keys import PAD_KEY
from tests.support.tables import Table, finished
from trinketry.games.whatnot.rules.components import CROWNED, EMPTY
from trinketry.games.whatnot.score_pad import pad
from trinketry.games.whatnot.score_pad.state import PadState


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
    first, second, *_ = tab.model.state[PadState].pad.sheets
    assert (first.tiles[:4], first.spaces, second.spaces) == ((7, 4, 9, -1), (0,), (1,))


def test_a_full_cabinet_takes_no_stray_tap():
    tab = Tab("#/pad")
    tab.click(*["pad tile 3"] * 12)
    assert not tab.offers("pad tile")
    tab.click("pad cell 4", "pad tile 7", "pad crown 4")
    assert tab.model.state[PadState].pad.sheets[0].tiles == (3, 3, 3, 3, 32, *[3] * 7)


def tiles_in(tab, count=4):
    return list(tab.model.state[PadState].pad.sheets[0].tiles[:count])


def tap(tab, *taps):
    """A number is a curio. The rest are the ids of buttons, so the page decides what each is aimed at."""
    for name in taps:
        wanted = f"pad-tile-{name}" if isinstance(name, int) else f"pad-{name}"
        tab.click(next(c.message for c in tab.controls() if c.attributes.get("id") == wanted))


@pytest.mark.parametrize(
    ("taps", "tiles", "words"),
    [
        (["crown"], [1, 2, 3 + CROWNED, EMPTY], "goes on a2"),
        (["b1"], [1, 2, 3, EMPTY], "replaces the one on b1"),
        (["b1", 7, "crown"], [1, 7 + CROWNED, 3, EMPTY], "goes on a2"),
        (["a1", "crown", 7], [1 + CROWNED, 2, 3, 7], "goes on b2"),
        (["crown", "c1", 7], [1, 2, 7 + CROWNED, EMPTY], "goes on a2"),
        (["crown", "c1", 7, "crown"], [1, 2, 7, EMPTY], "goes on a2"),
        (["b1", "empty"], [1, EMPTY, 3, EMPTY], "goes on b1"),
        (["crown", "empty", 7, 8], [1, 2, 7, 8], "goes on b2"),
        (["c4", 7, 8, "crown"], [1, 2, 3, 8 + CROWNED], "goes on b2"),
        (["a1", 7, "undo", 8], [8, 2, 3, EMPTY], "goes on a2"),
    ],
)
def test_a_correction_goes_where_it_is_aimed(taps, tiles, words):
    tab = Tab("#/pad")
    tap(tab, 1, 2, 3, *taps)
    assert tiles_in(tab) == tiles
    assert f"The next curio {words}." in tab.text


def test_changing_the_number_of_players_and_back_loses_nothing():
    tab = Tab("#/pad")
    tab.fill("pad-name-0", "Ann")
    tab.click("pad space 0", "pad space 1", "pad seat 1", "pad tile 3", "pad space 2", "pad space 3")
    sheets, scores = tab.model.state[PadState].pad.sheets, tab.scores
    tab.click("pad players 4")
    assert "pad space 1" in tab.offers()
    assert tab.scores[0] < scores[0]
    tab.click("pad players 1", "pad players 2")
    assert (tab.model.state[PadState].pad.sheets, tab.scores) == (sheets, scores)


def entered(tab):
    return (tab.stored[pad.PAD].get() or pad.Pad())._replace(seat=0, cell=0, is_open=True)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
def test_undo_takes_back_every_change_in_turn(seed):
    tab, dice = Tab("#/pad"), Random(seed)
    states = [entered(tab)]
    for _ in range(80):
        field = dice.choice(sorted({offer.split()[1] for offer in tab.offers("pad ")} - {"undo"} | {"dips"}))
        if field == "dips":
            tab.fill(dice.choice(["pad-dips", "pad-cards"]), str(dice.randrange(5)))
        else:
            tab.click(dice.choice(tab.offers(f"pad {field}")))
        states += [entered(tab)] * (entered(tab) != states[-1])
    tab.go("#/home")
    tab.go("#/pad")
    for state in reversed(states[:-1]):
        tap(tab, "undo")
        assert (entered(tab), tab.notices) == (state, "")
    assert "pad undo" not in tab.offers()


def test_a_name_is_undone_whole_and_without_what_another_tab_did_meanwhile():
    tab = Tab("#/pad")
    other = Tab("#/pad", tab.store)
    tab.fill("pad-name-0", "A")
    tap(other, 5)
    tab.fill("pad-name-0", "Ann")
    tap(tab, "undo")
    assert tab.model.state[PadState].pad.sheets[0].name == ""
    assert (tiles_in(tab, 1), tab.offers("pad undo")) == ([5], [])


@pytest.mark.parametrize("has_heard", [False, True])
def test_undoing_clear_keeps_what_another_tab_has_entered_since(has_heard):
    tab = Tab("#/pad")
    tap(tab, 1, 2)
    tab.click("pad space 0", "pad wonder 2", "pad clear")
    other = Tab("#/pad", tab.store)
    tap(other, 7, "c1", 8)
    other.click("pad seat 1", "pad space 0")
    if has_heard:
        tab.hear()
    tap(tab, "undo")
    assert tab.notices == "Undo left alone what another tab has changed since."
    tap(tab, 9)
    result = tab.model.state[PadState].pad
    assert (tiles_in(tab), result.wonder) == ([7, 2, 8, 9], 2)
    assert [sheet.spaces for sheet in result.sheets[:2]] == [(), (0,)]


def test_a_pad_of_release_5871e02_carries_on_where_it_stopped():
    sample = (ROOT / "tests/samples/devices-5871e02.json").read_text(encoding="utf-8")
    stored = json.loads(re.search(r'"trinketry:pad": (".*")', sample)[1])
    tab = Tab("#/pad", DictStore({"trinketry:pad": stored}))
    tap(tab, 9)
    result = tab.model.state[PadState].pad
    assert (result.players, result.sheets[0]) == (3, pad.Sheet("Bob", (3, 7, 9, *[EMPTY] * 9), spaces=(1,)))


def test_clearing_keeps_the_names_and_can_be_undone():
    tab = Tab("#/pad")
    tab.fill("pad-name-0", "Ann")
    tab.click("pad tile 3")
    before = tab.model.state[PadState].pad
    tab.click("pad clear", "pad clear")
    assert tab.model.state[PadState].pad.sheets[0] == pad.Sheet("Ann")
    tab.click("pad undo")
    assert tab.model.state[PadState].pad == before


@pytest.mark.parametrize("text", ["[", "{}", '{"version":1,"sheets":[1],"players":9}'])
def test_a_damaged_pad_starts_afresh(text):
    assert Tab("#/pad", DictStore({PAD_KEY: text})).model.state[PadState].pad == pad.Pad()
