"""The boxes that this device keeps."""

from trinketry.app.model import Model
from trinketry.app.screens import Route, Screen
from trinketry.engine import boxes
from trinketry.engine.record import isolated
from trinketry.features.boxes import versions
from trinketry.features.boxes.messages import NewBox
from trinketry.features.library.messages import LibraryCommand
from trinketry.games import MANIFESTS, WITH_BOXES
from trinketry.i18n import _
from trinketry.storage.kinds.own_boxes import OwnBox
from trinketry.ui.chrome import Layout, plain_screen
from trinketry.ui.game_list import ago
from trinketry.ui.html import Element, Node, a, div, h2, input_element, li, mark, p, section, span, strong, ul
from trinketry.ui.icons import cover_picture, icon
from trinketry.ui.widgets import action


def screen(model: Model) -> Layout:
    about = _(
        "A box says which cards, tiles and money a game has. Make one to match the game on your shelf, or "
        "invent your own. Friends need nothing: a game carries its box."
    )
    content = [
        section(".card")[
            p[about],
            div(".row")[
                action(_("Import a box’s file"), LibraryCommand.CHOOSE_FILE),
                input_element("#file", type="file", hidden=True),
            ],
        ],
        div(".columns")[(_game(model, game) for game in WITH_BOXES)],
    ]
    return plain_screen(_("My boxes"), content, back=model.form_route.address if model.form_route else "")


def _game(model: Model, game: str) -> Element:
    cover, kept = MANIFESTS[game].cover, model.listing.own_boxes
    names = versions.labels(kept)
    entries = [
        li[
            a(".entry", href=Route(Screen.BOX, key).address)[
                icon(cover.badge), span(".entry-text")[strong[names[key]], _note(model, own, names[key])]
            ]
        ]
        for key, own in kept.items()
        if own.box.game == game
    ]
    return section(".card")[
        cover_picture(game, is_optional=True),
        h2(id=f"title-{game}")[_(cover.title)],
        bool(entries) and ul(".entries")[entries],
        div(".row")[
            action(_("Make a box"), NewBox(game), "primary", aria_describedby=f"title-{game}"),
            (
                action(
                    _("Start from: {box}", box=_(cover.box_titles[name])),
                    NewBox(game, name),
                    aria_describedby=f"title-{game}",
                )
                for name in list(MANIFESTS[game].built_in_boxes)[1:]
            ),
            action(_("Start empty"), NewBox(game, "empty"), aria_describedby=f"title-{game}"),
        ],
    ]


def _note(model: Model, own: OwnBox, label: str) -> Node:
    """Say what a draft lacks, or when a box came that shares its name with another."""
    if own.is_draft:
        return span[mark[_("Draft")], " ", " ".join(boxes.missing(own.box))]
    is_dated = own.added > 0 and label != isolated(own.name)
    return is_dated and span[_("Added {when}", when=ago(model.listing.now - own.added))]
