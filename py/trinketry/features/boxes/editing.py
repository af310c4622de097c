"""Editing the box in view. Each change starts from the box as it is stored now, whichever tab wrote it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count

from trinketry.app.context import App
from trinketry.app.effects import Navigate
from trinketry.app.form import tidy_name
from trinketry.app.model import Action
from trinketry.app.screens import Route, Screen
from trinketry.engine.boxes import BadBox
from trinketry.engine.boxes.categories import appearance, shown_category
from trinketry.engine.record import isolated
from trinketry.features.boxes import box_edits
from trinketry.features.boxes.box_document import PARTS, Document, document_of, next_number, with_document
from trinketry.features.boxes.box_undo import OverwrittenError, reverted
from trinketry.features.boxes.messages import BoxCommand
from trinketry.features.boxes.state import Change, Editor
from trinketry.features.play import play
from trinketry.i18n import _, ngettext
from trinketry.storage.kinds.own_boxes import BOXES, OwnBox

CHANGES_KEPT = 100
MAX_TYPED = 20_000  # characters in one field

# The fields whose text waits in `OwnBox.typed`. The others are "new-category/ITEM" and "rename/CATEGORY".
LINES, NEW_CATEGORY = "lines", "new-category"

Edit = Callable[[Document, Iterator[int]], object]  # given the document, and numbers for what it adds


def current(app: App, key: str) -> OwnBox | None:
    return app.library.store[BOXES].get(key) or app.model.state[Editor].untouched.get(key)


def store(app: App, key: str, own: OwnBox) -> bool:
    """Write a box. If that fails, it stays in memory, and a standing notice says so."""
    play.request_persistence(app)
    app.model.state[Editor].untouched.pop(key, None)
    return app.library.store[BOXES].put(key, own)


def enter(app: App, route: Route) -> None:
    """Note which card or item is open, to return to it in its list."""
    if route.screen is not Screen.BOX or route.moves:
        app.model.state[Editor].part = route if route.moves else None


def show(app: App, route: Route, *, replacing: bool = False) -> None:
    """Go to a screen. `replacing` takes the present one out of the browser's history."""
    app.model.route, app.model.dialog = route, None
    enter(app, route)
    app.effects.append(Navigate(route.address, replacing))


def edit(app: App, key: str, path: str, value: object) -> None:
    """Carry out what a control asks: set, add or remove whatever is at a path."""
    if isinstance(value, str) and path.endswith("name"):
        value = tidy_name(value) if appearance(tidy_name(value)) else _("Unnamed")
    match path.split("/"):
        case _ if value == []:
            app.model.warn(_("There must be at least one. Choose another first."))
        case ["curiosities" | "items" as parts, "new"]:
            if after := _change(
                app, key, path, lambda document, new: document[parts].update({next(new): value})
            ):
                show(app, Route(Screen.BOX, key, max(after[parts])))
        case ["curiosities" | "items", _number]:
            if _change(app, key, path, lambda document, _new: box_edits.set_value(document, path, None)):
                show(app, Route(Screen.BOX, key), replacing=True)
                _offer_undo(app, _("It was taken out of the box."))
        case ["categories", number]:
            if _change(
                app, key, path, lambda document, _new: box_edits.remove_category(document, int(number))
            ):
                _offer_undo(app, _("The category was removed."))
        case ["items", item, "categories", number]:
            _change(
                app,
                key,
                path,
                lambda document, _new: box_edits.set_category(
                    document["items"][int(item)], int(number), is_on=bool(value)
                ),
            )
        case _:
            _change(app, key, path, lambda document, _new: box_edits.set_value(document, path, value))


def keep_typed(app: App, key: str, field: str, text: str | None) -> None:
    """Store a field's text beside the box, so that it outlasts the page. None forgets it."""
    if (own := current(app, key)) is None:
        return
    if text and len(text) > MAX_TYPED:
        app.model.warn(_("That text is too long. The limit is {limit} characters.", limit=f"{MAX_TYPED:,}"))
        app.model.state[Editor].resets += 1
        return
    if text is not None:
        _withdraw_undo(app)
    typed = {name: kept for name, kept in own.typed.items() if name != field}
    if text or (text == "" and field.startswith("rename/")):
        typed[field] = text
    if typed != own.typed:
        store(app, key, replace(own, typed=typed))


def apply_typed(app: App, key: str) -> None:
    """Put any typed names of categories into the box. One that is refused stays in its field."""
    own = current(app, key)
    for field, text in own.typed.items() if own else ():
        if field != LINES and _apply_name(app, key, field, tidy_name(text)):
            keep_typed(app, key, field, None)
            app.model.state[Editor].resets += 1


def leave(app: App, route: Route, address: str) -> None:
    """Apply what was typed on the page that is being left. Undo is offered only within the box."""
    apply_typed(app, route.subject)
    if not address.startswith(Route(Screen.BOX, route.subject).address):
        app.model.state[Editor].part = None
        app.model.notices = [notice._replace(actions=()) for notice in app.model.notices]


def add_lines(app: App, key: str, own: OwnBox) -> None:
    """Add the items that are typed as lines of text: all of them or, if a line is refused, none."""
    text, had = own.typed.get(LINES, ""), len(document_of(own)["items"])
    after = _change(
        app,
        key,
        LINES,
        lambda document, new: box_edits.add_lines(document, text, new),
        _("No items were added. {cause}."),
    )
    if after and (added := len(after["items"]) - had):
        keep_typed(app, key, LINES, None)
        app.model.state[Editor].resets += 1
        told = ngettext("{n} item added.", "{n} items added.", added)
        _offer_undo(app, f"{told} {category_summary(after)}")
        app.model.state[Editor].history[-1] = app.model.state[Editor].history[-1]._replace(lines=text)
    elif after:
        app.model.warn(_("Type or paste the items first, one on each line."))


def undo(app: App, key: str, own: OwnBox) -> None:
    """Take back this tab's last change to a box, and nothing that another tab has done."""
    editor = app.model.state[Editor]
    last = max((n for n, change in enumerate(editor.history) if change.key == key), default=None)
    if last is None:
        return
    change, app.model.notices = editor.history.pop(last), []
    try:
        document = reverted(document_of(own), change.before, change.after)
        store(app, key, with_document(own, document))
    except (OverwrittenError, BadBox, KeyError):
        app.model.warn(_("That change was not undone, because another tab has since changed the same thing."))
        return
    if change.lines:  # back into their field, to be corrected
        keep_typed(app, key, LINES, f"{change.lines}\n{own.typed.get(LINES, '')}".rstrip("\n"))
    editor.resets += 1
    if (number := app.model.route.moves) and number not in document[PARTS[own.box.game]]:
        show(app, Route(Screen.BOX, key), replacing=True)


def category_summary(document: Document) -> str:
    """Return a sentence with each category and its count of items, in which a misspelling stands out."""
    counts = box_edits.category_counts(document) if document.get("categories") else {}
    ranked = sorted(counts.items(), key=lambda pair: -pair[1])
    listed = ", ".join(f"{_shown(document, number)} ({items})" for number, items in ranked)
    return listed and _("Items in each category: {list}.", list=listed)


def capitalised(error: Exception) -> str:
    return str(error)[:1].upper() + str(error)[1:]


def _apply_name(app: App, key: str, field: str, name: str) -> bool:
    """Add or rename a category. False if that is refused."""
    kind, _slash, digits = field.partition("/")
    number, merged_into = int(digits) if digits.isdecimal() else 0, None

    def apply(document: Document, numbers: Iterator[int]) -> None:
        nonlocal merged_into
        if "categories" not in document:
            return
        if kind == NEW_CATEGORY:
            category = box_edits.add_category(document, name, numbers)
            if number in document["items"]:
                box_edits.set_category(document["items"][number], category, is_on=True)
        elif number in document["categories"] and name != shown_category(document["categories"][number]):
            merged_into = box_edits.rename_category(document, number, name)

    if not appearance(name):
        return True
    after = _change(app, key, field, apply)
    if after and merged_into:
        _offer_undo(app, _("The two categories are now one: {name}.", name=_shown(after, merged_into)))
    return after is not None


def _change(app: App, key: str, path: str, make: Edit, refusal: str = "") -> Document | None:
    """Make one change that Undo can take back. Returns the new document, or None if it was refused."""
    if (own := current(app, key)) is None:
        return None
    before, document = document_of(own), document_of(own)
    try:
        make(document, count(next_number(own, document)))
        changed = with_document(own, document)
    except BadBox as error:
        app.model.warn((refusal or _("That cannot be changed. {cause}.")).format(cause=capitalised(error)))
        return None
    except LookupError:
        app.model.warn(_("That is no longer in the box."))
        return None
    if (after := document_of(changed)) != before:
        _withdraw_undo(app)
        _remember(app.model.state[Editor].history, Change(key, path, before, after))
        store(app, key, changed)
    return after


def _remember(history: list[Change], change: Change) -> None:
    """Add a step for Undo. Typing a name is one step, unless another tab has changed the box meanwhile."""
    last = history[-1] if history else None
    if last and change.path.endswith("name") and (last.key, last.path, last.after) == change[:3]:
        history[-1] = last._replace(after=change.after)
    else:
        history[:] = [*history[1 - CHANGES_KEPT :], change]


def _shown(document: Document, category: int) -> str:
    return isolated(shown_category(document["categories"][category]))


def _offer_undo(app: App, text: str) -> None:
    app.model.tell(text.strip(), Action(_("Undo"), BoxCommand.UNDO))


def _withdraw_undo(app: App) -> None:
    """Remove any notice that offers Undo, since that would now take back a later change."""
    offer = Action(_("Undo"), BoxCommand.UNDO)
    app.model.notices = [notice for notice in app.model.notices if offer not in notice.actions]
