"""Cabinets: the large one that is played into, and the others in miniature."""

from itertools import dropwhile, takewhile

from trinketry.games.whatnot.rules.box import WhatnotBox
from trinketry.games.whatnot.rules.components import CELLS, COLUMNS, DIP, EMPTY, ROWS, TILES
from trinketry.games.whatnot.rules.game import Whatnot
from trinketry.games.whatnot.rules.position import NOBODY
from trinketry.games.whatnot.rules.prospects import LineProspect, Prospect, facts_of, prospect
from trinketry.games.whatnot.rules.scoring import NO_TOKEN, is_row
from trinketry.games.whatnot.ui.counting import glows, part_counted
from trinketry.games.whatnot.ui.narration import reason
from trinketry.games.whatnot.ui.tiles import DIP_ICON, face, portrait
from trinketry.games.whatnot.ui.words import card_name, line_name, tile_name
from trinketry.i18n import _, pgettext
from trinketry.ui.cache import remembered
from trinketry.ui.html import Classes, Element, Node, div, h2, section, span
from trinketry.ui.icons import icon
from trinketry.ui.scene import Scene
from trinketry.ui.widgets import choice, close_up, coin, pictured, points, sentences, unseen, who

_ROW, _CELL = div(role="row"), div(".cell", role="cell")


def own_cabinet(scene: Scene[Whatnot], score: int) -> Element:
    """Draw the cabinet of the seat in focus, with a button for a closer look."""
    seat, cabinet = scene.focus, large_cabinet(scene, scene.focus)
    has_targets = _tile_to_place(scene, seat) != EMPTY
    return section("#own.own", class_=[has_targets and "has-targets"])[
        div(".own-fit")[
            h2(".nameplate.one-line")[who(scene, seat), winnings(scene, seat), span(".score")[str(score)]],
            cabinet,
            close_up(str(seat), "inspect", _button_name(scene, seat, score), None, "inspect"),
        ]
    ]


def large_cabinet(scene: Scene[Whatnot], seat: int, *, is_close_up: bool = False) -> Element:
    """Draw a cabinet as a table. A close-up has no buttons, and has the curios' pictures and all figures."""
    state, tile = scene.state, _tile_to_place(scene, seat)
    cabinet, tokens = state.cabinets[seat], state.tokens[seat]
    in_full = is_close_up or scene.shows_all_figures
    # The words of a hint or a review name cells, rows and columns.
    names_cells = in_full or bool(scene.reasons or scene.losses or scene.played)

    def cell(number: int) -> Element:
        if cabinet[number] != EMPTY:
            return _filled_cell(seat, number, cabinet[number], is_close_up=is_close_up)
        if tile == EMPTY:
            return _empty_cell(number, is_named=names_cells)
        outlook, move = prospect(state, seat, tile, number), f"place {CELLS[number]}"
        picture: Node = [names_cells and span(".cell-name")[CELLS[number]], _gains(outlook, in_full=in_full)]
        notes = [reason(state.box, fact, scene.names) for fact in facts_of(tile, outlook)]
        name = sentences([_("Place it on {cell}.", cell=CELLS[number]), *notes])
        if is_close_up:
            return _CELL[span(".target.is-inert")[pictured(name, picture)]]
        if state.held == EMPTY:  # during a drag from the offer, placing is not yet a legal move
            return _CELL[span(".target", data_drop=move)[pictured(name, picture)]]
        return _CELL[choice(scene, move, "target", name, picture)]

    def token(line: int) -> Element:
        return _token(seat, line, tokens[line])

    return div(
        f".cabinet.seat-{seat}", role="table", aria_label=_("Cabinet: {name}", name=scene.names[seat])
    )[
        _ROW[(token(len(ROWS) + n) for n in range(len(COLUMNS))), div(role="cell")],
        (_ROW[map(cell, cells), token(line)] for line, cells in enumerate(ROWS)),
        glows(scene, seat),
    ]


def _tile_to_place(scene: Scene[Whatnot], seat: int) -> int:
    """Return the curio that this seat holds, or is dragging from the offer, if it is played here."""
    if seat not in scene.mine or scene.state.turn != seat:
        return EMPTY
    verb, _space, tile = scene.draft.partition(" ")
    return TILES.index(tile) if verb == "carry" and f"take {tile}" in scene.live else scene.state.held


@remembered
def _filled_cell(seat: int, number: int, tile: int, *, is_close_up: bool) -> Node:
    picture = portrait(tile) if is_close_up else face(tile, f"cell-{seat}-{number}")
    return _CELL[picture, unseen(f"{CELLS[number]}: {tile_name(tile)}")]


@remembered
def _empty_cell(number: int, *, is_named: bool) -> Node:
    name = CELLS[number]
    return _CELL[is_named and span(".cell-name", aria_hidden="true")[name], unseen(f"{name}: {_('empty')}")]


@remembered
def _token(seat: int, line: int, token: int) -> Node:
    """Draw the place for a line's token, with the token once the line is full."""
    if token == NO_TOKEN:
        return div(".edge", role="cell")
    piece = span(aria_hidden="true")[_coin(seat, line, token)]
    return div(".edge", role="cell")[piece, unseen(f"{line_name(line)}: {points(token)}")]


def _coin(seat: int, line: int, token: int) -> Element:
    spot = f"token-{seat}-{line}"
    return coin(token, spot) if token else span(".coin.is-blank", data_spot=spot)


def _gains(outlook: Prospect, *, in_full: bool) -> Node:
    """Show what a placing scores or, in full, what it does to each line and card."""
    if not in_full:
        return bool(outlook.points) and span(".gain.is-total")[f"+{outlook.points}"]
    cards = bool(outlook.cards) and span(".gain")[_("Card +{points}", points=outlook.card_points)]
    return [map(_line_note, outlook.lines), cards]


@remembered
def _line_note(line: LineProspect) -> Node:
    which = pgettext("short", "Row") if is_row(line.line) else pgettext("short", "Col")
    if not line.points:
        return span(".spoil")[f"{which} ×"]
    return span(".gain")[f"{which} +{line.points}"] if line.is_complete else span[f"{which} (+{line.points})"]


def winnings(scene: Scene[Whatnot], seat: int) -> Element:
    """Draw a seat's kept dips and, with all figures or while they are counted, its claimed cards."""
    state, counted = scene.state, part_counted(scene)
    cards = [card for card, holder in zip(state.cards, state.claims, strict=True) if holder == seat]
    return _winnings(state.box, seat, state.dips[seat], counted, *cards, in_full=scene.shows_all_figures)


@remembered
def _winnings(box: WhatnotBox, seat: int, dips: int, counted: str, *cards: int, in_full: bool) -> Node:
    def won(part: str, spot: str, name: str, amount: int, picture: Node = None) -> Node:
        has_figure = in_full or counted == part
        if not (has_figure or picture):
            return None
        return span(".won", class_=[counted == part and "is-lit"], data_spot=spot)[
            picture, unseen(name), f"+{amount}" if has_figure else unseen(points(amount))
        ]

    faces = {card: box.cards[card] for card in cards}
    pieces = [
        won("curiosities", f"won-{seat}-{n}", card_name(card), card.points) for n, card in faces.items()
    ]
    if dips:
        pieces.append(won("dips", f"dips-{seat}", tile_name(DIP), dips, [icon(DIP_ICON)] * dips))
    return any(pieces) and span(".winnings")[pieces]


def small_cabinet(scene: Scene[Whatnot], seat: int, score: int) -> Node:
    state = scene.state
    fresh = () if scene.counted or scene.is_over else _placed_lately(scene, seat)
    tokens = tuple(state.tokens[seat]) if scene.shows_all_figures else ()
    picture: Node = [
        _nameplate(who(scene, seat, level=True), score),
        _small_grid(seat, tuple(state.cabinets[seat]), tokens, fresh, *glows(scene, seat)),
        winnings(scene, seat),
    ]
    style: Classes = ["miniature", not tokens and "is-rimless", state.turn == seat and "is-acting"]
    return close_up(str(seat), style, _button_name(scene, seat, score), picture, f"seat-{seat}")


def _button_name(scene: Scene[Whatnot], seat: int, score: int) -> str:
    return _("{name}, {points}. Show the cabinet.", name=scene.names[seat], points=points(score))


def _placed_lately(scene: Scene[Whatnot], seat: int) -> tuple[int, ...]:
    """List the cells filled since the last turn of the seat in focus, to mark them through its next."""
    before_mine = dropwhile(lambda event: event.seat in (scene.focus, NOBODY), reversed(scene.events))
    news = takewhile(lambda event: event.seat != scene.focus, before_mine)
    return tuple(event.place for event in news if event.kind == "placed" and event.seat == seat)


@remembered
def _nameplate(owner: Element, score: int) -> Node:
    return span(".nameplate.one-line")[owner, span(".score")[str(score)]]


@remembered
def _small_grid(
    seat: int, tiles: tuple[int, ...], tokens: tuple[int, ...], fresh: tuple[int, ...], *lights: Element
) -> Node:
    """Draw an opponent's cells, with a rim for the tokens if any are given."""

    def token(line: int) -> Node:
        return bool(tokens) and span(".edge")[tokens[line] != NO_TOKEN and _coin(seat, line, tokens[line])]

    def cell(number: int) -> Element:
        style = ".cell.is-fresh" if number in fresh else ".cell"
        return span(style)[tiles[number] != EMPTY and face(tiles[number], f"cell-{seat}-{number}")]

    return span(f".cabinet.seat-{seat}")[
        (token(len(ROWS) + n) for n in range(len(COLUMNS))),
        bool(tokens) and span,
        ([*map(cell, cells), token(line)] for line, cells in enumerate(ROWS)),
        lights,
    ]
