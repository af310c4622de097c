"""Grading decisions by the points that they gave up, given what the player could know."""

from trinketry.engine.bots import assess, best_of, outlook
from trinketry.engine.coach.answers import Grade
from trinketry.engine.match import Match


def judge(match: Match, number: int) -> Grade:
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
    losses = {game.moves[move]: values[best] - value for move, value in values.items()}
    better = game.moves[best] if loss else played
    return Grade(made.actor, played, better, loss, number, outlook(game, view), losses)


def review(match: Match) -> list[Grade]:
    """Grade every decision so far that had a choice."""
    if not isinstance(match, Match):
        raise ValueError(f"review takes a Match, from Match.new or Match.open, not {type(match).__name__}")
    return [judge(match, number) for number in match.choices()]
