"""Leaving the table's drawing in the store for the next visit."""

from trinketry.app.handlers.context import App
from trinketry.storage import drawing, people
from trinketry.views import kept


def keep(app: App, release: str) -> None:
    table = kept.resumable(app.model)
    if table and drawing.is_stored(app.library, table.save):
        drawn = kept.draw(app.model, table, people.load(app.library.store))
        drawing.keep(app.library, table.save.key, release, drawn)
    else:
        drawing.drop_if_stale(app.library)
