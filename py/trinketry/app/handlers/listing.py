"""Copying what the screen shows of storage into the model."""

from trinketry.app.handlers.context import App
from trinketry.app.model import Listing
from trinketry.app.screens import Screen, Subject
from trinketry.storage import daily_results, deleted


def refresh(app: App) -> None:
    """A game in play reads no other, so that a move costs the same in a library of any size."""
    library, screen, table = app.library, app.model.route.screen, app.model.table
    listing = Listing(app.clock.now(), trouble=library.trouble if library.unsaved else None)
    if app.courier:
        listing = listing._replace(online=library.online_saves())
    shows_result = screen is Screen.GAME and table and table.save.is_finished and table.is_caught_up
    if screen.subject is Subject.NOTHING or shows_result:
        listing = listing._replace(saves=library.saves())
    if screen is Screen.LIBRARY:
        listing = listing._replace(
            unreadable=library.unreadable(),
            deleted=deleted.every(library.store),
            importing=app.importing.progress() if app.importing else None,
        )
    if screen in (Screen.BOXES, Screen.BOX, Screen.PAD, Screen.NEW, Screen.INVITE, Screen.LIBRARY):
        from trinketry.storage import own_boxes, pad  # the first screens do without them

        listing = listing._replace(boxes=own_boxes.every(library.store), pad=pad.load(library.store))
    ends_a_daily = screen is Screen.GAME and table and table.save.daily and table.save.is_finished
    if screen is Screen.DAILY or ends_a_daily or (screen is Screen.LIBRARY and not listing.saves):
        listing = listing._replace(results=daily_results.every(library.store))
    app.model.listing = listing
