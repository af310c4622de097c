"""The dialog that may stand in front of any screen."""

from trinketry.app.model import Dialog, Model
from trinketry.features.library.views import dialogs as library
from trinketry.features.online.views import dialogs as online
from trinketry.features.people.views import dialogs as person
from trinketry.features.play.views import dialogs as at_table
from trinketry.features.review.views.decision import alternatives
from trinketry.features.settings.views import dialogs as preferences
from trinketry.features.sharing.views import dialogs as sharing
from trinketry.i18n import _
from trinketry.page.messages import DialogKind, PageCommand
from trinketry.page.notices import notices
from trinketry.ui.html import Node, dialog, div, h2
from trinketry.ui.widgets import action

_ANYWHERE = {
    DialogKind.SETTINGS: preferences.settings,
    DialogKind.KEYS: preferences.keys,
    DialogKind.COPY_BY_HAND: sharing.copy_by_hand,
    DialogKind.PASTE_LIBRARY: library.paste,
    DialogKind.INSTALL: library.install,
    DialogKind.PERSON: person.person,
    DialogKind.JOIN: person.join,
}
_AT_TABLE = {
    DialogKind.MENU: at_table.menu,
    DialogKind.LOG: at_table.whole_log,
    DialogKind.DETAIL: at_table.detail,
    DialogKind.SEATS: at_table.seats,
    DialogKind.TAKE_BACK: at_table.take_back,
    DialogKind.ORDERS: at_table.orders,
    DialogKind.SHARE: sharing.share,
    DialogKind.QR: sharing.qr_code,
    DialogKind.ONLINE: online.online_table,
    DialogKind.GO_ONLINE: online.go_online,
    DialogKind.ALTERNATIVES: alternatives,
}


def open_dialog(model: Model, opened: Dialog) -> Node:
    kind, subject = opened
    if kind in _ANYWHERE:
        panel = _ANYWHERE[kind](model, subject)
    elif model.table:
        panel = _AT_TABLE[kind](model, model.table, subject)
    else:
        return None
    return dialog("#dialog", aria_labelledby="dialog-title", data_name=kind)[
        div(".dialog-head")[
            h2("#dialog-title")[panel.title], action(_("Close"), PageCommand.CLOSE, "tool bare", "close")
        ],
        notices(model),
        div("#dialog-body.dialog-body", tabindex="0", role="group", aria_labelledby="dialog-title")[
            panel.body
        ],
    ]
