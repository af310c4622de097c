"""Every saved game."""

from trinketry.app.dialogs import DialogKind
from trinketry.app.model import Model
from trinketry.features.library.messages import Delete, LibraryCommand, PutBack
from trinketry.features.library.state import LIST_PAGE, LibraryState
from trinketry.games import GAMES
from trinketry.i18n import _, ngettext
from trinketry.page.messages import Open, PageCommand
from trinketry.storage.collection import Refusal
from trinketry.storage.kinds.save import FINISHED_GAMES_KEPT, Save, old_finished
from trinketry.storage.restore import Listed
from trinketry.ui.chrome import Layout, plain_screen
from trinketry.ui.game_list import ago, game_entry, game_summary
from trinketry.ui.html import Element, Node, div, h2, input_element, li, mark, p, section, span, strong, ul
from trinketry.ui.icons import cover_picture
from trinketry.ui.widgets import action, link


def screen(model: Model) -> Layout:
    saves = model.listing.saves
    shown = saves[: model.state[LibraryState].pages_listed * LIST_PAGE]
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
        _keeping(model, has_games=bool(saves or model.state[LibraryState].unreadable)),
        _clearing(model),
        _unreadable(model),
        sections[bool(waiting) :],
        len(shown) < len(saves) and action(_("Show more"), LibraryCommand.LIST_MORE),
        _deleted(model),
    ]
    return plain_screen(_("My games"), div(".library")[content])


def _no_games() -> Element:
    return section(".card.empty")[
        map(cover_picture, GAMES), p[_("No games yet.")], link(_("Choose a game"), "#/home", "primary")
    ]


def _keeping(model: Model, *, has_games: bool) -> Element:
    has_anything = model.state[LibraryState].can_export
    is_full = model.listing.trouble is not None and model.listing.trouble.refusal is Refusal.FULL
    risk = _(
        "This browser has not promised to keep your games, and may clear them if you stay away: Safari does "
        "after a week. Install Trinketry, or export them now and then."
    )
    return section(".card.keeping")[
        p[
            _("Your games live in this browser alone. Export them to keep a copy, or to move them.")
            if has_anything
            else _("Have games from another device?")
        ],
        is_full and p(".caution")[_("To make room, export everything, then delete games or boxes.")],
        has_anything
        and div(".row")[
            action(_("Export all"), LibraryCommand.DOWNLOAD),
            action(_("Copy all"), LibraryCommand.COPY),
            model.device.can_share and action(_("Send all"), LibraryCommand.SEND),
        ],
        div(".row")[
            action(_("Import"), LibraryCommand.CHOOSE_FILE),
            action(_("Import from text"), Open(DialogKind.PASTE_LIBRARY)),
            input_element("#file", type="file", hidden=True),
        ],
        # Last, because the browser answers after the first drawing, and no button here should then move.
        has_games
        and model.state[LibraryState].is_storage_at_risk
        and div("#at-risk.caution")[p[risk], action(_("Install as an app"), PageCommand.INSTALL)],
    ]


def _clearing(model: Model) -> Node:
    count = len(old_finished(model.listing.saves))
    words = _(
        "Clearing keeps the latest {limit} finished games, all unfinished ones, and everything in My record.",
        limit=FINISHED_GAMES_KEPT,
    )
    label = ngettext("Clear {n} old finished game", "Clear {n} old finished games", count)
    return (
        count > 0 and section(".card.keeping")[p[words], div(".row")[action(label, LibraryCommand.CLEAR_OLD)]]
    )


def _delete_button(key: str) -> Element:
    return action(_("Delete"), Delete(key), "quiet")


def _deleted(model: Model) -> Node:
    def entry(listed: Listed) -> Element:
        what = listed.what
        warning = not listed.is_stored and mark[_("Kept only until this page closes")]
        if isinstance(what, Save):
            words = game_summary(model, what, warning)
        else:
            when = _("Deleted {when}", when=ago(model.listing.now - listed.when))
            words = span(".entry-text")[strong[what], span[when], warning]
        return li[span(".entry")[words], action(_("Put back"), PutBack(listed.name), "quiet")]

    entries, shown = model.state[LibraryState].deleted, model.state[LibraryState].pages_listed * LIST_PAGE
    return (
        bool(entries)
        and section("#deleted.deleted")[
            h2[_("Recently deleted")],
            p(".aside")[_("These are kept for a week, unless storage runs short.")],
            ul(".entries")[map(entry, entries[:shown])],
            len(entries) > shown and action(_("Show more"), LibraryCommand.LIST_MORE),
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
        for key, error in model.state[LibraryState].unreadable.items()
    ]
    return section[h2[_("Games that cannot be opened")], ul(".entries")[entries]] if entries else None
