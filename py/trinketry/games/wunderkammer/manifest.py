"""The parts of Wunderkammer."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

from trinketry.engine.box import FIRST
from trinketry.engine.protocol import Fact, Game
from trinketry.games.manifest import ManifestWithBoxes
from trinketry.games.wunderkammer.rules.game import WITH_GRAND, WUNDERKAMMER

if TYPE_CHECKING:
    from trinketry.engine.bots.evaluator import Evaluator
    from trinketry.engine.boxes.reading import BoxFormat
    from trinketry.engine.coach.coaching import Coaching
    from trinketry.features.boxes.document import BoxEditor
    from trinketry.ui.game_view import Cover, GameView

GRAND_DAILY_FROM = "2027-02-01"


class WunderkammerManifest(ManifestWithBoxes):
    rules = WUNDERKAMMER
    daily_seats = ("person", "medium", "hard")

    @property
    def built_in_boxes(self) -> Mapping[str, Game]:
        return {WITH_GRAND.box.key: WITH_GRAND, FIRST: WUNDERKAMMER}

    def daily_rules(self, day: str) -> Game:
        return WITH_GRAND if day >= GRAND_DAILY_FROM else WUNDERKAMMER

    @cached_property
    def seat_view(self) -> Callable[[Any], dict[str, Any]]:
        from trinketry.games.wunderkammer.rules.seat_view import table

        return table

    @cached_property
    def bots(self) -> "Evaluator":
        from trinketry.games.wunderkammer.bots.evaluator import EVALUATOR

        return EVALUATOR

    @cached_property
    def deep_search(self) -> Callable[[Any, int], dict[int, float]]:
        from trinketry.games.wunderkammer.bots.deep import values

        return values

    @cached_property
    def reasons(self) -> Callable[[Any, int], list[Fact]]:
        from trinketry.games.wunderkammer.coach.reasons import reasons

        return reasons

    @cached_property
    def coaching(self) -> "Coaching":
        from trinketry.games.wunderkammer.coach.coaching import COACHING

        return COACHING

    @cached_property
    def cover(self) -> "Cover":
        from trinketry.games.wunderkammer.ui.cover import COVER

        return COVER

    @cached_property
    def view(self) -> "GameView":
        from trinketry.games.wunderkammer.ui.view import VIEW

        return VIEW

    @cached_property
    def box_format(self) -> "BoxFormat":
        from trinketry.games.wunderkammer.rules.box_format import FORMAT

        return FORMAT

    @cached_property
    def box_editor(self) -> "BoxEditor":
        from trinketry.games.wunderkammer.ui.editor.editor import WunderkammerEditor

        return WunderkammerEditor()

    def is_trained_for(self, box: Any, players: int) -> bool:
        from trinketry.games.wunderkammer.bots.trained import is_trained_for

        return is_trained_for(box, players)
