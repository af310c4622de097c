"""Players with one fixed idea. In all else they play as the expert does, so that only the idea is tested."""

from random import Random

from trinketry.bots import choose
from trinketry.games.protocol import Game, State


def _legal_texts(game: Game, view: State) -> dict[str, int]:
    return {game.moves[move]: move for move in view.legal()}


def first_column(game: Game, view: State, _random: Random) -> int:
    """Column 1 whenever it is free."""
    legal = _legal_texts(game, view)
    return legal["column 1"] if "column 1" in legal else choose(game, view, "expert")


def never_bid(game: Game, view: State, _random: Random) -> int:
    legal = _legal_texts(game, view)
    return legal["pass"] if "pass" in legal else choose(game, view, "expert")


def always_raise(game: Game, view: State, _random: Random) -> int:
    """The cheapest raise, for as long as its money lasts."""
    bids = [move for text, move in _legal_texts(game, view).items() if text.startswith("bid")]
    return bids[0] if bids else choose(game, view, "expert")
