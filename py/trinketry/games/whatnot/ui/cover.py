"""How home, the lists and an invitation show The Whatnot Cabinet."""

from collections.abc import Sequence
from functools import partial

from trinketry.games.whatnot.rules.components import LINES, ROWS
from trinketry.games.whatnot.rules.scoring import COLUMN_POINTS, ROW_POINTS
from trinketry.games.whatnot.ui import tiles
from trinketry.i18n import N_
from trinketry.ui.game_view import Cover, Illustration
from trinketry.ui.html import Node, div, span
from trinketry.ui.widgets import coin


def _cabinet(cells: Sequence[int], names: str, points: int) -> Node:
    """Draw a small cabinet with the named tiles in these cells, and the points that they score."""
    placed = dict(zip(cells, tiles.named(names), strict=True))
    return div(".sample-cabinet")[
        (tiles.face(placed[cell]) if cell in placed else span for cell in range(12)), coin(points)
    ]


def _crowned() -> Node:
    return div(".sample-tile")[map(tiles.face, tiles.named("red-animal-crown")), coin(1)]


COVER = Cover(
    N_("The Whatnot Cabinet"),
    N_("Gather leaves, shells and crystals, and arrange them just so."),
    N_("By Steve Finn and Eduardo Baraf."),
    tiles.emblem,
    tiles.TYPE_ICONS[3],
    minutes=20,
    goal=N_("Fill your cabinet with tiles that match in rows and columns. Most points wins."),
    how_to_win=(
        Illustration(
            partial(_cabinet, LINES[1], "red-shell blue-shell yellow-shell", ROW_POINTS[0]),
            N_("A row of one symbol scores 3; all different, 1."),
        ),
        Illustration(
            partial(
                _cabinet,
                LINES[len(ROWS) + 1],
                "green-leaf green-bottle green-animal green-crystal",
                COLUMN_POINTS[0],
            ),
            N_("A column of one colour scores 4; all different, 2."),
        ),
        Illustration(
            _crowned,
            N_("Crowns and goal cards add points."),
        ),
    ),
    curtain=(
        N_("Curtain for path 1"),
        N_("In Whatnot on a shared device, path 1’s tiles stay hidden until their player taps Look."),
    ),
)
