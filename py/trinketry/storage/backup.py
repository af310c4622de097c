"""The export file: every exported kind as one JSON object, and back. docs/formats.md gives the layout."""

import json
import re
from collections import Counter, deque
from collections.abc import Iterator, Mapping
from enum import Enum, auto
from hashlib import sha256
from typing import Any, NamedTuple

from trinketry.engine.errors import BadLink
from trinketry.engine.record import is_name
from trinketry.i18n import _
from trinketry.online.membership import Membership
from trinketry.storage import branches
from trinketry.storage.branches import NoRoomError, Outcome
from trinketry.storage.collection import Refusal, Storage
from trinketry.storage.kind import Export, Json, Kind, UnreadableError
from trinketry.storage.kinds import people
from trinketry.storage.kinds.save import SAVES, Save
from trinketry.storage.library import Library
from trinketry.storage.registry import KINDS
from trinketry.storage.store import read_entry, write_object

FORMAT = "trinketry-library"
VERSION = 1
MAX_BYTES = 25_000_000  # The file repeats a box in every game that uses it, so it can outgrow storage.
GAMES_AT_A_TIME, OTHERS_AT_A_TIME = 10, 200  # Each game is replayed to check it.

EXPORTED = {kind: kind.export for kind in KINDS if kind.export}


class BadBackupError(ValueError):
    """A file that cannot be imported. Its text names the cause, in the player's language."""


def has_anything(store: Storage) -> bool:
    """Whether an export would hold anything."""
    return any(store[kind].every() or store[kind].unreadable() for kind in reversed(EXPORTED))


def export(library: Library) -> str:
    library.add_missing_results()
    store = library.store
    archive: Json = {"format": FORMAT, "version": VERSION, "owner": people.owner_id(store), "games": []}
    unreadable: dict[str, str | None] = {}
    for kind, how in EXPORTED.items():
        entries = {key: _written(store, kind, how, key) for key in sorted(store[kind].every())}
        if entries:
            listed = entries if how.id_pattern else list(entries.values())
            archive[how.section] = entries[""] if kind.is_single else listed
        prefix = "" if kind is SAVES else f"{kind.name}:"
        unreadable |= {
            prefix + key: _without_secret(store[kind].text(key) or "") for key in store[kind].unreadable()
        }
    return write_object(archive | {"unreadable": unreadable}) + "\n"


def _without_secret(text: str) -> str:
    """Blank any online table's secret in a stored text that cannot be parsed."""
    return re.sub(r'("secret":\s*")[0-9a-f]+', r"\1", text)


def _written(store: Storage, kind: Kind[Any], how: Export[Any], key: str) -> Json:
    value = store[kind].every()[key]
    value = how.prepare(store, value) if how.prepare else value
    return how.write(value) if how.write else kind.to_json(value, read_entry(store[kind].text(key)) or {})


class Fate(Enum):
    """What became of an entry in a file."""

    ADDED = auto()
    UPDATED = auto()
    KNOWN = auto()
    HELD = auto()  # in memory only, because storage is blocked
    STORAGE_FULL = auto()
    OVER_LIMIT = auto()
    TOO_MANY_BRANCHES = auto()
    OCCUPIED = auto()  # by an entry here that this version cannot read
    NEWER = auto()
    DAMAGED = auto()


_REFUSED = {Refusal.BLOCKED: Fate.HELD, Refusal.FULL: Fate.STORAGE_FULL, Refusal.OCCUPIED: Fate.OCCUPIED}


class Entry(NamedTuple):
    """One entry of a file, not yet checked."""

    kind: Kind[Any]
    place: int  # in its section, from 1
    key: str  # empty if the file gives none
    data: object
    ids: Mapping[str, str]  # for the people whose id in the file is not the one that they have here
    is_as_stored: bool = False  # The exporting device could not read it, and passed it on as it was.

    def id_here(self, person: str) -> str:
        return self.ids.get(person, person)


class Importer:
    """Imports files a few entries at a time, so that the page stays responsive."""

    def __init__(self) -> None:
        self.waiting: deque[Entry] = deque()
        self.fates: Counter[tuple[Fate, Kind[Any]]] = Counter()
        self.owner = ""  # the id of whoever made the latest file
        self.seats: dict[str, str] = {}  # in an older file: the device that sat at each online game
        self.damaged: list[tuple[Entry, str]] = []  # each with its cause, if more is known

    def add(self, store: Storage, archive: Json) -> None:
        """Queue the entries of a parsed file. BadBackupError changes nothing."""
        if type(archive.get("version")) is int and archive["version"] > VERSION:
            raise BadBackupError(
                _("That file was made by a newer version of Trinketry. Update, and try again.")
            )
        if archive.get("version") != VERSION or not isinstance(archive.get("games"), list):
            raise BadBackupError(_("That library file is damaged or cut short. Export it again."))
        theirs, ours = _owner_of(archive), people.load(store).owner_id
        ids: dict[str, str] = {}
        if theirs != ours:
            ids = {people.OWNER: theirs, ours: people.OWNER} if ours else {people.OWNER: theirs}
        self.waiting += [entry for kind in EXPORTED for entry in _entries(archive, kind, ids)]
        self.owner = theirs

    def progress(self) -> tuple[int, int]:
        """Return how many games have been taken, and of how many."""
        done = sum(count for (_fate, kind), count in self.fates.items() if kind is SAVES)
        return done, done + sum(entry.kind is SAVES for entry in self.waiting)

    def take_some(self, library: Library) -> None:
        """Import the next few entries. What does not fit is left out, since the file still has it."""
        work, store = 0, library.store
        while self.waiting and work < OTHERS_AT_A_TIME:
            entry = self.waiting.popleft()
            work += OTHERS_AT_A_TIME // GAMES_AT_A_TIME if entry.kind is SAVES else 1
            with store.dropping_what_does_not_fit():
                self.fates[self._take(library, entry), entry.kind] += 1
                finish = EXPORTED[entry.kind].after_import
                if finish and not (self.waiting and self.waiting[0].kind is entry.kind):
                    finish(store)

    def _take(self, library: Library, entry: Entry) -> Fate:
        collection = library.store[entry.kind]
        try:
            is_game = entry.kind is SAVES
            fate, key = _add_game(library, entry, self.seats) if is_game else _add(library.store, entry)
        except UnreadableError as error:
            if error.newer:
                return Fate.NEWER
            self.damaged.append((entry, error.cause))
            return Fate.DAMAGED
        except NoRoomError:
            return Fate.TOO_MANY_BRANCHES if collection.room() > 0 else Fate.OVER_LIMIT
        if fate is Fate.KNOWN or key not in collection.unsaved:
            return fate
        return _REFUSED[collection.unsaved[key].refusal]


def _owner_of(archive: Json) -> str:
    """Return the id of a file's owner. A file that gives none gets one that is the same at each import."""
    if is_name(owner := archive.get("owner")) and owner:
        return str(owner)
    return sha256(json.dumps(archive, sort_keys=True).encode()).hexdigest()[:16]


def _entries(archive: Json, kind: Kind[Any], ids: Mapping[str, str]) -> list[Entry]:
    how = EXPORTED[kind]
    section = archive.get(how.section)
    found: list[tuple[str, object]]
    if section is None:
        found = []
    elif how.id_pattern and isinstance(section, dict):
        found = list(section.items())
    elif isinstance(section, list) and not (how.id_pattern or kind.is_single):
        found = [("", data) for data in section]
    else:
        found = [("", section)]  # the only entry; or, if the kind has many, a damaged one
    passed_on = list(_unreadable_in(archive, kind))
    if (count := len(found) + len(passed_on)) > kind.limit:
        text = _("That file has {things}. The limit is {limit}.")
        raise BadBackupError(text.format(things=how.counted(count), limit=f"{kind.limit:,}"))
    entries = [Entry(kind, place, key, data, ids) for place, (key, data) in enumerate(found, 1)]
    for place, (key, text) in enumerate(passed_on, len(found) + 1):
        entries.append(
            Entry(kind, place, key, read_entry(text) if isinstance(text, str) else None, ids, True)
        )
    return entries


def _unreadable_in(archive: Json, kind: Kind[Any]) -> Iterator[tuple[str, Any]]:
    """Yield the stored texts that the exporting version could not read, since this one may."""
    texts, owners = archive.get("unreadable"), {other.name: other for other in EXPORTED}
    for name, text in texts.items() if isinstance(texts, dict) else ():
        kind_name, _colon, key = name.partition(":")
        if owners.get(kind_name, SAVES) is kind:
            yield key, text


def _add(store: Storage, entry: Entry) -> tuple[Fate, str]:
    """Merge an entry into its collection. Returns what it was to the collection, and its id there."""
    kind, how, key = entry.kind, EXPORTED[entry.kind], entry.key
    if how.id_pattern and not re.fullmatch(how.id_pattern, key):
        raise UnreadableError
    own_format = None if entry.is_as_stored else how.read
    theirs = own_format(entry.data) if own_format else kind.from_json(key, entry.data)
    theirs = how.with_ids(theirs, entry.id_here) if how.with_ids else theirs
    key = how.find_id(store, theirs) if how.find_id else key
    ours = store[kind].get(key)
    if ours is None and not store[kind].has(key) and store[kind].room() <= 0:
        return Fate.OVER_LIMIT, key
    merged = theirs if ours is None else kind.merge(ours, theirs) if kind.merge else ours
    if merged == ours:
        return Fate.KNOWN, key
    store[kind].put(key, merged, entry.data if isinstance(entry.data, dict) and not own_format else {})
    return Fate.ADDED if ours is None else Fate.UPDATED, key


def _add_game(library: Library, entry: Entry, seats: dict[str, str]) -> tuple[Fate, str]:
    """Merge a game into the library. Any online seat in it is not taken, but noted in `seats`."""
    try:
        match, arrival = Save.replayed(entry.data)
        theirs, arrival = arrival.online, arrival.without_secret()
        if theirs and arrival.online:
            arrival = arrival._replace(online=Membership.new(theirs.secret).with_rows(theirs.claims))
        added = branches.add(library, match, arrival.with_ids(entry.id_here))
    except BadLink as error:
        cause = _("its code is cut short or changed")
        if error.reason == "unclaimed":
            cause = _("it has changes that no player at its online table is known to have made")
        raise UnreadableError(cause, newer=error.reason == "newer") from error
    save, key = added.save, added.save.key
    if save.online:
        library.results.note(save)  # the file may have brought a result with a displaced ending
        holders = [claim.person for claim in save.online.holders.values()]
        if theirs and theirs.device in holders and not save.online.own_seats():
            seats[key] = theirs.device
    if added.outcome in (Outcome.SAME, Outcome.OLDER):
        return Fate.KNOWN, key
    people.meet(library.store, [people.Company(save.summary.seats, save.mine, save.people or (None,))])
    if isinstance(entry.data, dict) and SAVES.to_json(save, entry.data) != SAVES.to_json(save):
        library.games.put(key, save, entry.data)  # with the fields that this version does not know
    return Fate.UPDATED if added.outcome in (Outcome.LATER, Outcome.COMBINED) else Fate.ADDED, key
