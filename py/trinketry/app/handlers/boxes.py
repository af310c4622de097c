"""Keeping, editing and sharing boxes. Nothing loads this until one is used."""

import json

from trinketry import boxes, plain_json
from trinketry.app import box_edits
from trinketry.app import messages as m
from trinketry.app.effects import Copy, Download, Navigate, Share
from trinketry.app.form import tidy_name
from trinketry.app.handlers import play, seating
from trinketry.app.handlers.context import App
from trinketry.app.model import Action, Notice
from trinketry.app.screens import Route, Screen
from trinketry.games.box import Box
from trinketry.i18n import _
from trinketry.match import codec
from trinketry.match.record import new_id
from trinketry.storage import own_boxes

Command = m.BoxCommand
CHANGES_KEPT = 100


def handle(app: App, message: m.BoxMessage) -> None:
    model, store = app.model, app.library.store
    match message:
        case m.NewBox(game):
            _add_new(app, boxes.blank(game, ""), _("My box"))
        case Command.KEEP:
            if model.table and not model.table.match.game.box.is_built_in:
                take_in(app, model.table.match.game.box)
        case Command.UNDO:
            _undo(app)
        case _:
            if model.route.screen is Screen.BOX and (box := own_boxes.get(store, model.route.subject)):
                _with_box(app, model.route.subject, box, message)


def import_json(app: App, data: object) -> None:
    """Keep the box in parsed JSON, or say why it cannot be used."""
    try:
        take_in(app, boxes.read(data))
    except boxes.BadBox as error:
        app.model.warn(_("That box cannot be used. {cause}.", cause=_capital(error)))


def refuse_json(app: App, error: plain_json.BadJson) -> None:
    """Say why a box's JSON could not be parsed."""
    app.model.warn(_("That box cannot be used. {cause}.", cause=_capital(boxes.refusal(error))))


def take_in(app: App, box: Box) -> None:
    is_known = box in own_boxes.every(app.library.store).values()
    if key := own_boxes.add(app.library.store, box):
        _show(app, Route(Screen.BOX, key))
        app.model.tell(_("You have this box already.") if is_known else _("It is now one of your boxes."))
        _store(app, key, box)
    else:
        _no_room(app)


def _with_box(app: App, key: str, box: Box, message: m.EditBox | Command) -> None:
    address = f"{app.model.device.site}#{codec.encode_box(box)}" if isinstance(message, Command) else ""
    match message:
        case m.EditBox(path, text):
            _edit(app, key, box, path, json.loads(text))
        case Command.PLAY:
            seating.offer_form(app, box.game).box = key
            _show(app, Route(Screen.NEW, box.game))
        case Command.COPY_LINK:
            app.effects.append(Copy(address, (m.PageCommand.COPIED,)))
        case Command.SEND:
            app.effects.append(Share(box.name, address))
        case Command.DOWNLOAD:
            content = json.dumps(boxes.written(box), indent=2, ensure_ascii=False) + "\n"
            app.effects.append(Download(f"{box.name}.json", content))
        case Command.DUPLICATE:
            _add_new(app, boxes.written(box), box.name)
        case Command.DELETE:
            own_boxes.remove(app.library.store, key)
            _show(app, Route(Screen.BOXES))
            _remember(app, key, "", box)
            _offer_undo(app, _("The box was deleted."))


def _edit(app: App, key: str, box: Box, path: str, value: object) -> None:
    """A change that would spoil the box is refused, so whatever is stored can be played."""
    model, part = app.model, path.split("/")
    if isinstance(value, str) and not (value := tidy_name(value)):
        if part[-1] != "name":
            return
        value = _("Unnamed")
    if value == []:
        model.warn(_("There must be at least one. Choose another first."))
        return
    try:
        changed = box_edits.edited(box, path, value)
    except boxes.BadBox as error:
        model.warn(_("That cannot be changed. {cause}.", cause=_capital(error)))
        return
    except LookupError:  # another tab has removed it
        return
    model.notices = []
    if changed != box:
        _remember(app, key, path, box)
    is_whole_entry = len(part) == 2 and part[0] in ("curiosities", "items")
    if is_whole_entry and value is None:
        _show(app, Route(Screen.BOX, key))
        _offer_undo(app, _("It was taken out of the box."))
    elif is_whole_entry:
        _show(app, Route(Screen.BOX, key, len(box_edits.in_full(changed)[part[0]])))
    _store(app, key, changed)


def _add_new(app: App, data: dict[str, object], title: str) -> None:
    kept = own_boxes.every(app.library.store)
    if len(kept) >= own_boxes.MAX_BOXES:
        _no_room(app)
        return
    names = (title, *(f"{title[:35]} {number}" for number in range(2, len(kept) + 2)))
    name = next(name for name in names if all(box.name != name for box in kept.values()))
    try:
        box = boxes.read(data | {"name": name})
    except boxes.BadBox as error:  # a longer name has taken it past the limit
        app.model.warn(_("That box cannot be used. {cause}.", cause=_capital(error)))
        return
    _show(app, Route(Screen.BOX, key := new_id()))
    _store(app, key, box)


def _store(app: App, key: str, box: Box) -> None:
    play.keep_storage(app)
    if not own_boxes.put(app.library.store, key, box):
        app.model.warn(_("This browser will not save the box. Keep its link or its file before you leave."))


def _show(app: App, route: Route) -> None:
    app.model.route, app.model.dialog, app.model.notices = route, None, []
    if route.moves:
        app.model.editor.part = route
    app.effects.append(Navigate(route.address))


def _remember(app: App, key: str, path: str, before: Box) -> None:
    """Typing a name is one change."""
    history = app.model.editor.history
    if not (history and path.endswith("name") and history[-1][:2] == (key, path)):
        history[:] = [*history[-CHANGES_KEPT:], (key, path, before)]


def _undo(app: App) -> None:
    """The last change to the box in view or, away from any, to any box."""
    model = app.model
    in_view = model.route.subject if model.route.screen is Screen.BOX else None
    changes = [n for n, (key, _path, _box) in enumerate(model.editor.history) if in_view in (None, key)]
    if changes:
        key, _path, box = model.editor.history.pop(changes[-1])
        model.notices = []
        if in_view is None:
            _show(app, Route(Screen.BOX, key))
        _store(app, key, box)


def _offer_undo(app: App, text: str) -> None:
    app.model.notices = [Notice(text, (Action(_("Undo"), Command.UNDO),))]


def _no_room(app: App) -> None:
    app.model.warn(_("A device keeps {limit} boxes. Delete one to make room.", limit=own_boxes.MAX_BOXES))


def _capital(error: Exception) -> str:
    return str(error)[:1].upper() + str(error)[1:]
