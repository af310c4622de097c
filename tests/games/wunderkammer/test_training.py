"""The trainer is in C, so its games are replayed in the engine, and its judgement compared with the bot's."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support import ROOT
from trinketry.engine.protocol import CHANCE, OVER
from trinketry.games.wunderkammer import bots
from trinketry.games.wunderkammer.bots.evaluator import model_for, move_payoffs
from trinketry.games.wunderkammer.rules.game import WUNDERKAMMER, Wunderkammer

SOURCE = ROOT / "tools" / "training" / "wunderkammer.c"
WEIGHTS = Path(bots.__file__).parent / "weights.bin"

pytestmark = pytest.mark.skipif(not shutil.which("cc"), reason="the trainer needs a C compiler")


@pytest.fixture(scope="module")
def trainer(tmp_path_factory):
    program = tmp_path_factory.mktemp("trainer") / "wunderkammer"
    subprocess.run(["cc", SOURCE, "-o", program, "-lm"], check=True)

    def run(*arguments):
        return subprocess.run(
            [program, *map(str, arguments)], check=True, capture_output=True, text=True
        ).stdout

    return run


def replay(game, state):
    """Plays the trainer's steps, and yields how far the bot is from each chance of winning that it gave."""
    for text, *chance in game["steps"][:-1]:
        step = WUNDERKAMMER.step_numbers[text]
        assert step in (dict(state.chances().outcomes) if state.actor() == CHANCE else state.legal())
        if chance:
            model = model_for(state, state.turn)
            model.bid_cutoffs = game["rare"], game["rare"]
            yield abs(move_payoffs(model)[step].chance - chance[0])
        state.push(step)


@pytest.mark.parametrize("payment", ["winner", "all"])
@pytest.mark.parametrize(("players", "games"), [(2, 4), (3, 3), (4, 1), (5, 1)])
@pytest.mark.slow
def test_the_trainers_games_are_the_engines_and_it_judges_as_the_bot_does(trainer, players, games, payment):
    errors = []
    for line in trainer("show", WEIGHTS, players, payment, 1, games).splitlines():
        game, state = json.loads(line), Wunderkammer(players, payment)
        errors += replay(game, state)
        assert state.actor() == OVER
        assert [list(state.standing(seat)) for seat in range(players)] == game["standings"]
        assert game["share"] == pytest.approx((0 in state.winners()) / len(state.winners()), abs=1e-5)
    assert len(errors) >= 12 * games
    assert max(errors) < 1e-3


def test_training_one_table_changes_only_its_part_of_the_file(trainer, tmp_path):
    path = Path(shutil.copy(WEIGHTS, tmp_path))
    trainer("train", path, 2, "winner", 1, 20)
    before, after = WEIGHTS.read_bytes(), path.read_bytes()
    part = len(before) // 8
    assert after[:part] != before[:part]
    assert after[part:] == before[part:]
