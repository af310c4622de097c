"""Handling the messages about the game on the table."""

from typing import assert_never

from trinketry.app import playback, router, table_kinds
from trinketry.app.context import App
from trinketry.app.model import Listing
from trinketry.app.screens import Route
from trinketry.app.sync import saved_table
from trinketry.engine.coach.answers import Advice
from trinketry.features.play import play
from trinketry.features.play.messages import (
    BotMoved,
    Draft,
    DraftOrders,
    Hinted,
    LeaveOrders,
    Move,
    PlayMessage,
    PlayOn,
    TableCommand,
    Tick,
)
from trinketry.storage.kinds.daily_results import DAILY_RESULTS


def enter(app: App, route: Route) -> None:
    if table := saved_table(app, route.subject):
        play.open_table(app, table)


def read(app: App, listing: Listing) -> Listing:
    """Add what a score sheet shows, once the game is over."""
    table = app.model.table
    if not (table and table.save.is_finished):
        return listing
    from trinketry.features.people.handlers import records  # not loaded during play

    if table.save.daily:
        listing = listing._replace(results=app.library.store[DAILY_RESULTS].every(), today=app.clock.today())
    return listing._replace(records=records(app)) if table.is_caught_up else listing


def handle(app: App, message: PlayMessage) -> None:
    if (table := app.model.table) is None:
        return
    match message:
        case Move(move) if isinstance(table.kind, table_kinds.InPuzzle):
            from trinketry.features.puzzles.messages import TryMove  # not loaded for an ordinary game

            router.send(app, TryMove(move))
        case Move(move):
            play.move(app, table, move)
        case Tick(cursor):
            play.tick(app, table, cursor)
        case Draft(move):
            app.model.table = table._replace(draft=move)
        case DraftOrders(orders):
            app.model.table = table._replace(orders_draft=orders)
        case LeaveOrders(seat, orders):
            play.leave_orders(app, table, seat, orders)
        case PlayOn(moves):
            play.play_on(app, table, moves)
        case BotMoved(request, answer):
            play.bot_moved(app, table, request.code, answer)
        case Hinted(request, answer):
            play.hinted(app, table, request.code, Advice.from_json(answer))
        case TableCommand.UNDO | TableCommand.TAKE_BACK:
            play.undo(app, table, is_confirmed=message is TableCommand.TAKE_BACK)
        case TableCommand.HINT:
            play.ask_for_hint(app, table)
        case TableCommand.LOOK:
            play.look(app, table)
        case TableCommand.SKIP:
            app.show(playback.skip(table))
        case TableCommand.RECAP:
            play.recap(app, table)
        case TableCommand.MOVED_ON:
            play.tell_moved_on(app)
        case _:
            assert_never(message)
