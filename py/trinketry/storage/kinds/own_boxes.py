"""The boxes that this device keeps, drafts among them. A game in play has its own copy of its box."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from trinketry.engine import boxes
from trinketry.engine.box import Box
from trinketry.engine.record import isolated, new_id
from trinketry.i18n import N_, _, ngettext
from trinketry.storage.collection import Storage
from trinketry.storage.kind import Export, Json, Kind, UnreadableError, fits, is_text

MAX_BOXES = 100


@dataclass(frozen=True)
class OwnBox:
    """A box, and what its editor keeps beside it. Only the box itself goes into links and games."""

    box: Box
    categories: tuple[str, ...] = ()  # once it is edited, all of them, with those that no item has yet
    typed: Mapping[str, str] = field(default_factory=dict)  # by field, text that is not yet in the box
    # Each card or item, and then each category, has a number that stays with it. With none, count from 1.
    numbers: tuple[int, ...] = field(default=(), compare=False)
    last_number: int = field(default=0, compare=False)  # the highest ever given, so that none is reused
    added: int = field(default=0, compare=False)  # when it came, if a box of its name was here already

    @property
    def name(self) -> str:
        return self.box.name

    @property
    def is_draft(self) -> bool:
        return bool(boxes.missing(self.box))


def entries(store: Storage) -> dict[str, OwnBox]:
    """Return the readable boxes and drafts by their keys, in order of name and then of age."""
    found = store[BOXES].every()
    return {
        key: found[key] for key in sorted(found, key=lambda k: (found[k].name.casefold(), found[k].added, k))
    }


def every(store: Storage) -> dict[str, Box]:
    """Return the boxes that can be played, in the same order."""
    return {key: own.box for key, own in entries(store).items() if not own.is_draft}


def get(store: Storage, key: str) -> Box | None:
    """Return a box if it is here and can be played."""
    own = store[BOXES].get(key)
    return own.box if own and not own.is_draft else None


def key_of(store: Storage, box: Box) -> str | None:
    return next((key for key, own in store[BOXES].every().items() if own.box == box), None)


def _box(data: object, *, is_draft: bool) -> Box:
    try:
        return boxes.read_exact(data, is_draft=is_draft)
    except boxes.BadBox as error:
        raise UnreadableError(str(error), newer=error.is_newer) from None


def _with_editor_fields(box: Box, editor: Json) -> OwnBox:
    work: Json = {"categories": [], "typed": {}, "added": 0, **editor}
    if not fits(work, {"categories": [str], "typed": {is_text: str}, "added": int}):
        raise UnreadableError
    return OwnBox(box, tuple(work["categories"]), work["typed"], added=work["added"])


def _editor_fields(own: OwnBox) -> Json:
    return {"categories": list(own.categories), "typed": dict(own.typed), "added": own.added}


def _read(_id: str, data: Json) -> OwnBox:
    editor = {"numbers": [], "last_number": 0} | data.get("editor", {})
    if not fits(editor, {"numbers": [int], "last_number": int}):
        raise UnreadableError
    own = _with_editor_fields(_box(data["box"], is_draft=True), editor)
    return replace(own, numbers=tuple(editor["numbers"]), last_number=editor["last_number"])


def _write(own: OwnBox) -> Json:
    numbers = {"numbers": list(own.numbers), "last_number": own.last_number}
    return {"box": boxes.to_json(own.box), "editor": _editor_fields(own) | numbers}


def _is_in_progress(own: OwnBox) -> bool:
    """Whether it holds work that a box's file would leave out."""
    return own.is_draft or bool(own.typed) or len(own.categories) > len(own.box.categories)


def _exported(own: OwnBox) -> Json:
    """Return the box as its file would be, with `editor` only if that has something to add."""
    return boxes.to_json(own.box) | (
        {"editor": _editor_fields(own)} if _is_in_progress(own) or own.added else {}
    )


def _key_for(store: Storage, imported: OwnBox) -> str:
    """Return the key of the box here that has all that an imported one has, or else a new key."""
    has_work = _is_in_progress(imported)
    twins = (
        key
        for key, own in store[BOXES].every().items()
        if (own == imported if has_work else own.box == imported.box)
    )
    return next(twins, None) or new_id()


def _imported(data: Any) -> OwnBox:
    if not (isinstance(data, dict) and "editor" in data):
        return OwnBox(_box(data, is_draft=False))
    if not isinstance(data["editor"], dict):
        raise UnreadableError
    return _with_editor_fields(
        _box({k: v for k, v in data.items() if k != "editor"}, is_draft=True), data["editor"]
    )


BOXES = Kind[OwnBox](
    "box",
    N_("boxes"),
    _read,
    _write,
    version=2,
    limit=MAX_BOXES,
    title=lambda own: _("The box {name}", name=isolated(own.name)),
    export=Export(
        "boxes",
        lambda n: ngettext("{n} box", "{n} boxes", n),
        find_id=_key_for,
        write=_exported,
        read=_imported,
    ),
)
