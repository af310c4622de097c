"""Measures one Wunderkammer player against a table of each opponent in turn, with 95% intervals.

A player is a bot level, or one of the styles in styles.py.
"""

import argparse
from statistics import fmean

from tools.random_boxes import random_box
from tools.strength.styles import STYLES
from trinketry import Match
from trinketry.cli.arena.tournament import Estimate, Level, Player, SeatResult, Tournament, estimate_share
from trinketry.engine import boxes
from trinketry.engine.bots import LEVELS
from trinketry.games.wunderkammer.rules.box_format import components


def player(name: str) -> Player:
    if name in LEVELS:
        return Player(name, Level(name))
    if name in STYLES:
        return Player(name, STYLES[name])
    raise argparse.ArgumentTypeError(f"choose from {', '.join([*LEVELS, *STYLES])}")


def play_deal(args: argparse.Namespace, opponent: Player, seed: int) -> list[SeatResult]:
    """Play a deal from every seat, and return the measured player's results."""
    own = args.player._replace(name="measured")
    box = random_box("wunderkammer", seed) if args.box == "random" else args.box
    if args.purse:
        deck = Match.new("wunderkammer", box=box).game.box
        box = boxes.blank("wunderkammer", "Own purse") | components(deck) | {"purse": args.purse}
    table = Tournament(
        "wunderkammer", [own, *[opponent] * (args.players - 1)], {"payment": args.payment}, box
    )
    return [result for result in table.play_deal(seed) if result.name == own.name]


def _share(wins: Estimate) -> str:
    return f"{wins.mean:.1%} ({wins.low:.1%} to {wins.high:.1%})"


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("opponents", nargs="*", type=player, help="by default, every style")
    parser.add_argument("--player", type=player, default="expert")
    parser.add_argument("--players", type=int, choices=range(2, 6), default=3)
    parser.add_argument("--payment", choices=("winner", "all"), default="winner")
    parser.add_argument("--deals", type=int, default=100, help="against each, played from every seat")
    parser.add_argument("--seed", type=int, default=1, help="the first deal's; no deal is used twice")
    parser.add_argument(
        "--box",
        choices=("grand", "first", "random"),
        default="grand",
        help="`random` makes one for each deal",
    )
    parser.add_argument("--purse", type=int, nargs="+", metavar="CARD", help="in place of the box's own")
    args = parser.parse_args(arguments)
    if args.deals < 2:
        parser.error("an interval needs at least 2 deals")
    print(f"{args.player.name}, {args.players} players, payment {args.payment}: ", end="")
    print(f"{args.deals * args.players} games against each; an even share is {1 / args.players:.1%}")
    shares: list[float] = []
    seconds: list[float] = []
    for opponent in args.opponents or map(player, STYLES):
        first = args.seed + len(shares)
        deals = [play_deal(args, opponent, seed) for seed in range(first, first + args.deals)]
        shares += [fmean(result.win for result in deal) for deal in deals]
        seconds += [second for deal in deals for result in deal for second in result.seconds]
        print(f"{opponent.name:<16}{_share(estimate_share(shares[-args.deals :]))}", flush=True)
    slow = sorted(seconds)[len(seconds) * 95 // 100]
    print(f"{'on average':<16}{_share(estimate_share(shares))}")
    print(f"{1000 * fmean(seconds):.1f} ms a decision, {1000 * slow:.1f} at the 95th percentile")


if __name__ == "__main__":
    main()
