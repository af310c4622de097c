"""Reading the clubs from storage, for any screen."""

from trinketry.app.context import App
from trinketry.app.model import Listing
from trinketry.features.clubs import store


def with_clubs(app: App, listing: Listing) -> Listing:
    return listing._replace(clubs=[club for club in store.every(app) if not club.is_leaving])


def with_history(app: App, listing: Listing) -> Listing:
    club = store.find(app, app.model.route.subject)
    return listing._replace(history=club and store.history(app, club), today=app.clock.today())
