"""The items on offer, and what each would score for each player."""

from trinketry.games.wunderkammer.rules.components import LEFT, RIGHT
from trinketry.games.wunderkammer.rules.game import Phase, Wunderkammer
from trinketry.games.wunderkammer.rules.scoring import shared_at
from trinketry.games.wunderkammer.ui.items import ALL, item_face, item_in_words
from trinketry.games.wunderkammer.ui.key import key
from trinketry.games.wunderkammer.ui.narration import describe, offer_in_words, rivals_in_words
from trinketry.games.wunderkammer.ui.seats import seating
from trinketry.games.wunderkammer.ui.worth import worths
from trinketry.i18n import _
from trinketry.ui.cache import remembered
from trinketry.ui.html import Classes, Element, Node, h2, li, section, small, span, ul
from trinketry.ui.scene import Scene
from trinketry.ui.widgets import choice, close_up, marks, pawn, sentences


def offer(scene: Scene[Wunderkammer]) -> Element:
    state, worth = scene.state, worths(scene.state)
    gaps = [li[span(".item.is-gap")]] * (state.players - len(state.offer))
    free = state.unpicked()
    items = (_free(scene, item, worth) if item in free else _taken(scene, item) for item in state.offer)
    return section("#offer.offer")[
        h2(".unseen")[_("On offer")],
        ul(".lots")[(li[item] for item in items), gaps],
        state.phase <= Phase.AUCTION and key(scene),
    ]


def _free(scene: Scene[Wunderkammer], item: int, worth: dict[int, dict[int, int]]) -> Node:
    state, focus, move = scene.state, scene.focus, f"pick {item}"
    rivals = tuple(
        (seat, worth[seat][item], _is_best(worth[seat], item))
        for seat in seating(scene)
        if seat in worth and seat != focus
    )
    names, lit, own = tuple(scene.names), ALL, None
    if focus in worth:
        left, right = _shared_at_ends(state, focus, item)
        lit = left | right
        own = _ends(names, focus, left.bit_count(), right.bit_count(), is_best=_is_best(worth[focus], item))
    content: Node = [item_face(state.box, item, lit, f"offer-{item}"), own, _rivals(names, rivals)]
    facts = sentences([offer_in_words(state, focus, item), rivals_in_words(scene, item, worth)])
    if move in scene.live or move in scene.losses:
        return choice(scene, move, "item", sentences([describe(state, move), facts]), content, f"item-{item}")
    return close_up("offer", ["item", marks(scene, move)], facts, content, f"item-{item}")


def _taken(scene: Scene[Wunderkammer], item: int) -> Node:
    state = scene.state
    owner = next(s for s in range(state.players) if item == state.picks[s] or item in state.cabinets[s])
    is_own_pick = item == state.picks[scene.focus]
    content: Node = [
        item_face(state.box, item, ALL, f"offer-{item}"),
        span(".owner")[pawn(scene.names, owner, f"owner-{item}")],
    ]
    facts = offer_in_words(state, owner, item) if is_own_pick else f"{item_in_words(state.box, item)}."
    name = sentences([facts, _("{name} took it.", name=scene.names[owner])])
    style: Classes = ["item", f"seat-{owner}", "is-taken", is_own_pick and "is-held"]
    return close_up("offer", style, name, content, f"item-{item}")


def _shared_at_ends(state: Wunderkammer, seat: int, item: int) -> tuple[int, int]:
    cabinet = state.cabinets[seat]
    return shared_at(state.box, cabinet, item, LEFT), shared_at(state.box, cabinet, item, RIGHT)


def _is_best(points: dict[int, int], item: int) -> bool:
    return 0 < points[item] == max(points.values())


@remembered
def _ends(names: tuple[str, ...], seat: int, left: int, right: int, *, is_best: bool) -> Node:
    return span(class_=["ends", "worth", f"seat-{seat}", is_best and "is-best"])[
        span(".to-left")[small[_("Left end")], span(".gain")[str(left)]],
        pawn(names, seat),
        span(".to-right")[span(".gain")[str(right)], small[_("Right end")]],
    ]


@remembered
def _rivals(names: tuple[str, ...], rivals: tuple[tuple[int, int, bool], ...]) -> Node:
    return (
        bool(rivals)
        and span(".rivals")[
            (
                span(class_=["worth", f"seat-{seat}", is_best and "is-best"])[
                    pawn(names, seat), span(".gain")[str(points)]
                ]
                for seat, points, is_best in rivals
            )
        ]
    )
