"""The facts in favour of a Wunderkammer move. For an item, they name the end at which it will go."""

from collections.abc import Callable
from functools import reduce
from operator import or_

from trinketry.engine.bots import choose
from trinketry.engine.protocol import Fact
from trinketry.games.wunderkammer.rules.components import LEFT
from trinketry.games.wunderkammer.rules.game import NOBODY, WUNDERKAMMER, Phase, Wunderkammer
from trinketry.games.wunderkammer.rules.scoring import end_points, shared, shared_at
from trinketry.games.wunderkammer.rules.steps import PASS


def _experts_move(view: Wunderkammer) -> int:
    return choose(WUNDERKAMMER, view, "expert")


def reasons(
    view: Wunderkammer, move: int, follow_up: Callable[[Wunderkammer], int] = _experts_move
) -> list[Fact]:
    if view.phase == Phase.PICKING:
        return _for_item(view, move - view.box.steps.pick, follow_up)
    if view.phase == Phase.PLACING:
        return _for_end(view, move - view.box.steps.place)
    return _for_passing(view) if move == PASS else _for_bidding(view)


def worth(view: Wunderkammer, seat: int, item: int) -> int:
    """Return what an item would score at the seat's better end."""
    return max(end_points(view.box, view.cabinets[seat], item))


def sure_of(view: Wunderkammer) -> int:
    """Return the least that passing now could score, if everyone ahead took this seat's best items."""
    scores = sorted((worth(view, view.turn, item) for item in view.offer), reverse=True)
    return scores[view.priority.count(NOBODY) - 1]


def _for_passing(view: Wunderkammer) -> list[Fact]:
    after, found = view.copy(), []
    after.push(PASS)
    if sure := sure_of(view):
        found.append(Fact("sure of", amount=sure))
    if money := after.money_left(view.turn):
        found.append(Fact("saves" if view.round < view.rounds else "tie-break", amount=money))
    return found


def _for_bidding(view: Wunderkammer) -> list[Fact]:
    best = max(view.offer, key=lambda item: (worth(view, view.turn, item), view.box.items[item].bit_count()))
    most, sure = worth(view, view.turn, best), sure_of(view)
    return [Fact("at stake", best, amount=most, other=sure)] if most > sure else []


def _planned_end(view: Wunderkammer, item: int, follow_up: Callable[[Wunderkammer], int]) -> int:
    """Return the end at which `follow_up` would place an item. Rivals' moves do not affect that."""
    state = view.copy()
    state.push(view.box.steps.pick + item)
    while state.phase == Phase.PICKING or state.turn != view.turn:
        state.push(state.legal()[0])
    return follow_up(state) - view.box.steps.place


def _has_most_categories(view: Wunderkammer, item: int) -> bool:
    """Whether an item has the most categories in the box, not all do, and each is still in the deck."""
    counts = {mask.bit_count() for mask in view.box.items.values()}
    own, to_come = view.box.items[item], reduce(or_, (view.box.items[other] for other in view.deck), 0)
    return own.bit_count() == max(counts) > min(counts) and own & to_come == own


def _for_item(view: Wunderkammer, item: int, follow_up: Callable[[Wunderkammer], int]) -> list[Fact]:
    seat, found = view.turn, []
    if cabinet := view.cabinets[seat]:
        end = _planned_end(view, item, follow_up)
        if categories := shared_at(view.box, cabinet, item, end):
            found.append(Fact("scores", item, end, categories.bit_count(), other=categories))
    if _has_most_categories(view, item) and view.round < view.rounds:
        found.append(Fact("rich", amount=view.box.items[item].bit_count()))
    for rival in view.priority[view.priority.index(seat) + 1 :]:
        rest = max(worth(view, rival, other) for other in view.unpicked() if other != item)
        if (theirs := worth(view, rival, item)) > rest:
            return [*found, Fact("denies", item, amount=theirs, seat=rival, other=rest)]
    return found


def _for_end(view: Wunderkammer, end: int) -> list[Fact]:
    item, cabinet = view.picks[view.turn], view.cabinets[view.turn]
    points = end_points(view.box, cabinet, item)
    here, there = points[end], points[1 - end]
    if here > there:
        return [Fact("better end", amount=here, other=there)]
    covered, kept = (cabinet[0], cabinet[-1]) if end == LEFT else (cabinet[-1], cabinet[0])
    found = [Fact("same")] if here == there else []
    if view.round < view.rounds and _matches(view, kept) > _matches(view, covered):
        found.append(Fact("keeps open", kept, other=covered))
    return found


def _matches(view: Wunderkammer, item: int) -> int:
    return sum(shared(view.box, item, other).bit_count() for other in view.deck)
