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
from trinketry.engine.coach.coaching import RatingScale
from trinketry.engine.coach.rating import LUCK, Rating
from trinketry.games import GAMES

GAMES_EACH = 30
FIRST_PERSONS_SEED = 1_000_000  # past any deal that measured the anchors

GameResult = tuple[Sequence[str], list[int]]  # each seat's level, and its merit


def _scale(game: str, box: str) -> RatingScale:
    return rating.scale_of(game, Match.new(game, box=box).game.box.key)


def played(game: str, box: str, levels: Sequence[str], seed: int) -> Match:
    match = Match.new(game, len(levels), seed, box=box)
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


def anchors(game: str, box: str, count: int) -> None:
    """Fit and print the levels' ratings, from games between adjacent levels: a mismatch tells little."""
    dice, tables, scale = Random(0), [], _scale(game, box)
    for seed in range(1, count + 1):
        one, others = dice.sample(dice.choice(list(pairwise(LEVELS))), 2)
        match = played(game, box, levels := [one, *[others] * scale.opponents], seed)
        tables.append((levels, rating.merits(scale, match.scores(), places_in(match))))
    ratings, spread = fit(tables)
    resamples = [fit(dice.choices(tables, k=count))[0] for _ in range(40)]
    for level in LEVELS:
        error = 1.96 * statistics.stdev(sample[level] for sample in resamples)
        print(f"{level}: {ratings[level]:.0f} ± {error:.0f}")
    print(f"luck in points: {spread:.2f}, from {count} games")


def climb(game: str, box: str, level: str, first_seed: int) -> Rating:
    scale = _scale(game, box)
    own = rating.newcomer(scale)
    for seed in range(first_seed, first_seed + GAMES_EACH):
        rivals = [rating.next_opponent(scale, own)] * scale.opponents
        match = played(game, box, [level, *rivals], seed)
        table = [own, *(Rating(scale.anchors[rival]) for rival in rivals)]
        own = rating.after_game(scale, table, match.scores(), places_in(match), 0)
    return own


def people(game: str, box: str, count: int) -> None:
    """Rate groups of four simulated people, one playing as each level, on the same deals."""
    groups, scale = [], _scale(game, box)
    for group in range(count):
        groups.append([climb(game, box, level, FIRST_PERSONS_SEED + group * GAMES_EACH) for level in LEVELS])
        print(", ".join(f"{each.value:.0f} ± {2 * each.deviation:.0f}" for each in groups[-1]), flush=True)
    for level, ratings in zip(LEVELS, zip(*groups, strict=True), strict=True):
        anchor = scale.anchors[level]
        mean, worst = statistics.fmean(r.value for r in ratings), max(abs(r.value - anchor) for r in ratings)
        within = sum(abs(r.value - anchor) <= 2 * r.deviation for r in ratings)
        print(f"{level}: anchor {anchor}, mean {mean:.0f}, furthest {worst:.0f}, within the ±: {within}")
    in_order = sum(all(a.value < b.value for a, b in pairwise(group)) for group in groups)
    print(f"in order: {in_order} of {count} groups")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("task", choices=("anchors", "people"))
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--box", default="first", help="a built-in one; default %(default)s")
    parser.add_argument("--games", type=int, default=400, help="for the anchors; default %(default)s")
    parser.add_argument("--groups", type=int, default=5, help="of four people; default %(default)s")
    args = parser.parse_args()
    if args.task == "anchors":
        anchors(args.game, args.box, args.games)
    else:
        people(args.game, args.box, args.groups)


if __name__ == "__main__":
    main()
