"""What clubs remember in one tab."""

from dataclasses import dataclass, field

from trinketry.online.club.club import Invitation
from trinketry.online.club.ledger import Ledger
from trinketry.online.club.rows import GUEST, ClubResult, Row

RESULTS_AT_FIRST = 5


@dataclass
class EnteredSeat:
    person: str = GUEST  # a member's ref, GUEST or BOT
    score: str = ""  # as typed
    name: str = ""  # in the game, if the scores come from one
    place: int = 0  # likewise; typed scores give their own
    has_resigned: bool = False


@dataclass
class ResultForm:
    club: str
    game: str
    seats: list[EnteredSeat]
    game_id: str = ""  # of a saved game
    is_queried: bool = False  # the player has been asked to check it, and has changed nothing since

    @property
    def is_typed(self) -> bool:
        return not self.seats[0].place


@dataclass
class Clubs:
    own_name: str = ""  # these two are as typed
    club_name: str = ""
    invitation: Invitation | None = None  # the link that was opened, until it is accepted
    made_here: Invitation | None = None  # the latest, which is shown until someone has used it
    period: str = "all"
    results_shown: int = RESULTS_AT_FIRST
    picked: set[str] = field(default_factory=set)  # refs
    form: ResultForm | None = None
    loaded: frozenset[str] = frozenset()  # the ids of the clubs whose history some relay has sent


@dataclass
class Following:
    histories: tuple[int, dict[str, Ledger]] = field(default_factory=lambda: (-1, {}))  # by `changes`, and id
    arrived: dict[str, dict[str, Row]] = field(default_factory=dict)  # not yet merged, by secret and text
    wanted_until: dict[str, int] = field(default_factory=dict)  # by id, for how long to follow each history
    codes: dict[str, str] = field(default_factory=dict)  # by key, each club table's as it was last seen
    results: dict[str, ClubResult | None] = field(default_factory=dict)  # by code, of finished tables
    reported: set[str] = field(default_factory=set)  # the codes of finished tables that need nothing more
    dailies_seen: tuple[object, ...] = ()  # changes when there may be a daily result to post
