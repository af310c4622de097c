"""Reviewing finished games in the background, for their accuracy and their puzzles."""

import json
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from trinketry.app.context import App
from trinketry.app.effects import Service, ThinkInBackground
from trinketry.app.stats import RECENT_GAMES
from trinketry.engine import codec
from trinketry.engine.coach.answers import Puzzle
from trinketry.engine.coach.jobs import Job, Request
from trinketry.engine.errors import BadLink
from trinketry.features.library.state import LibraryWork
from trinketry.features.review.messages import Studied
from trinketry.features.review.schedule import Background
from trinketry.storage.kinds import people, puzzle_progress
from trinketry.storage.kinds.puzzle_progress import Mistake, Progress
from trinketry.storage.kinds.results import GameResult, digests
from trinketry.storage.kinds.save import Save


def _due(app: App) -> Iterator[tuple[Request, GameResult]]:
    """Yield a request for each unreviewed seat of the recent games that are still saved, latest first."""
    saves: dict[str, list[Save]] = {}
    for save in app.library.saves():
        saves.setdefault(save.game_id, []).append(save)
    seen: Counter[str] = Counter()
    for game_id, result in reversed(app.library.results.every().items()):
        seen[result.game] += 1
        if seen[result.game] > RECENT_GAMES or not result.unreviewed:
            continue
        for save in saves.get(game_id, ()):
            with suppress(BadLink):
                if digests(save.code)[1] == result.ending:
                    requests = (Request(Job.STUDY, save.code, seat) for seat in result.unreviewed)
                    yield from ((r, result) for r in requests if r not in app.work[Background].failed_studies)


def games_awaiting_review(app: App, person: str) -> frozenset[str]:
    """Return the names of the games in which this person has play still to be reviewed."""
    known = people.load(app.library.store)
    return frozenset(
        result.game
        for request, result in _due(app)
        if known.at(result.seats, result.mine, result.people)[request.number] == person
    )


def start(app: App) -> None:
    """Begin reviewing, if no game has been in play since the timer was set."""
    work = app.work[Background]
    work.is_study_due = False
    if work.has_stayed_quiet and not (work.studying or app.work[LibraryWork].importing):
        _study_next(app)


def _study_next(app: App) -> None:
    work, results = app.work[Background], app.library.results
    app.library.add_missing_results()
    requests = (request for request, _result in _due(app))
    was_studying, work.studying, work.results_seen = work.studying, next(requests, None), results.changes
    if work.studying:
        app.effects.append(ThinkInBackground(work.studying, Studied))
    elif was_studying:
        app.effects.append(Service.STOP_STUDYING)


def studied(app: App, request: Request, answer: str) -> None:
    """Store a review's result and start the next. An empty answer means that it failed or was stopped."""
    if request != app.work[Background].studying:
        return
    if not (answer and _store_study(app, request, *json.loads(answer))):
        app.work[Background].failed_studies.add(request)
    _study_next(app)


def _store_study(app: App, request: Request, losses: dict[str, float], found: list[list[object]]) -> bool:
    """Store a seat's losses and puzzles. False if the game's result has changed meanwhile."""
    store, game_id, seat = app.library.store, codec.decode(request.code).id, request.number
    result, known = app.library.results.get(game_id), people.load(store)
    if result is None or result.ending != digests(request.code)[1]:
        return False
    all_losses = (*result.losses[:seat], losses, *result.losses[seat + 1 :])
    app.library.results.put(game_id, result._replace(losses=all_losses))
    if (person := known.at(result.seats, result.mine, result.people)[seat]) is not None:
        for puzzle in map(Puzzle._make, found):
            mistake = Mistake(result.game, person, result.when, *puzzle)
            puzzle_progress.add(store, puzzle.id, Progress(mistake=mistake), known.meant_by)
        puzzle_progress.drop_oldest(store)
    return True
