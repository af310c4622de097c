"""What surrounds every screen: the top bar and the notices."""

from typing import NamedTuple

from trinketry.app.model import Action, Model, Notice
from trinketry.i18n import _
from trinketry.views.html import Element, Node, div, h1, header, main, nav, p, section, small, span
from trinketry.views.memory import remembered
from trinketry.views.widgets import action, link


class Screen(NamedTuple):
    """The notices go between these two."""

    head: Node
    body: Node


def top_bar(title: str, subtitle: str = "", tools: Node = None, back: str = "") -> Element:
    return header(".top-bar")[
        _heading(title, subtitle, back),
        tools is not False and nav(".tools", aria_label=_("Tools"))[tools or settings_button()],
    ]


@remembered
def _heading(title: str, subtitle: str, back: str) -> Node:
    return [
        link(_("Back"), back, "tool", "back", id="back")
        if back
        else link(_("Home"), "#/home", "tool", "home"),
        h1[span(".title")[title], subtitle and small[subtitle]],
    ]


def settings_button() -> Element:
    return action(_("Settings"), "open settings", "tool", "settings", id="settings")


def plain_screen(title: str, content: Node, subtitle: str = "", back: str = "") -> Screen:
    return Screen(top_bar(title, subtitle, back=back), main("#main.sheet", tabindex="-1")[content])


def notices(model: Model) -> Node:
    passing = [_notice(notice, can_dismiss=True) for notice in model.notices]
    standing = [_notice(notice, can_dismiss=False) for notice in standing_notices(model)]
    return (
        bool(standing or passing) and section("#notices.notices", aria_label=_("Notices"))[standing, passing]
    )


def standing_notices(model: Model) -> list[Notice]:
    """Those that stay for as long as they are true."""
    found = []
    library = model.library
    if library.unsaved and library.trouble and library.trouble.blocked:
        found.append(Notice(_("This browser blocks saving, so only its link keeps a game."), is_problem=True))
    elif library.unsaved:
        tidy = (Action(_("Make room"), "go #/library"),) * (model.route.screen != "library")
        found.append(Notice(_("Storage is full, so only its link keeps this game."), tidy, is_problem=True))
    if model.update_ready:
        found.append(Notice(_("A new version is ready."), (Action(_("Update"), "update"),)))
    return found


def _notice(notice: Notice, *, can_dismiss: bool) -> Element:
    return div(class_=["notice", "is-problem" * notice.is_problem])[
        p[notice.text],
        (action(label, message, "quiet") for label, message in notice.actions),
        can_dismiss and action(_("Dismiss"), "dismiss", "tool bare", "close"),
    ]
