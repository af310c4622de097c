"""What the prompt says, and what the screen reader is told."""

from trinketry.app.effects import Topic
from trinketry.app.model import Model
from trinketry.app.table import Table
from trinketry.engine.protocol import State
from trinketry.features.play.views import advice_text
from trinketry.i18n import _
from trinketry.ui import event_text
from trinketry.ui.scene import Scene, scene_of
from trinketry.ui.widgets import sentences


def status(model: Model, table: Table, scene: Scene[State]) -> str:
    """Return the one line that says what is wanted now."""
    actor = scene.state.actor()
    if scene.is_over:
        return event_text.verdict(table)
    name = scene.names[actor]
    if not model.route.screen.is_played:
        return _("{name} to move.", name=name)
    if table.attempt:
        from trinketry.features.puzzles.views import puzzle_text

        return puzzle_text.status(table.attempt, scene)
    if lesson := table.lesson:
        step = lesson.step_at(table.match.moves_made)
        return _(step.advice if step else lesson.farewell)
    if scene.is_curtained:
        return _("These tiles are for {name} alone. Everyone else, look away.", name=name)
    if scene.live:
        return table.manifest.view.prompt(scene)
    if table.waits_for_bot:
        return _("{name} is thinking…", name=name)
    if table.save.link_is_due:
        return _("It is {name}’s turn. Send the link.", name=name)
    return _("Waiting for {name}.", name=name)


def hint(table: Table, scene: Scene[State]) -> str:
    return advice_text.advice(scene, challenge.goals if (challenge := table.challenge) else ())


def part_of_score(table: Table, scene: Scene[State]) -> str:
    """Say what is being counted, and who gains by it."""
    part = scene.counted - 1
    gains = zip(scene.names, scene.state.tally()[part], strict=True)
    name = table.manifest.view.part_name(part)
    return f"{name}: {', '.join(f'{player} +{gain}' for player, gain in gains if gain)}"


def news(model: Model, table: Table, frames: range) -> str:
    """Describe the events that have just been shown and then, if a person is to move, their choice."""
    told = [line.text for line in event_text.lines(table, frames)]
    is_settled = table.is_caught_up and not table.waits_for_bot
    return sentences([*told, is_settled and read_out(model, table, Topic.TURN)])


def read_out(model: Model, table: Table, topic: Topic) -> str:
    scene, view = scene_of(model, table), table.manifest.view
    match topic:
        case Topic.TURN:
            return _turn(model, table, scene)
        case Topic.CABINET:
            return view.read_cabinet(scene, scene.focus)
        case Topic.OFFER:
            return view.read_offer(scene)
        case Topic.SCORES:
            return event_text.standings(scene.names, scene.state.scores())
        case Topic.HINT if table.attempt:
            from trinketry.features.puzzles.views import puzzle_text

            return puzzle_text.answer(table.attempt, scene)
        case Topic.HINT:
            return hint(table, scene)
        case Topic.REVIEWED:
            return _("The review is ready.")
        case Topic.UNDONE:
            return sentences([_("The move was taken back."), _turn(model, table, scene)])


def _turn(model: Model, table: Table, scene: Scene[State]) -> str:
    if table.save.free_seats:
        from trinketry.features.online.views import lobby

        return lobby.status(model, table)
    if scene.state.actor() < 0 and not scene.is_over:
        return ""
    turn = _("{name} to move.", name=scene.names[scene.focus]) if scene.live and len(scene.mine) > 1 else ""
    tip = model.tip
    return sentences([turn, status(model, table, scene), tip is not None and _(tip.text)])
