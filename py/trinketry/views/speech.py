"""What the screen reader is told."""

from trinketry.app.model import Model
from trinketry.app.table import Table
from trinketry.coach.advice import LEAD
from trinketry.games.protocol import Fact, State
from trinketry.i18n import _
from trinketry.views import story
from trinketry.views.games import VIEWS
from trinketry.views.scene import PLAYING_SCREENS, Scene, scene_of
from trinketry.views.widgets import sentences

TABLE_SCREENS = (*PLAYING_SCREENS, "replay", "view", "review")


def status(model: Model, table: Table, scene: Scene[State]) -> str:
    """The one line that says what is wanted now."""
    actor = scene.state.actor()
    if scene.is_over:
        return story.verdict(table)
    if model.route.screen not in PLAYING_SCREENS:
        return _("{name} to move.", name=scene.names[actor])
    if table.lesson:
        step = table.lesson.step_at(table.match.moves_made)
        return _(step.advice if step else table.lesson.farewell)
    if scene.live:
        return VIEWS[table.match.game.name].prompt(scene)
    if table.bot_to_move:
        return _("{name} is thinking…", name=scene.names[actor])
    if scene.mine and table.save.sent < table.match.moves_made + (not table.save.sent):
        return _("It is {name}’s turn. Send the link.", name=scene.names[actor])
    return _("Waiting for {name}.", name=scene.names[actor])


def advice(game: str, scene: Scene[State]) -> str:
    """The advised move, and what speaks for it."""
    view = VIEWS[game]
    reasons = (_lead(fact) if fact.kind == LEAD else view.reason(fact, scene.names) for fact in scene.reasons)
    return sentences([view.describe(scene.state, scene.advised), *reasons])


def _lead(fact: Fact) -> str:
    if not fact.amount:
        return _("The expert rates another move about as highly.")
    return _("The expert rates it {lead} points above any other move.", lead=f"{fact.amount / 10:.1f}")


def news(model: Model, frames: range) -> str:
    """The events that have just come into view and, once a person is wanted, what for."""
    if (table := model.table) is None:
        return ""
    told = [line.text for line in story.lines(table, frames)]
    is_settled = table.is_caught_up and (not table.bot_to_move or table.lesson is not None)
    return sentences([*told, read_out(model, "turn") if is_settled else ""])


def read_out(model: Model, topic: str) -> str:
    if (table := model.table) is None:
        return ""
    scene, view = scene_of(model, table), VIEWS[table.match.game.name]
    match topic:
        case "cabinet":
            return view.read_cabinet(scene, scene.focus)
        case "offer":
            return view.read_offer(scene)
        case "scores":
            return story.standings(scene.names, scene.state.scores())
        case "hint":
            return advice(table.match.game.name, scene)
        case "reviewed":
            return _("The review is ready.")
        case "undone":
            return sentences([_("The move was taken back."), read_out(model, "turn")])
    if scene.state.actor() < 0 and not scene.is_over:
        return ""
    turn = _("{name} to move.", name=scene.names[scene.focus]) if scene.live and len(scene.mine) > 1 else ""
    return sentences([turn, status(model, table, scene)])
