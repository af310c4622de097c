"""Handling the messages about the shared screen."""

from typing import assert_never

from trinketry.app import router
from trinketry.app.context import App
from trinketry.app.model import Listing
from trinketry.app.screens import Route, Screen
from trinketry.features.clubs import membership, store
from trinketry.features.clubs.listing import with_history
from trinketry.features.clubs.state import Clubs
from trinketry.features.shared_screen.following import Watching
from trinketry.features.shared_screen.messages import AtTable, ScreenCommand, ScreenMessage
from trinketry.i18n import _
from trinketry.page.messages import Go


def enter(app: App, route: Route) -> None:
    if store.find(app, route.subject) is None:
        membership.show_list(app)
        app.model.warn(_("That club is not on this device. Open its link to join it."))


def read(app: App, listing: Listing) -> Listing:
    """Add the club's history. Leave out the owner's own games, so that the room gets no alert for them."""
    return with_history(app, listing)._replace(online=())


def handle(app: App, message: ScreenMessage) -> None:
    match message:
        case AtTable(game_id, inner):
            if spectator := app.work[Watching].tables.get(game_id):
                spectator.send(inner)
        case ScreenCommand.OPEN:
            if (link := app.model.state[Clubs].invitation) and membership.follow(app, link):
                router.send(app, Go(Route(Screen.SHARED, link.id).address))
        case ScreenCommand.CLOSE:
            _close(app)
        case ScreenCommand.CHOOSE_AGAIN:
            pass  # `following.mail` chooses again after every message
        case _:
            assert_never(message)


def _close(app: App) -> None:
    """Take a member back to the club. Take the club off any other device."""
    if (club := store.find(app, app.model.route.subject)) is None:
        return
    if club.member:
        router.send(app, Go(Route(Screen.CLUB, club.id).address))
    else:
        store.remove(app, club)
        membership.show_list(app)
        app.model.tell(_("The club has been taken off this device. Its link would bring it back."))
