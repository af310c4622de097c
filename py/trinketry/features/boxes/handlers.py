"""Making, importing, sharing and deleting boxes. Nothing loads this until one is used."""

import json
import re
from dataclasses import replace
from typing import assert_never

from trinketry.app.context import App
from trinketry.app.effects import Copy, Download, Share
from trinketry.app.model import Action
from trinketry.app.screens import Route, Screen
from trinketry.engine import boxes, codec
from trinketry.engine.box import Box
from trinketry.engine.boxes.reading import look_alike_key
from trinketry.engine.record import isolated, new_id, shown_name
from trinketry.features.boxes import editing, versions
from trinketry.features.boxes.document import editor_for
from trinketry.features.boxes.editing import capitalised, show
from trinketry.features.boxes.messages import (
    BoxCommand,
    BoxMessage,
    EditBox,
    EditText,
    NewBox,
    ReplaceBox,
    TypeInBox,
)
from trinketry.features.boxes.state import EditorState
from trinketry.features.library.messages import PutBack
from trinketry.features.setup import seating
from trinketry.games import WITH_BOXES
from trinketry.i18n import _
from trinketry.page.messages import PageCommand
from trinketry.storage.kinds import deleted, own_boxes
from trinketry.storage.kinds.own_boxes import BOXES, OwnBox

Command = BoxCommand

_NOT_IN_A_FILE_NAME = re.compile(r'[\\/:*?"<>|\u061c\u200e\u200f\u2028\u2029]')


def handle(app: App, message: BoxMessage) -> None:
    model, key = app.model, app.model.route.subject
    match message:
        case NewBox(game, start):
            _open_new(app, game, start)
        case Command.KEEP:
            if model.table and not model.table.match.game.box.is_built_in:
                add_box(app, model.table.match.game.box)
        case _ if model.route.screen is not Screen.BOX:
            pass  # the editor has been left since
        case TypeInBox(field, text):
            editing.keep_typed(app, key, field, text)
        case EditBox() | EditText() | ReplaceBox() | BoxCommand():
            model.notices = []
            editing.apply_typed(app, key)
            if own := editing.current(app, key):
                _handle_open_box(app, key, own, message)
        case _:
            assert_never(message)


def import_json(app: App, data: object) -> None:
    """Keep the box in parsed JSON, or say why it cannot be used."""
    try:
        add_box(app, boxes.read(data))
    except boxes.BadBox as error:
        refuse(app, error)


def add_box(app: App, box: Box) -> None:
    """Keep a box from a link, a file or a game. A new version of one is offered in place of the old."""
    store, model = app.library.store, app.model
    if key := own_boxes.key_of(store, box):
        model.notices = []
        show(app, Route(Screen.BOX, key))
        model.tell(_("You have this box already."))
        return
    if not _has_room(app):
        return
    kept, model.notices = own_boxes.entries(store), []
    older = versions.same_name(kept, box)
    own = OwnBox(box, added=max(app.clock.now(), kept[older[-1]].added + 1) if older else 0)
    show(app, Route(Screen.BOX, key := new_id()))
    is_stored, editor = editing.store(app, key, own), editor_for(own)
    words = [
        _("It is now one of your boxes.") if is_stored else "",
        editor.summary(editor.to_document(own)) if editor.parts in boxes.to_json(box) else "",
    ]
    if text := " ".join(filter(None, words)):
        model.tell(text)
    if older:
        model.tell(
            _(
                "You have an earlier box of this name. They differ in: {list}.",
                list=versions.differences(kept[older[-1]], own),
            ),
            Action(_("Replace it"), ReplaceBox(older[-1])),
            Action(_("Keep both"), PageCommand.DISMISS),
        )


def _handle_open_box(
    app: App, key: str, own: OwnBox, message: EditBox | EditText | ReplaceBox | Command
) -> None:
    match message:
        case EditBox(path, text):
            editing.edit(app, key, own, path, json.loads(text))
        case EditText(path, text):
            editing.edit(app, key, own, path, text)
        case Command.ADD_LINES:
            editing.add_lines(app, key, own)
        case Command.UNDO:
            editing.undo(app, key, own)
        case ReplaceBox(older):
            _replace(app, key, own, older)
        case Command.PLAY | Command.COPY_LINK | Command.SEND | Command.DOWNLOAD:
            if own.is_draft:
                app.model.warn(
                    " ".join([_("This draft cannot be played or sent yet."), *boxes.missing(own.box)])
                )
            else:
                _play_or_send(app, key, own, message)
        case Command.DUPLICATE:
            _duplicate(app, own)
        case Command.DELETE:
            show(app, Route(Screen.BOXES), replacing=True)
            _discard(app, key, _("The box was deleted."), _("Undo"))
        case Command.APPLY_TYPED | Command.KEEP:
            pass  # `handle` has done it
        case _:
            assert_never(message)


def _play_or_send(app: App, key: str, own: OwnBox, command: Command) -> None:
    box = own.box
    address = f"{app.model.device.site}#{codec.encode_box(box)}"
    if command is Command.PLAY:
        if key in app.model.state[EditorState].untouched:
            editing.store(app, key, own)
        form = editing.waiting_form(app, box.game)
        route = (form and app.model.form_route) or Route(Screen.NEW, box.game)
        app.model.form = form or seating.offer_form(app, box.game)
        app.model.form.box = key
        show(app, route)
    elif command is Command.COPY_LINK:
        app.effects.append(Copy(address, (PageCommand.COPIED,)))
    elif command is Command.SEND:
        app.effects.append(Share(isolated(box.name), address))
    else:
        name = " ".join(_NOT_IN_A_FILE_NAME.sub(" ", shown_name(box.name)).split()).strip(". ") or "box"
        content = json.dumps(boxes.to_json(box), indent=2, ensure_ascii=False) + "\n"
        app.effects.append(Download(f"{name}.json", content))


def _open_new(app: App, game: str, start: str) -> None:
    """Open a new box, which is not stored until it is changed or played."""
    if _has_room(app):
        manifest = WITH_BOXES[game]
        like = manifest.built_in_boxes.get(start, manifest.usual_rules).box
        data = boxes.blank(game, _unused_name(app, _("My box"))) | manifest.box_format.changes_in(like)
        if start == "empty":
            data[manifest.box_editor.parts] = []
        own = OwnBox(boxes.read_exact(data, is_draft=True))
        app.model.state[EditorState].untouched[key := new_id()], app.model.notices = own, []
        show(app, Route(Screen.BOX, key))


def _duplicate(app: App, own: OwnBox) -> None:
    if not _has_room(app):
        return
    try:
        box = boxes.read_exact(boxes.to_json(own.box) | {"name": _unused_name(app, own.name)}, is_draft=True)
    except boxes.BadBox as error:  # a longer name has taken it past the limit
        refuse(app, error)
        return
    show(app, Route(Screen.BOX, key := new_id()))
    editing.store(app, key, replace(own, box=box, added=0))


def _replace(app: App, key: str, own: OwnBox, older: str) -> None:
    """Give a box the key of its earlier version, so that Play and the score pad use it, and delete that."""
    old = app.library.store[BOXES].get(older)
    if old is None or older == key:
        app.model.tell(_("The earlier box is no longer here."))
        return
    editing.store(app, older, own)
    editing.store(app, key, old)
    if (form := editing.waiting_form(app, own.box.game)) and form.box == key:
        form.box = older
    history = app.model.state[EditorState].history
    history[:] = [
        change._replace(key=older) if change.key == key else change
        for change in history
        if change.key != older
    ]
    show(app, Route(Screen.BOX, older), replacing=True)
    _discard(app, key, _("The earlier box was deleted."), _("Put back"))


def _discard(app: App, key: str, text: str, undo_label: str) -> None:
    store = app.library.store
    if entry := deleted.discard(store, BOXES, key, app.clock.now()):
        if deleted.is_stored(store, entry.name):
            lasts = _("My games can put it back for a week.")
        else:
            lasts = _("Storage has no room for a copy, so it can be put back only until this page closes.")
        app.model.tell(f"{text} {lasts}", Action(undo_label, PutBack(entry.name)))


def _unused_name(app: App, title: str) -> str:
    taken = {look_alike_key(own.name) for own in app.library.store[BOXES].every().values()}
    names = (title, *(f"{title[:35]} {number}" for number in range(2, len(taken) + 2)))
    return next(name for name in names if look_alike_key(name) not in taken)


def _has_room(app: App) -> bool:
    """Whether another box can be kept. If not, the player is told."""
    if app.library.store[BOXES].room() > 0:
        return True
    app.model.warn(_("A device keeps {limit} boxes. Delete one to make room.", limit=own_boxes.MAX_BOXES))
    return False


def refuse(app: App, error: boxes.BadBox) -> None:
    app.model.warn(_("That box cannot be used. {cause}.", cause=capitalised(error)))
