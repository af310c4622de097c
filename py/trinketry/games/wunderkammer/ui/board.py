"""The table of Wunderkammer."""

from trinketry.games.wunderkammer.rules.game import Wunderkammer
from trinketry.games.wunderkammer.ui.controls import controls
from trinketry.games.wunderkammer.ui.offer import offer
from trinketry.games.wunderkammer.ui.seats import seats
from trinketry.ui.html import Classes, Node
from trinketry.ui.scene import Scene


def board(scene: Scene[Wunderkammer]) -> Node:
    if scene.is_over or scene.counted:
        return seats(scene)
    return [offer(scene), controls(scene), seats(scene)]


def style(scene: Scene[Wunderkammer]) -> Classes:
    return [scene.shows_all_figures and "shows-all", bool(scene.counted) and "is-counting"]
