"""A bot's move for whoever is to play."""

from trinketry.engine.bots import choose
from trinketry.engine.match import Match


def suggest(match: Match, level: str = "expert") -> str:
    """The move that this level would make, knowing only what the seat to move knows."""
    if not isinstance(match, Match):
        raise ValueError(f"suggest takes a Match, from Match.new or Match.open, not {type(match).__name__}")
    seat = match.to_move
    if seat is None:
        raise ValueError("there is no move to suggest: the game is over")
    return match.game.moves[choose(match.game, match.state.seen_by(seat), level)]
