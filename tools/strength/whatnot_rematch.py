"""Plays today's Whatnot expert against that of a git revision, or compares their solo scores.

It is for two experts that differ only in the last round. A deal's earlier rounds are played once, and the
last is dealt several ways. Each way is played with today's expert in each seat, and a deal is one sample.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import fmean

from tqdm import tqdm

from tools.random_boxes import random_box
from tools.strength.whatnot_past import PastExpert
from trinketry import Match, bots
from trinketry.cli.tournament import estimate_mean
from trinketry.games.protocol import CHANCE, OVER
from trinketry.games.whatnot.position import Position
from trinketry.games.whatnot.rules import WHATNOT, Whatnot
from trinketry.match.dealer import deal

BEFORE_THE_ENDGAME = "0434c9d"

Mover = Callable[[Position], int]


def today(view: Position) -> int:
    return bots.choose(WHATNOT, view, "expert")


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


def _agreeing(past: Mover) -> Mover:
    def move(view: Position) -> int:
        if (chosen := past(view)) != today(view):
            sys.exit(f"the experts differ in round {view.round}, so they cannot share the earlier rounds")
        return chosen

    return move


def rematch(start: Position, seed: int, ways: int, past: Mover, early: Mover) -> tuple[float, float]:
    """Today's share of wins, and what it adds to the margin that the past expert gets in the same seat."""
    seats, dealt, wins, gains = range(start.players), Counter[str](), [], []
    last_round = play(start, seed, [early] * start.players, dealt, until=start.rounds)
    for way in range(ways):
        way_seed = seed + way * 2**32  # the first way is the match's own
        before = play(last_round, way_seed, [past] * start.players, dealt.copy())
        for seat in seats:
            end = play(last_round, way_seed, [today if s == seat else past for s in seats], dealt.copy())
            wins.append(seat in end.winners())
            gains.append(margin(end, seat) - margin(before, seat))
    return fmean(wins), fmean(gains)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", type=int, choices=WHATNOT.players)
    parser.add_argument("--revision", default=BEFORE_THE_ENDGAME)
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1, help="of the first deal")
    parser.add_argument("--ways", type=int, default=4, help="to deal each last round")
    parser.add_argument(
        "--checked", type=int, default=5, help="deals in which the earlier rounds are compared"
    )
    parser.add_argument("--boxes", action="store_true", help="a random box for each deal")
    parser.add_argument("--memory", type=Path, help="a file that keeps the revision's moves between runs")
    args = parser.parse_args()
    if args.deals < 2 or args.ways < 1:
        parser.error("it takes two deals or more, and one way or more")
    past, results = PastExpert(args.revision, args.memory), []
    for seed in tqdm(range(args.seed, args.seed + args.deals), leave=False, disable=None):
        box = Match.new(
            "whatnot", args.players, box=random_box("whatnot", seed) if args.boxes else None
        ).state.box
        early = _agreeing(past) if seed - args.seed < args.checked else past
        results.append(rematch(Whatnot(args.players, box), seed, args.ways, past, early))
    wins, gains = map(estimate_mean, zip(*results, strict=True))
    print(f"{args.deals * args.ways * args.players} games from {args.deals} deals, with 95% intervals")
    if args.players > 1:
        print("Today's expert wins {:.2%} ({:.2%} to {:.2%})".format(*wins))
    print("It gains {:+.3f} points a game ({:+.3f} to {:+.3f})".format(*gains))


if __name__ == "__main__":
    main()
