"""The parts of The Whatnot Cabinet."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any

from trinketry.engine.protocol import Fact
from trinketry.games.manifest import ManifestWithBoxes
from trinketry.games.whatnot.rules.game import WHATNOT

if TYPE_CHECKING:
    from trinketry.engine.bots.evaluator import Evaluator
    from trinketry.engine.boxes.reading import BoxFormat
    from trinketry.engine.coach.coaching import Coaching
    from trinketry.features.boxes.document import BoxEditor
    from trinketry.features.boxes.score_pad import ScorePad
    from trinketry.storage.kind import Kind
    from trinketry.ui.game_view import Cover, GameView


class WhatnotManifest(ManifestWithBoxes):
    rules = WHATNOT
    daily_seats = ("person",)

    @cached_property
    def seat_view(self) -> Callable[[Any], dict[str, Any]]:
        from trinketry.games.whatnot.rules.seat_view import table

        return table

    @cached_property
    def bots(self) -> "Evaluator":
        from trinketry.games.whatnot.bots.evaluator import EVALUATOR

        return EVALUATOR

    @cached_property
    def deep_search(self) -> Callable[[Any, int], dict[int, float]]:
        from trinketry.games.whatnot.bots.deep import values

        return values

    @cached_property
    def reasons(self) -> Callable[[Any, int], list[Fact]]:
        from trinketry.games.whatnot.coach.reasons import reasons

        return reasons

    @cached_property
    def coaching(self) -> "Coaching":
        from trinketry.games.whatnot.coach.coaching import COACHING

        return COACHING

    @cached_property
    def cover(self) -> "Cover":
        from trinketry.games.whatnot.ui.cover import COVER

        return COVER

    @cached_property
    def view(self) -> "GameView":
        from trinketry.games.whatnot.ui.view import VIEW

        return VIEW

    @cached_property
    def box_format(self) -> "BoxFormat":
        from trinketry.games.whatnot.rules.box_format import FORMAT

        return FORMAT

    @cached_property
    def box_editor(self) -> "BoxEditor":
        from trinketry.games.whatnot.ui.editor import WhatnotEditor

        return WhatnotEditor()

    @cached_property
    def score_pad(self) -> "ScorePad":
        from trinketry.features.boxes.score_pad import ScorePad
        from trinketry.games.whatnot.score_pad import handlers, screen

        return ScorePad(screen.screen, handlers.read)

    @cached_property
    def stored_kinds(self) -> "tuple[Kind[Any], ...]":
        from trinketry.games.whatnot.score_pad.pad import PAD

        return (PAD,)

    def is_trained_for(self, box: Any, players: int) -> bool:
        from trinketry.games.whatnot.bots.trained import is_trained_for

        return is_trained_for(box, players)
