"""The table of Wunderkammer."""

from trinketry.games.wunderkammer.rules import Wunderkammer
from trinketry.views.html import Classes, Node
from trinketry.views.scene import Scene
from trinketry.views.wunderkammer.auction import auction
from trinketry.views.wunderkammer.controls import controls
from trinketry.views.wunderkammer.offer import offer
from trinketry.views.wunderkammer.seats import seats


def board(scene: Scene[Wunderkammer]) -> Node:
    if scene.is_over or scene.counted:
        return seats(scene)
    return [offer(scene), auction(scene), controls(scene), seats(scene)]


def style(scene: Scene[Wunderkammer]) -> Classes:
    return [not any(scene.state.cabinets) and "is-opening", bool(scene.counted) and "is-closing"]
