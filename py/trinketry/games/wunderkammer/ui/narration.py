"""The game in words: what is wanted, what happened, what lies on the table, and why a move is good."""

from trinketry.engine.protocol import Event, Fact
from trinketry.games.wunderkammer.rules.box import WunderkammerBox
from trinketry.games.wunderkammer.rules.components import ENDS, LEFT
from trinketry.games.wunderkammer.rules.game import NOBODY, Phase, Wunderkammer
from trinketry.games.wunderkammer.rules.scoring import end_points
from trinketry.games.wunderkammer.ui.comparisons import compared
from trinketry.games.wunderkammer.ui.faces import item_name
from trinketry.games.wunderkammer.ui.items import category_list, item_in_words
from trinketry.i18n import N_, _
from trinketry.ui.scene import Scene
from trinketry.ui.widgets import points, sentences

PAYMENTS = {"winner": N_("Only the winner"), "all": N_("Every bidder")}
PICKS = (N_("1st pick"), N_("2nd pick"), N_("3rd pick"), N_("4th pick"), N_("5th pick"))


def pick_on_passing(state: Wunderkammer) -> str:
    return _(PICKS[state.priority.count(NOBODY) - 1])


def total_after(state: Wunderkammer, bid: str) -> int:
    return state.worth(state.laid[state.turn]) + sum(map(int, bid.removeprefix("bid ").split("+")))


def offer_points(state: Wunderkammer) -> dict[int, dict[int, int]]:
    """Return each free item's points at the better end, for each seat that it could score for."""
    free = state.unpicked()
    return {
        seat: {item: max(end_points(state.box, cabinet, item)) for item in free}
        for seat, cabinet in enumerate(state.cabinets)
        if free and cabinet and not state.picks[seat]
    }


def prompt(scene: Scene[Wunderkammer]) -> str:
    state = scene.state
    if state.phase == Phase.PICKING:
        return _("Pick an item.")
    if state.phase == Phase.PLACING:
        return _("Choose an end for the {item}.", item=item_name(state.box, state.picks[state.turn]))
    if state.high_bid:
        return _("Bid more than {bid}, or pass.", bid=state.high_bid)
    return _("Bid to pick first, or pass.")


def describe(state: Wunderkammer, move: str) -> str:
    verb, _space, subject = move.partition(" ")
    if verb == "pass":
        return _("Pass, for the {pick}.", pick=pick_on_passing(state))
    if verb == "bid" and state.worth(state.laid[state.turn]):
        return _("Bid {total}, by adding {cards}.", total=total_after(state, move), cards=subject)
    if verb == "bid":
        return _("Bid {total}, by laying {cards}.", total=total_after(state, move), cards=subject)
    if verb == "pick":
        return _("Pick the {item}.", item=item_name(state.box, int(subject)))
    item = item_name(state.box, state.picks[state.turn])
    if ENDS.index(subject) == LEFT:
        return _("Place the {item} on the left.", item=item)
    return _("Place the {item} on the right.", item=item)


def narrate(box: WunderkammerBox, events: list[Event], names: list[str]) -> str:
    if events[0].kind == "revealed":
        return _("On offer: {items}.", items=", ".join(item_name(box, event.piece) for event in events))
    return sentences(_one_event(box, event, names[event.seat]) for event in events)


def _one_event(box: WunderkammerBox, event: Event, name: str) -> str:
    kind, _seat, piece, place, amount, _secret = event
    match kind:
        case "round":
            return _("{name} dealt round {round}.", name=name, round=amount)
        case "bid":
            cards = box.purse.spelt(box.purse.bids[piece])
            return _("{name} bid {total}, laying {cards}.", name=name, total=amount, cards=cards)
        case "passed" if amount:
            pick = _(PICKS[place])
            return _("{name} passed for the {pick}, and paid {money}.", name=name, pick=pick, money=amount)
        case "passed":
            return _("{name} passed for the {pick}.", name=name, pick=_(PICKS[place]))
        case "won" if amount:
            return _("{name} won first pick, and paid {money}.", name=name, money=amount)
        case "won":
            return _("{name} won first pick for nothing.", name=name)
        case "picked":
            return _("{name} picked the {item}.", name=name, item=item_name(box, piece))
        case "placed":
            message = (
                N_("{name} placed the {item} on the left, for {points}.")
                if place == LEFT
                else N_("{name} placed the {item} on the right, for {points}.")
            )
            return _(message, name=name, item=item_name(box, piece), points=points(amount))
        case "over":
            return _("The cabinets are full.")
    return ""


def offer_in_words(state: Wunderkammer, seat: int, item: int) -> str:
    if not state.cabinets[seat]:
        return f"{item_in_words(state.box, item)}."
    left, right = end_points(state.box, state.cabinets[seat], item)
    return _(
        "{item}: {left} on the left, {right} on the right.",
        item=item_in_words(state.box, item),
        left=left,
        right=right,
    )


def rivals_in_words(scene: Scene[Wunderkammer], item: int, worth: dict[int, dict[int, int]]) -> str:
    others = [f"{scene.names[seat]} {worth[seat][item]}" for seat in worth if seat != scene.focus]
    return _("Points for the others: {points}.", points=", ".join(others)) if others else ""


def standing_in_words(state: Wunderkammer, seat: int) -> str:
    if seat in state.priority:
        return f"{_(PICKS[state.priority.index(seat)])}."
    return _("Still in, with a bid of {bid}.", bid=state.worth(state.laid[seat]))


def seat_in_words(scene: Scene[Wunderkammer], seat: int) -> str:
    state = scene.state
    standing = "" if scene.is_over else standing_in_words(state, seat)
    dealer = _("The dealer.") if state.dealer == seat and not scene.is_over else ""
    score = points(scene.scores[seat])
    summary = _(
        "{name}: {points}, and {money} in money.",
        name=scene.names[seat],
        points=score,
        money=state.money_left(seat),
    )
    return sentences([summary, dealer, standing])


def read_cabinet(scene: Scene[Wunderkammer], seat: int) -> str:
    state = scene.state
    row = "; ".join(item_in_words(state.box, item) for item in state.cabinets[seat])
    hand = ", ".join(map(str, state.box.purse.cards(state.hands[seat])))
    return sentences(
        [
            seat_in_words(scene, seat),
            _("From left to right: {items}.", items=row) if row else _("The cabinet is empty."),
            _("Money cards in hand: {cards}.", cards=hand) if hand else "",
        ]
    )


def read_offer(scene: Scene[Wunderkammer]) -> str:
    state = scene.state
    items = state.unpicked() or [item for item in state.picks[scene.focus : scene.focus + 1] if item]
    bid = _("The highest bid is {bid}.", bid=state.high_bid) if state.phase == Phase.AUCTION else ""
    worth = offer_points(state)
    told = [
        sentences([offer_in_words(state, scene.focus, item), rivals_in_words(scene, item, worth)])
        for item in items
    ]
    return sentences([*told, bid]) or _("Nothing is on offer.")


def reason(box: WunderkammerBox, fact: Fact, names: list[str]) -> str:
    match fact.kind:
        case "sure of":
            return _("You are still sure of {points}.", points=points(fact.amount))
        case "saves":
            return _("You keep {money} in money for later rounds.", money=fact.amount)
        case "tie-break":
            return _("You keep {money} in money, which breaks a tie.", money=fact.amount)
        case "at stake":
            return _(
                "The {item} would score {most}, and passing now makes sure of only {sure}.",
                item=item_name(box, fact.piece),
                most=fact.amount,
                sure=fact.other,
            )
        case "scores":
            message = (
                N_("On the left it scores {points}: {categories}.")
                if fact.place == LEFT
                else N_("On the right it scores {points}: {categories}.")
            )
            return _(message, points=points(fact.amount), categories=category_list(box, fact.other))
        case "denies":
            return _(
                "{name} could have scored {points} with it, and now {fewer} at most.",
                name=names[fact.seat],
                points=points(fact.amount),
                fewer=fact.other,
            )
        case "better end":
            return _(
                "It scores {here} there, and {there} at the other end.", here=fact.amount, there=fact.other
            )
        case "keeps open":
            return _(
                "That keeps the {item} open, which matches more of the deck than the {other} does.",
                item=item_name(box, fact.piece),
                other=item_name(box, fact.other),
            )
        case "rich":
            return _("It has {count} categories for a later item to match.", count=fact.amount)
        case "same":
            return _("Both ends score the same.")
    return compared(box, fact, names)
