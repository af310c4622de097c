"""Handling the messages that start a game or change its seats."""

from typing import assert_never

from trinketry.app import router
from trinketry.app.context import App
from trinketry.app.form import SeatingForm
from trinketry.app.screens import Route, Screen
from trinketry.features.online.messages import GiveToBot, OnlineCommand, TakeSeat
from trinketry.features.setup import seating
from trinketry.features.setup.messages import (
    NameMyself,
    PlayAs,
    QuickGame,
    Resign,
    SeatPerson,
    SetBox,
    SetKind,
    SetName,
    SetOption,
    SetPlayers,
    SetupCommand,
    SetupMessage,
    Sit,
)
from trinketry.features.setup.state import LinkGuest

FormChange = SetPlayers | SetName | SeatPerson | SetKind | SetOption | SetBox


def enter(app: App, route: Route) -> None:
    offer = seating.offer_form_by_link if route.screen is Screen.BY_LINK else seating.offer_form
    offer(app, route.subject)


def offer_seats(app: App) -> None:
    """Fill in the Seats dialog from the table."""
    if app.model.table:
        app.model.form = SeatingForm.for_table(app.model.table)


def handle(app: App, message: SetupMessage) -> None:
    table, form = app.model.table, app.model.form
    is_online = table is not None and table.policy.uses_relays
    match message:
        case QuickGame(game):
            seating.quick_game(app, game)
        case SetPlayers() | SetName() | SeatPerson() | SetKind() | SetOption() | SetBox():
            if form:
                app.model.notices = []  # any was about the form as it stood
                _change(form, message)
        case SetupCommand.START:
            if form:
                seating.start(app, form)
        case Sit(seat) if is_online:
            router.send(app, TakeSeat(seat))
        case SetupCommand.RESEAT if is_online:
            router.send(app, OnlineCommand.RESEAT)
        case SetupCommand.REMATCH if is_online:
            router.send(app, OnlineCommand.REMATCH)
        case Resign(seat) if is_online:
            if table and seat in table.save.mine:
                router.send(app, GiveToBot(seat))
        case Resign(seat):
            if table:
                seating.resign(app, table, seat)
        case NameMyself(name):
            if table:
                app.model.state[LinkGuest].names[table.save.key] = name
        case Sit(seat):
            if table:
                seating.sit(app, table, seat)
        case SetupCommand.RESEAT:
            if table:
                seating.reseat(app, table)
        case SetupCommand.REMATCH:
            if table:
                seating.rematch(app, table)
        case PlayAs(key):
            if table:
                seating.play_as(app, table, key)
        case _:
            assert_never(message)


def _change(form: SeatingForm, message: FormChange) -> None:
    match message:
        case SetPlayers(players):
            form.set_players(players)
        case SetName(seat, name):
            form.set_name(seat, name)
        case SeatPerson(name):
            form.seat_person(name)
        case SetKind(seat, kind):
            form.set_kind(seat, kind)
        case SetOption(name, choice):
            form.options[name] = choice
        case SetBox(key):
            form.box = key
        case _:
            assert_never(message)
