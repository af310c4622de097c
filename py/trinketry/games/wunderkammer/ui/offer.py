"""The items on offer. What one would score shows while it is touched, or always if the player asks."""

from trinketry.games.wunderkammer.rules.components import LEFT, RIGHT
from trinketry.games.wunderkammer.rules.game import Phase, Wunderkammer
from trinketry.games.wunderkammer.rules.scoring import shared_at
from trinketry.games.wunderkammer.ui.items import ALL, item_face, item_in_words
from trinketry.games.wunderkammer.ui.narration import describe, offer_in_words, offer_points, rivals_in_words
from trinketry.games.wunderkammer.ui.seats import seating
from trinketry.i18n import N_, _
from trinketry.ui.cache import remembered
from trinketry.ui.html import Classes, Element, Node, h2, li, section, span, ul
from trinketry.ui.scene import Scene
from trinketry.ui.widgets import choice, close_up, marks, pawn, sentences, unseen

_BRIEF_LEGEND = (N_("Points at each end"), N_("Another's points"), N_("Filled in: best item"))
_FULL_LEGEND = (
    N_("Your points at the left end and at the right"),
    N_("Another player's points, at their better end"),
    N_("Filled in: nothing on offer scores them more"),
)


def offer(scene: Scene[Wunderkammer]) -> Element:
    state, worth = scene.state, offer_points(scene.state)
    gaps = [li[span(".item.is-gap")]] * (state.players - len(state.offer))
    free = state.unpicked()
    items = (_free(scene, item, worth) if item in free else _taken(scene, item) for item in state.offer)
    return section("#offer.offer")[
        h2(".unseen")[_("On offer")],
        ul(".lots")[(li[item] for item in items), gaps],
        state.phase <= Phase.AUCTION and legend(scene),
    ]


def _free(scene: Scene[Wunderkammer], item: int, worth: dict[int, dict[int, int]]) -> Node:
    state, focus, move = scene.state, scene.focus, f"pick {item}"
    lit, own = ALL, None
    if focus in worth:
        left, right = (shared_at(state.box, state.cabinets[focus], item, end) for end in (LEFT, RIGHT))
        is_best = scene.shows_all_figures and _is_best(worth[focus], item)
        lit, own = left | right, _ends(focus, left.bit_count(), right.bit_count(), is_best=is_best)
    rivals = scene.shows_all_figures and tuple(
        (seat, worth[seat][item], _is_best(worth[seat], item))
        for seat in seating(scene)
        if seat in worth and seat != focus
    )
    content: Node = [
        item_face(state.box, item, lit, f"offer-{item}"),
        own,
        _rivals(tuple(scene.names), rivals) if rivals else None,
    ]
    style: Classes = ["item", focus in worth and f"has-preview lot-{state.offer.index(item)}"]
    facts = sentences([offer_in_words(state, focus, item), rivals_in_words(scene, item, worth)])
    if move in scene.live or move in scene.losses:
        return choice(scene, move, style, sentences([describe(state, move), facts]), content, f"item-{item}")
    return close_up(f"item-{item}", [*style, marks(scene, move)], facts, content, f"item-{item}")


def _taken(scene: Scene[Wunderkammer], item: int) -> Node:
    """Draw a picked item with its owner's pawn, or the gap that it leaves once it is placed."""
    state = scene.state
    owner = next(s for s in range(state.players) if item == state.picks[s] or item in state.cabinets[s])
    is_own_pick = item == state.picks[scene.focus]
    facts = offer_in_words(state, owner, item) if is_own_pick else f"{item_in_words(state.box, item)}."
    name = sentences([facts, _("{name} took it.", name=scene.names[owner])])
    if item not in state.picks:
        return span(".item.is-gap")[unseen(name)]
    content: Node = [
        item_face(state.box, item, ALL, f"offer-{item}"),
        span(".owner")[pawn(scene.names, owner, f"owner-{item}")],
    ]
    style: Classes = ["item", f"seat-{owner}", "is-taken", is_own_pick and "is-held"]
    return close_up(f"item-{item}", style, name, content, f"item-{item}")


def _is_best(points: dict[int, int], item: int) -> bool:
    return 0 < points[item] == max(points.values())


@remembered
def _ends(seat: int, left: int, right: int, *, is_best: bool) -> Node:
    """Draw an item's points at each end. They are attributes, since they are hidden most of the time."""
    return span(class_=["ends", f"seat-{seat}", is_best and "is-best"], data_left=left, data_right=right)


@remembered
def _rivals(names: tuple[str, ...], rivals: tuple[tuple[int, int, bool], ...]) -> Node:
    return span(".rivals")[
        (
            span(class_=["worth", f"seat-{seat}", is_best and "is-best"])[
                pawn(names, seat), span(".gain")[str(points)]
            ]
            for seat, points, is_best in rivals
        )
    ]


def legend(scene: Scene[Wunderkammer], *, in_full: bool = False) -> Node:
    """Explain the figures on the items, if they are all shown. A screen reader gets them in words instead."""
    waiting = offer_points(scene.state) if scene.shows_all_figures else {}
    seats = [seat for seat in seating(scene) if seat in waiting]
    if not seats:
        return None
    own, others, best = map(_, _FULL_LEGEND if in_full else _BRIEF_LEGEND)
    rival = next((seat for seat in seats if seat != scene.focus), None)
    return ul(".legend", aria_hidden="true")[
        scene.focus in seats and li[span(".ends"), own],
        rival is not None and li[span(".worth")[pawn(scene.names, rival)], others],
        li[span(class_=["worth", "is-best", f"seat-{seats[-1]}"])[pawn(scene.names, seats[-1])], best],
    ]
