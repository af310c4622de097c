"""Where the seat in focus bids and places."""

from trinketry.app import wire
from trinketry.app.dialogs import DialogKind
from trinketry.features.play.messages import Draft
from trinketry.games.wunderkammer.rules.box import WunderkammerBox
from trinketry.games.wunderkammer.rules.components import ENDS, LEFT
from trinketry.games.wunderkammer.rules.game import Phase, Wunderkammer
from trinketry.games.wunderkammer.rules.purse import Money, minus
from trinketry.games.wunderkammer.rules.scoring import shared_at
from trinketry.games.wunderkammer.rules.steps import BID
from trinketry.games.wunderkammer.ui.items import category_icons, category_list, money_cards, money_style
from trinketry.games.wunderkammer.ui.narration import pick_on_passing, total_after
from trinketry.games.wunderkammer.ui.offer import legend
from trinketry.i18n import N_, _
from trinketry.page.messages import Open
from trinketry.ui.cache import remembered
from trinketry.ui.html import Element, Node, button, div, h2, output, p, section, small, span, strong
from trinketry.ui.icons import glyph
from trinketry.ui.scene import Scene
from trinketry.ui.widgets import action, choice, pictured, points

# Each item is appraised as it is placed, so the last two phases of the rules overlap.
_PHASES = {
    Phase.EVALUATION: (N_("Evaluation"),),
    Phase.AUCTION: (N_("Auction"),),
    Phase.PICKING: (N_("Curation"),),
    Phase.PLACING: (N_("Curation"), N_("Appraisal")),
}


def controls(scene: Scene[Wunderkammer]) -> Element:
    phase = ", ".join(map(_, _PHASES.get(scene.state.phase, ())))
    return section("#controls.controls")[
        h2(".unseen")[_("Your choices")],
        phase and p("#phase.unseen")[_("Phase: {phase}", phase=phase)],
        _for_phase(scene),
    ]


def _for_phase(scene: Scene[Wunderkammer]) -> Node:
    state = scene.state
    if state.phase == Phase.PICKING:
        return _picking(scene)
    if state.phase == Phase.PLACING and state.picks[scene.focus]:
        return [_end(scene, end) for end in range(len(ENDS))]
    return _bidding(scene)


def _picking(scene: Scene[Wunderkammer]) -> Node:
    """Draw a note and a way to the items' details, since a tap on an item now picks it."""
    state = scene.state
    if state.round == 1:
        note = _(
            "A first item scores nothing. Later ones score a point for each category shared with a neighbour."
        )
    elif state.picks[scene.focus]:
        note = _("When all have picked, you choose an end for your item.")
    else:
        note = _("Hold or point at an item to see what it would score.")
    return div(class_=["picking", bool(scene.live) and "is-my-pick"])[
        legend(scene, in_full=True) or p(".note")[note],
        action(_("Look closer"), Open(DialogKind.DETAIL, "offer"), id="look-closer"),
    ]


def _end(scene: Scene[Wunderkammer], end: int) -> Node:
    state, seat = scene.state, scene.focus
    shared = shared_at(state.box, state.cabinets[seat], state.picks[seat], end)
    gain = points(shared.bit_count())
    label = _("Left end") if end == LEFT else _("Right end")
    name = f"{label}, {gain}: {category_list(state.box, shared)}." if shared else f"{label}, {gain}."
    content: Node = [
        strong[glyph("back" if end == LEFT else "forward"), label],
        category_icons(state.box, shared) if shared else small[_("No match")],
        span(class_=["gain", not shared and "is-blank"])[gain],
    ]
    return choice(scene, f"place {ENDS[end]}", f"placing to-{ENDS[end]}", name, content)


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
    if any(tray):
        cards = scene.shows_all_figures and span(aria_hidden="true")[money_cards(state.box, tray)]
        summary: Node = [small[_("Your bid")], strong[str(total)], cards]
    elif can_tap and len(scene.live) > 2:
        summary = span(aria_hidden="true")[_("Tap cards to bid more")]
    else:
        summary = not any(hand) and span[_("No money in hand")]
    return [
        div(".purse")[
            (
                _stack(state.box, tray, kind, count, can_tap=can_tap)
                for kind, count in enumerate(hand)
                if state.hands[seat][kind]
            ),
            output(".tray", aria_label=_("Your bid"))[summary],
            can_tap
            and any(tray)
            and action(_("Take the cards back"), Draft(), "tool bare", "undo", id="clear", data_choice=True),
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
    )[pictured(name, [str(value), count > 1 and small[f"×{count}"]])]


def _calls(scene: Scene[Wunderkammer], tray: Money) -> Node:
    state = scene.state
    bids = [state.box.steps.moves[move] for move in state.legal()[1:]]
    own = _as_move(state.box, tray) if any(tray) else ""

    def bid_button(move: str, name: str) -> Node:
        label, cards = _("Bid {total}", total=total_after(state, move)), move.removeprefix("bid ")
        return _call(scene, move, label, _("lay {cards}", cards=cards), name)

    cheapest = bid_button(bids[0], "raise") if bids else None
    if own in bids[1:]:
        chosen: Node = bid_button(own, "bid")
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
