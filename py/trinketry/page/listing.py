"""Copying what the screen shows of storage into the model."""

from collections.abc import Iterable
from functools import partial

from trinketry.app.context import App
from trinketry.app.model import LIST_PAGE, Listing
from trinketry.app.screens import Screen, Subject
from trinketry.engine.box import Box
from trinketry.games import GAMES
from trinketry.storage.kinds import daily_results, last_table, people


def refresh(app: App) -> None:
    """A game in play reads no other, so that a move costs the same in a library of any size."""
    library, screen, table = app.library, app.model.route.screen, app.model.table
    listing = Listing(app.clock.now())
    if app.courier:
        listing = listing._replace(online=library.online_saves())
    shows_result = screen is Screen.GAME and table and table.save.is_finished and table.is_caught_up
    if screen.subject in (Subject.NOTHING, Subject.DAY):
        listing = listing._replace(saves=library.saves())
    if shows_result or screen in (Screen.RECORD, Screen.PUZZLES):
        listing = _with_records(app, listing)
    if screen.has_table or screen in (
        Screen.HOME,
        Screen.NEW,
        Screen.INVITE,
        Screen.RECORD,
        Screen.PUZZLES,
        Screen.LIBRARY,
    ):
        listing = listing._replace(people=people.load(library.store))
    if screen is Screen.HOME:
        listing = _for_home(app, listing)
    if screen is Screen.LIBRARY:
        from trinketry.storage import backup, restore  # they load every kind

        listing = listing._replace(
            can_export=backup.has_anything(library.store),
            unreadable=library.unreadable(),
            deleted=restore.listed(library.store, app.model.pages_listed * LIST_PAGE + 1),
            importing=app.importing.progress() if app.importing else None,
        )
    if screen in (Screen.BOXES, Screen.BOX, Screen.PAD, Screen.NEW, Screen.INVITE):
        from trinketry.games.whatnot.score_pad import stored  # the first screens do without them
        from trinketry.storage.kinds import own_boxes  # the first screens do without them

        listing = listing._replace(
            boxes=own_boxes.every(library.store),
            own_boxes=own_boxes.entries(library.store),
            pad=stored.load(library.store),
        )
    ends_a_daily = screen is Screen.GAME and table and table.save.daily and table.save.is_finished
    if screen is Screen.DAILY or ends_a_daily:
        listing = listing._replace(results=daily_results.every(library.store), today=app.clock.today())
    app.model.listing = listing._replace(trouble=library.store.trouble)


def boxes_of(app: App, tables: Iterable[last_table.LastTable]) -> dict[str, Box]:
    """Those of these tables that are still here. Most players have none, and are spared the import."""
    if not (keys := [table.box for table in tables if table.box]):
        return {}
    from trinketry.storage.kinds import own_boxes

    return {key: box for key in keys if (box := own_boxes.get(app.library.store, key))}


def _with_records(app: App, listing: Listing) -> Listing:
    from trinketry.features.people import handlers as persons
    from trinketry.features.review import background

    listing = listing._replace(records=persons.records(app))
    if app.model.route.screen is Screen.GAME:
        return listing
    person = persons.in_view(app)
    return listing._replace(
        person=person,
        awaiting_review=background.games_awaiting_review(app, person),
        puzzles=persons.puzzle_progress(app),
    )


def _for_home(app: App, listing: Listing) -> Listing:
    store, app.model.day = app.library.store, app.clock.today()
    app.library.add_missing_daily_results(save for save in listing.saves if save.daily == str(app.model.day))
    tables = {game: last_table.load(store, game) for game in GAMES}
    deals = [daily_results.name_of(game, app.model.day) for game in GAMES]
    results = {name: result for name in deals if (result := daily_results.get(store, name))}
    streaks = {
        game: daily_results.streak(partial(daily_results.get, store), game, app.model.day) for game in GAMES
    }
    boxes = boxes_of(app, tables.values())
    return listing._replace(last_tables=tables, boxes=boxes, results=results, streaks=streaks)
