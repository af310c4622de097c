"""Addresses, dialogs and settings: getting about."""

from trinketry.app import arrival, daily, deleted, learning, playing, seating, settings, studying
from trinketry.app.effects import Ask, Navigate, ReadOut
from trinketry.app.keeping import is_current, unreadable_message
from trinketry.app.library import GAME_PREFIX
from trinketry.app.messages import on
from trinketry.app.model import Model, Route
from trinketry.app.save import UnreadableSaveError
from trinketry.app.table import Table
from trinketry.games import GAMES
from trinketry.i18n import _

PLAIN_SCREENS = ("home", "library", "daily", "record", "about")
GAME_SCREENS = ("new", "rules", "lesson")
SAVE_SCREENS = ("game", "replay", "review")


def parse(address: str) -> Route:
    path = address.removeprefix("#/").rstrip(".,;:!?)>")  # what a chat app may take for part of a link
    screen, subject, moves, *_rest = [*path.split("/"), "", ""]
    return Route(screen, subject, int(moves) if moves.isdecimal() and len(moves) < 5 else None)


@on("address")
def _address(model: Model, _argument: str, address: str) -> None:
    """The address bar has changed, or the page has loaded."""
    model.route, model.dialog, model.notices, model.pages_listed = Route(), "", [], 1
    if address.startswith("#/"):
        _enter(model, parse(address))
    elif address.strip("#"):
        arrival.take_in(model, "", address)
    else:
        _resume(model)
    # A link that needs an update stays in the address, to open once the update is in.
    needs_update = any(notice.is_problem and notice.actions for notice in model.notices)
    if model.route.screen != "game" and not needs_update:
        model.effects.append(Navigate(model.route.address))


@on("go")
def _go(model: Model, address: str, _value: str) -> None:
    _address(model, "", address)


def _resume(model: Model) -> None:
    key = model.library.to_resume()
    table = _fetch(model, key) if key else None
    if table and not table.save.is_finished:  # an import may have finished it
        playing.sit_down(model, table)
    else:
        model.library.set_resume("")


def _enter(model: Model, route: Route) -> None:
    if route.screen in PLAIN_SCREENS:
        model.route = Route(route.screen)
        if route.screen == "daily":
            daily.show_today(model)
        elif route.screen == "library":
            deleted.forget_old(model.library.store, model.device.now())
            model.effects.append(Ask("check persistence"))
    elif route.screen in GAME_SCREENS and route.subject in GAMES:
        model.route = Route(route.screen, route.subject)
        if route.screen == "new":
            seating.offer_form(model, route.subject)
        elif route.screen == "lesson":
            learning.open_lesson(model, route.subject)
    elif route.screen == "view":
        arrival.take_in(model, "", route.subject)
        if model.route.screen == "view" and model.table:
            studying.study(model, model.table, model.route._replace(moves=route.moves))
    elif route.screen in SAVE_SCREENS:
        if table := _fetch(model, route.subject):
            if route.screen == "game":
                playing.sit_down(model, table)
            else:
                studying.study(model, table, route)
    else:
        model.warn(_("There is no page at that address."))


def _fetch(model: Model, key: str) -> Table | None:
    try:
        if model.table and key and model.table.save == model.library.get(key):
            return Table.at_end(model.table.match, model.table.save)
        if opened := model.library.open(key):
            return Table.at_end(opened[1], opened[0])
        model.warn(_("That game is not saved on this device. To bring a game here, use its Share button."))
    except UnreadableSaveError as error:
        model.warn(unreadable_message(error))
    if model.library.to_resume() == key:
        model.library.set_resume("")
    return None


@on("stored")
def _stored(model: Model, key: str, _value: str) -> None:
    """Another tab has changed this key or, with none given, may have changed any."""
    if key in ("", settings.KEY):
        model.settings = settings.load(model.library.store)
    if not key and model.route.screen == "daily":  # the page may have been away overnight
        daily.show_today(model)
    if key and not key.startswith(GAME_PREFIX):
        return
    saved = key.removeprefix(GAME_PREFIX)
    model.library.refresh(saved or None)
    table = model.table
    if table and saved in ("", table.save.key) and not is_current(model, table):
        if model.route.screen == "game":
            playing.carry_on(model, table)
        elif model.route.screen in SAVE_SCREENS:
            studying.study(model, table, model.route)


@on("open")
def _open(model: Model, dialog: str, _value: str) -> None:
    model.dialog, model.notices = dialog, []
    if dialog == "seats" and model.table:
        seating.offer_reseating(model, model.table)


@on("close")
def _close(model: Model, _argument: str, _value: str) -> None:
    if model.dialog:
        model.dialog, model.notices = "", []


@on("dismiss")
def _dismiss(model: Model, _argument: str, _value: str) -> None:
    model.notices = []


@on("set")
def _set(model: Model, argument: str, _value: str) -> None:
    name, value = argument.split()
    model.settings[name] = value
    model.notices = []  # they may be in the other language
    settings.change(model.library.store, name, value)


@on("read")
def _read(model: Model, topic: str, _value: str) -> None:
    model.effects.append(ReadOut(topic))


@on("update-ready")
def _update_ready(model: Model, _argument: str, _value: str) -> None:
    model.update_ready = True


@on("update")
def _update(model: Model, _argument: str, _value: str) -> None:
    model.effects.append(Ask("update"))


@on("seek-update")
def _seek_update(model: Model, _argument: str, _value: str) -> None:
    model.effects.append(Ask("update" if model.update_ready else "check for update"))
    if not model.update_ready:
        model.tell(_("Looking for the update, which needs a connection. It will be offered here."))
