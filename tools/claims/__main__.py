"""Check the reasons of hints and reviews in many seeded games at each table size.

Exits with 1 if one is false, or if under nine in ten of a game's mistakes and blunders get a reason.
"""

import argparse
import sys
from collections import Counter

from tools.claims.audit import Box, audit_game, audit_review, mixed_game
from tools.random_boxes import random_box
from trinketry.games import GAMES, MANIFESTS

LEAST_EXPLAINED = 0.9


def check(about: str, game: str, players: int, deals: dict[int, Box], label: str) -> tuple[int, list[bool]]:
    """Check a game for each seed and box. Return the count of faults, and which mistakes got a reason."""
    checked, faults, explained = Counter[str](), [], list[bool]()
    for seed, box in deals.items():
        if about == "hints":
            faults += audit_game(game, players, seed, checked, box)
        else:
            faults += audit_review(mixed_game(game, players, seed, box), checked, explained)
    print(*faults, sep="\n", end="\n" if faults else "")
    coverage = f"; {sum(explained)} of {len(explained)} mistakes explained" if about == "reviews" else ""
    print(
        f"{about}, {game}, {label}, {players} players, {len(deals)} games: {checked.total()} sentences "
        f"of {len(checked)} kinds, {len(faults)} false{coverage}",
        flush=True,
    )
    return len(faults), explained


def deals_by_label(game: str, seeds: range, *, has_random_boxes: bool) -> dict[str, dict[int, Box]]:
    if has_random_boxes:
        return {"random boxes": {seed: random_box(game, seed, extreme=seed % 3 == 2) for seed in seeds}}
    return {name: dict.fromkeys(seeds, name) for name in MANIFESTS[game].built_in_boxes}


def main() -> int:
    parser = argparse.ArgumentParser(prog="./run claims", description=__doc__)
    parser.add_argument("--games", type=int, default=20, help="with each box at each table size")
    parser.add_argument("--seed", type=int, default=0, help="the first game's")
    parser.add_argument("--only", choices=list(GAMES))
    parser.add_argument("--about", choices=("hints", "reviews"), help="only these")
    parser.add_argument("--players", type=int, nargs="+", help="only these table sizes")
    parser.add_argument(
        "--boxes", action="store_true", help="a random box for each game, one in three extreme"
    )
    args = parser.parse_args()
    seeds, has_failed = range(args.seed, args.seed + args.games), False
    for about in [args.about] if args.about else ("hints", "reviews"):
        for game in [args.only] if args.only else GAMES:
            sizes = [n for n in GAMES[game].players if n in (args.players or [n])]
            for label, deals in deals_by_label(game, seeds, has_random_boxes=args.boxes).items():
                results = [check(about, game, players, deals, label) for players in sizes]
                explained = [each for _false, some in results for each in some]
                has_failed |= any(false for false, _some in results)
                has_failed |= sum(explained) < LEAST_EXPLAINED * len(explained)
    return int(has_failed)


sys.exit(main())
