"""Values the Curiosity cards that the network was not trained on, from the odds of meeting them.

Each way to meet a need is a sequence of curios to find, each supplied by some share of the box's curios. The
supply is the whole box and not the bag, since discards are reshuffled, so results can be cached for a whole
game.
"""

from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from trinketry.games.whatnot.bots.card_progress import WHOLE_TILES
from trinketry.games.whatnot.bots.grid import COLOUR, TYPE, Grid, grids_of
from trinketry.games.whatnot.bots.trained import unlearnt_points
from trinketry.games.whatnot.rules.components import COLOURS, EMPTY, SWEEP, TYPES
from trinketry.games.whatnot.rules.needs import SHOWING, VARIETIES, CountNeed, Need, ShapeNeed
from trinketry.games.whatnot.rules.position import Position

_SKIP_CHANCE = 0.15  # that a rare curio which would help is passed over, because it would spoil a line
_SECOND_WAY_WEIGHT = 0.3  # how much the next best way adds: the two compete for the same turns
_DELAY_SHARE = 0.3  # the share of spare cells that get filled first

_WORDS = {
    COLOUR: {"colour", "colours", "one-colour", *COLOURS},
    TYPE: {"type", "types", "one-type", *TYPES},
}


class NeedOdds(NamedTuple):
    """How likely a need is to be met, and how soon."""

    chance: float
    wait: float  # the curios that will be placed until it is met, if it is


MET, LOST = NeedOdds(1.0, 0.0), NeedOdds(0.0, 0.0)


class NeedEstimator:
    """Estimates the odds of one need.

    `reads` says which grid it takes: the colours or the types where one is enough, because those cache better
    than whole tiles.
    """

    def __init__(self, need: Need, bag: tuple[int, ...]) -> None:
        self.need, self.bag, self.size = need, bag, sum(bag[:SWEEP])
        words = {need.of} if isinstance(need, CountNeed) else {*need.same, *need.different, need.only} - {""}
        self.reads = next((trait for trait in (COLOUR, TYPE) if words <= _WORDS[trait]), WHOLE_TILES)

    def odds(self, grid: Grid) -> NeedOdds:
        raise NotImplementedError

    def supply(self, curios: frozenset[int]) -> int:
        return sum(map(self.bag.__getitem__, curios))


class _ShapeEstimator(NeedEstimator):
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

    def odds(self, grid: Grid) -> NeedOdds:
        empties = grid.count(EMPTY)
        return _best_of([_of_shape(self, pick(grid), empties) for pick in self.picks], self.times, empties)


class _CountEstimator(NeedEstimator):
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

    def odds(self, grid: Grid) -> NeedOdds:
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
def estimator_for(need: Need, bag: tuple[int, ...]) -> NeedEstimator:
    return _ShapeEstimator(need, bag) if isinstance(need, ShapeNeed) else _CountEstimator(need, bag)


@lru_cache(maxsize=8000)
def estimate(estimator: NeedEstimator, grid: Grid) -> NeedOdds:
    """Return the odds for the grid that the estimator reads. They are MET exactly when the rules say so."""
    return estimator.odds(grid)


def _best_of(ways: list[NeedOdds], times: int, empties: int) -> NeedOdds:
    """Return the odds that `times` of these ways succeed."""
    if len(ways) < times:
        return LOST
    ways.sort(key=lambda way: (-way.chance, way.wait))
    spare = _SECOND_WAY_WEIGHT * ways[times].chance if len(ways) > times else 0.0
    chance, wait = 1.0, 0.0
    for way in ways[:times]:
        chance *= way.chance
        wait += way.wait * (1 - wait / (empties or 1))
    last = ways[times - 1].chance
    return NeedOdds(chance * (1 + (1 - last) * spare / last), wait) if last else LOST


@lru_cache(maxsize=16000)
def _of_shape(estimator: _ShapeEstimator, cells: Grid, empties: int) -> NeedOdds:
    """Return the odds of completing a shape, if each gap gets the commonest curio that fits."""
    scale = len(TYPES) if estimator.reads == COLOUR else 1  # from a colour to a curio that has it
    curios, fitting = [scale * value for value in cells if value != EMPTY], estimator.allowed
    for curio in curios:
        if curio not in fitting:
            return LOST
        fitting &= estimator.partners[curio]
    fits = []
    while len(curios) < len(cells):
        if not fitting:
            return LOST
        fits.append(estimator.supply(fitting) - sum(map(fitting.__contains__, curios)))
        curios.append(max(sorted(fitting), key=estimator.bag.__getitem__))
        fitting &= estimator.partners[curios[-1]]
    return _of_run(tuple(fits), estimator.size, empties)


@lru_cache(maxsize=4000)
def _of_run(fits: tuple[int, ...], size: int, empties: int) -> NeedOdds:
    """Return the odds of finding a sequence of curios, with two draws for each empty cell.

    `fits[n]` of the box's `size` curios would do for step n.
    """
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
        chance *= 1 - _SKIP_CHANCE * miss
    return NeedOdds(chance, wait + _DELAY_SHARE * (empties - wait))


Grids = tuple[Grid, Grid, Grid]  # a cabinet's colours, its types and its whole tiles

_CLOSE = 2.5  # a lead of so many curios wins three races in four
_RIVAL_TAKES = (0.05, 0.015, 0.0)  # in solo, the risk for each curio of waiting, by the card's position


class _Race(NamedTuple):
    points: int
    estimators: list[NeedEstimator]
    rivals: list[tuple[float, float]]  # the chance of each, and the cells that it will have to spare
    unclaimed: float  # the chance that no rival would ever meet it
    risk: float  # from the solo Rival


def _all_needs(estimators: list[NeedEstimator], grids: Grids) -> tuple[float, float]:
    """Return the chance of meeting all these needs, and the longest wait."""
    chance, wait = 1.0, 0.0
    for estimator in estimators:
        own_chance, own_wait = estimate(estimator, grids[estimator.reads])
        chance *= own_chance
        if own_wait > wait:
            wait = own_wait
    return chance, wait


class CardRaces:
    """Values the race for each open card as the network would: own points less the average rival's."""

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
            estimators = [estimator_for(need, bag) for need in view.box.cards[card].needs]
            rivals, unclaimed = [], 1.0
            for cabinet in others:
                chance, wait = _all_needs(estimators, (*grids_of(cabinet), cabinet))
                rivals += [(chance, cabinet.count(EMPTY) - wait)] if chance else []
                unclaimed *= 1 - chance
            risk = 0.0 if others else _RIVAL_TAKES[min(slot, 2)]
            reads = {estimator.reads for estimator in estimators}
            race = _Race(points[card], estimators, rivals, unclaimed, risk)
            self._races[reads.pop() if len(reads) == 1 else WHOLE_TILES].append(race)

    def value(self, grids: Grids) -> float:
        total = 0.0
        for races, values, grid in zip(self._races, self._values, grids):  # noqa: B905
            if races:
                if (value := values.get(grid)) is None:
                    own, rival_points = self._shares(races, grids)
                    value = values[grid] = own - rival_points
                total += value
        return total

    def rival_points(self, grids: Grids) -> float:
        return self._shares([race for races in self._races for race in races], grids)[1]

    def _shares(self, races: list[_Race], grids: Grids) -> tuple[float, float]:
        """Return the points that the seat and the average rival can expect."""
        own, rival_points, empties = 0.0, 0.0, grids[0].count(EMPTY)
        for points, estimators, rivals, unclaimed, risk in races:
            chance, wait = _all_needs(estimators, grids)
            if chance and not wait:
                own += points
                continue
            wins = chance * (1 - risk * wait)
            for their_chance, their_spare in rivals:
                lead = empties - wait - their_spare
                wins *= 1 - their_chance * (0.5 - 0.5 * lead / (abs(lead) + _CLOSE))
            own += points * wins
            if rivals:
                rival_points += points * (1 - (1 - chance) * unclaimed - wins)
        return own, rival_points * self._per_rival
