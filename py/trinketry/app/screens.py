"""Every screen, and its address."""

from enum import Enum, auto
from typing import NamedTuple

from trinketry.i18n import N_


class Subject(Enum):
    """What the second part of a screen's address names."""

    NOTHING = auto()
    GAME = auto()
    SAVE = auto()
    CODE = auto()
    BOX = auto()
    DAY = auto()  # or nothing, for today


class Screen(Enum):
    """A new screen is one entry here: its path, its module in `views/screens`, its title and its subject."""

    HOME = "home", "home", "", Subject.NOTHING
    LIBRARY = "library", "library", N_("My games"), Subject.NOTHING
    DAILY = "daily", "daily", N_("Daily deal"), Subject.DAY
    RECORD = "record", "record", N_("My record"), Subject.NOTHING
    PUZZLES = "puzzles", "puzzles", N_("Puzzles"), Subject.NOTHING
    PUZZLE = "puzzle", "puzzle", N_("Puzzle"), Subject.CODE
    ABOUT = "about", "about", N_("About"), Subject.NOTHING
    BOXES = "boxes", "boxes", N_("My boxes"), Subject.NOTHING
    BOX = "box", "box", N_("Box"), Subject.BOX
    PAD = "pad", "pad", N_("Score pad"), Subject.NOTHING
    NEW = "new", "new_game", N_("New game"), Subject.GAME
    INVITE = "invite", "invite", N_("Invite friends"), Subject.GAME
    RULES = "rules", "rules", N_("Rules"), Subject.GAME
    LESSON = "lesson", "table", N_("Lesson"), Subject.GAME
    GAME = "game", "table", "", Subject.SAVE
    REPLAY = "replay", "replay", N_("Replay"), Subject.SAVE
    REVIEW = "review", "review", N_("Review"), Subject.SAVE
    VIEW = "view", "replay", N_("Replay"), Subject.CODE

    def __init__(self, path: str, module: str, title: str, subject: Subject) -> None:
        self.path, self.module, self.title, self.subject = path, module, title, subject
        self.is_played = module in ("table", "puzzle")
        self.has_table = self.is_played or subject in (Subject.SAVE, Subject.CODE)


class Route(NamedTuple):
    screen: Screen = Screen.HOME
    subject: str = ""
    moves: int | None = None  # a position in that game, or the number of a card or an item in that box

    @property
    def address(self) -> str:
        parts = (self.screen.path, self.subject, self.moves)
        return "#/" + "/".join(str(part) for part in parts if part not in ("", None))

    @classmethod
    def parse(cls, address: str) -> "Route | None":
        text = address.removeprefix("#/").rstrip(".,;:!?)>")  # what a chat app may take for part of a link
        path, subject, moves, *_rest = [*text.split("/"), "", ""]
        screen = next((screen for screen in Screen if screen.path == path), None)
        return screen and cls(screen, subject, int(moves) if moves.isdecimal() and len(moves) < 7 else None)
