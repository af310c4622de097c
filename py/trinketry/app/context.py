"""The `App`, which every message handler is given."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from trinketry.app.effects import Effect
from trinketry.app.model import Device, Model, States
from trinketry.app.playback import Transition
from trinketry.storage.kinds import seen_tips, settings
from trinketry.storage.library import Library
from trinketry.storage.store import Store


class Clock(NamedTuple):
    now: Callable[[], int]
    today: Callable[[], date]  # by the local calendar


class App:
    """One tab's model, storage and clock, and the effects that the current message has asked for."""

    def __init__(self, store: Store, device: Device, clock: Clock) -> None:
        self.library, self.clock = Library(store), clock
        stored = self.library.store
        self.model = Model(device, settings.load(stored), seen_tips=seen_tips.load(stored))
        self.effects: list[Effect] = []
        self.work = States()  # what each feature has in progress, and no view shows
        self.is_ready = False  # the first screen has been painted; no relay is contacted before
        self.is_relaying = False  # the code for online play has been started in this tab
        self.changed_tables: set[str] = set()  # online tables with a change to post now, by secret
        self.can_install = False
        self.has_asked_to_persist = False

    def show(self, step: Transition) -> None:
        """Apply a transition without saving it, as for playback."""
        self.model.table = step.table
        self.effects += step.effects
