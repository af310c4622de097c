"""How likely a cabinet is to meet any need, and how soon, with nothing learnt.

Each way to meet a need is a run of curios, each of which some share of the box's curios would supply. The
whole box stands for the supply, since discards come round again, and so an answer holds for a whole game.
"""

from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from trinketry.bots.whatnot.card_progress import WHOLE_TILES
from trinketry.bots.whatnot.grid import COLOUR, TYPE, Grid, grids_of
from trinketry.bots.whatnot.trained import unlearnt_points
from trinketry.games.whatnot.components import COLOURS, EMPTY, SWEEP, TYPES
from trinketry.games.whatnot.needs import SHOWING, VARIETIES, CountNeed, Need, ShapeNeed
from trinketry.games.whatnot.position import Position

_RELUCTANCE = (
    0.15  # the chance that a rare curio that would help is passed over for good, for the lines' sake
)
_SECOND_WAY = 0.3  # how much the next best way adds: the two compete for the same turns
_DAWDLING = 0.3  # the share of spare cells that get filled first

_WORDS = {
    COLOUR: {"colour", "colours", "one-colour", *COLOURS},
    TYPE: {"type", "types", "one-type", *TYPES},
}


class Hope(NamedTuple):
    chance: float
    wait: float  # the curios that will be placed until it is met, if it is


MET, LOST = Hope(1.0, 0.0), Hope(0.0, 0.0)


class Gauge:
    """Reads one need off the colours alone, the types alone or the whole tiles: the least that it can."""

    def __init__(self, need: Need, bag: tuple[int, ...]) -> None:
        self.need, self.bag, self.size = need, bag, sum(bag[:SWEEP])
        words = {need.of} if isinstance(need, CountNeed) else {*need.same, *need.different, need.only} - {""}
        self.reads = next((trait for trait in (COLOUR, TYPE) if words <= _WORDS[trait]), WHOLE_TILES)

    def hope(self, grid: Grid) -> Hope:
        raise NotImplementedError

    def supply(self, curios: frozenset[int]) -> int:
        return sum(map(self.bag.__getitem__, curios))


class _ShapeGauge(Gauge):
    def __init__(self, need: ShapeNeed, bag: tuple[int, ...]) -> None:
        super().__init__(need, bag)
        self.times = need.times
        self.picks = [
            itemgetter(*cells) if len(cells) > 1 else itemgetter(slice(cells[0], cells[0] + 1))
            for cells in need.shapes
        ]
        # Every test is of one curio or of two, so a shape passes if each pair in it does.
        self.allowed = frozenset(curio for curio in range(SWEEP) if need.allows([curio]))
        self.partners = [frozenset(c for c in self.allowed if need.allows([c, to])) for to in range(SWEEP)]

    def hope(self, grid: Grid) -> Hope:
        empties = grid.count(EMPTY)
        return _best_of([_of_shape(self, pick(grid), empties) for pick in self.picks], self.times, empties)


class _CountGauge(Gauge):
    def __init__(self, need: CountNeed, bag: tuple[int, ...]) -> None:
        super().__init__(need, bag)
        self.number, self.is_variety = need.number, need.of in VARIETIES
        names = ("crown",) if self.reads == WHOLE_TILES else (COLOURS, TYPES)[self.reads]
        # The supply of each value that counts.
        self.stocks = {
            value: self.supply(SHOWING[name])
            for value, name in enumerate(names)
            if need.of == name or need.of not in SHOWING
        }

    def hope(self, grid: Grid) -> Hope:
        empties = grid.count(EMPTY)
        if self.is_variety:
            absent = sorted(stock for value, stock in self.stocks.items() if value not in grid)
            short = self.number - (len(self.stocks) - len(absent))
            # The commonest are found first.
            fits = tuple(sum(absent[: max(len(absent) - found, 0)]) for found in range(short))
            return _of_run(fits, self.size, empties)
        ways = []
        for value, stock in self.stocks.items():
            held = (
                sum(map(SHOWING["crown"].__contains__, grid))
                if self.reads == WHOLE_TILES
                else grid.count(value)
            )
            ways.append(_of_run(tuple(range(stock - held, stock - self.number, -1)), self.size, empties))
        return _best_of(ways, 1, empties)


@lru_cache(maxsize=64)
def gauge_of(need: Need, bag: tuple[int, ...]) -> Gauge:
    return _ShapeGauge(need, bag) if isinstance(need, ShapeNeed) else _CountGauge(need, bag)


@lru_cache(maxsize=8000)
def hope_of(gauge: Gauge, grid: Grid) -> Hope:
    """`grid` is what the gauge reads. The answer is MET exactly when the rules say so."""
    return gauge.hope(grid)


def _best_of(ways: list[Hope], times: int, empties: int) -> Hope:
    """The hope that so many of these ways come off."""
    if len(ways) < times:
        return LOST
    ways.sort(key=lambda way: (-way.chance, way.wait))
    spare = _SECOND_WAY * ways[times].chance if len(ways) > times else 0.0
    chance, wait = 1.0, 0.0
    for way in ways[:times]:
        chance *= way.chance
        wait += way.wait * (1 - wait / (empties or 1))
    last = ways[times - 1].chance
    return Hope(chance * (1 + (1 - last) * spare / last), wait) if last else LOST


@lru_cache(maxsize=16000)
def _of_shape(gauge: _ShapeGauge, cells: Grid, empties: int) -> Hope:
    """A shape is filled with the commonest curio that fits, again and again."""
    scale = len(TYPES) if gauge.reads == COLOUR else 1  # from a colour to a curio that has it
    curios, fitting = [scale * value for value in cells if value != EMPTY], gauge.allowed
    for curio in curios:
        if curio not in fitting:
            return LOST
        fitting &= gauge.partners[curio]
    fits = []
    while len(curios) < len(cells):
        if not fitting:
            return LOST
        fits.append(gauge.supply(fitting) - sum(map(fitting.__contains__, curios)))
        curios.append(max(sorted(fitting), key=gauge.bag.__getitem__))
        fitting &= gauge.partners[curios[-1]]
    return _of_run(tuple(fits), gauge.size, empties)


@lru_cache(maxsize=4000)
def _of_run(fits: tuple[int, ...], size: int, empties: int) -> Hope:
    """The hope of finding curios in turn, when so many of `size` fit each, with two looks for each cell."""
    if not fits:
        return MET
    if len(fits) > empties or min(fits) <= 0:
        return LOST
    misses = [1 - fit / size for fit in fits]
    reached = [1.0] + [0.0] * len(fits)  # the chance of having found so many
    waited = 0.0
    for placed in range(1, empties + 1):
        before = reached[-1]
        for found in reversed(range(len(fits))):
            moved = reached[found] * (1 - misses[found] * misses[found])
            reached[found] -= moved
            reached[found + 1] += moved
        waited += placed * (reached[-1] - before)
    chance, wait = reached[-1], waited / reached[-1]
    for miss in misses:
        chance *= 1 - _RELUCTANCE * miss
    return Hope(chance, wait + _DAWDLING * (empties - wait))


Grids = tuple[Grid, Grid, Grid]  # a cabinet's colours, its types and its whole tiles

_CLOSE = 2.5  # a lead of so many curios wins three races in four
_RIVAL_TAKES = (0.05, 0.015, 0.0)  # in solo, by the card's place in line: the risk with each curio's wait


class _Race(NamedTuple):
    points: int
    gauges: list[Gauge]
    rivals: list[tuple[float, float]]  # the chance of each, and the cells that it will have to spare
    unclaimed: float  # the chance that no rival would ever meet it
    risk: float  # from the solo Rival


def _all_needs(gauges: list[Gauge], grids: Grids) -> tuple[float, float]:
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
                chance, wait = _all_needs(gauges, (*grids_of(cabinet), cabinet))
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
            chance, wait = _all_needs(gauges, grids)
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
