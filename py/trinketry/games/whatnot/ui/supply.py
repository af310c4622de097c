"""The tiles outdoors, and those in hand."""

from trinketry.features.play.messages import TableCommand
from trinketry.games.whatnot.rules.components import EMPTY, TILES, is_curio
from trinketry.games.whatnot.rules.game import Whatnot
from trinketry.games.whatnot.rules.tasks import Task
from trinketry.games.whatnot.ui import tiles
from trinketry.games.whatnot.ui.narration import describe, private_tiles
from trinketry.games.whatnot.ui.words import SPECIAL_EFFECTS, tile_name
from trinketry.i18n import _
from trinketry.ui.html import Classes, Element, Node, div, h2, li, p, section, span, ul
from trinketry.ui.icons import icon
from trinketry.ui.scene import Scene
from trinketry.ui.widgets import action, choice, sentences, unseen

_HAND_VERBS: dict[Task | None, str] = {
    Task.DISCARD: "discard",
    Task.TAKE_KEPT: "take",
    Task.TAKE_ONE_LEAVE_ONE: "take",
}
# The style sheet shows as many of these as the path that is touched would draw.
_TO_BE_DRAWN = [li(".to-be-drawn", aria_hidden="true")] * 3


def supply(scene: Scene[Whatnot]) -> Element:
    state = scene.state
    task = state.tasks[-1] if state.tasks else None
    in_hand = [
        *_offered(scene, state.hand, "hand", _HAND_VERBS.get(task, "")),
        *(li[tiles.back(f"hand-{n}"), unseen(_("A hidden tile"))] for n in range(private_tiles(state))),
    ]
    if state.held != EMPTY:
        style: Classes = ["is-held", bool(scene.live) and "can-drag"]
        in_hand.append(li(class_=style)[tiles.face(state.held, "held"), unseen(tile_name(state.held))])
    outdoors = _offered(scene, state.outdoors, "outdoors", "take" if task == Task.TAKE_OUTDOORS else "")
    is_choosing = state.actor() in scene.mine and state.held == EMPTY
    offer = state.outdoors + state.hand if is_choosing or scene.shows_all_figures else []
    effects = [
        span[icon(tiles.SPECIAL_ICONS[tile]), _(effect)]
        for tile, effect in SPECIAL_EFFECTS.items()
        if tile in offer
    ]
    return div("#supply.supply")[
        section(".outdoors")[
            h2[_("Outdoors")], ul[outdoors, task == Task.CHOOSE_COLUMN and bool(scene.live) and _TO_BE_DRAWN]
        ],
        bool(in_hand)
        and section(".hand")[
            h2[_("In hand")],
            ul[in_hand],
            scene.is_curtained
            and action(_("Look"), TableCommand.LOOK, "curtain", id="look", data_choice=True),
        ],
        p(class_=["effects", len(effects) > 1 and "are-two"])[effects],
    ]


def _offered(scene: Scene[Whatnot], offer: list[int], where: str, verb: str) -> list[Element]:
    def entry(index: int, tile: int) -> Node:
        spot, move = f"{where}-{index}", f"{verb} {TILES[tile]}"
        picture = tiles.face(tile, spot)
        if move not in (*scene.live, *scene.losses, scene.advised, scene.played):
            return [picture, unseen(tile_name(tile))]
        effect = _(SPECIAL_EFFECTS[tile]) if tile in SPECIAL_EFFECTS else ""
        can_drag = verb == "take" and is_curio(tile) and move in scene.live
        style: Classes = [f"pick to-{verb}", can_drag and "can-drag"]
        name = sentences([describe(scene.state, move), effect])
        return choice(scene, move, style, name, picture, spot, is_twin=tile in offer[:index])

    return [li[entry(index, tile)] for index, tile in enumerate(offer)]
