"""The scores that earn each solo rank. docs/strength.md ties them to the levels' scores."""

from trinketry.games.protocol import Game

_MINIMUM_SCORES = {"whatnot": (22, 28, 33, 36, 40)}


def solo_ranks(game: Game) -> tuple[int, ...]:
    """The lowest score of each rank from the second to the sixth. Empty with no solo, or with another box."""
    return _MINIMUM_SCORES.get(game.name, ()) if game.box.is_built_in else ()
