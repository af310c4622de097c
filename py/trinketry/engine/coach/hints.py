"""Suggesting a move, and giving the facts in its favour. Each game's `ui/narration.py` words them."""

from collections.abc import Sequence

from trinketry.engine.bots import assess, best_of, choose
from trinketry.engine.coach.answers import LEAD, Advice, Verdict
from trinketry.engine.coach.review import grade_of
from trinketry.engine.match import Match
from trinketry.engine.protocol import Fact
from trinketry.games import MANIFESTS

_MOST_TRIED = 3  # of the worse moves, since comparing one may take a search


def advise(match: Match) -> Advice:
    """Return the expert's move and the facts in its favour or, if there are none, its lead in points."""
    game, view = match.game, match.state.seen_by(match.state.actor())
    values = assess(game, view)
    best = best_of(values)
    return Advice(game.moves[best], tuple(MANIFESTS[game.name].reasons(view, best) or lead(values)))


def lead(values: dict[int, float]) -> list[Fact]:
    """Return the best move's lead over the next, if there is another."""
    best, *others = sorted(values.values(), reverse=True)
    return [Fact(LEAD, amount=round(10 * (best - others[0])))] if others else []


def explain(match: Match, move: int, worse: Sequence[int] = ()) -> Advice:
    """Return the facts in favour of a move, such as a puzzle's solution, that may not be the expert's.

    They compare it with the most tempting of the `worse` moves: the best that it beats in some fact.
    """
    game, view = match.game, match.state.seen_by(match.state.actor())
    if len(worse) > 1:
        worse = sorted(worse, key=assess(game, view).__getitem__, reverse=True)[:_MOST_TRIED]
    for other in worse:
        if facts := MANIFESTS[game.name].comparison(view, move, other):
            return Advice(game.moves[move], tuple(facts), game.moves[other])
    return Advice(game.moves[move], tuple(MANIFESTS[game.name].reasons(view, move)))


def compare(match: Match, number: int) -> Advice:
    """Return the expert's move after so many moves, and the facts in which it beats the move played.

    If the move played was as good, they are the facts in the expert's move's favour.
    """
    grade, position = grade_of(match, number), match.rewound(number)
    best, played = (match.game.step_numbers[move] for move in (grade.best, grade.played))
    if grade.verdict is Verdict.BEST:
        return explain(position, best)
    view = position.state.seen_by(grade.seat)
    return Advice(grade.best, tuple(MANIFESTS[match.game.name].comparison(view, best, played)))


def suggest(match: Match, level: str = "expert") -> str:
    """Return the move that a level would make, knowing only what the seat to move knows."""
    if not isinstance(match, Match):
        raise ValueError(f"suggest takes a Match, from Match.new or Match.open, not {type(match).__name__}")
    seat = match.to_move
    if seat is None:
        raise ValueError("there is no move to suggest: the game is over")
    return match.game.moves[choose(match.game, match.state.seen_by(seat), level)]
