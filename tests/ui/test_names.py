"""A name is stored as it was given, and shown so that it cannot reorder the text around it."""

import pytest

from trinketry import Match
from trinketry.engine.record import isolated, shown_name

CONTROLS = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


@pytest.mark.parametrize("control", CONTROLS)
def test_a_bidi_control_is_stored_but_not_shown(control):
    name = f"{control}Ada{control}"
    assert Match.open(Match.new("whatnot", names=[name]).code()).seats[0].name == name
    assert shown_name(name) == isolated(name) == "Ada"


@pytest.mark.parametrize("name", ["", "Zoë", "민수", "👩\u200d🔬", "Ada\u200e", "A\u202fB"])
def test_a_name_that_runs_left_to_right_is_unchanged(name):
    assert shown_name(name) == isolated(name) == name


@pytest.mark.parametrize("name", ["שרה", "ليلى", "Ada ש", "Ada\u200f", "Ada\u061c"])
def test_a_name_that_runs_right_to_left_is_isolated(name):
    assert shown_name(name) == name
    assert isolated(name) == isolated(f"\u2069{name}\u202e") == f"\u2068{name}\u2069"
