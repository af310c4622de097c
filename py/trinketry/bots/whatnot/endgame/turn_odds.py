"""The odds of each finish in a seat's last turn, counted over every hand that a column can draw.

A special tile that is not yet taken is a lottery among the curios in the bag, with no chain after it.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property, lru_cache
from itertools import combinations
from math import comb
from operator import attrgetter, itemgetter
from typing import NamedTuple

from trinketry.bots.rng import Dice
from trinketry.bots.whatnot.columns import deals
from trinketry.bots.whatnot.endgame.finishes import POINT
from trinketry.bots.whatnot.grid import Grid
from trinketry.bots.whatnot.odds import Bag
from trinketry.games.whatnot.components import DIP, SWEEP

_MOST_HANDS = 30_000  # four draws from 30 tiles. With more hands than this, a sample stands for them
_SAMPLE = 4000


class Hands:
    def __init__(self, bag: Bag, draws: int) -> None:
        self.count, holding = _holding(sum(bag), min(draws, sum(bag)))
        self.all = (1 << self.count) - 1
        self.once, self.twice = [0] * len(bag), [0] * len(bag)  # for each tile, the hands with so many
        tiles = (tile for tile, copies in enumerate(bag) for _ in range(copies))
        for tile, hands in zip(tiles, holding, strict=True):
            self.twice[tile] |= self.once[tile] & hands
            self.once[tile] |= hands

    def with_both(self, tile: int, other: int) -> int:
        return self.twice[tile] if tile == other else self.once[tile] & self.once[other]


def _holding(size: int, draws: int) -> tuple[int, list[int]]:
    """How many hands there are, and those that hold each piece."""
    if comb(size, draws) <= _MOST_HANDS:
        return comb(size, draws), _every_hand(size, draws)
    return _some_hands(size, draws)


@lru_cache(maxsize=160)
def _every_hand(size: int, draws: int) -> list[int]:
    """The hands without the last piece come first, and then those with it."""
    if draws in (0, size):
        return [int(draws > 0)] * size
    without, fewer, start = (
        _every_hand(size - 1, draws),
        _every_hand(size - 1, draws - 1),
        comb(size - 1, draws),
    )
    last = (1 << comb(size - 1, draws - 1)) - 1
    return [*(low | high << start for low, high in zip(without, fewer, strict=True)), last << start]


@lru_cache(maxsize=16)
def _some_hands(size: int, draws: int) -> tuple[int, list[int]]:
    count, holding = _SAMPLE // size * size, [0] * size
    for number, pieces in enumerate(deals([1] * size, count, Dice([size]))):
        for piece in pieces[:draws]:
            holding[piece] |= 1 << number
    return count, holding


Odds = dict[int, float]  # by finish
Liking = Callable[[int], float]  # of a finish


class Pool(NamedTuple):
    """The tiles that a turn picks its two from."""

    known: Grid
    draws: int
    takes_a_draw: bool = False  # not both may be known ones
    is_private: bool = False  # so a Sweep does not renew it


def mean_of(odds: Odds, liking: Liking) -> float:
    total = 0.0
    for finish, chance in odds.items():
        total += chance * liking(finish)
    return total


def mixed(parts: Iterable[tuple[float, Odds]], extra: int = 0) -> Odds:
    odds: Odds = defaultdict(float)
    for share, part in parts:
        for finish, chance in part.items():
            odds[finish + extra] += share * chance
    return odds


class _Prize:
    """What taking some two tiles leads to."""

    def __init__(self, odds: Odds, *, sweeps: bool = False) -> None:
        self.odds, self.sweeps, self.mean = odds, sweeps, mean_of(odds, float)


class Stock:
    """A bag, and the curios that may be placed: those in it, and then those in sight."""

    def __init__(self, bag: Bag, in_sight: Iterable[int]) -> None:
        self.bag, self.tiles = bag, [tile for tile, count in enumerate(bag) if count]
        self.counts = [count for count in bag[:SWEEP] if count]
        self.curios = self.tiles[: len(self.counts)] + sorted(
            {t for t in in_sight if t < SWEEP and not bag[t]}
        )
        self.places = {curio: place for place, curio in enumerate(self.curios)}
        self.size = sum(self.counts)
        self.hands = cache(lambda draws: Hands(bag, draws))
        self.dipped, self.swept = cache(self._dipped), cache(self._swept)

    def _tally(self, finishes: Sequence[int]) -> list[tuple[int, int]]:
        tally: dict[int, int] = defaultdict(int)
        for finish, count in zip(finishes, self.counts, strict=False):
            tally[finish] += count
        return sorted(tally.items())

    def _dipped(self, finishes: tuple[int, ...]) -> _Prize:
        return _Prize({finish + POINT: count / self.size for finish, count in self._tally(finishes)})

    def _swept(self, finishes: tuple[int, ...]) -> _Prize:
        odds, below, draws = {}, 0, min(self.size, 4)
        for finish, count in self._tally(finishes):
            if ways := comb(below + count, draws) - comb(below, draws):
                odds[finish] = ways / comb(self.size, draws)
            below += count
        return _Prize(odds, sweeps=True)


class LastTurn:
    def __init__(self, rows: list[list[int]], stock: Stock) -> None:
        self._stock, self._firsts, self._seconds = stock, rows, list(zip(*rows, strict=True))
        self._best = [list(map(max, *both)) for both in zip(rows, self._seconds, strict=True)]
        self._sure = cache(lambda finish: _Prize({finish: 1.0}))
        self._gambles = cache(self._with_special)
        self._among_draws, self._with_draws = cache(self._drawn_pairs), cache(self._half_drawn_pairs)
        self._for_points: dict[Pool, dict[Grid, Odds]] = {}

    def odds(self, pool: Pool, liking: Liking | None = None) -> dict[Grid, Odds]:
        """By the known tiles that are left. The seat plays for points, unless it has another liking."""
        if liking:
            return self._play(pool, self._choices(pool), liking)
        if pool not in self._for_points:
            self._for_points[pool] = self._play(pool, self._choices(pool), None)
        return self._for_points[pool]

    def mean(self, pool: Pool) -> float:
        return mean_of(mixed((1.0, odds) for odds in self.odds(pool).values()), float)

    @cached_property
    def _anew(self) -> _Prize:
        """After a first Sweep, both curios come from four new tiles."""
        return _Prize(self.odds(Pool((), 4, is_private=True))[()], sweeps=True)

    def _play(
        self, pool: Pool, choices: list[tuple[_Prize, int, Grid]], liking: Liking | None
    ) -> dict[Grid, Odds]:
        """Each hand goes to the best choice that it offers."""
        hands = self._stock.hands(pool.draws)
        ranked = [(mean_of(c[0].odds, liking) if liking else c[0].mean, *c) for c in choices]
        ranked.sort(key=itemgetter(0), reverse=True)
        found: dict[Grid, Odds] = defaultdict(lambda: defaultdict(float))
        undecided = hands.all
        for _, prize, offering, left in ranked:
            if taking := offering & undecided:
                share, odds = taking.bit_count() / hands.count, found[() if prize.sweeps else left]
                for finish, chance in prize.odds.items():
                    odds[finish] += share * chance
                if not (undecided := undecided ^ taking):
                    break
        return found

    def _choices(self, pool: Pool) -> list[tuple[_Prize, int, Grid]]:
        """Each prize, the hands that offer it, and the known tiles that it leaves."""
        known, hands, choices = pool.known, self._stock.hands(pool.draws), []
        if not pool.takes_a_draw:
            for first, second in combinations(range(len(known)), 2):
                left = known[:first] + known[first + 1 : second] + known[second + 1 :]
                choices += [(prize, hands.all, left) for prize in self._prizes(known[first], known[second])]
        for place, tile in enumerate(known):
            left = known[:place] + known[place + 1 :]
            choices += [(prize, some, left) for prize, some in self._with_draws(tile, pool.draws).items()]
        choices += [(prize, some, known) for prize, some in self._among_draws(pool.draws).items()]
        sweeping = hands.all if SWEEP in known and not pool.takes_a_draw else hands.once[SWEEP]
        if sweeping and not pool.is_private:
            choices.append((self._anew, sweeping, ()))
        return choices

    def _drawn_pairs(self, draws: int) -> dict[_Prize, int]:
        stock, hands = self._stock, self._stock.hands(draws)
        if draws < 2:
            return {}
        by_finish: dict[int, int] = defaultdict(int)
        holding = [hands.once[curio] for curio in stock.curios[: len(stock.counts)]]
        for place, own in enumerate(holding):
            row = self._best[place]
            by_finish[row[place]] |= hands.twice[stock.curios[place]]
            for finish, other in zip(row, holding[:place], strict=False):
                by_finish[finish] |= own & other
        offers = defaultdict(int, {self._sure(finish): some for finish, some in by_finish.items()})
        for special in stock.tiles[len(holding) :]:
            for tile in stock.tiles:
                if tile <= special:
                    for prize in self._gambles(tile, special):
                        offers[prize] |= hands.with_both(tile, special)
        return offers

    def _half_drawn_pairs(self, tile: int, draws: int) -> dict[_Prize, int]:
        offers: dict[_Prize, int] = defaultdict(int)
        once = self._stock.hands(draws).once
        for other in self._stock.tiles:
            for prize in self._prizes(tile, other):
                offers[prize] |= once[other]
        return offers

    def _prizes(self, tile: int, other: int) -> list[_Prize]:
        if tile < SWEEP and other < SWEEP:
            return [self._sure(self._best[self._stock.places[tile]][self._stock.places[other]])]
        return self._gambles(min(tile, other), max(tile, other))

    def _with_special(self, tile: int, special: int) -> list[_Prize]:
        stock, drawn = self._stock, len(self._stock.counts)
        if tile >= SWEEP:  # `special` gives any curio, and then `tile` is settled
            after = [max(self._gambles(c, tile), key=attrgetter("mean")).odds for c in stock.curios[:drawn]]
            parts = zip((count / stock.size for count in stock.counts), after, strict=True)
            return [_Prize(mixed(parts, POINT * (special == DIP)), sweeps=tile == SWEEP)]
        place = stock.places[tile]
        if special == DIP:
            return [stock.dipped(tuple(self._best[place][:drawn]))]
        # The curio must be taken, and so placed, before the Sweep clears it away.
        return [stock.swept(tuple(rows[place][:drawn])) for rows in (self._firsts, self._seconds)]
