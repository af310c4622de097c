"""The saved games: one key each, so that a move writes one game and opening one reads one."""

from collections.abc import Iterable
from contextlib import suppress

from trinketry.plain_json import LARGEST_NUMBER
from trinketry.storage import attribution
from trinketry.storage.collection import Storage
from trinketry.storage.kinds import daily_results, deleted
from trinketry.storage.kinds.results import Results
from trinketry.storage.kinds.save import RECHECK_SECONDS, SAVES, Save
from trinketry.storage.shared_boxes import LONGEST_WHOLE_CODE
from trinketry.storage.store import PREFIX, Store, StoreError

RESUME_KEY = PREFIX + "resume"
CLUB_PREFIX = PREFIX + "club:"
PAIRING_PREFIX = PREFIX + "pairing:"
SHRUNK_AT_A_TIME = 25


class Library:
    def __init__(self, store: Store) -> None:
        self.store = Storage(store, expendable=deleted.DELETED)
        self.results = Results(self.store)
        self.games = self.store[SAVES]
        self._online: dict[str, Save] | None = None
        self.has_clubs = bool(store.items(CLUB_PREFIX))  # or has had; until then, their code is not loaded
        self.has_pairing = bool(store.items(PAIRING_PREFIX))  # likewise, or one has been begun
        self._resume: str | None = None  # the key to resume, while the store has no room for it

    def get(self, key: str) -> Save | None:
        """Return a save as it is now, whatever other tabs have done. Raises UnreadableError."""
        return self.games.read(key)

    def put(self, save: Save) -> Save:
        """Write the next revision of a save, and its result if the game is over."""
        save = attribution.with_local_people(self.store, save)
        save = save._replace(revision=min(save.revision + 1, LARGEST_NUMBER))
        self.games.put(save.key, save)
        self._note_online(save.key)
        self._note_results(save)
        self._retry_resume()
        return save

    def remove(self, key: str) -> None:
        self.games.remove(key)
        self._removed(key)

    def discard(self, key: str, now: int) -> deleted.Deleted | None:
        """Delete a game so that it can be put back. Its results stay. None if it was not there."""
        if save := self.games.get(key):
            self._note_results(save)
        entry = deleted.discard(self.store, SAVES, key, now)
        self._removed(key)
        return entry

    def changed(self, name: str | None) -> None:
        """Take note that another tab has changed a storage key or, with None, that any may have changed."""
        self.store.changed(name)
        if not self.has_clubs and (name is None or name.startswith(CLUB_PREFIX)):
            self.has_clubs = bool(self.store.raw.items(CLUB_PREFIX))
        if not self.has_pairing and (name is None or name.startswith(PAIRING_PREFIX)):
            self.has_pairing = bool(self.store.raw.items(PAIRING_PREFIX))
        if name is None:
            self._online = None
        elif (key := SAVES.id_in(name)) is not None:
            self._note_online(key)

    def needs_relays(self, now: int) -> bool:
        return self.has_clubs or self.has_pairing or bool(self.online_saves(now))

    def online_saves(self, now: int) -> list[Save]:
        """Return those that need the relays or ended lately. No other game is parsed to find them.

        Games in play come first, then lobbies, then finished games; the latest first in each.
        """
        if self._online is None:
            self._online = {}
            texts = self.store.raw.items(SAVES.key()).items()
            keys = [name.removeprefix(SAVES.key()) for name, text in texts if '"online":' in text]
            for key in [*keys, *self.games.unsaved]:
                self._note_online(key)
        due = (s for s in self._online.values() if s.needs_relays or now - s.played < RECHECK_SECONDS)
        present = [save for save in due if self.games.has(save.key)]  # an import may drop one
        if len(present) < 2:
            return present
        return sorted(present, key=lambda save: (save.is_finished, bool(save.free_seats), -save.played))

    def saves(self) -> list[Save]:
        """Return all saves: those that wait for this player, then unfinished ones, then the latest."""
        saves = self.games.every().values()
        return sorted(saves, key=lambda save: (not save.waits_for_me, save.is_finished, -save.played))

    def add_missing_results(self) -> None:
        """Write the results that saves lack: storage may have been full, and release 0e153f4 kept none."""
        saves = self.games.every().values()
        self.results.add_missing(saves)
        self.add_missing_daily_results(save for save in saves if save.daily)

    def add_missing_daily_results(self, saves: Iterable[Save]) -> None:
        for save in sorted(saves, key=lambda save: save.started):
            daily_results.note_progress(self.store, save)

    def shrink_saves(self) -> None:
        """Rewrite a few of the saves that still hold a copy of their box, so that they share it."""
        boxed = (save for save in self.games.every().values() if save.summary.box)
        for save in [save for save in boxed if self._holds_its_box(save)][:SHRUNK_AT_A_TIME]:
            with self.store.dropping_what_does_not_fit():
                if self.games.get(save.key) == save:
                    self.games.put(save.key, save)

    def _holds_its_box(self, save: Save) -> bool:
        code = save.stored_code
        return (
            isinstance(code, str)
            and len(code) > LONGEST_WHOLE_CODE
            and code in (self.games.text(save.key) or "")
        )

    def to_resume(self) -> str:
        return self._resume or self.store.raw.get(RESUME_KEY) or ""

    def set_resume(self, key: str) -> None:
        """Set the game that the site opens when its address has no fragment. Empty means Home."""
        if key != self.to_resume():
            self.store.raw.remove(RESUME_KEY)  # so that a full store is not left naming the wrong game
            self._resume = key
            self._retry_resume()

    def _retry_resume(self) -> None:
        if self._resume and self._resume not in self.games.unsaved:
            with suppress(StoreError):
                self.store.write(RESUME_KEY, self._resume)
                self._resume = None

    def _removed(self, key: str) -> None:
        self._note_online(key)
        if self.to_resume() == key:
            self.set_resume("")
        self._retry_resume()

    def _note_results(self, save: Save) -> None:
        if save.daily:
            daily_results.note_progress(self.store, save)
        if save.challenge:
            from trinketry.storage.kinds import stars  # not loaded for an ordinary game

            stars.note(self.store, save)
        self.results.note(save)

    def _note_online(self, key: str) -> None:
        if self._online is not None:
            self._online.pop(key, None)
            if (save := self.games.get(key)) and save.online and save.online.secret:
                self._online[key] = save
