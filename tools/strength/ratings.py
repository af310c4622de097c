"""Measures the bots' ratings, or rates simulated people who play as each level and climb the ladder.

Run it as `python -m tools.strength.ratings anchors|people GAME`.
"""

import argparse
import statistics
from collections.abc import Sequence
from itertools import pairwise
from random import Random

from trinketry import Match, suggest
from trinketry.engine.bots import LEVELS
from trinketry.engine.coach import rating
from trinketry.engine.coach.rating import LUCK, Rating
from trinketry.games import GAMES, MANIFESTS

GAMES_EACH = 30
FIRST_PERSONS_SEED = 1_000_000  # past any deal that measured the anchors

GameResult = tuple[Sequence[str], list[int]]  # each seat's level, and its merit


def played(game: str, levels: Sequence[str], seed: int) -> Match:
    match = Match.new(game, len(levels), seed)
    while (seat := match.to_move) is not None:
        match.play(suggest(match, levels[seat]))
    return match


def places_in(match: Match) -> list[int]:
    standings = [match.state.standing(seat) for seat in range(len(match.seats))]
    return [1 + sum(other > standing for other in standings) for standing in standings]


def fit(tables: Sequence[GameResult]) -> tuple[dict[str, float], float]:
    """Fit each merit, by least squares, as its table's luck plus its level's skill plus its own luck.

    Returns each level's rating, with `easy` at 1000, and the spread of a seat's own luck in points.
    """
    skill = dict.fromkeys(LEVELS, 0.0)
    for _ in range(100):
        errors = {level: [] for level in LEVELS}
        for levels, scores in tables:
            luck = [score - skill[level] for level, score in zip(levels, scores, strict=True)]
            for level, own in zip(levels, luck, strict=True):
                errors[level].append(own - statistics.fmean(luck))
        skill = {level: skill[level] + statistics.fmean(errors[level]) for level in LEVELS}
    freedom = sum(len(scores) - 1 for _levels, scores in tables)
    spread = (sum(error**2 for each in errors.values() for error in each) / freedom) ** 0.5
    return {level: 1000 + (skill[level] - skill["easy"]) * LUCK / spread for level in LEVELS}, spread


def anchors(game: str, count: int) -> None:
    """Fit and print the levels' ratings, from games between adjacent levels: a mismatch tells little."""
    dice, tables = Random(0), []
    for seed in range(1, count + 1):
        one, others = dice.sample(dice.choice(list(pairwise(LEVELS))), 2)
        match = played(game, levels := [one, *[others] * MANIFESTS[game].coaching.rating.opponents], seed)
        tables.append((levels, rating.merits(game, match.scores(), places_in(match))))
    ratings, spread = fit(tables)
    resamples = [fit(dice.choices(tables, k=count))[0] for _ in range(40)]
    for level in LEVELS:
        error = 1.96 * statistics.stdev(sample[level] for sample in resamples)
        print(f"{level}: {ratings[level]:.0f} ± {error:.0f}")
    print(f"luck in points: {spread:.2f}, from {count} games")


def climb(game: str, level: str, first_seed: int) -> Rating:
    own = rating.newcomer(game)
    for seed in range(first_seed, first_seed + GAMES_EACH):
        rivals = [rating.next_opponent(game, own)] * MANIFESTS[game].coaching.rating.opponents
        match = played(game, [level, *rivals], seed)
        table = [own, *(Rating(MANIFESTS[game].coaching.rating.anchors[rival]) for rival in rivals)]
        own = rating.after_game(game, table, match.scores(), places_in(match), 0)
    return own


def people(game: str, count: int) -> None:
    """Rate groups of four simulated people, one playing as each level, on the same deals."""
    groups = []
    for group in range(count):
        groups.append([climb(game, level, FIRST_PERSONS_SEED + group * GAMES_EACH) for level in LEVELS])
        print(", ".join(f"{each.value:.0f} ± {2 * each.deviation:.0f}" for each in groups[-1]), flush=True)
    for level, ratings in zip(LEVELS, zip(*groups, strict=True), strict=True):
        anchor = MANIFESTS[game].coaching.rating.anchors[level]
        mean, worst = statistics.fmean(r.value for r in ratings), max(abs(r.value - anchor) for r in ratings)
        within = sum(abs(r.value - anchor) <= 2 * r.deviation for r in ratings)
        print(f"{level}: anchor {anchor}, mean {mean:.0f}, furthest {worst:.0f}, within the ±: {within}")
    in_order = sum(all(a.value < b.value for a, b in pairwise(group)) for group in groups)
    print(f"in order: {in_order} of {count} groups")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("task", choices=("anchors", "people"))
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--games", type=int, default=400, help="for the anchors; default %(default)s")
    parser.add_argument("--groups", type=int, default=5, help="of four people; default %(default)s")
    args = parser.parse_args()
    if args.task == "anchors":
        anchors(args.game, args.games)
    else:
        people(args.game, args.groups)


if __name__ == "__main__":
    main()
