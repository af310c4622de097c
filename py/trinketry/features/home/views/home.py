"""The first screen: the games, and what waits for me. Anything else belongs in `more`."""

from trinketry.app import router
from trinketry.app.model import Model
from trinketry.app.screens import Route, Screen
from trinketry.features.home.views.more import paste_field
from trinketry.features.home.views.next_table import next_table
from trinketry.features.setup.messages import QuickGame
from trinketry.games import GAMES, MANIFESTS
from trinketry.i18n import _
from trinketry.storage.kinds.save import Save
from trinketry.ui.chrome import Layout, settings_button
from trinketry.ui.game_list import game_entry
from trinketry.ui.html import (
    Element,
    a,
    div,
    h1,
    h2,
    header,
    li,
    main,
    p,
    section,
    span,
    strong,
    ul,
)
from trinketry.ui.icons import cover_picture, glyph, icon
from trinketry.ui.widgets import action, link

GAMES_SHOWN = 4
MOST_GAMES_SHOWN = 8  # if so many online games wait for me


def screen(model: Model) -> Layout:
    saves = [save for save in model.listing.saves if save.has_news or not save.is_finished]
    masthead = header(".masthead")[
        h1["Trinketry"],
        link(_("More"), Route(Screen.MORE).address, "", "menu"),
        settings_button(),
        p[_("An unofficial fan edition of two tabletop games")],
    ]
    # What depends on storage comes last, so that nothing moves when it arrives after the first paint.
    body = main("#main.sheet.home", tabindex="-1")[
        div(".boxes")[(_game_card(model, game) for game in GAMES)],
        bool(model.listing.clubs) and router.resolve("clubs.views.home:sections")(model),
        model.listing.is_read and (_my_games(model, saves) if model.listing.saves else _lessons()),
        any(save.summary.by_link and not save.online for save in saves) and paste_field(),
    ]
    return Layout(masthead, body)


def _game_card(model: Model, game: str) -> Element:
    cover, table, title = MANIFESTS[game].cover, model.listing.last_tables.get(game), f"title-{game}"
    return section(".box", role="group", aria_labelledby=title)[
        cover_picture(game),
        div(".box-line")[
            h2(id=title)[_(cover.title)], link(_("How to play"), Route(Screen.RULES, game).address, "quiet")
        ],
        p(".blurb")[_(cover.blurb), " ", span(".aside")[_(cover.credit)]],
        div(".box-buttons")[
            action(_("Play"), QuickGame(game), "primary", aria_describedby=f"{title} next-{game}"),
            link(_("Play with friends"), Route(Screen.INVITE, game).address),
        ],
        div(".box-line")[
            p(".next-table", id=f"next-{game}")[table and next_table(model, game, table)],
            link(_("Set up"), Route(Screen.NEW, game).address, "quiet"),
        ],
    ]


def _my_games(model: Model, saves: list[Save]) -> Element:
    """List the games in play, those that wait for me first or, if there are none, the last one played."""
    urgent = [save for save in saves if save.has_news or (save.online and save.waits_for_me)]
    online = urgent[:MOST_GAMES_SHOWN]
    others = [save for save in saves if save not in online][: max(GAMES_SHOWN - len(online), 0)]
    shown = [*online, *others]
    return section("#resume.resume")[
        div(".box-line")[
            h2[_("Carry on") if shown else _("Last played")],
            link(_("My games"), Route(Screen.LIBRARY).address, "quiet"),
        ],
        ul(".entries")[(game_entry(model, save) for save in shown or model.listing.saves[:1])],
    ]


def _lessons() -> Element:
    return section("#lessons.resume")[h2[_("New to these games?")], ul(".entries")[map(_lesson, GAMES)]]


def _lesson(game: str) -> Element:
    cover = MANIFESTS[game].cover
    words = span(".entry-text")[strong[_(cover.title)], " ", span[_("A short lesson, one move at a time")]]
    return li(id=f"lesson-{game}")[
        a(".entry", href=Route(Screen.LESSON, game).address)[icon(cover.badge), words, glyph("forward")]
    ]
