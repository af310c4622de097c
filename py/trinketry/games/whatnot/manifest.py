"""The parts of The Whatnot Cabinet."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any

from trinketry.games.manifest import Manifest
from trinketry.games.protocol import Fact
from trinketry.games.whatnot.rules import WHATNOT

if TYPE_CHECKING:
    from trinketry.bots.evaluator import Evaluator
    from trinketry.coach.coaching import Coaching
    from trinketry.views.game_view import Cover, GameView


class WhatnotManifest(Manifest):
    rules = WHATNOT
    daily_seats = ("person",)

    @cached_property
    def seat_view(self) -> Callable[[Any], dict[str, Any]]:
        from trinketry.games.whatnot.seat_view import table

        return table

    @cached_property
    def bots(self) -> "Evaluator":
        from trinketry.bots.whatnot.evaluator import EVALUATOR

        return EVALUATOR

    @cached_property
    def deep_search(self) -> Callable[[Any, int], dict[int, float]]:
        from trinketry.bots.whatnot.deep import values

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
        from trinketry.views.whatnot.cover import COVER

        return COVER

    @cached_property
    def view(self) -> "GameView":
        from trinketry.views.whatnot.view import VIEW

        return VIEW

    def is_trained_for(self, box: Any, players: int) -> bool:
        from trinketry.bots.whatnot.trained import is_trained_for

        return is_trained_for(box, players)
