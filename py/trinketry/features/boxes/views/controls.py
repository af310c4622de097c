"""Controls that change a box."""

from collections.abc import Iterable, Sequence
from typing import Any

from trinketry import plain_json
from trinketry.app import wire
from trinketry.features.boxes.document import OpenBox
from trinketry.features.boxes.messages import BoxCommand, EditBox, EditText, TypeInBox
from trinketry.i18n import _
from trinketry.ui.html import Element, Node, label, option, select, span
from trinketry.ui.widgets import action, name_input

Choices = Iterable[tuple[str, object]]  # a label, and the value that it sets


def _id(path: str, extra: str = "") -> str:
    return "-".join(filter(None, ["edit", *path.split("/"), extra]))


def set_button(text: Node, path: str, value: object, style: str = "", **attributes: Any) -> Element:
    """Make a button that sets what is at a path to a value."""
    return action(text, EditBox(path, plain_json.write(value)), style, **attributes)


def name_field(editing: OpenBox, path: str, name: str) -> Element:
    """Make a field that changes the box at each keystroke."""
    field = name_input(name, wire.prefix(EditText, path), id=_id(path), dir="auto", data_reset=editing.resets)
    return label(".field")[span[_("Name")], field]


def deferred_field(editing: OpenBox, field: str, text: str = "", **attributes: Any) -> Element:
    """Make a field whose text is stored as typed, and goes into the box at Enter or any other action."""
    return name_input(
        editing.own.typed.get(field, text),
        wire.prefix(TypeInBox, field),
        id=_id(field),
        dir="auto",
        data_reset=editing.resets,
        data_enter=wire.write(BoxCommand.APPLY_TYPED),
        **attributes,
    )


def menu(path: str, choices: Choices, current: object, extra: str = "", **attributes: Any) -> Element:
    """Make a menu that sets what is at a path. `extra` tells apart several menus for one path."""
    return select(id=_id(path, extra), data_field=wire.prefix(EditBox, path), **attributes)[
        (option(value=plain_json.write(value), selected=value == current)[text] for text, value in choices)
    ]


def menu_field(title: str, path: str, choices: Choices, current: object, extra: str = "") -> Element:
    return label(".field")[span[title], menu(path, choices, current, extra)]


def numbers(values: Sequence[int]) -> Choices:
    return [(str(value), value) for value in values]
