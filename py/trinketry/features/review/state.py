"""What replays and background reviews remember in one tab."""

from trinketry.engine.coach.jobs import Request


class Slider:
    seeks = 0  # how often it has moved, so that only the last of a run writes the address


class Background:
    def __init__(self) -> None:
        self.studying: Request | None = None
        self.is_study_due = False  # its timer is running
        self.has_stayed_quiet = True  # no game has been in play since that timer was set
        self.results_seen = -1  # `Results.changes` when they were last searched for a game to review
        self.failed_studies: set[Request] = set()
