"""Solving puzzles."""

import json
from dataclasses import replace

from trinketry.app.attempt import RETRY_HOURS, Attempt
from trinketry.app.context import App
from trinketry.app.effects import Focus, ReadOut, Service, Think
from trinketry.app.screens import Route, Screen
from trinketry.app.table import Table
from trinketry.app.table_kinds import Mode
from trinketry.engine import codec, link
from trinketry.engine.coach.advice import Advice
from trinketry.engine.coach.jobs import Job, Request
from trinketry.engine.coach.pack import DIFFICULTIES
from trinketry.engine.coach.puzzle import Puzzle, puzzle_id
from trinketry.engine.errors import BadLink
from trinketry.engine.match import Match
from trinketry.features.people import handlers as persons
from trinketry.features.puzzles import puzzle_sets
from trinketry.features.sharing.open_link import LINK_FAULTS
from trinketry.i18n import _
from trinketry.page.messages import Topic
from trinketry.storage.kinds import people, puzzle_progress
from trinketry.storage.kinds.puzzle_progress import Progress
from trinketry.storage.kinds.save import Save


def open_puzzle(app: App, text: str) -> None:
    """A link holds only the position. If the puzzle is not known here, the expert works it out."""
    model = app.model
    model.route = Route(Screen.PUZZLES)
    try:
        code = link.find(text)
        match = Match.checked(replace(codec.decode(code), orders={}))
    except BadLink as error:
        model.warn(_(LINK_FAULTS[error.reason]))
        return
    if match.to_move is None or len(match.legal_moves()) < 2:
        model.warn(_("There is nothing to decide in that position."))
        return
    attempt = _known(app, match.game.name, code) or Attempt(code, None, None)
    if attempt.puzzle is None:
        app.effects.append(Think(Request(Job.SOLVE, code)))
    else:
        app.effects.append(Service.WARM_UP)  # so that the reason comes with the answer
    table = Table.at_end(match, Save.of(match, (match.to_move,)), Mode.PUZZLE)
    model.table, model.route, model.dialog = table._replace(attempt=attempt), Route(Screen.PUZZLE, code), None


def _known(app: App, game: str, code: str) -> Attempt | None:
    progress, person = persons.puzzle_progress(app), persons.in_view(app)
    for shelf in (puzzle_sets.OWN, *DIFFICULTIES):
        for puzzle in puzzle_sets.on_shelf(progress, person, game, shelf):
            if puzzle.code == code:
                return Attempt(code, shelf, puzzle)
    return None


def try_move(app: App, table: Table, attempt: Attempt, move: str) -> None:
    if move not in table.live_moves():
        return
    if attempt.puzzle is None:
        _show(app, table, attempt._replace(early_move=move))
    elif move in attempt.puzzle.solutions:
        _close(app, table, attempt, move)
    else:
        _note(app, attempt, is_solved=False)
        _show(app, table, attempt._replace(wrong=(*attempt.wrong, move)))


def give_up(app: App, table: Table) -> None:
    if (attempt := table.attempt) and attempt.is_open and attempt.puzzle:
        _close(app, table, attempt._replace(was_shown=True), attempt.puzzle.solutions[0])


def _close(app: App, table: Table, attempt: Attempt, move: str) -> None:
    """Show the answer, and record the puzzle as solved or missed."""
    game = table.match.game
    has_missed = bool(attempt.wrong) or attempt.was_shown or _was_missed_lately(app, attempt)
    _note(app, attempt, is_solved=not has_missed)
    if attempt.shelf is not None:
        progress, person = persons.puzzle_progress(app), persons.in_view(app)
        waiting = [puzzle.code for puzzle in puzzle_sets.unsolved(progress, person, game.name, attempt.shelf)]
        following = next((code for code in waiting if code != attempt.code), "")
        attempt = attempt._replace(is_still_to_solve=attempt.code in waiting, following=following)
    if move in table.match.legal_moves():  # an imported file may say anything
        app.effects.append(Think(Request(Job.EXPLAIN, attempt.code, game.step_numbers[move])))
        _show(app, table, attempt._replace(answer=Advice(move)))


def _was_missed_lately(app: App, attempt: Attempt) -> bool:
    """Read from storage, so that neither a reload nor a second tab makes a first try of it."""
    progress = persons.puzzle_progress(app).get(puzzle_id(attempt.code), Progress())
    missed = progress.missed.get(persons.in_view(app))
    return missed is not None and abs(app.clock.now() - missed) < RETRY_HOURS * 60 * 60


def _note(app: App, attempt: Attempt, *, is_solved: bool) -> None:
    if attempt.shelf is not None:
        store, now = app.library.store, {persons.in_view(app): app.clock.now()}
        news = Progress(solved=now) if is_solved else Progress(missed=now)
        puzzle_progress.add(store, puzzle_id(attempt.code), news, people.load(store).meant_by)


def _show(app: App, table: Table, attempt: Attempt) -> None:
    app.model.table, app.model.dialog = table._replace(attempt=attempt, draft=""), None
    app.effects += [ReadOut(Topic.TURN), Focus.NEXT_CHOICE]


def answered(app: App, request: Request, answer: str) -> None:
    table = app.model.table
    if not (table and (attempt := table.attempt) and attempt.code == request.code):
        return
    if request.job is Job.EXPLAIN:
        if attempt.answer and attempt.answer.move == (advice := Advice.from_json(answer)).move:
            app.model.table = table._replace(attempt=attempt._replace(answer=advice))
            if app.model.route.screen is Screen.PUZZLE:
                app.effects.append(ReadOut(Topic.HINT))
    elif attempt.puzzle is None:
        solved = attempt._replace(puzzle=Puzzle(*json.loads(answer)), early_move="")
        app.model.table = table = table._replace(attempt=solved)
        if attempt.early_move and app.model.route.screen is Screen.PUZZLE:
            try_move(app, table, solved, attempt.early_move)
