"""Showing challenges, and beginning one."""

from typing import assert_never

from trinketry.app.context import App
from trinketry.app.model import Listing
from trinketry.app.screens import Route, Screen
from trinketry.engine import challenges
from trinketry.engine.challenges import Challenge
from trinketry.features.challenges import tries
from trinketry.features.challenges.messages import ChallengeCommand
from trinketry.features.people.handlers import in_view
from trinketry.features.play import play
from trinketry.i18n import _
from trinketry.storage.kinds import people, stars
from trinketry.storage.kinds.stars import STARS


def enter(app: App, route: Route) -> None:
    if challenges.find(route.subject) is None:
        app.model.route = Route(Screen.CHALLENGES)
        app.model.warn(_("There is no challenge at that address. It may need a newer version of Trinketry."))


def enter_list(app: App, _route: Route) -> None:
    """Credit the latest finished try again, in case storage had room for its game but not its stars."""
    if latest := next((save for save in app.library.saves() if save.challenge and save.is_finished), None):
        stars.note(app.library.store, latest)


def read(app: App, listing: Listing) -> Listing:
    store = app.library.store
    meant_by = people.load(store).meant_by
    earned = {name: stars.renamed(bests, meant_by) for name, bests in store[STARS].every().items()}
    return listing._replace(person=in_view(app), stars=earned)


def handle(app: App, message: ChallengeCommand) -> None:
    model = app.model
    match message:
        case ChallengeCommand.BEGIN:
            if model.route.screen is Screen.CHALLENGE and (challenge := challenges.find(model.route.subject)):
                _begin(app, challenge, model.listing.person)
        case ChallengeCommand.RETRY:
            if model.table and (challenge := model.table.challenge):
                person = tries.player_of(model.table.save, people.load(app.library.store))
                _begin(app, challenge, in_view(app) if person is None else person)
        case _:
            assert_never(message)


def _begin(app: App, challenge: Challenge, person: str) -> None:
    """Begin a new try. It replaces the person's unfinished one, which My games can put back."""
    library, now = app.library, app.clock.now()
    known = people.load(library.store)
    replaced = tries.unfinished(library.saves(), challenge.name, person, known)
    match, ids = challenge.new_match(known.label(person)), (person, *[None] * len(challenge.rivals))
    if play.begin(app, match, (0,), practice=True, challenge=challenge.name, people=ids):
        people.meet(library.store, [people.Company(match.seats, (0,), ids, now)])
        for save in replaced:
            library.discard(save.key, now)
