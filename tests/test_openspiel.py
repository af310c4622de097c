"""OpenSpiel's own consistency checks, run on both games."""

from random import Random

import pytest

from trinketry import Match

pyspiel = pytest.importorskip("pyspiel")
spiel = pytest.importorskip("tools.strength.spiel")

TABLES = [
    *(("whatnot", players, {}) for players in (1, 2, 3, 4)),
    *(("wunderkammer", players, {"payment": pays}) for players in (3, 4, 5) for pays in ("winner", "all")),
]


@pytest.mark.parametrize(("name", "players", "options"), TABLES)
def test_random_games_pass_the_checks(name, players, options):
    game = spiel.load(name, players, **options)
    assert game.num_players() == players
    pyspiel.random_sim_test(game, num_sims=3, serialize=False, verbose=False)


@pytest.mark.parametrize(("name", "players", "options"), TABLES)
def test_a_transcript_has_the_same_winners_there(name, players, options):
    match, random = Match.new(name, players, seed=5, **options), Random(5)
    while match.to_move is not None:
        match.play(random.choice(match.legal_moves()))
    state = spiel.load(name, players, **options).new_initial_state()
    for step in match.transcript():
        state.apply_action(state.string_to_action(step))
    assert state.is_terminal()
    assert [seat for seat, share in enumerate(state.returns()) if share] == match.winners()


@pytest.mark.parametrize("name", ["whatnot", "wunderkammer"])
def test_its_tree_search_makes_a_legal_move_and_leaves_the_view_alone(name):
    match = Match.new(name, 3, seed=1)
    view = match.state.seen_by(match.to_move)
    assert spiel.tree_search(match.game, view, Random(0), playouts=5) in match.state.legal()
    assert vars(view) == vars(match.state)
