"""Each seat: its name, money and score, its cabinet, and how it stands in the auction."""

from trinketry.games.wunderkammer.rules.game import NO_ITEM, Phase, Wunderkammer
from trinketry.games.wunderkammer.rules.scoring import shared
from trinketry.games.wunderkammer.ui.items import ALL, category_list, money_stacks
from trinketry.games.wunderkammer.ui.narration import seat_in_words
from trinketry.games.wunderkammer.ui.shelf import finished_shelf, growing_shelf
from trinketry.i18n import N_, _, pgettext
from trinketry.ui.cache import remembered
from trinketry.ui.html import Classes, Element, Node, h2, li, ol, p, section, small, span, strong
from trinketry.ui.scene import Scene
from trinketry.ui.widgets import close_up, points, sentences, who

_RANKS = (N_("1st"), N_("2nd"), N_("3rd"), N_("4th"), N_("5th"))


def seating(scene: Scene[Wunderkammer]) -> list[int]:
    """Return the seats in the order drawn. A lone player's is last, next to the offer and the controls."""
    players = scene.state.players
    first = scene.mine[0] + 1 if len(scene.mine) == 1 else 0
    return [(first + n) % players for n in range(players)]


def seats(scene: Scene[Wunderkammer]) -> Element:
    draw = _finished_seat if scene.is_over or scene.counted else _playing_seat
    return section("#seats.seats")[
        h2(".unseen")[_("Cabinets")],
        ol[(li[draw(scene, seat)] for seat in seating(scene))],
        scene.is_over and _is_tied(scene) and p(".tie-rule")[_("A tie goes to the most money left.")],
    ]


def _is_tied(scene: Scene[Wunderkammer]) -> bool:
    return len(set(scene.scores)) < len(scene.scores)


def _playing_seat(scene: Scene[Wunderkammer], seat: int) -> Node:
    state, box, is_focus = scene.state, scene.state.box, seat == scene.focus
    in_hand, paid = state.worth(state.hands[seat]), _paid(scene, seat)
    held = state.picks[seat] if is_focus else NO_ITEM
    shelf = growing_shelf(
        box,
        tuple(state.cabinets[seat]),
        _placed_last(scene, seat) if scene.shows_all_figures else NO_ITEM,
        box.items[held] if held else ALL,
        tuple(box.items[item] for item in state.offer) if is_focus else (),
        with_figures=scene.shows_all_figures,
    )
    stacks = scene.shows_all_figures and in_hand and money_stacks(box, state.hands[seat], f"hand-{seat}")
    funds = (
        span(".funds")[stacks, str(in_hand)]
        if stacks
        else span(".funds", data_spot=f"hand-{seat}")[_("Money {money}", money=in_hand)]
    )
    is_dealer = state.dealer == seat and state.phase <= Phase.AUCTION
    header = _header(who(scene, seat), funds, scene.scores[seat], is_dealer=is_dealer)
    words = [
        in_hand < state.money_left(seat) and _("In hand: {money}.", money=in_hand),
        bool(paid) and _("Paid {money}", money=paid) + ".",
    ]
    return _button(scene, seat, [header, shelf, _standing(scene, seat, paid)], sentences(words))


def _finished_seat(scene: Scene[Wunderkammer], seat: int) -> Node:
    """Draw a full cabinet, with what the pair being counted shares, or else the money that breaks a tie."""
    state, cabinet = scene.state, tuple(scene.state.cabinets[seat])
    if scene.counted:
        both = shared(state.box, *cabinet[scene.counted - 1 : scene.counted + 1])
        note = category_list(state.box, both) or _("No match")
    else:
        note = _("Money left: {money}", money=state.money_left(seat))
    header = _header(who(scene, seat, level=scene.is_over), span(".seat-note")[note], scene.scores[seat])
    shelf = finished_shelf(state.box, cabinet, scene.counted, with_figures=scene.shows_all_figures)
    return _button(scene, seat, [header, shelf])


def _button(scene: Scene[Wunderkammer], seat: int, picture: Node, more_words: str = "") -> Element:
    name = sentences([seat_in_words(scene, seat), more_words, _("Show the cabinet.")])
    style: Classes = [
        "seat",
        f"seat-{seat}",
        scene.state.actor() == seat and "is-acting",
        scene.focus == seat and "is-focus",
    ]
    return close_up(str(seat), style, name, picture, f"seat-{seat}")


@remembered
def _header(owner: Element, note: Element, score: int, *, is_dealer: bool = False) -> Node:
    return span(".seat-head")[
        span(".seat-name.one-line")[owner],
        is_dealer and span(".dealer", data_spot="dealer")[_("Dealer")],
        note,
        span(".score")[points(score)],
    ]


def _standing(scene: Scene[Wunderkammer], seat: int, paid: int) -> Node:
    """Draw the seat's bid, or the priority token that it took on leaving the auction."""
    state = scene.state
    if seat in state.priority:
        return _outcome(state.priority.index(seat), paid)
    laid, spot = state.laid[seat], f"laid-{seat}"
    total = state.worth(laid)
    if not total:
        return span(".standing")[small[_("Still in")]]
    return span(class_=["standing", "has-bid", total == state.high_bid and "is-highest"])[
        money_stacks(state.box, laid, spot) if scene.shows_all_figures else small[pgettext("noun", "Bid")],
        strong(data_spot=None if scene.shows_all_figures else spot)[str(total)],
    ]


@remembered
def _outcome(rank: int, paid: int) -> Node:
    how = _("Paid {money}", money=paid) if paid else _("Passed") if rank else _("Won")
    token = span(class_=["priority", not rank and "is-first"], data_spot=f"priority-{rank}")[_(_RANKS[rank])]
    return span(".standing.is-out")[small[how], token]


def _paid(scene: Scene[Wunderkammer], seat: int) -> int:
    """Return what the seat paid on leaving this round's auction."""
    for event in reversed(scene.events):
        if event.kind == "round":
            break
        if event.kind in ("passed", "won") and event.seat == seat:
            return event.amount
    return 0


def _placed_last(scene: Scene[Wunderkammer], seat: int) -> int:
    return next((e.piece for e in reversed(scene.events) if e.kind == "placed" and e.seat == seat), NO_ITEM)
