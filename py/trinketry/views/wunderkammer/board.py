"""The table of Wunderkammer."""

from trinketry.games.wunderkammer.box import WunderkammerBox
from trinketry.games.wunderkammer.components import LEFT, RIGHT
from trinketry.games.wunderkammer.rules import Phase, Wunderkammer
from trinketry.games.wunderkammer.scoring import shared_at
from trinketry.i18n import N_, _
from trinketry.views.cache import remembered
from trinketry.views.html import Element, Node, div, h2, li, ol, section, span, ul
from trinketry.views.scene import Scene
from trinketry.views.widgets import choice, close_up, marks, pawn, sentences
from trinketry.views.wunderkammer.controls import controls
from trinketry.views.wunderkammer.items import ALL, category_icons, item_face
from trinketry.views.wunderkammer.narration import describe, offer_in_words
from trinketry.views.wunderkammer.seats import seats

# Each item is appraised as it is placed, so the last two phases overlap.
_PHASES = {
    N_("Evaluation"): (Phase.EVALUATION,),
    N_("Auction"): (Phase.AUCTION,),
    N_("Curation"): (Phase.PICKING, Phase.PLACING),
    N_("Appraisal"): (Phase.PLACING,),
}


def board(scene: Scene[Wunderkammer]) -> Node:
    return [not scene.is_over and [_offer(scene), controls(scene)], seats(scene)]


def _offer(scene: Scene[Wunderkammer]) -> Element:
    state = scene.state
    gaps = [li[span(".item.is-gap")]] * (state.players - len(state.offer))
    return section("#offer.offer")[
        _heading(state.phase),
        ul[(li[_item(scene, item)] for item in state.offer), gaps],
    ]


@remembered
def _heading(phase: Phase) -> Node:
    phases = [li(aria_current="step" if phase in steps else None)[_(name)] for name, steps in _PHASES.items()]
    return div(".heading")[h2[_("On offer")], ol(".phases", aria_label=_("Phase"))[phases]]


def _item(scene: Scene[Wunderkammer], item: int) -> Node:
    state, move = scene.state, f"pick {item}"
    cabinet = state.cabinets[scene.focus]
    owner = next(
        (s for s in range(state.players) if item == state.picks[s] or item in state.cabinets[s]), None
    )
    left, right = shared_at(state.box, cabinet, item, LEFT), shared_at(state.box, cabinet, item, RIGHT)
    is_judged = bool(cabinet) and owner is None
    content: Node = [
        item_face(state.box, item, left | right if is_judged else ALL, f"offer-{item}"),
        span(".ends")[
            is_judged and [_end(state.box, "left", left), _end(state.box, "right", right)],
            owner is not None and pawn(scene.names, owner, f"owner-{item}"),
        ],
    ]
    facts = offer_in_words(state, scene.focus, item)
    if move in scene.live:
        return choice(scene, move, "item", sentences([describe(state, move), facts]), content, f"item-{item}")
    is_gone = owner is not None and item != state.picks[scene.focus]
    name = facts if owner is None else sentences([facts, _("{name} took it.", name=scene.names[owner])])
    return close_up(
        "offer", ["item", marks(scene, move), is_gone and "is-taken"], name, content, f"item-{item}"
    )


@remembered
def _end(box: WunderkammerBox, side: str, shared: int) -> Node:
    return span(class_=["end", not shared and "is-nothing"])[
        span(".end-points")[span(f".arrow.to-{side}"), str(shared.bit_count())], category_icons(box, shared)
    ]
