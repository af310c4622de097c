"""Everything that the page shows. Views read this, and neither storage nor the clock."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from trinketry.app import steps
from trinketry.app.dialogs import Dialog
from trinketry.app.effects import Effect
from trinketry.app.message import Message
from trinketry.app.playback import PACES
from trinketry.app.screens import Route, Screen
from trinketry.app.table import Table
from trinketry.engine.box import Box
from trinketry.engine.coach.coaching import Tip
from trinketry.online.contact import Contact
from trinketry.storage.collection import WriteFailure
from trinketry.storage.kinds import daily_results, settings
from trinketry.storage.kinds.daily_results import DailyResult
from trinketry.storage.kinds.last_table import LastTable
from trinketry.storage.kinds.people import OWNER, People
from trinketry.storage.kinds.save import Save

if TYPE_CHECKING:
    from trinketry.app.form import SeatingForm
    from trinketry.app.review import Review
    from trinketry.app.stats import PlayedGame
    from trinketry.online.club.club import Club
    from trinketry.online.club.ledger import Ledger
    from trinketry.storage.kinds.own_boxes import OwnBox
    from trinketry.storage.kinds.pairings import Pairing
    from trinketry.storage.kinds.puzzle_progress import Progress
    from trinketry.storage.kinds.stars import Bests


T = TypeVar("T")


@dataclass
class States:
    """Each feature's own state: one instance of a class, made on first use by `states[LibraryState]`."""

    _instances: dict[type, Any] = field(default_factory=dict)

    def __getitem__(self, kind: type[T]) -> T:
        if kind not in self._instances:
            self._instances[kind] = kind()
        instance: T = self._instances[kind]
        return instance


class Action(NamedTuple):
    label: str
    message: Message


class Notice(NamedTuple):
    text: str
    actions: tuple[Action, ...] = ()
    is_problem: bool = False


class Device(NamedTuple):
    """What the browser and the site offer. It is fixed for the life of the tab."""

    site: str  # the page's address, without a query or a fragment
    languages: list[str]
    can_share: bool
    relays: Sequence[str] = ()  # with none, there are no online tables
    can_notify: bool = False


class Listing(NamedTuple):
    """The stored data that the current screen shows. It is copied from storage after each message."""

    now: int = 0
    saves: Sequence[Save] = ()
    online: Sequence[Save] = ()  # the games that need the relays, on every screen
    results: Mapping[str, DailyResult] = {}
    today: date = date.min
    people: People = People()
    person: str = OWNER  # whose record and puzzles are shown
    records: Mapping[str, "Sequence[PlayedGame]"] = {}
    awaiting_review: frozenset[str] = frozenset()  # games in which that person's play awaits review
    puzzles: Mapping[str, "Progress"] = {}
    stars: Mapping[str, "Bests"] = {}  # by challenge
    boxes: Mapping[str, Box] = {}  # the player's own boxes that are valid
    own_boxes: Mapping[str, "OwnBox"] = {}  # all of them, with unfinished drafts
    last_tables: Mapping[str, LastTable] = {}  # by game
    clubs: "Sequence[Club]" = ()  # on every screen
    history: "Ledger | None" = None  # of the club on the screen
    pairings: Mapping[str, "Pairing"] = {}  # by public id
    trouble: WriteFailure | None = None  # what is not stored, and why
    importing: tuple[int, int] | None = None  # how many games are done, and of how many

    @property
    def is_read(self) -> bool:
        """True once storage has been read. The first paint is drawn when the site is built, with none."""
        return self.now > 0

    @property
    def is_club_member(self) -> bool:
        """False also if this device is only a club's shared screen."""
        return any(club.member for club in self.clubs)

    def saved_try(self, game: str, day: date) -> Save | None:
        """Return the attempt at a daily deal that counts or, if that was deleted, the latest other."""
        result = self.results.get(daily_results.name_of(game, day))
        if result is None:
            return None
        deal = game, day.isoformat()
        tries = [s for s in self.saves if s.key == result.key or (s.summary.game, s.daily) == deal]
        return max(tries, key=lambda save: (save.key == result.key, save.played), default=None)


@dataclass(repr=False)
class Model:
    """One tab's state. Only handlers change it."""

    device: Device
    settings: dict[str, str]
    route: Route = field(default_factory=Route)
    step: int = 0  # on a screen that shows one part at a time; a change moves the focus, as a new route does
    table: Table | None = None
    listing: Listing = field(default_factory=Listing)
    dialog: Dialog | None = None
    notices: list[Notice] = field(default_factory=list)
    form: "SeatingForm | None" = None  # the form on the screen
    forms: "dict[Route, SeatingForm]" = field(default_factory=dict)  # each screen's, as it was left
    form_route: Route | None = None  # in My boxes, the form that was left for it
    review: "Review | None" = None
    contact: Contact = field(default_factory=Contact)
    seen_tips: frozenset[str] = frozenset()  # by name
    state: States = field(default_factory=States)  # whatever only one feature uses
    day: date = date.min  # the day whose daily deals are shown
    update_ready: bool = False
    is_public: bool = False  # hide every seat's secrets, as the cached page must
    watched: "Model | None" = None  # on the shared screen, the spectator's own model of the table in view

    @property
    def language(self) -> str:
        return settings.language(self.settings, self.device.languages)

    @property
    def pace(self) -> float:
        return PACES[self.settings["pace"]]

    @property
    def tip(self) -> Tip | None:
        """The tip to show now: a challenge's goals, a first game's goal, or an unseen one for this choice."""
        table = self.table
        if not (table and self.route.screen is Screen.GAME) or self.settings["tips"] == "off":
            return None
        name = f"goal-{table.match.game.name}"
        if challenge := table.challenge:
            if table.match.last_move_by(table.save.mine) <= len(challenge.start.moves):
                return Tip("challenge-goals", lambda _state: True, challenge.goals_text())
        elif name not in self.seen_tips and table.save.mine and table.match.state.round == 1:
            return Tip(name, lambda _state: True, table.manifest.cover.goal)
        if not table.is_my_turn:
            return None
        # Whether a tip is shown must not tell the room what was drawn in private.
        state = table.match.state
        is_private = len(table.save.mine) == 1 and not self.is_public
        return table.manifest.coaching.due_tip(
            state.seen_by(state.actor() if is_private else -1), self.seen_tips
        )

    def tell(self, text: str, *actions: Action) -> None:
        self.notices = [*(notice for notice in self.notices if notice.text != text), Notice(text, actions)]

    def warn(self, text: str, *actions: Action) -> None:
        self.notices = [Notice(text, actions, is_problem=True)]

    def tried(self, move: str) -> tuple["Model", Sequence[Effect]]:
        """Return a copy of the model as it would be after a move, and that move's effects."""
        assert self.table is not None
        seen = self.seen_tips | {self.tip.name} if self.tip else self.seen_tips
        table, effects = steps.move(self.table, move, self.pace)
        return replace(self, table=table, dialog=None, notices=[], seen_tips=seen), effects
