"""What the game's things are called."""

from functools import cache
from typing import NamedTuple

from trinketry import i18n
from trinketry.games.whatnot.components import DIP, ROWS, SWEEP, colour_of, has_crown, type_of
from trinketry.games.whatnot.curiosities import CURIOSITIES
from trinketry.games.whatnot.position import RIVAL
from trinketry.i18n import N_, _

COLOUR_NAMES = (N_("red"), N_("yellow"), N_("green"), N_("blue"), N_("purple"))
TYPE_NAMES = (N_("leaf"), N_("crystal"), N_("bottle"), N_("shell"), N_("animal"))
TYPE_PLURALS = (N_("leaves"), N_("crystals"), N_("bottles"), N_("shells"), N_("animals"))

PATH_STEPS = (
    N_("Draw 3, discard 1"),
    N_("Keep 1 of 2, take 1"),
    N_("Add 1, take 2"),
    N_("Add 2, take 2"),
    N_("All new, take 2"),
)


class CardFace(NamedTuple):
    name: str
    condition: str
    # The cabinet, row by row: "#" any curio, "r y g b p" colours, "0" to "4" types, "=" twins, "^" a crown.
    diagram: str


_CARD_FACES = {
    "four-corners": CardFace(N_("Four corners"), N_("A curio in each corner"), "#.# ... ... #.#"),
    "top-and-bottom": CardFace(N_("Top and bottom"), N_("The top and bottom rows full"), "### ... ... ###"),
    "bookends": CardFace(N_("Bookends"), N_("Both outer columns full"), "#.# #.# #.# #.#"),
    "rainbow": CardFace(N_("Rainbow"), N_("All five colours"), "r.y .g. b.. ..p"),
    "naturalist": CardFace(N_("Naturalist"), N_("All five types"), "0.1 .2. 3.. ..4"),
    "royal-collection": CardFace(N_("Royal collection"), N_("Three crowns"), "^.. ..^ ... .^."),
    "twins": CardFace(N_("Twins"), N_("Two that touch, alike in colour and type"), "... ==. ... ..."),
    "tall-story": CardFace(N_("Tall story"), N_("A column of four different types"), ".0. .1. .3. .4."),
    "odd-shelves": CardFace(
        N_("Odd shelves"), N_("A row of one type, and a row of three"), "333 ... 014 ..."
    ),
    "two-sets": CardFace(N_("Two sets"), N_("Two rows, each of one type"), "333 ... 111 ..."),
    "favourite-colour": CardFace(N_("Favourite colour"), N_("Five of one colour"), "r.r .r. r.. ..r"),
    "specialist": CardFace(N_("Specialist"), N_("Five of one type"), "3.3 .3. 3.. ..3"),
    "painted-shelf": CardFace(N_("Painted shelf"), N_("A row of one colour"), "... ppp ... ..."),
    "staircase": CardFace(N_("Staircase"), N_("Three of one type on a diagonal"), "1.. .1. ..1 ..."),
    "odd-columns": CardFace(
        N_("Odd columns"), N_("A column of one colour, and one of four"), "r.y r.g r.b r.p"
    ),
    "colour-block": CardFace(N_("Colour block"), N_("A 2 by 2 square of one colour"), "... gg. gg. ..."),
}
CARD_FACES = tuple(_CARD_FACES[card.name] for card in CURIOSITIES)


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


def tile_list(tiles: list[int]) -> str:
    return ", ".join(map(tile_name, tiles))


def card_name(card: int) -> str:
    return _(CARD_FACES[card].name)


def line_name(line: int) -> str:
    if line < len(ROWS):
        return _("row {number}", number=line + 1)
    return _("column {letter}", letter="abc"[line - len(ROWS)])


def owner_name(names: list[str], seat: int) -> str:
    return _("The Rival") if seat == RIVAL else names[seat]
