"""Whole games from an independent implementation of the rules."""

import json
from pathlib import Path

import pytest

from trinketry.games import GAMES
from trinketry.games.protocol import CHANCE, OVER

PLAYTHROUGHS = [
    pytest.param(game, json.loads(line), id=f"{name}-{number}")
    for name, game in GAMES.items()
    for number, line in enumerate(
        (Path(__file__).parent / f"playthroughs/{name}.jsonl").read_text().splitlines()
    )
]


@pytest.mark.parametrize(("game", "played"), PLAYTHROUGHS)
def test_playthrough(game, played):
    state = game.new_state(played["players"], **{name: played[name] for name in game.options})
    for actor, text, count in played["steps"]:
        assert state.actor() == (CHANCE if actor == "chance" else actor)
        choices = [step for step, _ in state.chances().outcomes] if actor == "chance" else state.legal()
        assert len(set(choices)) == len(choices) == count
        assert game.step_numbers[text] in choices
        state.push(game.step_numbers[text])
    assert state.actor() == OVER
    assert state.scores() == played["scores"]
    assert state.winners() == played["winners"]
    if "breakdown" in played:
        assert state.breakdown() == played["breakdown"]
