"""A club's dialogs. The first word of the dialog's subject chooses one."""

from functools import partial

from trinketry.app import wire
from trinketry.app.dialogs import DialogKind
from trinketry.app.message import Message
from trinketry.app.model import Model
from trinketry.app.screens import Route, Screen
from trinketry.engine.record import isolated
from trinketry.features.clubs import history
from trinketry.features.clubs.messages import ClubAction, ClubCommand, EditResult, Pick, PickedTable, Withdraw
from trinketry.features.clubs.state import Clubs, EnteredSeat, ResultForm
from trinketry.features.clubs.views import new_link, standings
from trinketry.features.clubs.views.club import scores
from trinketry.features.clubs.views.parts import invitation, member_tag, name_field, shown_club
from trinketry.games import GAMES, MANIFESTS
from trinketry.i18n import _, pgettext
from trinketry.online.club.club import Club
from trinketry.online.club.ledger import Ledger
from trinketry.online.club.rows import BOT, GUEST
from trinketry.page.messages import Open, PageCommand
from trinketry.ui.game_view import Panel
from trinketry.ui.html import Element, Node, div, input_element, label, p, span, strong
from trinketry.ui.widgets import action, dropdown, link, switch


def dialog(model: Model, subject: str) -> Panel:
    name, _space, detail = subject.partition(" ")
    form, results = model.state[Clubs].form, model.listing.history or Ledger()
    clubs = {club.id: club for club in model.listing.clubs}
    if name == "result" and form and form.club in clubs:
        return _entering(model, clubs[form.club], form)
    if (club := shown_club(model)) is None:
        return Panel(_("Clubs"), p[_("That club is not on this device. Open its link to join it.")])
    panels = {
        "invite": lambda: _inviting(model, club),
        "pick": lambda: _picking(model, club),
        "member": lambda: standings.head_to_head(model, club, results, detail),
        "withdraw": lambda: _withdrawing(club, results, detail),
        "new-link": _new_link,
        "leave": _leaving,
    }
    return panels[name]() if name in panels else _menu(model, club)


def _inviting(model: Model, club: Club) -> Panel:
    note = p[_("Pin this link in your group chat. Whoever has it can join.")]
    return Panel(_("Invite your friends"), [new_link.warning(club) or note, invitation(model, club)])


def _menu(model: Model, club: Club) -> Panel:
    body = [
        div(".fields")[name_field(model, ClubAction.RENAME), action(_("Save"), ClubAction.RENAME)],
        link(_("Shared screen"), Route(Screen.SHARED, club.id).address, picture="screen"),
        action(_("Make a new link"), Open(DialogKind.CLUB, "new-link"), picture="qr"),
        action(_("Leave the club"), Open(DialogKind.CLUB, "leave"), picture="delete"),
    ]
    return Panel(isolated(club.link.name), body)


def _question(title: str, explanation: Node, message: Message) -> Panel:
    answers = div(".row")[action(title, message, "primary"), action(_("Cancel"), PageCommand.CLOSE)]
    return Panel(title, [explanation, answers])


def _new_link() -> Panel:
    words = _(
        "A new link shuts out whoever is not sent it. The history stays, and each member who stays must "
        "open the new link. Anyone with only the old one keeps what they have, and sees nothing new."
    )
    told = _("They are told that you replaced it. A shared screen needs the new link too.")
    return _question(_("Make a new link"), [p[words], p[told]], ClubAction.NEW_LINK)


def _leaving() -> Panel:
    words = _(
        "The club is taken off this device. Your results stay in its standings, and your games stay here."
    )
    return _question(_("Leave the club"), p[words], ClubAction.LEAVE)


def _withdrawing(club: Club, results: Ledger, game_id: str) -> Panel:
    found = (game.result for game in history.games(club, results) if game.result.id == game_id)
    explanation: Node = [
        [p[strong[scores(history.labels(club), result)]] for result in found],
        p[_("It will count for nobody, and every member will see that you withdrew it.")],
    ]
    return _question(pgettext("result", "Withdraw"), explanation, Withdraw(game_id))


def _picking(model: Model, club: Club) -> Panel:
    names, others = history.labels(club), [key for key in club.members() if key != club.own_person]
    picked = model.state[Clubs].picked.intersection(others)
    members = (
        action(member_tag(names, key), Pick(key), aria_pressed=str(key in picked).lower()) for key in others
    )
    games = (
        action(
            MANIFESTS[game].title,
            PickedTable(game),
            "primary",
            disabled=not picked or len(picked) + 1 not in GAMES[game].players,
        )
        for game in GAMES
    )
    body = [
        p[_("Choose who plays with you, and then the game. Each has a seat kept for them.")],
        div(".row.people", role="group", aria_label=_("People"))[members],
        div(".new-tables")[games],
    ]
    return Panel(_("Choose who plays"), body)


def _entering(model: Model, club: Club, form: ResultForm) -> Panel:
    clubs = {other.id: isolated(other.link.name) for other in model.listing.clubs if other.member}
    games: dict[str, Node] = {game: MANIFESTS[game].title for game in GAMES}
    counts: dict[str, Node] = {str(count): count for count in GAMES[form.game].players if count > 1}
    people = {key: name for key, name in history.labels(club).items() if key in club.members()}
    body = [
        not form.is_typed
        and len(clubs) > 1
        and label(".field")[
            span[_("Club")], dropdown(clubs, club.id, wire.prefix(EditResult, "club", 0), id="result-club")
        ],
        form.is_typed
        and [
            switch(_("Game"), games, form.game, partial(EditResult, "game", 0)),
            switch(_("Players"), counts, str(len(form.seats)), partial(EditResult, "players", 0)),
        ],
        div(".entered-seats")[
            (_seat(people, n, seat) for n, seat in enumerate(form.seats) if seat.person != BOT)
        ],
        form.is_typed and p(".aside")[_("Equal scores share a place.")],
        action(_("Enter it anyway"), ClubCommand.CONFIRM_RESULT)
        if form.is_queried
        else action(
            _("Enter for {club}", club=isolated(club.link.name)), ClubCommand.ENTER_RESULT, "primary"
        ),
    ]
    return Panel(_("Enter a result"), body)


def _seat(people: dict[str, str], number: int, seat: EnteredSeat) -> Element:
    title = isolated(seat.name) or _("Player {number}", number=number + 1)
    choices, on_choice = {GUEST: _("Guest"), **people}, wire.prefix(EditResult, "person", number)
    score = input_element(
        id=f"result-score-{number}",
        type="text",
        inputmode="numeric",
        autocomplete="off",
        maxlength=4,
        value=seat.score,
        readonly=bool(seat.place),
        data_field=wire.prefix(EditResult, "score", number),
    )
    return div(role="group", aria_label=title)[
        label(".field")[span[title], dropdown(choices, seat.person, on_choice, id=f"result-person-{number}")],
        label(".field")[span[_("Score")], score],
    ]
