"""Rivals with a style. Each plays as `medium` does wherever its style leaves it free."""

from collections.abc import Callable
from functools import partial

from trinketry.engine.bots import best_of
from trinketry.engine.challenges import Rival
from trinketry.engine.challenges.goals import PLAYER
from trinketry.games.whatnot.bots.heuristic import medium
from trinketry.games.whatnot.rules import steps
from trinketry.games.whatnot.rules.components import EMPTY, SPACES
from trinketry.games.whatnot.rules.needs import SHOWING
from trinketry.games.whatnot.rules.position import Position, Task
from trinketry.i18n import N_


def _taking(feature: str) -> Callable[[Position], list[int]]:
    return lambda view: [move for move in view.legal() if move - steps.TAKE in SHOWING[feature]]


def _free_path(choose: Callable[[list[int]], int], view: Position) -> list[int]:
    paths = [move for move in view.legal() if move < steps.COLUMN + SPACES]
    return [choose(paths)] if paths else []


def _what_the_player_wants(view: Position) -> list[int]:
    if view.tasks[-1] != Task.TAKE_OUTDOORS or EMPTY not in view.cabinets[PLAYER]:
        return []
    as_player = view.copy()
    as_player.turn = PLAYER
    return [best_of(medium(as_player))]


CROWN_LOVER = Rival(style=N_("Takes a crowned curio whenever it can."), prefers=_taking("crown"))
BLUE_LOVER = Rival(style=N_("Takes a blue curio whenever it can."), prefers=_taking("blue"))
FRONT_RUNNER = Rival(
    style=N_("Always takes the free path with the lowest number."), prefers=partial(_free_path, min)
)
STRAGGLER = Rival(
    style=N_("Always takes the free path with the highest number."), prefers=partial(_free_path, max)
)
SPOILER = Rival(
    style=N_("From the outdoors, takes the tile that it thinks you want most."),
    prefers=_what_the_player_wants,
)
