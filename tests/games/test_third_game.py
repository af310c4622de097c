"""A game is one package and one registration: the example game gets all that the shared layers offer."""

import json

import pytest

from tests.features.clubs import clubs
from tests.support.driver import Tab
from tests.support.games import link
from trinketry import Match, review, suggest
from trinketry.app.screens import Route, Screen, Subject
from trinketry.cli.builder.pictures import sprite
from trinketry.engine import boxes
from trinketry.engine.record import Purpose
from trinketry.ui.icons import icons_used

pytestmark = pytest.mark.usefixtures("third_game")


def started(**settings):
    tab = Tab(**settings)
    tab.click("quick multiply")
    return tab


def finished():
    """A tab at a game in which each choice was the one that the expert likes least."""
    tab = started()
    while moves := tab.moves():
        tab.click(f"move {moves[-1] if suggest(tab.match, 'expert') == moves[0] else moves[0]}")
    return tab


@pytest.mark.parametrize("pace", ["instant", "relaxed"])
def test_it_is_played_to_the_end_at_a_table_of_the_size_that_it_takes(pace):
    tab = started(pace=pace)
    assert [seat.kind for seat in tab.match.seats] == ["person", "easy"]
    assert tab.moves() == ["play 1", "play 2", "play 3", "play 4"]
    tab.play()
    state = tab.match.state
    assert tab.scores == [sum(map(int.__mul__, cards, state.rolls)) for cards in state.played]
    assert sorted(state.played[0]) == [1, 2, 3, 4]


def test_it_is_saved_exported_and_imported():
    tab, other = started(), Tab()
    tab.click("move play 3")
    code = tab.code
    tab.reload()
    assert (tab.code, tab.moves()) == (code, ["play 1", "play 2", "play 4"])
    other.import_file(tab.export())
    assert [save.code for save in other.saves] == [code]


def test_it_is_played_by_link():
    host, friend = Tab(), Tab()
    host.set_up("multiply", ["person", "friend"])
    host.click("move play 2")
    friend.go(host.copy_link(), from_outside=True)
    friend.click("move play 4")
    host.go(friend.copy_link(), from_outside=True)
    assert host.match.view(0)["hands"] == [[1, 3, 4], [1, 2, 3]]


def test_it_is_hinted():
    tab = started()
    tab.click("hint")
    best = "Play 4." if tab.match.state.rolls[0] > 3 else "Play 1."
    assert f"{best} The expert rates it" in tab.text


def test_it_is_reviewed_and_counted_in_the_record():
    tab = finished()
    assert [decision.loss > 0 for decision in review(tab.match) if decision.seat == 0] == [True] * 3
    tab.click(Route(Screen.REVIEW, tab.save.key).address)
    assert "Choosing cards" in tab.text
    tab.go(Route(Screen.REVIEW, tab.save.key, 0).address)
    assert "Played: Play" in tab.text
    tab.go("#/record")
    tab.rest()
    assert "1 game finished." in tab.text.partition("Multiply")[2]


def test_it_has_a_lesson_and_a_daily_deal():
    tab = Tab("#/lesson/multiply")
    tab.click("move play 1")
    assert "That is all there is." in tab.text
    tab.go("#/daily")
    tab.click("daily multiply")
    tab.play()
    assert f"Multiply. I scored {tab.scores[0]} points, and par is" in tab.text


@pytest.mark.parametrize("screen", Screen)
def test_every_screen_draws_and_so_does_every_dialog_that_it_offers(screen):
    tab = finished()
    subjects = {Subject.GAME: "multiply", Subject.SAVE: tab.save.key, Subject.CHALLENGE: "grudge"}
    subjects[Subject.CODE] = link(Match.new("multiply", seed=1), purpose=Purpose.VIEW).partition("#")[2]
    tab.device = tab.device._replace(relays=("ws://127.0.0.1:1",))  # the driver opens no socket
    tab.reload()
    if screen.subject is Subject.CLUB:
        clubs.start(tab)
        subjects[Subject.CLUB] = clubs.club_of(tab).id
    tab.go(Route(screen, subjects.get(screen.subject, "")).address)
    assert tab.screen == screen.path
    is_shown = "Multiply" in tab.text or "The die shows" in tab.text
    for_parts_it_lacks = Screen.BOXES, Screen.BOX, Screen.PAD, Screen.CHALLENGES, Screen.CHALLENGE
    about_no_game = Screen.MORE, Screen.CLUBS, Screen.SHARED, Screen.PAIR
    assert is_shown == (screen not in (*for_parts_it_lacks, *about_no_game))
    for opening in tab.offers("open "):
        tab.send(opening)
        assert "<dialog" in tab.html
        tab.send("close")


def test_what_it_lacks_is_not_offered():
    tab = started()
    tab.click("open menu")
    assert "Not yet seen" not in tab.text
    tab.go("#/new/multiply")
    assert "My boxes" not in tab.text
    tab.go("#/puzzles")
    assert "of 0" not in tab.text


def test_a_box_for_it_is_refused():
    tab, box = Tab(), boxes.blank("multiply", "Ours")
    tab.import_file(json.dumps(box).encode())
    assert "The game cannot be multiply" in tab.notices
    with pytest.raises(ValueError, match="the game cannot be multiply"):
        Match.new("multiply", box=box)


def test_its_badge_is_in_the_sprite():
    assert 'id="i-perspective-dice-six"' in sprite(icons_used())
