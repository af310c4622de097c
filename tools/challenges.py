"""Solve the challenges, or measure how hard they are.

python -m tools.challenges solve [NAME]...
python -m tools.challenges measure [NAME]... [--tries N]

`solve` stores the first game of each in which the solver earns three stars. `measure` has `medium` and the
solver play each, and lists them from the easiest, which is the order that the catalogues should have.
"""

import argparse
import json
import sys
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

from tools.challenge_players import play, solver, varied_medium
from trinketry.engine.challenges import Challenge, every
from trinketry.games import GAMES
from trinketry.storage.kinds.stars import MOST_STARS

SOLUTIONS = Path(__file__).parents[1] / "tests" / "challenges" / "solutions.json"
MOST_ATTEMPTS = 200


def solve(challenges: Sequence[Challenge]) -> bool:
    """Store a three-star game of each challenge. False if one has none."""
    solutions = json.loads(SOLUTIONS.read_text()) if SOLUTIONS.exists() else {}
    for challenge in challenges:
        solutions.pop(challenge.name, None)
        for attempt in range(MOST_ATTEMPTS):
            match = play(challenge, solver(challenge.game, challenge.goals, attempt))
            if challenge.stars(match) == MOST_STARS:
                moves = ", ".join(match.game.moves[move] for move in match.record.moves)
                solutions[challenge.name] = {"attempt": attempt, "moves": moves}
                print(f"{challenge.name}: solved at try {attempt + 1}")
                break
        else:
            print(f"{challenge.name}: not solved in {MOST_ATTEMPTS} tries")
    SOLUTIONS.write_text(json.dumps(solutions, indent=1, sort_keys=True) + "\n")
    return all(challenge.name in solutions for challenge in challenges)


def measure(challenges: Sequence[Challenge], tries: int) -> None:
    by_medium, by_solver = {}, {}
    for c in challenges:
        by_medium[c] = [c.stars(play(c, varied_medium(c.game, n))) for n in range(tries)]
        by_solver[c] = [c.stars(play(c, solver(c.game, c.goals, n))) for n in range(tries)]
    print(f"{'mean stars, and tries with three':<34}{'medium':>10}{'solver':>10}{'both':>6}")
    for c in sorted(challenges, key=lambda c: (list(GAMES).index(c.game), -sum(by_medium[c] + by_solver[c]))):
        cells = (f"{fmean(stars):6.2f}{stars.count(MOST_STARS):4}" for stars in (by_medium[c], by_solver[c]))
        print(f"{c.game:<14}{c.name:<20}{''.join(cells)}{fmean(by_medium[c] + by_solver[c]):6.2f}")
    perfect = [stars.count(MOST_STARS) for stars in by_medium.values()]
    print(f"medium earned three stars in {sum(perfect)} of {tries * len(challenges)} games,")
    print(f"and at least once in {sum(map(bool, perfect))} of {len(challenges)} challenges")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("task", choices=("solve", "measure"))
    parser.add_argument("names", nargs="*", metavar="NAME", help="all challenges, if none is named")
    parser.add_argument("--tries", type=int, default=20, help="how often each bot plays each challenge")
    given, known = parser.parse_args(), {challenge.name: challenge for challenge in every()}
    if unknown := [name for name in given.names if name not in known]:
        parser.error(f"there is no challenge {unknown[0]!r}")
    if given.tries < 1:
        parser.error("--tries is at least 1")
    chosen = [known[name] for name in given.names or known]
    if given.task == "solve":
        return 0 if solve(chosen) else 1
    measure(chosen, given.tries)
    return 0


if __name__ == "__main__":
    sys.exit(main())
