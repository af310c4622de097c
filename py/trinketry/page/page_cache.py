"""Caching the HTML of the game in play, so that js/early.js can show it before Python has loaded."""

from contextlib import suppress

from trinketry.app.context import App
from trinketry.app.model import Listing, Model
from trinketry.app.screens import Route, Screen
from trinketry.app.table import Table
from trinketry.page import layout
from trinketry.storage.kind import UnreadableError
from trinketry.storage.kinds import people, seen_tips, settings
from trinketry.storage.kinds.save import SAVES
from trinketry.storage.store import DRAWING_KEY, StoreError, read_object, write_object

VERSION = 1


def keep(app: App, release: str) -> None:
    """Cache the table with the stored texts that it was drawn from, so that any change outdates it.

    With no table to cache, delete an outdated page, so that no deleted game's names remain.
    """
    store = app.library.store.raw
    if table := _resumable(app):
        key = table.save.key
        names = SAVES.key(key), settings.SETTINGS.key(), people.PEOPLE.key(), seen_tips.SEEN_TIPS.key()
        header = {
            "version": VERSION,
            "release": release,
            "key": key,
            "sources": {n: store.get(n) for n in names},
        }
        with suppress(StoreError):
            store.set(
                DRAWING_KEY, write_object(header | draw(app.model, table, people.load(app.library.store)))
            )
        return
    sources = (read_object(store.get(DRAWING_KEY)) or {}).get("sources")
    if isinstance(sources, dict) and any(store.get(name) != text for name, text in sources.items()):
        store.remove(DRAWING_KEY)


def _resumable(app: App) -> Table | None:
    """Return the table as the next visit would open it. An online one may change before then, so is None."""
    table = app.model.table
    if not (table and table.key) or table.policy.uses_relays or table.save.is_finished:
        return None
    with suppress(UnreadableError):
        if not app.library.store.trouble and app.library.get(table.key) == table.save:
            return Table.at_end(table.match, table.save).with_news_marked()
    return None


def draw(model: Model, table: Table, known: people.People) -> dict[str, object]:
    """Render the table for whoever opens the page next: with no dialog, notice or seat's secrets."""
    fresh = Model(
        model.device,
        model.settings,
        Route(Screen.GAME, table.save.key),
        table=table,
        listing=Listing(model.listing.now, people=known),
        seen_tips=model.seen_tips,
        is_public=True,
    )
    drawing = layout.render(fresh)
    return {"root": layout.root(fresh, drawing), "title": layout.title(fresh), "html": drawing.html}
