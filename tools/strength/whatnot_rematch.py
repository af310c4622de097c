"""Plays today's Whatnot expert against that of a git revision, or compares their solo scores.

It is for two experts that differ only in the last round. A deal's earlier rounds are played once, and the
last is dealt several ways. Each way is played with today's expert in each seat, and a deal is one sample.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from hashlib import sha256
from pathlib import Path
from statistics import fmean

from tqdm import tqdm

from tools.strength.past import past_expert
from trinketry import bots
from trinketry.cli.tournament import estimate_mean
from trinketry.games.protocol import CHANCE, OVER
from trinketry.games.whatnot import steps
from trinketry.games.whatnot.position import Position
from trinketry.games.whatnot.rules import WHATNOT, Whatnot
from trinketry.match.dealer import deal

BEFORE_THE_ENDGAME = "0434c9d"

Mover = Callable[[Position], int]


def fingerprint(view: Position) -> str:
    return sha256(repr(sorted((vars(view) | {"box": view.box.text}).items())).encode()).hexdigest()[:20]


class PastExpert:
    """Its moves never change, so they are remembered: in `memory` too, if that file is given."""

    def __init__(self, revision: str, memory: Path | None = None) -> None:
        self._revision, self._memory = revision, memory
        lines = memory.read_text().splitlines() if memory and memory.exists() else []
        self._moves = {key: int(move) for by, key, move in map(str.split, lines) if by == revision}

    def __call__(self, view: Position) -> int:
        if (key := fingerprint(view)) not in self._moves:
            self._moves[key] = past_expert(self._revision, WHATNOT, view)
            if self._memory:
                with self._memory.open("a") as file:
                    print(self._revision, key, self._moves[key], file=file)
        return self._moves[key]


def play(
    start: Position, seed: int, movers: Sequence[Mover], dealt: Counter[str], until: int = 0
) -> Position:
    """To the end, or until that round begins. `dealt` counts each source's steps, as a match does."""
    state = start.copy()
    while (actor := state.actor()) != OVER and not 0 < until <= state.round:
        if actor == CHANCE:
            chances = state.chances()
            state.push(deal(seed, chances, dealt[chances.source]))
            dealt[chances.source] += 1
        else:
            legal = state.legal()
            state.push(movers[actor](state.seen_by(actor)) if len(legal) > 1 else legal[0])
    return state


def margin(end: Position, seat: int) -> int:
    scores = end.scores()
    return scores.pop(seat) - max(scores, default=0)


def rematch(start: Position, seed: int, ways: int, usual: Mover, challenger: Mover) -> tuple[float, float]:
    """The challenger's share of wins, and what it adds to the margin that `usual` gets in the same seat."""

    def ends(movers: list[Mover]) -> list[Position]:
        dealt = Counter[str]()
        last_round = play(start, seed, movers, dealt, until=start.rounds)
        # The first way is the match's own.
        return [play(last_round, seed + way * 2**32, movers, dealt.copy()) for way in range(ways)]

    seats, wins, gains = range(start.players), [], []
    usual_ends = ends([usual] * start.players)
    for seat in seats:
        movers = [challenger if other == seat else usual for other in seats]
        for end, usual_end in zip(ends(movers), usual_ends, strict=True):
            wins.append(seat in end.winners())
            gains.append(margin(end, seat) - margin(usual_end, seat))
    return fmean(wins), fmean(gains)


def todays_expert(past: Mover, *, checks: bool) -> Mover:
    """It remembers its moves. Before the last round it borrows those of `past`, or checks that they agree."""
    moves: dict[str, int] = {}

    def move(view: Position) -> int:
        is_early = view.round < view.rounds
        if is_early and not checks:
            return past(view)
        if (key := fingerprint(view)) not in moves:
            moves[key] = bots.choose(WHATNOT, view, "expert")
        if is_early and moves[key] != past(view):
            sys.exit(f"the experts differ in round {view.round}, so they cannot share the earlier rounds")
        return moves[key]

    return move


def with_column_1(expert: Mover) -> Mover:
    return lambda view: steps.COLUMN if steps.COLUMN in view.legal() else expert(view)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", type=int, choices=WHATNOT.players)
    parser.add_argument("--revision", default=BEFORE_THE_ENDGAME)
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1, help="of the first deal")
    parser.add_argument("--ways", type=int, default=4, help="to deal each last round")
    parser.add_argument("--checked", type=int, default=5, help="deals whose earlier rounds are compared")
    parser.add_argument("--column-1", action="store_true", help="play that trick against today's expert")
    parser.add_argument("--memory", type=Path, help="a file that keeps the revision's moves between runs")
    args = parser.parse_args()
    if args.deals < 2 or args.ways < 1:
        parser.error("it takes two deals or more, and one way or more")
    past, results = PastExpert(args.revision, args.memory), []
    for seed in tqdm(range(args.seed, args.seed + args.deals), leave=False, disable=None):
        today = todays_expert(past, checks=seed - args.seed < args.checked)
        usual, challenger = (today, with_column_1(today)) if args.column_1 else (past, today)
        results.append(rematch(Whatnot(args.players), seed, args.ways, usual, challenger))
    wins, gains = map(estimate_mean, zip(*results, strict=True))
    print(f"{args.deals * args.ways * args.players} games from {args.deals} deals, with 95% intervals")
    if args.players > 1:
        print(
            "The trick" if args.column_1 else "Today's expert", "wins {:.2%} ({:.2%} to {:.2%})".format(*wins)
        )
    print("It gains {:+.3f} points a game ({:+.3f} to {:+.3f})".format(*gains))


if __name__ == "__main__":
    main()
