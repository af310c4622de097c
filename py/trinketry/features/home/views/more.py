"""Everything that is one tap deeper than Home."""

from trinketry.app import wire
from trinketry.app.model import Model
from trinketry.app.screens import Route, Screen
from trinketry.i18n import N_, _
from trinketry.page.messages import Paste
from trinketry.ui.chrome import Layout, plain_screen
from trinketry.ui.html import Element, a, div, h2, input_element, label, li, section, span, strong, ul
from trinketry.ui.icons import glyph
from trinketry.ui.widgets import action

# Each place's screen, glyph and description. A new feature adds a line here, and nothing to Home.
PLACES = (
    (Screen.DAILY, "daily", N_("The same deal for everyone, each day")),
    (Screen.CHALLENGES, "star", N_("Games with a twist, and three stars to earn")),
    (Screen.PUZZLES, "puzzle", N_("Find the best move")),
    (Screen.CLUBS, "seats", N_("One link for your group, with shared standings")),
    (Screen.RECORD, "chart", N_("Ratings, bests and who beats whom")),
    (Screen.LIBRARY, "library", N_("Every saved game, with export and import")),
    (Screen.BOXES, "box", N_("Make your own cards, tiles and money")),
    (Screen.PAD, "orders", N_("Score a game played on a real table")),
    (Screen.ABOUT, "rules", N_("Privacy and credits")),
)


def screen(_model: Model) -> Layout:
    entries = (
        li[
            a(".entry", href=Route(place).address)[
                glyph(picture),
                span(".entry-text")[strong[_(place.entry.title)], " ", span[_(description)]],
                glyph("forward"),
            ]
        ]
        for place, picture, description in PLACES
    )
    return plain_screen(_("More"), [ul(".entries.places")[entries], paste_field()])


def paste_field() -> Element:
    """Draw the field for a link that did not open here by itself, as happens with an installed app."""
    return section("#pasting.paste")[
        h2[label(for_="paste")[_("Been sent a link?")]],
        div(".row")[
            input_element(
                "#paste",
                type="text",
                placeholder=_("Paste it here"),
                autocomplete="off",
                autocapitalize="off",
                spellcheck="false",
                enterkeyhint="go",
                data_enter=wire.prefix(Paste),
            ),
            action(_("Open"), Paste(""), data_value_of="paste"),
        ],
    ]
