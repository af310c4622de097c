"""Changing a setting."""

from trinketry.app.context import App
from trinketry.features.settings.messages import SettingsMessage
from trinketry.storage.kinds import settings


def handle(app: App, message: SettingsMessage) -> None:
    app.model.settings[message.name] = message.value
    app.model.notices = []  # they may be in the other language
    settings.change(app.library.store, message.name, message.value)
