"""What the tiles left outdoors mean for whoever acts next in this round."""

from collections.abc import Iterable, Sequence

from trinketry.bots.whatnot.odds import column_gains, mean_draw
from trinketry.bots.whatnot.valuation import Appraiser, Shelves
from trinketry.games.whatnot.components import TILES
from trinketry.games.whatnot.position import RIVAL, Position

_TAKEN_UP = 0.75  # how much of a good tile's lead the next turn realises: some columns skip the outdoors
_ESCAPES_RIVAL = 0.64  # the share of curios that a Rival card leaves alone
_SECOND_BEST = 0.4  # how far a turn's poorer tile falls below the mean of its two
# Before a turn, its own tiles may yet fill the cells that a leftover suits. Both were fitted to playouts.
_STILL_WANTED, _STILL_FAIR = 0.4, 0.8


def _pulls(shelves: Shelves, weight: float, slack: float = _SECOND_BEST) -> list[float]:
    """How much better the next turn goes with each tile outdoors than with a random one."""
    gains, bag = shelves.gains(), shelves.appraiser.bag
    bar = column_gains(gains, bag, ())[-1] / 2 - slack
    leads = [max(gain - bar, 0.0) for gain in gains]
    mean = mean_draw(leads, bag)
    return [weight * _TAKEN_UP * (lead - mean) for lead in leads]


def total(pulls: Sequence[float], tiles: Iterable[int]) -> float:
    value = 0.0
    for tile in tiles:
        value += pulls[tile]
    return value


class Leftovers:
    def __init__(self, view: Position, landscape: Sequence[int]) -> None:
        self._reach = 1.0
        self.are_mine = False
        self.to_rival = [0.0] * len(TILES)  # what leaving each tile does for the margin
        for space, pawn in enumerate(landscape):
            if pawn == RIVAL:
                self._reach *= _ESCAPES_RIVAL
            elif pawn == view.turn:
                self.are_mine = True
                break
            elif pawn >= 0:
                rival = Appraiser(view, pawn, landscape[space + 1 :], view.columns)
                self.to_rival = _pulls(rival.start, -1 / (view.players - 1))
                break

    def to_me(self, shelves: Shelves, tiles: Iterable[int]) -> float:
        return total(_pulls(shelves, self._reach), tiles)

    def before_turn(self, shelves: Shelves) -> list[float]:
        """What leaving each tile is worth while the column is still to be chosen."""
        return _pulls(shelves, self._reach * _STILL_WANTED, _STILL_FAIR) if self.are_mine else self.to_rival
