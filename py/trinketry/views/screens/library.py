"""Every saved game."""

from trinketry.app.model import Model
from trinketry.app.save import Save
from trinketry.i18n import _
from trinketry.views.chrome import plain_screen
from trinketry.views.game_list import game_entry
from trinketry.views.html import Element, Node, div, h2, input_element, li, p, section, span, strong, ul
from trinketry.views.widgets import action, link

PAGE = 30


def screen(model: Model) -> Node:
    saves = model.library.saves()
    shown = saves[: model.pages_listed * PAGE]
    groups = {
        _("Waiting for you"): [save for save in shown if save.waits_for_me],
        _("Waiting for others"): [save for save in shown if not (save.waits_for_me or save.is_finished)],
        _("Finished"): [save for save in shown if save.is_finished],
    }
    content = [
        section(".card")[
            p[_("Your games live in this browser alone. Export them to keep a copy, or to move them.")],
            div(".row")[
                action(_("Export all"), "export", disabled=not (saves or model.library.unreadable())),
                action(_("Import"), "choose-file"),
                input_element("#file", type="file", hidden=True),
            ],
        ],
        _unreadable(model),
        (_group(model, title, group) for title, group in groups.items() if group),
        len(shown) < len(saves) and action(_("Show more"), "list-more"),
        not saves and div(".empty")[p[_("No games yet.")], link(_("Choose a game"), "#/home", "primary")],
    ]
    return plain_screen(model, _("My games"), content)


def _delete_button(key: str) -> Element:
    return action(_("Delete"), f"delete {key}", "tool bare", "delete")


def _group(model: Model, title: str, saves: list[Save]) -> Element:
    return section[
        h2[title], ul(".entries")[(game_entry(model, save, _delete_button(save.key)) for save in saves)]
    ]


def _unreadable(model: Model) -> Node:
    entries = [
        li[
            span(".entry")[
                span(".entry-text")[
                    strong[_("Saved by a newer version") if error.newer else _("Damaged")],
                    span[_("It is kept untouched.")],
                ]
            ],
            _delete_button(key),
        ]
        for key, error in model.library.unreadable().items()
    ]
    return section[h2[_("Games that cannot be opened")], ul(".entries")[entries]] if entries else None
