"""One box, or one card or item in it."""

from typing import Any

from trinketry import boxes
from trinketry.app.box_edits import in_full
from trinketry.app.messages import BoxCommand
from trinketry.app.model import Model
from trinketry.app.screens import Route, Screen
from trinketry.games.box import Box
from trinketry.i18n import _
from trinketry.match.record import isolated
from trinketry.views.chrome import Layout, plain_screen, top_bar
from trinketry.views.covers import COVERS
from trinketry.views.editor import card, whatnot, wunderkammer
from trinketry.views.editor.controls import name_field
from trinketry.views.html import Element, Node, div, main, p, section
from trinketry.views.widgets import action, link

NEARLY_FULL = 0.85

# For each game, what draws a whole box, and what draws one of its cards or items.
_EDITORS: dict[str, tuple[Any, Any]] = {
    "whatnot": (whatnot.overview, card.page),
    "wunderkammer": (wunderkammer.overview, wunderkammer.page),
}


def screen(model: Model) -> Layout:
    _screen, key, number = model.route
    box, shelf = model.listing.boxes.get(key), Route(Screen.BOXES).address
    if box is None:
        missing = p(".lead")[_("That box is not on this device. Ask for the link from its Copy link button.")]
        return plain_screen(_("My boxes"), missing, back=shelf)
    overview, page = _EDITORS[box.game]
    title, game, whole = isolated(box.name), _(COVERS[box.game].title), Route(Screen.BOX, key).address
    can_undo = any(changed == key for changed, _path, _box in model.editor.history)
    undo = action(_("Undo"), BoxCommand.UNDO, "tool wordy", "undo", id="undo", disabled=not can_undo)
    if number and (part := page(box, in_full(box), number - 1)):
        back, content = (
            whole,
            div(".editor.one-part")[part, _room(box), link(_("Done"), whole, "primary wide")],
        )
    else:
        last = model.editor.part.moves if model.editor.part and model.editor.part.subject == key else None
        back, content = shelf, div(".editor.whole")[_heading(model, box), overview(key, box, last)]
    return Layout(top_bar(title, game, undo, back), main("#main.sheet", tabindex="-1")[content])


def _heading(model: Model, box: Box) -> Element:
    return section(".card")[
        name_field(_("Name"), "name", box.name),
        p(".aside")[_("Each change is saved at once. A game that has begun keeps the box as it was.")],
        _room(box),
        div(".row")[
            action(_("Play with this box"), BoxCommand.PLAY, "primary"),
            model.device.can_share and action(_("Send"), BoxCommand.SEND, "", "share"),
            action(_("Copy link"), BoxCommand.COPY_LINK, "", "copy"),
            action(_("Save as a file"), BoxCommand.DOWNLOAD),
            action(_("Duplicate"), BoxCommand.DUPLICATE),
            action(_("Delete"), BoxCommand.DELETE),
        ],
    ]


def _room(box: Box) -> Node:
    share = len(box.packed) / boxes.MAX_BYTES
    text = _(
        "This box has used {percent}% of the room in a link. Shorter names take less.",
        percent=int(share * 100),
    )
    return share >= NEARLY_FULL and p(".caution")[text]
