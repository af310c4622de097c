"""Computes the distribution of finishes in a seat's final turn, over every hand that a column can draw.

A special tile that is not yet taken counts as one random curio from the bag, with no chain after it.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property, lru_cache
from itertools import combinations
from math import comb
from operator import attrgetter, itemgetter
from typing import NamedTuple

from trinketry.engine.bots.rng import Rng
from trinketry.games.whatnot.bots.columns import shuffles
from trinketry.games.whatnot.bots.endgame.finishes import POINT
from trinketry.games.whatnot.bots.grid import Grid
from trinketry.games.whatnot.bots.odds import Bag
from trinketry.games.whatnot.rules.components import DIP, SWEEP

_MOST_HANDS = 30_000  # four draws from 30 tiles. With more hands than this, a sample stands for them
_SAMPLE = 4000


class Hands:
    """Every hand of `draws` tiles that a bag can give, each as one bit of a big integer.

    A query over all the hands, such as which hold both of two tiles, is then one bitwise operation.
    """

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
    """Return the number of hands, and for each piece a mask of the hands that hold it."""
    if comb(size, draws) <= _MOST_HANDS:
        return comb(size, draws), _every_hand(size, draws)
    return _some_hands(size, draws)


@lru_cache(maxsize=160)
def _every_hand(size: int, draws: int) -> list[int]:
    """Return each piece's mask over all hands. The hands without the last piece take the low bits."""
    if draws in (0, size):
        return [int(draws > 0)] * size
    without, fewer = _every_hand(size - 1, draws), _every_hand(size - 1, draws - 1)
    start = comb(size - 1, draws)
    last = (1 << comb(size - 1, draws - 1)) - 1
    return [*(low | high << start for low, high in zip(without, fewer, strict=True)), last << start]


@lru_cache(maxsize=16)
def _some_hands(size: int, draws: int) -> tuple[int, list[int]]:
    count, holding = _SAMPLE // size * size, [0] * size
    for number, pieces in enumerate(shuffles([1] * size, count, Rng([size]))):
        for piece in pieces[:draws]:
            holding[piece] |= 1 << number
    return count, holding


Odds = dict[int, float]  # by finish
Utility = Callable[[int], float]  # how much a seat wants a finish


class TileOffer(NamedTuple):
    """The tiles that a turn chooses its two from: some known, and some still to be drawn."""

    known: Grid
    draws: int
    takes_a_draw: bool = False  # not both may be known ones
    is_private: bool = False  # so a Sweep does not renew it


def mean_of(odds: Odds, utility: Utility) -> float:
    total = 0.0
    for finish, chance in odds.items():
        total += chance * utility(finish)
    return total


def mixed(parts: Iterable[tuple[float, Odds]], extra: int = 0) -> Odds:
    """Return the weighted mixture of some distributions, with `extra` added to each finish."""
    odds: Odds = defaultdict(float)
    for share, part in parts:
        for finish, chance in part.items():
            odds[finish + extra] += share * chance
    return odds


class _Lottery:
    """The distribution of finishes that follows from taking two particular tiles."""

    def __init__(self, odds: Odds, *, sweeps: bool = False) -> None:
        self.odds, self.sweeps, self.mean = odds, sweeps, mean_of(odds, float)


class Stock:
    """The tiles in play: the bag, and an index of the curios that are in it or in sight."""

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

    def _dipped(self, finishes: tuple[int, ...]) -> _Lottery:
        return _Lottery({finish + POINT: count / self.size for finish, count in self._tally(finishes)})

    def _swept(self, finishes: tuple[int, ...]) -> _Lottery:
        odds, below, draws = {}, 0, min(self.size, 4)
        for finish, count in self._tally(finishes):
            if ways := comb(below + count, draws) - comb(below, draws):
                odds[finish] = ways / comb(self.size, draws)
            below += count
        return _Lottery(odds, sweeps=True)


class TurnOdds:
    """The distribution of finishes for one cabinet, if the seat takes the best pair on offer."""

    def __init__(self, rows: list[list[int]], stock: Stock) -> None:
        self._stock, self._firsts, self._seconds = stock, rows, list(zip(*rows, strict=True))
        self._best = [list(map(max, *both)) for both in zip(rows, self._seconds, strict=True)]
        self._sure = cache(lambda finish: _Lottery({finish: 1.0}))
        self._gambles = cache(self._with_special)
        self._among_draws, self._with_draws = cache(self._drawn_pairs), cache(self._half_drawn_pairs)
        self._for_points: dict[TileOffer, dict[Grid, Odds]] = {}

    def odds(self, offer: TileOffer, utility: Utility | None = None) -> dict[Grid, Odds]:
        """Return the odds of each finish, grouped by the known tiles left outdoors.

        The seat maximises `utility`, or its points if there is none.
        """
        if utility:
            return self._play(offer, self._choices(offer), utility)
        if offer not in self._for_points:
            self._for_points[offer] = self._play(offer, self._choices(offer), None)
        return self._for_points[offer]

    def mean(self, offer: TileOffer) -> float:
        return mean_of(mixed((1.0, odds) for odds in self.odds(offer).values()), float)

    @cached_property
    def _after_sweep(self) -> _Lottery:
        """The result of a Sweep taken first, after which both curios come from four new tiles."""
        return _Lottery(self.odds(TileOffer((), 4, is_private=True))[()], sweeps=True)

    def _play(
        self, offer: TileOffer, choices: list[tuple[_Lottery, int, Grid]], utility: Utility | None
    ) -> dict[Grid, Odds]:
        """Assign each hand to the best choice that it offers, and add up the odds."""
        hands = self._stock.hands(offer.draws)
        ranked = [(mean_of(c[0].odds, utility) if utility else c[0].mean, *c) for c in choices]
        ranked.sort(key=itemgetter(0), reverse=True)
        found: dict[Grid, Odds] = defaultdict(lambda: defaultdict(float))
        undecided = hands.all
        for _, lottery, offering, left in ranked:
            if taking := offering & undecided:
                share, odds = taking.bit_count() / hands.count, found[() if lottery.sweeps else left]
                for finish, chance in lottery.odds.items():
                    odds[finish] += share * chance
                if not (undecided := undecided ^ taking):
                    break
        return found

    def _choices(self, offer: TileOffer) -> list[tuple[_Lottery, int, Grid]]:
        """List each lottery, with the hands that offer it and the known tiles that it leaves."""
        known, hands, choices = offer.known, self._stock.hands(offer.draws), []
        if not offer.takes_a_draw:
            for first, second in combinations(range(len(known)), 2):
                left = known[:first] + known[first + 1 : second] + known[second + 1 :]
                choices += [
                    (lottery, hands.all, left) for lottery in self._lotteries(known[first], known[second])
                ]
        for place, tile in enumerate(known):
            left = known[:place] + known[place + 1 :]
            choices += [
                (lottery, some, left) for lottery, some in self._with_draws(tile, offer.draws).items()
            ]
        choices += [(lottery, some, known) for lottery, some in self._among_draws(offer.draws).items()]
        sweeping = hands.all if SWEEP in known and not offer.takes_a_draw else hands.once[SWEEP]
        if sweeping and not offer.is_private:
            choices.append((self._after_sweep, sweeping, ()))
        return choices

    def _drawn_pairs(self, draws: int) -> dict[_Lottery, int]:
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
        found_in = defaultdict(int, {self._sure(finish): some for finish, some in by_finish.items()})
        for special in stock.tiles[len(holding) :]:
            for tile in stock.tiles:
                if tile <= special:
                    for lottery in self._gambles(tile, special):
                        found_in[lottery] |= hands.with_both(tile, special)
        return found_in

    def _half_drawn_pairs(self, tile: int, draws: int) -> dict[_Lottery, int]:
        found_in: dict[_Lottery, int] = defaultdict(int)
        once = self._stock.hands(draws).once
        for other in self._stock.tiles:
            for lottery in self._lotteries(tile, other):
                found_in[lottery] |= once[other]
        return found_in

    def _lotteries(self, tile: int, other: int) -> list[_Lottery]:
        if tile < SWEEP and other < SWEEP:
            return [self._sure(self._best[self._stock.places[tile]][self._stock.places[other]])]
        return self._gambles(min(tile, other), max(tile, other))

    def _with_special(self, tile: int, special: int) -> list[_Lottery]:
        stock, drawn = self._stock, len(self._stock.counts)
        if tile >= SWEEP:  # `special` gives any curio, and then `tile` is settled
            after = [max(self._gambles(c, tile), key=attrgetter("mean")).odds for c in stock.curios[:drawn]]
            parts = zip((count / stock.size for count in stock.counts), after, strict=True)
            return [_Lottery(mixed(parts, POINT * (special == DIP)), sweeps=tile == SWEEP)]
        place = stock.places[tile]
        if special == DIP:
            return [stock.dipped(tuple(self._best[place][:drawn]))]
        # The curio must be taken, and so placed, before the Sweep clears it away.
        return [stock.swept(tuple(rows[place][:drawn])) for rows in (self._firsts, self._seconds)]
