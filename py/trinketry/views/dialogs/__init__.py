"""The dialog that may stand in front of any screen."""

from trinketry.app.model import Model
from trinketry.i18n import _
from trinketry.views.chrome import notices
from trinketry.views.dialogs import at_table, library, preferences, sharing
from trinketry.views.html import Node, dialog, div, h2
from trinketry.views.widgets import action

_ANYWHERE = {
    "settings": preferences.settings,
    "keys": preferences.keys,
    "copy-by-hand": sharing.copy_by_hand,
    "paste-library": library.paste,
    "install": library.install,
}
_AT_TABLE = {
    "menu": at_table.menu,
    "log": at_table.whole_log,
    "detail": at_table.detail,
    "seats": at_table.seats,
    "take-back": at_table.take_back,
    "orders": at_table.orders,
    "share": sharing.share,
    "qr": sharing.qr_code,
}


def open_dialog(model: Model) -> Node:
    name, _space, argument = model.dialog.partition(" ")
    if name in _ANYWHERE:
        panel = _ANYWHERE[name](model, argument)
    elif model.table:
        panel = _AT_TABLE[name](model, model.table, argument)
    else:
        return None
    return dialog("#dialog", aria_labelledby="dialog-title", data_name=name)[
        div(".dialog-head")[
            h2("#dialog-title")[panel.title], action(_("Close"), "close", "tool bare", "close")
        ],
        notices(model),
        div("#dialog-body.dialog-body", tabindex="0", role="group", aria_labelledby="dialog-title")[
            panel.body
        ],
    ]
