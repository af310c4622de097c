"""The first screen."""

from trinketry.app import wire
from trinketry.app.model import Model
from trinketry.app.screens import Route, Screen
from trinketry.features.home.views.next_table import next_table
from trinketry.features.home.views.todays_deals import deal_entry
from trinketry.features.setup.messages import QuickGame
from trinketry.games import GAMES, MANIFESTS
from trinketry.i18n import _
from trinketry.page.messages import Paste
from trinketry.storage.kinds.save import Save
from trinketry.ui.chrome import Layout, settings_button
from trinketry.ui.game_list import game_entry
from trinketry.ui.html import (
    Element,
    a,
    div,
    footer,
    h1,
    h2,
    header,
    input_element,
    label,
    li,
    main,
    nav,
    p,
    section,
    span,
    strong,
    ul,
)
from trinketry.ui.icons import cover_picture, glyph, icon
from trinketry.ui.widgets import action, link

LINES = 2  # of the list of games, which a narrow window shows in one column
GAMES_SHOWN = 2 * LINES
MOST_GAMES_SHOWN = 8  # if so many online games wait for me


def screen(model: Model) -> Layout:
    waiting = sum(save.waits_for_me for save in model.listing.saves)
    deals = [model.listing.saved_try(game, model.day) for game in GAMES]  # these have lines of their own
    saves = [save for save in model.listing.saves if save.has_news or not (save.is_finished or save in deals)]
    masthead = header(".masthead")[
        div[h1["Trinketry"], p[_("Two games about cabinets of curiosities")]],
        settings_button(),
        nav(aria_label=_("More"))[
            link(_("Daily deal"), "#/daily", "", "daily"),
            link(_("Puzzles"), "#/puzzles", "", "puzzle"),
            link(
                [_("My games"), bool(waiting) and span(".badge")[str(waiting)]],
                "#/library",
                "",
                "library",
            ),
            link(_("My record"), "#/record", "", "chart"),
        ],
    ]
    body = [
        main("#main.sheet.home", tabindex="-1")[
            div(".boxes")[(_game_card(model, saves, game) for game in GAMES)],
            div(".home-rest")[_carry_on(model, saves), _today(model), _paste()],
        ],
        footer(".colophon")[
            span[_("An unofficial fan edition. No account, no tracking.")],
            a(href="#/boxes")[_("My boxes")],
            a(href="#/pad")[_("Score pad")],
            a(href="#/about")[_("About and credits")],
        ],
    ]
    return Layout(masthead, body)


def _game_card(model: Model, saves: list[Save], game: str) -> Element:
    cover, players, table = MANIFESTS[game].cover, GAMES[game].players, model.listing.last_tables.get(game)
    return section(".box")[
        cover_picture(game),
        div(".box-text")[
            h2(id=f"title-{game}")[_(cover.title)],
            p[_(cover.blurb)],
            p(".aside")[
                _("{fewest} to {most} players.", fewest=players[0], most=players[-1]), " ", _(cover.credit)
            ],
        ],
        div(".box-buttons", role="group", aria_labelledby=f"title-{game}")[
            div(".play")[
                action(_("Play"), QuickGame(game), "primary", aria_describedby=f"title-{game} next-{game}"),
                p(".next-table", id=f"next-{game}")[table and next_table(model, game, table)],
            ],
            div(".row")[
                bool(model.device.relays) and link(_("Invite"), Route(Screen.INVITE, game).address, "invite"),
                link(_("Set up"), Route(Screen.NEW, game).address),
                link(_("Learn"), Route(Screen.LESSON, game).address),
                link(_("Rules"), Route(Screen.RULES, game).address),
            ],
        ],
        _shortcut(saves, game),
    ]


def _shortcut(saves: list[Save], game: str) -> Element | None:
    """Link to a waiting game from its title's card, since on a phone the list is out of sight."""
    save = next((save for save in saves if save.summary.game == game and save.waits_for_me), None)
    return save and link(
        _("Carry on"),
        Route(Screen.GAME, save.key).address,
        "shortcut",
        "forward",
        aria_describedby=f"title-{game}",
    )


def _carry_on(model: Model, saves: list[Save]) -> Element:
    """List the unfinished games or, if there are none, the last finished ones, or else the lessons."""
    urgent = [save for save in saves if save.has_news or (save.online and save.waits_for_me)]
    online = urgent[:MOST_GAMES_SHOWN]
    others = [save for save in saves if save not in online][: max(GAMES_SHOWN - len(online), 0)]
    shown = [*online, *others]
    note = li("#note.note")[_("Games are saved on this device as you play, and work offline.")]
    finished = [save for save in model.listing.saves if save.is_finished][:LINES]
    if finished and not shown:
        entries = (game_entry(model, save) for save in finished)
        return section(".resume")[
            h2[_("Last played")], ul(".entries")[entries, len(finished) < LINES and note]
        ]
    if not shown:
        return section(".resume")[h2[_("New to these games?")], ul(".entries")[map(_lesson, GAMES)]]
    return section(".resume", class_=[len(online) > LINES and "is-urgent"])[
        h2[_("Carry on")],
        ul(".entries")[(game_entry(model, save) for save in shown), len(shown) < LINES and note],
    ]


def _lesson(game: str) -> Element:
    cover = MANIFESTS[game].cover
    words = span(".entry-text")[strong[_(cover.title)], " ", span[_("A short lesson, one move at a time")]]
    return li(id=f"lesson-{game}")[
        a(".entry", href=Route(Screen.LESSON, game).address)[icon(cover.badge), words, glyph("forward")]
    ]


def _today(model: Model) -> Element:
    return section(".today")[
        h2[_("Today’s deal")], ul(".entries")[(deal_entry(model, game) for game in GAMES)]
    ]


def _paste() -> Element:
    return section(".paste")[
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
