"""The rules that are taught in play."""

from collections import Counter
from itertools import pairwise

import pytest

from tests.support.driver import DictStore, Tab, hasty
from tests.support.games import each_game, entry, played, seated, tab_at
from trinketry.games import MANIFESTS
from trinketry.games.whatnot.rules.components import TYPES


def tips_met(tab, seed):
    while moves := tab.moves():
        if tip := tab.model.tip:
            assert tip.text in tab.text
            yield tip.name
        tab.click(f"move {moves[(seed + tab.match.moves_made) % len(moves)]}")


@pytest.mark.parametrize("game", each_game)
@pytest.mark.slow
def test_every_tip_comes_once_in_the_first_few_games_whatever_the_tab(game):
    store, met = DictStore(), Counter()
    for seed, players in enumerate([3, 1, 2, 3] if game == "whatnot" else [3, 3]):
        match = seated(game, ("person", *["easy"] * (players - 1)), seed)
        store.data |= entry(match)
        met.update(tips_met(Tab(f"#/game/{match.record.id}", store, thinker=hasty), seed))
    assert met == {f"goal-{game}": 1} | {tip.name: 1 for tip in MANIFESTS[game].coaching.tips}


def test_a_tip_goes_with_the_move_can_be_switched_off_and_never_comes_in_a_lesson():
    tab = tab_at(seated("whatnot", ("person",)))
    first = tab.model.tip
    assert first.text in tab.spoken[-1]
    tab.play(1)
    tab.reload()
    assert tab.model.tip != first
    tab.go("#/lesson/whatnot")
    assert tab.model.tip is None
    tab.click("open settings", "set tips off", "close", "quick whatnot")
    assert 'id="tip"' not in tab.html


@pytest.mark.parametrize("game", each_game)
def test_a_tip_is_true_of_each_position_at_which_it_is_due(game):
    checked = Counter()
    for seed in range(12):
        match = played(
            seated(game, ("person",) * (seed % 3 + (1 if game == "whatnot" else 3)), seed), seed=seed
        )
        for number in match.choices():
            position = match.rewound(number)
            for tip in MANIFESTS[game].coaching.tips:
                if tip.is_due(position.state) and (truth := _is_true(tip.name, match, position)) is not None:
                    checked[tip.name] += 1
                    assert truth, (tip.name, position.code())
    assert min(checked.values()) > 10


def _is_true(name, match, position):
    """None for a tip that says nothing of the position."""
    state, moves = position.state, position.legal_moves()
    truths = {
        "sweep": lambda: any(move.endswith(" sweep") for move in moves),
        "wonder": lambda: any(TYPES[state.wonder] in move for move in moves),
        "path-2": lambda: "column 2" in moves,
        "path-5": lambda: "column 5" in moves,
        "landscape": lambda: state.round == state.rounds and moves[0].startswith("column"),
        "larger-bids": lambda: len(moves) > 2 and moves[0] == "pass",
        "opener": lambda: (
            _movers(match, state.round - 1, "pick")[0] == _movers(match, state.round, ("bid", "pass"))[0]
        ),
    }
    return truths[name]() if name in truths else None


def _movers(match, round_, verbs):
    frames = [frame for before, frame in pairwise(match.frames) if before.state.round == round_]
    return [frame.actor for frame in frames if match.game.steps[frame.step].startswith(verbs)]
