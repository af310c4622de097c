"""Undo, hints, bots that answer late, and what a seat must not learn."""

import pytest

from tests.support.driver import Tab, hasty
from tests.support.games import each_game, link, played, played_until, seated, tab_at
from trinketry import suggest
from trinketry.app.effects import Think, Topic
from trinketry.engine import match as matches
from trinketry.engine.coach.jobs import Job, Request
from trinketry.engine.record import Purpose
from trinketry.games.whatnot.rules import steps
from trinketry.page.messages import Read

EVERYONE = (0, 1, 2)
BOTS = ("person", "easy", "easy")


def my_turn(game, kinds=BOTS):
    return played_until(seated(game, kinds), lambda match: match.to_move == 0)


def test_undo_is_free_back_to_the_last_draw():
    tab = tab_at(seated("whatnot", ("person",)))
    assert "undo" not in tab.offers()
    tab.click("move column 4")
    drawn = tab.code
    tab.play(2)
    tab.click("undo", "undo")
    assert (tab.code, tab.model.dialog, tab.saves[0].assisted) == (drawn, None, False)
    assert "The move was taken back." in tab.spoken[-1]

    tab.click("undo")
    assert "Take back your move?" in tab.text
    tab.click("close")
    assert (tab.code, tab.saves[0].assisted) == (drawn, False)


def test_a_take_back_brings_the_same_tiles_and_marks_the_game():
    tab = tab_at(seated("whatnot", ("person",)))
    start = tab.code
    tab.click("move column 4")
    dealt = tab.match.transcript()
    tab.click("undo", "undo confirmed")
    tab.reload()
    assert (tab.code, tab.save.assisted) == (start, True)
    tab.click("move column 4")
    assert tab.match.transcript() == dealt
    tab.play()
    assert "Played with help." in tab.text


def test_a_move_that_a_bot_has_answered_needs_a_take_back():
    tab = tab_at(my_turn("wunderkammer"), thinker=hasty)
    start = tab.code
    tab.click(tab.offers("move bid")[0], "undo")
    assert tab.code != start
    tab.click("undo confirmed")
    assert (tab.code, tab.saves[0].assisted) == (start, True)


def test_undo_stops_at_a_link_that_came_or_went():
    tab = Tab(link(played(seated("wunderkammer"), 2)))
    assert "undo" not in tab.offers()
    tab.play(1)
    assert "undo" in tab.offers()
    tab.copy_link()
    assert "undo" not in tab.offers()


def test_a_bots_answer_to_a_position_that_has_changed_is_dropped():
    tab = tab_at(my_turn("wunderkammer"), thinker=hasty, holding=True)
    start, bids = tab.code, tab.offers("move bid")
    tab.click(bids[0], "undo")
    tab.release()
    assert (tab.code, tab.save.assisted, len(tab.pending)) == (start, False, 0)

    tab.click(bids[0], "undo", "move pass")
    passed = tab.code
    tab.release()
    assert tab.code == passed
    tab.release()
    assert tab.match.moves_made > matches.Match.open(passed).moves_made


@pytest.mark.parametrize("screen", ["replay", "view", "other game"])
def test_a_late_answer_disturbs_no_other_screen(screen):
    tab = tab_at(my_turn("wunderkammer"), thinker=hasty, holding=True)
    tab.click("move pass")
    game, match = tab.address, tab.match
    addresses = {
        "replay": f"#/replay/{tab.save.key}/0",
        "view": link(match, purpose=Purpose.VIEW),
        "other game": link(seated("whatnot")),
    }
    tab.go(addresses[screen])
    before = tab.html
    tab.settle()
    assert tab.html == before
    tab.go(game)
    assert tab.moves()


@pytest.mark.parametrize("game", each_game)
def test_a_hint_shows_the_experts_move_and_marks_the_game(game):
    tab = tab_at(my_turn(game))
    tab.click("hint")
    [advised] = [c.message for c in tab.controls() if "is-advised" in c.attributes.get("class", "")]
    assert advised == f"move {suggest(tab.match)}"
    assert tab.spoken[-1] in tab.text
    assert tab.saves[0].assisted
    tab.click(advised)
    assert "is-advised" not in tab.html


@pytest.mark.parametrize("then", ["move pass", "go #/home"])
def test_a_hint_that_comes_too_late_is_neither_shown_nor_counted(then):
    tab = tab_at(seated("wunderkammer"), EVERYONE, thinker=hasty, holding=True)
    tab.click("hint")
    tab.send(then)
    tab.settle()
    assert "is-advised" not in tab.html
    assert not tab.saves[0].assisted


def test_there_are_no_hints_by_link():
    tab = Tab(link(seated("whatnot", by_link=True)))
    assert tab.moves()
    assert "hint" not in tab.offers()
    tab.send("hint")
    assert not any(isinstance(effect, Think) for effect in tab.commands)


def test_swapping_a_bot_for_another_marks_the_game_and_renaming_does_not():
    tab = tab_at(my_turn("whatnot", ("person", "expert")))
    for field, value, assisted in [("name-0", "Ann", False), ("kind-1", "easy", True)]:
        tab.click("open menu", "open seats")
        tab.fill(field, value)
        tab.click("reseat")
        assert tab.saves[0].assisted == assisted
    assert tab.match.seats == (("person", "Ann"), ("easy", ""))


def all_that_is_shown(tab):
    """Every screen and sentence that this device can reach about a game, but for its code."""
    code, key, shown = tab.code, tab.save.key, [tab.html]
    for message in ("recap", "open log", "open detail unseen", "close", *map(Read, TOPICS)):
        tab.send(message)
        shown.append(tab.html)
    for moves in range(tab.match.moves_made + 1):
        tab.go(f"#/replay/{key}/{moves}")
        shown.append(tab.html)
    return [text.replace(code, "") for text in (*shown, *tab.spoken)]


TOPICS = (Topic.CABINET, Topic.OFFER, Topic.SCORES, Topic.TURN)


@pytest.mark.parametrize("watching", [False, True])
def test_nothing_that_another_seat_is_shown_depends_on_a_face_down_discard(monkeypatch, watching):
    """Two games differ only in the tile that path 1 drew and threw away."""
    start = seated("whatnot", by_link=True)
    owner, deal = start.to_move, matches.deal
    first_private = start.frames[-1].dealt["bag"]
    shown, hints = [], []
    kept = [steps.DRAW + 1, steps.DRAW + 7]
    for secret in (13, 19):
        draws = dict(enumerate([steps.DRAW + secret, *kept], first_private))

        def stacked(seed, chances, count, draws=draws):
            is_stacked = chances.source == "bag" and count in draws
            return draws[count] if is_stacked else deal(seed, chances, count)

        monkeypatch.setattr(matches, "deal", stacked)
        match = start.rewound(0)
        match.play("column 1")
        discard = match.game.moves[steps.DISCARD + secret]
        match.play(discard)
        match = played_until(match, lambda later: later.to_move != owner)
        tab = tab_at(match, () if watching else (match.to_move,), pace="brisk")
        shown.append(all_that_is_shown(tab))
        hints.append(Tab().thinker(Request(Job.ADVICE, match.code(), match.moves_made).to_json()))

        own = tab_at(match.rewound(1), (owner,))
        assert discard in own.moves()
    assert shown[0] == shown[1]
    assert any(start.game.name in text for text in shown[0])
    assert hints[0] == hints[1]
