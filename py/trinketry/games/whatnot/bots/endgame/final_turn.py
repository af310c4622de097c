"""Values the moves of a seat's final turn, by trying every tile, order and cell."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from trinketry.games.whatnot.bots.endgame.finishes import POINT
from trinketry.games.whatnot.bots.endgame.search import EndgameSearch
from trinketry.games.whatnot.bots.endgame.state import EndgameState
from trinketry.games.whatnot.bots.endgame.turn_odds import TileOffer, mean_of
from trinketry.games.whatnot.bots.grid import Grid
from trinketry.games.whatnot.bots.odds import best_of_four, mean_draw, without
from trinketry.games.whatnot.rules import steps
from trinketry.games.whatnot.rules.components import DIP, EMPTY, SWEEP
from trinketry.games.whatnot.rules.position import Position, Task

_CHAIN = 3  # the most special tiles in a row that are followed

# The value of gaining a curio, from the curio, the state that it leaves and the dips kept on the way.
Gain = Callable[[int, EndgameState, int], float]


class FinalTurn:
    def __init__(self, view: Position, endgame: EndgameSearch, win_bonus: float) -> None:
        self._view, self._endgame, self._stake = view, endgame, win_bonus
        self._scorer = endgame.scorer
        self._cabinet, self._state = tuple(view.cabinets[view.turn]), endgame.state(view.outdoors)
        self._cells = [cell for cell, curio in enumerate(self._cabinet) if curio == EMPTY]
        self._worth = cache(partial(endgame.worth, win_bonus))
        self._second = cache(self._second_tile)

    def values(self) -> dict[int, float]:
        view = self._view
        if view.tasks[-1] == Task.CHOOSE_COLUMN:
            with_column = partial(self._endgame.with_column, self._stake, self._cabinet, self._state)
            return {move: with_column(move - steps.COLUMN) for move in view.legal()}
        return {move: self._after(move) for move in view.legal()}

    def _after(self, move: int) -> float:
        task, hand, state = self._view.tasks[-1], tuple(self._view.hand), self._state
        if task == Task.DISCARD:
            kept = tuple(without(hand, move - steps.DISCARD))
            return max(self._first_tile(tile, tuple(without(kept, tile)), state) for tile in kept)
        if task == Task.PLACE and len(self._cells) == 2:
            return self._placed(self._view.held, self._cells.index(move - steps.PLACE), hand, state, 0)
        if task == Task.PLACE:
            return self._only_curio(self._view.held, state, 0)
        tile = move - steps.TAKE
        if task == Task.TAKE_OUTDOORS:
            state = _less(state, tile)
        elif task == Task.TAKE_KEPT:
            hand = tuple(without(hand, tile))
        else:
            hand, state = (), self._endgame.state([*state.known, *without(hand, tile)])
        if len(self._cells) == 2:
            return self._first_tile(tile, hand, state)
        return self._resolve_tile(tile, self._only_curio, state, 0, self._scorer.stock.bag)

    def _only_curio(self, curio: int, state: EndgameState, dips: int) -> float:
        cabinet = tuple(curio if tile == EMPTY else tile for tile in self._cabinet)
        return self._worth(state, self._scorer.finish_of(cabinet, state.cards) + dips * POINT)

    def _first_tile(self, tile: int, hand: Grid, state: EndgameState) -> float:
        def gain(curio: int, state: EndgameState, dips: int) -> float:
            return max(self._placed(curio, cell, hand, state, dips) for cell in range(2))

        return self._resolve_tile(
            tile, gain, state, 0, self._scorer.stock.bag, None if hand else self._both_after_sweep
        )

    def _both_after_sweep(self, dips: int) -> float:
        """Return the value of a Sweep taken first, after which both curios come from the new outdoors."""
        turn, state = self._scorer.last_turn(self._cabinet, self._state.cards), self._endgame.state((), 2)

        def utility(finish: int) -> float:
            return self._worth(state, finish + dips * POINT)

        return mean_of(turn.odds(TileOffer((), 4), utility)[()], utility)

    def _placed(self, curio: int, cell: int, hand: Grid, state: EndgameState, dips: int) -> float:
        if hand:
            return self._second(curio, cell, hand[0], state, dips)
        return max(self._second(curio, cell, tile, _less(state, tile), dips) for tile in state.known)

    def _second_tile(self, first: int, cell: int, tile: int, state: EndgameState, dips: int) -> float:
        places, rows = self._scorer.stock.places, self._scorer.rows(self._cabinet, self._state.cards)

        def gain(curio: int, state: EndgameState, dips: int) -> float:
            upper, lower = (curio, first) if cell else (first, curio)
            return self._worth(state, rows[places[upper]][places[lower]] + dips * POINT)

        return self._resolve_tile(tile, gain, state, dips, self._scorer.stock.bag)

    def _resolve_tile(
        self,
        tile: int,
        gain: Gain,
        state: EndgameState,
        dips: int,
        bag: Sequence[int],
        sweep: Callable[[int], float] | None = None,
        chain: int = _CHAIN,
    ) -> float:
        """Return the value of gaining a tile. For a special tile, average over all that it may draw."""
        if tile < SWEEP:
            return gain(tile, state, dips)
        if tile == SWEEP and sweep:
            return sweep(dips)
        state, dips = (self._endgame.state((), 3), dips) if tile == SWEEP else (state, dips + 1)
        values = [gain(curio, state, dips) if bag[curio] else 0.0 for curio in range(SWEEP)]
        for special in (SWEEP, DIP) if chain > 1 else ():
            rest = [count - (other == special) for other, count in enumerate(bag)]
            values.append(
                self._resolve_tile(special, gain, state, dips, rest, sweep, chain - 1)
                if bag[special]
                else 0.0
            )
        return best_of_four(values, bag) if tile == SWEEP else mean_draw(values, bag)


def _less(state: EndgameState, tile: int) -> EndgameState:
    return state._replace(known=tuple(without(state.known, tile)))
