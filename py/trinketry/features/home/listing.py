"""Reading from storage what Home shows."""

from collections.abc import Mapping
from functools import partial

from trinketry.app.context import App
from trinketry.app.model import Listing
from trinketry.engine.box import Box
from trinketry.games import GAMES, MANIFESTS
from trinketry.storage.kinds import daily_results, last_table


def boxes_of(app: App, tables: Mapping[str, last_table.LastTable]) -> dict[str, Box]:
    """Return the own boxes that the games' tables use, by key, leaving out any that were deleted."""
    if not (
        keys := [t.box for game, t in tables.items() if t.box not in ("", *MANIFESTS[game].built_in_boxes)]
    ):
        return {}
    from trinketry.storage.kinds import own_boxes  # most players have none

    return {key: box for key in keys if (box := own_boxes.get(app.library.store, key))}


def read(app: App, listing: Listing) -> Listing:
    store, app.model.day = app.library.store, app.clock.today()
    app.library.add_missing_daily_results(save for save in listing.saves if save.daily == str(app.model.day))
    tables = {game: last_table.load(store, game) for game in GAMES}
    deals = [daily_results.name_of(game, app.model.day) for game in GAMES]
    results = {name: result for name in deals if (result := daily_results.get(store, name))}
    streaks = {
        game: daily_results.streak(partial(daily_results.get, store), game, app.model.day) for game in GAMES
    }
    boxes = boxes_of(app, tables)
    return listing._replace(last_tables=tables, boxes=boxes, results=results, streaks=streaks)
