"""What the box editor remembers in one tab."""

from dataclasses import dataclass, field

from trinketry.app.screens import Route, Screen
from trinketry.games.box import Box


@dataclass
class Editor:
    history: list[tuple[str, str, Box]] = field(default_factory=list)  # a key, a path, and the box before
    part: Route | None = None  # the card or item that was last open, to return to in its list

    def enter(self, route: Route) -> None:
        """Note that the page has gone to this screen."""
        if route.screen is not Screen.BOX:
            self.part = None
        elif route.moves:
            self.part = route
