"""The table of The Whatnot Cabinet."""

from trinketry.games.whatnot.rules.components import EMPTY
from trinketry.games.whatnot.rules.game import Whatnot
from trinketry.games.whatnot.ui.cabinets import own_cabinet, small_cabinet
from trinketry.games.whatnot.ui.cards import card_row
from trinketry.games.whatnot.ui.counting import parts_in_turn
from trinketry.games.whatnot.ui.journey import journey
from trinketry.games.whatnot.ui.pictures import BAG_ICON
from trinketry.games.whatnot.ui.rival import rival_corner
from trinketry.games.whatnot.ui.supply import supply
from trinketry.i18n import _, ngettext
from trinketry.ui.cache import remembered
from trinketry.ui.html import Classes, Node, h2, section, span
from trinketry.ui.icons import icon
from trinketry.ui.scene import Scene
from trinketry.ui.widgets import close_up


def style(scene: Scene[Whatnot]) -> Classes:
    """Return the classes that tell the layout which part of the table is to be tapped."""
    verb = next(iter(scene.live), scene.advised).partition(" ")[0]
    return [
        bool(verb) and ("is-choosing-path" if verb == "column" else "is-choosing-tile"),
        scene.state.held != EMPTY and scene.state.turn in scene.mine and "is-placing",
    ]


def board(scene: Scene[Whatnot]) -> Node:
    state, scores = scene.state, scene.scores
    others = [(scene.focus + n) % state.players for n in range(1, state.players)]
    return [
        card_row(scene),
        not scene.is_over and _aids(state.bag_size(), shows_size=scene.shows_all_figures),
        journey(scene),
        not scene.is_over and (parts_in_turn(scene) if scene.counted else supply(scene)),
        own_cabinet(scene, scores[scene.focus]),
        section("#others.others")[
            h2(".unseen")[_("Opponents")],
            [small_cabinet(scene, seat, scores[seat]) for seat in others] or rival_corner(scene),
        ],
    ]


@remembered
def _aids(size: int, *, shows_size: bool) -> Node:
    name = ngettext(
        "{n} tile in the bag. Show what is unseen.", "{n} tiles in the bag. Show what is unseen.", size
    )
    return span("#aids.aids")[
        close_up("reference", "reference", _("Player reference"), span["?"], "reference"),
        close_up("unseen", "bag", name, [span(data_spot="bag")[icon(BAG_ICON)], shows_size and size], "bag"),
    ]
