"""Everything that the page shows."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from trinketry.app import settings
from trinketry.app.archive import Import
from trinketry.app.effects import Effect
from trinketry.app.library import Library
from trinketry.app.table import Table
from trinketry.games.protocol import Fact
from trinketry.match.record import Seat

FRIEND = "friend"  # in a form, a person who plays elsewhere


class Route(NamedTuple):
    screen: str = "home"
    subject: str = ""  # a saved game's key, a game's name or a code
    moves: int | None = None  # a position in that game

    @property
    def address(self) -> str:
        return "#/" + "/".join(str(part) for part in self if part not in ("", None))


class Action(NamedTuple):
    label: str
    message: str


class Notice(NamedTuple):
    text: str
    actions: tuple[Action, ...] = ()
    is_problem: bool = False


class Device(NamedTuple):
    site: str  # the page's address, without a query or a fragment
    languages: list[str]
    can_share: bool
    now: Callable[[], int]
    today: Callable[[], date]  # by the local calendar


class Grade(NamedTuple):
    """One decision of a review."""

    number: int
    seat: int
    played: str
    best: str
    loss: float
    outlook: list[float]


@dataclass
class Review:
    """A review in progress: `due` numbers the decisions still to grade."""

    code: str
    due: list[int]
    grades: list[Grade] = field(default_factory=list)
    is_running: bool = False
    reasons: dict[int, tuple[Fact, ...]] = field(default_factory=dict)  # for the decisions looked at


@dataclass
class SeatingForm:
    """What has been entered for a new game, or for a change of seats."""

    game: str
    seats: list[Seat]  # a kind may also be FRIEND
    options: dict[str, str]
    spare: list[Seat] = field(default_factory=list)  # those beyond the number of players, in case it rises
    chosen: set[int] = field(default_factory=set)  # the seats whose kind was set by hand
    is_reseating: bool = False  # it shows a game in progress, so a new game must not start from it


@dataclass
class Model:
    """One tab's state. Only message handlers change it."""

    library: Library
    device: Device
    settings: dict[str, str]
    route: Route = field(default_factory=Route)
    table: Table | None = None
    dialog: str = ""  # its name, and then any argument
    notices: list[Notice] = field(default_factory=list)
    form: SeatingForm | None = None
    review: Review | None = None
    just_deleted: list[str] = field(default_factory=list)  # what the notice's Undo would put back
    day: date = date.min  # the one that the daily screen shows
    is_storage_at_risk: bool = False  # the browser has not promised to keep it
    can_install: bool = False
    importing: Import | None = None
    pages_listed: int = 1
    par_seekers: set[str] = field(default_factory=set)  # the daily deals that the expert is playing
    update_ready: bool = False
    timers: int = 0
    seeks: int = 0
    effects: list[Effect] = field(default_factory=list)

    @property
    def language(self) -> str:
        return settings.language(self.settings, self.device.languages)

    def tell(self, text: str, *actions: Action) -> None:
        self.notices = [*(notice for notice in self.notices if notice.text != text), Notice(text, actions)]

    def warn(self, text: str, *actions: Action) -> None:
        self.notices = [Notice(text, actions, is_problem=True)]
