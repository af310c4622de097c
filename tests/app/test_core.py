"""The core is pure, and messages survive the trip through the page."""

import copy
from random import Random

import pytest

from tests.support.driver import DictStore, Tab, hasty
from tests.support.games import each_game, entry, seated
from trinketry.app import wire
from trinketry.app.dialogs import DialogKind
from trinketry.app.effects import LinkKind, ShareMethod
from trinketry.app.screens import Route, Screen, Subject
from trinketry.features.library.messages import Delete, LibraryCommand, PutBack
from trinketry.features.people.messages import PersonCommand, ShowPerson
from trinketry.features.play.messages import Draft, DraftOrders, LeaveOrders, Move, TableCommand
from trinketry.features.review.messages import Seek
from trinketry.features.setup.messages import SeatPerson, SetOption, SetupCommand, Sit
from trinketry.features.sharing.messages import SendLink
from trinketry.page.messages import CopyText, Open, PageCommand
from trinketry.page.presentation import present


def all_of(model):
    """What a model holds, in a form that a change to any part of it would not reach."""
    table = model.table
    frames = [(frame.step, vars(frame.state)) for frame in table.match.frames]
    return copy.deepcopy((vars(model) | {"table": table._replace(match=table.match.code())}, frames))


@pytest.mark.parametrize("game", each_game)
@pytest.mark.parametrize("kind", ["here", "by link", "lesson"])
@pytest.mark.parametrize("pace", ["brisk", "instant"])
@pytest.mark.slow
def test_a_move_can_be_tried_and_drawn_with_no_write_and_no_change_to_the_model(game, kind, pace):
    match = seated(game, ("person", "person", "easy"), by_link=kind == "by link")
    address = f"#/lesson/{game}" if kind == "lesson" else f"#/game/{match.record.id}"
    tab, dice, tries = Tab(address, DictStore(entry(match, (0, 1))), pace=pace, thinker=hasty), Random(0), 0
    while (moves := tab.moves()) and tries < 20:
        move, before, tries = dice.choice(moves), all_of(tab.model), tries + 1
        tab.store.changes.clear()
        tab.store.keys_read.clear()
        tried = present(*tab.model.tried(move), tab.shown)
        assert (tab.store.changes, tab.store.keys_read, all_of(tab.model)) == ([], [], before)

        tab.holding = True
        tab.click(f"move {move}")
        assert (tab.shown.drawing, tab.shown.flights, tab.shown.speech) == (
            tried.drawing,
            tried.flights,
            tried.speech,
        )
        tab.settle()
    assert tries > 5


@pytest.mark.parametrize(
    "message",
    [
        *TableCommand,
        *SetupCommand,
        *LibraryCommand,
        *PageCommand,
        *PersonCommand,
        ShowPerson(""),
        SeatPerson("Mary Ann"),
        Move("place b2"),
        Draft(),
        Draft("bid 1+2"),
        DraftOrders((1, 0, 35, 0)),
        LeaveOrders(0),
        LeaveOrders(2, (1, 0)),
        Sit(0),
        Sit(None),
        Seek(0),
        SendLink(ShareMethod.QR, LinkKind.DEAL),
        SetOption("payment", "all"),
        Delete("an odd  key"),
        PutBack("0a"),
        Open(DialogKind.DETAIL, "0"),
        CopyText("Two  spaces, and <b>."),
    ],
    ids=repr,
)
def test_a_message_is_read_back_as_it_was_written(message):
    read = wire.read(wire.write(message))
    assert (type(read), read) == (type(message), message)


@pytest.mark.parametrize("screen", Screen)
def test_each_screen_in_the_registry_opens_at_its_address(screen):
    match = seated("whatnot")
    subjects = {
        Subject.NOTHING: "",
        Subject.GAME: "whatnot",
        Subject.SAVE: match.record.id,
        Subject.CODE: "",
        Subject.BOX: "ab",
        Subject.CLUB: "ab",
        Subject.CHALLENGE: "grudge",
        Subject.DAY: "2027-03-01",
    }
    route = Route(screen, subjects[screen.subject])
    assert Route.parse(route.address) == route
    tab = Tab(route.address, DictStore(entry(match)), relays=["ws://relay.invalid"])
    # The game is not over, and there is no code and no such club.
    elsewhere = {Screen.REVIEW: "replay", Screen.VIEW: "home", Screen.PUZZLE: "puzzles"}
    elsewhere |= dict.fromkeys([Screen.CLUB, Screen.SHARED], "clubs")
    assert tab.screen == elsewhere.get(screen, screen.path)
