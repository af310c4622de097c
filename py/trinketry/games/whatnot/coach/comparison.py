"""The facts in which the best Whatnot move beats the one played.

For a tile or a cell, the expert finishes the turn after each move, up to any draw, and the two cabinets are
compared. Each fact is found with a rough weight in points, which only decides the ones that are told. A
line or a card is named only if the lines, or the cards, favour the best move when taken together.
"""

from collections.abc import Iterator

from trinketry.engine.coach.weighing import Weighed, weightiest
from trinketry.engine.protocol import Fact
from trinketry.games.whatnot.coach.path_comparison import compare_paths
from trinketry.games.whatnot.coach.reasons import Plan, plan_from
from trinketry.games.whatnot.coach.worths import best_left, line_worth, waiting_rivals
from trinketry.games.whatnot.rules import steps
from trinketry.games.whatnot.rules.components import EMPTY, LINES, Cabinet, has_crown, type_of
from trinketry.games.whatnot.rules.game import Whatnot
from trinketry.games.whatnot.rules.needs import Curiosity, ShapeNeed
from trinketry.games.whatnot.rules.position import Task
from trinketry.games.whatnot.rules.scoring import best_token, is_full, traits

_CARD_CHANCES = (1.0, 0.6, 0.35, 0.2, 0.1)  # roughly, of winning a card that lacks so many curios
_A_LEFTOVERS_POINT = 0.4  # its seat may find as good a tile, or lose this one to another
_A_SPECIAL = 0.8
_UNTOLD = Fact("")  # a difference that counts towards a total, and has no sentence


def comparison(view: Whatnot, best: int, played: int) -> list[Fact]:
    if view.tasks[-1] == Task.CHOOSE_COLUMN:
        return compare_paths(view, best - steps.COLUMN, played - steps.COLUMN)
    better, worse = plan_from(view, best), plan_from(view, played)
    cabinets = better.end.cabinets[view.turn], worse.end.cabinets[view.turn]
    found = weightiest(
        [
            *_if_ahead([_of_line(line, *cabinets) for line in range(len(LINES))]),
            *_if_ahead([_of_card(view, card, *cabinets) for card in view.open_cards()]),
            _of_bonuses(view, better.end, worse.end),
            *_of_leftovers(view, better, worse),
            *_of_specials(view, better, worse),
        ]
    )
    return [*_outline(view, better), *found, *_caveat(view, played, worse, found)] if found else []


def _outline(view: Whatnot, plan: Plan) -> list[Fact]:
    """Say where the best move's curios go, unless the move itself does."""
    found = [Fact("will go on", placement.curio, placement.cell) for placement in plan.placements]
    if view.tasks[-1] == Task.PLACE:
        return found[1:]
    if found and view.tasks[-1] != Task.DISCARD:
        found[0] = found[0]._replace(kind="goes on")
    return found


def _draws(view: Whatnot, plan: Plan) -> bool:
    """Whether a plan stops at a draw, with a curio still to place this turn."""
    return len(plan.placements) < 2 - view.cabinets[view.turn].count(EMPTY) % 2


def _caveat(view: Whatnot, played: int, plan: Plan, found: list[Fact]) -> list[Fact]:
    """Say what was assumed to follow the move played, if any of the facts rests on it."""
    is_placing, at_once = view.tasks[-1] == Task.PLACE, view.copy()
    at_once.push(played)
    if all(
        fact.kind in ("saves line", "keeps higher")
        and best_token(at_once.cabinets[view.turn], fact.place) == fact.other
        for fact in found
    ):
        return []
    if _draws(view, plan):
        return [Fact("undrawn")]
    return [Fact("played out")] if len(plan.placements) > is_placing else []


def _if_ahead(differences: list[Weighed]) -> list[Weighed]:
    """Return the largest of some differences, weighing no more than all of them do together."""
    told = [pair for pair in differences if pair[1].kind]
    total = sum(weight for weight, _fact in differences)
    return [(min(weight, total), fact) for weight, fact in sorted(told)[-1:]]


def _of_line(line: int, better: Cabinet, worse: Cabinet) -> Weighed:
    weight = line_worth(better, line) - line_worth(worse, line)
    most, fewer, values = best_token(better, line), best_token(worse, line), traits(better, line)
    if most and is_full(better, line) and not (fewer and is_full(worse, line) and fewer >= most):
        kind = "finishes higher" if is_full(worse, line) or not fewer else "finishes"
    elif most > fewer:
        kind = "keeps higher" if fewer else "saves line"
    elif len(set(values)) == 1 and len(values) > max(len(traits(worse, line)), 1):
        return weight, Fact("builds", len(values), line, most)
    else:
        return weight, _UNTOLD
    return weight, Fact(kind, place=line, amount=most, other=fewer)


def _of_card(view: Whatnot, number: int, better: Cabinet, worse: Cabinet) -> Weighed:
    card = view.box.cards[number]
    near, far = card.missing(better), card.missing(worse)
    weight = card.points * (_chance(near) - _chance(far))
    if near is None or near == far:
        return weight, _UNTOLD
    if not near:
        return weight, Fact("wins card", number, amount=card.points)
    if far is None:
        return weight, Fact("saves card", number, amount=card.points)
    if near < far and _is_exact(card, better) and _is_exact(card, worse):
        return weight, Fact("nears card", number, amount=near, other=far)
    return weight, _UNTOLD


def _chance(missing: int | None) -> float:
    if missing is None or missing >= len(_CARD_CHANCES):
        return 0.0
    return _CARD_CHANCES[missing]


def _is_exact(card: Curiosity, cabinet: Cabinet) -> bool:
    """Whether `card.missing` is more than a lower bound: one need is unmet, and its shapes cannot clash."""
    need, *others = [need for need in card.needs if not need.is_met(cabinet)]
    return not others and (
        not isinstance(need, ShapeNeed) or need.times == 1 or need.shape in ("row", "column")
    )


def _of_bonuses(view: Whatnot, better: Whatnot, worse: Whatnot) -> Weighed:
    def bonus(state: Whatnot) -> int:
        curios = [curio for curio in state.cabinets[view.turn] if curio != EMPTY]
        return sum(has_crown(curio) + (type_of(curio) == view.wonder) for curio in curios)

    more, fewer = bonus(better) - bonus(view), bonus(worse) - bonus(view)
    return more - fewer, Fact("bonuses", amount=more, other=fewer)


def _of_leftovers(view: Whatnot, better: Plan, worse: Plan) -> Iterator[Weighed]:
    """Compare what the two turns leave outdoors for the pawns that have yet to move."""
    if _draws(view, better) or _draws(view, worse):
        return
    found = []
    for seat in waiting_rivals(view):
        (fewer, _tile), (more, tile) = (best_left(view, seat, plan.end.outdoors) for plan in (better, worse))
        found.append(
            (_A_LEFTOVERS_POINT * (more - fewer), Fact("leaves", tile, amount=more, seat=seat, other=fewer))
        )
    yield from sorted(found)[-1:]


def _of_specials(view: Whatnot, better: Plan, worse: Plan) -> Iterator[Weighed]:
    """Name the special tile of a turn that takes one, if the other turn goes without."""
    if _draws(view, better) and not _draws(view, worse):
        yield _A_SPECIAL, Fact("gets dip" if better.end.dips != view.dips else "gets sweep")
