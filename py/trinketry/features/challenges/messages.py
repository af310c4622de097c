"""The messages of challenges."""

from trinketry.app.message import SimpleMessage


class ChallengeCommand(SimpleMessage):
    BEGIN = "begin-challenge"  # the one on the screen, for the person in view
    RETRY = "retry-challenge"  # the one on the table, for its player
