"""The facts in which the best path beats the one played.

The expert's values are split into what the tiles are worth and what the place on the landscape is worth, so
that a fact is told only of a part that favours the best path.
"""

from collections.abc import Iterator, Sequence

from trinketry.engine.coach.weighing import Weighed, weightiest
from trinketry.engine.protocol import Fact
from trinketry.games.whatnot.bots.columns import DRAWS, FRESH, ONE_OF_EACH, PRIVATE
from trinketry.games.whatnot.bots.odds import column_gains, mean_draw
from trinketry.games.whatnot.bots.turn import TurnSearch
from trinketry.games.whatnot.coach.reasons import OUTDOOR_PATHS, most_points
from trinketry.games.whatnot.coach.worths import best_left, waiting_rivals
from trinketry.games.whatnot.rules.components import is_curio
from trinketry.games.whatnot.rules.game import Whatnot
from trinketry.games.whatnot.rules.position import NOBODY
from trinketry.games.whatnot.rules.prospects import prospects

_A_LEFTOVERS_POINT = 0.2
OF_ORDER = ("overtakes", "blocks", "narrows")  # the kinds of fact about the turn order


def compare_paths(view: Whatnot, best: int, played: int) -> list[Fact]:
    found, top = [], max(view.box.landscape)
    for fact in weightiest(_of_paths(view, best, played)):
        found.append(fact)
        if fact.kind in OF_ORDER and view.round == view.rounds - 1 and top:
            found.append(Fact("last round", amount=top))
    return found


def _of_paths(view: Whatnot, best: int, played: int) -> Iterator[Weighed]:
    turn = TurnSearch(view)
    if view.round == view.rounds:
        more, fewer = view.box.landscape[best], view.box.landscape[played]
        yield more - fewer, Fact("higher space", place=played, amount=more, other=fewer)
    elif best < played and (fact := _of_order(view, best, played)):
        order = turn.turn_order()
        yield order[best] - order[played], fact
    gains, bag = turn.start.gains(), turn.valuation.bag
    by_path, usual = column_gains(gains, bag, view.outdoors), mean_draw(gains, bag)
    wanted = sorted((tile for tile in view.outdoors if gains[tile] > usual), key=lambda tile: -gains[tile])
    if fact := _of_tiles(view, best, played, wanted):
        yield by_path[best] - by_path[played], fact
    if (best, played) == (FRESH, PRIVATE):
        left = ((best_left(view, seat, view.outdoors), seat) for seat in waiting_rivals(view))
        for (points, tile), seat in sorted(left)[-1:]:
            yield _A_LEFTOVERS_POINT * points, Fact("clears", tile, played, points, seat)


def _of_order(view: Whatnot, best: int, played: int) -> Fact | None:
    """Name a rival whom the earlier path gets ahead of. With none, the turn order is no reason."""
    left = view.rounds - view.round
    for path in range(best + 1, played):
        if view.columns[path] not in (NOBODY, view.turn):
            return Fact("overtakes", path, played, left, view.columns[path])
    waiting = [pawn for pawn in view.landscape if pawn not in (NOBODY, view.turn)]
    if not waiting:
        return None
    fewer, more = (view.columns[:path].count(NOBODY) for path in (best, played))
    if len(waiting) > fewer:
        return Fact("blocks", best, played, left, waiting[fewer])
    # There is a still earlier path for each of them, so they can get ahead either way, with less choice.
    return Fact("narrows", more, played, left, waiting[0], fewer)


def _reach(path: int) -> int:
    """Return how many of the tiles now outdoors a path can take."""
    return 0 if path not in OUTDOOR_PATHS else 1 if path == ONE_OF_EACH else 2


def _of_tiles(view: Whatnot, best: int, played: int, wanted: Sequence[int]) -> Fact | None:
    """Say why the best path's tiles are better. `wanted` are those outdoors that beat a draw, best first."""
    if _reach(best) > _reach(played) == 0:
        if fact := next(filter(None, (_use_of(view, tile) for tile in wanted)), None):
            return fact._replace(other=played)
    elif _reach(best) > _reach(played) and len(wanted) > 1:
        return Fact("takes both", wanted[0], played, other=wanted[1])
    if DRAWS[best] > DRAWS[played]:
        is_stale = _reach(played) > _reach(best) and not any(_use_of(view, tile) for tile in view.outdoors)
        return Fact(
            "stale" if is_stale else "draws more", place=played, amount=DRAWS[best], other=DRAWS[played]
        )
    choices = [DRAWS[path] + len(view.outdoors) * (path in OUTDOOR_PATHS) for path in (best, played)]
    return (
        Fact("offers more", place=played, amount=choices[0], other=choices[1])
        if choices[0] > choices[1]
        else None
    )


def _use_of(view: Whatnot, tile: int) -> Fact | None:
    """Return what a tile outdoors would do for the seat to move, if it would score or match a line."""
    if not is_curio(tile):
        return Fact("reaches special", tile)
    points = most_points(view, view.turn, tile)
    lines = [line for outlook in prospects(view, view.turn, tile) for line in outlook.lines if line.is_alike]
    if lines and points < 2:
        return Fact("reaches match", tile, max(lines, key=lambda line: line.points).line)
    return Fact("reaches points", tile, amount=points) if points else None
