"""The frame of the dialog that may stand in front of any screen."""

from trinketry.app import router
from trinketry.app.dialogs import Dialog
from trinketry.app.model import Model
from trinketry.i18n import _
from trinketry.page.messages import PageCommand
from trinketry.page.notices import notices
from trinketry.ui.html import Node, dialog, div, h2
from trinketry.ui.widgets import action


def open_dialog(model: Model, opened: Dialog) -> Node:
    kind, subject = opened
    if not kind.value.needs_table:
        panel = router.resolve(kind.value.view)(model, subject)
    elif model.table:
        panel = router.resolve(kind.value.view)(model, model.table, subject)
    else:
        return None
    return dialog("#dialog", aria_labelledby="dialog-title", data_name=str(kind))[
        div(".dialog-head")[
            h2("#dialog-title")[panel.title], action(_("Close"), PageCommand.CLOSE, "tool bare", "close")
        ],
        notices(model),
        div("#dialog-body.dialog-body", tabindex="0", role="group", aria_labelledby="dialog-title")[
            panel.body
        ],
    ]
