"""The rules of each game, with no randomness, storage or wording."""

from trinketry.games.protocol import Game
from trinketry.games.whatnot.rules import WHATNOT
from trinketry.games.wunderkammer.rules import WUNDERKAMMER

# Oldest first. An edition stays here for good, because records name the one they were played under.
EDITIONS: tuple[Game, ...] = (WHATNOT, WUNDERKAMMER)

GAMES: dict[str, Game] = {game.name: game for game in EDITIONS}
