"""The parts of Multiply, with its bots and its lesson. A real game would import each part on first use."""

from statistics import mean
from typing import Any

from tests.games.multiply.rules import CARDS, FACES, MULTIPLY, Multiply
from tests.games.multiply.view import COVER, VIEW
from trinketry.engine.bots.evaluator import Evaluator
from trinketry.engine.coach.coaching import Coaching, RatingScale
from trinketry.engine.coach.lessons import Lesson, Step
from trinketry.games.manifest import Manifest


def _outlook(view: Multiply) -> list[float]:
    """Estimate each seat's final score, as if every card in hand met an average roll."""
    return [score + mean(FACES) * sum(hand) for score, hand in zip(view.scores(), view.hands, strict=True)]


def _values(view: Multiply) -> dict[int, float]:
    """Estimate the final margin after each move."""
    seat, outlook = view.actor(), _outlook(view)
    margin = outlook[seat] - outlook[1 - seat]
    return {move: margin + CARDS[move] * (view.rolls[-1] - mean(FACES)) for move in view.legal()}


def _seat_view(view: Multiply) -> dict[str, Any]:
    return {"rolls": list(view.rolls), "hands": [list(hand) for hand in view.hands]}


class MultiplyManifest(Manifest):
    rules = MULTIPLY
    seat_view = staticmethod(_seat_view)
    bots = Evaluator(easy=_values, medium=_values, hard=_values, expert=_values, outlook=_outlook)
    coaching = Coaching(
        Lesson("multiply", 2, 1, (Step("play 1", "Play your 1."), Step("play 2")), "That is all there is."),
        decision_kinds={"play": "cards"},
        decision_labels={"cards": "Choosing cards"},
        rating=RatingScale(dict.fromkeys(("easy", "medium", "hard", "expert"), 1000), 5.0, 1, opponents=1),
    )
    cover = COVER
    view = VIEW


MANIFEST = MultiplyManifest()
