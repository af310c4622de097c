"""What speaks for a move, worked out from the position."""

from trinketry.games.whatnot.components import (
    CELLS,
    DIP,
    LANDSCAPE_POINTS,
    SWEEP,
    TILES,
    colour_of,
    has_crown,
    is_curio,
    type_of,
)
from trinketry.games.whatnot.position import NOBODY
from trinketry.games.whatnot.rules import Whatnot
from trinketry.games.whatnot.scoring import is_row
from trinketry.i18n import _
from trinketry.views.scene import Scene
from trinketry.views.whatnot.prospects import LineProspect, Prospect, best_prospect, prospect
from trinketry.views.whatnot.words import COLOUR_NAMES, TYPE_PLURALS, card_name, line_name, tile_name
from trinketry.views.widgets import points

GOOD_FIT = 3  # the merit of keeping a row all of one type


def reasons(scene: Scene[Whatnot], move: str) -> list[str]:
    state = scene.state
    verb, subject = move.split()
    if verb == "column":
        return _for_path(state, int(subject) - 1)
    if verb == "place":
        outlook = prospect(state, state.turn, state.held, CELLS.index(subject))
        if gains := _gains(state.held, outlook):
            return gains
        return [
            _("It gives up the line that promises least.") if outlook.lines else _("It spoils no line there.")
        ]
    tile = TILES.index(subject)
    return _for_discard(state, tile) if verb == "discard" else _for_tile(scene, tile)


def prospect_in_words(curio: int, outlook: Prospect) -> list[str]:
    spoilt = [_("It spoils {line}.", line=line_name(line.line)) for line in outlook.lines if not line.points]
    return _gains(curio, outlook) + spoilt


def _gains(curio: int, outlook: Prospect) -> list[str]:
    cards = [_("It claims {card}.", card=card_name(card)) for card in outlook.cards]
    return cards + [_line_gain(curio, line) for line in outlook.lines if line.points]


def _line_gain(curio: int, line: LineProspect) -> str:
    name = line_name(line.line)
    if line.is_complete:
        return _("It completes {line}, for {points}.", line=name, points=points(line.points))
    if not line.is_alike:
        return _("It keeps {line} all different.", line=name)
    trait = TYPE_PLURALS[type_of(curio)] if is_row(line.line) else COLOUR_NAMES[colour_of(curio)]
    return _("It keeps {line} all {trait}.", line=name, trait=_(trait))


def _merit(state: Whatnot, tile: int) -> int:
    outlook = best_prospect(state, state.turn, tile) if is_curio(tile) else None
    return outlook.merit + 2 * (has_crown(tile) + (type_of(tile) == state.wonder)) if outlook else GOOD_FIT


def _for_tile(scene: Scene[Whatnot], tile: int) -> list[str]:
    state = scene.state
    if tile == DIP:
        return [_("It scores 1 point, and still brings you a tile.")]
    if tile == SWEEP:
        return [_("It brings out four new tiles to choose from.")]
    outlook = best_prospect(state, state.turn, tile)
    found = _gains(tile, outlook)[:2] if outlook else []
    if has_crown(tile):
        found.append(_("Its crown is worth a point."))
    if type_of(tile) == state.wonder:
        found.append(_("The Wonder gives it a point."))
    if tile in state.outdoors and not state.hand:
        found += _denial(scene, tile)
    return found or [_("It scores nothing yet, but leaves the most room for later tiles.")]


def _denial(scene: Scene[Whatnot], tile: int) -> list[str]:
    """Only a seat with a pawn still to move could have taken it."""
    state = scene.state
    for seat in dict.fromkeys(state.landscape):
        outlook = best_prospect(state, seat, tile) if seat >= 0 and seat != state.turn else None
        for line in outlook.lines if outlook else ():
            if line.is_complete and line.is_alike:
                return [
                    _(
                        "{name} could have completed {line} with it.",
                        name=scene.names[seat],
                        line=line_name(line.line),
                    )
                ]
    return []


def _for_discard(state: Whatnot, tile: int) -> list[str]:
    if _merit(state, tile) == min(_merit(state, other) for other in state.hand):
        return [_("It does the least for your cabinet.")]
    return [_("The other two do more together.")]


def _for_path(state: Whatnot, path: int) -> list[str]:
    wanted = max(state.outdoors, key=lambda tile: _merit(state, tile), default=None)
    takes_what_is_there = 0 < path < 4
    if wanted is not None and takes_what_is_there and _merit(state, wanted) >= GOOD_FIT - 1:
        found = [_("It lets you take the {tile}.", tile=tile_name(wanted))]
    elif takes_what_is_there:
        found = [_("It adds to the tiles that you can choose from.")]
    else:
        found = [_("It brings fresh tiles in place of those outdoors.")]
    if state.round == state.rounds and LANDSCAPE_POINTS[path]:
        found.append(_("It scores {bonus} at the end.", bonus=LANDSCAPE_POINTS[path]))
    elif state.round < state.rounds and state.columns.index(NOBODY) == path:
        found.append(_("No free path would put you earlier next round."))
    return found
