"""What speaks for the expert's move, as facts about the position. `views` puts them into words."""

from trinketry.engine.bots import assess, best_of
from trinketry.engine.coach.advice import LEAD, Advice
from trinketry.engine.match import Match
from trinketry.engine.protocol import Fact
from trinketry.games import MANIFESTS


def advise(match: Match) -> Advice:
    """The expert's move for whoever is to play. With no fact in its favour, only its lead is given."""
    game, view = match.game, match.state.seen_by(match.state.actor())
    values = assess(game, view)
    best = best_of(values)
    facts = MANIFESTS[game.name].reasons(view, best)
    others = [value for move, value in values.items() if move != best]
    if others and not facts:
        facts = [Fact(LEAD, amount=round(10 * (values[best] - max(others))))]
    return Advice(game.moves[best], tuple(facts))


def explain(match: Match, move: int) -> Advice:
    """What speaks for a puzzle's solution, which may be another move than the expert's."""
    view = match.state.seen_by(match.state.actor())
    return Advice(match.game.moves[move], tuple(MANIFESTS[match.game.name].reasons(view, move)))
