"""The whole page."""

from collections.abc import Callable
from importlib import import_module

from trinketry.app.model import Model
from trinketry.i18n import _
from trinketry.views.chrome import Screen, notices
from trinketry.views.games import VIEWS
from trinketry.views.html import Element, fragment

# Each module has `screen(model)`, and is imported when first shown.
_SCREENS = {
    "home": "home",
    "library": "library",
    "daily": "daily",
    "record": "record",
    "about": "about",
    "new": "new_game",
    "rules": "rules",
    "game": "table",
    "lesson": "table",
    "replay": "replay",
    "view": "replay",
    "review": "review",
}


def render(model: Model) -> Element:
    screen: Callable[[Model], Screen] = import_module(
        f"trinketry.views.screens.{_SCREENS[model.route.screen]}"
    ).screen
    head, body = screen(model)
    if not model.dialog:
        return fragment[head, notices(model), body]
    from trinketry.views.dialogs import open_dialog

    return fragment[head, body, open_dialog(model)]  # all else is out of reach, so it has the notices


def title(model: Model) -> str:
    """For the browser's tab and history."""
    screen, table = model.route.screen, model.table
    plain = {
        "library": _("My games"),
        "daily": _("Daily deal"),
        "record": _("My record"),
        "about": _("About"),
    }
    if screen == "home":
        return "Trinketry"
    if screen in plain:
        return f"{plain[screen]} · Trinketry"
    game = model.route.subject if model.route.subject in VIEWS or not table else table.match.game.name
    kinds = {"new": _("New game"), "rules": _("Rules"), "lesson": _("Lesson"), "review": _("Review")}
    kind = kinds.get(screen, "" if screen == "game" else _("Replay"))
    return " · ".join(filter(None, [kind, _(VIEWS[game].title), "Trinketry"]))
