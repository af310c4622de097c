"""The dialogs of online tables."""

from trinketry.app.dialogs import DialogKind
from trinketry.app.effects import LinkKind
from trinketry.app.model import Model
from trinketry.app.online_steps import member
from trinketry.app.table import Table
from trinketry.features.online.messages import OnlineCommand
from trinketry.features.online.views import status
from trinketry.features.online.views.notices import COPY_NOTE
from trinketry.features.online.views.parts import invitation_card, privacy_link
from trinketry.features.settings.views.dialogs import alerts
from trinketry.i18n import _
from trinketry.page.messages import Open
from trinketry.ui.game_view import Panel
from trinketry.ui.html import div, h3, li, p, ul
from trinketry.ui.widgets import action


def online_table(model: Model, table: Table, _argument: str) -> Panel:
    ours = member(table)
    if not ours.own_seats():
        delivery = _("You are watching.") if ours.secret else _(COPY_NOTE)
    elif table.save.is_delivered and status.is_holding_back(table):
        delivery = _("Friends will see your latest steps when you draw or end your turn.")
    elif table.save.is_delivered:
        delivery = _("The game so far has reached a relay, where friends will find it.")
    else:
        delivery = _("The latest change has not reached a relay yet. It is kept here until it does.")
    body = [
        p[delivery],
        ul[(li[line] for line in status.last_moves(model, table))],
        div(".row")[
            action(_("Seats"), Open(DialogKind.SEATS), "", "seats"),
            (bool(ours.own_seats()) or table.save.is_finished)
            and action(_("Send a link"), Open(DialogKind.SHARE, LinkKind.GAME), "", "share"),
            bool(ours.secret)
            and not table.save.is_finished
            and action(_("Link to watch"), Open(DialogKind.SHARE, LinkKind.WATCH), "", "share"),
        ],
        ours.is_invited
        and [
            h3[_("Invitation")],
            p(".aside")[_("Whoever opens it can watch, and ask for a seat. A player must agree.")],
            invitation_card(model, table),
            alerts(model),
        ],
        privacy_link(),
    ]
    return Panel(_("Online table"), body)


def go_online(_model: Model, _table: Table, _argument: str) -> Panel:
    body = [
        p[_("Everyone carries on from here on their own phone. There are no hints and no take-backs.")],
        action(_("Make the invitation"), OnlineCommand.GO_ONLINE, "primary"),
        privacy_link(),
    ]
    return Panel(_("Play online"), body)
