"""All that a game supplies. Nothing outside `games` names a game: it asks the game's manifest."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from functools import cached_property
from importlib import import_module
from math import inf
from typing import TYPE_CHECKING, Any

from trinketry.engine.box import FIRST
from trinketry.engine.protocol import Fact, Game
from trinketry.i18n import _

if TYPE_CHECKING:
    from trinketry.engine.bots.evaluator import Evaluator
    from trinketry.engine.boxes.reading import BoxFormat
    from trinketry.engine.challenges import Challenge
    from trinketry.engine.coach.coaching import Coaching
    from trinketry.features.boxes.document import BoxEditor
    from trinketry.features.boxes.score_pad import ScorePad
    from trinketry.storage.kind import Kind
    from trinketry.ui.game_view import Cover, GameView


def lazy(name: str) -> Any:
    """Declare a part that is imported on first use. `name` is "module:name", inside the game's package."""
    module, part = name.split(":")

    def load(manifest: "Manifest") -> Any:
        package = type(manifest).__module__.removesuffix(".manifest")
        return getattr(import_module(f"{package}.{module}"), part)

    return cached_property(load)


class Manifest(ABC):
    """A game's parts. The abstract ones are required, and the others have defaults.

    Declare each part but the rules with `lazy`, which keeps the page's start short.
    `Any` stands for the game's own class of state or box.
    """

    score_pad: "ScorePad | None" = None  # for a game on cardboard; the page offers the first game's
    stored_kinds: "tuple[Kind[Any], ...]" = ()  # whatever the game itself keeps on a device
    challenges: "tuple[Challenge, ...]" = ()  # from the easiest

    @property
    @abstractmethod
    def rules(self) -> Game:
        """The game with its first built-in box."""

    @abstractmethod
    def seat_view(self, view: Any) -> dict[str, Any]:
        """Return the game's own fields of `Match.view`, from what one seat can see."""

    def score_ceiling(self, view: Any, seat: int) -> float:
        """Return a score that the seat cannot exceed. A challenge's hints use it to see a goal slip away."""
        return inf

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
    def title(self) -> str:
        """The game's title in the player's language."""
        return _(self.cover.title)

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

    def reasons(self, view: Any, move: int, follow_up: Callable[[Any], int] | None = None) -> list[Fact]:
        """Return the facts that speak for a move, from the mover's view.

        `follow_up` chooses the mover's later moves, where the facts name them. By default the expert does.
        """
        return []

    def comparison(self, view: Any, best: int, played: int) -> list[Fact]:
        """Return the facts in which the best move beats the one played, from the mover's view."""
        return []

    def point_scale(self, box: Any) -> float:
        """Return how many points with this box decide as much as one does with the first box."""
        return 1.0

    def deep_search(self, view: Any, effort: int) -> dict[int, float]:
        """Return each move's value, by a search that grows with `effort`. Puzzles are checked with it."""
        return self.bots.expert(view)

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
