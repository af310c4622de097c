"""Where the seat in focus bids and places."""

from trinketry.app import wire
from trinketry.features.play.messages import Draft
from trinketry.games.wunderkammer.rules.box import WunderkammerBox
from trinketry.games.wunderkammer.rules.components import ENDS, LEFT
from trinketry.games.wunderkammer.rules.game import Phase, Wunderkammer
from trinketry.games.wunderkammer.rules.purse import Money, minus
from trinketry.games.wunderkammer.rules.scoring import shared_at
from trinketry.games.wunderkammer.rules.steps import BID
from trinketry.games.wunderkammer.ui.faces import known_face
from trinketry.games.wunderkammer.ui.items import (
    category_icons,
    category_list,
    money_cards,
    money_style,
    picture,
)
from trinketry.games.wunderkammer.ui.key import key
from trinketry.games.wunderkammer.ui.narration import pick_on_passing, total_after
from trinketry.i18n import _
from trinketry.ui.cache import remembered
from trinketry.ui.html import Element, Node, button, div, h2, output, p, section, small, span, strong
from trinketry.ui.icons import glyph
from trinketry.ui.scene import Scene
from trinketry.ui.widgets import choice, coin, pictured, points


def controls(scene: Scene[Wunderkammer]) -> Element:
    return section("#controls.controls")[h2(".unseen")[_("Your choices")], _for_phase(scene)]


def _for_phase(scene: Scene[Wunderkammer]) -> Node:
    state, item = scene.state, scene.state.picks[scene.focus]
    if state.phase == Phase.PICKING:
        return key(scene, in_full=True) or p(".note")[_first_item_note()]
    if state.phase == Phase.PLACING and item:
        face = known_face(state.box, item)
        return [face and p(".story")[_(face.flavour)], [_end(scene, end) for end in range(len(ENDS))]]
    return _bidding(scene)


def _first_item_note() -> str:
    return _(
        "A first item scores nothing. Later ones score a point for each category shared with a neighbour."
    )


def _end(scene: Scene[Wunderkammer], end: int) -> Node:
    state, move = scene.state, f"place {ENDS[end]}"
    cabinet, item = state.cabinets[scene.focus], state.picks[scene.focus]
    neighbour, shared = cabinet[0 if end == LEFT else -1], shared_at(state.box, cabinet, item, end)
    pair: list[Node] = [
        span(".small-item.is-new")[
            picture(state.box, item), category_icons(state.box, state.box.items[item], shared)
        ],
        coin(shared.bit_count()),
        span(".small-item")[
            picture(state.box, neighbour), category_icons(state.box, state.box.items[neighbour], shared)
        ],
    ]
    gain = f"{points(shared.bit_count())}: {category_list(state.box, shared)}." if shared else f"{points(0)}."
    label = _("Left end") if end == LEFT else _("Right end")
    content: Node = [strong[label], span(".pair")[pair if end == LEFT else pair[::-1]]]
    return choice(scene, move, "placing", f"{label}, {gain}", content)


def _as_move(box: WunderkammerBox, money: Money) -> str:
    return box.steps.moves[BID + box.purse.bids.index(money)]


def _bidding(scene: Scene[Wunderkammer]) -> Node:
    state, seat = scene.state, scene.focus
    is_bidding = state.phase == Phase.AUCTION and state.turn == seat
    is_drafting = is_bidding and scene.draft.startswith("bid")
    tray = state.cards_bid(state.box.steps.moves.index(scene.draft)) if is_drafting else state.box.purse.empty
    # A lesson offers one move, so its cards stay in the hand.
    can_tap = is_bidding and len(scene.live) > 1
    total = state.worth(state.laid[seat]) + state.worth(tray)
    hand = minus(state.hands[seat], tray)
    invitation = can_tap and len(scene.live) > 2 and small[_("Or tap cards to bid more")]
    return [
        div(".purse")[
            (_stack(state.box, tray, kind, count, can_tap=can_tap) for kind, count in enumerate(hand)),
            output(".tray", aria_label=_("Your bid"))[
                small[_("Your bid")],
                strong[str(total)],
                span(aria_hidden="true")[money_cards(state.box, tray) if any(tray) else invitation],
            ],
            button(
                "#clear.button.tool.bare",
                type="button",
                data_do=wire.write(Draft()),
                data_choice=True,
                disabled=not (can_tap and any(tray)),
                aria_label=_("Take the cards back"),
            )[glyph("undo")],
        ],
        div(".calls")[_calls(scene, tray) if is_bidding else span(".note")[_who_pays(state)]],
    ]


@remembered
def _stack(box: WunderkammerBox, tray: Money, kind: int, count: int, *, can_tap: bool) -> Element:
    value, more = box.purse.denominations[kind], tuple(n + (k == kind) for k, n in enumerate(tray))
    name = _("Add a {value} to the bid. In hand: {count}.", value=value, count=count)
    return button(
        id=f"stack-{value}",
        class_=[money_style(box, value), "stack", f"holds-{count}"],
        type="button",
        data_do=wire.write(Draft(_as_move(box, more))) if can_tap and count else None,
        data_choice=True,
        disabled=not (can_tap and count),
    )[pictured(name, [str(value), small[f"×{count}"]])]


def _calls(scene: Scene[Wunderkammer], tray: Money) -> Node:
    state = scene.state
    bids = [state.box.steps.moves[move] for move in state.legal()[1:]]
    own = _as_move(state.box, tray) if any(tray) else ""

    def bid_button(move: str, label: str, name: str) -> Node:
        cards = move.removeprefix("bid ")
        return _call(scene, move, label, _("lay {cards}", cards=cards), name)

    cheapest = None
    if bids:
        total = total_after(state, bids[0])
        label = _("Raise to {total}", total=total) if state.high_bid else _("Bid {total}", total=total)
        cheapest = bid_button(bids[0], label, "raise")
    if own in bids[1:]:
        chosen: Node = bid_button(own, _("Bid {total}", total=total_after(state, own)), "bid")
    elif own and own not in bids:
        chosen = span(".aside")[_("Not yet more than {bid}", bid=state.high_bid)]
    else:
        chosen = None
    return [_call(scene, "pass", _pass_label(state), pick_on_passing(state), "pass"), cheapest, chosen]


def _pass_label(state: Wunderkammer) -> str:
    if state.payment != "all":
        return _("Pass")
    cost = state.worth(state.laid[state.turn])
    return _("Pass: pay {money}", money=cost) if cost else _("Pass for free")


def _call(scene: Scene[Wunderkammer], move: str, label: str, detail: str, name: str) -> Node:
    return choice(scene, move, "button call", f"{label}, {detail}", [strong[label], small[detail]], name)


def _who_pays(state: Wunderkammer) -> str:
    if state.payment == "all":
        return _("Every card laid is spent, win or lose.")
    return _("Only the winner of an auction pays.")
