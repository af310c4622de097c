"""What a game uses to define its box format: checks of JSON whose errors name the place and the cause."""

import json
import re
import unicodedata
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple, TypeVar

from trinketry.engine.box import Box
from trinketry.i18n import _

MAX_NAME = 40
MAX_QUOTED = 40  # characters of a wrong value

# Invisible, yet not format characters: a joiner, Hangul fillers, blank Braille and variation selectors.
_INVISIBLE = re.compile("[\u034f\u115f\u1160\u2800\ufe00-\ufe0f]")
_PUNCTUATION = str.maketrans("\u2018\u2019\u02bc\u201c\u201d\u2010\u2013\u2014\u2212", "'''\"\"----")

T = TypeVar("T")
Json = dict[str, Any]


class BoxFormat(NamedTuple):
    """How one game's box is written as JSON."""

    keys: tuple[str, ...]  # those beside format, version, game and name; each may be left out
    built_in: Callable[[], Json]  # a new copy of the built-in components, under those keys
    read: Callable[[Json, bool], Box]  # from the JSON and whether it may be a draft; raises BadBox
    missing: Callable[[Any], list[str]]  # a sentence for each thing that a draft needs to be playable
    place: Callable[[Sequence[str | int]], str]  # names a path into the JSON, as "card 3", or gives ""
    normalise: Callable[[Json], Json] = lambda data: data  # tidies unchecked JSON that a person wrote
    changes_in: Callable[[Any], Json] = lambda _box: {}  # where a later built-in box differs from the first


class BadBox(ValueError):
    """A box cannot be used. The message says why, in the player's language."""

    def __init__(self, cause: str, *, is_newer: bool = False) -> None:
        super().__init__(cause)
        self.is_newer = is_newer


@contextmanager
def at(place: str) -> Iterator[None]:
    """Prefix the place to the message of any BadBox that is raised inside."""
    try:
        yield
    except BadBox as error:
        raise BadBox(f"{place}: {error}", is_newer=error.is_newer) from None


def quoted(value: object) -> str:
    """Quote a value from a file. A word stands bare, and the rest is JSON, so that "1" is not taken for 1."""
    if isinstance(value, str) and value.isprintable() and value[:1].isalpha() and value == value.strip():
        text = value
    else:
        spelt = json.dumps(value, ensure_ascii=False, default=repr, skipkeys=True)[: MAX_QUOTED + 1]
        text = "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in spelt)
    text = text if len(text) <= MAX_QUOTED else text[:MAX_QUOTED] + "…"
    is_right_to_left = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text)
    return f"\u2068{text}\u2069" if is_right_to_left else text


def check_object(value: object, required: Collection[str] = (), optional: Collection[str] = ()) -> Json:
    """Check that a value is an object with all the required keys and no unknown one."""
    if not isinstance(value, dict):
        raise BadBox(_("this must be an object in curly brackets, not {value}", value=quoted(value)))
    for key in value:
        if key not in required and key not in optional:
            cause = _("the key {key} is unknown; the keys here are {keys}")
            raise BadBox(cause.format(key=quoted(key), keys=", ".join([*required, *optional])))
    for key in required:
        if key not in value:
            raise BadBox(_("the key “{key}” is missing", key=key))
    return value


def check_list(value: object, least: int, most: int, subject: str) -> Sequence[Any]:
    """Check a list and its length. Here and below, `subject` says in words what the value is."""
    if not isinstance(value, list | tuple):
        cause = _("{subject} must be a list in square brackets, not {value}")
        raise BadBox(cause.format(subject=subject, value=quoted(value)))
    if least == most != len(value):
        cause = _("{subject} must number {least}, not {count}")
    elif len(value) < least:
        cause = _("{subject} must number at least {least}, not {count}")
    elif len(value) > most:
        cause = _("{subject} can number at most {most}, not {count}")
    else:
        return value
    raise BadBox(cause.format(subject=subject, least=least, most=most, count=len(value)))


def check_int(value: object, least: int, most: int, subject: str) -> int:
    if type(value) is not int or not least <= value <= most:
        cause = _("{subject} must be a whole number from {least} to {most}, not {value}")
        raise BadBox(cause.format(subject=subject, least=least, most=most, value=quoted(value)))
    return value


def check_choice(value: object, choices: Collection[str], subject: str) -> str:
    if not isinstance(value, str) or value not in choices:
        cause = _("{subject} cannot be {value}; choose from {choices}")
        raise BadBox(cause.format(subject=subject, value=quoted(value), choices=", ".join(choices)))
    return value


def check_name(value: object) -> str:
    if not isinstance(value, str):
        raise BadBox(_("a name must be a text, not {value}", value=quoted(value)))
    if not value.strip():
        raise BadBox(_("the name is empty"))
    if len(value) > MAX_NAME:
        raise BadBox(
            _("a name has at most {limit} characters, not {count}", limit=MAX_NAME, count=len(value))
        )
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in value):
        raise BadBox(_("the name has a control character in it"))
    return value


def check_unique(values: Sequence[T], spelt: Sequence[object]) -> tuple[T, ...]:
    """Check that no value is repeated. `spelt` has each as it was written, for the message."""
    for index, value in enumerate(values):
        if value in values[:index]:
            raise BadBox(_("{value} is given twice", value=quoted(spelt[index])))
    return tuple(values)


def look_alike_key(name: str) -> str:
    """Return a key that ignores case, spacing, what is invisible, a full stop, and styles of punctuation."""
    visible = "".join(character for character in name if unicodedata.category(character) != "Cf")
    key = _folded(_INVISIBLE.sub("", _folded(visible)))
    key = " ".join(key.translate(_PUNCTUATION).split())
    return key.rstrip(". ") or key


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold()).strip()
