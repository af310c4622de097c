"""The game in words: what is wanted, what happened, what lies on the table, and why a move is good."""

from trinketry.engine.protocol import Event, Fact
from trinketry.games.whatnot.rules.box import WhatnotBox
from trinketry.games.whatnot.rules.components import (
    CELLS,
    EMPTY,
    ROWS,
    SPACES,
    TILES,
    colour_of,
    printed_column,
    type_of,
)
from trinketry.games.whatnot.rules.game import Whatnot
from trinketry.games.whatnot.rules.position import NOBODY, RIVAL, Task
from trinketry.games.whatnot.rules.scoring import is_row
from trinketry.games.whatnot.ui.cards import card_in_words, wonder_rule
from trinketry.games.whatnot.ui.comparisons import compared
from trinketry.games.whatnot.ui.words import (
    COLOUR_NAMES,
    TYPE_NAMES,
    TYPE_PLURALS,
    card_name,
    line_name,
    owner_name,
    tile_list,
    tile_name,
)
from trinketry.i18n import N_, _, ngettext
from trinketry.ui.scene import Scene
from trinketry.ui.widgets import points, sentences

_PROMPTS = {
    Task.CHOOSE_COLUMN: N_("Choose a path."),
    Task.DISCARD: N_("Choose one to discard. You keep the other two."),
    Task.TAKE_KEPT: N_("Choose which tile comes first."),
    Task.TAKE_ONE_LEAVE_ONE: N_("Keep one. The other goes outdoors."),
    Task.TAKE_OUTDOORS: N_("Take a tile from the outdoors."),
}

_OF_TILES = {
    "found": N_("New outdoors: {tiles}."),
    "drew": N_("{name} drew: {tiles}."),
    "dipped": N_("{name} dipped into the bag and found the {tiles}."),
    "took": N_("{name} took the {tiles}."),
    "left": N_("{name} left the {tiles} outdoors."),
    "snatched": N_("The Rival cleared away: {tiles}."),
}
_PLAIN = {
    "first": N_("{name} went first."),
    "discarded": N_("{name} discarded a tile, face down."),
    "kept dip": N_("{name} kept the Lucky dip, for 1 point."),
    "cleared": N_("The outdoors was cleared."),
    "refilled": N_("The discards went back into the bag."),
    "over": N_("The cabinets are full."),
}

_PLAIN_FACTS = {
    "dip": N_("It scores 1 point, and still brings you a tile."),
    "sweep": N_("It brings out four new tiles to choose from."),
    "crown": N_("Its crown is worth a point."),
    "wonder": N_("The Wonder gives it a point."),
    "renews": N_("The path brings fresh tiles in place of those outdoors."),
    "earliest": N_("Of the free paths, it lets you choose soonest next round."),
}


def prompt(scene: Scene[Whatnot]) -> str:
    state = scene.state
    if state.held != EMPTY:
        return _("Place the {tile}.", tile=tile_name(state.held))
    return _(_PROMPTS[state.tasks[-1]])


def describe(state: Whatnot, move: str) -> str:
    verb, subject = move.split()
    if verb == "column":
        return _("Choose path {number}.", number=subject)
    if verb == "place":
        return _("Place the {tile} on {cell}.", tile=tile_name(state.held), cell=subject)
    tile = tile_name(TILES.index(subject))
    return _("Take the {tile}.", tile=tile) if verb == "take" else _("Discard the {tile}.", tile=tile)


def narrate(box: WhatnotBox, events: list[Event], names: list[str]) -> str:
    first = events[0]
    name = owner_name(names, first.seat) if first.seat != NOBODY else ""
    if first.kind in _PLAIN:
        return _(_PLAIN[first.kind], name=name)
    if first.secret:
        return ngettext("{name} drew {n} tile.", "{name} drew {n} tiles.", len(events), name=name)
    if first.kind in _OF_TILES:
        return _(_OF_TILES[first.kind], name=name, tiles=tile_list([event.piece for event in events]))
    if first.kind == "curiosity":
        return _(
            "The Curiosity cards: {cards}.",
            cards=", ".join(card_name(box.cards[event.piece]) for event in events),
        )
    return sentences(_one_event(box, event, name) for event in events)


def _one_event(box: WhatnotBox, event: Event, name: str) -> str:
    kind, seat, piece, place, amount, _secret = event
    match kind:
        case "round":
            return _("Round {round} began.", round=amount)
        case "wonder":
            return _("The Wonder is the {type}.", type=_(TYPE_NAMES[piece]))
        case "rival card":
            return rival_card_in_words(piece)
        case "column" if seat == RIVAL:
            return rival_path_in_words(piece, place)
        case "column":
            return _("{name} chose path {number}.", name=name, number=place + 1)
        case "placed":
            return _(
                "{name} placed the {tile} on {cell}.", name=name, tile=tile_name(piece), cell=CELLS[place]
            )
        case "token" if amount:
            return _(
                "{name} filled {line}, for {points}.", name=name, line=line_name(place), points=points(amount)
            )
        case "token":
            return _("{name} filled {line}, for a blank token.", name=name, line=line_name(place))
        case "claimed":
            card = card_name(box.cards[piece])
            return _("{name} claimed {card}, for {points}.", name=name, card=card, points=points(amount))
        case "card lost":
            card = card_name(box.cards[piece])
            return _("The Rival’s card shows path 5, so it made off with {card}.", card=card)
    return ""


def rival_card_in_words(card: int) -> str:
    colour, kind = _(COLOUR_NAMES[colour_of(card)]), _(TYPE_NAMES[type_of(card)])
    return _("The Rival turned over its card: {colour}, {type}.", colour=colour, type=kind)


def rival_path_in_words(card: int, column: int) -> str:
    printed, number = printed_column(card) + 1, column + 1
    if printed == number:
        return _("The Rival went to path {number}.", number=number)
    return _("Path {printed} was taken, so the Rival went to path {number}.", printed=printed, number=number)


def private_tiles(view: Whatnot) -> int:
    """Count the tiles that another seat holds out of sight. Each has a decision still due."""
    if view.hand:
        return 0
    decisions = sum(task in (Task.DISCARD, Task.TAKE_KEPT) for task in view.tasks)
    return decisions - view.tasks.count(Task.DRAW_IN_PRIVATE)


def read_cabinet(scene: Scene[Whatnot], seat: int) -> str:
    cabinet = scene.state.cabinets[seat]
    rows = [
        ", ".join(_("empty") if cabinet[c] == EMPTY else tile_name(cabinet[c]) for c in row) for row in ROWS
    ]
    told = [_("Row {number}: {tiles}.", number=number, tiles=row) for number, row in enumerate(rows, 1)]
    return sentences([f"{_('Cabinet: {name}', name=scene.names[seat])}.", *told])


def read_offer(scene: Scene[Whatnot]) -> str:
    state = scene.state
    in_hand = [tile for tile in (*state.hand, state.held) if tile != EMPTY]
    free = ", ".join(str(path + 1) for path in range(SPACES) if state.columns[path] == NOBODY)
    return sentences(
        [
            _("In hand: {tiles}.", tiles=tile_list(in_hand)) if in_hand else "",
            _("Outdoors: {tiles}.", tiles=tile_list(state.outdoors)) if state.outdoors else "",
            _("Free paths: {paths}.", paths=free),
            *(card_in_words(state.box.cards[card]) for card in state.open_cards()),
            f"{wonder_rule(state.wonder)}.",
        ]
    )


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
    return _(_PLAIN_FACTS[fact.kind]) if fact.kind in _PLAIN_FACTS else compared(box, fact, names)
