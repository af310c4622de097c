"""The trainer is in C, so its games are replayed in the engine, and its judgement compared with the bot's."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support import ROOT
from tools.training.wunderkammer_boxes import line, made_up
from trinketry.engine.protocol import CHANCE, OVER
from trinketry.games.wunderkammer import bots
from trinketry.games.wunderkammer.bots.evaluator import move_payoffs
from trinketry.games.wunderkammer.bots.round_model import RoundModel
from trinketry.games.wunderkammer.rules.box import BUILT_IN, GRAND
from trinketry.games.wunderkammer.rules.game import Wunderkammer, game_with

SOURCE = ROOT / "tools" / "training" / "wunderkammer.c"
WEIGHTS = Path(bots.__file__).parent / "weights.bin"

pytestmark = pytest.mark.skipif(not shutil.which("cc"), reason="the trainer needs a C compiler")


@pytest.fixture(scope="module")
def trainer(tmp_path_factory):
    program = tmp_path_factory.mktemp("trainer") / "wunderkammer"
    subprocess.run(["cc", SOURCE, "-o", program, "-lm"], check=True)

    def run(box, *arguments):
        return subprocess.run(
            [program, *map(str, arguments)], input=line(box), check=True, capture_output=True, text=True
        ).stdout

    return run


def replay(game, state):
    """Plays the trainer's steps, and yields how far the bot is from each chance of winning that it gave."""
    numbers = game_with(state.box).step_numbers
    for text, *chance in game["steps"][:-1]:
        step = numbers[text]
        assert step in (dict(state.chances().outcomes) if state.actor() == CHANCE else state.legal())
        if chance:
            model = RoundModel(state, state.turn)
            model.bid_cutoffs = game["rare"], game["rare"]
            yield abs(move_payoffs(model)[step].chance - chance[0])
        state.push(step)


@pytest.mark.parametrize("payment", ["winner", "all"])
@pytest.mark.parametrize(
    ("players", "games", "box"),
    [(2, 2, BUILT_IN), (2, 2, 1), (3, 2, GRAND), (3, 1, 2), (4, 1, 3), (5, 1, GRAND)],
)
@pytest.mark.slow
def test_the_trainers_games_are_the_engines_and_it_judges_as_the_bot_does(
    trainer, players, games, box, payment
):
    errors, box = [], made_up(box) if isinstance(box, int) else box
    for text in trainer(box, "show", WEIGHTS, players, payment, 1, games).splitlines():
        game, state = json.loads(text), Wunderkammer(players, payment, box)
        errors += replay(game, state)
        assert state.actor() == OVER
        assert [list(state.standing(seat)) for seat in range(players)] == game["standings"]
        assert game["share"] == pytest.approx((0 in state.winners()) / len(state.winners()), abs=1e-5)
    assert len(errors) >= 12 * games
    assert max(errors) < 1e-3


def test_training_one_table_changes_only_its_part_of_the_file(trainer, tmp_path):
    path = Path(shutil.copy(WEIGHTS, tmp_path))
    trainer(GRAND, "train", path, 2, "winner", 1, 20)
    before, after = WEIGHTS.read_bytes(), path.read_bytes()
    part = len(before) // 8
    assert after[:part] != before[:part]
    assert after[part:] == before[part:]
