"""The words for an advised move and its reasons, in a hint, a review or a puzzle."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from trinketry.engine.coach.answers import FOR_GOAL, FOR_POINTS, LEAD
from trinketry.engine.protocol import Fact, State
from trinketry.games import MANIFESTS
from trinketry.i18n import _
from trinketry.ui.scene import Scene
from trinketry.ui.widgets import sentences

if TYPE_CHECKING:
    from trinketry.engine.challenges.goals import Goal


def advice(scene: Scene[State], goals: "Sequence[Goal]" = ()) -> str:
    """Describe the advised move and the reasons for it. A challenge's hint may name one of its `goals`."""
    view = MANIFESTS[scene.state.box.game].view

    def reason(fact: Fact) -> str:
        if fact.kind == FOR_GOAL:
            return _("The best move for points would risk a goal: {goal}", goal=goals[fact.piece].text())
        if fact.kind == FOR_POINTS:
            return _("This hint plays only for points.")
        return _lead(fact) if fact.kind == LEAD else view.reason(scene.state.box, fact, scene.names)

    return sentences([view.describe(scene.state, scene.advised), *map(reason, scene.reasons)])


def _lead(fact: Fact) -> str:
    if not fact.amount:
        return _("The expert rates another move about as highly.")
    return _("The expert rates it {lead} points above any other move.", lead=f"{fact.amount / 10:.1f}")
