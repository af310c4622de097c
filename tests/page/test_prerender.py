"""A move that was drawn while the person thought looks just as if it had been drawn at the tap."""

from copy import copy
from random import Random

import pytest

from tests.support.driver import hasty
from tests.support.games import each_game, seated, tab_at
from trinketry.features.play.messages import Move
from trinketry.page.messages import Stored
from trinketry.page.prerender import Prerenderer
from trinketry.page.presentation import present
from trinketry.page.update import update
from trinketry.storage.kinds.save import SAVES
from trinketry.ui import patches


def worked_ahead(tab):
    ahead = Prerenderer(tab.app, tab.shown)
    list(ahead.work())
    return ahead


@pytest.mark.parametrize("pace", ["instant", "brisk"])
@pytest.mark.parametrize(("kinds", "mine"), [(("person", "easy"), (0,)), (("person", "person"), (0, 1))])
@pytest.mark.parametrize("game", each_game)
@pytest.mark.slow
def test_what_was_drawn_ahead_is_what_the_tap_would_draw(game, kinds, mine, pace):
    tab, dice, guessed = tab_at(seated(game, kinds), mine, pace=pace, thinker=hasty), Random(1), []
    while moves := tab.moves():
        before, stored = copy(tab.model), dict(tab.store.data)
        ahead, message, shown = worked_ahead(tab), Move(dice.choice(moves)), tab.shown
        assert (tab.model, tab.code, tab.store.data) == (before, tab.save.code, stored)
        found = ahead.find(message)
        tab.now += 7
        fresh = present(tab.model, update(tab.app, message), shown)
        if found:
            assert found.changes == patches.as_json(shown.drawing, fresh.drawing)
            assert (found.presentation.flights, found.presentation.title) == (fresh.flights, fresh.title)
        guessed.append(found is not None)
        tab.show(fresh)
        tab.settle()
    assert tab.scores
    assert sum(guessed) >= len(guessed) - 1 > 10


@pytest.mark.parametrize("game", each_game)
def test_a_guess_is_dropped_if_another_tab_has_moved(game):
    tab = tab_at(seated(game), (0, 1, 2))
    other = type(tab)(tab.address, tab.store)
    ahead, (first, second, *_rest) = worked_ahead(tab), tab.moves()
    other.click(f"move {first}")
    assert ahead.find(Move(second)) is None


def test_a_guess_is_dropped_if_the_save_has_become_unreadable():
    tab = tab_at(seated("whatnot"), (0, 1, 2))
    ahead, message = worked_ahead(tab), Move(tab.moves()[0])
    assert ahead.find(message)
    tab.store.data[SAVES.key(tab.save.key)] = "{"
    assert ahead.find(message) is None


def test_nothing_is_guessed_while_moves_cannot_be_saved():
    tab = tab_at(seated("wunderkammer"), (0, 1, 2))
    tab.store.blocked = True
    tab.click("move pass")
    assert worked_ahead(tab).find(Move(tab.moves()[0])) is None


def test_only_a_move_takes_a_guess():
    assert worked_ahead(tab_at(seated("whatnot"), (0, 1, 2))).find(Stored()) is None
