"""Changing a setting."""

from typing import assert_never

from trinketry.app.context import App
from trinketry.features.settings.messages import ChangeSetting
from trinketry.storage.kinds import settings


def handle(app: App, message: ChangeSetting) -> None:
    match message:
        case ChangeSetting(name, value):
            app.model.settings[name] = value
            app.model.notices = []  # they may be in the other language
            settings.change(app.library.store, name, value)
        case _:
            assert_never(message)
