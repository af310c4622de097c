"""The words of the rules pages, and the example in docs/rules.md."""

import doctest

import pytest

from tests.support import ROOT
from trinketry.games import GAMES
from trinketry.games.whatnot.rules.components import EMPTY, LINES, ROWS
from trinketry.games.whatnot.rules.scoring import best_token
from trinketry.games.whatnot.ui import rules_text as whatnot
from trinketry.games.whatnot.ui.details import COLUMN_EXAMPLES, ROW_EXAMPLES
from trinketry.games.whatnot.ui.tiles import named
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


@pytest.mark.parametrize(("line", "examples"), [(0, ROW_EXAMPLES), (len(ROWS), COLUMN_EXAMPLES)])
def test_whatnots_example_lines_earn_the_points_shown(line, examples):
    for _caption, names, points in examples:
        placed = dict(zip(LINES[line], named(names), strict=True))
        assert best_token([placed.get(cell, EMPTY) for cell in range(12)], line) == points
