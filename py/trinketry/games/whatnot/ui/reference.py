"""All that a player needs during a game, on one screen."""

from trinketry.games.whatnot.rules.components import SPACES
from trinketry.games.whatnot.rules.game import Whatnot
from trinketry.games.whatnot.rules.scoring import COLUMN_POINTS, ROW_POINTS
from trinketry.games.whatnot.ui.cards import wonder_rule
from trinketry.games.whatnot.ui.journey import path_face
from trinketry.games.whatnot.ui.pictures import CROWN_ICON, TYPE_ICONS
from trinketry.games.whatnot.ui.tiles import face, named, plain
from trinketry.games.whatnot.ui.words import SPECIAL_EFFECTS, TYPE_NAMES
from trinketry.i18n import _
from trinketry.ui.html import Element, Node, div, h3, li, ol, p, section, span, strong, ul
from trinketry.ui.widgets import coin


def reference(state: Whatnot) -> Node:
    def entry(picture: Node, words: str, points: int | None = None) -> Element:
        return li[span(".example")[picture], span[words], points is not None and coin(points)]

    def line(tiles: str, words: str, points: int) -> Element:
        return entry(map(face, named(tiles)), words, points)

    paths = (
        li(".path")[strong[str(path + 1)], path_face(path), coin(state.box.landscape[path])]
        for path in range(SPACES)
    )
    return div(".player-aid")[
        section[
            h3[_("Take a free path, then place two curios")],
            ol(".paths")[paths],
            p[
                _("Lower paths go first next round. In the last round, your path scores its coin."),
                " ",
                _("Hold a path to see what it does."),
            ],
            ul[(entry(face(tile), _(effect)) for tile, effect in SPECIAL_EFFECTS.items())],
        ],
        section[
            h3[_("What scores")],
            ul(".types")[(li[plain(TYPE_ICONS[kind]), _(name)] for kind, name in enumerate(TYPE_NAMES))],
            ul[
                line("red-shell blue-shell yellow-shell", _("A row of one type"), ROW_POINTS[0]),
                line("green-leaf red-animal green-bottle", _("A row of three types"), ROW_POINTS[1]),
                line(
                    "green-leaf green-shell green-leaf green-animal",
                    _("A column of one colour"),
                    COLUMN_POINTS[0],
                ),
                line(
                    "red-bottle yellow-leaf blue-bottle purple-shell",
                    _("A column of four colours"),
                    COLUMN_POINTS[1],
                ),
                entry(plain(CROWN_ICON), _("Each crown"), 1),
                entry(plain(TYPE_ICONS[state.wonder]), wonder_rule(state.wonder), 1),
            ],
            p[
                _("A Curiosity card goes to the first cabinet that meets it at the end of a turn."),
                " ",
                _("Tap a card to read it."),
            ],
            state.players > 1 and p[_("A tied game goes to whoever has most lines that scored 0.")],
        ],
    ]
