"""Every saved game."""

from trinketry.app.messages import Delete, DialogKind, LibraryCommand, Open, PageCommand, PutBack
from trinketry.app.model import Model
from trinketry.i18n import _
from trinketry.storage.deleted import Deleted
from trinketry.storage.save import Save
from trinketry.views.chrome import Layout, plain_screen
from trinketry.views.covers import COVERS
from trinketry.views.game_list import game_entry, game_summary
from trinketry.views.html import Element, Node, div, h2, input_element, li, p, section, span, strong, ul
from trinketry.views.lid import lid
from trinketry.views.widgets import action, link

PAGE = 30


def screen(model: Model) -> Layout:
    saves = model.listing.saves
    shown = saves[: model.pages_listed * PAGE]
    groups = {
        _("Waiting for you"): [save for save in shown if save.waits_for_me],
        _("Waiting for others"): [save for save in shown if not (save.waits_for_me or save.is_finished)],
        _("Finished"): [save for save in shown if save.is_finished],
    }
    sections = [_group(model, title, group) for title, group in groups.items() if group]
    waiting = any(save.waits_for_me for save in shown)  # those come before all else
    content: Node = [
        not saves and _no_games(),
        sections[: bool(waiting)],
        _keeping(model, has_games=bool(saves or model.listing.unreadable)),
        _unreadable(model),
        sections[bool(waiting) :],
        len(shown) < len(saves) and action(_("Show more"), LibraryCommand.LIST_MORE),
        _deleted(model),
    ]
    return plain_screen(_("My games"), div(".library")[content])


def _no_games() -> Element:
    return section(".card.empty")[
        map(lid, COVERS), p[_("No games yet.")], link(_("Choose a game"), "#/home", "primary")
    ]


def _keeping(model: Model, *, has_games: bool) -> Element:
    has_anything = has_games or bool(model.listing.results or model.listing.boxes)
    risk = _(
        "This browser has not promised to keep them, and may clear them if you stay away: Safari does after "
        "a week. Install Trinketry, or export them now and then."
    )
    return section(".card.keeping")[
        p[_("Your games live in this browser alone. Export them to keep a copy, or to move them.")],
        has_games
        and model.is_storage_at_risk
        and div("#at-risk.caution")[p[risk], action(_("Install as an app"), PageCommand.INSTALL)],
        div(".row")[
            action(_("Export all"), LibraryCommand.DOWNLOAD, disabled=not has_anything),
            action(_("Copy all"), LibraryCommand.COPY, disabled=not has_anything),
            model.device.can_share and action(_("Send all"), LibraryCommand.SEND, disabled=not has_anything),
        ],
        div(".row")[
            action(_("Import"), LibraryCommand.CHOOSE_FILE),
            action(_("Import from text"), Open(DialogKind.PASTE_LIBRARY)),
            input_element("#file", type="file", hidden=True),
        ],
    ]


def _delete_button(key: str) -> Element:
    return action(_("Delete"), Delete(key), "quiet")


def _deleted(model: Model) -> Node:
    def entry(game: Deleted) -> Element:
        save = game.save
        words = game_summary(model, save) if save else span(".entry-text")[_("A game that cannot be opened")]
        return li[span(".entry")[words], action(_("Put back"), PutBack(game.name), "quiet")]

    games = model.listing.deleted
    return (
        bool(games)
        and section("#deleted.deleted")[
            h2[_("Recently deleted")],
            p(".aside")[_("These are kept for a week, unless storage runs short.")],
            ul(".entries")[map(entry, games[: model.pages_listed * PAGE])],
            action(_("Delete these for good"), LibraryCommand.FORGET_DELETED),
        ]
    )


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
        for key, error in model.listing.unreadable.items()
    ]
    return section[h2[_("Games that cannot be opened")], ul(".entries")[entries]] if entries else None
