"""The update function, through which every message from the browser passes."""

from trinketry import i18n
from trinketry.app import router
from trinketry.app.context import App
from trinketry.app.effects import Effect
from trinketry.app.message import Message
from trinketry.app.model import Listing
from trinketry.app.screens import Subject
from trinketry.app.seat_keys import with_keys
from trinketry.features.review import schedule
from trinketry.storage.kinds import people


def update(app: App, message: Message) -> list[Effect]:
    """Handle a message, refresh the state that depends on it, and return the effects asked for."""
    i18n.use(app.model.language)
    router.send(app, message)
    if app.is_ready and (app.is_relaying or app.library.needs_relays(app.clock.now())):
        from trinketry.features.online import relaying

        relaying.tend(app)
    if app.model.table:  # its seats may have changed
        app.model.table = with_keys(app, app.model.table)
        if app.model.tip:
            app.model.table = app.model.table._replace(has_had_tip=True)
    _read_storage(app)
    schedule.start_or_stop(app)
    effects, app.effects = app.effects, []
    return effects


def _read_storage(app: App) -> None:
    """Copy into the model the stored data that the screen shows.

    A game in play reads no other game, so that a move costs the same in a library of any size.
    """
    library, screen = app.library, app.model.route.screen
    listing = Listing(app.clock.now())
    if app.is_relaying:
        listing = listing._replace(online=library.online_saves(listing.now))
    if screen.subject in (Subject.NOTHING, Subject.DAY, Subject.CHALLENGE):
        listing = listing._replace(saves=library.saves())
    if library.has_clubs:
        listing = router.resolve("clubs.listing:with_clubs")(app, listing)
    if screen.entry.read:
        listing = router.resolve(screen.entry.read)(app, listing)
    app.model.listing = listing._replace(people=people.load(library.store), trouble=library.store.trouble)
