"""The auction: who is in, what they have laid, what they hold, and the priority tokens."""

from trinketry.games.wunderkammer.rules.box import WunderkammerBox
from trinketry.games.wunderkammer.rules.game import NOBODY, Phase, Wunderkammer
from trinketry.games.wunderkammer.rules.purse import Money
from trinketry.games.wunderkammer.ui.narration import standing_in_words
from trinketry.games.wunderkammer.ui.seats import seating
from trinketry.games.wunderkammer.ui.stacks import money_stacks
from trinketry.i18n import N_, _
from trinketry.ui.cache import remembered
from trinketry.ui.html import Element, Node, div, h2, li, ol, section, small, span, strong
from trinketry.ui.scene import Scene
from trinketry.ui.widgets import pictured, sentences, who

# Each item is appraised as it is placed, so the last two phases overlap.
_PHASES = {
    N_("Evaluation"): (Phase.EVALUATION,),
    N_("Auction"): (Phase.AUCTION,),
    N_("Curation"): (Phase.PICKING, Phase.PLACING),
    N_("Appraisal"): (Phase.PLACING,),
}
_RANKS = (N_("1st"), N_("2nd"), N_("3rd"), N_("4th"), N_("5th"))


def auction(scene: Scene[Wunderkammer]) -> Element:
    state, paid = scene.state, _payments(scene)
    return section("#auction.auction")[
        _heading(state.phase, state.priority.count(NOBODY)),
        ol(".bidders")[(_bidder(scene, seat, paid.get(seat, 0)) for seat in seating(scene))],
    ]


def _payments(scene: Scene[Wunderkammer]) -> dict[int, int]:
    """What each seat that has left this round's auction paid."""
    paid = {}
    for event in reversed(scene.events):
        if event.kind == "round":
            break
        if event.kind in ("passed", "won"):
            paid[event.seat] = event.amount
    return paid


@remembered
def _heading(phase: Phase, free_tokens: int) -> Node:
    phases = [li(aria_current="step" if phase in steps else None)[_(name)] for name, steps in _PHASES.items()]
    return div(".heading")[
        h2(".unseen")[_("Auction")],
        ol(".phases", aria_label=_("Phase"))[phases],
        span(".rack", aria_hidden="true")[map(_token, range(free_tokens))],
    ]


def _token(rank: int) -> Element:
    return span(class_=["priority", not rank and "is-first"], data_spot=f"priority-{rank}")[_(_RANKS[rank])]


def _bidder(scene: Scene[Wunderkammer], seat: int, paid: int) -> Element:
    state = scene.state
    is_out = seat in state.priority
    if is_out:
        call = _outcome(state.priority.index(seat), paid)
    else:
        call = _bid(state.box, seat, state.laid[seat], state.high_bid)
    words = [
        _("{name}: {money} in hand.", name=scene.names[seat], money=state.worth(state.hands[seat])),
        standing_in_words(state, seat),
        bool(paid) and _("Paid {money}", money=paid) + ".",
    ]
    return _paddle(
        seat,
        sentences(words),
        (who(scene, seat), call, _hand(state.box, seat, state.hands[seat])),
        is_out=is_out,
        is_acting=state.actor() == seat,
    )


@remembered
def _paddle(seat: int, words: str, parts: tuple[Element, ...], *, is_out: bool, is_acting: bool) -> Node:
    owner, *rest = parts
    return li(class_=["bidder", f"seat-{seat}", is_out and "is-out", is_acting and "is-acting"])[
        pictured(words, [span(".seat-name.one-line")[owner], rest])
    ]


@remembered
def _bid(box: WunderkammerBox, seat: int, laid: Money, high_bid: int) -> Node:
    total = box.purse.worth[laid]
    if not total:
        return span(".bid")[span(".still-in")[_("Still in")]]
    return span(class_=["bid", total == high_bid and "is-highest"])[
        money_stacks(box, laid, f"laid-{seat}"), strong[str(total)]
    ]


@remembered
def _outcome(rank: int, paid: int) -> Node:
    how = _("Paid {money}", money=paid) if paid else _("Passed") if rank else _("Won")
    return span(".outcome")[_token(rank), span[how]]


@remembered
def _hand(box: WunderkammerBox, seat: int, hand: Money) -> Node:
    return span(".funds")[
        money_stacks(box, hand, f"hand-{seat}"),
        span[small[_("In hand")], span(".sum")[str(box.purse.worth[hand])]],
    ]
