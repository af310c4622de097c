"""The table of The Whatnot Cabinet, with its tiles on offer and solo Rival, and where its pieces fly."""

from trinketry.engine.match import Frame
from trinketry.features.play.messages import TableCommand
from trinketry.games.whatnot.rules.components import (
    COLOURS,
    DIP,
    EMPTY,
    SPACES,
    TILES,
    colour_of,
    is_curio,
    printed_column,
    type_of,
)
from trinketry.games.whatnot.rules.game import Whatnot
from trinketry.games.whatnot.rules.position import Task
from trinketry.games.whatnot.rules.rival import RivalTurn, latest_turns
from trinketry.games.whatnot.ui import tiles
from trinketry.games.whatnot.ui.cabinets import own_cabinet, small_cabinet
from trinketry.games.whatnot.ui.cards import card_row
from trinketry.games.whatnot.ui.counting import parts_in_turn
from trinketry.games.whatnot.ui.journey import journey
from trinketry.games.whatnot.ui.narration import describe, private_tiles, rival_path_in_words
from trinketry.games.whatnot.ui.tiles import BAG_ICON, RIVAL_ICON, TYPE_ICONS
from trinketry.games.whatnot.ui.words import (
    COLOUR_NAMES,
    SPECIAL_EFFECTS,
    TYPE_NAMES,
    card_name,
    tile_list,
    tile_name,
)
from trinketry.i18n import _, ngettext
from trinketry.ui.cache import remembered
from trinketry.ui.game_view import Flight
from trinketry.ui.html import Classes, Element, Node, div, h2, li, ol, p, section, span, strong, ul
from trinketry.ui.icons import icon
from trinketry.ui.scene import Scene
from trinketry.ui.widgets import action, choice, close_up, sentences, unseen

_HAND_VERBS: dict[Task | None, str] = {
    Task.DISCARD: "discard",
    Task.TAKE_KEPT: "take",
    Task.TAKE_ONE_LEAVE_ONE: "take",
}
# The style sheet shows as many of these as the path that is touched would draw.
_TO_BE_DRAWN = [li(".to-be-drawn", aria_hidden="true")] * 3


def style(scene: Scene[Whatnot]) -> Classes:
    """Return the classes that tell the layout which part of the table is to be tapped."""
    verb = next(iter(scene.live), scene.advised).partition(" ")[0]
    return [
        bool(verb) and ("is-choosing-path" if verb == "column" else "is-choosing-tile"),
        scene.state.held != EMPTY and scene.state.turn in scene.mine and "is-placing",
    ]


def board(scene: Scene[Whatnot]) -> Node:
    state, scores = scene.state, scene.scores
    if scene.is_shared_screen:
        return _for_shared_screen(scene)
    others = [(scene.focus + n) % state.players for n in range(1, state.players)]
    return [
        card_row(scene),
        not scene.is_over and _aids(state.bag_size(), shows_size=scene.shows_all_figures),
        journey(scene),
        not scene.is_over and (parts_in_turn(scene) if scene.counted else _supply(scene)),
        own_cabinet(scene, scores[scene.focus]),
        section("#others.others")[
            h2(".unseen")[_("Opponents")],
            [small_cabinet(scene, seat, scores[seat]) for seat in others] or _rival_corner(scene),
        ],
    ]


def _for_shared_screen(scene: Scene[Whatnot]) -> Node:
    supply = parts_in_turn if scene.counted else _supply
    cabinets = (small_cabinet(scene, seat, score) for seat, score in enumerate(scene.scores))
    return [
        not scene.is_over and [card_row(scene), journey(scene), supply(scene)],
        section("#others.others")[h2(".unseen")[_("Cabinets")], cabinets],
    ]


@remembered
def _aids(size: int, *, shows_size: bool) -> Node:
    name = ngettext(
        "{n} tile in the bag. Show what is unseen.", "{n} tiles in the bag. Show what is unseen.", size
    )
    return span("#aids.aids")[
        close_up("reference", "reference", _("Player reference"), span["?"], "reference"),
        close_up("unseen", "bag", name, [span(data_spot="bag")[icon(BAG_ICON)], shows_size and size], "bag"),
    ]


def _supply(scene: Scene[Whatnot]) -> Element:
    """Draw the tiles outdoors, and those in hand."""
    state = scene.state
    task = state.tasks[-1] if state.tasks else None
    in_hand = [
        *_offered(scene, state.hand, "hand", _HAND_VERBS.get(task, "")),
        *(li[tiles.back(f"hand-{n}"), unseen(_("A hidden tile"))] for n in range(private_tiles(state))),
    ]
    if state.held != EMPTY:
        style: Classes = ["is-held", bool(scene.live) and "can-drag"]
        in_hand.append(li(class_=style)[tiles.face(state.held, "held"), unseen(tile_name(state.held))])
    outdoors = _offered(scene, state.outdoors, "outdoors", "take" if task == Task.TAKE_OUTDOORS else "")
    is_choosing = state.actor() in scene.mine and state.held == EMPTY
    offer = state.outdoors + state.hand if is_choosing or scene.shows_all_figures else []
    effects = [
        span[icon(tiles.SPECIAL_ICONS[tile]), _(effect)]
        for tile, effect in SPECIAL_EFFECTS.items()
        if tile in offer
    ]
    return div("#supply.supply")[
        section(".outdoors")[
            h2[_("Outdoors")], ul[outdoors, task == Task.CHOOSE_COLUMN and bool(scene.live) and _TO_BE_DRAWN]
        ],
        bool(in_hand)
        and section(".hand")[
            h2[_("In hand")],
            ul[in_hand],
            scene.is_curtained
            and action(_("Look"), TableCommand.LOOK, "curtain", id="look", data_choice=True),
        ],
        p(class_=["effects", len(effects) > 1 and "are-two"])[effects],
    ]


def _offered(scene: Scene[Whatnot], offer: list[int], where: str, verb: str) -> list[Element]:
    def entry(index: int, tile: int) -> Node:
        spot, move = f"{where}-{index}", f"{verb} {TILES[tile]}"
        picture = tiles.face(tile, spot)
        if move not in (*scene.live, *scene.losses, scene.advised, scene.played):
            return [picture, unseen(tile_name(tile))]
        effect = _(SPECIAL_EFFECTS[tile]) if tile in SPECIAL_EFFECTS else ""
        can_drag = verb == "take" and is_curio(tile) and move in scene.live
        style: Classes = [f"pick to-{verb}", can_drag and "can-drag"]
        name = sentences([describe(scene.state, move), effect])
        return choice(scene, move, style, name, picture, spot, is_twin=tile in offer[:index])

    return [li[entry(index, tile)] for index, tile in enumerate(offer)]


def _rival_corner(scene: Scene[Whatnot]) -> Element:
    """Draw the solo Rival's latest turns, which stay until it has another."""
    turns = latest_turns(scene.events)
    return div(class_=["rival", f"turns-{len(turns)}"])[
        span(".nameplate.one-line")[icon(RIVAL_ICON), _("The Rival")],
        ol(tabindex="0", aria_label=_("The Rival’s latest turns"))[
            (_rival_turn(turn, scene.state, is_last=turn is turns[-1]) for turn in turns)
        ],
    ]


def _rival_turn(turn: RivalTurn, state: Whatnot, *, is_last: bool) -> Element:
    colour, kind = colour_of(turn.card), type_of(turn.card)
    cleared = _("Cleared: {tiles}.", tiles=tile_list(turn.cleared)) if turn.cleared else _("Cleared nothing.")
    return li[
        turn.round < state.round and p(".aside")[_("In round {round}", round=turn.round)],
        div(".rival-card", data_spot="rival" if is_last else None)[
            tiles.swatch(COLOURS[colour]),
            tiles.plain(TYPE_ICONS[kind]),
            unseen(f"{_(COLOUR_NAMES[colour])}, {_(TYPE_NAMES[kind])}."),
            span[_("Path {number}", number=printed_column(turn.card) + 1)],
        ],
        p[
            turn.column != printed_column(turn.card) and f"{rival_path_in_words(turn.card, turn.column)} ",
            f"{cleared} ",
            turn.taken is not None
            and strong[
                _("Its card shows path 5, so it took {card}.", card=card_name(state.box.cards[turn.taken]))
            ],
        ],
    ]


def flights(before: Whatnot, frame: Frame) -> list[Flight]:
    found = []
    for kind, seat, piece, place, *_rest in frame.events:
        match kind:
            case "found":
                found.append(Flight("bag", f"outdoors-{len(before.outdoors)}"))
            case "drew":
                found.append(Flight("bag", f"hand-{len(before.hand)}"))
            case "dipped":
                found.append(Flight("bag", f"dips-{seat}" if piece == DIP else "held"))
            case "took":
                found += _taking(before, piece)
            case "left":
                found.append(Flight(f"hand-{before.hand.index(piece)}", f"outdoors-{len(before.outdoors)}"))
            case "placed":
                found.append(Flight("held", f"cell-{seat}-{place}"))
            case "column":
                found.append(Flight(f"space-{before.landscape.index(seat)}", f"path-{place}"))
            case "token":
                found.append(Flight("", f"token-{seat}-{place}"))
            case "claimed" | "card lost":
                found.append(Flight("", f"claim-{piece}"))
            case "rival card":
                found.append(Flight("", "rival"))
            case "round":
                found += [Flight(f"path-{path}", f"space-{path}") for path in range(SPACES)]
    return found


def _taking(before: Whatnot, tile: int) -> list[Flight]:
    target = f"dips-{before.turn}" if tile == DIP else "held"
    if before.tasks[-1] != Task.TAKE_OUTDOORS:
        return [Flight(f"hand-{before.hand.index(tile)}", target)]
    index = before.outdoors.index(tile)
    closing_up = [
        Flight(f"outdoors-{n}", f"outdoors-{n - 1}") for n in range(index + 1, len(before.outdoors))
    ]
    return [Flight(f"outdoors-{index}", target), *closing_up]
