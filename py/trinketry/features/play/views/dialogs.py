"""Dialogs about the game on the table."""

from trinketry.app.dialogs import DialogKind
from trinketry.app.model import Model
from trinketry.app.names import seat_names
from trinketry.app.screens import Route, Screen
from trinketry.app.table import Table
from trinketry.features.boxes.messages import BoxCommand
from trinketry.features.play.messages import LeaveOrders, TableCommand
from trinketry.features.play.views import log
from trinketry.features.setup.messages import Resign, SetupCommand, Sit
from trinketry.features.setup.views.seat_form import seat_fields
from trinketry.i18n import _
from trinketry.page.messages import Open, PageCommand
from trinketry.ui.game_view import Panel
from trinketry.ui.html import Node, div, h3, p
from trinketry.ui.scene import scene_of
from trinketry.ui.widgets import action, link, switch


def menu(model: Model, table: Table, _argument: str) -> Panel:
    game, save = table.match.game.name, table.save
    can_go_online = (
        bool(model.device.relays)
        and table.policy.reseating
        and not (table.policy.uses_relays or save.is_finished)
    )
    entries = [
        link(_("Rules"), Route(Screen.RULES, game).address, "", "rules"),
        table.manifest.view.detail is not None
        and action(_("Not yet seen"), Open(DialogKind.DETAIL, "unseen"), "", "library"),
        link(_("Replay"), Route(Screen.REPLAY, table.save.key).address, "", "replay"),
        table.policy.reseating and action(_("Seats"), Open(DialogKind.SEATS), "", "seats"),
        len(save.mine) == 1
        and table.may_resign(save.mine[0])
        and action(_("Resign"), Open(DialogKind.RESIGN, str(save.mine[0])), "", "resign"),
        can_go_online and action(_("Play online"), Open(DialogKind.GO_ONLINE), "", "qr"),
        not table.match.game.box.is_built_in
        and action(_("Keep this game’s box"), BoxCommand.KEEP, "", "library"),
        action(_("Settings"), Open(DialogKind.SETTINGS), "", "settings"),
        action(_("Keyboard shortcuts"), Open(DialogKind.KEYS), "for-keyboard", "keys"),
    ]
    return Panel(table.manifest.title, div(".menu")[entries])


def whole_log(_model: Model, table: Table, _argument: str) -> Panel:
    news = div(".row")[
        p(".aside")[_("Marked lines are new since your last turn.")],
        action(_("Catch up"), TableCommand.RECAP),
    ]
    return Panel(
        _("Log"), [bool(table.news_from) and news, p(".aside")[_("The latest is first.")], log.whole(table)]
    )


def detail(model: Model, table: Table, subject: str) -> Panel:
    draw = table.manifest.view.detail
    assert draw is not None  # only such a game offers this dialog
    return draw(scene_of(model, table), subject)


def take_back(_model: Model, table: Table, _argument: str) -> Panel:
    if table.match.to_move is None:
        refusal = _("Keep the result")
        cost = _("The game is over. Taking back your last choice reopens it, marked as played with help.")
    else:
        refusal = _("Play on")
        cost = _(
            "The game has moved on since that choice. You can still take it back: the draws will come as "
            "before, and the game will be marked as played with help."
        )
    body = [
        p[cost],
        div(".row")[
            action(_("Take it back"), TableCommand.TAKE_BACK, "primary"), action(refusal, PageCommand.CLOSE)
        ],
    ]
    return Panel(_("Take back your move?"), body)


def resign(_model: Model, _table: Table, subject: str) -> Panel:
    text = _("A bot finishes the game for you. It counts as a loss unless you take the seat back.")
    buttons = action(_("Resign"), Resign(int(subject)), "primary"), action(_("Play on"), PageCommand.CLOSE)
    return Panel(_("Resign this game?"), [p[text], div(".row")[buttons]])


def seats(model: Model, table: Table, _argument: str) -> Panel:
    if table.policy.uses_relays:
        from trinketry.features.online.views.seats import dialog

        return dialog(model, table)
    match, mine = table.match, table.save.mine
    names = seat_names(match.seats)
    choices = {str(seat): names[seat] for seat in match.record.people()} | {"": _("Only watching")}
    current = ",".join(map(str, mine))
    body: Node = [
        (table.policy.has_friends or not mine)
        and switch(
            _("Who are you?"), choices, current, lambda seat: Sit(int(seat) if seat else None), "wrapping"
        ),
        h3[_("Names and players")],
        p(".aside")[_("If someone has left, give their seat to a bot.")],
        table.policy.has_friends and p(".aside")[_("Leaving your own seat to a bot counts as a loss.")],
        seat_fields(model.form) if model.form else None,
        action(_("Save the seats"), SetupCommand.RESEAT, "primary"),
    ]
    return Panel(_("Seats"), body)


def orders(model: Model, table: Table, _argument: str) -> Panel:
    scene, view = scene_of(model, table), table.manifest.view.orders
    are_left, standing = scene.focus in table.match.record.orders, table.own_orders(scene.focus)
    first = view and view.first_draft(scene.state, scene.focus)
    if not (view and first):
        return Panel(_("Standing orders"), p[_("You have nothing left to decide this round.")])
    draft = table.orders_draft or standing or first
    body = [
        p(".aside")[
            _("They play the rest of this round for you, even while you are away. Nobody is shown them.")
            if table.policy.uses_relays
            else _(
                "They play the rest of this round for you. They travel, unshown, in the next link you send."
            )
        ],
        table.save.guessed
        and p[_("You are playing as {name}.", name=seat_names(table.match.seats)[scene.focus])],
        are_left
        and standing is None
        and p[_("This seat has orders from another device, which alone shows them. New ones replace them.")],
        view.form(scene, draft),
        div(".row")[
            action(_("Leave these orders"), LeaveOrders(scene.focus, draft), "primary"),
            are_left and action(_("Withdraw"), LeaveOrders(scene.focus)),
        ],
    ]
    return Panel(_("Standing orders"), body)
