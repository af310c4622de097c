"""What a game supplies for lessons, tips, reviews, puzzles, ratings and the daily deal."""

from collections.abc import Callable, Collection, Mapping
from typing import Any, NamedTuple

from trinketry.engine.coach.lessons import Lesson
from trinketry.engine.protocol import State


class Tip(NamedTuple):
    """A rule that the lesson leaves out. It is shown once, when it first matters to a choice."""

    name: str  # stored, once it has been shown
    is_due: Callable[[Any], bool]  # from the game's own state, with the learner to move
    text: str


class RatingScale(NamedTuple):
    """A game's rating constants. `python -m tools.strength.ratings anchors` measures the first two."""

    anchors: Mapping[str, int]  # each level's rating
    luck_in_points: float  # the standard deviation of one seat's merit
    win_bonus: int  # the points that a win adds to a score, to give its merit
    opponents: int  # the number of bots at the table where these were measured


class Coaching(NamedTuple):
    lesson: Lesson
    decision_kinds: Mapping[str, str]  # by a move's first word; results store these names
    decision_labels: Mapping[str, str]  # for each kind, untranslated
    rating: RatingScale  # with the first box
    tips: tuple[Tip, ...] = ()
    least_puzzle_gap: float = 1.0  # the points by which a puzzle's solution must beat the other moves
    # How seat 0's parts scored in a daily deal, as digits from 0 to 3. It must give away no piece.
    daily_marks: Callable[[Any], str] = lambda _state: ""
    daily_key: str = ""  # the sentence that explains the picture of those marks, untranslated
    puzzle_pack: Callable[[], bytes | None] = lambda: None  # the lines that `tools/mine_puzzles.py` writes
    solo_ranks: tuple[int, ...] = ()  # with the first box, the least score of each rank above the first
    later_ratings: Mapping[str, RatingScale] = {}  # for each later built-in box, by its key

    def due_tip(self, state: State, seen: Collection[str]) -> Tip | None:
        return next((tip for tip in self.tips if tip.name not in seen and tip.is_due(state)), None)
