"""Values the tiles that a turn leaves outdoors, for whoever acts next in this round."""

from collections.abc import Iterable, Sequence

from trinketry.games.whatnot.bots.odds import column_gains, mean_draw
from trinketry.games.whatnot.bots.valuation import CabinetNode, Valuation
from trinketry.games.whatnot.rules.components import TILES
from trinketry.games.whatnot.rules.position import RIVAL, Position

_REALISED_SHARE = 0.75  # of a good tile's lead, by the next turn: some columns skip the outdoors
_ESCAPES_RIVAL = 0.64  # the share of curios that a Rival card leaves alone
_SECOND_BEST = 0.4  # how far a turn's poorer tile falls below the mean of its two
# Before a turn, its own tiles may yet fill the cells that a leftover suits. Both were fitted to playouts.
_STILL_WANTED, _STILL_FAIR = 0.4, 0.8


def _leftover_values(node: CabinetNode, weight: float, slack: float = _SECOND_BEST) -> list[float]:
    """Return, for each tile, how much better the next turn goes with it outdoors than a random one."""
    gains, bag = node.gains(), node.valuation.bag
    bar = column_gains(gains, bag, ())[-1] / 2 - slack
    leads = [max(gain - bar, 0.0) for gain in gains]
    mean = mean_draw(leads, bag)
    return [weight * _REALISED_SHARE * (lead - mean) for lead in leads]


def total(leftover_values: Sequence[float], tiles: Iterable[int]) -> float:
    value = 0.0
    for tile in tiles:
        value += leftover_values[tile]
    return value


class Leftovers:
    """The effect of leftover tiles on the seat's margin. `are_mine` if it moves again before any rival."""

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
                rival = Valuation(view, pawn, landscape[space + 1 :], view.columns)
                self.to_rival = _leftover_values(rival.start, -1 / (view.players - 1))
                break

    def to_me(self, node: CabinetNode, tiles: Iterable[int]) -> float:
        """Return what these leftover tiles are worth to the seat's own next turn."""
        return total(_leftover_values(node, self._reach), tiles)

    def values_before_turn(self, node: CabinetNode) -> list[float]:
        """Return what leaving each tile is worth while the column is still to be chosen."""
        return (
            _leftover_values(node, self._reach * _STILL_WANTED, _STILL_FAIR)
            if self.are_mine
            else self.to_rival
        )
