"""Whole games from an independent implementation of the rules."""

import json

import pytest

from tests.support import ROOT
from trinketry import Match
from trinketry.engine.protocol import CHANCE, OVER

PLAYTHROUGHS = [
    pytest.param({"game": path.stem} | json.loads(line), id=f"{path.stem}-{number}")
    for path in sorted((ROOT / "tests/playthroughs").glob("*.jsonl"))
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines())
]


@pytest.mark.parametrize("played", PLAYTHROUGHS)
def test_playthrough(played):
    game = Match.new(played["game"], played["players"], box=played.get("box")).game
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
