"""Time the expert and a replay with the built-in boxes, in the working tree against a git revision.

Exits with 1 if the working tree takes over 1.1 times as long at anything.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

CHECKOUT = Path(__file__).parents[2]
RELEASE = "0e153f4"
TARGET = 1.1
# (players, seed) of each game.
TABLES = {"whatnot": [(1, 1), (2, 2)], "wunderkammer": [(3, 1), (3, 2), (4, 3), (4, 4), (5, 5), (5, 6)]}
REPLAYS = 15

Seconds = dict[str, list[float]]  # for each measure, the time of each piece of its work


def time_one_tree() -> None:
    """Runs in a process of its own, with either tree on its path, so it uses only the lasting interface."""
    from trinketry import Match, suggest

    seconds: Seconds = defaultdict(list)
    moves = []
    for game, tables in TABLES.items():
        suggest(Match.new(game, tables[0][0], 0))  # loads the weights
        for players, seed in tables:
            match = Match.new(game, players, seed)
            while match.to_move is not None:
                started = time.process_time()
                moves.append(suggest(match))
                seconds[f"{game}, the expert's decisions"].append(time.process_time() - started)
                match.play(moves[-1])
            code, replays = match.code(), []
            for _ in range(REPLAYS):
                started = time.process_time()
                Match.open(code)
                replays.append(time.process_time() - started)
            seconds[f"{game}, replays"].append(min(replays))
    print(json.dumps([seconds, moves]))


def _run(tree: Path) -> tuple[Seconds, list[str]]:
    # This file is run by its path, since an older tree does not have it.
    environment = os.environ | {"PYTHONPATH": str(tree / "py"), "PYTHONHASHSEED": "0"}
    command = [sys.executable, "-P", __file__, "--one-tree"]
    seconds, moves = json.loads(subprocess.check_output(command, env=environment))
    return seconds, moves


def _unpack(revision: str, folder: Path) -> None:
    command = ["git", "archive", "--end-of-options", revision, "py"]
    archive = subprocess.run(command, cwd=CHECKOUT, capture_output=True, check=False)
    if archive.returncode:
        sys.exit(f"cannot take {revision} from git: {archive.stderr.decode().strip()}")
    subprocess.run(["tar", "-x"], cwd=folder, input=archive.stdout, check=True)


def _least(runs: list[tuple[Seconds, list[str]]], measure: str) -> float:
    """Each piece of work at its quickest, since whatever else the machine does can only add time."""
    return sum(map(min, zip(*(seconds[measure] for seconds, _ in runs), strict=True)))


def compare(revision: str, rounds: int) -> int:
    from tools.speed.report import Row

    with tempfile.TemporaryDirectory() as scratch:
        _unpack(revision, Path(scratch))
        runs: dict[Path, list[tuple[Seconds, list[str]]]] = {Path(scratch): [], CHECKOUT: []}
        for number in range(rounds):
            for tree in list(runs)[:: -1 if number % 2 else 1]:
                runs[tree].append(_run(tree))
    old, new = runs.values()
    rows = []
    for measure in old[0][0]:
        before, now = _least(old, measure), _least(new, measure)
        result = f"{now / before:.2f} ({1000 * now:,.1f} ms against {1000 * before:,.1f})"
        rows.append(Row(measure, result, f"at most {TARGET}", now <= TARGET * before))
    print(f"| processor time | against {revision} | target | |", "|---|---|---|---|", *rows, sep="\n")
    if old[0][1] != new[0][1]:
        print("The two experts made different moves, so these are times of different games.")
    return int(not all(row.met for row in rows))


def main() -> int:
    parser = argparse.ArgumentParser(prog="./run bench-engine", description=__doc__)
    parser.add_argument("revision", nargs="?", default=RELEASE, help=f"{RELEASE} by default")
    parser.add_argument("--rounds", type=int, default=3, help="how often each tree is run, in turn")
    parser.add_argument("--one-tree", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.rounds < 1:
        parser.error("--rounds is at least 1")
    if args.one_tree:
        time_one_tree()
        return 0
    return compare(args.revision, args.rounds)


if __name__ == "__main__":
    sys.exit(main())
