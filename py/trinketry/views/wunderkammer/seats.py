"""Each seat's cabinet, money and place in the auction."""

from trinketry.games.wunderkammer.box import WunderkammerBox
from trinketry.games.wunderkammer.purse import Money
from trinketry.games.wunderkammer.rules import Wunderkammer
from trinketry.games.wunderkammer.scoring import point_tokens
from trinketry.i18n import _
from trinketry.views.cache import remembered
from trinketry.views.html import Element, Node, div, h2, li, ol, p, section, span
from trinketry.views.scene import Scene
from trinketry.views.widgets import close_up, coin, sentences, who
from trinketry.views.wunderkammer.faces import item_name
from trinketry.views.wunderkammer.items import category_icons, money_cards, name_style, picture
from trinketry.views.wunderkammer.narration import PICKS, seat_in_words


def seats(scene: Scene[Wunderkammer]) -> Element:
    players = scene.state.players
    # One person sees their own row first. People who share a device keep their places.
    first = scene.mine[0] if len(scene.mine) == 1 else 0
    return section("#seats.seats")[
        div(".heading")[h2[_("Cabinets")], p[_("A tie goes to the most money left.")]],
        ol[(li[_seat(scene, (first + n) % players)] for n in range(players))],
    ]


def _seat(scene: Scene[Wunderkammer], seat: int) -> Node:
    state = scene.state
    picture: Node = [
        _name(who(scene, seat, level=True), is_dealer=state.dealer == seat and not scene.is_over),
        span(".seat-call")[_call(scene, seat)],
        _fortune(state.box, seat, state.hands[seat], scene.scores[seat]),
        row_of_items(state.box, tuple(state.cabinets[seat])),
    ]
    name = sentences([seat_in_words(scene, seat), _("Show the cabinet.")])
    return close_up(str(seat), ["seat", state.actor() == seat and "is-acting"], name, picture, f"seat-{seat}")


@remembered
def _name(owner: Element, *, is_dealer: bool) -> Node:
    return span(".seat-name")[owner, is_dealer and span(".dealer", data_spot="dealer")[_("Dealer")]]


@remembered
def _fortune(box: WunderkammerBox, seat: int, hand: Money, score: int) -> Node:
    return [
        span(".seat-money")[money_cards(box, hand, f"hand-{seat}"), span(".sum")[str(box.purse.worth[hand])]],
        span(".score")[str(score)],
    ]


def _call(scene: Scene[Wunderkammer], seat: int) -> Node:
    state = scene.state
    if scene.is_over:
        return None
    if seat in state.priority:
        return span(".priority", data_spot=f"priority-{seat}")[_(PICKS[state.priority.index(seat)])]
    if bid := state.worth(state.laid[seat]):
        return span(".bid", class_=[bid == state.high_bid and "is-highest"])[
            _("Bid {total}", total=bid), money_cards(state.box, state.laid[seat], f"laid-{seat}")
        ]
    return None


@remembered
def row_of_items(box: WunderkammerBox, cabinet: tuple[int, ...]) -> Node:
    tokens = point_tokens(box, list(cabinet))
    parts: list[Node] = []
    for index, item in enumerate(cabinet):
        is_end = index in (0, len(cabinet) - 1)
        parts += [
            index > 0 and coin(tokens[index - 1], f"token-{cabinet[index - 1]}-{item}"),
            span(class_=["small-item", not is_end and "is-inner"], data_spot=f"shelved-{item}")[
                picture(box, item),
                span(class_=name_style(box, item))[item_name(box, item)],
                category_icons(box, box.items[item]),
            ],
        ]
    return span(".shelf")[parts]
