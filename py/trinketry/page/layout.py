"""The whole page: the screen, the notices and any dialog, with the title and the attributes of `<html>`."""

from trinketry.app import router
from trinketry.app.dialogs import Dialog
from trinketry.app.model import Model
from trinketry.app.screens import Screen, Subject
from trinketry.engine.record import SEAT_KINDS
from trinketry.games import MANIFESTS
from trinketry.i18n import _
from trinketry.page.messages import PageCommand
from trinketry.page.notices import notices
from trinketry.ui import turns
from trinketry.ui.html import Element, Node, dialog, div, fragment, h2
from trinketry.ui.widgets import action, seat_colours


def render(model: Model) -> Element:
    head, body = router.resolve(model.route.screen.entry.view)(model)
    if model.dialog is None:
        return fragment[head, notices(model), body]
    return fragment[head, body, _dialog(model, model.dialog)]  # the dialog holds the notices


def _dialog(model: Model, opened: Dialog) -> Node:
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


def title(model: Model) -> str:
    """Return the title for the browser's tab and history."""
    screen, parts = model.route.screen, turns.headline(model)
    if screen.entry.title:
        parts.append(_(screen.entry.title))
    if game := _game(model):
        parts.append(_(MANIFESTS[game].cover.title))
    return " · ".join([*parts, "Trinketry"])


def _game(model: Model) -> str:
    """Return the name of the game that the whole screen is about, or "" if there is none."""
    model = model.watched or model
    screen = model.route.screen
    if screen.subject is Subject.GAME:
        return model.route.subject
    return model.table.match.game.name if screen.has_table and model.table else ""


def root(model: Model, drawing: Element) -> dict[str, str]:
    """Return the attributes of `<html>`. An empty value means that the attribute is removed."""
    theme, game = model.settings["theme"], _game(model)
    main = next(child for child in drawing.children if isinstance(child, Element) and child.name == "main")
    layout, *states = main.attributes["class"].split()
    return {
        "lang": model.language,
        "class": game and f"game-{game}",  # turns on css/games/NAME, in dialogs and for a dragged piece too
        "data-theme": "" if theme == "auto" else theme,
        "data-layout": "" if "has-ended" in states else layout,
        "data-colours": seat_colours(_colours(model)),
    }


def _colours(model: Model) -> list[int]:
    """Return each seat's chosen colour. Games with remote friends use none, so that all see the same."""
    people, table, form = model.listing.people, model.table, model.form
    if model.route.screen is Screen.NEW and form and all(seat.kind in SEAT_KINDS for seat in form.seats):
        return people.colours(tuple(form.seats), tuple(n for n, s in enumerate(form.seats) if not s.is_bot))
    if model.route.screen.has_table and table and table.policy.is_saved and not table.policy.has_friends:
        return people.colours(table.match.seats, table.save.mine, table.save.people)
    return []
