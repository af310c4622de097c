"""Addresses, dialogs and settings: getting about. Each screen's handler is loaded on the way to it."""

import re

from trinketry.app.context import App
from trinketry.app.effects import Navigate, Service
from trinketry.app.model import Dialog
from trinketry.app.screens import Route, Screen, Subject
from trinketry.app.sync import Standing, catch_up, save_again_if_cleared, unreadable_message
from trinketry.app.table import Table
from trinketry.engine.errors import LinkFault
from trinketry.engine.link import PREFIX
from trinketry.features.play import play
from trinketry.games import GAMES
from trinketry.i18n import _
from trinketry.page.messages import DialogKind
from trinketry.storage.kinds import deleted, seen_tips, settings
from trinketry.storage.kinds.save import SAVES, UnreadableSaveError


def go(app: App, address: str) -> None:
    model, fault, left = app.model, None, app.model.route
    model.route, model.dialog, model.notices, model.pages_listed = Route(), None, [], 1
    app.just_deleted = []
    if left.screen is Screen.BOX:
        from trinketry.features.boxes import box_editor

        box_editor.leave(app, left.subject, address)
    route = Route.parse(address) if address.startswith("#/") else None
    if route and route.screen is Screen.PUZZLE:
        _open_puzzle(app, route.subject)
    elif route and route.screen.subject is Subject.CODE:
        fault = _take_in(app, route.subject)
        if model.route.screen is Screen.VIEW and model.table:
            _look_back(app, model.table, model.route._replace(moves=route.moves))
    elif route and (route.screen.subject is not Subject.GAME or route.subject in GAMES):
        _enter(app, route)
    elif address.startswith("#/"):
        model.warn(_("There is no page at that address."))
    elif address.strip("#"):
        fault = _take_in(app, address)
    else:
        _resume(app)
    # A game has marked its own place. A link that needs an update stays, to open once the update is in.
    if model.route.screen is not Screen.GAME and fault != "newer":
        app.effects.append(Navigate(model.route.address))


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
        from trinketry.features.library import backup

        backup.import_json(app, text)
    elif f"#/{Screen.GAME.path}/" in text and PREFIX not in text:
        app.model.warn(_bare_address_message())
    elif f"#/{Screen.PUZZLE.path}/" in text:
        _open_puzzle(app, text)
        app.effects.append(Navigate(app.model.route.address))
    else:
        _take_in(app, text)


def _resume(app: App) -> None:
    key = app.library.to_resume()
    table = _fetch(app, key) if key else None
    if table and not table.save.is_finished:  # an import may have finished it
        play.sit_down(app, table)
    else:
        app.library.set_resume("")


def _enter(app: App, route: Route) -> None:
    screen = route.screen
    if screen.subject is Subject.SAVE:
        table = _fetch(app, route.subject)
        if table and screen is Screen.GAME:
            play.sit_down(app, table)
        elif table:
            _look_back(app, table, route)
        return
    app.model.editor.enter(route)
    if screen is Screen.BOX:
        app.model.route = route
        return
    app.model.route = Route(screen, "" if screen.subject is Subject.NOTHING else route.subject)
    match screen:
        case Screen.DAILY:
            _show_day(app)
        case Screen.LIBRARY:
            deleted.forget(app.library.store, before=app.clock.now() - deleted.KEPT_SECONDS)
            app.library.shrink_saves()
            app.effects.append(Service.CHECK_PERSISTENCE)
        case Screen.NEW:
            from trinketry.features.setup import seating

            seating.offer_form(app, route.subject)
        case Screen.INVITE if not app.model.device.relays:
            app.model.route = Route()
            app.model.warn(_("This site has no online tables. Friends can still play by link."))
        case Screen.INVITE:
            from trinketry.features.online import lobby

            lobby.offer_form(app, route.subject)
        case Screen.LESSON:
            from trinketry.features.learn import handlers as lessons

            lessons.open_lesson(app, route.subject)


def _take_in(app: App, text: str) -> LinkFault | None:
    from trinketry.features.sharing import open_link

    return open_link.take_in(app, text)


def _look_back(app: App, table: Table, route: Route) -> None:
    from trinketry.features.review import handlers as review

    review.look_back(app, table, route)


def _open_puzzle(app: App, text: str) -> None:
    from trinketry.features.puzzles import handlers as puzzles

    puzzles.open_puzzle(app, text)


def _show_day(app: App) -> None:
    from trinketry.features.daily import handlers as daily

    daily.show_day(app)


def _fetch(app: App, key: str) -> Table | None:
    table, library = app.model.table, app.library
    try:
        if table and table.key == key and table.save == library.get(key):
            return Table.at_end(table.match, table.save)
        if opened := library.open(key):
            return Table.at_end(opened[1], opened[0])
        app.model.warn(
            _("That game is not saved on this device. Ask for the link from the Share button at its table.")
        )
    except UnreadableSaveError as error:
        app.model.warn(unreadable_message(error))
    if library.to_resume() == key:
        library.set_resume("")
    return None


def stored(app: App, name: str | None) -> None:
    """Follow what another tab has written, or the browser has cleared."""
    model = app.model
    app.library.changed(name)
    if name in (None, settings.SETTINGS.key()):
        model.settings = settings.load(app.library.store)
    if name in (None, seen_tips.SEEN_TIPS.key()):
        model.taught |= seen_tips.load(app.library.store)
    if name is None and model.route.screen is Screen.DAILY:  # the page may have been away overnight
        _show_day(app)
    key = name and SAVES.id_in(name)
    if name is not None and key is None:
        return
    if model.table is None or key not in (None, model.table.key):
        return
    table, standing = catch_up(app, model.table)
    if model.form and model.dialog == Dialog(DialogKind.SEATS):
        model.form.follow(table)
    if standing is not Standing.MOVED_ON:
        save_again_if_cleared(app, table, key_was_named=key is not None)
        if table.save.online and model.table and model.route.screen is Screen.GAME:
            play.carry_on(app, model.table)  # a claim may have ended the lobby
    elif model.route.screen is Screen.GAME:
        play.carry_on(app, table)
    elif model.route.screen.subject is Subject.SAVE:
        _look_back(app, table, model.route)


def open_dialog(app: App, dialog: Dialog) -> None:
    model = app.model
    model.dialog, model.notices = dialog, []
    if dialog.kind is DialogKind.SEATS and model.table:
        from trinketry.app.form import SeatingForm

        model.form = SeatingForm.for_table(model.table)
    if dialog.kind is DialogKind.ONLINE and model.table:
        app.attended = model.table.key  # even if it is over, in case a friend lacks the ending


def close_dialog(app: App) -> None:
    if app.model.dialog:
        app.model.dialog, app.model.notices = None, []


def change_setting(app: App, name: str, value: str) -> None:
    app.model.settings[name] = value
    app.model.notices = []  # they may be in the other language
    settings.change(app.library.store, name, value)


def seek_update(app: App) -> None:
    if app.model.update_ready:
        app.effects.append(Service.UPDATE)
    else:
        app.effects.append(Service.CHECK_FOR_UPDATE)
        app.model.tell(_("Looking for the update, which needs a connection. It will be offered here."))


def install(app: App) -> None:
    if app.can_install:
        app.can_install = False  # the browser's offer can be used once
        app.effects.append(Service.INSTALL)
    else:
        open_dialog(app, Dialog(DialogKind.INSTALL))
