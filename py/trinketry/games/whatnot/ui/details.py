"""A closer look at the cards, a cabinet, the tiles not yet seen, or the player reference."""

from collections.abc import Callable

from trinketry.games.whatnot.rules.components import COLOURS, CROWNED, DIP, EMPTY, SPACES, SWEEP
from trinketry.games.whatnot.rules.game import Whatnot
from trinketry.games.whatnot.rules.position import NOBODY
from trinketry.games.whatnot.rules.scoring import COLUMN_POINTS, ROW_POINTS
from trinketry.games.whatnot.ui.cabinets import large_cabinet
from trinketry.games.whatnot.ui.cards import (
    card_face,
    claim_in_words,
    distances,
    distances_in_words,
    wonder_face,
    wonder_rule,
)
from trinketry.games.whatnot.ui.goals import goal
from trinketry.games.whatnot.ui.journey import path_face
from trinketry.games.whatnot.ui.narration import private_tiles
from trinketry.games.whatnot.ui.sheet import PART_NAMES
from trinketry.games.whatnot.ui.tiles import CROWN_ICON, TYPE_ICONS, face, named, plain, swatch
from trinketry.games.whatnot.ui.words import (
    CELL_NOTES,
    COLOUR_NAMES,
    SPECIAL_EFFECTS,
    TYPE_NAMES,
    card_name,
    tile_name,
)
from trinketry.i18n import N_, _
from trinketry.ui.charts import data_table, figures
from trinketry.ui.game_view import Panel
from trinketry.ui.html import Element, Node, div, h3, li, ol, p, section, small, span, strong, td, th, ul
from trinketry.ui.icons import icon
from trinketry.ui.scene import Scene
from trinketry.ui.widgets import coin, pictured, points, unseen

# Each has a caption, its tiles and the points of its token.
ROW_EXAMPLES = (
    (N_("A row of one type"), "red-shell blue-shell yellow-shell", ROW_POINTS[0]),
    (N_("A row of three types"), "green-leaf red-animal green-bottle", ROW_POINTS[1]),
    (N_("Any other row"), "purple-leaf blue-leaf red-crystal", 0),
)
COLUMN_EXAMPLES = (
    (N_("A column of one colour"), "green-leaf green-shell green-leaf green-animal", COLUMN_POINTS[0]),
    (N_("A column of four colours"), "red-bottle yellow-leaf blue-bottle purple-shell", COLUMN_POINTS[1]),
    (N_("Any other column"), "blue-animal blue-crystal red-shell yellow-leaf", 0),
)


def detail(scene: Scene[Whatnot], subject: str) -> Panel:
    if subject == "cards":
        return Panel(_("Curiosities and the Wonder"), _cards(scene))
    if subject == "reference":
        return Panel(_("Player reference"), _reference(scene.state))
    if subject == "unseen":
        return Panel(_("Not yet seen"), _unseen(scene))
    return _cabinet(scene, int(subject))


def _cabinet(scene: Scene[Whatnot], seat: int) -> Panel:
    state, parts = scene.state, scene.state.breakdown()[seat]
    claims = zip(state.cards, state.claims, strict=True)
    cards = ", ".join(card_name(state.box.cards[card]) for card, holder in claims if holder == seat)
    is_placing = state.held != EMPTY and state.turn == seat and seat in scene.mine
    body: Node = [
        div(".close-up")[large_cabinet(scene, seat, is_close_up=True)],
        is_placing and p(".aside")[_(CELL_NOTES)],
        ul(".parts")[
            (
                li[f"{_(PART_NAMES[part])}: {score}", part == "curiosities" and f" ({cards})"]
                for part, score in parts.items()
                if score
            )
        ],
    ]
    return Panel(f"{scene.names[seat]}: {points(sum(parts.values()))}", body)


def _cards(scene: Scene[Whatnot]) -> Node:
    state = scene.state

    def entry(card: int, holder: int) -> Element:
        face = state.box.cards[card]
        gone = claim_in_words(scene.names, holder)
        gaps = [face.missing(cabinet) for cabinet in state.cabinets]
        standing = gone or pictured(distances_in_words(scene.names, gaps), distances(face, scene.names, gaps))
        note: Node = [f"{goal(face.needs)}. ", standing]
        return li(class_=["curiosity", holder != NOBODY and "is-gone"])[card_face(face, note)]

    return [
        p(".aside")[_("A Curiosity card goes to the first cabinet that meets it at the end of a turn.")],
        p(".aside")[_("By each pawn: that player needs at least so many more curios. × means out of reach.")],
        ul(".card-list")[map(entry, state.cards, state.claims), li(".curiosity")[wonder_face(state.wonder)]],
    ]


def _unseen(scene: Scene[Whatnot]) -> Node:
    """Count the unseen tiles. Behind a curtain, the counts must not give away the player's discard."""
    view = scene.state.seen_by(NOBODY) if scene.has_curtain else scene.state
    discarded = sum(view.discards) + view.hidden - private_tiles(view)
    return [
        p(".aside")[_("These are in the bag, hidden in a hand, or were discarded face down.")],
        figures({_("In the bag"): str(view.bag_size()), _("Discarded"): str(discarded)}),
        census(view.bag),
    ]


def curio_table(
    style: str, cell: Callable[[int], Element], colour_label: Callable[[str], Node] = str
) -> Node:
    """Draw a row for each colour and a column for each type, with a cell for each plain curio."""

    def row(colour: int) -> Node:
        name = th(scope="row")[swatch(COLOURS[colour]), colour_label(_(COLOUR_NAMES[colour]))]
        return [name, (cell(colour * 5 + kind) for kind in range(5))]

    types: list[Node] = [[icon(TYPE_ICONS[kind]), unseen(_(TYPE_NAMES[kind]))] for kind in range(5)]
    return data_table(style, [unseen(_("Colour")), *types], map(row, range(5)))


def census(bag: list[int]) -> Node:
    def count(curio: int) -> Element:
        crowns = bag[curio + CROWNED]
        total = bag[curio] + crowns
        crown = small[
            icon(CROWN_ICON),
            crowns > 1 and span(aria_hidden="true")[crowns],
            unseen(_("{n} of them crowned", n=crowns)),
        ]
        return td(class_=[not total and "is-none"])[str(total), bool(crowns) and crown]

    return [
        curio_table(".census", count),
        ul(".specimens")[(li[face(tile), f"{tile_name(tile)}: {bag[tile]}"] for tile in (SWEEP, DIP))],
    ]


def _reference(state: Whatnot) -> Node:
    """Draw all that a player needs during a game, on one screen."""

    def entry(picture: Node, words: str, points: int | None = None) -> Element:
        return li[span(".example")[picture], span[words], points is not None and coin(points)]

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
                (entry(map(face, named(tiles)), _(words), n) for words, tiles, n in ROW_EXAMPLES if n),
                (entry(map(face, named(tiles)), _(words), n) for words, tiles, n in COLUMN_EXAMPLES if n),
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
