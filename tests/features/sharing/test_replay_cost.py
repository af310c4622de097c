"""Opening a link costs one replay of its record, and undoing costs none."""

import pytest

from tests.support.driver import Tab
from tools.speed import MOST_SEATS, late_game
from trinketry import Match


@pytest.fixture
def pushes(monkeypatch):
    """Every move that any match plays or replays."""
    log, push = [], Match.push
    monkeypatch.setattr(Match, "push", lambda match, move: (log.append(move), push(match, move)))
    return log


@pytest.mark.parametrize("game", MOST_SEATS)
@pytest.mark.parametrize("saved", ["not at all", "as it is", "a move earlier"])
def test_opening_a_link_replays_it_once(game, saved, pushes):
    match, tab = Match.open(late_game(game, seed=2)), Tab()
    if saved != "not at all":
        tab.go("#" + match.rewound(match.moves_made - (saved == "a move earlier")).code())
        tab = Tab("#/home", tab.store)
    pushes.clear()
    tab.go(f"#{match.code()}")
    assert tab.model.table.match.moves_made >= match.moves_made
    assert len(pushes) <= tab.model.table.match.moves_made


@pytest.mark.parametrize("game", MOST_SEATS)
def test_undoing_replays_nothing(game, pushes):
    tab = Tab(f"#{late_game(game, seed=2)}")
    tab.click(tab.offers("move ")[0])
    made = tab.model.table.match.moves_made
    pushes.clear()
    tab.click("undo")
    if tab.model.dialog:  # A take-back asks first.
        tab.click(tab.offers("undo")[0])
    assert tab.model.table.match.moves_made < made
    assert pushes == []
