"""The editor's model of a box, and what each game adds to the editor.

A document is a box's JSON in full, in which each list of cards, items or categories is a dict by permanent
numbers. Addresses, controls and Undo use those numbers, so they stay right when something else is removed.

    {"name": "Ours", "cards": {1: {"name": "Owl"}, 3: {"name": "Eel"}}}
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from trinketry.app.screens import Route, Screen
from trinketry.engine import boxes
from trinketry.engine.boxes.reading import Json
from trinketry.games import WITH_BOXES
from trinketry.storage.kinds.own_boxes import OwnBox
from trinketry.ui.html import Node

Document = dict[str, Any]

_ABSENT = object()


class OpenBox(NamedTuple):
    """The box in view, as the views get it."""

    key: str
    own: OwnBox
    document: Document
    last: int | None  # the card or item that was last open
    resets: int  # see `EditorState`

    def address(self, number: int | None = None) -> str:
        return Route(Screen.BOX, self.key, number).address


class BoxEditor(ABC):
    """One game's part of the editor. `Any` stands for the game's own class of box.

    The methods that change a document do so in place, and may raise BadBox. They take numbers for what they
    add from `numbers`. Any sentence that they return is shown with an offer of Undo.
    """

    @property
    @abstractmethod
    def parts(self) -> str:
        """The key of the list of cards or items. Each of those has a page of its own."""

    @abstractmethod
    def overview(self, editing: OpenBox, box: Any) -> Node:
        """Draw the whole box."""

    @abstractmethod
    def page(self, editing: OpenBox, box: Any, number: int) -> Node:
        """Draw one card or item."""

    @abstractmethod
    def differences(self, old: Json, new: Json) -> list[str]:
        """Name what differs between two results of `full_json`, as in "2 cards" and "the tiles"."""

    def full_json(self, own: OwnBox) -> Json:
        """Return a box's JSON, with the built-in components under each key that it leaves out."""
        return boxes.built_in(own.box.game) | boxes.to_json(own.box)

    def to_document(self, own: OwnBox) -> Document:
        """Return a new document, which the caller may change."""
        document = self.full_json(own)
        lists = {key: document[key] for key in (self.parts, "categories") if key in document}
        count = sum(map(len, lists.values()))
        is_numbered = len(set(own.numbers)) == len(own.numbers) == count
        numbers = iter(own.numbers if is_numbered else range(1, count + 1))
        return document | {key: {next(numbers): entry for entry in listed} for key, listed in lists.items()}

    def from_document(self, document: Document) -> Json:
        """Return a document as a box's JSON. The document stays as it is."""
        return document | {self.parts: [part for _number, part in sorted(document[self.parts].items())]}

    def edit(self, document: Document, path: str, value: object) -> str | None:
        """Set what is at a path such as "items/3/name". LookupError if the path leads nowhere.

        None removes the value, and an index past a list's end adds it.
        """
        parent: Any = document
        *steps, last = (int(step) if step.isdecimal() else step for step in path.split("/"))
        for step in steps:
            parent = parent[step]
        if value is None:
            del parent[last]
        elif isinstance(parent, list) and isinstance(last, int) and last >= len(parent):
            parent.append(value)
        else:
            parent[last] = value
        return None

    def apply_name(self, document: Document, field: str, name: str, numbers: Iterator[int]) -> str | None:
        """Use the name that was typed into a `deferred_field`, if the game draws any."""
        return None

    def add_lines(self, document: Document, text: str, numbers: Iterator[int]) -> str | None:
        """Add a card or item for each line of text, if the game draws a field for that."""
        return None

    def summary(self, document: Document) -> str:
        """Return a sentence to show when a box with its own cards or items is imported."""
        return ""


def editor_for(own: OwnBox) -> BoxEditor:
    return WITH_BOXES[own.box.game].box_editor


def with_document(own: OwnBox, document: Document) -> OwnBox:
    """Return the box as the document has it. Raises BadBox, or KeyError if it refers to what is gone."""
    editor, usual = editor_for(own), boxes.built_in(own.box.game)
    # Whatever equals the built-in components is left out, so that links stay short.
    data = {k: v for k, v in editor.from_document(document).items() if v not in (usual.get(k), {})}
    box = boxes.read_exact(data, is_draft=True)
    categories = dict(sorted(document.get("categories", {}).items()))
    highest = max(next_number(own, document), next_number(own, editor.to_document(own))) - 1
    numbers = (*sorted(document[editor.parts]), *categories)
    if numbers == tuple(range(1, highest + 1)):  # the default, which need not be stored
        numbers, highest = (), 0
    return replace(own, box=box, categories=tuple(categories.values()), numbers=numbers, last_number=highest)


def next_number(own: OwnBox, document: Document) -> int:
    """Return a number that nothing in this box has ever had."""
    return 1 + max([own.last_number, *document[editor_for(own).parts], *document.get("categories", ())])


class OverwrittenError(Exception):
    """A change cannot be undone, because the same value has been changed again since."""


def reverted(now: Any, before: Any, after: Any) -> Any:
    """Return `now` with the difference between `before` and `after` undone: a three-way merge."""
    if before in (after, now):
        return now
    if now == after:
        return before
    values = now, before, after
    if all(isinstance(value, dict) for value in values):
        merged = {key: reverted(*(value.get(key, _ABSENT) for value in values)) for key in now | before}
        return {key: value for key, value in merged.items() if value is not _ABSENT}
    if all(isinstance(value, list) for value in values) and len(now) == len(before) == len(after):
        return list(map(reverted, now, before, after))
    raise OverwrittenError
