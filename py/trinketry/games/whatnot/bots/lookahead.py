"""Re-evaluates the outcome of a turn by simulating the seat's next turn after it.

The solo Rival is played by its cards. Other rivals get greedy rollouts, but only at an effort above 1, so the
expert looks ahead only when no rival moves in between.
"""

from collections.abc import Iterator
from functools import cache, partial
from itertools import cycle, takewhile
from typing import NamedTuple

from trinketry.games.whatnot.bots.columns import (
    ColumnValues,
    rng_at,
    shuffles,
    turn_order,
    with_middle_column,
)
from trinketry.games.whatnot.bots.grid import Grid
from trinketry.games.whatnot.bots.odds import likely_bag
from trinketry.games.whatnot.bots.rollout import greedy_turn, rival_node
from trinketry.games.whatnot.bots.valuation import Valuation
from trinketry.games.whatnot.rules.box import WhatnotBox
from trinketry.games.whatnot.rules.components import CURIOS, EMPTY, SPACES, TILES, printed_column
from trinketry.games.whatnot.rules.position import NOBODY, RIVAL, Position
from trinketry.games.whatnot.rules.rival import is_snatched, rival_column

_FUTURES = 44  # about: it is rounded to a multiple of the tiles in the bag, so that all turn up equally often
_MOST_FUTURES = 85  # the larger built-in bag. A box may have three times as many tiles
_SAMPLES = 2  # of the turn's own draws, in each future
_NO_LEFTOVER_VALUES = [0.0] * len(TILES)


class _Future(NamedTuple):
    """One sample of what happens until the seat's next turn."""

    round: int
    landscape: list[int]  # without the pawn that is then to move
    columns: list[int]
    # The turns in between: a seat and its column, the Rival and its card, or NOBODY for a round's end.
    between: list[tuple[int, int]]
    cards_lost: int  # to the Rival


def _future(view: Position, deck: Iterator[int], *, past_rivals: bool) -> _Future | None:
    """Sample a future. Return None if a rival moves first and `past_rivals` is false."""
    round_, landscape, columns, between, lost = view.round, view.landscape[:], view.columns[:], [], 0
    while True:
        if landscape.count(NOBODY) == SPACES:
            round_, landscape, columns = round_ + 1, columns, landscape
            between.append((NOBODY, 0))
        space = next(space for space, pawn in enumerate(landscape) if pawn != NOBODY)
        pawn, landscape[space] = landscape[space], NOBODY
        if pawn == view.turn:
            return _Future(round_, landscape, columns, between, lost)
        if pawn == RIVAL:
            between.append((RIVAL, card := next(deck)))
            columns[rival_column(card, columns)] = RIVAL
            lost += round_ > 1 and printed_column(card) == SPACES - 1
        elif past_rivals:
            between.append((pawn, column := columns.index(NOBODY)))  # the usual choice
            columns[column] = pawn
        else:
            return None


class Lookahead:
    """Values outcomes one turn ahead, all on the same futures and draws to reduce variance."""

    def __init__(self, view: Position, in_sight: list[int], effort: int) -> None:
        self._view = view.copy()
        self._view.outdoors, self._view.hand = in_sight, []
        deck = [int(card not in view.rival_cards) for card in range(len(CURIOS))]
        bag = likely_bag(view)
        count = min(sum(bag) * max(1, round(_FUTURES / sum(bag))), _MOST_FUTURES)
        # More effort also tries more endings, and rivals cost time, so the futures grow more slowly.
        count = max(count, count * effort // max(view.players, 2))
        decks = shuffles(deck, count, rng_at(view.rival_cards, effort))
        futures = (_future(view, iter(cards), past_rivals=effort > 1) for cards in decks)
        self.futures = [future for future in takewhile(bool, futures) if future]
        self._shuffles = list(shuffles(bag, len(self.futures) * _SAMPLES, rng_at(bag, effort)))
        self._rival_node = cache(partial(rival_node, self._view))
        self._valuations: dict[tuple[int, ...], Valuation] = {}
        self._arrivals: dict[tuple[int, Grid], tuple[list[int], set[int]]] = {}
        self._values: dict[tuple[Grid, Grid], float] = {}

    def value(self, cabinet: Grid, left: Grid) -> float:
        """Return the value of ending the turn with this cabinet and leftovers, up to a constant."""
        if (cabinet, left) not in self._values:
            self._values[cabinet, left] = self._mean(cabinet, left)
        return self._values[cabinet, left]

    def _mean(self, cabinet: Grid, left: Grid) -> float:
        cards = self._view.box.cards
        unmet = [card for card in self._view.open_cards() if not cards[card].is_met(list(cabinet))]
        total = 0.0
        for number, future in enumerate(self.futures):
            outdoors, met_by_rivals = self._arrival(number, left)
            lost_to_rivals = [card for card in unmet if card in met_by_rivals]
            node = self._valuation((*unmet[: future.cards_lost], *lost_to_rivals)).node(cabinet)
            column_values = ColumnValues(
                node, outdoors, _NO_LEFTOVER_VALUES, self._shuffles[number :: len(self.futures)]
            )
            order = turn_order(node, future.landscape, future.columns)
            column = max(order, key=lambda column: column_values.by_odds[column] + order[column])
            total += column_values.value(column) + order[column]
            total -= sum(cards[card].points for card in lost_to_rivals) / max(self._view.players - 1, 1)
        return total / len(self.futures)

    def _arrival(self, number: int, left: Grid) -> tuple[list[int], set[int]]:
        """Return the outdoors at the seat's next turn in this future, and the cards that rivals have met."""
        if (number, left) not in self._arrivals:
            tiles, cabinets = list(left), dict[int, Grid]()
            draws = cycle(reversed(self._shuffles[number]))  # a small bag may have to go round
            for pawn, choice in self.futures[number].between:
                if pawn == NOBODY:
                    tiles = [next(draws) for _ in range(4)]
                elif pawn == RIVAL:
                    tiles = [next(draws) if is_snatched(tile, choice) else tile for tile in tiles]
                else:
                    start = self._rival_node(pawn)
                    cabinets[pawn], tiles, _ = greedy_turn(
                        start, cabinets.get(pawn, start.cabinet), choice, tiles, draws
                    )
            cards, still_open = self._view.box.cards, self._view.open_cards()
            met = {card for c in cabinets.values() for card in still_open if cards[card].is_met(list(c))}
            self._arrivals[number, left] = tiles, met
        return self._arrivals[number, left]

    def _valuation(self, lost: tuple[int, ...]) -> Valuation:
        if lost not in self._valuations:
            later, future = self._view.copy(), self.futures[0]
            later.round = future.round
            later.claims = [
                RIVAL if c in lost else by for c, by in zip(later.cards, later.claims, strict=True)
            ]
            columns = with_middle_column(future.columns, later.turn)
            self._valuations[lost] = Valuation(later, later.turn, future.landscape, columns)
        return self._valuations[lost]


_latest: dict[tuple[WhatnotBox, str], Lookahead] = {}


def lookahead_from(view: Position, effort: int) -> Lookahead:
    """Return the lookahead for this position, shared by the decisions of one turn.

    The key holds everything that its values depend on, so the cache changes their cost and nothing else.
    """
    in_sight = sorted({*view.outdoors, *view.hand, view.held, *view.cabinets[view.turn]} - {EMPTY})
    rivals = [cabinet for seat, cabinet in enumerate(view.cabinets) if seat != view.turn]
    table = view.round, view.turn, view.landscape, view.columns, view.cards, view.claims, view.wonder
    key = view.box, repr((likely_bag(view), view.rival_cards, in_sight, rivals, table, effort))
    if key not in _latest:
        _latest.clear()
        _latest[key] = Lookahead(view, in_sight, effort)
    return _latest[key]
