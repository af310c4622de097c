"""A second opinion on a turn's outcome: play the seat's next turn after it, and judge what that leads to.

The solo Rival is played by its cards. Other rivals' turns are sketched, and only with more than the expert's
effort, so the expert looks ahead only when none comes between.
"""

from collections.abc import Iterator
from functools import cache, partial
from itertools import cycle, takewhile
from typing import NamedTuple

from trinketry.bots.whatnot.columns import Prospects, deals, dice_at, middling_columns, turn_order
from trinketry.bots.whatnot.grid import Grid
from trinketry.bots.whatnot.odds import likely_bag
from trinketry.bots.whatnot.rollout import rivals_shelves, sketch
from trinketry.bots.whatnot.valuation import Appraiser
from trinketry.games.whatnot.box import WhatnotBox
from trinketry.games.whatnot.components import CURIOS, EMPTY, SPACES, TILES, printed_column
from trinketry.games.whatnot.position import NOBODY, RIVAL, Position
from trinketry.games.whatnot.rival import is_snatched, rival_column

_FUTURES = 44  # about: it is rounded to a multiple of the tiles in the bag, so that all turn up equally often
_MOST_FUTURES = 85  # the larger built-in bag. A box may have three times as many tiles
_SAMPLES = 2  # of the turn's own draws, in each future
_NO_PULLS = [0.0] * len(TILES)


class _Future(NamedTuple):
    """One way that things may go until the seat's next turn."""

    round: int
    landscape: list[int]  # without the pawn that is then to move
    columns: list[int]
    between: list[
        tuple[int, int]
    ]  # a seat and its column, the Rival and its card, or NOBODY at a round's end
    cards_lost: int  # to the Rival


def _future(view: Position, deck: Iterator[int], *, past_rivals: bool) -> _Future | None:
    """None if a rival moves first and may not be passed."""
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
    """Every outcome is tried on the same futures and the same draws."""

    def __init__(self, view: Position, in_sight: list[int], effort: int) -> None:
        self._view = view.copy()
        self._view.outdoors, self._view.hand = in_sight, []
        deck = [int(card not in view.rival_cards) for card in range(len(CURIOS))]
        bag = likely_bag(view)
        count = min(sum(bag) * max(1, round(_FUTURES / sum(bag))), _MOST_FUTURES)
        count = max(
            count, count * effort // max(view.players, 2)
        )  # more endings are tried too, and rivals cost
        decks = deals(deck, count, dice_at(view.rival_cards, effort))
        futures = (_future(view, iter(cards), past_rivals=effort > 1) for cards in decks)
        self.futures = [future for future in takewhile(bool, futures) if future]
        self._deals = list(deals(bag, len(self.futures) * _SAMPLES, dice_at(bag, effort)))
        self._rivals_shelves = cache(partial(rivals_shelves, self._view))
        self._appraisers: dict[tuple[int, ...], Appraiser] = {}
        self._arrivals: dict[tuple[int, Grid], tuple[list[int], set[int]]] = {}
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
            outdoors, met_by_rivals = self._arrival(number, left)
            ceded = [card for card in unmet if card in met_by_rivals]
            shelves = self._appraiser((*unmet[: future.cards_lost], *ceded)).shelves(cabinet)
            prospects = Prospects(shelves, outdoors, _NO_PULLS, self._deals[number :: len(self.futures)])
            order = turn_order(shelves, future.landscape, future.columns)
            column = max(order, key=lambda column: prospects.by_odds[column] + order[column])
            total += prospects.value(column) + order[column]
            total -= sum(cards[card].points for card in ceded) / max(self._view.players - 1, 1)
        return total / len(self.futures)

    def _arrival(self, number: int, left: Grid) -> tuple[list[int], set[int]]:
        """The outdoors when the seat's turn comes in this future, and the cards that rivals have met."""
        if (number, left) not in self._arrivals:
            tiles, cabinets = list(left), dict[int, Grid]()
            draws = cycle(reversed(self._deals[number]))  # a small bag may have to go round
            for pawn, choice in self.futures[number].between:
                if pawn == NOBODY:
                    tiles = [next(draws) for _ in range(4)]
                elif pawn == RIVAL:
                    tiles = [next(draws) if is_snatched(tile, choice) else tile for tile in tiles]
                else:
                    start = self._rivals_shelves(pawn)
                    cabinets[pawn], tiles, _ = sketch(
                        start, cabinets.get(pawn, start.cabinet), choice, tiles, draws
                    )
            cards, still_open = self._view.box.cards, self._view.open_cards()
            met = {card for c in cabinets.values() for card in still_open if cards[card].is_met(list(c))}
            self._arrivals[number, left] = tiles, met
        return self._arrivals[number, left]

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


def lookahead_from(view: Position, effort: int) -> Lookahead:
    """The decisions of one turn ask much the same questions, so they share the answers.

    The key holds all that an answer rests on. What was asked before can change its cost, and nothing else.
    """
    in_sight = sorted({*view.outdoors, *view.hand, view.held, *view.cabinets[view.turn]} - {EMPTY})
    rivals = [cabinet for seat, cabinet in enumerate(view.cabinets) if seat != view.turn]
    table = view.round, view.turn, view.landscape, view.columns, view.cards, view.claims, view.wonder
    key = view.box, repr((likely_bag(view), view.rival_cards, in_sight, rivals, table, effort))
    if key not in _latest:
        _latest.clear()
        _latest[key] = Lookahead(view, in_sight, effort)
    return _latest[key]
