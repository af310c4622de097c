"""Reviews arena games of every level, and prints the mean loss of each. It should fall as the level rises."""

import argparse
import time

from tqdm import tqdm

from trinketry.cli.arena import STRATEGIES
from trinketry.cli.tournament import Player, Table, estimate_mean
from trinketry.coach.review import review
from trinketry.games import GAMES


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=list(GAMES))
    parser.add_argument("players", type=int)
    parser.add_argument("--deals", type=int, default=20)
    args = parser.parse_args()
    for name, strategy in STRATEGIES.items():
        table = Table(args.game, [Player(name, strategy)] * args.players)
        losses, slowest = [], 0.0
        for seed in tqdm(range(1, args.deals + 1), leave=False, disable=None):
            match, _ = table.play(table.players, seed)
            started = time.process_time()
            losses.append(sum(decision.loss for decision in review(match)) / args.players)
            slowest = max(slowest, time.process_time() - started)
        mean, low, high = estimate_mean(losses)
        print(f"{name:<8} loses {mean:.2f} ({low:.2f} to {high:.2f}) a game; slowest review {slowest:.1f} s")


if __name__ == "__main__":
    main()
