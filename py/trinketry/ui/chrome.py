"""The parts that surround a screen's content: the top bar, and the layout of a plain screen."""

from typing import NamedTuple

from trinketry.app.dialogs import DialogKind
from trinketry.i18n import _
from trinketry.page.messages import Open
from trinketry.ui.cache import remembered
from trinketry.ui.html import Element, Node, h1, header, main, nav, small, span
from trinketry.ui.widgets import action, link


class Layout(NamedTuple):
    """A screen's two parts. The notices go between them."""

    head: Node
    body: Node


def top_bar(
    title: str, subtitle: str | Element = "", tools: Node = None, back: str = "", style: str = ""
) -> Element:
    return header(class_=["top-bar", style])[
        _heading(title, subtitle, back),
        tools is not False and nav(".tools", aria_label=_("Tools"))[tools or settings_button()],
    ]


@remembered
def _heading(title: str, subtitle: str | Element, back: str) -> Node:
    return [
        link(_("Back"), back, "tool", "back", id="back")
        if back
        else link(_("Home"), "#/home", "tool", "home"),
        h1[span(".title")[title], subtitle and small[subtitle]],
    ]


def settings_button() -> Element:
    return action(_("Settings"), Open(DialogKind.SETTINGS), "tool", "settings", id="settings")


def plain_screen(title: str, content: Node, subtitle: str = "", back: str = "") -> Layout:
    return Layout(top_bar(title, subtitle, back=back), main("#main.sheet", tabindex="-1")[content])
