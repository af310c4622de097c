"""Facts about a move, in words."""

from trinketry.engine.protocol import Fact
from trinketry.games.whatnot.rules.box import WhatnotBox
from trinketry.games.whatnot.rules.components import CELLS, colour_of, type_of
from trinketry.games.whatnot.rules.scoring import is_row
from trinketry.games.whatnot.ui.words import COLOUR_NAMES, TYPE_PLURALS, card_name, line_name, tile_name
from trinketry.i18n import N_, _
from trinketry.ui.widgets import points

_PLAIN = {
    "dip": N_("It scores 1 point, and still brings you a tile."),
    "sweep": N_("It brings out four new tiles to choose from."),
    "crown": N_("Its crown is worth a point."),
    "wonder": N_("The Wonder gives it a point."),
    "renews": N_("The path brings fresh tiles in place of those outdoors."),
    "earliest": N_("Of the free paths, it lets you choose soonest next round."),
}


def reason(box: WhatnotBox, fact: Fact, names: list[str]) -> str:
    match fact.kind:
        case "goes on":
            return _("It goes on {cell}.", cell=CELLS[fact.place])
        case "will go on":
            return _("Then the {tile} goes on {cell}.", tile=tile_name(fact.piece), cell=CELLS[fact.place])
        case "claims":
            return _("It claims {card}.", card=card_name(box.cards[fact.piece]))
        case "completes":
            line = line_name(fact.place)
            return _("It completes {line}, for {points}.", line=line, points=points(fact.amount))
        case "keeps alike":
            curio = fact.piece
            trait = TYPE_PLURALS[type_of(curio)] if is_row(fact.place) else COLOUR_NAMES[colour_of(curio)]
            return _("It keeps {line} all {trait}.", line=line_name(fact.place), trait=_(trait))
        case "keeps different" if is_row(fact.place):
            return _("It keeps the types in {line} all different.", line=line_name(fact.place))
        case "keeps different":
            return _("It keeps the colours in {line} all different.", line=line_name(fact.place))
        case "spoils":
            return _("It spoils {line}.", line=line_name(fact.place))
        case "denies":
            line = line_name(fact.place)
            return _("{name} could have completed {line} with it.", name=names[fact.seat], line=line)
        case "outdoors":
            tile = tile_name(fact.piece)
            return _("The {tile} outdoors could score you {points}.", tile=tile, points=points(fact.amount))
        case "landscape":
            return _("The path scores {bonus} at the end.", bonus=fact.amount)
    return _(_PLAIN[fact.kind])
