"""Reading from storage what Home shows."""

from collections.abc import Mapping

from trinketry.app.context import App
from trinketry.app.model import Listing
from trinketry.engine.box import Box
from trinketry.games import GAMES, MANIFESTS
from trinketry.storage.kinds import last_table


def boxes_of(app: App, tables: Mapping[str, last_table.LastTable]) -> dict[str, Box]:
    """Return the own boxes that the games' tables use, by key, leaving out any that were deleted."""
    if not (
        keys := [t.box for game, t in tables.items() if t.box not in ("", *MANIFESTS[game].built_in_boxes)]
    ):
        return {}
    from trinketry.storage.kinds import own_boxes  # most players have none

    return {key: box for key in keys if (box := own_boxes.get(app.library.store, key))}


def read(app: App, listing: Listing) -> Listing:
    app.model.day = app.clock.today()
    app.library.add_missing_daily_results(save for save in listing.saves if save.daily == str(app.model.day))
    tables = {game: last_table.load(app.library.store, game, listing.saves) for game in GAMES}
    return listing._replace(last_tables=tables, boxes=boxes_of(app, tables))
