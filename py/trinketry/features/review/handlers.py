"""Replay and review."""

import json
from typing import assert_never

from trinketry.app.context import App
from trinketry.app.effects import Navigate, ReadOut, Show, Think, Topic, Wait
from trinketry.app.review import Review, secrets_of_others
from trinketry.app.screens import Route, Screen
from trinketry.app.seat_keys import with_keys
from trinketry.app.sync import saved_table
from trinketry.app.table import Table
from trinketry.engine.coach.answers import Advice, Grade
from trinketry.engine.coach.jobs import Job, Request
from trinketry.features.review import background
from trinketry.features.review.messages import (
    Explained,
    Graded,
    ReviewCommand,
    ReviewMessage,
    ReviewSeat,
    Seek,
    SliderRested,
    Studied,
)
from trinketry.i18n import _

SLIDER_REST = 250  # milliseconds; Safari refuses more than 100 changes of address in 10 seconds


class Slider:
    seeks = 0  # how often it has moved, so that only the last of a run writes the address


def enter(app: App, route: Route) -> None:
    if table := saved_table(app, route.subject):
        _show_position(app, table, route)


def handle(app: App, message: ReviewMessage) -> None:
    table, review = app.model.table, app.model.review
    match message:
        case ReviewCommand.REFRESH:
            if table:
                _show_position(app, table, app.model.route)
        case Seek(moves):
            if table:
                _seek(app, table, moves)
        case SliderRested(seeks):
            _slider_rested(app, seeks)
        case ReviewSeat(seat):
            if review:
                review.seat = seat
        case Graded(request, answer):
            _graded(app, request.code, answer)
        case Explained(request, answer):
            _explained(app, request, Advice.from_json(answer))
        case ReviewCommand.STUDY:
            background.start(app)
        case Studied(request, answer):
            background.studied(app, request, answer)
        case _:
            assert_never(message)


def _show_position(app: App, table: Table, route: Route) -> Table:
    """Show a game's replay or review, at the position that the route names."""
    table = with_keys(app, table)
    match, model = table.match, app.model
    if route.screen is Screen.REVIEW and match.to_move is not None:
        model.tell(_("A game can be reviewed once it is over. Here is its replay so far."))
        route = Route(Screen.REPLAY, route.subject)
    if route.screen is Screen.REVIEW:
        _start_review(app, table)
        if route.moves in secrets_of_others(table):
            route = route._replace(moves=None)
        if route.moves is not None and route.moves in match.choices():
            app.effects.append(Think(Request(Job.COMPARE, table.save.code, route.moves), Explained))
    if route.moves is not None or route.screen is not Screen.REVIEW:
        moves = match.moves_made if route.moves is None else min(route.moves, match.moves_made)
        route, table = route._replace(moves=moves), table._replace(cursor=match.frame_after(moves))
    model.route, model.table = route, table._replace(is_pausing=False, lingering=False)
    return model.table


def _seek(app: App, table: Table, moves: int) -> None:
    after = _show_position(app, table, app.model.route._replace(moves=max(0, moves)))
    app.work[Slider].seeks += 1
    app.effects.append(Wait(SLIDER_REST, SliderRested(app.work[Slider].seeks)))
    if app.model.route.moves == table.match.frames[table.cursor].moves + 1:
        app.effects.append(Show(range(table.cursor + 1, after.cursor + 1)))


def _slider_rested(app: App, seeks: int) -> None:
    if seeks == app.work[Slider].seeks and app.model.route.screen in (Screen.REPLAY, Screen.VIEW):
        app.effects.append(Navigate(app.model.route.address, replace=True))


def _start_review(app: App, table: Table) -> None:
    model = app.model
    if model.review is None or model.review.code != table.save.code:
        seats = [*table.save.mine, *table.match.record.people(), 0]
        model.review = Review(table.save.code, table.match.choices(), seats[0])
    if not model.review.is_running:
        _grade_next(app, model.review)


def _grade_next(app: App, review: Review) -> None:
    review.is_running = bool(review.due)
    if review.due:
        app.effects.append(Think(Request(Job.GRADE, review.code, review.due[0]), Graded))


def _graded(app: App, code: str, answer: str) -> None:
    review, grade = app.model.review, Grade(*json.loads(answer))
    if review is None or review.code != code or review.due[:1] != [grade.number]:
        return
    review.grades.append(grade)
    review.due.pop(0)
    review.is_running = False
    if app.model.route.screen is Screen.REVIEW:  # leaving cancels it, and coming back takes it up again
        _grade_next(app, review)
        if not review.due:
            app.effects.append(ReadOut(Topic.REVIEWED))


def _explained(app: App, request: Request, advice: Advice) -> None:
    if (review := app.model.review) and review.code == request.code:
        review.reasons[request.number] = advice.reasons
