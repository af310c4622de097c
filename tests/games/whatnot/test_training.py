"""Whatnot's trainer is in C, so it must see what the bot sees and play by the engine's rules."""

import json
import shutil
import subprocess
from collections import deque

import pytest

from tests.support import ROOT
from trinketry.games.whatnot.bots import network
from trinketry.games.whatnot.bots.grid import grids_of, lines_of
from trinketry.games.whatnot.bots.valuation import Valuation
from trinketry.games.whatnot.rules import steps
from trinketry.games.whatnot.rules.components import DIP, EMPTY, SWEEP
from trinketry.games.whatnot.rules.game import WHATNOT, Whatnot
from trinketry.games.whatnot.rules.position import NOBODY

TRAINING = ROOT / "tools" / "training"

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not shutil.which("cc"), reason="it needs a C compiler")]

# Where each kind of step starts.
STARTS = {
    "draw": steps.DRAW,
    "rival": steps.RIVAL_CARD,
    "curiosity": steps.CURIOSITY,
    "wonder": steps.WONDER,
    "column": steps.COLUMN,
    "discard": steps.DISCARD,
    "take": steps.TAKE,
    "place": steps.PLACE,
}


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    """The trainer's positions and games, at every size of table."""
    trainer = tmp_path_factory.mktemp("trainer") / "whatnot"
    subprocess.run(["cc", "-O1", TRAINING / "whatnot.c", "-o", trainer, "-lm"], check=True)
    return list(map(json.loads, subprocess.check_output([trainer, "1", "96"], text=True).splitlines()))


def replayed(game):
    """On the engine, until the cabinets are full. Each step must be allowed, and none may be left over."""
    state, queues = Whatnot(len(game["scores"])), {kind: deque(game[kind]) for kind in STARTS}
    while any(EMPTY in cabinet for cabinet in state.cabinets):
        allowed = state.legal() or [step for step, _ in state.chances().outcomes]
        kind = WHATNOT.steps[allowed[0]].split()[0]
        step = steps.FIRST if kind == "first" else STARTS[kind] + queues[kind].popleft()
        assert step in allowed, WHATNOT.steps[step]
        state.push(step)
    assert not any(queues.values())
    return state


@pytest.mark.slow
def test_the_trainers_games_are_legal_and_score_as_on_the_engine(printed):
    games = [row for row in printed if "scores" in row]
    assert {len(game["scores"]) for game in games} == {1, 2, 3, 4}
    assert {SWEEP, DIP} < {tile for game in games for tile in game["take"]}
    for game in games:
        state = replayed(game)
        assert (state.bag, state.discards) == (game["bag"], game["discards"])
        while state.tasks:  # the solo Rival may have turns left
            state.push(state.chances().outcomes[0][0])
        assert state.scores() == game["scores"]


def whatnot_position(row):
    view = Whatnot(len(row["cells"]) // 12)
    view.cabinets = [row["cells"][start : start + 12] for start in range(0, len(row["cells"]), 12)]
    view.bag, view.round, view.wonder, view.cards = row["bag"], row["round"], row["wonder"], row["cards"]
    view.claims = [NOBODY] * len(view.cards)
    return view


def test_the_trainer_sees_the_features_that_the_bot_sees(printed):
    rows = [row for row in printed if "features" in row]
    assert {card for row in rows for card in row["cards"]} == set(range(16))
    for row in rows:
        view = whatnot_position(row)
        cabinet = tuple(view.cabinets[row["seat"]])
        valuation = Valuation(view, row["seat"], row["landscape"], row["columns"])
        described, (colours, types) = valuation.features, grids_of(cabinet)
        columns, shelves = lines_of(colours, 0), lines_of(types, 1)

        found = described.of_pawns(row["landscape"], row["columns"]) + described.of_stage(
            cabinet.count(EMPTY)
        )
        found += [
            described.of_cell(shelves[n // 3], columns[n % 3]) for n in range(12) if cabinet[n] == EMPTY
        ]
        by_colour, colour_needs = described.of_grid(colours, columns, 0, found)
        by_type, type_needs = described.of_grid(types, shelves, 1, found)
        points = by_colour + by_type + described.of_tiles(cabinet, found)
        points += types.count(view.wonder) + sum(c >= 25 for c in cabinet)
        assert (sorted(found), points) == (sorted(row["features"]), row["points"])
        assert list(map(list, colour_needs + type_needs)) == row["needs"]

        total, _ = valuation.weigh(cabinet, colours, types)
        needs = sum(network.weigh_need(n // 5, tuple(need)) for n, need in enumerate(row["needs"]))
        assert total + valuation.pawns == network.ZERO + network.add_up(row["features"]) + needs
