"""What each decision of a game gave up, judged by what its player could know at the time."""

from typing import NamedTuple

from trinketry.bots import assess, best_of, outlook
from trinketry.match.match import Match


class Decision(NamedTuple):
    seat: int
    played: str
    best: str  # the move played, if none is better
    loss: float  # expected points of margin, or in solo of score
    number: int  # how many moves were made before it
    outlook: list[float]  # each seat's expected final score, just before it


def judge(match: Match, number: int) -> Decision:
    """Grade the decision that came after so many moves."""
    if number not in match.choices():
        raise ValueError(f"no decision with a choice was made after {number!r} moves")
    index = match.frame_after(number)
    game, made = match.game, match.frames[index + 1]
    view = match.frames[index].state.seen_by(made.actor)
    values = assess(game, view)
    best = best_of(values)
    loss = values[best] - values[made.step]
    played = game.moves[made.step]
    return Decision(
        made.actor, played, game.moves[best] if loss else played, loss, number, outlook(game, view)
    )


def review(match: Match) -> list[Decision]:
    """Grade every decision so far that had a choice."""
    if not isinstance(match, Match):
        raise ValueError(f"review takes a Match, from Match.new or Match.open, not {type(match).__name__}")
    return [judge(match, number) for number in match.choices()]
