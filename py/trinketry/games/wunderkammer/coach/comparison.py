"""The facts in which the best Wunderkammer move beats the one played.

Each fact is found with a rough weight in points, which only decides the ones that are told.
"""

from collections.abc import Iterator

from trinketry.engine.coach.weighing import Weighed, weightiest
from trinketry.engine.protocol import Fact
from trinketry.games.wunderkammer.bots.deck import point_scale
from trinketry.games.wunderkammer.bots.round_model import RoundModel
from trinketry.games.wunderkammer.bots.value_model import Placing
from trinketry.games.wunderkammer.coach.reasons import sure_of, worth
from trinketry.games.wunderkammer.rules.game import NOBODY, Phase, Wunderkammer
from trinketry.games.wunderkammer.rules.scoring import shared
from trinketry.games.wunderkammer.rules.steps import PASS

_A_CATEGORY = 0.4  # roughly what one more on an item scores later
_A_RIVALS_POINT = 0.6  # that rival may not be the one to beat, or may lose the item to another
_A_PURSE = 5  # roughly the points that all of a seat's money buys, with the first deck


def comparison(view: Wunderkammer, best: int, played: int) -> list[Fact]:
    steps = view.box.steps
    if view.phase == Phase.PICKING:
        return weightiest(_of_items(view, best - steps.pick, played - steps.pick))
    if view.phase == Phase.PLACING:
        return weightiest(_of_ends(view, best - steps.place, played - steps.place))
    if played == PASS:
        return weightiest(_against_passing(view))
    if best == PASS:
        return weightiest(_against_bidding(view, _total(view, played)))
    return weightiest(_of_bids(view, best, played))


def _size(view: Wunderkammer, item: int) -> int:
    return view.box.items[item].bit_count()


def _of_ends(view: Wunderkammer, best: int, played: int) -> Iterator[Weighed]:
    model = RoundModel(view, view.turn)
    better, worse = (model.placing(view.turn, view.picks[view.turn], end) for end in (best, played))
    here, there = (placing.score - model.scores[view.turn] for placing in (better, worse))
    yield here - there, Fact("better end", amount=here, other=there)
    if averages := _averages(view, better, worse):
        yield _later_gain(better, worse), Fact("covers", better.ends[1], **averages)


def _of_items(view: Wunderkammer, best: int, played: int) -> Iterator[Weighed]:
    seat = view.turn
    options = RoundModel(view, seat).placings[seat]
    better, worse = options[best], options[played]
    most, fewer = worth(view, seat, best), worth(view, seat, played)
    if most > fewer:
        yield better.score - worse.score, Fact("outscores", played, amount=most, other=fewer)
    if view.round < view.rounds and (more := _size(view, best)) > (less := _size(view, played)):
        yield _later_gain(better, worse), Fact("richer", played, amount=more, other=less)
    elif averages := _averages(view, better, worse):
        # The item played may score as much only at an end that is better left open.
        yield better.worth - worse.worth - max(most - fewer, 0), Fact("better ends", **averages)
    rest = [item for item in view.unpicked() if item != best]
    gifts = [_gift(view, rival, best, rest) for rival in view.priority[view.priority.index(seat) + 1 :]]
    yield from sorted(gifts)[-1:]


def _later_gain(better: Placing, worse: Placing) -> float:
    """Return how many more points the expert expects from one pair of ends than from the other."""
    return (better.worth - better.score) - (worse.worth - worse.score)


def _averages(view: Wunderkammer, better: Placing, worse: Placing) -> dict[str, int]:
    """Return the tenths that an unseen item scores at each pair of ends, if the first pair's are more."""
    if view.round == view.rounds:
        return {}

    def tenths(ends: tuple[int, int]) -> int:
        total = sum(max(shared(view.box, item, end).bit_count() for end in ends) for item in view.deck)
        return round(10 * total / len(view.deck))

    more, fewer = tenths(better.ends), tenths(worse.ends)
    return {"amount": more, "other": fewer} if more > fewer else {}


def _gift(view: Wunderkammer, rival: int, item: int, rest: list[int]) -> Weighed:
    """Weigh leaving an item to a rival who would otherwise choose among the rest."""
    theirs, otherwise = worth(view, rival, item), max(worth(view, rival, other) for other in rest)
    share = 1.0 if view.players == 2 else _A_RIVALS_POINT
    return share * (theirs - otherwise), Fact("leaves", item, amount=theirs, seat=rival, other=otherwise)


def _rivals_bidding(view: Wunderkammer) -> list[int]:
    return [seat for seat in view.bidders() if seat != view.turn]


def _total(view: Wunderkammer, bid: int) -> int:
    return view.worth(view.laid[view.turn]) + view.worth(view.cards_bid(bid))


def _in_points(view: Wunderkammer, money: int) -> float:
    return _A_PURSE * point_scale(view.box) * money / view.box.purse.total


def _against_passing(view: Wunderkammer) -> Iterator[Weighed]:
    seat, rank = view.turn, view.priority.count(NOBODY) - 1
    best = max(view.offer, key=lambda item: (worth(view, seat, item), _size(view, item)))
    most, sure = worth(view, seat, best), sure_of(view)
    richest = sorted(view.offer, key=lambda item: (-_size(view, item), item != best))
    more, fewer = _size(view, richest[0]), _size(view, richest[rank])
    later = _A_CATEGORY * (more - fewer) * (view.round < view.rounds)
    if most > sure and later and best == richest[0]:
        yield most - sure + later, Fact("gives up both", best, more, most, other=sure)
    else:
        yield most - sure, Fact("gives up points", best, amount=most, other=sure)
        yield later, Fact("gives up categories", richest[0], amount=more, other=fewer)
    rivals = _rivals_bidding(view)
    yield max(
        _gift(view, rival, item, [other for other in view.offer if other != item])
        for rival in rivals
        for item in view.offer
    )


def _against_bidding(view: Wunderkammer, total: int) -> Iterator[Weighed]:
    seat, money = view.turn, view.money_left(view.turn)
    gain = max(worth(view, seat, item) for item in view.offer) - sure_of(view)
    cost = _in_points(view, total)
    # Unless the price is high for the gain, this would read as a reason to bid.
    if cost >= gain / 2:
        yield cost, Fact("overpays", amount=total, place=gain, other=money)
    richest = max(_rivals_bidding(view), key=view.money_left)
    if view.payment == "all" and view.money_left(richest) > money:
        yield cost * 0.9, Fact("outbid", amount=view.money_left(richest), seat=richest, other=money)
    else:
        yield from _of_savings(view, money - (view.payment == "all") * view.worth(view.laid[seat]), total)


def _of_savings(view: Wunderkammer, kept: int, total: int) -> Iterator[Weighed]:
    """Compare keeping so much money with winning the auction at `total`, if a rival would then have more."""
    left = view.money_left(view.turn) - total
    rival = max((seat for seat in range(view.players) if seat != view.turn), key=view.money_left)
    if left < (theirs := view.money_left(rival)):
        kind = "drains" if view.round < view.rounds else "drains tie-break"
        yield (
            _in_points(view, kept - left) * 0.6,
            Fact(kind, place=theirs, amount=kept, seat=rival, other=left),
        )


def _of_bids(view: Wunderkammer, best: int, played: int) -> Iterator[Weighed]:
    total, instead, money = _total(view, best), _total(view, played), view.money_left(view.turn)
    if total < instead:
        yield _in_points(view, instead - total), Fact("jumps", place=money, amount=total, other=instead)
        yield from _of_savings(view, money - total, instead)
    elif total > instead:
        rival = max(_rivals_bidding(view), key=view.money_left)
        if instead < view.money_left(rival) <= total:
            yield 1, Fact("shuts out", amount=view.money_left(rival), seat=rival)
        elif total < view.money_left(rival):
            yield 1, Fact("deters", amount=total, other=instead)
