"""The Journey board: turn order above, the five paths below."""

from functools import cache

from trinketry.engine.protocol import OVER
from trinketry.games.whatnot.rules.components import SPACES
from trinketry.games.whatnot.rules.game import Whatnot
from trinketry.games.whatnot.rules.position import NOBODY, RIVAL
from trinketry.games.whatnot.ui.counting import part_counted
from trinketry.games.whatnot.ui.words import PATH_SENTENCES, PATH_STEPS, owner_name
from trinketry.i18n import N_, _
from trinketry.ui.cache import remembered
from trinketry.ui.html import Classes, Element, Node, g, h2, li, ol, rect, section, span, strong, svg
from trinketry.ui.html import path as stroke
from trinketry.ui.scene import Scene
from trinketry.ui.widgets import choice, pawn, plain_pawn, sentences, unseen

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
    is_last_round = scene.state.round == scene.state.rounds
    return section("#journey.journey", class_=[is_last_round and "is-last-round"])[
        h2[_("Landscape") if scene.is_over else _("Journey")],
        ol[[_lane(scene, path) for path in range(SPACES)]],
    ]


def _piece(names: tuple[str, ...], seat: int, spot: str) -> Node:
    if seat == NOBODY:
        return None
    return plain_pawn("rival", "×", spot) if seat == RIVAL else pawn(names, seat, spot)


def _lane(scene: Scene[Whatnot], path: int) -> Element:
    state, names = scene.state, tuple(scene.names)
    walker, waiting, bonus = state.columns[path], state.landscape[path], state.box.landscape[path]
    is_lit = part_counted(scene) == "landscape" and waiting >= 0 and bonus > 0
    space = _space(names, path, waiting, bonus, has_ended=state.actor() == OVER, is_lit=is_lit)
    if scene.is_over:
        return li[space]
    move, outcome = f"column {path + 1}", _outcome(state, path)
    name = sentences(
        [
            _("Path {number}: {steps}.", number=path + 1, steps=_(PATH_STEPS[path])),
            outcome if walker == NOBODY else _("{name} took it.", name=owner_name(scene.names, walker)),
        ]
    )
    picture: Node = [path_face(path), _piece(names, walker, f"path-{path}")]
    style: Classes = ["path", walker != NOBODY and "is-taken"]
    return li[
        space, choice(scene, move, style, name, picture), move in scene.live and _preview(path, outcome)
    ]


def _outcome(state: Whatnot, path: int) -> str:
    if state.round < state.rounds:
        return _("Next round this pawn starts from space {number}.", number=path + 1)
    bonus = state.box.landscape[path]
    return _("It scores {bonus} at the end.", bonus=bonus) if bonus else ""


@remembered
def _preview(path: int, outcome: str) -> Node:
    """Shown while the path is touched. Its button says as much to a screen reader."""
    return span(".path-preview", aria_hidden="true")[strong[_(PATH_SENTENCES[path])], " ", outcome]


@remembered
def _space(
    names: tuple[str, ...], path: int, waiting: int, bonus: int, *, has_ended: bool, is_lit: bool
) -> Node:
    standing = N_("{name} ended here.") if has_ended else N_("{name} still to go.")
    return span(class_=["space", is_lit and "is-lit"])[
        span(aria_hidden="true")[str(path + 1)],
        _piece(names, waiting, f"space-{path}"),
        bool(bonus) and span(".bonus", aria_hidden="true")[f"+{bonus}"],
        waiting != NOBODY and unseen(_(standing, name=owner_name(list(names), waiting))),
        bool(bonus) and unseen(_("A pawn that ends the game here scores {bonus}.", bonus=bonus)),
    ]
