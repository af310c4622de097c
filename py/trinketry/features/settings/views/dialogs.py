"""Settings, and the list of keys."""

from functools import partial

from trinketry.app.dialogs import DialogKind
from trinketry.app.model import Model
from trinketry.app.screens import Route, Screen
from trinketry.features.online.messages import OnlineCommand
from trinketry.features.settings.messages import ChangeSetting
from trinketry.games import MANIFESTS
from trinketry.i18n import LANGUAGES, _
from trinketry.page.messages import Open
from trinketry.ui.game_view import Panel
from trinketry.ui.html import Node, dd, div, dl, dt, kbd, p, span
from trinketry.ui.widgets import action, link, switch


def settings(model: Model, _argument: str) -> Panel:
    def row(name: str, title: str, choices: dict[str, Node], style: str = "") -> Node:
        return switch(title, choices, model.settings[name], partial(ChangeSetting, name), style)

    languages: dict[str, Node] = {code: span(lang=code)[name] for code, name in LANGUAGES.items()}
    body = div(".settings")[
        div[
            row("language", _("Language"), {"auto": _("Automatic"), **languages}),
            p(".aside")[_("The Korean text is model-translated.")],
            row("theme", _("Theme"), {"auto": _("Automatic"), "light": _("Light"), "dark": _("Dark")}),
            row(
                "pace",
                _("Pace of play"),
                {"relaxed": _("Relaxed"), "brisk": _("Brisk"), "instant": _("Instant")},
            ),
            [
                [row("curtain", _(label), {"on": _("On"), "off": _("Off")}), p(".aside")[_(note)]]
                for label, note in filter(None, (manifest.cover.curtain for manifest in MANIFESTS.values()))
            ],
        ],
        div[
            alerts(model),
            row("figures", _("Numbers on the table"), {"few": _("Only when needed"), "all": _("All")}),
            row("tips", _("Tips on the rules"), {"on": _("On"), "off": _("Off")}),
            row("shortcuts", _("Letter shortcuts"), {"on": _("On"), "off": _("Off")}, "for-keyboard"),
            action(_("Keyboard shortcuts"), Open(DialogKind.KEYS), "for-keyboard", "keys"),
            bool(model.device.relays)
            and link(_("Pair my other device"), Route(Screen.PAIR).address, "", "qr"),
        ],
    ]
    return Panel(_("Settings"), body)


def alerts(model: Model) -> Node:
    """Draw the switches for sound and notifications. Sound includes the chime for a turn online."""
    choices = {"on": _("On"), "off": _("Off")}
    can_notify = bool(model.device.relays) and model.device.can_notify
    return [
        switch(_("Sound and vibration"), choices, model.settings["sound"], partial(ChangeSetting, "sound")),
        can_notify
        and switch(
            _("Notify me of my turn online, while the page is open"),
            choices,
            model.settings["notify"],
            lambda choice: OnlineCommand.NOTIFY if choice == "on" else ChangeSetting("notify", choice),
        ),
        can_notify and p(".aside")[_("A phone stops notifying soon after you leave the page.")],
    ]


def keys(_model: Model, _argument: str) -> Panel:
    meanings = {
        "← ↑ → ↓": _("Move between the choices, or through a replay"),
        "Enter": _("Make the choice"),
        "U": _("Undo"),
        "H": _("Hint"),
        "F": _("Skip what is being shown"),
        "L": _("Log"),
        "M": _("Menu"),
        "T": _("Read out whose turn it is"),
        "C": _("Read out my cabinet"),
        "O": _("Read out what is on offer"),
        "S": _("Read out the scores"),
        "Esc": _("Close a panel"),
        "?": _("This list"),
    }
    body = [
        dl(".keys")[(div[dt[kbd[key]], dd[meaning]] for key, meaning in meanings.items())],
        p(".aside")[_("With a screen reader, letters reach the page in its focus mode.")],
    ]
    return Panel(_("Keyboard shortcuts"), body)
