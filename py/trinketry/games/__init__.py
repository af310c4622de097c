"""The rules of each game, with no randomness, storage or wording."""

from trinketry.games.protocol import Game
from trinketry.games.whatnot.rules import WHATNOT
from trinketry.games.wunderkammer.rules import WUNDERKAMMER

GAMES: dict[str, Game] = {game.name: game for game in (WHATNOT, WUNDERKAMMER)}
"""Each with its built-in box."""
