"""A second opinion on a turn's outcome: play the seat's next turn after it, and judge what that leads to.

It skips no rival's turn, so it is only for when none comes between. The solo Rival is played by its cards.
"""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from trinketry.bots.dice import Dice
from trinketry.bots.whatnot.appraiser import Appraiser
from trinketry.bots.whatnot.columns import Prospects, deals, middling_columns, turn_order
from trinketry.bots.whatnot.grid import Grid
from trinketry.bots.whatnot.odds import likely_bag
from trinketry.games.whatnot.box import WhatnotBox
from trinketry.games.whatnot.components import CURIOS, EMPTY, SPACES, TILES, printed_column
from trinketry.games.whatnot.position import NOBODY, RIVAL, Position
from trinketry.games.whatnot.rival import is_snatched, rival_column

_FUTURES = 44  # about: it is rounded to a multiple of the tiles in the bag, so that all turn up equally often
_MOST_FUTURES = 85  # the larger built-in bag. A box may have three times as many tiles
_SAMPLES = 2  # of the turn's own draws, in each future
_NO_PULLS = [0.0] * len(TILES)

_RENEWAL = -1  # among a future's Rival cards: the round ends there


class _Future(NamedTuple):
    """One way that things may go until the seat's next turn."""

    round: int
    landscape: list[int]  # without the pawn that is then to move
    columns: list[int]
    rival_cards: list[int]
    cards_lost: int

    def outdoors(self, left: Grid, draws: Iterator[int]) -> list[int]:
        tiles = list(left)
        for card in self.rival_cards:
            if card == _RENEWAL:
                tiles = [next(draws) for _ in range(4)]
            else:
                tiles = [next(draws) if is_snatched(tile, card) else tile for tile in tiles]
        return tiles


def _future(view: Position, deck: Iterator[int]) -> _Future | None:
    """None if a rival moves first."""
    round_, landscape, columns, cards, lost = view.round, view.landscape[:], view.columns[:], [], 0
    while True:
        if landscape.count(NOBODY) == SPACES:
            round_, landscape, columns = round_ + 1, columns, landscape
            cards.append(_RENEWAL)
        space = next(space for space, pawn in enumerate(landscape) if pawn != NOBODY)
        pawn, landscape[space] = landscape[space], NOBODY
        if pawn != RIVAL:
            return _Future(round_, landscape, columns, cards, lost) if pawn == view.turn else None
        cards.append(next(deck))
        columns[rival_column(cards[-1], columns)] = RIVAL
        lost += round_ > 1 and printed_column(cards[-1]) == SPACES - 1


class Lookahead:
    """Every outcome is tried on the same futures and the same draws."""

    def __init__(self, view: Position, in_sight: list[int]) -> None:
        self._view = view.copy()
        self._view.outdoors, self._view.hand = in_sight, []
        deck = [int(card not in view.rival_cards) for card in range(len(CURIOS))]
        bag = likely_bag(view)
        count = min(sum(bag) * max(1, round(_FUTURES / sum(bag))), _MOST_FUTURES)
        futures = (_future(view, iter(cards)) for cards in deals(deck, count, Dice(view.rival_cards)))
        self.futures = [future for future in takewhile(bool, futures) if future]
        self._deals = list(deals(bag, len(self.futures) * _SAMPLES, Dice(bag)))
        self._appraisers: dict[tuple[int, ...], Appraiser] = {}
        self._values: dict[tuple[Grid, Grid], float] = {}

    def value(self, cabinet: Grid, left: Grid) -> float:
        """Only the differences between outcomes mean anything."""
        if (cabinet, left) not in self._values:
            self._values[cabinet, left] = self._mean(cabinet, left)
        return self._values[cabinet, left]

    def _mean(self, cabinet: Grid, left: Grid) -> float:
        cards = self._view.box.cards
        unmet = [card for card in self._view.open_cards() if not cards[card].is_met(list(cabinet))]
        total = 0.0
        for number, future in enumerate(self.futures):
            shelves = self._appraiser(tuple(unmet[: future.cards_lost])).shelves(cabinet)
            samples = self._deals[number :: len(self.futures)]
            outdoors = future.outdoors(left, reversed(samples[0] * 3))  # a small bag may have to go round
            prospects = Prospects(shelves, outdoors, _NO_PULLS, samples)
            order = turn_order(shelves, future.landscape, future.columns)
            column = max(order, key=lambda column: prospects.by_odds[column] + order[column])
            total += prospects.value(column) + order[column]
        return total / len(self.futures)

    def _appraiser(self, lost: tuple[int, ...]) -> Appraiser:
        if lost not in self._appraisers:
            later, future = self._view.copy(), self.futures[0]
            later.round = future.round
            later.claims = [
                RIVAL if c in lost else by for c, by in zip(later.cards, later.claims, strict=True)
            ]
            columns = middling_columns(future.columns, later.turn)
            self._appraisers[lost] = Appraiser(later, later.turn, future.landscape, columns)
        return self._appraisers[lost]


_latest: dict[tuple[WhatnotBox, str], Lookahead] = {}


def lookahead_from(view: Position) -> Lookahead:
    """The decisions of one turn ask much the same questions, so they share the answers.

    The key holds all that an answer rests on. What was asked before can change its cost, and nothing else.
    """
    in_sight = sorted({*view.outdoors, *view.hand, view.held, *view.cabinets[view.turn]} - {EMPTY})
    rivals = [cabinet for seat, cabinet in enumerate(view.cabinets) if seat != view.turn]
    table = view.round, view.turn, view.landscape, view.columns, view.cards, view.claims, view.wonder
    key = view.box, repr((likely_bag(view), view.rival_cards, in_sight, rivals, table))
    if key not in _latest:
        _latest.clear()
        _latest[key] = Lookahead(view, in_sight)
    return _latest[key]
