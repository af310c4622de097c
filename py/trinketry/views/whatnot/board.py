"""The table of The Whatnot Cabinet."""

from trinketry.games.whatnot.components import EMPTY, TILES
from trinketry.games.whatnot.rules import Whatnot
from trinketry.games.whatnot.tasks import Task
from trinketry.i18n import _, ngettext
from trinketry.views.html import Element, Node, div, h2, li, section, span, ul
from trinketry.views.icons import icon
from trinketry.views.scene import Scene
from trinketry.views.whatnot import tiles
from trinketry.views.whatnot.cabinets import own_cabinet, small_cabinet
from trinketry.views.whatnot.cards import card_row
from trinketry.views.whatnot.journey import journey
from trinketry.views.whatnot.narration import describe, private_tiles
from trinketry.views.whatnot.pictures import BAG_ICON
from trinketry.views.whatnot.rival import rival_corner
from trinketry.views.whatnot.words import tile_name
from trinketry.views.widgets import choice, close_up, unseen

_HAND_VERBS: dict[Task | None, str] = {
    Task.DISCARD: "discard",
    Task.TAKE_KEPT: "take",
    Task.TAKE_ONE_LEAVE_ONE: "take",
}


def board(scene: Scene[Whatnot]) -> Node:
    state, scores = scene.state, scene.scores
    others = [(scene.focus + n) % state.players for n in range(1, state.players)]
    return [
        not scene.is_over and [card_row(scene), _bag(state), journey(scene), _supply(scene)],
        own_cabinet(scene, scores[scene.focus]),
        section("#others.others")[
            h2(".unseen")[_("Opponents")],
            [small_cabinet(scene, seat, scores[seat]) for seat in others] or rival_corner(scene),
        ],
    ]


def _bag(state: Whatnot) -> Node:
    size = state.bag_size()
    name = ngettext(
        "{n} tile in the bag. Show what is unseen.", "{n} tiles in the bag. Show what is unseen.", size
    )
    return close_up("unseen", "bag", name, [span(data_spot="bag")[icon(BAG_ICON)], str(size)], "bag")


def _supply(scene: Scene[Whatnot]) -> Element:
    state = scene.state
    task = state.tasks[-1] if state.tasks else None
    in_hand = [
        *_offered(scene, state.hand, "hand", _HAND_VERBS.get(task, "")),
        *(li[tiles.back(f"hand-{n}"), unseen(_("A hidden tile"))] for n in range(private_tiles(state))),
    ]
    if state.held != EMPTY:
        in_hand.append(li(".is-held")[tiles.face(state.held, "held"), unseen(tile_name(state.held))])
    return div("#supply.supply")[
        section(".outdoors")[
            h2[_("Outdoors")],
            ul[_offered(scene, state.outdoors, "outdoors", "take" if task == Task.TAKE_OUTDOORS else "")],
        ],
        bool(in_hand) and section(".hand")[h2[_("In hand")], ul[in_hand]],
    ]


def _offered(scene: Scene[Whatnot], offer: list[int], where: str, verb: str) -> list[Element]:
    def entry(index: int, tile: int) -> Node:
        picture, move = tiles.face(tile, f"{where}-{index}"), f"{verb} {TILES[tile]}"
        if move not in (*scene.live, scene.advised, scene.played):
            return [picture, unseen(tile_name(tile))]
        name, is_twin = describe(scene.state, move), tile in offer[:index]
        return choice(scene, move, f"pick to-{verb}", name, picture, f"{where}-{index}", is_twin=is_twin)

    return [li[entry(index, tile)] for index, tile in enumerate(offer)]
