"""A bot is the same bird wherever it is shown."""

import re

import pytest

from tests.support.driver import hasty
from tests.support.games import each_game, played, seated, tab_at
from trinketry import i18n
from trinketry.app.names import BIRDS, seat_names
from trinketry.engine.record import Seat
from trinketry.ui.birds import bird
from trinketry.ui.widgets import pawn, plain_pawn


def birds_in(tab):
    return {int(seat) for seat in re.findall(r'class="pawn bird seat-(\d)', tab.html)}


def test_the_birds_differ_in_more_than_colour():
    assert len({bird(seat).children[0].html for seat in range(len(BIRDS))}) == len(BIRDS)


@pytest.mark.parametrize(("language", "initial"), [("en", "Y"), ("ko", "나")])
def test_a_bots_pawn_is_its_bird_and_a_persons_has_an_initial(language, initial):
    i18n.use(language)
    names = seat_names([Seat(), *[Seat("easy")] * 4], (0,))
    assert [pawn(names, seat) for seat in range(5)] == [plain_pawn("0", initial, ""), *map(bird, range(1, 5))]


@pytest.mark.parametrize("game", each_game)
@pytest.mark.parametrize("names", [(), ("Ann", "Polly", "Bo")])
def test_only_bots_have_faces_at_the_table_in_its_seats_and_in_lists(game, names):
    tab = tab_at(played(seated(game, ("person", "easy", "person"), names=names), 12), (0, 2), thinker=hasty)
    assert birds_in(tab) == {1}
    for address in ("#/home", "#/library"):
        tab.go(address)
        tab.html = re.search(r'<li id="game-.*?</li>', tab.html)[0]
        assert birds_in(tab) == {1}


def test_the_form_shows_a_face_while_a_seat_is_a_bots():
    tab = tab_at(seated("whatnot"))
    tab.go("#/new/whatnot")
    assert birds_in(tab) == {1, 2}
    tab.fill("kind-1", "friend")
    tab.fill("kind-0", "hard")
    assert birds_in(tab) == {0, 2}
