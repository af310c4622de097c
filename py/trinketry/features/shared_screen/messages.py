"""The messages of the shared screen."""

from trinketry.app.message import DataMessage, Message, SimpleMessage


class ScreenCommand(SimpleMessage):
    OPEN = "open-shared-screen"  # for the invitation on the screen
    CLOSE = "close-shared-screen"
    CHOOSE_AGAIN = "choose-table-again"  # a score sheet may have been shown for long enough


class AtTable(DataMessage):
    """A timer's message for one watched table."""

    game_id: str
    message: Message


ScreenMessage = ScreenCommand | AtTable
