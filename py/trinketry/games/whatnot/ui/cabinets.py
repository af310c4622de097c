"""Cabinets: the large one that is played into, and the others in miniature."""

from itertools import dropwhile, takewhile

from trinketry.games.whatnot.rules.box import WhatnotBox
from trinketry.games.whatnot.rules.components import CELLS, COLUMNS, DIP, EMPTY, ROWS, TILES
from trinketry.games.whatnot.rules.game import Whatnot
from trinketry.games.whatnot.rules.position import NOBODY
from trinketry.games.whatnot.rules.prospects import LineProspect, Prospect, facts_of, prospect
from trinketry.games.whatnot.rules.scoring import NO_TOKEN, is_row
from trinketry.games.whatnot.ui.counting import glows, part_counted
from trinketry.games.whatnot.ui.pictures import DIP_ICON
from trinketry.games.whatnot.ui.reasons import reason
from trinketry.games.whatnot.ui.tiles import face
from trinketry.games.whatnot.ui.words import card_name, line_name, tile_name
from trinketry.i18n import _, pgettext
from trinketry.ui.cache import remembered
from trinketry.ui.html import Element, Node, div, h2, section, span
from trinketry.ui.icons import glyph, icon
from trinketry.ui.scene import Scene
from trinketry.ui.widgets import choice, close_up, coin, points, sentences, unseen, who

_ROW, _CELL = div(role="row"), div(".cell", role="cell")


def large_cabinet(scene: Scene[Whatnot], seat: int) -> Element:
    state = scene.state
    cabinet, tokens = state.cabinets[seat], state.tokens[seat]
    is_placing = state.turn == seat and state.held != EMPTY and seat in scene.mine
    carried = _carried(scene) if seat in scene.mine else EMPTY

    def content(number: int) -> int | Element:
        if cabinet[number] == EMPTY and is_placing:
            return _target(scene, prospect(state, seat, state.held, number))
        if cabinet[number] == EMPTY and carried != EMPTY:
            return _drop_target(prospect(state, seat, carried, number))
        return cabinet[number]

    return div(
        f".cabinet.seat-{seat}", role="table", aria_label=_("Cabinet: {name}", name=scene.names[seat])
    )[
        _top_row(seat, *tokens[len(ROWS) :]),
        [_row(seat, line, tokens[line], *map(content, cells)) for line, cells in enumerate(ROWS)],
        glows(scene, seat),
    ]


@remembered
def _top_row(seat: int, *tokens: int) -> Node:
    return _ROW[(_token(seat, len(ROWS) + n, token) for n, token in enumerate(tokens)), div(role="cell")]


@remembered
def _row(seat: int, line: int, token: int, *contents: int | Element) -> Node:
    """A cell holds a tile or nothing, or else the button that would fill it."""
    cells = (
        _cell(seat, number, content) if isinstance(content, int) else _CELL[content]
        for number, content in zip(ROWS[line], contents, strict=True)
    )
    return _ROW[cells, _token(seat, line, token)]


@remembered
def _cell(seat: int, number: int, tile: int) -> Node:
    name = f"{CELLS[number]}: {_('empty') if tile == EMPTY else tile_name(tile)}"
    return _CELL[tile != EMPTY and face(tile, f"cell-{seat}-{number}"), unseen(name)]


@remembered
def _token(seat: int, line: int, token: int) -> Node:
    """A line's token, or until it has one, its letter or number."""
    if token == NO_TOKEN:
        label = str(line + 1) if is_row(line) else "abc"[line - len(ROWS)]
        return div(".edge", role="cell")[label]
    name = f"{line_name(line)}: {points(token)}"
    piece = span(aria_hidden="true")[coin(token, f"token-{seat}-{line}")]
    return div(".edge", role="cell")[piece, unseen(name)]


def _target(scene: Scene[Whatnot], outlook: Prospect) -> Element:
    cell = CELLS[outlook.cell]
    notes = [reason(scene.state.box, fact, scene.names) for fact in facts_of(scene.state.held, outlook)]
    name = sentences([_("Place it on {cell}.", cell=cell), *notes])
    return choice(scene, f"place {cell}", "target", name, _gains(outlook))


def _carried(scene: Scene[Whatnot]) -> int:
    """Return the tile that is being dragged from the offer, which has not been taken yet."""
    verb, _space, tile = scene.draft.partition(" ")
    return TILES.index(tile) if verb == "carry" and f"take {tile}" in scene.live else EMPTY


def _drop_target(outlook: Prospect) -> Element:
    """An empty cell during such a drag. It is no button, since placing is not yet a legal move."""
    return span(".target", data_drop=f"place {CELLS[outlook.cell]}")[span(".pictured")[_gains(outlook)]]


def _gains(outlook: Prospect) -> Node:
    cards = bool(outlook.cards) and span(".gain")[_("Card +{points}", points=outlook.card_points)]
    return [map(_line_note, outlook.lines), cards]


@remembered
def _line_note(line: LineProspect) -> Node:
    which = pgettext("short", "Row") if is_row(line.line) else pgettext("short", "Col")
    if not line.points:
        return span(".spoil")[f"{which} ×"]
    if line.is_complete:
        return span(".gain")[f"{which} +{line.points}"]
    return span[f"{which} ", glyph("onward"), line.points]  # our fonts have no arrow, and finding one is slow


def winnings(scene: Scene[Whatnot], seat: int) -> Element:
    """Claimed cards and kept dips."""
    state = scene.state
    cards = [card for card, holder in zip(state.cards, state.claims, strict=True) if holder == seat]
    return _winnings(state.box, seat, state.dips[seat], part_counted(scene), *cards)


@remembered
def _winnings(box: WhatnotBox, seat: int, dips: int, counted: str, *cards: int) -> Node:
    return span(".winnings")[
        (
            span(".won", class_=[counted == "curiosities" and "is-lit"], data_spot=f"won-{seat}-{card}")[
                unseen(card_name(box.cards[card])), f"+{box.cards[card].points}"
            ]
            for card in cards
        ),
        bool(dips)
        and span(".won", class_=[counted == "dips" and "is-lit"], data_spot=f"dips-{seat}")[
            icon(DIP_ICON), unseen(tile_name(DIP)), f"+{dips}"
        ],
    ]


def own_cabinet(scene: Scene[Whatnot], score: int) -> Element:
    seat = scene.focus
    return section("#own.own")[
        div(".own-fit")[
            h2(".nameplate.one-line")[who(scene, seat), winnings(scene, seat), span(".score")[str(score)]],
            large_cabinet(scene, seat),
        ]
    ]


def small_cabinet(scene: Scene[Whatnot], seat: int, score: int) -> Node:
    state = scene.state
    fresh = () if scene.counted or scene.is_over else _placed_lately(scene, seat)
    name = _("{name}, {points}. Show the cabinet.", name=scene.names[seat], points=points(score))
    picture: Node = [
        _nameplate(who(scene, seat, level=True), score),
        _shelves(seat, tuple(state.cabinets[seat]), tuple(state.tokens[seat]), fresh, *glows(scene, seat)),
        winnings(scene, seat),
    ]
    return close_up(
        str(seat), ["miniature", state.turn == seat and "is-acting"], name, picture, f"seat-{seat}"
    )


def _placed_lately(scene: Scene[Whatnot], seat: int) -> tuple[int, ...]:
    """The cells filled since the last turn of the seat in focus. They stay marked all through its next."""
    before_mine = dropwhile(lambda event: event.seat in (scene.focus, NOBODY), reversed(scene.events))
    news = takewhile(lambda event: event.seat != scene.focus, before_mine)
    return tuple(event.place for event in news if event.kind == "placed" and event.seat == seat)


@remembered
def _nameplate(owner: Element, score: int) -> Node:
    return span(".nameplate.one-line")[owner, span(".score")[str(score)]]


@remembered
def _shelves(
    seat: int, tiles: tuple[int, ...], tokens: tuple[int, ...], fresh: tuple[int, ...], *lights: Element
) -> Node:
    def token(line: int) -> Element:
        return span(".edge")[tokens[line] != NO_TOKEN and coin(tokens[line], f"token-{seat}-{line}")]

    def cell(number: int) -> Element:
        style = ".cell.is-fresh" if number in fresh else ".cell"
        return span(style)[tiles[number] != EMPTY and face(tiles[number], f"cell-{seat}-{number}")]

    return span(f".cabinet.seat-{seat}")[
        (token(len(ROWS) + n) for n in range(len(COLUMNS))),
        span,
        ([*map(cell, cells), token(line)] for line, cells in enumerate(ROWS)),
        lights,
    ]
