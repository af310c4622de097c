"""What a handler works on."""

from collections.abc import Callable
from datetime import date
from typing import TYPE_CHECKING, NamedTuple

from trinketry.app.effects import Effect
from trinketry.app.model import Device, Model
from trinketry.app.playback import Step
from trinketry.storage.kinds import seen_tips, settings
from trinketry.storage.library import Library
from trinketry.storage.store import Store

if TYPE_CHECKING:
    from trinketry.app.stats import Records
    from trinketry.engine.coach.jobs import Request
    from trinketry.online.courier import Courier
    from trinketry.storage.backup import Import
    from trinketry.storage.kinds.people import People


class Clock(NamedTuple):
    now: Callable[[], int]
    today: Callable[[], date]  # by the local calendar


class App:
    """One tab: its model, the world outside it, and work in progress that no view shows."""

    def __init__(self, store: Store, device: Device, clock: Clock) -> None:
        self.library, self.clock = Library(store), clock
        stored = self.library.store
        self.model = Model(device, settings.load(stored), taught=seen_tips.load(stored))
        self.effects: list[Effect] = []
        self.importing: Import | None = None
        self.just_deleted: list[str] = []  # what the notice's Undo would put back
        self.pars_sought: dict[str, str] = {}  # for each game that the expert is playing, its result's name
        self.seeks = 0  # so that only the last of a run writes the address
        self.is_ready = False  # no relay is contacted before
        self.courier: Courier | None = None  # made for the first online table
        self.attended: str | None = None  # the key of the online table that is followed for being in view
        self.bot_awaited = ""  # the code at which another device should be playing a bot
        self.is_refresh_due = False
        self.has_met_newer = False
        self.name_typed_at: str | None = None  # the key of the lobby in which a name is typed and not saved
        self.can_install = False
        self.has_asked_to_persist = False
        self.person: str | None = None  # the one chosen in this tab
        self.records: tuple[object, People, Records] | None = None  # after the results that they came from
        self.studying: Request | None = None
        self.is_study_due = False  # its timer is running
        self.has_stayed_quiet = True  # since that timer was set
        self.results_seen = -1  # `Results.changes` when they were last searched for a game to review
        self.failed_studies: set[Request] = set()

    def show(self, step: Step) -> None:
        """Take a step that changes nothing worth saving."""
        self.model.table = step.table
        self.effects += step.effects
