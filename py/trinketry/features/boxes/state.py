"""What the box editor remembers in one tab."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from trinketry.app.screens import Route
from trinketry.storage.kinds.own_boxes import OwnBox


class BoxChange(NamedTuple):
    """One step for Undo: a box's document before and after it."""

    key: str
    path: str
    before: dict[str, Any]
    after: dict[str, Any]
    lines: str = ""  # the text from which it added items


@dataclass
class EditorState:
    history: list[BoxChange] = field(default_factory=list)
    untouched: dict[str, OwnBox] = field(default_factory=dict)  # new boxes, stored at their first change
    part: Route | None = None  # the card or item that was last open, to return to in its list
    resets: int = 0  # goes up when even the field that has the focus must show its new value
