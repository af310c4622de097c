"""The messages of lessons."""

from trinketry.app.message import SimpleMessage


class LessonCommand(SimpleMessage):
    REPEAT = "repeat-lesson"
    CLOSE_INTRODUCTION = "close-introduction"
