"""The messages of the settings."""

from trinketry.app.message import DataMessage


class ChangeSetting(DataMessage, verb="set"):
    name: str
    value: str
