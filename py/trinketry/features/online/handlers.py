"""Where each message about online tables goes. Nothing loads this until there is one."""

from trinketry.app.context import App
from trinketry.app.effects import Service
from trinketry.app.screens import Screen
from trinketry.app.sync import Standing, catch_up
from trinketry.features.online import lobby, relaying
from trinketry.features.online.messages import (
    BotOverdue,
    GuestName,
    Heard,
    Offer,
    OnlineCommand,
    OnlineMessage,
)
from trinketry.features.play import play
from trinketry.i18n import _
from trinketry.page import messages as m
from trinketry.page import navigation

Command = OnlineCommand


def handle(app: App, message: OnlineMessage) -> None:
    model = app.model
    match message:
        case Heard(reports):
            relaying.hear(app, reports)
        case BotOverdue(code):
            relaying.bot_overdue(app, code)
        case GuestName(name):
            model.guest_name, app.name_typed_at = name, model.table.key if model.table else None
        case Command.WAKE | Command.OFFLINE | Command.TRY_AGAIN:
            relaying.check_connections(app, message)
        case Command.REFRESH:
            app.is_refresh_due = False
        case Command.INVITE:
            if model.form and model.route.screen is Screen.INVITE:
                lobby.invite(app, model.form)
        case Command.NOTIFY:
            app.effects.append(Service.ASK_TO_NOTIFY)
        case Command.MAY_NOTIFY:
            navigation.change_setting(app, "notify", "on")
        case Command.MAY_NOT_NOTIFY:
            model.warn(_("The browser has not allowed notifications. Its settings for this site can."))
        case _:
            at_table(app, message)


def at_table(app: App, message: Offer | m.Sit | m.TableCommand | Command) -> None:
    if app.model.table is None:
        return
    table, standing = catch_up(app, app.model.table)
    if standing is Standing.UNREADABLE:
        return
    if message is Command.GO_ONLINE:
        lobby.go_online(app, table)
    elif table.save.online is None:
        play.carry_on(app, table)
    elif isinstance(message, Offer):
        lobby.offer(app, table, message.seat, message.kind)
    elif isinstance(message, m.Sit):
        lobby.sit(app, table, message.seat)
    else:
        _AT_TABLE[message](app, table)


_AT_TABLE = {
    Command.GO_BY_LINK: lobby.go_by_link,
    Command.FILL_SEATS: lobby.fill_seats,
    Command.RENAME: lobby.rename,
    Command.UNDERSTOOD: lobby.understood,
    m.TableCommand.RESEAT: lobby.reseat,
    m.TableCommand.REMATCH: lobby.rematch,
}
