"""Values the moves of a seat's penultimate turn. The network picks the best few, which are played out."""

from functools import cached_property, partial
from itertools import cycle
from math import fsum

from trinketry.games.whatnot.bots.columns import rng_at, shuffles
from trinketry.games.whatnot.bots.endgame.search import EndgameSearch
from trinketry.games.whatnot.bots.leftovers import total
from trinketry.games.whatnot.bots.rollout import greedy_turn
from trinketry.games.whatnot.bots.turn import MOVES_REFINED, Ending, TurnSearch, refine
from trinketry.games.whatnot.rules import steps
from trinketry.games.whatnot.rules.position import Task

# How many endings are played out, and how far behind the best they may be. Solo has no use for gambles.
_ENDINGS, _ENDINGS_IN_SOLO = (10, 2.5), (7, 1.0)
_COLUMNS, _COLUMNS_REACH, _COLUMN_SAMPLES = 2, 1.2, 10
_STEEPNESS = 0.55  # how fast the odds of winning grow with a point, one turn from the end


def _per_point(win_bonus: float, worths: list[float]) -> float:
    """Estimate what one more point adds to values like these, which include the bonus for a win."""
    chance = min(max(fsum(worths) / len(worths) / win_bonus, 0), 1) if win_bonus else 0
    return 1 + win_bonus * _STEEPNESS * chance * (1 - chance)


class PenultimateTurn:
    def __init__(self, turn: TurnSearch, endgame: EndgameSearch, offset: float) -> None:
        """`offset` converts the values of `turn` to margins."""
        self._turn, self._endgame, self._offset = turn, endgame, offset

    def values(self, win_bonus: float) -> dict[int, float]:
        """Return each move's margin. With a win bonus, only the order of the values is meaningful."""
        turn = self._turn
        if turn.task == Task.CHOOSE_COLUMN:
            return self._columns(win_bonus)
        most, reach = _ENDINGS if turn.view.players > 1 else _ENDINGS_IN_SOLO
        most, moves = (2 * most, MOVES_REFINED) if turn.effort > 1 else (most, 0)
        endings = {
            move: [e._replace(value=e.value + self._offset) for e in some]
            for move, some in turn.endings.items()
        }
        endings = refine(endings, reach, most, moves, partial(self._shifts, win_bonus))
        return {move: max(ending.value for ending in some) for move, some in endings.items()}

    def _shifts(self, win_bonus: float, endings: list[Ending]) -> list[float]:
        """Return each ending's correction. One that awaits a special tile gets the mean of the best three."""
        worth, state = partial(self._endgame.before_last_turn, win_bonus), self._endgame.state
        worths = {e: worth(e.cabinet, state(e.left or ())) for e in endings if e.cabinet}
        if not (leaders := list(worths)[:3]):
            return [0.0] * len(endings)
        per_point = _per_point(win_bonus, [worths[ending] for ending in leaders])
        shifts = {ending: worth / per_point - ending.value for ending, worth in worths.items()}
        usual = fsum(shifts[ending] for ending in leaders) / len(leaders)
        return [shifts.get(ending, usual) for ending in endings]

    @cached_property
    def _by_network(self) -> dict[int, float]:
        return {move: value + self._offset for move, value in self._turn.search().items()}

    def _columns(self, win_bonus: float) -> dict[int, float]:
        """Value the columns by the network, and correct the close ones by sampled turns.

        The network's main error is that it cannot see that a leftover tile may still be there for the final
        turn.
        """
        values, is_deep = self._by_network, self._turn.effort > 1
        ranked = sorted(values, key=values.__getitem__, reverse=True)[:_COLUMNS]
        close = [move for move in ranked if is_deep or values[move] >= values[ranked[0]] - _COLUMNS_REACH]
        if len(close) < 2 or (self._turn.view.players == 1 and not is_deep):
            return values
        tries = {move: self._tries(win_bonus, move - steps.COLUMN) for move in close}
        per_point = _per_point(win_bonus, [worth for some in tries.values() for worth, _ in some])
        shifts = {
            move: fsum(worth / per_point - value for worth, value in some) / len(some)
            for move, some in tries.items()
        }
        return {move: value + shifts.get(move, min(shifts.values())) for move, value in values.items()}

    def _tries(self, win_bonus: float, column: int) -> list[tuple[float, float]]:
        """Sample turns in a column. Return each one's value when played out, and the network's margin."""
        turn, start, bag = self._turn, self._turn.start, self._turn.valuation.bag
        moved = self._endgame.state(turn.view.outdoors).moved(column)
        leftover_values = turn.leftovers.values_before_turn(start)
        rest, tries = turn.turn_order()[column] + self._offset, []
        count = _COLUMN_SAMPLES * (turn.effort + 7) // 8  # each costs more with effort too
        for deal in shuffles(bag, count, rng_at(bag[::-1], turn.effort)):
            cabinet, left, dips = greedy_turn(start, start.cabinet, column, turn.view.outdoors, cycle(deal))
            value = turn.valuation.node(cabinet).value() + dips + total(leftover_values, left) + rest
            tries.append(
                (self._endgame.before_last_turn(win_bonus, cabinet, moved.with_outdoors(left), dips), value)
            )
        return tries
