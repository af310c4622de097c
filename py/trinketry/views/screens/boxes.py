"""The boxes that this device keeps."""

from trinketry.app.messages import LibraryCommand, NewBox
from trinketry.app.model import Model
from trinketry.app.screens import Route, Screen
from trinketry.i18n import _
from trinketry.views.chrome import Layout, plain_screen
from trinketry.views.covers import COVERS
from trinketry.views.html import Element, a, bdi, div, h2, input_element, li, p, section, span, strong, ul
from trinketry.views.icons import icon
from trinketry.views.lid import lid
from trinketry.views.widgets import action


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
        div(".columns")[(_game(model, game) for game in COVERS)],
    ]
    return plain_screen(_("My boxes"), content)


def _game(model: Model, game: str) -> Element:
    cover = COVERS[game]
    entries = [
        li[
            a(".entry", href=Route(Screen.BOX, key).address)[
                icon(cover.badge), span(".entry-text")[strong[bdi[box.name]]]
            ]
        ]
        for key, box in model.listing.boxes.items()
        if box.game == game
    ]
    return section(".card")[
        lid(game, is_optional=True),
        h2(id=f"title-{game}")[_(cover.title)],
        bool(entries) and ul(".entries")[entries],
        action(_("Make a box"), NewBox(game), "primary", aria_describedby=f"title-{game}"),
    ]
