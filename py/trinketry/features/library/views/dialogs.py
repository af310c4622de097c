"""Dialogs of My games."""

from trinketry.app.model import Model
from trinketry.features.library.messages import Import
from trinketry.i18n import _
from trinketry.ui.game_view import Panel
from trinketry.ui.html import label, p, textarea
from trinketry.ui.widgets import action


def paste(_model: Model, _argument: str) -> Panel:
    body = [
        label(for_="paste")[_("Paste the text that Copy or Send gave you.")],
        textarea("#paste.address", rows="5", autocomplete="off", spellcheck="false"),
        action(_("Import"), Import(""), "primary", data_value_of="paste"),
    ]
    return Panel(_("Import from text"), body)


def install(_model: Model, _argument: str) -> Panel:
    body = [
        p[_("In the browser’s menu, or under Share in Safari, choose Install or Add to Home Screen.")],
        p[_("On an iPhone or iPad the app starts with no games. Export them here, and import them there.")],
    ]
    return Panel(_("Install as an app"), body)
