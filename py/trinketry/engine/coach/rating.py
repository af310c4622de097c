"""A rating, on a scale that the bots' measured strengths fix. docs/coach.md has the method."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from trinketry.engine.coach.coaching import RatingScale
from trinketry.games import MANIFESTS

LUCK = 212  # the deviation of a seat's performance, so that a lead of 400 wins 10 games in 11, as in chess
FIRST_DEVIATION = 350
DRIFT = 12  # how far a person's strength may move from one game to the next
SETTLED_DEVIATION = 100


class Rating(NamedTuple):
    value: float
    deviation: float = 0  # a standard deviation

    @property
    def is_provisional(self) -> bool:
        return self.deviation > SETTLED_DEVIATION


def scale_of(game: str, key: str = "") -> RatingScale:
    """Return the scale of one built-in box, by its key. Each has ratings of its own."""
    coaching = MANIFESTS[game].coaching
    return coaching.later_ratings[key] if key else coaching.rating


def newcomer(scale: RatingScale) -> Rating:
    """Return the rating of someone who has played no game."""
    return Rating((scale.anchors["easy"] + scale.anchors["medium"]) / 2, FIRST_DEVIATION)


def merits(scale: RatingScale, scores: Sequence[int], places: Sequence[int]) -> list[int]:
    """Return each seat's merit: its score, plus a bonus for a win."""
    return [score + scale.win_bonus * (place == 1) for score, place in zip(scores, places, strict=True)]


def after_game(
    scale: RatingScale, ratings: Sequence[Rating], scores: Sequence[int], places: Sequence[int], seat: int
) -> Rating:
    """Update one seat's rating from a game's scores, which tell far more than places alone."""
    own, rivals = ratings[seat], [other for other in range(len(ratings)) if other != seat]
    merit = merits(scale, scores, places)
    lead = sum(merit[seat] - merit[other] for other in rivals) / len(rivals)
    performance = (
        sum(ratings[other].value for other in rivals) / len(rivals) + lead * LUCK / scale.luck_in_points
    )
    noise = LUCK**2 + sum(LUCK**2 + ratings[other].deviation ** 2 for other in rivals) / len(rivals) ** 2
    variance = own.deviation**2 + DRIFT**2
    gain = variance / (variance + noise)
    change = gain * (performance - own.value)
    # Nobody loses rating by winning, or gains it by coming last.
    if all(places[seat] < places[other] for other in rivals):
        change = max(change, 0)
    elif all(places[seat] > places[other] for other in rivals):
        change = min(change, 0)
    return Rating(own.value + change, sqrt(variance * (1 - gain)))


def next_opponent(scale: RatingScale, rating: Rating) -> str:
    """Return the level that should give the closest game, erring low while the rating is uncertain."""
    cautious = rating.value - rating.deviation / 2
    return min(scale.anchors, key=lambda level: abs(scale.anchors[level] - cautious))
