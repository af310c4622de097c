"""When background reviews run: only while no game is being played, so that no bot or hint waits for one."""

from trinketry.app.context import App
from trinketry.app.effects import Service
from trinketry.app.screens import Screen
from trinketry.engine.coach.jobs import Request


class Background:
    def __init__(self) -> None:
        self.studying: Request | None = None
        self.is_study_due = False  # its timer is running
        self.has_stayed_quiet = True  # no game has been in play since that timer was set
        self.results_seen = -1  # `Results.changes` when they were last searched for a game to review
        self.failed_studies: set[Request] = set()


def start_or_stop(app: App) -> None:
    """Set the timer for a review if there is a new result, or stop the one that runs if a game has begun."""
    work, is_quiet = app.work[Background], _is_quiet(app)
    work.has_stayed_quiet &= is_quiet
    if work.studying and not is_quiet:
        work.studying, work.results_seen = None, -1
        app.effects.insert(0, Service.STOP_STUDYING)
    has_news = work.results_seen != app.library.results.changes
    if has_news and app.is_ready and is_quiet and not (work.studying or work.is_study_due):
        work.is_study_due = work.has_stayed_quiet = True
        app.effects.insert(0, Service.STUDY_LATER)


def _is_quiet(app: App) -> bool:
    """Whether the screen is one on which no bot, hint or review can be wanted."""
    screen, table = app.model.route.screen, app.model.table
    has_ended = screen is Screen.GAME and table is not None and table.save.is_finished and table.is_caught_up
    return has_ended or not screen.has_table
