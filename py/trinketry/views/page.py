"""The whole page."""

from collections.abc import Callable
from importlib import import_module

from trinketry.app.model import Model
from trinketry.app.screens import Subject
from trinketry.i18n import _
from trinketry.views import turns
from trinketry.views.chrome import Layout
from trinketry.views.covers import COVERS
from trinketry.views.html import Element, fragment
from trinketry.views.notices import notices


def render(model: Model) -> Element:
    # Screens and dialogs are imported when first shown, to keep the start short.
    module = import_module(f"trinketry.views.screens.{model.route.screen.module}")
    screen: Callable[[Model], Layout] = module.screen
    head, body = screen(model)
    if model.dialog is None:
        return fragment[head, notices(model), body]
    from trinketry.views.dialogs import open_dialog

    return fragment[head, body, open_dialog(model, model.dialog)]  # it has the notices, as all else is inert


def title(model: Model) -> str:
    """For the browser's tab and history."""
    screen, parts = model.route.screen, turns.headline(model)
    if screen.title:
        parts.append(_(screen.title))
    if screen.subject is Subject.GAME:
        parts.append(_(COVERS[model.route.subject].title))
    elif screen.has_table and model.table:
        parts.append(_(COVERS[model.table.match.game.name].title))
    return " · ".join([*parts, "Trinketry"])
