"""Grading decisions by the points that they gave up, given what the player could know."""

from trinketry.engine.bots import assess, best_of, outlook
from trinketry.engine.coach.answers import Grade
from trinketry.engine.match import Match
from trinketry.games import MANIFESTS


def judge(match: Match, number: int) -> Grade:
    """Grade the decision that came after so many moves, and forecast the scores from there."""
    grade = grade_of(match, number)
    view = match.frames[match.frame_after(number)].state.seen_by(grade.seat)
    return grade._replace(outlook=outlook(match.game, view))


def grade_of(match: Match, number: int) -> Grade:
    """Grade the decision that came after so many moves. Its outlook, which only a chart needs, is empty."""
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
    scale = MANIFESTS[game.name].point_scale(game.box)
    return Grade(made.actor, played, better, loss, number, [], losses, scale)


def review(match: Match) -> list[Grade]:
    """Grade every decision so far that had a choice."""
    if not isinstance(match, Match):
        raise ValueError(f"review takes a Match, from Match.new or Match.open, not {type(match).__name__}")
    return [judge(match, number) for number in match.choices()]
