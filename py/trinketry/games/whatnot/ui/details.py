"""A closer look at the cards, a cabinet, or the tiles not yet seen."""

from trinketry.games.whatnot.rules.components import COLOURS, CROWNED, DIP, EMPTY, SWEEP
from trinketry.games.whatnot.rules.game import Whatnot
from trinketry.games.whatnot.rules.position import NOBODY
from trinketry.games.whatnot.ui.cabinets import large_cabinet
from trinketry.games.whatnot.ui.cards import (
    card_face,
    claim_in_words,
    distances,
    distances_in_words,
    wonder_face,
)
from trinketry.games.whatnot.ui.goals import goal
from trinketry.games.whatnot.ui.narration import private_tiles
from trinketry.games.whatnot.ui.pictures import CROWN_ICON, TYPE_ICONS
from trinketry.games.whatnot.ui.reference import reference
from trinketry.games.whatnot.ui.sheet import PART_NAMES
from trinketry.games.whatnot.ui.tiles import face, swatch
from trinketry.games.whatnot.ui.words import CELL_NOTES, COLOUR_NAMES, TYPE_NAMES, card_name, tile_name
from trinketry.i18n import _
from trinketry.ui.charts import figures
from trinketry.ui.game_view import Panel
from trinketry.ui.html import (
    Element,
    Node,
    div,
    li,
    p,
    small,
    span,
    table_element,
    tbody,
    td,
    th,
    thead,
    tr,
    ul,
)
from trinketry.ui.icons import icon
from trinketry.ui.scene import Scene
from trinketry.ui.widgets import pictured, points, unseen


def detail(scene: Scene[Whatnot], subject: str) -> Panel:
    if subject == "cards":
        return Panel(_("Curiosities and the Wonder"), _cards(scene))
    if subject == "reference":
        return Panel(_("Player reference"), reference(scene.state))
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
        standing = gone or pictured(distances_in_words(scene.names, gaps), distances(scene.names, gaps))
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
        p(".aside")[
            _("These are in the bag, hidden in a hand, or were discarded face down.")
            if scene.has_curtain
            else _("These are in the bag, or were discarded face down by someone else.")
        ],
        figures({_("In the bag"): str(view.bag_size()), _("Discarded"): str(discarded)}),
        census(view.bag),
    ]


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

    def colour_row(colour: int) -> Element:
        name = th(scope="row")[swatch(COLOURS[colour]), _(COLOUR_NAMES[colour])]
        return tr[name, (count(colour * 5 + kind) for kind in range(5))]

    heads = [th(scope="col")[icon(TYPE_ICONS[kind]), unseen(_(TYPE_NAMES[kind]))] for kind in range(5)]
    return [
        table_element(".census")[thead[tr[th[unseen(_("Colour"))], heads]], tbody[map(colour_row, range(5))]],
        ul(".specimens")[(li[face(tile), f"{tile_name(tile)}: {bag[tile]}"] for tile in (SWEEP, DIP))],
    ]
