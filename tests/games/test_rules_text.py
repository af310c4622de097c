"""The words of the rules pages, and the example in docs/rules.md."""

import doctest

import pytest

from tests.support import ROOT
from trinketry.games import GAMES
from trinketry.games.whatnot.ui import rules_text as whatnot
from trinketry.games.wunderkammer.ui import rules_text as wunderkammer


def rules_of(page):
    return page.rules(GAMES[page.__name__.split(".")[2]].box)


@pytest.mark.parametrize(
    ("page", "figures"),
    [
        (whatnot, ["tiles", "columns", "lines", "curiosities"]),
        (wunderkammer, ["categories", "money", "neighbours", "deck"]),
    ],
)
def test_each_figure_appears_once(page, figures):
    assert [section.figure for section in rules_of(page) if section.figure] == figures


@pytest.mark.parametrize(
    ("page", "names"),
    [
        (whatnot, ["Steve Finn", "Eduardo Baraf", "Keith Matejka", "Pencil First Games"]),
        (wunderkammer, ["Philip Glofcheskie"]),
    ],
)
def test_the_designers_are_credited(page, names):
    text = " ".join(rule for section in rules_of(page) for rule in section.rules)
    assert [name for name in names if name not in text] == []


def test_the_example_of_notation_is_true():
    result = doctest.testfile(str(ROOT / "docs/rules.md"), module_relative=False)
    assert result.attempted
    assert not result.failed
