"""The one way in: start a model, then send it messages."""

from trinketry import i18n
from trinketry.app import (  # noqa: F401 (importing them registers their handlers)
    arrival,
    daily,
    keeping,
    learning,
    navigation,
    playback,
    playing,
    seating,
    settings,
    sharing,
    studying,
    tidying,
)
from trinketry.app.effects import Effect
from trinketry.app.library import Library
from trinketry.app.messages import HANDLERS
from trinketry.app.model import Device, Model
from trinketry.app.store import Store


def start(store: Store, device: Device) -> Model:
    return Model(Library(store), device, settings.load(store))


def update(model: Model, message: str, value: str = "") -> list[Effect]:
    verb, _, argument = message.partition(" ")
    i18n.use(model.language)
    HANDLERS[verb](model, argument, value)
    i18n.use(model.language)  # the message may have changed it
    effects, model.effects = model.effects, []
    return effects
