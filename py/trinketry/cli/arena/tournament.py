"""Plays line-ups against each other on paired deals, and says how sure the results are."""

import multiprocessing
import os
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from math import sqrt
from random import Random
from statistics import fmean, variance
from typing import NamedTuple

from trinketry.cli.arena.outside_bot import OutsideBot
from trinketry.engine.bots import choose
from trinketry.engine.match import Match
from trinketry.engine.protocol import Game, State

_Z = 1.96  # for 95% intervals

# Chooses a move, given the game, the mover's view and a generator seeded by the deal. It must pickle.
Strategy = Callable[[Game, State, Random], int]


class Player(NamedTuple):
    name: str
    strategy: Strategy | OutsideBot


@dataclass(frozen=True)
class Level:
    name: str

    def __call__(self, game: Game, view: State, _random: Random) -> int:
        return choose(game, view, self.name)


def at_random(_game: Game, view: State, random: Random) -> int:
    return random.choice(view.legal())


class SeatResult(NamedTuple):
    """How one seat did in one game."""

    name: str
    score: int
    win: float  # a shared win is split
    seconds: list[float]  # of processor time, for each decision that had a choice


class Estimate(NamedTuple):
    mean: float
    low: float
    high: float


class PlayerSummary(NamedTuple):
    name: str
    wins: Estimate  # the share of games won by one seat of this name
    score: Estimate
    seconds: list[float]


@dataclass(frozen=True)
class Tournament:
    game: str
    players: Sequence[Player]
    options: Mapping[str, str] = field(default_factory=dict)
    box: Mapping[str, object] | str | None = None

    def seatings(self) -> list[list[Player]]:
        """Each distinct rotation of the line-up."""
        players = list(self.players)
        rotations = [players[n:] + players[:n] for n in range(len(players))]
        return list({tuple(player.name for player in seating): seating for seating in rotations}.values())

    def play(self, seating: Sequence[Player], seed: int) -> tuple[Match, list[SeatResult]]:
        match = Match.new(self.game, len(seating), seed, None, box=self.box, **self.options)
        random, seconds = Random(seed), [list[float]() for _ in seating]
        while (seat := match.to_move) is not None:
            strategy = seating[seat].strategy
            if (move := match.automatic_move()) is not None:
                match.push(move)
            elif isinstance(strategy, OutsideBot):
                seconds[seat].append(strategy.play(match, seat))
            else:
                started = time.process_time()
                move = strategy(match.game, match.state.seen_by(seat), random)
                seconds[seat].append(time.process_time() - started)
                match.push(move)
        scores, winners = match.scores(), match.winners()
        return match, [
            SeatResult(player.name, scores[seat], (seat in winners) / len(winners), seconds[seat])
            for seat, player in enumerate(seating)
        ]

    def play_deal(self, seed: int) -> list[SeatResult]:
        return [result for seating in self.seatings() for result in self.play(seating, seed)[1]]

    def play_deals(self, seeds: range, jobs: int) -> Iterator[list[SeatResult]]:
        pool = ProcessPoolExecutor(jobs, initializer=_exit_with_parent) if jobs > 1 else None
        try:
            yield from pool.map(self.play_deal, seeds) if pool else map(self.play_deal, seeds)
        finally:
            if pool:
                pool.shutdown(cancel_futures=True)
            for _, strategy in self.players:
                if isinstance(strategy, OutsideBot):
                    strategy.stop()


def _exit_with_parent() -> None:
    """End this worker as soon as its parent ends. A parent that a signal kills cannot shut its pool down."""

    def watch() -> None:
        parent = multiprocessing.parent_process()
        assert parent is not None
        parent.join()
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def estimate_mean(samples: Sequence[float]) -> Estimate:
    """Return a mean with Student's 95% interval, by Fisher's expansion of the quantile."""
    mean, freedom = fmean(samples), len(samples) - 1
    quantile = _Z + (_Z**3 + _Z) / (4 * freedom) + (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / (96 * freedom**2)
    reach = quantile * sqrt(variance(samples) / len(samples))
    return Estimate(mean, mean - reach, mean + reach)


def estimate_share(shares: Sequence[float]) -> Estimate:
    """Return a win share with Wilson's 95% interval, from each deal's share.

    The games of one deal are not independent, so the sample's size is taken from the spread between deals.
    """
    mean, spread = fmean(shares), variance(shares)
    size = len(shares) * (mean * (1 - mean) / spread if spread > 1e-12 else 1)
    centre = (mean + _Z**2 / (2 * size)) / (1 + _Z**2 / size)
    reach = _Z * sqrt(mean * (1 - mean) / size + _Z**2 / (4 * size**2)) / (1 + _Z**2 / size)
    return Estimate(mean, max(centre - reach, 0), min(centre + reach, 1))


def standings(deals: Sequence[Sequence[SeatResult]]) -> list[PlayerSummary]:
    """Summarise each player's results over two deals or more."""
    table = []
    for name in dict.fromkeys(result.name for result in deals[0]):
        own = [[result for result in deal if result.name == name] for deal in deals]
        wins = estimate_share([fmean(result.win for result in deal) for deal in own])
        score = estimate_mean([fmean(result.score for result in deal) for deal in own])
        seconds = sorted(second for deal in own for result in deal for second in result.seconds)
        table.append(PlayerSummary(name, wins, score, seconds))
    return table
