"""Check every reason in many seeded games at each table size. Exits with 1 if one is false."""

import argparse
import sys
from collections import Counter

from tools.claims.audit import audit_game
from tools.random_boxes import random_box
from trinketry.games import GAMES, MANIFESTS


def main() -> int:
    parser = argparse.ArgumentParser(prog="./run claims", description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="at each table size")
    parser.add_argument("--only", choices=list(GAMES))
    parser.add_argument("--players", type=int, nargs="+", help="only these table sizes")
    parser.add_argument(
        "--boxes", action="store_true", help="a random box for each game, one in three extreme"
    )
    args = parser.parse_args()
    false = 0
    for name in [args.only] if args.only else GAMES:
        for players in (n for n in GAMES[name].players if n in (args.players or [n])):
            checked, faults, built_in = Counter[str](), [], list(MANIFESTS[name].built_in_boxes)
            for seed in range(args.games):
                box = (
                    random_box(name, seed, extreme=seed % 3 == 2)
                    if args.boxes
                    else built_in[seed % len(built_in)]
                )
                faults += audit_game(name, players, seed, checked, box)
            print(*faults, sep="\n", end="\n" if faults else "")
            print(
                f"{name}, {players} players, {args.games} games: {checked.total()} sentences "
                f"of {len(checked)} kinds, {len(faults)} false",
                flush=True,
            )
            false += len(faults)
    return int(false > 0)


sys.exit(main())
