"""The facts in favour of a Whatnot move. For a tile, they follow the expert through the rest of its turn."""

from collections.abc import Callable
from typing import NamedTuple

from trinketry.engine.bots import choose
from trinketry.engine.protocol import Fact
from trinketry.games.whatnot.rules import steps
from trinketry.games.whatnot.rules.components import DIP, SPACES, SWEEP, has_crown, is_curio, type_of
from trinketry.games.whatnot.rules.game import WHATNOT, Whatnot
from trinketry.games.whatnot.rules.position import NOBODY, Task
from trinketry.games.whatnot.rules.prospects import facts_of, prospect, prospects
from trinketry.games.whatnot.rules.scoring import best_token

MOST_GAINS = 2  # mentioned for one curio
WORTH_A_PATH = 2  # the points that make a tile outdoors worth naming
OUTDOOR_PATHS = (1, 2, 3)  # those that take from the outdoors as it now lies


class Placement(NamedTuple):
    curio: int
    cell: int
    gains: list[Fact]


class Plan(NamedTuple):
    """The rest of the expert's turn from a move on, up to the next draw."""

    placements: list[Placement]
    end: Whatnot


def _experts_move(view: Whatnot) -> int:
    return choose(WHATNOT, view, "expert")


def reasons(view: Whatnot, move: int, follow_up: Callable[[Whatnot], int] = _experts_move) -> list[Fact]:
    if view.tasks[-1] == Task.CHOOSE_COLUMN:
        return _for_path(view, move - steps.COLUMN)
    if move - steps.TAKE in (DIP, SWEEP):
        return [Fact("dip" if move - steps.TAKE == DIP else "sweep")]
    plan = plan_from(view, move, follow_up)
    if view.tasks[-1] == Task.DISCARD:
        return [fact for placement in plan.placements for fact in _later(placement, placement.gains[:1])]
    first, *rest = plan.placements
    found = first.gains[:MOST_GAINS]
    if view.tasks[-1] != Task.PLACE:
        found = [Fact("goes on", first.curio, first.cell), *found] if found else []
        found += _for_curio(view, first.curio, plan.end)
    for second in rest:
        found += _later(second, [gain for gain in second.gains if gain.kind in ("claims", "completes")][:1])
    return found


def plan_from(view: Whatnot, move: int, follow_up: Callable[[Whatnot], int] = _experts_move) -> Plan:
    state, seat, placements = view.copy(), view.turn, []
    while True:
        if state.tasks[-1] == Task.PLACE:
            outlook = prospect(state, seat, state.held, move - steps.PLACE)
            placements.append(Placement(state.held, outlook.cell, facts_of(state.held, outlook)))
        state.push(move)
        if state.actor() != seat or state.tasks[-1] == Task.CHOOSE_COLUMN:
            break
        move = follow_up(state)

    def lasts(gain: Fact) -> bool:
        """Whether a gain is a card, or a line that neither this curio nor the next one spoils."""
        return gain.kind == "claims" or best_token(state.cabinets[seat], gain.place) > 0

    return Plan([one._replace(gains=list(filter(lasts, one.gains))) for one in placements], state)


def _later(placement: Placement, gains: list[Fact]) -> list[Fact]:
    return [Fact("will go on", placement.curio, placement.cell), *gains] if gains else []


def _for_curio(view: Whatnot, curio: int, end: Whatnot) -> list[Fact]:
    found = []
    if has_crown(curio):
        found.append(Fact("crown"))
    if type_of(curio) == view.wonder:
        found.append(Fact("wonder"))
    # If a Sweep comes next, no rival would have had this tile in any case.
    if view.tasks[-1] == Task.TAKE_OUTDOORS and Task.DISCARD_SWEEP not in end.tasks:
        found += _denials(view, curio, end.outdoors)[:1]
    return found


def _denials(view: Whatnot, curio: int, left: list[int]) -> list[Fact]:
    """Return the lines that a rival could have finished with this curio, and now cannot."""
    if all(view.columns[path] != NOBODY for path in OUTDOOR_PATHS):
        return []
    found = []
    for seat in dict.fromkeys(view.landscape):
        if seat >= 0 and seat != view.turn:
            still = {line for tile in filter(is_curio, left) for line in _finished_alike(view, seat, tile)}
            lost = _finished_alike(view, seat, curio) - still
            found += [Fact("denies", curio, line, seat=seat) for line in sorted(lost)]
    return found


def _finished_alike(view: Whatnot, seat: int, curio: int) -> set[int]:
    lines = (line for outlook in prospects(view, seat, curio) for line in outlook.lines)
    return {line.line for line in lines if line.is_complete and line.is_alike}


def most_points(view: Whatnot, seat: int, curio: int) -> int:
    """Return the most that a seat could score at once with this curio."""
    placed = max(outlook.points for outlook in prospects(view, seat, curio))
    return placed + has_crown(curio) + (type_of(curio) == view.wonder)


def _for_path(view: Whatnot, path: int) -> list[Fact]:
    found = []
    worth = {curio: most_points(view, view.turn, curio) for curio in view.outdoors if is_curio(curio)}
    if path in OUTDOOR_PATHS and max(worth.values(), default=0) >= WORTH_A_PATH:
        best = max(worth, key=worth.__getitem__)
        found.append(Fact("outdoors", best, amount=worth[best]))
    if path == SPACES - 1 and view.outdoors:
        found.append(Fact("renews"))
    if view.round == view.rounds and view.box.landscape[path]:
        found.append(Fact("landscape", amount=view.box.landscape[path]))
    elif view.round < view.rounds and view.columns.index(NOBODY) == path:
        found.append(Fact("earliest"))
    return found
