"""The letters on people's pawns."""

import re

import pytest

from trinketry.ui.widgets import pawn


@pytest.mark.parametrize(
    ("names", "letters"),
    [
        ("Ada,bo", "A B"),
        ("나,Bo", "나 B"),
        ("Ann,al,Cy", "An Al C"),
        ("Ann,Anna", "A Aa"),
        ("김서연,김서준,이지은", "연 준 이"),
        ("Player 3,Player 2", "3 2"),
        ("Sam,sam", "1 2"),
    ],
)
def test_a_pawn_bears_letters_of_its_name_that_tell_it_from_the_others(names, letters):
    names = names.split(",")
    pawns = "".join(pawn(names, seat).html for seat in range(len(names)))
    assert re.findall(r">([^<]+)</text>", pawns) == letters.split()
