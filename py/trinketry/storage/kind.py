"""`Kind`, which describes one kind of stored entry, and `fits`, which checks the shape of its JSON."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from trinketry.engine.record import fits_a_name
from trinketry.plain_json import LARGEST_NUMBER
from trinketry.storage.store import PREFIX

T = TypeVar("T")
Json = dict[str, Any]


class UnreadableError(ValueError):
    """An entry is damaged, or was written by a newer version. Any `cause` is in the player's language."""

    def __init__(self, cause: str = "", *, newer: bool = False) -> None:
        super().__init__(cause or ("written by a newer version" if newer else "damaged"))
        self.cause, self.newer = cause, newer


@dataclass(frozen=True)
class Export(Generic[T]):
    """How a kind is exported. `find_id`, `prepare` and `after_import` are given the `Storage`."""

    section: str
    counted: Callable[[int], str]  # as in "3 games"
    id_pattern: str = ""  # The section is an object with such keys. Without one, it is a list.
    find_id: Callable[[Any, T], str] | None = None  # for a list: the id that an entry has here
    prepare: Callable[[Any, T], T] | None = None  # alters a value for export
    write: Callable[[T], Json] | None = None  # where the kind has a file format of its own
    read: Callable[[Any], T] | None = None
    with_ids: Callable[[T, Callable[[str], str]], T] | None = None  # changes the file's people's ids to ours
    after_import: Callable[[Any], None] | None = None


@dataclass(frozen=True, eq=False)
class Kind(Generic[T]):
    """One kind of entry: JSON objects under `trinketry:NAME:ID`, or `trinketry:NAME` for a single one."""

    name: str
    label: str  # untranslated, for "Not saved: games, settings"
    read: Callable[[str, Json], T]  # from an id and its JSON; may raise LookupError, TypeError or ValueError
    write: Callable[[T], Json]
    version: int = 1  # the one that is written; `read` is given this and all earlier ones
    is_single: bool = False
    optional: tuple[str, ...] = ()  # the fields that `write` may leave out
    limit: int = 20_000
    merge: Callable[[T, T], T] | None = None  # ours and theirs; without it, the later write stands
    export: Export[T] | None = None
    title: Callable[[T], str] | None = None  # how an entry is listed among the recently deleted
    keeps_damaged: bool = False  # A damaged entry may be worth mending, so no write replaces it.

    def key(self, entry_id: str = "") -> str:
        return PREFIX + self.name + ("" if self.is_single else f":{entry_id}")

    def id_in(self, key: str) -> str | None:
        """Return the id in a storage key, or None if the key is another kind's."""
        entry_id = key.removeprefix(self.key())
        return entry_id if key == self.key(entry_id) else None

    def from_json(self, entry_id: str, data: object) -> T:
        """Check an entry's version and shape, and return its value. Raises UnreadableError."""
        if not isinstance(data, dict) or type(version := data.get("version")) is not int or version < 1:
            raise UnreadableError
        if version > self.version:
            raise UnreadableError(newer=True)
        try:
            return self.read(entry_id, data)
        except UnreadableError:
            raise
        except (AttributeError, LookupError, OverflowError, TypeError, ValueError):
            raise UnreadableError from None

    def to_json(self, value: T, replaced: Mapping[str, Any] = {}) -> Json:
        """Return an entry's JSON, with any fields of the `replaced` one that this version does not know."""
        data = {"version": self.version, **self.write(value)}
        return data | {k: v for k, v in replaced.items() if k not in data and k not in self.optional}


def fits(value: Any, shape: Any) -> bool:
    """Whether a value has a shape: a type, a test, `[shape]`, `{field: shape}` or `{test: shape}`."""
    if shape is int or shape is float:
        return type(value) in (int, shape) and 0 <= value <= LARGEST_NUMBER
    if isinstance(shape, type):
        return type(value) is shape
    if isinstance(shape, list):
        return isinstance(value, list) and all(fits(item, shape[0]) for item in value)
    if not isinstance(shape, dict):
        return bool(shape(value))
    if not isinstance(value, dict):
        return False
    return all(
        name in value and fits(value[name], inner)
        if isinstance(name, str)
        else all(fits(key, name) and fits(item, inner) for key, item in value.items())
        for name, inner in shape.items()
    )


def like(pattern: str) -> Callable[[object], object]:
    """Return the shape of a string that matches a regular expression."""
    return lambda value: isinstance(value, str) and re.fullmatch(pattern, value)


def is_ids(value: Any, seats: int) -> bool:
    """Whether this is a list with a person's id or None for each seat, or an empty list."""
    is_sized = isinstance(value, list | tuple) and len(value) in (0, seats)
    return is_sized and all(key is None or is_text(key) for key in value)


def is_text(value: object) -> bool:
    """Whether this is a string with only characters that can be shown and stored."""
    return isinstance(value, str) and all(map(fits_a_name, value))
