"""The switch for sound that stays in view at a table."""

from trinketry.app.model import Model
from trinketry.features.settings.messages import ChangeSetting
from trinketry.i18n import _
from trinketry.ui.cache import remembered
from trinketry.ui.html import Element, Node
from trinketry.ui.widgets import action


def mute_button(model: Model) -> Element:
    return _button(is_muted=model.settings["sound"] == "off")


@remembered
def _button(*, is_muted: bool) -> Node:
    return action(
        _("Mute"),
        ChangeSetting("sound", "on" if is_muted else "off"),
        "tool bare",
        "muted" if is_muted else "sound",
        id="mute",
        aria_pressed=str(is_muted).lower(),
    )
