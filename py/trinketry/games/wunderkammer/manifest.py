"""The parts of Wunderkammer."""

from collections.abc import Mapping

from trinketry.engine.box import FIRST
from trinketry.engine.protocol import Game
from trinketry.games.manifest import ManifestWithBoxes, lazy
from trinketry.games.wunderkammer.rules.game import WITH_GRAND, WUNDERKAMMER

GRAND_DAILY_FROM = "2027-02-01"


class WunderkammerManifest(ManifestWithBoxes):
    rules = WUNDERKAMMER
    daily_seats = ("person", "medium", "hard")
    seat_view = lazy("rules.seat_view:table")
    box_format = lazy("rules.box_format:FORMAT")
    bots = lazy("bots.evaluator:EVALUATOR")
    deep_search = lazy("bots.deep:values")
    coaching = lazy("coach.coaching:COACHING")
    reasons = lazy("coach.reasons:reasons")
    challenges = lazy("challenges.catalogue:CHALLENGES")
    score_ceiling = lazy("challenges.goals:score_ceiling")
    comparison = lazy("coach.comparison:comparison")
    point_scale = lazy("bots.deck:point_scale")
    cover = lazy("ui.cover:COVER")
    view = lazy("ui.view:VIEW")
    box_editor = lazy("ui.editor.editor:EDITOR")

    @property
    def built_in_boxes(self) -> Mapping[str, Game]:
        return {WITH_GRAND.box.key: WITH_GRAND, FIRST: WUNDERKAMMER}

    def daily_rules(self, day: str) -> Game:
        return WITH_GRAND if day >= GRAND_DAILY_FROM else WUNDERKAMMER
