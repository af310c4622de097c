"""The saved games: one key each, so that a move writes one game and opening one reads one."""

from contextlib import suppress

from trinketry.match.errors import BadLink
from trinketry.match.match import Match
from trinketry.storage import daily_results
from trinketry.storage.results import Results
from trinketry.storage.save import LARGEST_NUMBER, Save, UnreadableSaveError
from trinketry.storage.store import PREFIX, LenientStore, Store, StoreError, write_object

GAME_PREFIX = PREFIX + "game:"
DELETED_PREFIX = PREFIX + "deleted:"
RESUME_KEY = PREFIX + "resume"
MAX_GAMES = 2000


class Library:
    def __init__(self, store: Store) -> None:
        self.store = LenientStore(store, expendable=DELETED_PREFIX)
        self.results = Results(self.store)
        self.trouble: StoreError | None = None  # why the games in `unsaved` are there
        self.unsaved: dict[str, Save] = {}  # they last until the page closes
        self._listing: dict[str, Save | UnreadableSaveError] | None = None
        self._online: dict[str, Save] | None = None

    def get(self, key: str) -> Save | None:
        """The save as it is now, whatever other tabs have done. May raise UnreadableSaveError."""
        text = self.store.get(GAME_PREFIX + key)
        stored = None if text is None else Save.from_text(key, text)
        unsaved = self.unsaved.get(key)
        return unsaved if unsaved and not (stored and stored.revision > unsaved.revision) else stored

    def has(self, key: str) -> bool:
        """Whether anything is there, readable or not."""
        return key in self.unsaved or self.store.get(GAME_PREFIX + key) is not None

    def open(self, key: str) -> tuple[Save, Match] | None:
        save = self.get(key)
        if save is None:
            return None
        try:
            match = Match.open(save.code)
        except BadLink as error:
            raise UnreadableSaveError(newer=error.reason == "newer") from error
        return save.holding(match), match

    def put(self, save: Save) -> Save:
        """Keep the next revision of a save. If the store refuses, no other game makes room for it."""
        save = save._replace(revision=min(save.revision + 1, LARGEST_NUMBER))
        self.unsaved[save.key] = save
        if self._write(save):
            self._retry()
        if self._listing is not None:
            self._listing[save.key] = save
        self._note_online(save.key, save)
        if save.daily:
            daily_results.note_progress(self.store, save)
        self.results.note(save)
        return save

    def remove(self, key: str) -> None:
        self.store.remove(GAME_PREFIX + key)
        self.unsaved.pop(key, None)
        self.refresh(key)
        if self.to_resume() == key:
            self.set_resume("")
        self._retry()

    def refresh(self, key: str | None) -> None:
        """Take note that one game, or with None any game, has changed in the store."""
        if key is None:
            self._listing = self._online = None
            return
        entry: Save | UnreadableSaveError | None
        try:
            entry = self.get(key)
        except UnreadableSaveError as error:
            entry = error
        self._note_online(key, entry if isinstance(entry, Save) else None)
        if self._listing is not None:
            self._listing.pop(key, None)
            if entry:
                self._listing[key] = entry

    def online_saves(self) -> list[Save]:
        """Those that need the relays, the latest first. No other game is parsed to find them."""
        if self._online is None:
            self._online = {}
            names = [name for name, text in self.store.items(GAME_PREFIX).items() if '"online":' in text]
            for key in [*(name.removeprefix(GAME_PREFIX) for name in names), *self.unsaved]:
                with suppress(UnreadableSaveError):
                    self._note_online(key, self.get(key))
        return sorted(self._online.values(), key=lambda save: -save.played)

    def _note_online(self, key: str, save: Save | None) -> None:
        if self._online is not None:
            self._online.pop(key, None)
            if save and save.needs_relays:
                self._online[key] = save

    def saves(self) -> list[Save]:
        """Those that wait for me, then other unfinished ones, then the rest; the latest first in each."""
        saves = [save for save in self._entries().values() if isinstance(save, Save)]
        return sorted(saves, key=lambda save: (not save.waits_for_me, save.is_finished, -save.played))

    def unreadable(self) -> dict[str, UnreadableSaveError]:
        return {key: entry for key, entry in self._entries().items() if not isinstance(entry, Save)}

    def room(self) -> int:
        return MAX_GAMES - len(self._entries())

    def to_resume(self) -> str:
        return self.store.get(RESUME_KEY) or ""

    def set_resume(self, key: str) -> None:
        if key == self.to_resume():
            return
        self.store.remove(RESUME_KEY)  # so that a full store is not left naming the wrong game
        if key:
            self.store.set(RESUME_KEY, key)

    def _retry(self) -> None:
        """Write what is waiting, the latest first, until the store refuses again."""
        if all(map(self._write, reversed(list(self.unsaved.values())))):
            self.store.retry()

    def _write(self, save: Save) -> bool:
        """False if the store refuses."""
        try:
            if self.get(save.key) is save:  # unless another tab has gone further meanwhile
                self.store.insist(GAME_PREFIX + save.key, write_object(save.to_json()))
            del self.unsaved[save.key]
        except StoreError as error:
            self.trouble = error
            return False
        except UnreadableSaveError:
            pass  # what a newer version has written there stays untouched
        return True

    def _entries(self) -> dict[str, Save | UnreadableSaveError]:
        if self._listing is None:
            self._listing = {}
            for name, text in self.store.items(GAME_PREFIX).items():
                key = name.removeprefix(GAME_PREFIX)
                try:
                    self._listing[key] = Save.from_text(key, text)
                except UnreadableSaveError as error:
                    self._listing[key] = error
            self._listing |= self.unsaved
        return self._listing
