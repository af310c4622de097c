"""What the open cards are worth to one seat, so far as the network does not know them."""

from typing import NamedTuple

from trinketry.bots.whatnot.card_odds import Gauge, gauge_of, hope_of
from trinketry.bots.whatnot.card_progress import WHOLE_TILES
from trinketry.bots.whatnot.grid import Grid, grids_of
from trinketry.bots.whatnot.trained import unlearnt_points
from trinketry.games.whatnot.components import EMPTY
from trinketry.games.whatnot.position import Position

Grids = tuple[Grid, Grid, Grid]  # a cabinet's colours, its types and its whole tiles

_CLOSE = 2.5  # a lead of so many curios wins three races in four
_RIVAL_TAKES = (0.05, 0.015, 0.0)  # in solo, by the card's place in line: the risk with each curio's wait


class _Race(NamedTuple):
    points: int
    gauges: list[Gauge]
    rivals: list[tuple[float, float]]  # the chance of each, and the cells that it will have to spare
    unclaimed: float  # the chance that no rival would ever meet it
    risk: float  # from the solo Rival


def _hope(gauges: list[Gauge], grids: Grids) -> tuple[float, float]:
    """The chance of meeting all these needs, and the wait."""
    chance, wait = 1.0, 0.0
    for gauge in gauges:
        own_chance, own_wait = hope_of(gauge, grids[gauge.reads])
        chance *= own_chance
        if own_wait > wait:
            wait = own_wait
    return chance, wait


class Races:
    """In the network's terms: the seat's points from cards, less those of the average rival."""

    def __init__(self, view: Position, seat: int) -> None:
        self._per_rival = 1 / max(view.players - 1, 1)
        # Cards that read one trait are remembered by it, since many cabinets share it.
        self._races: tuple[list[_Race], ...] = ([], [], [])
        self._values: tuple[dict[Grid, float], ...] = ({}, {}, {})
        bag, points = tuple(view.box.bag(view.players)), unlearnt_points(view.box, view.players)
        others = [tuple(cabinet) for other, cabinet in enumerate(view.cabinets) if other != seat]
        for slot, card in enumerate(view.open_cards()):
            if not points[card]:
                continue
            gauges = [gauge_of(need, bag) for need in view.box.cards[card].needs]
            rivals, unclaimed = [], 1.0
            for cabinet in others:
                chance, wait = _hope(gauges, (*grids_of(cabinet), cabinet))
                rivals += [(chance, cabinet.count(EMPTY) - wait)] if chance else []
                unclaimed *= 1 - chance
            risk = 0.0 if others else _RIVAL_TAKES[min(slot, 2)]
            reads = {gauge.reads for gauge in gauges}
            race = _Race(points[card], gauges, rivals, unclaimed, risk)
            self._races[reads.pop() if len(reads) == 1 else WHOLE_TILES].append(race)

    def value(self, grids: Grids) -> float:
        total = 0.0
        for races, values, grid in zip(self._races, self._values, grids):  # noqa: B905
            if races:
                if (value := values.get(grid)) is None:
                    own, ceded = self._shares(races, grids)
                    value = values[grid] = own - ceded
                total += value
        return total

    def ceded(self, grids: Grids) -> float:
        return self._shares([race for races in self._races for race in races], grids)[1]

    def _shares(self, races: list[_Race], grids: Grids) -> tuple[float, float]:
        """The points that the seat and the average rival can expect."""
        own, ceded, empties = 0.0, 0.0, grids[0].count(EMPTY)
        for points, gauges, rivals, unclaimed, risk in races:
            chance, wait = _hope(gauges, grids)
            if chance and not wait:
                own += points
                continue
            wins = chance * (1 - risk * wait)
            for their_chance, their_spare in rivals:
                lead = empties - wait - their_spare
                wins *= 1 - their_chance * (0.5 - 0.5 * lead / (abs(lead) + _CLOSE))
            own += points * wins
            if rivals:
                ceded += points * (1 - (1 - chance) * unclaimed - wins)
        return own, ceded * self._per_rival
