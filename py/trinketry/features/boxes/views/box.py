"""One box, or one card or item in it."""

from trinketry.app.model import Model
from trinketry.app.screens import Route, Screen
from trinketry.engine import boxes
from trinketry.engine.box import Box
from trinketry.engine.record import isolated
from trinketry.features.boxes import versions
from trinketry.features.boxes.document import OpenBox, editor_for
from trinketry.features.boxes.messages import BoxCommand, ReplaceBox
from trinketry.features.boxes.state import EditorState
from trinketry.features.boxes.views.controls import name_field
from trinketry.games import MANIFESTS
from trinketry.i18n import _
from trinketry.ui.chrome import Layout, plain_screen, top_bar
from trinketry.ui.html import Element, Node, div, main, p, section
from trinketry.ui.widgets import action, link

NEARLY_FULL = 0.85


def screen(model: Model) -> Layout:
    (_screen, key, number), state = model.route, model.state[EditorState]
    own, back = model.listing.own_boxes.get(key) or state.untouched.get(key), Route(Screen.BOXES).address
    if own is None:
        missing = [
            p(".lead")[_("That box is not on this device. Ask for the link from its Copy link button.")],
            p(".aside.lead")[
                _("A new box is kept only once it has been changed. My games lists deleted boxes.")
            ],
        ]
        return plain_screen(_("My boxes"), missing, back=back)
    last = state.part.moves if state.part and state.part.subject == key else None
    box, editor = own.box, editor_for(own)
    editing = OpenBox(key, own, editor.to_document(own), last, state.resets)
    if number:
        back, is_there = editing.address(), number in editing.document[editor.parts]
        part = (
            editor.page(editing, box, number) if is_there else p(".lead")[_("That is no longer in the box.")]
        )
        content = div(class_=["editor", is_there and "one-part"])[
            part, _size_warning(box), link(_("Done"), back, "primary wide")
        ]
    else:
        content = div(".editor.whole")[_heading(model, editing), editor.overview(editing, box)]
    can_undo = any(change.key == key for change in state.history)
    undo = action(_("Undo"), BoxCommand.UNDO, "tool wordy", "undo", id="undo", disabled=not can_undo)
    title = versions.labels(model.listing.own_boxes).get(key) or isolated(box.name)
    return Layout(
        top_bar(title, MANIFESTS[box.game].title, undo, back),
        main("#main.sheet", class_=f"game-{box.game}", tabindex="-1")[content],
    )


def _heading(model: Model, editing: OpenBox) -> Element:
    own, is_stored = editing.own, editing.key in model.listing.own_boxes
    lacking = [_("This draft cannot be played or sent yet."), *boxes.missing(own.box)]
    uses = [
        action(_("Play with this box"), BoxCommand.PLAY, "primary"),
        model.device.can_share and action(_("Send"), BoxCommand.SEND, "", "share"),
        action(_("Copy link"), BoxCommand.COPY_LINK, "", "copy"),
        action(_("Save as a file"), BoxCommand.DOWNLOAD),
    ]
    return section(".card")[
        name_field(editing, "name", own.name),
        not model.listing.trouble
        and p(".aside")[_("Each change is saved at once. A game that has begun keeps the box as it was.")],
        own.is_draft and p("#draft.caution")[" ".join(lacking)],
        _size_warning(own.box),
        (is_stored or not own.is_draft)
        and div(".row")[
            not own.is_draft and uses,
            is_stored
            and [action(_("Duplicate"), BoxCommand.DUPLICATE), action(_("Delete"), BoxCommand.DELETE)],
        ],
        is_stored and _earlier_version(model, editing),
    ]


def _earlier_version(model: Model, editing: OpenBox) -> Node:
    """Offer this box in place of an earlier one of its name, unless a notice is already asking."""
    kept = model.listing.own_boxes
    older = versions.earlier(kept, editing.key)
    if older is None or editing.own.is_draft:
        return None
    if any(isinstance(offer.message, ReplaceBox) for notice in model.notices for offer in notice.actions):
        return None
    listed = versions.differences(kept[older], editing.own)
    return div(".row")[
        p(".aside")[_("You have an earlier box of this name. They differ in: {list}.", list=listed)],
        action(_("Replace it"), ReplaceBox(older)),
    ]


def _size_warning(box: Box) -> Node:
    share = len(box.packed) / boxes.MAX_BYTES
    text = _(
        "This box has used {percent}% of the room in a link. Shorter names take less.",
        percent=int(share * 100),
    )
    return share >= NEARLY_FULL and p(".caution")[text]
