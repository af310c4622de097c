"""The whole library as one file, and back. docs/formats.md gives the layout."""

import json
import re
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from trinketry import boxes, plain_json
from trinketry.i18n import _
from trinketry.match.errors import BadLink
from trinketry.match.record import looks
from trinketry.storage import branches, daily_results, own_boxes, people, puzzle_progress
from trinketry.storage.branches import NoRoomError, Outcome
from trinketry.storage.library import GAME_PREFIX, MAX_GAMES, Library
from trinketry.storage.puzzle_progress import Progress
from trinketry.storage.results import GameResult
from trinketry.storage.save import Save, UnreadableSaveError
from trinketry.storage.store import LenientStore, read_entry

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
    archive |= {part: entries for part, entries in _record(library).items() if entries}
    return json.dumps(archive, separators=(",", ":")) + "\n"


def _record(library: Library) -> dict[str, object]:
    """Another device may have another owner, so ours is named if they have a name."""
    library.results.take_in(library.saves())
    known, results = people.load(library.store), {}
    owner = known.entries.get(known.meant_by(people.OWNER), people.Person("", 0))
    for game_id, result in library.results.every().items():
        seats = list(result.seats)
        if len(result.mine) == 1 and not looks(seats[result.mine[0]].name):
            seats[result.mine[0]] = seats[result.mine[0]]._replace(name=owner.name)
        results[game_id] = result._replace(seats=tuple(seats)).to_json()
    progress = puzzle_progress.every(library.store).items()
    return {
        "results": results,
        "people": known.entries and people.written(known.entries),
        "puzzles": {key: entry.renamed(known.meant_by).to_json() for key, entry in progress},
    }


def too_large_message() -> str:
    return _("That file is too large to be a library. The limit is {limit} MB.", limit=MAX_BYTES // 10**6)


@dataclass
class Importing:
    """A file on its way in. Each game is replayed to check it, so they are taken a few at a time."""

    waiting: list[object]
    results: Counter[str]  # how all but the games fared
    new_results: set[str]  # the ids of the games that had none here
    counts: Counter[str] = field(default_factory=Counter)  # how those taken so far have fared

    def progress(self) -> tuple[int, int]:
        return self.counts.total(), self.counts.total() + len(self.waiting)

    def fates(self, library: Library) -> Counter[str]:
        """A result is worth a mention only if it came without its game."""
        alone = self.new_results - {save.game_id for save in library.saves()}
        return self.counts + self.results + Counter({"record added": len(alone)})

    def take(self, library: Library, games: int) -> None:
        taken, self.waiting = self.waiting[:games], self.waiting[games:]
        self.counts.update(_import_game(library, entry) for entry in taken)


def start_import(library: Library, data: bytes) -> Importing:
    """Merge all but a file's games in, and line those up. BadBackupError changes nothing."""
    archive = _parse(data)
    results, set_aside = (_mapping(archive.get(part)) for part in ("daily", "unreadable"))
    if len(archive["games"]) + len(set_aside) > MAX_GAMES:
        raise BadBackupError(_("That file has too many games. The limit is {limit}.", limit=f"{MAX_GAMES:,}"))
    if len(results) > MAX_RESULTS:
        raise BadBackupError(
            _("That file has too many daily results. The limit is {limit}.", limit=f"{MAX_RESULTS:,}")
        )
    if max(len(_mapping(archive.get(part))) for part in ("results", "puzzles")) > MAX_RESULTS:
        raise BadBackupError(
            _("That file has too many results or puzzles. The limit is {limit}.", limit=f"{MAX_RESULTS:,}")
        )
    fates = Counter(_import_result(library.store, name, entry) for name, entry in results.items())
    new_results = _import_record(library, archive, fates)
    listed = archive["boxes"] if isinstance(archive.get("boxes"), list) else []
    fates.update(_import_box(library.store, entry) for entry in listed[: own_boxes.MAX_BOXES])
    fates.update(["box unread"] * len(listed[own_boxes.MAX_BOXES :]))
    # What the exporting version could not read, this one may.
    others = [read_entry(text) if isinstance(text, str) else None for text in set_aside.values()]
    return Importing([*archive["games"], *others], fates, new_results)


def _mapping(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _parse(data: bytes) -> dict[str, Any]:
    if len(data) > MAX_BYTES:
        raise BadBackupError(too_large_message())
    if data.startswith(_PACKED):
        raise BadBackupError(_("That file is compressed. Unpack it, and import the file inside."))
    try:
        archive = plain_json.parse_pasted(data)
    except plain_json.BadJson as error:
        raise BadBackupError(_("That cannot be imported: {cause}.", cause=error)) from None
    if not isinstance(archive, dict) or archive.get("format") != FORMAT:
        raise BadBackupError(_("That is not a Trinketry library. Use what Export, Copy or Send made."))
    if type(archive.get("version")) is int and archive["version"] > VERSION:
        raise BadBackupError(_("That file was made by a newer version of Trinketry. Update, and try again."))
    if archive.get("version") != VERSION or not isinstance(archive.get("games"), list):
        raise BadBackupError(_("That library file is damaged or cut short. Export it again."))
    return archive


def _import_record(library: Library, archive: dict[str, Any], fates: Counter[str]) -> set[str]:
    """This comes before the games, so that a first result stands against a game that was taken back."""
    store = library.store
    library.results.take_in(library.saves())
    people.merge(store, people.read(archive.get("people")))
    listed = _mapping(archive.get("results"))
    results = {key: GameResult.from_json(entry) for key, entry in listed.items() if _is_id(key, 12)}
    sound = {key: result for key, result in results.items() if result}
    added, fates["record unread"] = library.results.merge(sound), len(listed) - len(sound)
    meant_by = people.load(store).meant_by
    for key, entry in _mapping(archive.get("puzzles")).items():
        if _is_id(key, 8) and (progress := Progress.from_json(key, entry)):
            fates["puzzle added"] += puzzle_progress.add(store, key, progress, meant_by)
        else:
            fates["record unread"] += 1
    puzzle_progress.drop_oldest(store)
    return added


def _is_id(key: str, digits: int) -> bool:
    return len(key) == digits and not key.strip("0123456789abcdef")


def _import_box(store: LenientStore, entry: object) -> str:
    try:
        box = boxes.read_exact(entry)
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
