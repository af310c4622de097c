"""The registry of screens, and their addresses."""

from enum import Enum, auto
from typing import Any, NamedTuple

from trinketry.i18n import N_


class Subject(Enum):
    """What the second part of a screen's address names."""

    NOTHING = auto()
    GAME = auto()
    SAVE = auto()
    CODE = auto()
    BOX = auto()
    CLUB = auto()
    CHALLENGE = auto()
    DAY = auto()  # or nothing, for today


class ScreenSpec(NamedTuple):
    """A screen's address, title and functions, as "module:function" names for `router.resolve`."""

    path: str
    title: str  # untranslated
    view: str  # (model) -> Layout
    subject: Subject = Subject.NOTHING
    enter: str = ""  # (app, route) -> None, on arrival. It may redirect.
    read: str = ""  # (app, listing) -> Listing, after each message, to copy from storage what the view shows
    leave: str = ""  # (app, route, next address) -> None
    is_played: bool = False  # moves are made on it


_BOXES, _RECORDS = "boxes.listing:with_boxes", "people.handlers:with_records"
_TABLE, _REPLAY = "play.views.table:screen", "review.views.replay:screen"


class Screen(Enum):
    """A new screen is one entry here, and its view. The router and the tests both read this list."""

    HOME = ScreenSpec("home", "", "home.views.home:screen", read="home.listing:read")
    MORE = ScreenSpec("more", N_("More"), "home.views.more:screen")
    ABOUT = ScreenSpec("about", N_("About"), "home.views.about:screen")
    LIBRARY = ScreenSpec(
        "library",
        N_("My games"),
        "library.views.library:screen",
        enter="library.handlers:enter",
        read="library.handlers:read",
    )
    DAILY = ScreenSpec(
        "daily",
        N_("Daily deal"),
        "daily.views.daily:screen",
        Subject.DAY,
        enter="daily.handlers:enter",
        read="daily.handlers:read",
    )
    RECORD = ScreenSpec("record", N_("My record"), "people.views.record:screen", read=_RECORDS)
    PUZZLES = ScreenSpec("puzzles", N_("Puzzles"), "puzzles.views.puzzles:screen", read=_RECORDS)
    PUZZLE = ScreenSpec(
        "puzzle",
        N_("Puzzle"),
        "puzzles.views.puzzle:screen",
        Subject.CODE,
        enter="puzzles.handlers:enter",
        is_played=True,
    )
    CLUBS = ScreenSpec("clubs", N_("Clubs"), "clubs.views.clubs:screen", enter="clubs.handlers:enter_list")
    CLUB = ScreenSpec(
        "club",
        N_("Club"),
        "clubs.views.club:screen",
        Subject.CLUB,
        enter="clubs.handlers:enter",
        read="clubs.listing:with_history",
    )
    SHARED = ScreenSpec(
        "screen",
        N_("Shared screen"),
        "shared_screen.views.screen:screen",
        Subject.CLUB,
        enter="shared_screen.handlers:enter",
        read="shared_screen.handlers:read",
    )
    PAIR = ScreenSpec(
        "pair",
        N_("My other device"),
        "pairing.views.pairing:screen",
        enter="pairing.handlers:enter",
        read="pairing.handlers:read",
    )
    CHALLENGES = ScreenSpec(
        "challenges",
        N_("Challenges"),
        "challenges.views.challenges:screen",
        enter="challenges.handlers:enter_list",
        read="challenges.handlers:read",
    )
    CHALLENGE = ScreenSpec(
        "challenge",
        N_("Challenge"),
        "challenges.views.challenge:screen",
        Subject.CHALLENGE,
        enter="challenges.handlers:enter",
        read="challenges.handlers:read",
    )
    BOXES = ScreenSpec("boxes", N_("My boxes"), "boxes.views.boxes:screen", read=_BOXES)
    BOX = ScreenSpec(
        "box",
        N_("Box"),
        "boxes.views.box:screen",
        Subject.BOX,
        enter="boxes.editing:enter",
        read=_BOXES,
        leave="boxes.editing:leave",
    )
    PAD = ScreenSpec("pad", N_("Score pad"), "boxes.score_pad:screen", read="boxes.score_pad:read")
    NEW = ScreenSpec(
        "new", N_("New game"), "setup.views.new_game:screen", Subject.GAME, "setup.handlers:enter", _BOXES
    )
    INVITE = ScreenSpec(
        "invite",
        N_("Play with friends"),
        "online.views.invite:screen",
        Subject.GAME,
        enter="online.handlers:enter",
        read=_BOXES,
    )
    BY_LINK = ScreenSpec(
        "by-link",
        N_("Play by link"),
        "setup.views.new_game:by_link",
        Subject.GAME,
        "setup.handlers:enter",
        _BOXES,
    )
    RULES = ScreenSpec("rules", N_("Rules"), "learn.views.rules:screen", Subject.GAME)
    LESSON = ScreenSpec("lesson", N_("Lesson"), _TABLE, Subject.GAME, "learn.handlers:enter", is_played=True)
    GAME = ScreenSpec(
        "game", "", _TABLE, Subject.SAVE, "play.handlers:enter", "play.handlers:read", is_played=True
    )
    REPLAY = ScreenSpec("replay", N_("Replay"), _REPLAY, Subject.SAVE, "review.handlers:enter")
    REVIEW = ScreenSpec(
        "review", N_("Review"), "review.views.review:screen", Subject.SAVE, "review.handlers:enter"
    )
    VIEW = ScreenSpec("view", N_("Replay"), _REPLAY, Subject.CODE, "sharing.handlers:enter")

    def __init__(self, *fields: Any) -> None:
        self.entry = entry = ScreenSpec(*fields)
        self.path, self.subject, self.is_played = entry.path, entry.subject, entry.is_played
        self.has_table = self.is_played or self.subject in (Subject.SAVE, Subject.CODE)


class Route(NamedTuple):
    """A parsed address, such as `#/replay/KEY/12`."""

    screen: Screen = Screen.HOME
    subject: str = ""
    moves: int | None = None  # a position in that game, or the number of a card or an item in that box

    @property
    def address(self) -> str:
        parts = (self.screen.path, self.subject, self.moves)
        return "#/" + "/".join(str(part) for part in parts if part not in ("", None))

    @classmethod
    def parse(cls, address: str) -> "Route | None":
        text = address.removeprefix("#/").rstrip(".,;:!?)>")  # a chat app may include punctuation
        path, subject, moves, *_rest = [*text.split("/"), "", ""]
        screen = next((screen for screen in Screen if screen.path == path), None)
        return screen and cls(screen, subject, int(moves) if moves.isdecimal() and len(moves) < 7 else None)
