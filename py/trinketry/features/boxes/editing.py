"""Editing the box in view. Each change starts from the box as it is stored now, whichever tab wrote it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count

from trinketry.app.context import App
from trinketry.app.effects import Navigate
from trinketry.app.form import SeatingForm, tidy_name
from trinketry.app.model import Action
from trinketry.app.screens import Route, Screen
from trinketry.engine.boxes import BadBox
from trinketry.engine.boxes.reading import look_alike_key
from trinketry.features.boxes.document import (
    BoxEditor,
    Document,
    OverwrittenError,
    editor_for,
    next_number,
    reverted,
    with_document,
)
from trinketry.features.boxes.messages import BoxCommand
from trinketry.features.boxes.state import BoxChange, EditorState
from trinketry.features.play import play
from trinketry.i18n import _
from trinketry.storage.kinds.own_boxes import BOXES, OwnBox

CHANGES_KEPT = 100
MAX_TYPED = 20_000  # characters in one field

LINES = "lines"  # the field for cards or items as lines of text; every other in `OwnBox.typed` holds a name

# Changes a document, given numbers for what it adds. It may return a sentence to show with an offer of Undo.
Edit = Callable[[Document, Iterator[int]], str | None]


def current(app: App, key: str) -> OwnBox | None:
    """Return the box as it is stored now, or the new box that is not stored yet."""
    return app.library.store[BOXES].get(key) or app.model.state[EditorState].untouched.get(key)


def waiting_form(app: App, game: str) -> SeatingForm | None:
    """Return this game's form, if the player left it for My boxes."""
    route = app.model.form_route
    return app.model.forms[route] if route and route.subject == game else None


def store(app: App, key: str, own: OwnBox) -> bool:
    """Write a box. If that fails, it stays in memory, and a standing notice says so.

    A new box is chosen in the form from which the player came to make it.
    """
    if (form := waiting_form(app, own.box.game)) and app.library.store[BOXES].get(key) is None:
        form.box = key
    play.request_persistence(app)
    app.model.state[EditorState].untouched.pop(key, None)
    return app.library.store[BOXES].put(key, own)


def enter(app: App, route: Route) -> None:
    """Note which card or item is open, to return to it in its list."""
    if route.screen is not Screen.BOX or route.moves:
        app.model.state[EditorState].part = route if route.moves else None


def show(app: App, route: Route, *, replacing: bool = False) -> None:
    """Go to a screen. `replacing` takes the present one out of the browser's history."""
    app.model.route, app.model.dialog = route, None
    enter(app, route)
    app.effects.append(Navigate(route.address, replacing))


def edit(app: App, key: str, own: OwnBox, path: str, value: object) -> None:
    """Carry out what a control asks: set, add or remove whatever is at a path."""
    editor = editor_for(own)
    if isinstance(value, str) and path.endswith("name"):
        value = tidy_name(value) if look_alike_key(tidy_name(value)) else _("Unnamed")
    if value == []:
        app.model.warn(_("There must be at least one. Choose another first."))
    elif path == f"{editor.parts}/new":
        if after := _change(app, key, path, lambda doc, new: doc[editor.parts].update({next(new): value})):
            show(app, Route(Screen.BOX, key, max(after[editor.parts])))
    elif path.rpartition("/")[0] == editor.parts:
        if _change(app, key, path, lambda doc, _new: editor.edit(doc, path, None)):
            show(app, Route(Screen.BOX, key), replacing=True)
            _offer_undo(app, _("It was taken out of the box."))
    else:
        _change(app, key, path, lambda doc, _new: editor.edit(doc, path, value))


def keep_typed(app: App, key: str, field: str, text: str | None) -> None:
    """Store a field's text beside the box, so that it outlasts the page. None forgets it."""
    if (own := current(app, key)) is None:
        return
    if text and len(text) > MAX_TYPED:
        app.model.warn(_("That text is too long. The limit is {limit} characters.", limit=f"{MAX_TYPED:,}"))
        app.model.state[EditorState].resets += 1
        return
    if text is not None:
        _withdraw_undo(app)
    typed = {name: kept for name, kept in own.typed.items() if name != field}
    if text or (text == "" and field.startswith("rename/")):  # or the old name would reappear
        typed[field] = text
    if typed != own.typed:
        store(app, key, replace(own, typed=typed))


def apply_typed(app: App, key: str) -> None:
    """Put any typed names into the box. One that is refused stays in its field."""
    if own := current(app, key):
        for field, text in own.typed.items():
            if field != LINES and _apply_name(app, key, editor_for(own), field, tidy_name(text)):
                keep_typed(app, key, field, None)
                app.model.state[EditorState].resets += 1


def leave(app: App, route: Route, address: str) -> None:
    """Apply what was typed on the page that is being left. Undo is offered only within the box."""
    apply_typed(app, route.subject)
    if not address.startswith(Route(Screen.BOX, route.subject).address):
        app.model.state[EditorState].part = None
        app.model.notices = [notice._replace(actions=()) for notice in app.model.notices]


def add_lines(app: App, key: str, own: OwnBox) -> None:
    """Add the items that are typed as lines of text: all of them or, if a line is refused, none."""
    editor, state, text = editor_for(own), app.model.state[EditorState], own.typed.get(LINES, "")
    refusal = _("No items were added. {cause}.")
    after = _change(app, key, LINES, lambda doc, new: editor.add_lines(doc, text, new), refusal)
    if after and after != editor.to_document(own):
        keep_typed(app, key, LINES, None)
        state.resets += 1
        state.history[-1] = state.history[-1]._replace(lines=text)
    elif after:
        app.model.warn(_("Type or paste the items first, one on each line."))


def undo(app: App, key: str, own: OwnBox) -> None:
    """Take back this tab's last change to a box, and nothing that another tab has done."""
    editor, state = editor_for(own), app.model.state[EditorState]
    last = max((n for n, change in enumerate(state.history) if change.key == key), default=None)
    if last is None:
        return
    change, app.model.notices = state.history.pop(last), []
    try:
        document = reverted(editor.to_document(own), change.before, change.after)
        store(app, key, with_document(own, document))
    except (OverwrittenError, BadBox, KeyError):
        app.model.warn(_("That change was not undone, because another tab has since changed the same thing."))
        return
    if change.lines:  # back into their field, to be corrected
        keep_typed(app, key, LINES, f"{change.lines}\n{own.typed.get(LINES, '')}".rstrip("\n"))
    state.resets += 1
    if (number := app.model.route.moves) and number not in document[editor.parts]:
        show(app, Route(Screen.BOX, key), replacing=True)


def capitalised(error: Exception) -> str:
    return str(error)[:1].upper() + str(error)[1:]


def _apply_name(app: App, key: str, editor: BoxEditor, field: str, name: str) -> bool:
    """Put one typed name into the box. False if it is refused; a blank one is dropped."""
    if not look_alike_key(name):
        return True
    return bool(_change(app, key, field, lambda doc, new: editor.apply_name(doc, field, name, new)))


def _change(app: App, key: str, path: str, make: Edit, refusal: str = "") -> Document | None:
    """Make one change that Undo can take back. Returns the new document, or None if it was refused."""
    if (own := current(app, key)) is None:
        return None
    editor = editor_for(own)
    before, document = editor.to_document(own), editor.to_document(own)
    try:
        notice = make(document, count(next_number(own, document)))
        changed = with_document(own, document)
    except BadBox as error:
        app.model.warn((refusal or _("That cannot be changed. {cause}.")).format(cause=capitalised(error)))
        return None
    except LookupError:
        app.model.warn(_("That is no longer in the box."))
        return None
    if (after := editor.to_document(changed)) != before:
        _withdraw_undo(app)
        _remember(app.model.state[EditorState].history, BoxChange(key, path, before, after))
        store(app, key, changed)
        if notice:
            _offer_undo(app, notice)
    return after


def _remember(history: list[BoxChange], change: BoxChange) -> None:
    """Add a step for Undo. Typing a name is one step, unless another tab has changed the box meanwhile."""
    last = history[-1] if history else None
    if last and change.path.endswith("name") and (last.key, last.path, last.after) == change[:3]:
        history[-1] = last._replace(after=change.after)
    else:
        history[:] = [*history[1 - CHANGES_KEPT :], change]


def _offer_undo(app: App, text: str) -> None:
    app.model.tell(text, Action(_("Undo"), BoxCommand.UNDO))


def _withdraw_undo(app: App) -> None:
    """Remove any notice that offers Undo, since that would now take back a later change."""
    offer = Action(_("Undo"), BoxCommand.UNDO)
    app.model.notices = [notice for notice in app.model.notices if offer not in notice.actions]
