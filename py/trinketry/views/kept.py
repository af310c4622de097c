"""The table as a return visit will find it, kept for js/early.js to show before Python has loaded."""

from contextlib import suppress
from dataclasses import replace

from trinketry.app.model import Listing, Model
from trinketry.app.screens import Route, Screen
from trinketry.app.table import Table
from trinketry.storage import people, settings, taught
from trinketry.storage.library import GAME_PREFIX, Library
from trinketry.storage.save import UnreadableSaveError
from trinketry.storage.store import DRAWING_KEY, StoreError, read_object, write_object
from trinketry.views import page

VERSION = 1


def keep(model: Model, library: Library, release: str) -> None:
    """It comes with the stored texts that it was made from, so that any change puts it out of date."""
    store = library.store.strict
    if (table := _resumable(model, library)) is None:
        if _is_stale(library):  # or it would keep the names at a deleted game
            store.remove(DRAWING_KEY)
        return
    key, listing = table.save.key, Listing(model.listing.now, people=people.load(store))
    fresh = Model(model.device, model.settings, Route(Screen.GAME, key), table, listing)
    fresh = replace(fresh, taught=model.taught, is_public=True)
    drawing = page.render(fresh)
    kept = {
        "version": VERSION,
        "release": release,
        "key": key,
        "sources": {
            name: store.get(name) for name in (GAME_PREFIX + key, settings.KEY, people.KEY, taught.KEY)
        },
        "root": page.root(fresh, drawing),
        "title": page.title(fresh),
        "html": drawing.html,
    }
    with suppress(StoreError):
        store.set(DRAWING_KEY, write_object(kept))


def _resumable(model: Model, library: Library) -> Table | None:
    """An online game may move on while the page is closed, so it is not drawn ahead of the relays."""
    table = model.table
    if not (table and table.key) or table.save.online or table.save.is_finished or library.unsaved:
        return None
    with suppress(UnreadableSaveError):
        if library.get(table.key) == table.save:
            return Table.at_end(table.match, table.save).with_news_marked()
    return None


def _is_stale(library: Library) -> bool:
    sources = (read_object(library.store.get(DRAWING_KEY)) or {}).get("sources")
    return isinstance(sources, dict) and any(library.store.get(key) != text for key, text in sources.items())
