"""The whole library as one file, and back. docs/formats.md gives the layout."""

import json
import re
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from trinketry import boxes, plain_json
from trinketry.i18n import _
from trinketry.match.errors import BadLink
from trinketry.storage import branches, daily_results, own_boxes
from trinketry.storage.branches import NoRoomError, Outcome
from trinketry.storage.library import GAME_PREFIX, MAX_GAMES, Library
from trinketry.storage.save import Save, UnreadableSaveError
from trinketry.storage.store import LenientStore, read_entry, read_object

FORMAT = "trinketry-library"
VERSION = 1
MAX_BYTES = 10_000_000
MAX_RESULTS = 20_000

_PACKED = (b"PK\x03\x04", b"\x1f\x8b", b"BZh", b"\xfd7zXZ", b"7z\xbc\xaf", b"\x28\xb5\x2f\xfd")


class BadBackupError(ValueError):
    """A file that cannot be imported. Its text names the cause, in the player's language."""


def export(library: Library) -> str:
    results = daily_results.every(library.store)
    archive: dict[str, object] = {
        "format": FORMAT,
        "version": VERSION,
        "games": [save.to_json() for save in library.saves()],
        "daily": {name: result.to_json() for name, result in sorted(results.items())},
        "unreadable": {key: library.store.get(GAME_PREFIX + key) for key in library.unreadable()},
    }
    if own := own_boxes.every(library.store):
        archive["boxes"] = list(map(boxes.written, own.values()))
    return json.dumps(archive, separators=(",", ":")) + "\n"


def too_large_message() -> str:
    return _("That file is too large to be a library. The limit is {limit} MB.", limit=MAX_BYTES // 10**6)


@dataclass
class Importing:
    """A file on its way in. Each game is replayed to check it, so they are taken a few at a time."""

    waiting: list[object]
    results: Counter[str]  # how the daily results and the boxes fared
    counts: Counter[str] = field(default_factory=Counter)  # how those taken so far have fared

    def progress(self) -> tuple[int, int]:
        return self.counts.total(), self.counts.total() + len(self.waiting)

    def take(self, library: Library, games: int) -> None:
        taken, self.waiting = self.waiting[:games], self.waiting[games:]
        self.counts.update(_import_game(library, entry) for entry in taken)


def start_import(library: Library, data: bytes) -> Importing:
    """Merge a file's daily results in, and line up its games. BadBackupError changes nothing."""
    archive = _parse(data)
    results, set_aside = (_mapping(archive.get(part)) for part in ("daily", "unreadable"))
    if len(archive["games"]) + len(set_aside) > MAX_GAMES:
        raise BadBackupError(_("That file has too many games. The limit is {limit}.", limit=f"{MAX_GAMES:,}"))
    if len(results) > MAX_RESULTS:
        raise BadBackupError(
            _("That file has too many daily results. The limit is {limit}.", limit=f"{MAX_RESULTS:,}")
        )
    fates = Counter(_import_result(library.store, name, entry) for name, entry in results.items())
    listed = archive["boxes"] if isinstance(archive.get("boxes"), list) else []
    fates.update(_import_box(library.store, entry) for entry in listed[: own_boxes.MAX_BOXES])
    fates.update(["box unread"] * len(listed[own_boxes.MAX_BOXES :]))
    # What the exporting version could not read, this one may.
    others = [read_entry(text) if isinstance(text, str) else None for text in set_aside.values()]
    return Importing([*archive["games"], *others], fates)


def _mapping(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _parse(data: bytes) -> dict[str, Any]:
    if len(data) > MAX_BYTES:
        raise BadBackupError(too_large_message())
    if data.startswith(_PACKED):
        raise BadBackupError(_("That file is compressed. Unpack it, and import the file inside."))
    # Everything that matters is ASCII, so a stray byte from another encoding need not stop the import.
    text = plain_json.decoded(data)
    if not text:
        raise BadBackupError(_("There is nothing to import: that is empty."))
    archive = read_object(text)
    if archive is None and FORMAT in text:
        raise BadBackupError(_("That library file is damaged or cut short. Export it again."))
    if archive is None or archive.get("format") != FORMAT:
        raise BadBackupError(_("That is not a Trinketry library. Use what Export, Copy or Send made."))
    if type(archive.get("version")) is int and archive["version"] > VERSION:
        raise BadBackupError(_("That file was made by a newer version of Trinketry. Update, and try again."))
    if archive.get("version") != VERSION or not isinstance(archive.get("games"), list):
        raise BadBackupError(_("That library file is damaged or cut short. Export it again."))
    return archive


def _import_box(store: LenientStore, entry: object) -> str:
    try:
        box = boxes.read(entry)
    except boxes.BadBox:
        return "box unread"
    if box in own_boxes.every(store).values():
        return "box known"
    return "box added" if own_boxes.add(store, box) else "box unread"


def _import_result(store: LenientStore, name: str, entry: object) -> str:
    theirs = daily_results.Result.from_json(entry)
    if theirs is None or not re.fullmatch(r"[a-z]{1,40}/\d{4}-\d\d-\d\d", name, re.ASCII):
        return "result unread"
    ours = daily_results.get(store, name)
    if ours is None:
        daily_results.put(store, name, theirs)
    elif ours.score is None and theirs.score is not None:
        daily_results.put(store, name, theirs._replace(assisted=theirs.assisted or ours.assisted))
    else:
        return "result known"
    return "result added"


def _import_game(library: Library, entry: object) -> str:
    try:
        merged = branches.add(library, *Save.replayed(entry))
    except UnreadableSaveError as error:
        return "newer" if error.newer else "damaged"
    except BadLink as error:
        return "newer" if error.reason == "newer" else "damaged"
    except NoRoomError:
        return "branched" if library.room() > 0 else "unplaced"
    if merged.outcome in (Outcome.SAME, Outcome.OLDER):
        return "known"
    if merged.outcome in (Outcome.LATER, Outcome.COMBINED):
        return "updated"
    if merged.save.key in library.unsaved and library.trouble and not library.trouble.blocked:
        library.remove(merged.save.key)  # it would be gone on the next visit, and the file still has it
        return "unstored"
    return "added"
