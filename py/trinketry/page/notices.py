"""The notices shown under the top bar of every screen and dialog."""

from unicodedata import east_asian_width

from trinketry.app import wire
from trinketry.app.model import Action, Model, Notice
from trinketry.app.names import seat_names
from trinketry.app.screens import Route, Screen
from trinketry.app.table import Table
from trinketry.app.table_kinds import Online
from trinketry.features.play.messages import TableCommand
from trinketry.features.setup.messages import NameMyself, Sit
from trinketry.features.setup.state import LinkGuest
from trinketry.i18n import _
from trinketry.page.messages import Go, PageCommand
from trinketry.storage.collection import Refusal, WriteFailure
from trinketry.storage.kinds.save import SAVES
from trinketry.ui import turns
from trinketry.ui.html import Element, Node, div, p, section
from trinketry.ui.widgets import action, name_input, name_tag

ROOM_FOR_RECAP = 3  # with more seats to choose from, a phone has no room for Catch up
ROOM_BESIDE_BUTTONS = 60  # with more narrow characters, a notice on a phone puts its buttons below


def notices(model: Model) -> Node:
    table = _unclaimed_table(model)
    shown = [
        *(_notice(notice, can_dismiss=False) for notice in _persistent(model)),
        *([_seat_question(model, table)] if table else []),
        *(_notice(notice, can_dismiss=True) for notice in model.notices),
    ]
    return bool(shown) and section("#notices.notices", aria_label=_("Notices"))[shown]


def texts(model: Model) -> list[str]:
    """Return the text of every notice and reaction, for the screen reader."""
    table = _unclaimed_table(model)
    return [
        *(notice.text for notice in (*_persistent(model), *model.notices)),
        *([_seat_question_text(table)] if table else []),
        *_reactions(model.watched or model),
    ]


def _reactions(model: Model) -> list[str]:
    table = model.table if model.route.screen is Screen.GAME else None
    if table is None or table.save.online is None or table.save.free_seats:
        return []
    from trinketry.features.online.views import reactions

    return reactions.texts(model, table)


def _persistent(model: Model) -> list[Notice]:
    """Return the notices that cannot be dismissed, and stay for as long as they are true."""
    found, listing = [], model.listing
    if listing.trouble:
        found.append(_not_saved(model, listing.trouble))
    table = model.table if model.route.screen is Screen.GAME and not model.dialog else None
    if table and isinstance(kind := table.kind, Online):
        from trinketry.features.online.views.notices import standing

        found += standing(model, table, kind.member)
    if (friends := turns.left_for_lesson(model)) and not friends.free_seats:
        back = Action(_("Go to the table"), Go(Route(Screen.GAME, friends.key).address))
        found.append(Notice(_("Everyone is seated, and your game has started."), (back,)))
    if listing.importing:
        done, total = listing.importing
        hundreds = done - done % 100  # a screen reader hears each change
        found.append(Notice(_("Importing: {done} of {total}.", done=hundreds, total=total)))
    if model.update_ready:
        found.append(Notice(_("A new version is ready."), (Action(_("Update"), PageCommand.UPDATE),)))
    return found


def _not_saved(model: Model, trouble: WriteFailure) -> Notice:
    """Say what will be gone when the page closes, why, and what to do."""
    causes = {
        Refusal.BLOCKED: _("This browser blocks saving."),
        Refusal.FULL: _("Storage is full."),
        Refusal.OCCUPIED: _("This version cannot read what is stored, and leaves it untouched."),
    }
    words = [causes[trouble.refusal], _("Not saved: {things}.", things=", ".join(map(_, trouble.labels)))]
    if SAVES.label in trouble.labels and model.route.screen is Screen.GAME:
        is_online = model.table is not None and model.table.save.is_live_online
        words.append(
            _("Keep the invitation: after a reload you may need it, and a friend’s consent, to get back in.")
            if is_online
            else _("Bookmark this game to keep it.")
        )
    tidy = Action(_("Make room"), Go(Route(Screen.LIBRARY).address))
    can_tidy = trouble.refusal is Refusal.FULL and model.route.screen is not Screen.LIBRARY
    return Notice(" ".join(words), (tidy,) if can_tidy else (), is_problem=True)


def _notice(notice: Notice, *, can_dismiss: bool) -> Element:
    width = sum(2 if east_asian_width(character) == "W" else 1 for character in notice.text)
    is_long = len(notice.actions) > 1 and width > ROOM_BESIDE_BUTTONS
    return div(".notice", class_=[notice.is_problem and "is-problem", is_long and "is-long"])[
        p[notice.text],
        (action(label, message, "quiet") for label, message in notice.actions),
        can_dismiss and action(_("Dismiss"), PageCommand.DISMISS, "tool bare", "close"),
    ]


def _unclaimed_table(model: Model) -> Table | None:
    """Return the open table if this device has only guessed its seat there."""
    table = model.table
    if table is None or model.route.screen is not Screen.GAME or model.dialog:
        return None
    save = table.save
    return table if save.guessed and save.mine else None


def _seat_question_text(table: Table) -> str:
    name = seat_names(table.match.seats)[table.save.mine[0]]
    return _("Who are you? Until you say, you play as {name}.", name=name)


def _seat_question(model: Model, table: Table) -> Element:
    names, people = seat_names(table.match.seats), table.match.record.people()
    can_recap = table.news_from > 0 and len(people) <= ROOM_FOR_RECAP  # the log offers it too
    return div(".notice.question")[
        p[_seat_question_text(table)],
        not all(table.match.seats[seat].name for seat in people) and _name_field(model, table),
        div(".answers")[
            (action(name_tag(names, seat), Sit(seat), "answer", data_seat=seat) for seat in people),
            action(_("Watch"), Sit(None), "quiet"),
            can_recap and action(_("Catch up"), TableCommand.RECAP, "quiet"),
        ],
    ]


def _name_field(model: Model, table: Table) -> Element:
    return name_input(
        model.state[LinkGuest].names.get(table.save.key, ""),
        wire.prefix(NameMyself),
        id="own-name",
        placeholder=_("Your name"),
        aria_label=_("Your name"),
        autocomplete="given-name",
    )
