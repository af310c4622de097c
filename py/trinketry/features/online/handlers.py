"""Handling the messages about online tables."""

from collections.abc import Callable
from functools import partial
from typing import assert_never

from trinketry.app import router
from trinketry.app.context import App
from trinketry.app.effects import Service
from trinketry.app.screens import Route, Screen
from trinketry.app.sync import catch_up
from trinketry.app.table import Table
from trinketry.features.online import lobby, reactions, relaying, seating
from trinketry.features.online.messages import (
    Answer,
    AskForSeat,
    BotOverdue,
    GiveToBot,
    GuestName,
    Heard,
    Offer,
    OnlineCommand,
    OnlineMessage,
    React,
    ReactionOver,
    TakeOldSeats,
    TakeSeat,
)
from trinketry.features.online.state import Lobby, Relaying
from trinketry.features.play import play
from trinketry.features.settings.messages import ChangeSetting
from trinketry.features.setup.seating import offer_form_by_link
from trinketry.i18n import _

Command = OnlineCommand


def enter(app: App, route: Route) -> None:
    if app.model.device.relays:
        lobby.offer_form(app, route.subject)
    else:
        app.model.route = Route(Screen.BY_LINK, route.subject)
        offer_form_by_link(app, route.subject)


def attend(app: App) -> None:
    """Follow the open table on the relays even if it ended long ago, in case a friend lacks the ending."""
    if app.model.table:
        app.work[Relaying].attended, app.is_relaying = app.model.table.key, True


def handle(app: App, message: OnlineMessage) -> None:
    model = app.model
    match message:
        case Heard(reports):
            relaying.hear(app, reports)
        case BotOverdue(code):
            relaying.bot_overdue(app, code)
        case GuestName(name):
            model.state[Lobby].guest_name = name
            app.work[Relaying].name_typed_at = model.table.key if model.table else None
        case Command.WAKE | Command.OFFLINE | Command.TRY_AGAIN:
            relaying.check_connections(app, message)
        case Command.REFRESH:
            app.work[Relaying].is_refresh_due = False
        case Command.INVITE:
            if model.form and model.route.screen is Screen.INVITE:
                lobby.invite(app, model.form)
        case Command.NOTIFY:
            app.effects.append(Service.ASK_TO_NOTIFY)
        case Command.MAY_NOTIFY:
            router.send(app, ChangeSetting("notify", "on"))
        case Command.MAY_NOT_NOTIFY:
            model.warn(_("The browser has not allowed notifications. Its settings for this site can."))
        case Command.GO_ONLINE:
            if model.table and (table := catch_up(app, model.table)):
                lobby.go_online(app, table)
        case Offer(seat, kind):
            _at_online_table(app, partial(seating.offer, seat=seat, kind=kind))
        case TakeSeat(seat):
            _at_online_table(app, partial(seating.sit, seat=seat))
        case AskForSeat(seat):
            _at_online_table(app, partial(seating.ask, seat=seat))
        case Answer():
            _at_online_table(app, partial(seating.answer, given=message))
        case GiveToBot(seat):
            _at_online_table(app, partial(seating.give_to_bot, seat=seat))
        case React(choice):
            _at_online_table(app, partial(reactions.react, choice=choice))
        case ReactionOver(key, seat):
            reactions.hide(app, key, seat)
        case Command.NUDGE:
            _at_online_table(app, reactions.nudge)
        case Command.NUDGE_COPIED:
            app.model.tell(_("A reminder is copied. Paste it into any chat."))
        case TakeOldSeats(key, device):
            seating.recognise(app, key, device)
        case Command.GO_BY_LINK:
            _at_online_table(app, lobby.go_by_link)
        case Command.FILL_SEATS:
            _at_online_table(app, seating.fill_seats)
        case Command.RENAME:
            _at_online_table(app, seating.rename)
        case Command.UNDERSTOOD:
            _at_online_table(app, seating.understood)
        case Command.RESEAT:
            _at_online_table(app, seating.save_names)
        case Command.REMATCH:
            _at_online_table(app, lobby.rematch)
        case _:
            assert_never(message)


def _at_online_table(app: App, action: Callable[[App, Table], None]) -> None:
    """Act on the table, unless another tab has just taken it offline."""
    if app.model.table and (table := catch_up(app, app.model.table)):
        (action if table.policy.uses_relays else play.advance)(app, table)
