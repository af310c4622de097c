"""Controls that change a box."""

from collections.abc import Iterable, Sequence
from typing import Any

from trinketry import plain_json
from trinketry.app import wire
from trinketry.app.messages import EditBox
from trinketry.boxes.reading import MAX_NAME
from trinketry.views.html import Element, Node, input_element, label, option, select, span
from trinketry.views.widgets import action

Choices = Iterable[tuple[str, object]]  # a label, and the value that it sets


def _id(path: str, extra: str = "") -> str:
    return "-".join(filter(None, ["edit", *path.split("/"), extra]))


def setter(text: Node, path: str, value: object, style: str = "", **attributes: Any) -> Element:
    return action(text, EditBox(path, plain_json.write(value)), style, **attributes)


def typing_into(path: str) -> str:
    return wire.opening(EditBox, path, "text")


def name_field(title: str, path: str, name: str) -> Element:
    field = input_element(
        id=_id(path),
        type="text",
        value=name,
        maxlength=MAX_NAME,
        autocomplete="off",
        data_field=typing_into(path),
    )
    return label(".field")[span[title], field]


def menu(path: str, choices: Choices, current: object, extra: str = "", **attributes: Any) -> Element:
    """`extra` tells apart several menus for one path."""
    return select(id=_id(path, extra), data_field=wire.opening(EditBox, path), **attributes)[
        (option(value=plain_json.write(value), selected=value == current)[text] for text, value in choices)
    ]


def menu_field(title: str, path: str, choices: Choices, current: object, extra: str = "") -> Element:
    return label(".field")[span[title], menu(path, choices, current, extra)]


def numbers(values: Sequence[int]) -> Choices:
    return [(str(value), value) for value in values]
