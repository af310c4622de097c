"""The first screen."""

from trinketry.app import wire
from trinketry.app.messages import Paste, QuickGame
from trinketry.app.model import Model
from trinketry.app.screens import Route, Screen
from trinketry.games import GAMES
from trinketry.i18n import _
from trinketry.views.chrome import Layout, settings_button
from trinketry.views.covers import COVERS
from trinketry.views.game_list import game_entry
from trinketry.views.html import (
    Element,
    a,
    div,
    footer,
    h1,
    h2,
    header,
    input_element,
    label,
    main,
    nav,
    p,
    section,
    span,
    ul,
)
from trinketry.views.widgets import action, link

GAMES_SHOWN = 2
MOST_GAMES_SHOWN = 8  # if so many online games wait for me


def screen(model: Model) -> Layout:
    saves = model.listing.saves
    waiting = sum(save.waits_for_me for save in saves)
    online = [save for save in saves if save.online and save.waits_for_me][:MOST_GAMES_SHOWN]
    others = [save for save in saves if not (save.is_finished or save in online)]
    unfinished = [*online, *others[: max(GAMES_SHOWN - len(online), 0)]]
    masthead = header(".masthead")[
        div[h1["Trinketry"], p[_("Two games about cabinets of curiosities")]],
        settings_button(),
        nav(aria_label=_("More"))[
            link(_("Daily deal"), "#/daily", "", "daily"),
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
            div(".boxes")[(_box(game, can_invite=bool(model.device.relays)) for game in COVERS)],
            div(".home-rest")[
                section(".paste")[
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
                            data_enter=wire.opening(Paste),
                        ),
                        action(_("Open"), Paste(""), data_value_of="paste"),
                    ],
                ],
                section(".resume")[
                    h2[_("Carry on")],
                    ul(".entries")[(game_entry(model, save) for save in unfinished)]
                    if unfinished
                    else p(".aside")[_("Games are saved on this device as you play, and work offline.")],
                ],
            ],
        ],
        footer(".colophon")[
            span[_("An unofficial fan edition. No account, no tracking.")],
            a(href="#/boxes")[_("My boxes")],
            a(href="#/pad")[_("Score pad")],
            a(href="#/about")[_("About and credits")],
        ],
    ]
    return Layout(masthead, body)


def _box(game: str, *, can_invite: bool) -> Element:
    cover, players = COVERS[game], GAMES[game].players
    return section(class_=["box", f"box-{game}"])[
        div(".box-lid", aria_hidden="true")[cover.emblem()],
        div(".box-text")[
            h2(id=f"title-{game}")[_(cover.title)],
            p[_(cover.blurb)],
            p(".aside")[
                _("{fewest} to {most} players.", fewest=players[0], most=players[-1]), " ", _(cover.credit)
            ],
        ],
        div(".row", role="group", aria_labelledby=f"title-{game}")[
            action(_("Play"), QuickGame(game), "primary", aria_describedby=f"title-{game}"),
            can_invite and link(_("Invite"), Route(Screen.INVITE, game).address, "invite"),
            link(_("Set up"), Route(Screen.NEW, game).address),
            link(_("Learn"), Route(Screen.LESSON, game).address),
            link(_("Rules"), Route(Screen.RULES, game).address),
        ],
    ]
