"""Solving puzzles."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from trinketry.app.context import App
from trinketry.app.effects import Focus, ReadOut, Service, Think, Topic
from trinketry.app.screens import Route, Screen
from trinketry.app.table import Table
from trinketry.app.table_kinds import Attempt, InPuzzle
from trinketry.engine import codec, link
from trinketry.engine.coach.answers import Advice, Puzzle, puzzle_id
from trinketry.engine.coach.jobs import Job, Request
from trinketry.engine.coach.pack import DIFFICULTIES
from trinketry.engine.errors import BadLink
from trinketry.engine.match import Match
from trinketry.features.people import handlers as persons
from trinketry.features.puzzles import puzzle_sets
from trinketry.features.puzzles.messages import AnswerExplained, PuzzleCommand, PuzzleMessage, Solved, TryMove
from trinketry.features.puzzles.puzzle_sets import RETRY_HOURS
from trinketry.features.sharing.open_link import LINK_FAULTS
from trinketry.i18n import _
from trinketry.storage.kinds import people, puzzle_progress
from trinketry.storage.kinds.puzzle_progress import Progress
from trinketry.storage.kinds.save import Save


def handle(app: App, message: PuzzleMessage) -> None:
    table = app.model.table
    if not (table and (attempt := table.attempt)):
        return
    match message:
        case TryMove(move):
            _try_move(app, table, attempt, move)
        case PuzzleCommand.GIVE_UP:
            if attempt.is_open and attempt.puzzle:
                _reveal_answer(app, table, attempt._replace(was_shown=True), attempt.puzzle.solutions[0])
        case Solved(request, answer):
            if request.code == attempt.code and attempt.puzzle is None:
                _solved(app, table, attempt, Puzzle(*json.loads(answer)))
        case AnswerExplained(request, answer):
            if request.code == attempt.code:
                _explained(app, table, attempt, Advice.from_json(answer))
        case _:
            assert_never(message)


def enter(app: App, route: Route) -> None:
    """Open a puzzle. Its link holds only the position, so the expert solves one that is new here."""
    model = app.model
    model.route = Route(Screen.PUZZLES)
    try:
        code = link.find(route.subject)
        match = Match.checked(replace(codec.decode(code), orders={}))
    except BadLink as error:
        model.warn(_(LINK_FAULTS[error.reason]))
        return
    if match.to_move is None or len(match.legal_moves()) < 2:
        model.warn(_("There is nothing to decide in that position."))
        return
    attempt = _attempt_in_a_set(app, match.game.name, code) or Attempt(code, None, None)
    if attempt.puzzle is None:
        app.effects.append(Think(Request(Job.SOLVE, code), Solved))
    else:
        app.effects.append(Service.WARM_UP)  # so that the reason comes with the answer
    table = Table.at_end(match, Save.of(match, (match.to_move,)), InPuzzle(attempt))
    model.table, model.route, model.dialog = table, Route(Screen.PUZZLE, code), None


def _attempt_in_a_set(app: App, game: str, code: str) -> Attempt | None:
    progress, person = persons.puzzle_progress(app), persons.in_view(app)
    for puzzle_set in (puzzle_sets.OWN, *DIFFICULTIES):
        for puzzle in puzzle_sets.puzzles_in(progress, person, game, puzzle_set):
            if puzzle.code == code:
                return Attempt(code, puzzle_set, puzzle)
    return None


def _try_move(app: App, table: Table, attempt: Attempt, move: str) -> None:
    if move not in table.live_moves():
        return
    if attempt.puzzle is None:
        _show(app, table, attempt._replace(early_move=move))
    elif move in attempt.puzzle.solutions:
        _reveal_answer(app, table, attempt, move)
    else:
        _record_attempt(app, attempt, is_solved=False)
        _show(app, table, attempt._replace(wrong=(*attempt.wrong, move)))


def _reveal_answer(app: App, table: Table, attempt: Attempt, move: str) -> None:
    """Show the answer, and record the puzzle as solved or missed."""
    game = table.match.game
    has_missed = bool(attempt.wrong) or attempt.was_shown or _was_missed_lately(app, attempt)
    before = persons.puzzle_progress(app)  # a mistake that is solved no longer says which game it came from
    _record_attempt(app, attempt, is_solved=not has_missed)
    if attempt.puzzle_set is not None:
        progress, person = persons.puzzle_progress(app), persons.in_view(app)
        waiting = puzzle_sets.unsolved(progress, person, game.name, attempt.puzzle_set)
        attempt = attempt._replace(
            is_still_to_solve=any(puzzle.code == attempt.code for puzzle in waiting),
            following=puzzle_sets.next_after(before, waiting, attempt.code),
        )
    if move in table.match.legal_moves():  # an imported file may say anything
        worse = tuple(game.step_numbers[other] for other in _to_compare(table, attempt))
        app.effects.append(
            Think(Request(Job.EXPLAIN, attempt.code, game.step_numbers[move], worse), AnswerExplained)
        )
        _show(app, table, attempt._replace(answer=Advice(move)))


def _to_compare(table: Table, attempt: Attempt) -> Sequence[str]:
    """Return the last wrong answer or, for a player who gave up without one, every wrong move."""
    if attempt.was_shown and attempt.puzzle and not attempt.wrong:
        return [move for move in table.match.legal_moves() if move not in attempt.puzzle.solutions]
    return attempt.wrong[-1:]


def _was_missed_lately(app: App, attempt: Attempt) -> bool:
    """Whether storage has a recent miss, so that a reload or a second tab gives no fresh first try."""
    progress = persons.puzzle_progress(app).get(puzzle_id(attempt.code), Progress())
    missed = progress.missed.get(persons.in_view(app))
    return missed is not None and abs(app.clock.now() - missed) < RETRY_HOURS * 60 * 60


def _record_attempt(app: App, attempt: Attempt, *, is_solved: bool) -> None:
    if attempt.puzzle_set is not None:
        store, now = app.library.store, {persons.in_view(app): app.clock.now()}
        news = Progress(solved=now) if is_solved else Progress(missed=now)
        puzzle_progress.add(store, puzzle_id(attempt.code), news, people.load(store).meant_by)


def _show(app: App, table: Table, attempt: Attempt) -> None:
    app.model.table, app.model.dialog = table._replace(unsaved=InPuzzle(attempt), draft=""), None
    app.effects += [ReadOut(Topic.TURN), Focus.NEXT_CHOICE]


def _explained(app: App, table: Table, attempt: Attempt, advice: Advice) -> None:
    if attempt.answer and attempt.answer.move == advice.move:
        app.model.table = table._replace(unsaved=InPuzzle(attempt._replace(answer=advice)))
        if app.model.route.screen is Screen.PUZZLE:
            app.effects.append(ReadOut(Topic.HINT))


def _solved(app: App, table: Table, attempt: Attempt, puzzle: Puzzle) -> None:
    """Take the expert's solution, and judge any move that was made while it was thinking."""
    solved = attempt._replace(puzzle=puzzle, early_move="")
    app.model.table = table = table._replace(unsaved=InPuzzle(solved))
    if attempt.early_move and app.model.route.screen is Screen.PUZZLE:
        _try_move(app, table, solved, attempt.early_move)
