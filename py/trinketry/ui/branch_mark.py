"""The label that tells saved branches of one game apart. It is the same on every device."""

from functools import lru_cache

from trinketry import i18n
from trinketry.app.table import Table
from trinketry.engine import codec
from trinketry.engine.errors import BadLink
from trinketry.engine.match import Match
from trinketry.i18n import _
from trinketry.storage.kinds.save import Save
from trinketry.ui import event_text
from trinketry.ui.html import Node, mark, span


def branch_mark(save: Save, others: list[Save]) -> Node:
    try:
        number, parting = _described(save.code, tuple(other.code for other in others), i18n.current())
    except BadLink:  # opening it will say so
        return None
    return span[mark[_("Branch {number}", number=number)], " ", parting]


@lru_cache(maxsize=64)
def _described(code: str, others: tuple[str, ...], _language: str) -> tuple[int, str]:
    """Return the branch's number, by the order of the moves, and the move at which it diverged.

    `_language` is only part of the cache's key.
    """
    match, records = Match.open(code), [codec.decode(other) for other in others]
    record = match.record
    frame = match.frame_after(max(map(record.shared_moves, records))) + 1
    frames = range(frame, min(frame + 1, len(match.frames)))
    told = event_text.lines(Table.at_end(match, Save.of(match, ())), frames)
    own, *rest = ([played.rank() for played in one.line] for one in (record, *records))
    return 1 + sum(other < own for other in rest), told[0].text if told else ""
