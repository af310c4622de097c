"""All that a game supplies. Nothing outside `games` names a game: it asks the game's manifest."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from trinketry.engine.box import FIRST
from trinketry.engine.protocol import Fact, Game

if TYPE_CHECKING:
    from trinketry.engine.bots.evaluator import Evaluator
    from trinketry.engine.boxes.reading import BoxFormat
    from trinketry.engine.coach.coaching import Coaching
    from trinketry.features.boxes.document import BoxEditor
    from trinketry.features.boxes.score_pad import ScorePad
    from trinketry.storage.kind import Kind
    from trinketry.ui.game_view import Cover, GameView


class Manifest(ABC):
    """A game's parts. The abstract ones are required, and the others have defaults.

    Import each part but the rules inside its property, which keeps the page's start short.
    `Any` stands for the game's own class of state or box.
    """

    @property
    @abstractmethod
    def rules(self) -> Game:
        """The game with its first built-in box."""

    @property
    @abstractmethod
    def seat_view(self) -> Callable[[Any], dict[str, Any]]:
        """A function from what one seat can see to the game's own fields of `Match.view`."""

    @property
    @abstractmethod
    def bots(self) -> "Evaluator": ...

    @property
    @abstractmethod
    def coaching(self) -> "Coaching": ...

    @property
    @abstractmethod
    def cover(self) -> "Cover": ...

    @property
    @abstractmethod
    def view(self) -> "GameView": ...

    @property
    def built_in_boxes(self) -> Mapping[str, Game]:
        """The game with each built-in box, by name, starting with the one that new tables get."""
        return {FIRST: self.rules}

    @property
    def usual_rules(self) -> Game:
        """The game with the box that new tables get."""
        return next(iter(self.built_in_boxes.values()))

    def daily_rules(self, day: str) -> Game:
        """Return the game with the box of the daily deal on a day, given as YYYY-MM-DD."""
        return self.rules

    @property
    def daily_seats(self) -> tuple[str, ...]:
        """The kind of each seat in the daily deal. The first is the person's."""
        return ("person", *["medium"] * (self.rules.usual_players - 1))

    @property
    def reasons(self) -> Callable[[Any, int], list[Fact]]:
        """A function from the mover's view and a move to the facts that speak for that move."""
        return lambda _view, _move: []

    @property
    def deep_search(self) -> Callable[[Any, int], dict[int, float]]:
        """A function from a view and an effort to each move's value. Puzzles are checked with it."""
        return lambda view, _effort: self.bots.expert(view)

    @property
    def score_pad(self) -> "ScorePad | None":
        """The pad for scoring the game on cardboard. The page offers that of the first game with one."""
        return None

    @property
    def stored_kinds(self) -> "tuple[Kind[Any], ...]":
        """Whatever the game itself keeps on a device."""
        return ()

    def is_trained_for(self, box: Any, players: int) -> bool:
        """Whether the strongest bots play such a table as well as any other. This loads no weights."""
        return True


class ManifestWithBoxes(Manifest):
    """A game whose players can choose its components. Its rules also need `Game.with_box`."""

    @property
    @abstractmethod
    def box_format(self) -> "BoxFormat": ...

    @property
    @abstractmethod
    def box_editor(self) -> "BoxEditor": ...
