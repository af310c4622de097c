"""The Journey board: turn order above, the five paths below."""

from functools import cache

from trinketry.engine.protocol import OVER
from trinketry.games.whatnot.rules.components import SPACES
from trinketry.games.whatnot.rules.game import Whatnot
from trinketry.games.whatnot.rules.position import NOBODY, RIVAL, Task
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


def path_face(path: int) -> Node:
    return [path_picture(path), _steps(path)]


@remembered
def _steps(path: int) -> Node:
    # Each clause is a block, so that a line breaks at the comma.
    first, comma, rest = _(PATH_STEPS[path]).partition(",")
    return span(".path-steps")[span[first + comma], " ", span[rest.strip()]]


def journey(scene: Scene[Whatnot]) -> Element:
    return section("#journey.journey")[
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
    shows_bonus = scene.shows_all_figures or state.round == state.rounds
    space = _space(
        names, path, waiting, bonus, shows_bonus=shows_bonus, has_ended=state.actor() == OVER, is_lit=is_lit
    )
    if scene.is_over:
        return li[space]
    move, outcome = f"column {path + 1}", _outcome(state, path)
    name = sentences(
        [
            _("Path {number}: {steps}.", number=path + 1, steps=_(PATH_STEPS[path])),
            outcome if walker == NOBODY else _("{name} took it.", name=owner_name(scene.names, walker)),
        ]
    )
    is_choosing = state.actor() in scene.mine and state.tasks[-1] == Task.CHOOSE_COLUMN
    is_labelled = scene.shows_all_figures or (is_choosing and walker == NOBODY)
    picture: Node = [
        is_labelled and strong[_("Path {number}", number=path + 1)],
        path_picture(path) if walker == NOBODY else _piece(names, walker, f"path-{path}"),
        is_labelled and walker == NOBODY and _steps(path),
    ]
    style: Classes = ["path", walker != NOBODY and "is-taken", is_labelled and "is-labelled"]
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
    """Explain a path while it is touched. Its button says as much to a screen reader."""
    return span(".path-preview", aria_hidden="true")[strong[_(PATH_SENTENCES[path])], " ", outcome]


@remembered
def _space(
    names: tuple[str, ...],
    path: int,
    waiting: int,
    bonus: int,
    *,
    shows_bonus: bool,
    has_ended: bool,
    is_lit: bool,
) -> Node:
    standing = N_("{name} ended here.") if has_ended else N_("{name} still to go.")
    spoken = sentences(
        [
            waiting != NOBODY and _(standing, name=owner_name(list(names), waiting)),
            bool(bonus) and _("A pawn that ends the game here scores {bonus}.", bonus=bonus),
        ]
    )
    return span(class_=["space", is_lit and "is-lit"])[
        _piece(names, waiting, f"space-{path}"),
        shows_bonus and bool(bonus) and span(".bonus", aria_hidden="true")[f"+{bonus}"],
        bool(spoken) and unseen(spoken),
    ]
