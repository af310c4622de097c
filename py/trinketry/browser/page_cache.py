"""Leaving the table's drawing in the store for the next visit."""

from trinketry.app.context import App
from trinketry.page import cached_table
from trinketry.storage import drawing
from trinketry.storage.kinds import people


def keep(app: App, release: str) -> None:
    table = cached_table.resumable(app.model)
    if table and drawing.is_stored(app.library, table.save):
        drawn = cached_table.draw(app.model, table, people.load(app.library.store))
        drawing.keep(app.library, table.save.key, release, drawn)
    else:
        drawing.drop_if_stale(app.library)
