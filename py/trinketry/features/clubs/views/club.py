"""A club's screen: its tables, standings, daily board and latest results."""

from trinketry.app.dialogs import DialogKind
from trinketry.app.model import Model
from trinketry.app.screens import Route, Screen
from trinketry.engine.record import isolated
from trinketry.features.clubs import history
from trinketry.features.clubs.history import ClubGame
from trinketry.features.clubs.messages import ClubAction, ClubCommand, NewTable
from trinketry.features.clubs.state import Clubs
from trinketry.features.clubs.views import clubs, identities, new_link, standings, tables
from trinketry.features.clubs.views.parts import invitation, member_tag, shown_club
from trinketry.games import GAMES, MANIFESTS
from trinketry.i18n import _, ngettext, pgettext
from trinketry.online.club.club import Club
from trinketry.online.club.ledger import Ledger
from trinketry.online.club.rows import BOT, ClubResult, ref
from trinketry.online.contact import Trouble
from trinketry.page.messages import Open
from trinketry.ui.charts import tally_table
from trinketry.ui.chrome import Layout, top_bar
from trinketry.ui.game_list import ago, scored
from trinketry.ui.html import Element, Node, div, h2, li, main, p, section, small, span, strong, ul
from trinketry.ui.icons import icon
from trinketry.ui.widgets import action, link


def screen(model: Model) -> Layout:
    club, results = shown_club(model), model.listing.history
    if club is None or results is None:  # another tab has left it
        return clubs.screen(model)
    tools = [
        action(_("Invite"), Open(DialogKind.CLUB, "invite"), "tool", "share"),
        action(_("Menu"), Open(DialogKind.CLUB, "menu"), "tool", "menu"),
    ]
    head = top_bar(isolated(club.link.name), _status(model, club), tools, back=Route(Screen.CLUBS).address)
    state = model.state[Clubs]
    is_alone = len(club.members()) == 1 and (club.id in state.loaded or club.link == state.made_here)
    body = main("#main.sheet.club", tabindex="-1", data_club=club.link.code)[
        new_link.card(club) or (is_alone and not model.dialog and _inviting(model, club)),
        identities.question(club, results),
        _playing(model, club, results),
        standings.card(model, club, results),
        _daily(model, club),
        _results(model, club, results),
    ]
    return Layout(head, body)


def _status(model: Model, club: Club) -> str:
    trouble = model.contact.trouble
    if club.owed:
        return _("Not delivered") if trouble else _("Sending…")
    if trouble not in (None, Trouble.RATE_LIMITED):
        return _("Not connected")
    if club.id not in model.state[Clubs].loaded:
        return _("Catching up…")
    return ngettext("{n} member", "{n} members", len(club.members()))


def _inviting(model: Model, club: Club) -> Element:
    return section("#inviting.card")[
        h2[_("Invite your friends")],
        p(".aside")[_("Pin this link in your group chat. Whoever has it can join.")],
        invitation(model, club),
    ]


def _playing(model: Model, club: Club, results: Ledger) -> Element:
    open_tables = history.unfinished_tables(club, results, model.listing.now)
    buttons = (
        action(
            [icon(MANIFESTS[game].cover.badge), MANIFESTS[game].title], NewTable(game), data_new_table=game
        )
        for game in GAMES
    )
    return section("#playing.card")[
        bool(open_tables)
        and [h2[_("Tables")], ul(".entries")[(tables.entry(model, club, t) for t in open_tables)]],
        h2("#new-table")[_("Open a table")],
        div(".new-tables", role="group", aria_labelledby="new-table")[buttons],
        div(".row")[
            len(club.members()) > 2 and action(_("Choose who plays"), Open(DialogKind.CLUB, "pick"), "quiet"),
            action(_("Enter a result"), ClubAction.TYPE_RESULT, "quiet"),
        ],
    ]


def _daily(model: Model, club: Club) -> Element:
    names, boards = history.labels(club), list[Node]()
    for game in GAMES:
        rows: list[list[Node]] = [
            [
                member_tag(names, club.person(ref(daily.by))),
                [daily.is_helped and [small[_("With help")], " "], daily.score],
            ]
            for daily in history.daily_board(club, game, model.listing.today)
        ]
        if rows:
            boards.append(tally_table([MANIFESTS[game].title, _("Score")], rows))
    return section("#club-daily.card")[
        h2[_("Today’s daily deal")],
        boards or p(".aside")[_("No scores yet. Each member’s first attempt shows here.")],
        div(".row")[link(_("Play today’s deal"), Route(Screen.DAILY).address, "quiet")],
    ]


def _results(model: Model, club: Club, results: Ledger) -> Node:
    games, count, names = history.games(club, results), model.state[Clubs].results_shown, history.labels(club)
    return (
        bool(games)
        and section("#club-results.card")[
            h2[_("Latest results")],
            ul(".club-results")[(_result(model, club, names, game) for game in games[:count])],
            len(games) > count and action(_("Show more"), ClubCommand.MORE_RESULTS, "quiet"),
        ]
    )


def scores(names: dict[str, str], result: ClubResult) -> str:
    """List a result's players with their scores, the winner first."""
    seats = sorted(result.seats, key=lambda seat: seat.place)
    known, guest = {**names, BOT: _("Bot")}, _("Guest")
    return ", ".join(
        scored(known.get(seat.person, guest), seat.score, has_resigned=seat.has_resigned) for seat in seats
    )


def _result(model: Model, club: Club, names: dict[str, str], game: ClubGame) -> Element:
    result, withdrawn_by = game
    facts = [
        MANIFESTS[result.game].title,
        ago(model.listing.now - result.time),
        result.by and _("Entered by {name}", name=names.get(ref(result.by), _("Guest"))),
        withdrawn_by and _("Withdrawn by {name}", name=names.get(ref(withdrawn_by), _("Guest"))),
    ]
    words = scores(names, result)
    return li(id=f"result-{result.id}", class_=[bool(withdrawn_by) and "is-withdrawn"])[
        span(".entry-text")[strong[words], " ", span[" · ".join(filter(None, facts))]],
        not withdrawn_by
        and history.may_withdraw(club, result)
        and action(
            pgettext("result", "Withdraw"),
            Open(DialogKind.CLUB, f"withdraw {result.id}"),
            "tool bare",
            "delete",
            aria_label=_("Withdraw: {result}", result=words),
        ),
    ]
