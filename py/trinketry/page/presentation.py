"""Turning the model and an update's effects into HTML, speech, sound and commands for the browser."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from trinketry import i18n
from trinketry.app.effects import Command, Effect, Focus, KeepAwake, ReadOut, ShareLink, Show, Topic
from trinketry.app.model import Model
from trinketry.app.screens import Screen
from trinketry.app.table import Table
from trinketry.features.play.views import motion
from trinketry.page import layout, notices
from trinketry.ui import cache, turns
from trinketry.ui.game_view import Flight, Sound
from trinketry.ui.html import Element

if TYPE_CHECKING:
    from trinketry.features.play.views.sounds import Cue


class Presentation(NamedTuple):
    drawing: Element
    title: str
    root: dict[str, str]  # the attributes of `<html>`
    place: tuple[Screen, str, bool, int]  # when this changes, the player has gone somewhere else
    flights: list[Flight]
    pace: float
    speech: str
    wants_choice: bool  # the focus should go to the next choice
    is_hint: bool  # a hint has just arrived
    commands: list[Command]
    notices: list[str]
    lingering: bool
    turns: frozenset[str]  # the keys of the online games that wait for a move here
    is_live: bool  # an online table keeps the screen on
    table: Table | None  # on a screen where moves are made
    controls: tuple[object, ...]  # a change here makes the tap sound
    sounds: "Sequence[Cue]" = ()


def present(model: Model, effects: Sequence[Effect], before: Presentation | None = None) -> Presentation:
    """Build the presentation. `before` is the one on the screen, so that nothing is announced twice."""
    i18n.use(model.language)
    route = model.route
    is_lobby = route.screen is Screen.GAME and model.table is not None and bool(model.table.save.free_seats)
    place = route.screen, route.subject, route.moves is None, model.step or is_lobby
    has_arrived = before is None or place != before.place
    if has_arrived:
        cache.forget()
    shown = [effect.frames for effect in effects if isinstance(effect, Show)]
    topics = [effect.topic for effect in effects if isinstance(effect, ReadOut)]
    lingering = route.screen.has_table and model.table is not None and model.table.lingering
    has_handed_over = before is not None and before.lingering and not lingering
    if (has_arrived or has_handed_over) and not shown:
        topics.append(Topic.TURN)
    texts = notices.texts(model)
    said = [text for text in texts if before is None or text not in before.notices]
    drawing = layout.render(model)
    presentation = Presentation(
        drawing=drawing,
        title=layout.title(model),
        root=layout.root(model, drawing),
        place=place,
        flights=[flight for frames in shown for flight in motion.flights(model.watched or model, frames)],
        pace=model.pace,
        speech=" ".join(filter(None, [*said, *_table_speech(model.watched or model, shown, topics)])),
        wants_choice=Focus.NEXT_CHOICE in effects,
        is_hint=Topic.HINT in topics,
        commands=commands_for(model, effects, before),
        notices=texts,
        lingering=lingering,
        turns=frozenset(save.key for save in turns.waiting(model)),
        is_live=turns.is_live(model),
        table=model.table if route.screen.is_played else None,
        controls=_controls(model),
    )
    if before is None or model.settings["sound"] == "off":
        return presentation
    return presentation._replace(sounds=_sounds(model, before, presentation, shown))


def _controls(model: Model) -> tuple[object, ...]:
    form, settings = model.form, tuple(model.settings.values())
    return model.route, model.dialog, settings, form and (len(form.seats), *form.options.values())


def _sounds(model: Model, old: Presentation, new: Presentation, shown: list[range]) -> "list[Cue]":
    from trinketry.features.play.views import sounds  # the first screen is silent

    is_tap = old.controls != new.controls
    if old.table and new.table and old.place == new.place:
        frames = [index for beat in shown for index in beat]
        if cues := sounds.at_table(model, old.table, new.table, frames, has_moved=new.wants_choice):
            return cues
        is_tap = is_tap or new.wants_choice  # as after an undo, or a hint
    return [sounds.Cue(Sound.TAP)] if is_tap else []


def _table_speech(model: Model, shown: list[range], topics: list[Topic]) -> list[str]:
    if not (model.route.screen.has_table and model.table):
        return []
    from trinketry.features.play.views import announcements  # home does without it

    news = [announcements.news(model, model.table, range(shown[0].start, shown[-1].stop))] if shown else []
    return [*news, *(announcements.read_out(model, model.table, topic) for topic in topics)]


def commands_for(model: Model, effects: Sequence[Effect], before: Presentation | None) -> list[Command]:
    """Return the effects that the shell must carry out, with any turn alerts and wake lock."""
    commands: list[Command] = []
    for effect in effects:
        if isinstance(effect, ShareLink) and model.table:
            from trinketry.features.sharing.views.invitation import passing_on

            commands.append(passing_on(model, model.table, effect))
        elif isinstance(effect, Command):
            commands.append(effect)
    if (is_live := turns.is_live(model)) != (before is not None and before.is_live):
        commands.append(KeepAwake(is_live))
    return [*commands, *(turns.alerts(model, before.turns) if before else ())]
