"""Plays levels against each other with a new random box for each deal, and checks their forecasts."""

import argparse
from statistics import fmean

from tqdm import tqdm

from tools.random_boxes import random_box
from trinketry.cli.arena import STRATEGIES, row
from trinketry.cli.arena.tournament import Player, Tournament, estimate_mean, standings
from trinketry.engine import bots
from trinketry.games import GAMES


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=list(GAMES))
    parser.add_argument("bots", nargs="+", choices=list(STRATEGIES))
    parser.add_argument("--deals", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1, help="of the first box and its deal")
    parser.add_argument("--extreme", action="store_true", help="boxes at the limits")
    args = parser.parse_args()
    players = [Player(name, STRATEGIES[name]) for name in args.bots]
    deals, errors = [], []
    for seed in tqdm(range(args.seed, args.seed + args.deals), leave=False, disable=None):
        table = Tournament(args.game, players, box=random_box(args.game, seed, args.extreme))
        games = [table.play(seating, seed) for seating in table.seatings()]
        deals.append([result for _, results in games for result in results])
        start = games[0][0].rewound(0)
        forecast = bots.outlook(start.game, start.state.seen_by(start.state.actor()))
        errors.append(fmean(forecast) - fmean(result.score for result in deals[-1]))
    for standing in standings(deals):
        print(row(standing, is_solo=len(players) == 1))
    mean, low, high = estimate_mean(errors)
    print(f"The first forecast less the mean score: {mean:+.1f} ({low:+.1f} to {high:+.1f})", end="")
    print(f"; the mean error is {fmean(map(abs, errors)):.1f}")


if __name__ == "__main__":
    main()
