"""What the game's things are called."""

from functools import cache

from trinketry import i18n
from trinketry.engine.record import isolated
from trinketry.games.whatnot.rules.box import CURIOSITIES
from trinketry.games.whatnot.rules.components import CROWNED, DIP, ROWS, SWEEP, colour_of, has_crown, type_of
from trinketry.games.whatnot.rules.needs import Curiosity
from trinketry.games.whatnot.rules.position import RIVAL
from trinketry.games.whatnot.ui.tiles import CURIO_FACES
from trinketry.i18n import N_, _

COLOUR_NAMES = (N_("red"), N_("yellow"), N_("green"), N_("blue"), N_("purple"))
TYPE_NAMES = (N_("leaf"), N_("crystal"), N_("bottle"), N_("shell"), N_("animal"))
TYPE_PLURALS = (N_("leaves"), N_("crystals"), N_("bottles"), N_("shells"), N_("animals"))

PATH_STEPS = (
    N_("Draw 3, discard 1"),
    N_("Keep 1, take 1"),
    N_("Add 1, take 2"),
    N_("Add 2, take 2"),
    N_("All new, take 2"),
)

PATH_SENTENCES = (
    N_("Draw three tiles from the bag. Discard one, and keep two."),
    N_("Draw two tiles. Keep one and put the other outdoors, then take one from there."),
    N_("One more tile goes outdoors. Then take two from there."),
    N_("Two more tiles go outdoors. Then take two from there."),
    N_("Four new tiles replace those outdoors. Then take two from there."),
)
SPECIAL_EFFECTS = {
    SWEEP: N_("Sweep: four new tiles outdoors, and you take one."),
    DIP: N_("Lucky dip: 1 point, and a tile from the bag."),
}

CELL_NOTES = N_(
    "“+3” scores at the end of this turn, “(+3)” can still be scored later, and “×” spoils that line."
)

_BUILT_IN_NAMES = {card.name for card in CURIOSITIES}


def tile_name(tile: int) -> str:
    return _tile_name(tile, i18n.current())


@cache
def _tile_name(tile: int, _language: str) -> str:
    if tile in (SWEEP, DIP):
        return _("Sweep") if tile == SWEEP else _("Lucky dip")
    colour, kind = _(COLOUR_NAMES[colour_of(tile)]), _(TYPE_NAMES[type_of(tile)])
    if has_crown(tile):
        return _("crowned {colour} {type}", colour=colour, type=kind)
    return _("{colour} {type}", colour=colour, type=kind)


def curio_name(curio: int) -> str:
    """Return the name of a curio's picture. The rules know only its colour and type."""
    return _(CURIO_FACES[curio % CROWNED].name)


def tile_list(tiles: list[int]) -> str:
    return ", ".join(map(tile_name, tiles))


def card_name(card: Curiosity) -> str:
    """Return a card's name: translated if it is one of ours, and otherwise as its maker typed it."""
    if card.name in _BUILT_IN_NAMES:
        return _(card.name)
    from trinketry.games.whatnot.challenges.cards import CARD_NAMES  # not loaded for the built-in box

    return _(card.name) if card.name in CARD_NAMES else isolated(card.name)


def line_name(line: int) -> str:
    if line < len(ROWS):
        return _("row {number}", number=line + 1)
    return _("column {letter}", letter="abc"[line - len(ROWS)])


def owner_name(names: list[str], seat: int) -> str:
    return _("The Rival") if seat == RIVAL else names[seat]
