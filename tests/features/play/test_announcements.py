"""What the table says is happening, or will happen, is what the engine does."""

import re
from html import unescape
from random import Random

import pytest

from tests.support.driver import Tab
from tests.support.games import played, played_until, seated, tab_at
from trinketry.engine.protocol import Event
from trinketry.games import GAMES, MANIFESTS
from trinketry.games.whatnot.rules.components import COLOURS, TYPES
from trinketry.ui import event_text

pytestmark = pytest.mark.slow


def text_of(html, pattern):
    return " ".join(unescape(re.sub("<[^>]*>", " ", re.search(pattern, html)[0])).split())


def bar(tab):
    return text_of(tab.html, r'<p class="say.*?</p>')


def corner(tab):
    return text_of(tab.html, r'<div class="rival.*?</section>')


def rival_turns(match, start):
    """From the transcript and the pawns: each turn's card, its printed path and where the pawn went."""
    for index, step in enumerate(match.transcript()[start:], start + 1):
        if step.startswith("rival"):
            colour, kind = step.split()[1].split("-")
            printed = (COLOURS.index(colour) + TYPES.index(kind)) % 5
            taken = match.frames[index - 1].state.columns
            went = next(path % 5 for path in range(printed, printed + 5) if taken[path % 5] == -1)
            yield f"{colour}, {kind}", printed + 1, went + 1


@pytest.mark.parametrize("pace", ["brisk", "instant"])
def test_each_rival_turn_is_told_whole_and_stays_on_the_table(pace):
    runs, diverted, lost = 0, 0, 0
    for seed in range(12):
        tab, dice = tab_at(seated("whatnot", ("person",), seed), pace=pace, holding=True), Random(seed)
        while moves := tab.moves():
            start, bars = len(tab.match.transcript()), []
            tab.click("move " + (moves[-1] if moves[0].startswith("column") else dice.choice(moves)))
            while tab.pending:
                bars.append(bar(tab))
                tab.release()
            turns = list(rival_turns(tab.match, start))
            lines = event_text.lines(tab.model.table, range(start + 1, len(tab.match.frames)))
            log = " ".join(line.text for line in lines)
            things = re.findall(r"(?:Rival cleared away:|made off with) ([^.]+)\.", log)
            for card, printed, went in turns:
                detour = f"Path {printed} was taken, so the Rival went to path {went}."
                assert f"{card}. Path {printed} {'Cleared' if printed == went else detour}" in corner(tab)
                route = f"The Rival went to path {went}." if printed == went else detour
                assert pace == "instant" or f"{card}. {route}" in " ".join(bars)
            assert [thing for thing in things if thing not in corner(tab)] == []
            for card in re.findall(r"made off with ([^.]+)\.", log):
                assert f"Its card shows path 5, so it took {card}." in corner(tab)
                assert 5 in [printed for _card, printed, _went in turns]
            runs += len(turns) > 1
            diverted += sum(printed != went for _card, printed, went in turns)
            lost += log.count("made off with")
    assert min(runs, diverted, lost) > 3


@pytest.mark.parametrize("game", GAMES)
def test_an_unknown_event_is_not_told_as_something_else(game):
    assert MANIFESTS[game].view.narrate(GAMES[game].box, [Event("eclipse", 0, 3)], ["Ann"]) == ""


def test_the_forecast_of_standing_orders_is_what_they_then_do():
    seen = set()
    for seed in range(40):
        dice = Random(seed)
        match = played(seated("wunderkammer", seed=seed, by_link=True), dice.randrange(25), seed)
        match = played_until(match, lambda match: "pass" in match.legal_moves() or match.to_move is None)
        for seat in match.state.bidders() if match.to_move is not None else ():
            tab = tab_at(match, (seat,))
            tab.click("open orders")
            for _ in range(dice.randrange(8)):
                up = [c.message for c in tab.controls() if c.attributes.get("id") == "limit1"]
                tab.click(*up)
            forecast = text_of(tab.html, r'<span[^>]*class="aside">[^<]*ou will.*?</span>')
            orders = tuple(map(int, tab.offers("leave-orders")[0].split()[2:]))
            seen.add(re.sub(r"\d+", "N", forecast))
            for against, total in answers(match, seat, orders):
                promised = re.fullmatch(r"(?:Against a bid of (\d+)|.*), you will bid (\d+)\.", forecast)
                if forecast.endswith("will pass."):
                    assert not total
                elif not promised:
                    assert forecast == f"You will bid {total}."
                elif against == int(promised[1] or 0):
                    assert total == int(promised[2])
    assert len(seen) == 5


def answers(match, seat, orders):
    """For some ways that the auction can reach a seat: the bid to beat, and what its orders bid, or 0."""
    if match.to_move == seat:
        match = match.rewound(match.moves_made)
        match.leave_orders(seat, orders)
        against = match.state.high_bid
        match.push(match.automatic_move())
        yield against, 0 if match.transcript()[-1] == "pass" else match.state.high_bid
        return
    for move in match.legal_moves()[:3]:
        later = match.rewound(match.moves_made)
        later.play(move)
        if "pass" in later.legal_moves():
            yield from answers(later, seat, orders)


def test_path_1_says_what_its_first_tap_does_and_promises_no_secret_on_a_shared_screen():
    tab = tab_at(seated("whatnot", ("person",) * 2), (0, 1))
    assert "Path 1: Draw 3, discard 1." in tab.text
    tab.click("move column 1")
    assert all(move.startswith("discard") for move in tab.moves())
    tab.click("look")
    assert "Choose one to discard" in bar(tab)
    assert not re.search("secret|private", tab.text)


@pytest.mark.parametrize("address", ["#/home", "#/about"])
def test_nobody_is_credited_with_our_rival(address):
    assert "Steve Finn" in Tab(address).text
    assert "Matejka" not in Tab(address).text
    assert "the Rival that you meet here is our own" in Tab("#/rules/whatnot").text
