"""The table of The Whatnot Cabinet."""

from trinketry.games.whatnot.rules import Whatnot
from trinketry.i18n import _, ngettext
from trinketry.views.cache import remembered
from trinketry.views.html import Node, h2, section, span
from trinketry.views.icons import icon
from trinketry.views.scene import Scene
from trinketry.views.whatnot.cabinets import own_cabinet, small_cabinet
from trinketry.views.whatnot.cards import card_row
from trinketry.views.whatnot.counting import parts_in_turn
from trinketry.views.whatnot.journey import journey
from trinketry.views.whatnot.pictures import BAG_ICON
from trinketry.views.whatnot.rival import rival_corner
from trinketry.views.whatnot.supply import supply
from trinketry.views.widgets import close_up


def board(scene: Scene[Whatnot]) -> Node:
    state, scores = scene.state, scene.scores
    others = [(scene.focus + n) % state.players for n in range(1, state.players)]
    return [
        card_row(scene),
        not scene.is_over and _aids(state.bag_size()),
        journey(scene),
        not scene.is_over and (parts_in_turn(scene) if scene.counted else supply(scene)),
        own_cabinet(scene, scores[scene.focus]),
        section("#others.others")[
            h2(".unseen")[_("Opponents")],
            [small_cabinet(scene, seat, scores[seat]) for seat in others] or rival_corner(scene),
        ],
    ]


@remembered
def _aids(size: int) -> Node:
    name = ngettext(
        "{n} tile in the bag. Show what is unseen.", "{n} tiles in the bag. Show what is unseen.", size
    )
    return span("#aids.aids")[
        close_up("reference", "reference", _("Player reference"), span["?"], "reference"),
        close_up("unseen", "bag", name, [span(data_spot="bag")[icon(BAG_ICON)], str(size)], "bag"),
    ]
