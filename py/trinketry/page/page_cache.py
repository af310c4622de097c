"""The table as a return visit will find it, with no seat's secrets."""

from dataclasses import replace

from trinketry.app.model import Listing, Model
from trinketry.app.screens import Route, Screen
from trinketry.app.table import Table
from trinketry.page import layout
from trinketry.storage.kinds.people import People


def resumable(model: Model) -> Table | None:
    """An online game may move on while the page is closed, so it is not drawn ahead of the relays."""
    table = model.table
    if not (table and table.key) or table.policy.uses_relays or table.save.is_finished:
        return None
    return Table.at_end(table.match, table.save).with_news_marked()


def draw(model: Model, table: Table, people: People) -> dict[str, object]:
    listing = Listing(model.listing.now, people=people)
    fresh = Model(
        model.device, model.settings, Route(Screen.GAME, table.save.key), table=table, listing=listing
    )
    fresh = replace(fresh, seen_tips=model.seen_tips, is_public=True)
    drawing = layout.render(fresh)
    return {"root": layout.root(fresh, drawing), "title": layout.title(fresh), "html": drawing.html}
