"""Each game's view, by the game's name."""

from trinketry.views.game_view import GameView
from trinketry.views.whatnot import WHATNOT_VIEW
from trinketry.views.wunderkammer import WUNDERKAMMER_VIEW

VIEWS: dict[str, GameView] = {"whatnot": WHATNOT_VIEW, "wunderkammer": WUNDERKAMMER_VIEW}


def icons_used() -> list[str]:
    """The names that the sprite must hold."""
    return sorted({name for view in VIEWS.values() for name in view.icons})
