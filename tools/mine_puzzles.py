"""Mines the puzzle pack from seeded games between bots, or checks a sample by a much deeper search.

Run it as `python -m tools.mine_puzzles mine|check GAME`. `mine` replaces the puzzles of one built-in box, and
drops any of the others that the expert no longer solves.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from itertools import count, product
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
GAMES_APART = 3  # how many puzzles come between two from one game, where they can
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
            if (
                puzzle
                and _is_explained(position, puzzle)
                and has_room(level := difficulty(position, puzzle), kind)
            ):
                levels[level] += 1
                kinds[level, kind] += 1
                turns.add(turn)
                yield level, puzzle
            if len(turns) == MOST_FROM_A_GAME:
                break
        print(f"seed {seed}: {dict(sorted(levels.items()))}", flush=True)
        if levels == wanted:
            return


def _is_explained(position: Match, puzzle: Puzzle) -> bool:
    return all(explain(position, position.game.step_numbers[move]).reasons for move in puzzle.solutions)


def arranged(puzzles: list[Puzzle]) -> list[Puzzle]:
    """Order one box's puzzles so that neighbours are from different games, and mostly of different kinds."""
    positions = {puzzle.code: Match.open(puzzle.code) for puzzle in puzzles}
    seeds = {code: position.record.seed for code, position in positions.items()}
    kinds = {code: kind_of(match.game.name, match.legal_moves()[0]) for code, match in positions.items()}
    waiting, order = sorted(puzzles), list[Puzzle]()

    def sameness(puzzle: Puzzle) -> tuple[bool, bool, bool, int]:
        seed, lately = seeds[puzzle.code], [other.code for other in order[-GAMES_APART:]]
        return (
            any(seeds[code] == seed for code in lately[-1:]),
            any(seeds[code] == seed for code in lately),
            any(kinds[code] == kinds[puzzle.code] for code in lately[-1:]),
            -sum(seeds[other.code] == seed for other in waiting),  # so that no game is left over at the end
        )

    while waiting:
        order.append(min(waiting, key=sameness))
        waiting.remove(order[-1])
    return order


def write(game: str, found: list[tuple[int, Puzzle]]) -> None:
    """Write a game's pack. In each difficulty, the box that new tables get comes first."""
    with (Path(games.__file__).parent / game / "coach/puzzles.jsonl").open("w") as file:
        for level, rules in product(pack.DIFFICULTIES, MANIFESTS[game].built_in_boxes.values()):
            group = [puzzle for n, puzzle in found if n == level and Match.open(puzzle.code).game == rules]
            for puzzle in arranged(group):
                print(json.dumps([level, *puzzle], separators=(",", ":")), file=file)


def _others(game: str, box: str) -> Iterator[tuple[int, Puzzle]]:
    """Yield the pack's puzzles with any other box, if the expert still solves them."""
    for level, group in pack.pack(game).items():
        for puzzle in group:
            position = Match.open(puzzle.code)
            if position.game != MANIFESTS[game].built_in_boxes[box] and suggest(position) in puzzle.solutions:
                yield level, puzzle


def check(game: str, box: str, seed: int, effort: int) -> bool:
    every = [puzzle for group in pack.pack(game).values() for puzzle in group]
    every = [
        puzzle for puzzle in every if Match.open(puzzle.code).game == MANIFESTS[game].built_in_boxes[box]
    ]
    sample, agreed, by_expert = Random(seed).sample(every, min(SAMPLE, len(every))), 0, 0
    for puzzle in sample:
        position = Match.open(puzzle.code)
        agreed += solve(position, effort).solutions[0] in puzzle.solutions
        by_expert += suggest(position) in puzzle.solutions
    print(f"At effort {effort}, the best move is a solution in {agreed} of {len(sample)}.")
    print(f"The move of the expert, version {bots.VERSION}, is one in {by_expert}.")
    return agreed >= 0.95 * len(sample)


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
    box = args.box or next(iter(MANIFESTS[args.game].built_in_boxes))
    if args.task == "check":
        return int(not check(args.game, box, args.seed, args.effort))
    write(args.game, [*mine(args.game, box, args.seed), *_others(args.game, box)])
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
