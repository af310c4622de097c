"""Replay and review."""

import json

from trinketry.app.effects import Navigate, ReadOut, Show, Think, Wait
from trinketry.app.messages import at_table, on
from trinketry.app.model import Grade, Model, Review, Route
from trinketry.app.table import Table
from trinketry.coach import jobs
from trinketry.coach.advice import LEAD, Advice
from trinketry.i18n import _

SLIDER_REST = 250  # milliseconds; Safari refuses more than 100 changes of address in 10 seconds
COSTLIEST = 3
NEGLIGIBLE = 0.05  # a loss that would be shown as 0.0


def study(model: Model, table: Table, route: Route) -> None:
    model.table, table.timer, table.lingering = table, 0, False
    match = table.match
    if route.screen == "review" and match.to_move is not None:
        model.tell(_("A game can be reviewed once it is over. Here is its replay so far."))
        route = Route("replay", route.subject)
    if route.screen == "review":
        _start_review(model, table)
        if route.moves in _secrets_of_others(table):
            route = route._replace(moves=None)
        if route.moves is not None and route.moves in match.choices():
            request = jobs.ask_for_advice(match.rewound(route.moves).code())
            model.effects.append(Think(request, f"explained {route.moves} {table.save.code}"))
    if route.moves is not None or route.screen != "review":
        route = route._replace(moves=match.moves_made if route.moves is None else route.moves)
        route = route._replace(moves=min(route.moves or 0, match.moves_made))
        table.cursor = match.frame_after(route.moves or 0)
    model.route = route


@at_table("seek")
def _seek(model: Model, table: Table, moves: str, slider: str) -> None:
    before = table.cursor
    study(model, table, model.route._replace(moves=max(0, int(moves or slider))))
    model.seeks += 1
    model.effects.append(Wait(SLIDER_REST, f"rested {model.seeks}"))
    if model.route.moves == table.match.frames[before].moves + 1:
        model.effects.append(Show(range(before + 1, table.cursor + 1)))


@on("rested")
def _rested(model: Model, seeks: str, _value: str) -> None:
    if int(seeks) == model.seeks and model.route.screen in ("replay", "view"):
        model.effects.append(Navigate(model.route.address, replace=True))


def costliest(review: Review, table: Table) -> list[Grade]:
    """My worst decisions, or if I only watched, anyone's that were made in the open."""
    mine, secrets = table.save.mine, _secrets_of_others(table)
    grades = [
        grade
        for grade in review.grades
        if grade.loss >= NEGLIGIBLE and (grade.seat in mine or not mine) and grade.number not in secrets
    ]
    return sorted(grades, key=lambda grade: -grade.loss)[:COSTLIEST]


def _secrets_of_others(table: Table) -> set[int]:
    """The decisions that were made face down, unless by the only person at this device."""
    return {
        frame.moves - 1
        for frame in table.match.frames
        if frame.had_choice and table.save.mine != (frame.actor,) and any(e.secret for e in frame.events)
    }


def _start_review(model: Model, table: Table) -> None:
    if model.review is None or model.review.code != table.save.code:
        model.review = Review(table.save.code, table.match.choices())
    if not model.review.is_running:
        _judge_next(model, model.review)


def _judge_next(model: Model, review: Review) -> None:
    review.is_running = bool(review.due)
    if review.due:
        request = jobs.ask_for_grade(review.code, review.due[0])
        model.effects.append(Think(request, f"graded {review.code}"))


@on("graded")
def _graded(model: Model, code: str, answer: str) -> None:
    review, grade = model.review, Grade(**json.loads(answer))
    if review is None or review.code != code or review.due[:1] != [grade.number]:
        return
    review.grades.append(grade)
    review.due.pop(0)
    review.is_running = False
    if model.route.screen == "review":  # leaving the screen cancels it, and coming back takes it up again
        _judge_next(model, review)
        model.effects += [ReadOut("reviewed")] * (not review.due)


@on("explained")
def _explained(model: Model, argument: str, answer: str) -> None:
    number, code = argument.split()
    if model.review and model.review.code == code:
        # A review says how much better the move was in any case, and than the one played.
        reasons = Advice.from_json(answer).reasons
        model.review.reasons[int(number)] = tuple(fact for fact in reasons if fact.kind != LEAD)
