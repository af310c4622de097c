"""The log of a game."""

from trinketry.app import device_changes
from trinketry.app.table import Table
from trinketry.i18n import _
from trinketry.ui import event_text
from trinketry.ui.cache import remembered
from trinketry.ui.html import Element, h2, li, ol, section

RECENT_FRAMES = 18
RECENT_LINES = 8


def recent(table: Table) -> Element:
    """Draw the last few lines, for screens with room to spare."""
    return section("#recent.recent")[h2[_("Just now")], ol[map(_recent_line, reversed(recent_lines(table)))]]


def recent_lines(table: Table) -> list[event_text.LogLine]:
    first = max(1, table.cursor - RECENT_FRAMES)
    told = event_text.lines(table, range(first, table.cursor + 1))
    return told[first > 1 :][-RECENT_LINES:]  # the first may have been cut in two


@remembered
def _recent_line(line: event_text.LogLine) -> Element:
    return li(data_spot=f"told-{line.frame}")[line.text]  # named, so that it moves down and is not rewritten


def whole(table: Table) -> Element:
    """Draw every line, the latest first, and mark those since this device last played."""
    notes = [
        event_text.LogLine(frame, -1, text, starts_round=False)
        for frame, text in device_changes.notes(table.match).items()
        if frame <= table.cursor
    ]
    told = sorted([*notes, *event_text.lines(table, range(1, table.cursor + 1))], key=lambda line: line.frame)
    return ol(".log", reversed=True)[
        (
            li(class_=[line.starts_round and "is-round", 0 < table.news_from <= line.frame and "is-news"])[
                line.text
            ]
            for line in reversed(told)
        )
    ]
