"""The Journey board: turn order above, the five paths below."""

from functools import cache

from trinketry.games.whatnot.components import SPACES
from trinketry.games.whatnot.position import NOBODY, RIVAL
from trinketry.games.whatnot.rules import Whatnot
from trinketry.i18n import _
from trinketry.views.cache import remembered
from trinketry.views.html import Element, Node, g, h2, li, ol, rect, section, span, svg
from trinketry.views.html import path as stroke
from trinketry.views.scene import Scene
from trinketry.views.whatnot.words import PATH_STEPS, owner_name
from trinketry.views.widgets import choice, coin, pawn, plain_pawn, sentences, unseen

# What each path brings out of the bag: kept, thrown away, or put outdoors.
_DRAWN = (("keep", "keep", "drop"), ("keep", "out"), ("out",), ("out", "out"), ("swap",) * 4)
_SIGNS = {
    "keep": "M2.5 6l2.5 2.5 4.5-5",
    "drop": "M3 3l6 6M9 3l-6 6",
    "out": "M6 3v6M3 6h6",
    "swap": "M3 6h6M6.5 3.5L9 6 6.5 8.5",
}


@cache
def path_picture(path: int) -> Element:
    drawn = _DRAWN[path]
    return svg(".path-picture", viewBox="0 0 56 14", aria_hidden="true")[
        (
            g(class_=kind, transform=f"translate({29 - 7 * len(drawn) + 14 * n} 1)")[
                rect(width=12, height=12, rx="2.5"), stroke(d=_SIGNS[kind])
            ]
            for n, kind in enumerate(drawn)
        )
    ]


@remembered
def path_face(path: int) -> Node:
    # Each clause is a block, so that a line breaks at the comma.
    first, comma, rest = _(PATH_STEPS[path]).partition(",")
    return [path_picture(path), span(".path-steps")[span[first + comma], " ", span[rest.strip()]]]


def journey(scene: Scene[Whatnot]) -> Element:
    return section("#journey.journey")[h2[_("Journey")], ol[[_lane(scene, path) for path in range(SPACES)]]]


def _piece(names: tuple[str, ...], seat: int, spot: str) -> Node:
    if seat == NOBODY:
        return None
    return plain_pawn("rival", "×", spot) if seat == RIVAL else pawn(names, seat, spot)


def _lane(scene: Scene[Whatnot], path: int) -> Element:
    state, names = scene.state, tuple(scene.names)
    walker = state.columns[path]
    bonus = state.box.landscape[path] if state.round == state.rounds else 0
    name = sentences(
        [
            _("Path {number}: {steps}.", number=path + 1, steps=_(PATH_STEPS[path])),
            _("It scores {bonus} at the end.", bonus=bonus) if bonus else "",
            _("{name} took it.", name=owner_name(scene.names, walker)) if walker != NOBODY else "",
        ]
    )
    picture: Node = [path_face(path), _piece(names, walker, f"path-{path}"), bool(bonus) and coin(bonus)]
    return li[
        _space(names, path, state.landscape[path]),
        choice(scene, f"column {path + 1}", ["path", walker != NOBODY and "is-taken"], name, picture),
    ]


@remembered
def _space(names: tuple[str, ...], path: int, waiting: int) -> Node:
    return span(".space")[
        span(aria_hidden="true")[str(path + 1)],
        _piece(names, waiting, f"space-{path}"),
        waiting != NOBODY and unseen(_("{name} still to go.", name=owner_name(list(names), waiting))),
    ]
