"""Navigation: opening an address, a link or pasted text."""

import re

from trinketry.app import router
from trinketry.app.context import App
from trinketry.app.effects import Navigate, Service
from trinketry.app.screens import Route, Screen, Subject
from trinketry.app.sync import saved_table
from trinketry.engine.link import PREFIX
from trinketry.features.library.messages import Import
from trinketry.features.play import play
from trinketry.games import GAMES
from trinketry.i18n import _


def go(app: App, address: str) -> None:
    """Go to a route or a link. An empty address resumes the last game."""
    model, left = app.model, app.model.route
    model.route, model.step, model.dialog, model.notices = Route(), 0, None, []
    if left.screen.entry.leave:
        router.resolve(left.screen.entry.leave)(app, left, address)
    route = Route.parse(address) if address.startswith("#/") else None
    if route and (route.screen.subject is not Subject.GAME or route.subject in GAMES):
        enter(app, route)
    elif address.startswith("#/"):
        model.warn(_("There is no page at that address."))
    elif address.strip("#"):
        _open_link(app, address)
    else:
        _resume(app)
    if model.route.screen not in (Screen.BOXES, Screen.BOX):
        model.form_route = None
    elif left in model.forms and model.route.screen is Screen.BOXES:
        model.form_route = left
    # A game sets its own address. A link that needs a newer version stays in the bar, to open after it.
    if model.route.screen is not Screen.GAME and Service.CHECK_FOR_UPDATE not in app.effects:
        app.effects.append(Navigate(model.route.address))


def enter(app: App, route: Route) -> None:
    """Show a screen. One that shows a save or a code sets the route itself, once it has opened that."""
    screen = route.screen
    if screen.subject is Subject.BOX:
        app.model.route = route
    elif screen.subject not in (Subject.SAVE, Subject.CODE):
        app.model.route = Route(screen, "" if screen.subject is Subject.NOTHING else route.subject)
    if screen.entry.enter:
        router.resolve(screen.entry.enter)(app, route)


def _open_link(app: App, text: str) -> None:
    from trinketry.features.sharing.messages import OpenLink  # most visits start without a link

    router.send(app, OpenLink(text))


def arrive(app: App, address: str, *, is_from_outside: bool) -> None:
    """Go to an address that is already in the address bar, so that a redirect replaces its entry."""
    go(app, address)
    app.effects = [
        Navigate(fx.address, replace=True) if isinstance(fx, Navigate) else fx for fx in app.effects
    ]
    table = app.model.table
    is_bare = app.model.route.screen is Screen.GAME and address.startswith("#/")
    if is_from_outside and is_bare and table and table.policy.passes_links and not table.save.is_finished:
        app.model.tell(_bare_address_message())


def _bare_address_message() -> str:
    return _(
        "That address carries no moves: it only opens a device’s own copy of a game. If a friend sent it, "
        "ask for the link from their Share button."
    )


def paste(app: App, text: str) -> None:
    """Open a pasted link, or import pasted JSON, which is recognised by a brace before a quotation mark."""
    if re.search(r'\{\s*["“]', text):
        router.send(app, Import(text))
    elif f"#/{Screen.GAME.path}/" in text and PREFIX not in text:
        app.model.warn(_bare_address_message())
    elif f"#/{Screen.PUZZLE.path}/" in text:
        enter(app, Route(Screen.PUZZLE, text))
        app.effects.append(Navigate(app.model.route.address))
    elif found := re.search(rf"#/{Screen.CHALLENGE.path}/[\w-]+", text, re.ASCII):
        go(app, found[0])
    else:
        _open_link(app, text)


def _resume(app: App) -> None:
    key = app.library.to_resume()
    table = saved_table(app, key) if key else None
    if table and not table.save.is_finished:  # an import may have finished it
        play.open_table(app, table)
    else:
        app.library.set_resume("")
