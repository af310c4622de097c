"""Reading a box's JSON, with a refusal that names the place and the cause."""

import json
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from trinketry.i18n import _

MAX_NAME = 40
SHOWN = 40  # characters of a wrong value

T = TypeVar("T")


class BadBox(ValueError):
    """Its text is in the player's language."""

    def __init__(self, cause: str, *, is_newer: bool = False) -> None:
        super().__init__(cause)
        self.is_newer = is_newer


@contextmanager
def at(place: str) -> Iterator[None]:
    """Whatever is refused inside is refused at this place."""
    try:
        yield
    except BadBox as error:
        raise BadBox(f"{place}: {error}", is_newer=error.is_newer) from None


def shown(value: object) -> str:
    """Quote a value from a file. A word stands bare, and the rest is JSON, so that "1" is not taken for 1."""
    if isinstance(value, str) and value.isprintable() and value[:1].isalpha() and value == value.strip():
        text = value
    else:
        spelt = json.dumps(value, ensure_ascii=False, default=repr, skipkeys=True)[: SHOWN + 1]
        text = "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in spelt)
    text = text if len(text) <= SHOWN else text[:SHOWN] + "…"
    is_right_to_left = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text)
    return f"\u2068{text}\u2069" if is_right_to_left else text


def table(value: object, required: Collection[str] = (), optional: Collection[str] = ()) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise BadBox(_("this must be an object in curly brackets, not {value}", value=shown(value)))
    for key in value:
        if key not in required and key not in optional:
            raise BadBox(
                _(
                    "the key {key} is unknown; the keys here are {keys}",
                    key=shown(key),
                    keys=", ".join([*required, *optional]),
                )
            )
    for key in required:
        if key not in value:
            raise BadBox(_("the key “{key}” is missing", key=key))
    return value


def entries(value: object, least: int, most: int, subject: str) -> Sequence[Any]:
    """Check a list and its length. Here and below, `subject` says in words what the value is."""
    if not isinstance(value, list | tuple):
        cause = _(
            "{subject} must be a list in square brackets, not {value}", subject=subject, value=shown(value)
        )
    elif least == most != len(value):
        cause = _(
            "{subject} must number {least}, not {count}", subject=subject, least=least, count=len(value)
        )
    elif len(value) < least:
        cause = _(
            "{subject} must number at least {least}, not {count}",
            subject=subject,
            least=least,
            count=len(value),
        )
    elif len(value) > most:
        cause = _(
            "{subject} can number at most {most}, not {count}", subject=subject, most=most, count=len(value)
        )
    else:
        return value
    raise BadBox(cause)


def whole(value: object, least: int, most: int, subject: str) -> int:
    if type(value) is not int or not least <= value <= most:
        raise BadBox(
            _(
                "{subject} must be a whole number from {least} to {most}, not {value}",
                subject=subject,
                least=least,
                most=most,
                value=shown(value),
            )
        )
    return value


def one_of(value: object, choices: Collection[str], subject: str) -> str:
    if not isinstance(value, str) or value not in choices:
        raise BadBox(
            _(
                "{subject} cannot be {value}; choose from {choices}",
                subject=subject,
                value=shown(value),
                choices=", ".join(choices),
            )
        )
    return value


def name(value: object) -> str:
    if not isinstance(value, str):
        raise BadBox(_("a name must be a text, not {value}", value=shown(value)))
    if not value.strip():
        raise BadBox(_("the name is empty"))
    if len(value) > MAX_NAME:
        raise BadBox(
            _("a name has at most {limit} characters, not {count}", limit=MAX_NAME, count=len(value))
        )
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in value):
        raise BadBox(_("the name has a control character in it"))
    return value


def once_each(values: Sequence[T], spelt: Sequence[object]) -> tuple[T, ...]:
    """`spelt` has each value as it was written."""
    for index, value in enumerate(values):
        if value in values[:index]:
            raise BadBox(_("{value} is given twice", value=shown(spelt[index])))
    return tuple(values)
