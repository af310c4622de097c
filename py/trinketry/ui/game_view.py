"""What the page's common views need from each game."""

from collections.abc import Callable, Collection, Mapping, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from trinketry.engine.match import Frame, Match
from trinketry.engine.protocol import Event, Fact, Orders
from trinketry.ui.html import Classes, Node
from trinketry.ui.scene import Scene


class HouseRule(str):
    """A paragraph of the rules that is our own decision, so it may differ from the boxed game."""


class Section:
    """One part of a rules page. Each rule is a paragraph, and `figure` names the picture that follows."""

    def __init__(self, title: str, *rules: str, figure: str = "") -> None:
        self.title, self.rules, self.figure = title, rules, figure


class Illustration(NamedTuple):
    """A small picture made of a game's pieces, and the sentence that it illustrates."""

    draw: Callable[[], Node]
    caption: str


class Cover(NamedTuple):
    """What home, the lists and an invitation show of a game without its view. Texts are untranslated."""

    title: str
    blurb: str
    credit: str
    emblem: Callable[[], Node]
    badge: str  # one icon, for lists
    minutes: int  # roughly how long a game takes
    goal: str  # how it is won, in a line or two
    how_to_win: Sequence[Illustration] = ()  # at most three
    variants: Mapping[tuple[str, str], str] = {}  # a label for each option's values but its default
    curtain: tuple[str, str] | None = None  # the label and note in Settings, if a choice is made in private
    box_titles: Mapping[str, str] = {}  # by name, if there are several built-in boxes
    box_notes: Mapping[str, str] = {}  # a line on how each of them plays


class Sound(Enum):
    """Of those that one beat could make, the later are the more notable."""

    TAP = auto()
    DRAW = auto()
    PASS = auto()
    LIFT = auto()
    PAWN = auto()
    SWEEP = auto()
    TILE = auto()
    COIN = auto()
    COINS = auto()
    THEIR_POINTS = auto()
    MY_POINTS = auto()
    TURN = auto()
    COUNT = auto()
    END = auto()
    WIN = auto()
    CALL = auto()  # back to a page that is not in front


class Flight(NamedTuple):
    """A piece's journey between two elements, named by `data-spot`. With no origin it pops into place."""

    origin: str
    target: str


class Panel(NamedTuple):
    title: str
    body: Node


class SheetRow(NamedTuple):
    label: str
    values: list[int]


class Option(NamedTuple):
    label: str
    choices: Mapping[str, str]


class OrdersView(NamedTuple):
    first_draft: Callable[[Any, int], Orders | None]  # None when the seat has nothing left to decide
    form: Callable[[Scene[Any], Orders], Node]


class GameView(NamedTuple):
    """Texts are marked for translation but not yet translated. `Any` is the game's own state, or box."""

    board: Callable[[Scene[Any]], Node]
    prompt: Callable[[Scene[Any]], str]

    # From the box, a run of like events and the seats' names.
    narrate: Callable[[Any, list[Event], list[str]], str]
    describe: Callable[[Any, str], str]  # a move, as an instruction
    read_cabinet: Callable[[Scene[Any], int], str]
    read_offer: Callable[[Scene[Any]], str]

    sheet: Callable[[Match], list[SheetRow]]
    part_name: Callable[[int], str]  # of `State.tally`, from 0

    rules: Callable[[Any], list[Section]]  # for a box

    icons: Sequence[str] = ()  # the names of those that it draws, from game-icons.net
    detail: Callable[[Scene[Any], str], Panel] | None = None  # "unseen", and whatever the board itself opens
    flights: Callable[[Any, Frame], list[Flight]] = lambda _before, _frame: []
    # From the box, a fact of `Manifest.reasons` or `Manifest.comparison`, and the seats' names.
    reason: Callable[[Any, Fact, list[str]], str] = lambda _box, _fact, _names: ""
    tie_break_row: Callable[[Any], SheetRow] | None = None
    tie_breaks: Sequence[str] = ()  # a sentence for each tie-break in `State.standing`
    figures: Mapping[str, Callable[[Any], Node]] = {}  # the pictures that `rules` names, for a box
    style: Callable[[Scene[Any]], Classes] = lambda _scene: []  # more classes for the board
    sounds: Mapping[str, Sound] = {}  # by kind of event; any other is silent
    scoring_events: Collection[str] = ()  # the kinds whose amount is in points
    options: Mapping[str, Option] = {}
    solo_ranks: Sequence[str] = ()
    orders: OrdersView | None = None
