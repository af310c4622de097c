"""The trainers are in C and the bots in Python, so each must describe a position as the other does."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from trinketry.bots.whatnot import network
from trinketry.bots.whatnot.appraiser import Appraiser
from trinketry.bots.whatnot.grid import grids_of, lines_of
from trinketry.bots.wunderkammer.habits import situation
from trinketry.bots.wunderkammer.purses import purses_of
from trinketry.bots.wunderkammer.rating import ends_features, purse_features
from trinketry.games.whatnot.components import EMPTY
from trinketry.games.whatnot.position import NOBODY
from trinketry.games.whatnot.rules import Whatnot
from trinketry.games.wunderkammer.box import BUILT_IN as WUNDERKAMMER_BOX

TRAINING = Path(__file__).parent.parent / "tools" / "training"

needs_compiler = pytest.mark.skipif(not shutil.which("cc"), reason="the trainers need a C compiler")


def build(name, folder):
    subprocess.run(["cc", "-O1", TRAINING / f"{name}.c", "-o", folder / name, "-lm"], check=True)
    return folder / name


def printed(*command):
    lines = subprocess.run(command, check=True, capture_output=True, text=True).stdout.splitlines()
    return [json.loads(line) for line in lines]


def whatnot_position(row):
    view = Whatnot(len(row["cells"]) // 12)
    view.cabinets = [row["cells"][start : start + 12] for start in range(0, len(row["cells"]), 12)]
    view.bag, view.round, view.wonder, view.cards = row["bag"], row["round"], row["wonder"], row["cards"]
    view.claims = [NOBODY] * len(view.cards)
    return view


@needs_compiler
@pytest.mark.slow
def test_the_whatnot_trainer_sees_the_features_that_the_bot_sees(tmp_path):
    rows = printed(build("whatnot", tmp_path), "1", "96")
    assert {card for row in rows for card in row["cards"]} == set(range(16))
    for row in rows:
        view = whatnot_position(row)
        cabinet = tuple(view.cabinets[row["seat"]])
        appraiser = Appraiser(view, row["seat"], row["landscape"], row["columns"])
        described, (colours, types) = appraiser.features, grids_of(cabinet)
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

        total, _ = appraiser.weigh(cabinet, colours, types)
        needs = sum(network.weigh_need(n // 5, tuple(need)) for n, need in enumerate(row["needs"]))
        assert total + appraiser.pawns == network.ZERO + network.add_up(row["features"]) + needs


@needs_compiler
def test_the_wunderkammer_trainer_sees_the_features_that_the_bot_sees(tmp_path):
    rows = printed(build("wunderkammer", tmp_path), "1", "10")
    assert len(rows) == 6 * 10 * 6
    for row in rows:
        numbers = purses_of(WUNDERKAMMER_BOX.purse).numbers
        purses = [numbers[tuple(row["hands"][n : n + 4])] for n in range(0, len(row["hands"]), 4)]
        found = ends_features(*row["ends"], row["deck"]) + purse_features(purses, row["dealer"], 0)
        assert found == pytest.approx(row["features"], abs=1e-5)
        assert situation(*row["bidder"]) == row["habit"]
