"""The choices of a seat's last turn but one. The network names the best few, and they are played out."""

from functools import cached_property, partial
from itertools import cycle
from math import fsum

from trinketry.bots.whatnot.columns import deals, dice_at
from trinketry.bots.whatnot.endgame.search import Reckoner
from trinketry.bots.whatnot.leftovers import total
from trinketry.bots.whatnot.rollout import sketch
from trinketry.bots.whatnot.turn import MOVES_CONFIRMED, Ending, Turn, revised
from trinketry.games.whatnot import steps
from trinketry.games.whatnot.tasks import Task

# How many endings are played out, and how far behind they may seem. A long shot is of no use in solo.
_ENDINGS, _ENDINGS_IN_SOLO = (10, 2.5), (7, 1.0)
_COLUMNS, _COLUMNS_REACH, _COLUMN_SAMPLES = 2, 1.2, 10
_STEEPNESS = 0.55  # how fast the odds of winning grow with a point, one turn from the end


def _per_point(stake: float, worths: list[float]) -> float:
    """What one more point would add to worths like these."""
    chance = min(max(fsum(worths) / len(worths) / stake, 0), 1) if stake else 0
    return 1 + stake * _STEEPNESS * chance * (1 - chance)


class SettingUp:
    def __init__(self, turn: Turn, reckoner: Reckoner, offset: float) -> None:
        """`offset` makes margins of the turn's values."""
        self._turn, self._reckoner, self._offset = turn, reckoner, offset

    def values(self, stake: float) -> dict[int, float]:
        """Each move's margin. With a stake, only their order means anything."""
        turn = self._turn
        if turn.task == Task.CHOOSE_COLUMN:
            return self._columns(stake)
        most, reach = _ENDINGS if turn.view.players > 1 else _ENDINGS_IN_SOLO
        most, moves = (2 * most, MOVES_CONFIRMED) if turn.effort > 1 else (most, 0)
        endings = {
            move: [e._replace(value=e.value + self._offset) for e in some]
            for move, some in turn.endings.items()
        }
        endings = revised(endings, reach, most, moves, partial(self._shifts, stake))
        return {move: max(ending.value for ending in some) for move, some in endings.items()}

    def _shifts(self, stake: float, endings: list[Ending]) -> list[float]:
        """An ending that hangs on a special tile shifts as the best of the others do."""
        worth, table = partial(self._reckoner.before_last_turn, stake), self._reckoner.table
        worths = {e: worth(e.cabinet, table(e.left or ())) for e in endings if e.cabinet}
        if not (leaders := list(worths)[:3]):
            return [0.0] * len(endings)
        per_point = _per_point(stake, [worths[ending] for ending in leaders])
        shifts = {ending: worth / per_point - ending.value for ending, worth in worths.items()}
        usual = fsum(shifts[ending] for ending in leaders) / len(leaders)
        return [shifts.get(ending, usual) for ending in endings]

    @cached_property
    def _by_network(self) -> dict[int, float]:
        return {move: value + self._offset for move, value in self._turn.search().items()}

    def _columns(self, stake: float) -> dict[int, float]:
        """A few turns in each close column tell how far the network is out.

        Above all, it cannot see that a tile left outdoors may still be there for the last turn.
        """
        values, is_deep = self._by_network, self._turn.effort > 1
        ranked = sorted(values, key=values.__getitem__, reverse=True)[:_COLUMNS]
        close = [move for move in ranked if is_deep or values[move] >= values[ranked[0]] - _COLUMNS_REACH]
        if len(close) < 2 or (self._turn.view.players == 1 and not is_deep):
            return values
        tries = {move: self._tries(stake, move - steps.COLUMN) for move in close}
        per_point = _per_point(stake, [worth for some in tries.values() for worth, _ in some])
        shifts = {
            move: fsum(worth / per_point - value for worth, value in some) / len(some)
            for move, some in tries.items()
        }
        return {move: value + shifts.get(move, min(shifts.values())) for move, value in values.items()}

    def _tries(self, stake: float, column: int) -> list[tuple[float, float]]:
        """For each sampled turn, its worth when played out and the network's margin."""
        turn, start, bag = self._turn, self._turn.start, self._turn.appraiser.bag
        moved, pulls = (
            self._reckoner.table(turn.view.outdoors).moved(column),
            turn.leftovers.before_turn(start),
        )
        rest, tries = turn.turn_order()[column] + self._offset, []
        count = _COLUMN_SAMPLES * (turn.effort + 7) // 8  # each costs more with effort too
        for deal in deals(bag, count, dice_at(bag[::-1], turn.effort)):
            cabinet, left, dips = sketch(start, start.cabinet, column, turn.view.outdoors, cycle(deal))
            value = turn.appraiser.shelves(cabinet).value() + dips + total(pulls, left) + rest
            tries.append(
                (self._reckoner.before_last_turn(stake, cabinet, moved.with_outdoors(left), dips), value)
            )
        return tries
