"""The router and the manifests find code by name, where mypy cannot follow. These tests close that gap."""

import ast
import inspect
from importlib import import_module
from typing import get_args, get_type_hints

import pytest

from tests.support.driver import MESSAGE_MODULES
from trinketry.app import router, wire
from trinketry.app.dialogs import DialogKind
from trinketry.app.message import DataMessage, SimpleMessage
from trinketry.app.screens import Screen
from trinketry.engine.bots.evaluator import Evaluator
from trinketry.engine.boxes.reading import BoxFormat
from trinketry.engine.coach.coaching import Coaching
from trinketry.features.boxes.document import BoxEditor
from trinketry.features.boxes.score_pad import ScorePad
from trinketry.features.library.messages import Delete
from trinketry.games import MANIFESTS, WITH_BOXES
from trinketry.page.messages import Go
from trinketry.storage.kind import Kind
from trinketry.ui.game_view import Cover, GameView


def handlers_of(module):
    return import_module(f"{module.__package__}.handlers")


@pytest.mark.parametrize("module", MESSAGE_MODULES, ids=lambda module: module.__package__)
def test_each_family_names_all_its_messages_so_that_mypy_knows_them(module):
    defined = {
        kind
        for _name, kind in inspect.getmembers(module, inspect.isclass)
        if kind.__module__ == module.__name__ and issubclass(kind, DataMessage | SimpleMessage)
    }
    family = get_type_hints(handlers_of(module).handle)["message"]
    assert set(get_args(family) or [family]) == defined


@pytest.mark.parametrize("module", MESSAGE_MODULES, ids=lambda module: module.__package__)
def test_each_dispatcher_ends_in_assert_never(module):
    handle = handlers_of(module).handle
    [dispatch] = (
        node for node in ast.parse(inspect.getsource(handle)).body[0].body if type(node) is ast.Match
    )
    assert ast.unparse(dispatch.cases[-1]).endswith("assert_never(message)")


def test_messages_of_two_types_are_never_equal():
    assert Delete("x") == Delete("x") != Go("x")


def test_a_verb_belongs_to_one_message():
    with pytest.raises(ValueError, match="two messages have the verb 'go'"):

        class Leave(DataMessage, verb="go"):
            address: str

    assert wire.read("go x") == Go("x")


@pytest.mark.parametrize("screen", Screen)
def test_each_screen_names_functions_that_exist(screen):
    entry = screen.entry
    for name, parameters in ((entry.view, 1), (entry.enter, 2), (entry.read, 2), (entry.leave, 3)):
        assert not name or len(inspect.signature(router.resolve(name)).parameters) == parameters


@pytest.mark.parametrize("dialog", DialogKind)
def test_each_dialog_names_functions_that_exist(dialog):
    entry = dialog.value
    for name, parameters in ((entry.view, 2 + entry.needs_table), (entry.on_open, 1)):
        assert not name or len(inspect.signature(router.resolve(name)).parameters) == parameters


@pytest.mark.parametrize("game", MANIFESTS)
def test_each_part_of_a_game_has_the_type_that_the_manifest_declares(game):
    manifest = MANIFESTS[game]
    types = {"bots": Evaluator, "coaching": Coaching, "cover": Cover, "view": GameView}
    types |= {"box_format": BoxFormat, "box_editor": BoxEditor} if game in WITH_BOXES else {}
    assert [part for part, kind in types.items() if not isinstance(getattr(manifest, part), kind)] == []
    assert isinstance(manifest.score_pad, ScorePad | None)
    assert all(isinstance(kind, Kind) for kind in manifest.stored_kinds)
    for part, parameters in {
        "seat_view": 1,
        "score_ceiling": 2,
        "reasons": 3,
        "comparison": 3,
        "point_scale": 1,
        "deep_search": 2,
        "is_trained_for": 2,
    }.items():
        assert len(inspect.signature(getattr(manifest, part)).parameters) == parameters
