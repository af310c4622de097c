"""OpenSpiel's own consistency checks, run on both games."""

import importlib
import sys
from random import Random

import pytest

from trinketry import Match

pyspiel = pytest.importorskip("pyspiel")
openspiel = pytest.importorskip("trinketry.openspiel")
mcts = pytest.importorskip("open_spiel.python.algorithms.mcts")
numpy = pytest.importorskip("numpy")

TABLES = [
    *(("whatnot", players, {}) for players in (1, 2, 3, 4)),
    *(("wunderkammer", players, {"payment": pays}) for players in (2, 3, 4, 5) for pays in ("winner", "all")),
]


@pytest.mark.parametrize(("name", "players", "options"), TABLES)
def test_random_games_pass_the_checks(name, players, options):
    game = openspiel.load(name, players, **options)
    assert game.num_players() == players
    pyspiel.random_sim_test(game, num_sims=3, serialize=False, verbose=False)


@pytest.mark.parametrize(("name", "players", "options"), TABLES)
def test_a_transcript_has_the_same_winners_there(name, players, options):
    match, random = Match.new(name, players, seed=5, **options), Random(5)
    while match.to_move is not None:
        match.play(random.choice(match.legal_moves()))
    state = openspiel.load(name, players, **options).new_initial_state()
    for step in match.transcript():
        state.apply_action(state.string_to_action(step))
    assert state.is_terminal()
    assert [seat for seat, share in enumerate(state.returns()) if share] == match.winners()


@pytest.mark.parametrize("name", ["whatnot", "wunderkammer"])
def test_its_tree_search_makes_a_legal_move_and_leaves_the_view_alone(name):
    match = Match.new(name, 3, seed=1)
    view = match.state.seen_by(match.to_move)
    game, random = openspiel.load(name, 3), numpy.random.RandomState(0)
    bot = mcts.MCTSBot(game, 1.0, 5, mcts.RandomRolloutEvaluator(1, random), solve=False, random_state=random)
    assert bot.step(openspiel.SpielState(game, view)) in match.state.legal()
    assert vars(view) == vars(match.state)


def test_openspiel_finds_each_game_by_name_with_its_usual_table():
    assert pyspiel.load_game("trinketry_whatnot").num_players() == 2
    assert pyspiel.load_game("trinketry_wunderkammer").num_players() == 3


def test_a_bad_table_is_named():
    with pytest.raises(ValueError, match="there is no game 'chess'"):
        openspiel.load("chess", 2)
    with pytest.raises(ValueError, match="takes 1 to 4 players, not 9"):
        pyspiel.load_game("trinketry_whatnot(players=9)")


def test_without_the_extra_the_import_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "pyspiel", None)
    monkeypatch.delitem(sys.modules, "trinketry.openspiel")
    with pytest.raises(ModuleNotFoundError, match=r"pip install 'trinketry\[openspiel\]'"):
        importlib.import_module("trinketry.openspiel")
