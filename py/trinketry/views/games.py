"""Each game's view, by the game's name."""

from importlib import import_module

from trinketry.games import GAMES
from trinketry.views.game_view import GameView


class _Views(dict[str, GameView]):
    def __missing__(self, game: str) -> GameView:
        """A view is loaded when its game is first shown, to keep the start short."""
        view: GameView = import_module(f"trinketry.views.{game}.view").VIEW
        self[game] = view
        return view


VIEWS = _Views()


def icons_used() -> list[str]:
    """The names that the sprite must hold."""
    return sorted({name for game in GAMES for name in VIEWS[game].icons})
