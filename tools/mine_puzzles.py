"""Mines the puzzle pack from seeded games between bots, or checks a sample by a much deeper search.

Run it as `python -m tools.mine_puzzles mine|check GAME`. `mine` replaces the puzzles of one built-in box, and
drops any of the others that the expert no longer solves.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from random import Random

from trinketry import Match, games, suggest
from trinketry.engine import bots
from trinketry.engine.coach import pack
from trinketry.engine.coach.answers import Puzzle, kind_of
from trinketry.engine.coach.hints import explain
from trinketry.engine.coach.puzzle_search import puzzle_at, solve
from trinketry.engine.record import Record, Seat
from trinketry.games import GAMES, MANIFESTS

# For a game and box, how many of each difficulty. In Wunderkammer both bots seldom miss a clear best move.
WANTED = {
    ("whatnot", "first"): {1: 70, 2: 70, 3: 70},
    ("wunderkammer", "first"): {1: 90, 2: 85, 3: 30},
    ("wunderkammer", "grand"): {1: 25, 2: 25, 3: 10},
}
MOST_OF_A_KIND = 0.6  # the largest share of one kind of decision, so that a set is not all cells or all picks
MOST_FROM_A_GAME = 6
TABLES = {"whatnot": (2, 3, 1, 4, 2, 3), "wunderkammer": (3, 4, 3)}
CHECKING_EFFORT = 20
SAMPLE = 100


def difficulty(position: Match, puzzle: Puzzle) -> int:
    """Return 1 if both `easy` and `medium` solve the puzzle, 2 if one does, and 3 if neither."""
    return 3 - sum(suggest(position, level) in puzzle.solutions for level in ("easy", "medium"))


def positions(game: str, box: str, seed: int) -> list[Match]:
    """Play one game, and return its positions that have a choice, in a seeded order."""
    dice, players = Random(seed), TABLES[game][seed % len(TABLES[game])]
    seats = tuple(Seat(dice.choice(("easy", "medium", "medium"))) for _ in range(players))
    match = Match(Record(MANIFESTS[game].built_in_boxes[box], seats, seed=seed))
    while (seat := match.to_move) is not None:
        match.play(suggest(match, seats[seat].kind))
    return [match.rewound(number) for number in dice.sample(match.choices(), len(match.choices()))]


def mine(game: str, box: str, first_seed: int) -> Iterator[tuple[int, Puzzle]]:
    wanted, levels, kinds = WANTED[game, box], Counter(), Counter()

    def has_room(level: int, kind: str) -> bool:
        return levels[level] < wanted[level] and kinds[level, kind] < MOST_OF_A_KIND * wanted[level]

    for seed in count(first_seed):
        turns = set()  # one puzzle from each, since the next decision would give it away
        for position in positions(game, box, seed):
            kind, turn = kind_of(game, position.legal_moves()[0]), (position.state.round, position.to_move)
            if turn in turns or not any(has_room(level, kind) for level in pack.DIFFICULTIES):
                continue
            # The expert's move says cheaply which set a puzzle here would be in.
            move = suggest(position)
            if not has_room(difficulty(position, Puzzle("", [move], 0)), kind):
                continue
            puzzle = puzzle_at(position)
            if puzzle and _is_fit(position, puzzle) and has_room(level := difficulty(position, puzzle), kind):
                levels[level] += 1
                kinds[level, kind] += 1
                turns.add(turn)
                yield level, puzzle
            if len(turns) == MOST_FROM_A_GAME:
                break
        print(f"seed {seed}: {dict(sorted(levels.items()))}", flush=True)
        if levels == wanted:
            return


def _is_fit(position: Match, puzzle: Puzzle) -> bool:
    """Whether a guess is likely enough to fail, and every solution has a reason to show."""
    numbers = [position.game.step_numbers[move] for move in puzzle.solutions]
    is_narrow = 2 * len(numbers) <= len(position.legal_moves())
    return is_narrow and all(explain(position, number).reasons for number in numbers)


def _others(game: str, box: str) -> Iterator[tuple[int, Puzzle]]:
    """Yield the pack's puzzles with any other box, if the expert still solves them."""
    for level, group in pack.pack(game).items():
        for puzzle in group:
            position = Match.open(puzzle.code)
            if position.game != MANIFESTS[game].built_in_boxes[box] and suggest(position) in puzzle.solutions:
                yield level, puzzle


def check(game: str, seed: int, effort: int) -> bool:
    every = [puzzle for group in pack.pack(game).values() for puzzle in group]
    agreed = by_expert = 0
    for puzzle in Random(seed).sample(every, SAMPLE):
        position = Match.open(puzzle.code)
        agreed += solve(position, effort).solutions[0] in puzzle.solutions
        by_expert += suggest(position) in puzzle.solutions
    print(f"At effort {effort}, the best move is a solution in {agreed} of {SAMPLE}.")
    print(f"The move of the expert, version {bots.VERSION}, is one in {by_expert}.")
    return agreed >= 0.95 * SAMPLE


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("task", choices=("mine", "check"))
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--box", help="a built-in one; by default, the one that new tables get")
    parser.add_argument("--seed", type=int, default=1, help="default %(default)s")
    parser.add_argument(
        "--effort", type=int, default=CHECKING_EFFORT, help="of the check; default %(default)s"
    )
    args = parser.parse_args()
    if args.task == "check":
        return int(not check(args.game, args.seed, args.effort))
    box = args.box or next(iter(MANIFESTS[args.game].built_in_boxes))
    found = [*mine(args.game, box, args.seed), *_others(args.game, box)]
    with (Path(games.__file__).parent / args.game / "coach/puzzles.jsonl").open("w") as file:
        for level, puzzle in found:
            print(json.dumps([level, *puzzle], separators=(",", ":")), file=file)
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
