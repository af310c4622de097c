"""Going to an address, or to whatever has been pasted."""

import re

from trinketry.app import router
from trinketry.app.context import App
from trinketry.app.effects import Navigate, Service
from trinketry.app.screens import Route, Screen, Subject
from trinketry.app.sync import saved_table
from trinketry.engine.link import PREFIX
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
    # A game has marked its own place. A link that needs an update stays, to open once the update is in.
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
    from trinketry.features.sharing.messages import OpenLink

    router.send(app, OpenLink(text))


def arrive(app: App, address: str, *, is_from_outside: bool) -> None:
    """The address is in the bar already, so whatever it leads to replaces it."""
    go(app, address)
    app.effects = [fx._replace(replace=True) if isinstance(fx, Navigate) else fx for fx in app.effects]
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
    """Open a pasted link, or import pasted JSON. No link holds a brace and a quotation mark."""
    if re.search(r'\{\s*["“]', text):
        from trinketry.features.library.messages import Import

        router.send(app, Import(text))
    elif f"#/{Screen.GAME.path}/" in text and PREFIX not in text:
        app.model.warn(_bare_address_message())
    elif f"#/{Screen.PUZZLE.path}/" in text:
        enter(app, Route(Screen.PUZZLE, text))
        app.effects.append(Navigate(app.model.route.address))
    else:
        _open_link(app, text)


def _resume(app: App) -> None:
    key = app.library.to_resume()
    table = saved_table(app, key) if key else None
    if table and not table.save.is_finished:  # an import may have finished it
        play.open_table(app, table)
    else:
        app.library.set_resume("")
