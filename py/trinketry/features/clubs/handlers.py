"""Handling the messages about clubs."""

import json
from typing import assert_never

from trinketry.app.context import App
from trinketry.app.effects import Share
from trinketry.app.screens import Route, Screen
from trinketry.features.clubs import entering, history, identities, membership, store, tables
from trinketry.features.clubs.messages import (
    ClubAction,
    ClubCommand,
    ClubMessage,
    ClubName,
    EditResult,
    KeepLink,
    MemberName,
    NewTable,
    NextGame,
    OfferScores,
    OpenClubLink,
    Pick,
    PickedTable,
    SameMember,
    ShowPeriod,
    Withdraw,
)
from trinketry.features.clubs.state import Clubs, EnteredSeat
from trinketry.features.clubs.views import parts, standings
from trinketry.i18n import _
from trinketry.online.club.club import Club, Invitation
from trinketry.online.club.rows import Course

MORE_RESULTS = 25


def enter_list(app: App, _route: Route) -> None:
    membership.show_list(app)


def enter(app: App, route: Route) -> None:
    """Show a club or, at `CLUB-GAME`, one of its tables."""
    club_id, _dash, game_id = route.subject.partition("-")
    if (club := store.find(app, club_id)) is None:
        membership.show_list(app)
        app.model.warn(_("That club is not on this device. Open its link to join it."))
        return
    if not club.member:
        app.model.route = Route(Screen.SHARED, club.id)
        return
    if not store.key_of(app, club):
        membership.show_list(app, club.link)
        return
    table = next((table for table in club.tables(app.clock.now()) if table.id == game_id), None)
    if not (table and tables.visit(app, club, table)):
        notices = app.model.notices
        membership.show(app, club)
        app.model.notices = notices
        if game_id and not table:
            app.model.tell(_("That table is no longer open."))


def handle(app: App, message: ClubMessage) -> None:
    model, state = app.model, app.model.state[Clubs]
    club = store.find(app, model.route.subject) if model.route.screen is Screen.CLUB else None
    match message:
        case ClubCommand():
            _command(app, message)
        case ClubAction():
            if club:
                _act_on(app, club, message)
        case OpenClubLink(code):
            membership.open_link(app, Invitation.from_code(code))
        case MemberName(name):
            state.own_name = name
        case ClubName(name):
            state.club_name = name
        case ShowPeriod(period):
            state.period = period if period in history.PERIODS else state.period
        case Pick(person):
            state.picked ^= {person}
        case NewTable(game):
            if club:
                tables.open_for_anyone(app, club, game)
        case PickedTable(game):
            if club:
                tables.open_for(app, club, game, state.picked)
        case NextGame(game):
            if model.table:
                tables.next_game(app, model.table.save, game)
        case OfferScores(game, seats):
            entered = (
                EnteredSeat(score=str(n), name=name, place=place) for name, n, place in json.loads(seats)
            )
            entering.offer(app, game, entered)
        case EditResult():
            if state.form:
                entering.edit(app, state.form, message)
        case Withdraw(game_id):
            if club:
                entering.withdraw(app, club, game_id)
        case SameMember(club_id, newcomer, former, is_same):
            if (club := store.find(app, club_id)) and {newcomer, former} <= history.labels(club).keys():
                model.dialog = None
                identities.say(app, club, newcomer, former, is_same=bool(is_same))
        case KeepLink(club_id):
            if (club := store.find(app, club_id)) and club.replacement():
                membership.choose(app, club, Course.STAYS)
        case _:
            assert_never(message)


def _command(app: App, command: ClubCommand) -> None:
    model, state = app.model, app.model.state[Clubs]
    match command:
        case ClubCommand.START:
            if model.route.screen is Screen.CLUBS:
                membership.start(app)
        case ClubCommand.JOIN:
            if state.invitation:
                membership.join(app, state.invitation)
        case ClubCommand.OFFER_GAME:
            if model.table:
                entering.offer_game(app, model.table.save)
        case ClubCommand.ENTER_RESULT | ClubCommand.CONFIRM_RESULT:
            if state.form:
                entering.enter(app, state.form, is_confirmed=command is ClubCommand.CONFIRM_RESULT)
        case ClubCommand.ASK_FOR_FORMER_SEAT:
            if model.table:
                identities.ask_for_former_seat(app, model.table.save)
        case ClubCommand.MORE_RESULTS:
            state.results_shown += MORE_RESULTS
        case _:
            assert_never(command)


def _act_on(app: App, club: Club, action: ClubAction) -> None:
    match action:
        case ClubAction.RENAME:
            membership.rename(app, club)
        case ClubAction.SEND_LINK:
            app.effects.append(Share(parts.invitation_text(club), parts.address(app.model, club)))
        case ClubAction.PICTURE:
            app.effects.append(standings.picture(app.model, club, store.history(app, club)))
        case ClubAction.TYPE_RESULT:
            entering.offer_blank(app, club)
        case ClubAction.NEW_LINK:
            membership.replace_link(app, club)
        case ClubAction.LEAVE:
            membership.leave(app, club)
        case _:
            assert_never(action)
