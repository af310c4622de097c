"""The parts of The Whatnot Cabinet."""

from trinketry.games.manifest import ManifestWithBoxes, lazy
from trinketry.games.whatnot.rules.game import WHATNOT


class WhatnotManifest(ManifestWithBoxes):
    rules = WHATNOT
    daily_seats = ("person",)
    seat_view = lazy("rules.seat_view:table")
    box_format = lazy("rules.box_format:FORMAT")
    bots = lazy("bots.evaluator:EVALUATOR")
    deep_search = lazy("bots.evaluator:margins")
    is_trained_for = lazy("bots.trained:is_trained_for")
    coaching = lazy("coach.coaching:COACHING")
    reasons = lazy("coach.reasons:reasons")
    challenges = lazy("challenges.catalogue:CHALLENGES")
    score_ceiling = lazy("challenges.goals:score_ceiling")
    comparison = lazy("coach.comparison:comparison")
    cover = lazy("ui.cover:COVER")
    view = lazy("ui.view:VIEW")
    box_editor = lazy("ui.editor:EDITOR")
    score_pad = lazy("score_pad.handlers:SCORE_PAD")
    stored_kinds = lazy("score_pad.pad:KINDS")
